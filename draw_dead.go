package chess

import "github.com/chess/chess/internal/visited"

// This file works out whether a side can still mate (FIDE 5.2.2 and 6.9). Its
// guesses only decide where to give up, so they can never make it wrong.

// CanMate reports whether some series of legal moves, however foolish, might
// let c mate. It is false only when that is proved impossible: for want of
// material, because every line soon ends otherwise, or because the pawns are
// locked. Its work is bounded, and a later release may prove more.
func (p Position) CanMate(c Color) bool { return c <= Black && !p.isZero() && p.canMate(c) }

func (p *Position) canMate(c Color) bool {
	proof := mateProof{winner: c}
	return !proof.rulesOutMate(p)
}

// isDead reports that the pawns are locked so that neither side can mate. A
// short forced line to another draw is left to be played out. Unless it is told
// to search, it takes only the quick test, and only with kings, pawns and bishops.
func (p *Position) isDead(search bool) bool {
	if !search && p.knights()|p.straightSliders() != 0 || !p.looksLocked() {
		return false
	}
	if !search {
		return p.isLockedAgainst(White) && p.isLockedAgainst(Black)
	}
	return p.provesDead()
}

// provesDead stands apart so that the usual answer of isDead needs no room for a proof.
func (p *Position) provesDead() bool {
	white, black := mateProof{winner: White}, mateProof{winner: Black}
	return white.rulesOutMate(p) && black.rulesOutMate(p) && (white.isLong() || black.isLong())
}

// A mateProof visits every position that can arise, until it has seen them all
// or has lost hope.
type mateProof struct {
	winner   Color
	work     int
	usedLock bool
	seen     visited.Set[Key]
}

// The work of a proof is counted in units of about one move played.
const (
	maxProofWork  = 50_000
	shortLineWork = 200
	unmarkedWork  = 64 // most proofs are over by then, and need no record of what they have seen
	listingWork   = 2
	lockTestWork  = 25
)

func (m *mateProof) isLong() bool { return m.usedLock || m.work > shortLineWork }

// A proofStep is a position whose moves are being tried.
type proofStep struct {
	Position
	firstMove int32 // in the stack of moves
	freedom   freedom
}

// freedom counts the turns of a line on which each side has had a real choice.
type freedom [2]uint8

const fewMoves = 2 // are no real choice

// isOpen guesses that the line is not forced, and so that no proof is near.
func (f freedom) isOpen() bool { return min(f[White], f[Black]) > 0 || max(f[White], f[Black]) > 2 }

func (m *mateProof) rulesOutMate(start *Position) bool {
	var stepRoom [6]proofStep
	var moveRoom [typicalMoves]Move
	var legal moveSet
	steps, moves := stepRoom[:0], moveRoom[:0]
	next, changed := proofStep{Position: *start}, true
	for m.work < maxProofWork {
		switch m.judge(&next, changed, &legal) {
		case mayMate:
			return false
		case undecided:
			next.firstMove = int32(len(moves))
			steps, moves = append(steps, next), legal.appendTo(moves)
		}
		for len(steps) > 0 && int(steps[len(steps)-1].firstMove) == len(moves) {
			steps = steps[:len(steps)-1]
		}
		if len(steps) == 0 {
			return true
		}
		// Pawn moves are listed last, and are the likeliest to open the game.
		parent, move := &steps[len(steps)-1], moves[len(moves)-1]
		moves = moves[:len(moves)-1]
		parent.play(move, &next.Position)
		next.freedom = parent.freedom
		changed = next.halfMoveClock == 0 || len(steps) == 1 || next.halfMoveClock == 1 && parent.hasException()
		m.work++
	}
	return false
}

type mateVerdict uint8

const (
	undecided mateVerdict = iota
	mayMate
	cannotMate
)

// judge fills in the legal moves if it leaves the position undecided. changed
// says that the test for a lock may give another answer than for its parent.
func (m *mateProof) judge(step *proofStep, changed bool, legal *moveSet) mateVerdict {
	p := &step.Position
	if !p.hasMatingMaterial(m.winner) && !p.checkers().several() { // a composed double check may be mate all the same
		return cannotMate
	}
	if m.work > unmarkedWork && !m.seen.Add(p.hash, p.key()) {
		return cannotMate // as far as this visit goes
	}
	locked := p.looksLocked()
	if locked && changed {
		m.work += lockTestWork
		if p.isLockedAgainst(m.winner) {
			m.usedLock = true
			return cannotMate
		}
	}
	m.work += listingWork
	p.generate(legal)
	switch {
	case legal.count == 0 && legal.checkers != 0 && p.turn != m.winner:
		return mayMate
	case legal.count == 0:
		return cannotMate
	case locked:
		step.freedom = freedom{}
	case legal.checkers == 0 && legal.count > fewMoves:
		step.freedom[p.turn&1]++
	}
	if step.freedom.isOpen() {
		return mayMate
	}
	return undecided
}

// looksLocked is a quick guess that the pawns form a wall, or soon must: some
// are blocked, none is passed, and only kings and bishops have room to move.
func (b *board) looksLocked() bool {
	const corners, mostMoves = (fileA | fileH) & endRanks, 4
	pawns, occupied := b.pawns(), b.occupied()
	white, black := pawns&b.sides[White], pawns&b.sides[Black]
	cornered := b.kings() & corners & (white<<8 | black>>8)
	if !(white<<8&black | cornered).several() {
		return false
	}
	walls := occupied&^pawns&^b.kings()&(pawns<<8|pawns>>8) | cornered
	if white&^fillDown((walls|black)>>8)|black&^fillUp((walls|white)<<8) != 0 {
		return false
	}
	moves := 0
	for rest := b.knights() | b.straightSliders(); rest != 0 && moves <= mostMoves; rest = rest.withoutFirst() {
		sq := rest.first()
		moves += (pieceAttacks(b.typeAt(sq), sq, occupied) &^ b.side(b.colorAt(sq))).Count()
	}
	return moves <= mostMoves
}

// hasBlockedPawn holds in every position that any release will call locked.
func (b *board) hasBlockedPawn() bool {
	return (b.pawns()&b.sides[White]<<8|b.pawns()&b.sides[Black]>>8)&b.occupied() != 0
}

func fillUp(b Bitboard) Bitboard {
	b |= b << 8
	b |= b << 16
	return b | b<<32
}

func fillDown(b Bitboard) Bitboard {
	b |= b >> 8
	b |= b >> 16
	return b | b>>32
}

// A future holds, for each piece, every square on which it could ever stand.
// It starts from a board on which nothing can move, and frees pieces until
// nothing more changes. So it may allow too much, but never too little.
type future struct {
	*board
	regions [64]Bitboard // by where the piece stands now
	fixed   Bitboard     // the pieces that can neither move nor be taken
	onFile  Bitboard     // the pawns that can neither capture nor be taken
	// By colour, and without the king: where its pieces could stand, and what they could attack.
	stands, attacks [2]Bitboard
	changed         bool
}

// hasException reports what a future does not allow for.
func (p *Position) hasException() bool {
	return p.enPassant != 0 || p.castling != 0 || p.checkers() != 0
}

// isLockedAgainst reports that c could not mate wherever the pieces went.
func (p *Position) isLockedAgainst(c Color) bool {
	if p.hasException() {
		return false
	}
	f := future{board: &p.board, fixed: p.occupied(), onFile: p.pawns(), changed: true}
	for f.changed {
		f.changed = false
		if !f.spread(White) || !f.spread(Black) {
			return false
		}
	}
	return !f.allowsMate(c)
}

// spread moves c's pieces as far as is known to be possible. It gives up, and
// returns false, if a pawn could be promoted.
func (f *future) spread(c Color) bool {
	var kingTakes Bitboard
	for rest := f.side(c); rest != 0; rest = rest.withoutFirst() {
		sq := rest.first()
		region, piece := f.regions[sq]|sq.bit(), f.typeAt(sq)
		switch piece {
		case Pawn:
			region = f.pawnRegion(sq, region, c)
			if region&endRanks != 0 {
				return false
			}
			f.attacks[c] |= pawnWayOf(c).attacks(region)
		case King:
			safe := ^f.guardedBy(c.Other())
			region = flood(King, region, safe&^f.fixed)
			kingTakes = steps(King, region) & safe
		default:
			region = flood(piece, region, ^f.fixed)
			f.attacks[c] |= steps(piece, region)
		}
		if piece != King {
			f.stands[c] |= region
		}
		if region != f.regions[sq] {
			f.regions[sq], f.changed = region, true
		}
		if region != sq.bit() {
			f.fixed &^= sq.bit()
		}
	}
	for rest := f.side(c.Other()) &^ f.kings() & (f.fixed | f.onFile); rest != 0; rest = rest.withoutFirst() {
		if sq := rest.first(); (f.regions[sq]|sq.bit())&(f.attacks[c]|kingTakes) != 0 {
			f.fixed, f.onFile, f.changed = f.fixed&^sq.bit(), f.onFile&^sq.bit(), true
		}
	}
	return true
}

func (f *future) pawnRegion(sq Square, region Bitboard, c Color) Bitboard {
	way := pawnWayOf(c)
	captures := way.attacks(region) & f.stands[c.Other()]
	if captures != 0 && f.onFile.has(sq) {
		f.onFile, f.changed = f.onFile&^sq.bit(), true
	}
	// On its own file it can never pass a pawn that stays there and comes towards it.
	stops := f.fixed
	if (region|captures)&^fileOf(sq) == 0 {
		stops |= f.onFile & f.side(c.Other())
	}
	for ahead := region | captures; ahead != 0; {
		region |= ahead
		ahead = (ahead &^ endRanks).shifted(way.forward) &^ stops
	}
	return region
}

// guardedBy returns the squares that c attacks for ever.
func (f *future) guardedBy(c Color) Bitboard {
	guards := f.fixed & f.side(c)
	return pawnWayOf(c).attacks(guards&f.pawns()) | steps(Knight, guards&f.knights()) | steps(King, guards&f.kings()) |
		steps(Bishop, guards&f.diagonalSliders()) | steps(Rook, guards&f.straightSliders())
}

// allowsMate looks for a square on which the other king could be in check, with
// each square around him attacked or taken by one of his own pieces.
func (f *future) allowsMate(c Color) bool {
	loser := c.Other()
	refuge, helper := f.regions[f.king(loser)], f.regions[f.king(c)]
	for checked := refuge & f.attacks[c]; checked != 0; checked = checked.withoutFirst() {
		around := reachOf(checked.first()).king
		escapes := around & refuge &^ f.attacks[c]
		if f.canBlock(loser, escapes) {
			return true
		}
		for near := helper & steps(King, escapes) &^ around &^ checked.first().bit(); near != 0; near = near.withoutFirst() {
			if f.canBlock(loser, escapes&^reachOf(near.first()).king) {
				return true
			}
		}
	}
	return false
}

// canBlock reports whether c may have a piece for each of some squares.
func (f *future) canBlock(c Color, squares Bitboard) bool {
	blockers := 0
	for rest := f.side(c) &^ f.kings(); rest != 0; rest = rest.withoutFirst() {
		if f.regions[rest.first()]&squares != 0 {
			blockers++
		}
	}
	return squares&^f.stands[c] == 0 && blockers >= squares.Count()
}

// flood adds to a region all that a piece can reach through the open squares.
func flood(piece PieceType, region, open Bitboard) Bitboard {
	for added := region; added != 0; region |= added {
		added = steps(piece, added) & open &^ region
	}
	return region
}

// steps returns where a piece's shortest moves lead from any of some squares.
func steps(piece PieceType, from Bitboard) Bitboard {
	sideways := func(b Bitboard) Bitboard { return b&^fileA>>1 | b&^fileH<<1 }
	beside := sideways(from)
	diagonal, straight := beside<<8|beside>>8, beside|from<<8|from>>8
	switch piece {
	case Knight:
		twoAcross := from&^(fileA|fileA<<1)>>2 | from&^(fileH|fileH>>1)<<2
		return beside<<16 | beside>>16 | twoAcross<<8 | twoAcross>>8
	case Bishop:
		return diagonal
	case Rook:
		return straight
	}
	return diagonal | straight
}
