package chess

// A Wing is a direction in which to castle.
type Wing uint8

// The wings. In Chess960 too, the king ends on the g-file or the c-file.
const (
	Kingside  Wing = iota // O-O
	Queenside             // O-O-O
)

var wingNames = namesOf[Wing]("Wing", "kingside", "queenside")

// String returns "kingside" or "queenside".
func (w Wing) String() string { return wingNames.Name(w) }

// MarshalText writes the text of String.
func (w Wing) MarshalText() ([]byte, error) { return wingNames.Marshal(w) }

// UnmarshalText reads the text of String, in either case.
func (w *Wing) UnmarshalText(text []byte) error { return wingNames.Unmarshal(w, text) }

func wingOf(king, rook Square) Wing {
	if rook < king {
		return Queenside
	}
	return Kingside
}

// squares returns every square number on this wing of the king.
func (w Wing) squares(king Square) Bitboard {
	if w == Queenside {
		return king.bit() - 1
	}
	return -king.bit() << 1
}

// castlingRights is the set of rooks that may still castle, packed as the two
// end ranks of a Bitboard. It holds at most one rook for each colour and wing.
type castlingRights uint16

func rightsOn(squares Bitboard) castlingRights { return castlingRights(squares.shifted(8)) }

func (r castlingRights) rooks() Bitboard { return Bitboard(r).shifted(-8) }

func (p *Position) castlingRook(c Color, wing Wing) Bitboard {
	return p.castling.rooks() & p.side(c) & wing.squares(p.king(c))
}

// A castle is the geometry of one castling move.
type castle struct{ king, rook, kingTo, rookTo Square }

func newCastle(king, rook Square) castle {
	home := king &^ 7
	if wingOf(king, rook) == Queenside {
		return castle{king, rook, home + C1, home + D1}
	}
	return castle{king, rook, home + G1, home + F1}
}

func (c castle) pieces() Bitboard { return c.king.bit() | c.rook.bit() }

// kingPath returns the squares that the king crosses or lands on.
func (c castle) kingPath() Bitboard { return between(c.king, c.kingTo) | c.kingTo.bit() }

// mustBeEmpty returns the squares that no third piece may stand on.
func mustBeEmpty(king, rook Square) Bitboard { return castlingRoom[rook&63][king&7] }

var castlingRoom [64][8]Bitboard // by the rook's square and the king's file

func initCastlingRoom() {
	for rook := range endRanks.All() {
		for king := range rankOf(rook).All() {
			c := newCastle(king, rook)
			castlingRoom[rook][king&7] = (c.kingPath() | between(c.rook, c.rookTo) | c.rookTo.bit()) &^ c.pieces()
		}
	}
}

func (c castle) isStandard() bool { return c.king&7 == E1 && (fileA | fileH).has(c.rook) }

// target returns the square that a Move names: see [Move].
func (c castle) target() Square {
	if c.isStandard() {
		return c.kingTo
	}
	return c.rook
}

// castleOf reads a king's move as castling, in either spelling. It does not
// ask whether the move is legal.
func (p *Position) castleOf(king, to Square) (castle, bool) {
	switch {
	case p.side(p.turn).has(to):
		return newCastle(king, to), true
	case to == king+2:
		return newCastle(king, king|7), true
	case to == king-2:
		return newCastle(king, king&^7), true
	}
	return castle{}, false
}
