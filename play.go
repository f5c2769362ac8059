package chess

// Play returns the position after m. It is for moves from outside: one that is
// not legal gives an [*IllegalMoveError] that says why, and p unchanged.
func (p Position) Play(m Move) (Position, error) {
	legal := p.legalForm(m)
	if legal == 0 {
		return p, p.refuse(m)
	}
	var next Position
	p.play(legal, &next)
	return next, nil
}

// PlayUnchecked returns the position after m, which must be legal, as every
// generated or parsed move is. Given any other move it may panic or return
// nonsense.
func (p Position) PlayUnchecked(m Move) (next Position) {
	p.play(m, &next)
	return next
}

// play writes the position after a legal move to next, which is not p.
func (p *Position) play(m Move, next *Position) {
	from, to, us := m.From(), m.To(), p.turn
	mover, victim := p.typeAt(from), p.typeAt(to)
	next.hash = p.hash ^ turnKey ^ pieceKey(us, mover, from) ^ pieceKey(us, mover, to) ^ pieceKey(us.Other(), victim, to)
	p.advanceCounters(next)
	if mover == Pawn || p.side(us.Other()).has(to) {
		next.halfMoveClock = 0
	}
	plain := p.playBare(m, next)
	if !plain {
		changed := p.differences(&next.board)
		next.hash = p.hash ^ p.hashOf(changed) ^ next.hashOf(changed)
	}
}

// playBare is play without the hash and the counters, on which no move's
// legality depends. A plain move changes only its two squares and the turn.
func (p *Position) playBare(m Move, next *Position) (plain bool) {
	from, to, us := m.From(), m.To(), p.turn

	// Every move is first made as a plain step or capture, and then corrected.
	origin, step := from.bit(), int(to)-int(from)
	touched := origin | to.bit()
	ones, twos, fours := p.ones&origin, p.twos&origin, p.fours&origin
	next.ones = p.ones&^touched | ones.shifted(step)
	next.twos = p.twos&^touched | twos.shifted(step)
	next.fours = p.fours&^touched | fours.shifted(step)
	next.sides[us&1] = p.side(us) ^ touched
	next.sides[us.Other()&1] = p.side(us.Other()) &^ touched
	next.castling, next.enPassant, next.turn = p.castling&^rightsOn(touched), 0, us.Other()

	isPawn, isKing := twos|fours == 0, twos&fours != 0
	switch {
	case isPawn && (endRanks | p.enPassant.bit() | next.doubleStepBeside(from)).has(to):
		p.finishPawnMove(m, next)
		return false
	case isKing && p.castlingRooks() != 0:
		p.finishKingMove(m, next)
		return false
	}
	return next.castling == p.castling && p.enPassant == 0
}

// Pass returns the position with the other side to move, as if a turn had been
// skipped. That is no legal move, but it shows what the opponent threatens. A
// side in check cannot pass, and gets an [*IllegalMoveError] with p unchanged.
func (p Position) Pass() (Position, error) {
	if p.isZero() {
		return p, errZeroPosition
	}
	if p.checkers() != 0 {
		return p, p.refusePass("--")
	}
	var next Position
	p.pass(&next)
	return next, nil
}

// pass is play for a side that makes no move (a null move).
func (p *Position) pass(next *Position) {
	*next = *p
	p.advanceCounters(next)
	next.turn, next.enPassant = p.turn.Other(), 0
	next.hash ^= turnKey ^ p.enPassantKey()
}

func (p *Position) advanceCounters(next *Position) {
	next.halfMoveClock = min(p.halfMoveClock, maxCounter-1) + 1
	next.moveNumber = min(p.moveNumber, maxCounter-int32(p.turn)) + int32(p.turn)
}

func (p *Position) finishPawnMove(m Move, next *Position) {
	from, to := m.From(), m.To()
	switch {
	case m.Promotion() != NoPieceType:
		next.clear(to.bit())
		next.put(p.turn, m.Promotion(), to)
	case to == p.enPassant:
		next.clear(enPassantVictim(to).bit())
	case from^to == 16:
		next.offerEnPassant((from + to) / 2)
	}
}

// doubleStepBeside returns the target of a double step from a square, if a pawn
// of the side to move may stand next to it.
func (p *Position) doubleStepBeside(from Square) Bitboard {
	pawns := p.pawns() & p.side(p.turn)
	return (pawns<<1 | pawns>>1) & (from ^ 16).bit()
}

// offerEnPassant records that a pawn crossed sq, if it can be taken there.
func (p *Position) offerEnPassant(sq Square) {
	if p.enPassantCapturers(sq) != 0 {
		p.enPassant = sq
	}
}

// finishKingMove is for a king who could still castle until this move.
func (p *Position) finishKingMove(m Move, next *Position) {
	next.castling &^= rightsOn(p.castlingRooks())
	if castle, ok := p.castleOf(m.From(), m.To()); ok {
		next.board = p.board
		next.clear(castle.pieces())
		next.put(p.turn, King, castle.kingTo)
		next.put(p.turn, Rook, castle.rookTo)
	}
}

// A MoveInfo says what a move does: all that it takes to animate or announce it.
type MoveInfo struct {
	Move  Move   // in the form that LegalMoves gives
	Piece Piece  // the piece that moves; a pawn if it is promoted
	To    Square // where it lands, which is not Move.To() in Chess960 castling

	Captured   Piece  // NoPiece if nothing is captured
	CapturedOn Square // where Captured stood, which is not To for en passant
	EnPassant  bool

	Castling         bool
	RookFrom, RookTo Square // the rook's path, if Castling

	Check     bool // set for checkmate too
	Checkmate bool
}

// Describe says what m does. A move that is not legal gives the error of
// [Position.Play].
func (p Position) Describe(m Move) (MoveInfo, error) {
	legal := p.legalForm(m)
	if legal == 0 {
		return MoveInfo{}, p.refuse(m)
	}
	var next Position
	p.play(legal, &next)
	info := MoveInfo{Move: legal, Piece: p.pieceAt(legal.From()), To: legal.To(), Check: next.checkers() != 0}
	info.Checkmate = info.Check && !next.hasLegalMove()
	if victim := p.side(next.turn) &^ next.side(next.turn); victim != 0 {
		info.CapturedOn = victim.first()
		info.Captured, info.EnPassant = p.pieceAt(info.CapturedOn), info.CapturedOn != info.To
	}
	if info.Piece.Type() != King {
		return info, nil
	}
	if castle, ok := p.castleOf(legal.From(), legal.To()); ok {
		info.Castling, info.To, info.RookFrom, info.RookTo = true, castle.kingTo, castle.rook, castle.rookTo
	}
	return info, nil
}

// MaxDepth is the most plies that [Position.Perft] or a [Searcher] looks ahead.
const MaxDepth = 100

// typicalMoves is room for the moves of any position that a game can reach.
// Buffers of this size grow for a composed position that has more.
const typicalMoves = 224

// Perft counts the sequences of exactly depth legal moves, the standard check
// on a move generator. It runs on one goroutine, caches nothing and knows
// nothing of draws. A depth below 0 or above [MaxDepth] counts nothing.
func (p Position) Perft(depth int) uint64 {
	if depth < 0 || depth > MaxDepth || p.isZero() {
		return 0
	}
	switch depth {
	case 0:
		return 1
	case 1:
		return uint64(p.countMoves())
	}
	var scratch moveSet
	return p.perft(depth, &scratch)
}

// perft is for a depth of 2 or more.
func (p *Position) perft(depth int, scratch *moveSet) (count uint64) {
	p.generate(scratch)
	var buffer [typicalMoves]Move
	var next Position
	for _, m := range scratch.appendTo(buffer[:0]) {
		p.playBare(m, &next)
		if depth == 2 {
			count += uint64(next.countMoves())
		} else {
			count += next.perft(depth-1, scratch)
		}
	}
	return count
}
