package chess

// A board says which piece stands where. The three bits of each square's
// PieceType lie in three bitboards, so the whole board is five words, a
// square is read without a search, and the pieces of a type are one or two
// operations away.
//
//	       pawn  knight  bishop  rook  queen  king
//	ones    x              x             x
//	twos           x       x                   x
//	fours                         x      x     x
type board struct {
	ones, twos, fours Bitboard
	sides             [2]Bitboard
}

func (b *board) side(c Color) Bitboard { return b.sides[c&1] }
func (b *board) occupied() Bitboard    { return b.sides[White] | b.sides[Black] }

func (b *board) pawns() Bitboard   { return b.ones &^ (b.twos | b.fours) }
func (b *board) knights() Bitboard { return b.twos &^ (b.ones | b.fours) }
func (b *board) bishops() Bitboard { return b.ones & b.twos }
func (b *board) rooks() Bitboard   { return b.fours &^ (b.ones | b.twos) }
func (b *board) queens() Bitboard  { return b.ones & b.fours }
func (b *board) kings() Bitboard   { return b.twos & b.fours }

func (b *board) diagonalSliders() Bitboard { return b.ones & (b.twos | b.fours) }
func (b *board) straightSliders() Bitboard { return b.fours &^ b.twos }

func (b *board) king(c Color) Square { return (b.kings() & b.side(c)).first() }

// absentPlanes has, by PieceType, all squares for each plane that the type is not in.
var absentPlanes = func() (planes [8][4]Bitboard) {
	for t := range planes {
		planes[t] = [4]Bitboard{Bitboard(t&1) - 1, Bitboard(t>>1&1) - 1, Bitboard(t>>2&1) - 1}
	}
	return planes
}()

func (b *board) ofType(t PieceType) Bitboard {
	absent := &absentPlanes[t&7]
	return (b.ones ^ absent[0]) & (b.twos ^ absent[1]) & (b.fours ^ absent[2])
}

func (b *board) typeAt(sq Square) PieceType {
	bit := sq.bit()
	return PieceType((b.ones&bit | (b.twos & bit).shifted(1) | (b.fours & bit).shifted(2)).shifted(-int(sq)))
}

// colorAt returns White for an empty square.
func (b *board) colorAt(sq Square) Color { return Color(b.sides[Black] >> (sq & 63) & 1) }

func (b *board) pieceAt(sq Square) Piece { return Piece(b.typeAt(sq)) + Piece(b.colorAt(sq))*WhiteKing }

// put places a piece on an empty square.
func (b *board) put(c Color, t PieceType, sq Square) {
	sq &= 63
	b.ones |= Bitboard(t&1) << sq
	b.twos |= Bitboard(t>>1&1) << sq
	b.fours |= Bitboard(t>>2&1) << sq
	b.sides[c&1] |= 1 << sq
}

func (b *board) clear(squares Bitboard) {
	b.ones &^= squares
	b.twos &^= squares
	b.fours &^= squares
	b.sides[White] &^= squares
	b.sides[Black] &^= squares
}

// differences returns the squares on which two boards hold different things.
func (b *board) differences(other *board) Bitboard {
	return b.ones ^ other.ones | (b.twos ^ other.twos) | (b.fours ^ other.fours) | (b.sides[Black] ^ other.sides[Black])
}
