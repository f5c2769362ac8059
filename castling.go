package chess

import (
	"fmt"
	"slices"
)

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

// Chess960Position returns the Chess960 starting position with the usual
// number n, from 0 to 959. Number 518 is the standard one.
func Chess960Position(n int) (Position, error) {
	if n < 0 || n >= 960 {
		return Position{}, fmt.Errorf("%w: Chess960 number %d is not from 0 to 959", ErrInvalidPosition, n)
	}
	p := Position{moveNumber: 1}
	for file, t := range chess960Array(n) {
		for c := White; c <= Black; c++ {
			p.put(c, t, squareAt(file, 0).seenBy(c))
			p.put(c, Pawn, squareAt(file, 1).seenBy(c))
		}
	}
	p.castling = rightsOn(p.rooks())
	p.hash = p.hashOf(allSquares)
	return p, nil
}

// chess960Array decodes Scharnagl's numbering, whose digits place the
// bishops, then the queen, then the knights. The king takes the middle one of
// the three squares left.
func chess960Array(n int) (array [8]PieceType) {
	array[2*(n%4)+1] = Bishop
	array[2*(n/4%4)] = Bishop
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[n/96]
	rest := []PieceType{Rook, King, Rook}
	rest = slices.Insert(rest, knights[0], Knight)
	rest = slices.Insert(rest, knights[1], Knight)
	rest = slices.Insert(rest, n/16%6, Queen)
	for file := range array {
		if array[file] == NoPieceType {
			array[file], rest = rest[0], rest[1:]
		}
	}
	return array
}

// isStartingArray reports whether the pieces stand as in one of the 960 starts.
func (b *board) isStartingArray() bool {
	if b.sides != startPosition.sides || b.pawns() != startPosition.pawns() {
		return false
	}
	for sq := A1; sq <= H1; sq++ {
		if b.typeAt(sq) != b.typeAt(sq.seenBy(Black)) {
			return false
		}
	}
	rooks, bishops, king := b.rooks()&rank1, b.bishops()&rank1, b.king(White)
	return rooks.Count() == 2 && rooks.first() < king && king < rooks.last() &&
		bishops.Count() == 2 && (bishops&darkSquares).Count() == 1 && (b.queens()&rank1).Count() == 1
}
