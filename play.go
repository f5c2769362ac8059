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

	// Every move is first made as a plain step or capture, and then mended.
	origin, step := from.bit(), int(to)-int(from)
	touched := origin | to.bit()
	next.ones = p.ones&^touched | (p.ones & origin).shifted(step)
	next.twos = p.twos&^touched | (p.twos & origin).shifted(step)
	next.fours = p.fours&^touched | (p.fours & origin).shifted(step)
	next.sides[us&1] = p.side(us) ^ touched
	next.sides[us.Other()&1] = p.side(us.Other()) &^ touched
	next.hash = p.hash ^ pieceKey(us, mover, from) ^ pieceKey(us, mover, to) ^ pieceKey(us.Other(), victim, to)
	next.castling = p.castling
	p.endTurn(next)
	if mover == Pawn || victim != NoPieceType {
		next.halfMoveClock = 0
	}

	if mover == Pawn && (endRanks | p.enPassant.bit() | next.doubleStepBeside(from)).has(to) {
		p.finishPawnMove(m, next)
	}
	if mover == King && p.castlingRooks() != 0 {
		p.finishKingMove(m, next)
	}
	if lost := next.castling & rightsOn(touched); lost != 0 {
		next.castling &^= lost
		next.hash ^= p.castlingKey(lost)
	}
}

// pass is play for a side that makes no move, as records and searches imagine.
func (p *Position) pass(next *Position) {
	*next = *p
	p.endTurn(next)
}

// endTurn does what every move does, and a pass too: the counters advance,
// the other side is to move, and the chance to capture en passant is gone.
func (p *Position) endTurn(next *Position) {
	next.halfMoveClock = min(p.halfMoveClock, maxCounter-1) + 1
	next.moveNumber = min(p.moveNumber, maxCounter-int32(p.turn)) + int32(p.turn)
	next.turn = p.turn.Other()
	next.enPassant = 0
	next.hash ^= turnKey
	if p.enPassant != 0 {
		next.hash ^= enPassantKey(p.enPassant)
	}
}

func (p *Position) finishPawnMove(m Move, next *Position) {
	from, to := m.From(), m.To()
	switch {
	case m.Promotion() != NoPieceType:
		next.remove(p.turn, Pawn, to)
		next.add(p.turn, m.Promotion(), to)
	case to == p.enPassant:
		next.remove(next.turn, Pawn, enPassantVictim(to))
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
		p.hash ^= enPassantKey(sq)
	}
}

// finishKingMove is for a king who could still castle until this move.
func (p *Position) finishKingMove(m Move, next *Position) {
	if castle, ok := p.castleOf(m.From(), m.To()); ok {
		next.board, next.hash = p.board, p.hash
		p.endTurn(next)
		next.remove(p.turn, King, castle.king)
		next.remove(p.turn, Rook, castle.rook)
		next.add(p.turn, King, castle.kingTo)
		next.add(p.turn, Rook, castle.rookTo)
	}
	lost := rightsOn(p.castlingRooks())
	next.castling &^= lost
	next.hash ^= p.castlingKey(lost)
}

func (p *Position) add(c Color, t PieceType, sq Square) {
	p.put(c, t, sq)
	p.hash ^= pieceKey(c, t, sq)
}

func (p *Position) remove(c Color, t PieceType, sq Square) {
	p.clear(sq.bit())
	p.hash ^= pieceKey(c, t, sq)
}
