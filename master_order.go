package chess

// A merit says how well a move has lately done.
type merit int16

const maxMerit = 16384

// learn moves the merit less the nearer it is to its limit.
func (h *merit) learn(bonus int) { *h += merit(bonus - int(*h)*abs(bonus)/maxMerit) }

// A meritTable is indexed by piece and target.
type meritTable [16][64]merit

func (t *meritTable) of(piece Piece, m Move) *merit { return &t[piece&15][m.To()] }

// experience is what a search learns about moves, whatever the position.
type experience struct {
	quiets      [2][4][64 * 64]merit // by side, whether its origin and its target are threatened, and move
	replies     [16][64]*meritTable  // by an earlier move's piece and target
	corrections [2]corrections
}

// repliesTo makes each table when it is first needed: a short search needs few.
func (e *experience) repliesTo(piece Piece, target Square) *meritTable {
	merits := &e.replies[piece&15][target]
	if *merits == nil {
		*merits = new(meritTable)
	}
	return *merits
}

var everywhere = reach{knightZone: allSquares, bishopZone: allSquares, rookZone: allSquares}

// findThreats must come before any question about a quiet move's merit.
func (f *frame) findThreats() {
	var s survey
	s.take(&f.board, f.turn)
	f.threatened = s.attacked(&everywhere)
}

// quietMerits returns the entries that speak for a quiet move.
func (m *master) quietMerits(f *frame, move Move) (alone, afterTheirs, afterOurs *merit) {
	piece, threats := f.pieceAt(move.From()), f.threatened>>move.From()&1<<1|f.threatened>>move.To()&1
	return &m.quiets[f.turn&1][threats][move&4095], f.afterTheirs.of(piece, move), f.afterOurs.of(piece, move)
}

func (m *master) meritOf(f *frame, quiet Move) int {
	a, b, c := m.quietMerits(f, quiet)
	return int(*a) + int(*b) + int(*c)
}

func (m *master) teach(f *frame, quiet Move, bonus int) {
	a, b, c := m.quietMerits(f, quiet)
	a.learn(bonus)
	b.learn(bonus)
	c.learn(bonus)
}

// reward credits the quiet move that refuted a position, at the cost of those tried before it.
func (m *master) reward(f *frame, best Move, tried []Move, depth int) {
	bonus := min(200*depth-100, 1800)
	m.teach(f, best, bonus)
	for _, move := range tried {
		m.teach(f, move, -bonus)
	}
}

func (p *Position) isQuiet(m Move) bool {
	if m.To() == p.enPassant && p.enPassant != 0 && p.pawns().has(m.From()) {
		return false
	}
	return m.Promotion() == NoPieceType && !p.side(p.turn.Other()).has(m.To())
}

// A picker hands out a node's moves, best first: the table's move, captures that
// do not lose material, quiet moves, and the other captures. Each stage is
// worked out only if the search gets that far.
type picker struct {
	stage      pickerStage
	first      Move
	skipQuiets bool
	legal      moveSet
	moves      []Move
	ranked     []rankedMove
	losing     []Move
	checks     [8]Bitboard // known once the quiet moves are ranked
}

type pickerStage uint8

const (
	pickFirst pickerStage = iota
	findCaptures
	pickCaptures
	pickQuiets
	pickLosing
)

// A rankedMove has its rank above its 16 bits, so that the best is the greatest.
type rankedMove int32

func rankMove(m Move, rank int) rankedMove { return rankedMove(rank)<<16 | rankedMove(m) }

func (k *picker) start(first Move, skipQuiets bool) {
	k.stage, k.first, k.skipQuiets, k.losing = pickFirst, first, skipQuiets, k.losing[:0]
}

// takeBest returns zero when no ranked move is left.
func (k *picker) takeBest() Move {
	for len(k.ranked) > 0 {
		best, last := k.ranked[len(k.ranked)-1], len(k.ranked)-1
		for i, other := range k.ranked[:last] {
			k.ranked[i], best = min(other, best), max(other, best)
		}
		if k.ranked = k.ranked[:last]; Move(best) != k.first {
			return Move(best)
		}
	}
	return 0
}

// next returns zero after the last move.
func (m *master) next(f *frame, k *picker) Move {
	switch k.stage {
	case pickFirst:
		if k.stage++; k.first != 0 {
			return k.first
		}
		fallthrough
	case findCaptures:
		k.stage++
		k.rankCaptures(f)
		fallthrough
	case pickCaptures:
		for move := k.takeBest(); move != 0; move = k.takeBest() {
			if f.exchangeReaches(move, -50) {
				return move
			}
			k.losing = append(k.losing, move)
		}
		if k.stage++; !k.skipQuiets {
			m.rankQuiets(f, k)
		}
		fallthrough
	case pickQuiets:
		if !k.skipQuiets {
			if move := k.takeBest(); move != 0 {
				return move
			}
		}
		k.stage, k.ranked = pickLosing, k.ranked[:0]
		for i, move := range k.losing {
			k.ranked = append(k.ranked, rankMove(move, -i))
		}
	}
	return k.takeBest()
}

func (k *picker) rankCaptures(f *frame) {
	f.generate(&k.legal)
	k.moves, k.ranked = k.legal.takeCaptures(k.moves[:0], f.side(f.turn.Other())), k.ranked[:0]
	for _, move := range k.moves {
		gain := pieceValues[f.victim(move)&7] + pieceValues[move.Promotion()&7]
		k.ranked = append(k.ranked, rankMove(move, 4*gain-int(f.typeAt(move.From()))))
	}
}

func (k *picker) givesCheck(f *frame, quiet Move) bool {
	return k.checks[f.typeAt(quiet.From())&7].has(quiet.To())
}

func (m *master) rankQuiets(f *frame, k *picker) {
	k.moves = k.legal.appendTo(k.moves[:0])
	f.findChecks(&k.checks)
	for _, move := range k.moves {
		rank := m.meritOf(f, move) / 2
		if k.givesCheck(f, move) && f.exchangeReaches(move, -50) {
			rank += maxMerit / 2
		}
		k.ranked = append(k.ranked, rankMove(move, rank))
	}
}

// exchangeReaches reports whether a move wins at least so many centipawns once
// both sides have made the captures on its target that pay. It ignores pins.
func (p *Position) exchangeReaches(m Move, threshold int) bool {
	from, to := m.From(), m.To()
	piece := p.typeAt(from)
	if piece == King || m.Promotion() == Queen {
		return pieceValues[p.typeAt(to)&7] >= threshold
	}
	// margin is how far the side that has just captured is ahead of its need.
	margin := pieceValues[p.typeAt(to)&7] - threshold
	if margin < 0 || margin >= pieceValues[piece&7] {
		return margin >= 0
	}
	occupied, side := p.occupied()&^from.bit(), p.turn
	for margin >= 0 && margin < pieceValues[piece&7] {
		attackers := p.attackers(to, side.Other(), occupied) & occupied
		if attackers == 0 {
			break
		}
		margin, side = pieceValues[piece&7]-margin-1, side.Other()
		for piece = Pawn; attackers&p.ofType(piece) == 0; {
			piece++
		}
		occupied &^= (attackers & p.ofType(piece)).first().bit()
		if piece == King && p.attackers(to, side.Other(), occupied)&occupied != 0 {
			side = side.Other()
		}
	}
	return side == p.turn
}
