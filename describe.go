package chess

// A MoveInfo says what a move does: all that it takes to animate or announce it.
type MoveInfo struct {
	Move  Move   // as the generator spells it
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
