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
	if p.advanceCounters(next); mover == Pawn || p.side(us.Other()).has(to) {
		next.halfMoveClock = 0
	}
	if plain := p.playBare(m, next); !plain {
		changed := p.differences(&next.board)
		next.hash = p.hash ^ p.hashOf(changed) ^ next.hashOf(changed)
	}
}

// playBare is play without the hash and the counters, on which no move's
// legality depends. A plain move changes only its two squares and the turn.
func (p *Position) playBare(m Move, next *Position) (plain bool) {
	from, to, us := m.From(), m.To(), p.turn

	// Every move is first made as a plain step or capture, and then mended.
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

// pass is play for a side that makes no move, as records and searches imagine.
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
