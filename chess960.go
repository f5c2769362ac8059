package chess

import (
	"fmt"
	"slices"
)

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
