package chess

import (
	"fmt"
	"strings"
)

// A Square is one of the 64 squares, from A1 (0) along the ranks to H8 (63).
type Square uint8

// The squares.
const (
	A1 Square = iota
	B1
	C1
	D1
	E1
	F1
	G1
	H1
	A2
	B2
	C2
	D2
	E2
	F2
	G2
	H2
	A3
	B3
	C3
	D3
	E3
	F3
	G3
	H3
	A4
	B4
	C4
	D4
	E4
	F4
	G4
	H4
	A5
	B5
	C5
	D5
	E5
	F5
	G5
	H5
	A6
	B6
	C6
	D6
	E6
	F6
	G6
	H6
	A7
	B7
	C7
	D7
	E7
	F7
	G7
	H7
	A8
	B8
	C8
	D8
	E8
	F8
	G8
	H8
)

const squareNames = "" +
	"a1b1c1d1e1f1g1h1" +
	"a2b2c2d2e2f2g2h2" +
	"a3b3c3d3e3f3g3h3" +
	"a4b4c4d4e4f4g4h4" +
	"a5b5c5d5e5f5g5h5" +
	"a6b6c6d6e6f6g6h6" +
	"a7b7c7d7e7f7g7h7" +
	"a8b8c8d8e8f8g8h8"

// ParseSquare reads a square's name, such as "e4" or "E4".
func ParseSquare(s string) (Square, error) {
	name := strings.TrimSpace(s)
	if len(name) != 2 || !isFile(lower(name[0])) || !isRank(name[1]) {
		return 0, fmt.Errorf("%w: %s is not a square from a1 to h8", ErrSyntax, quote(s))
	}
	return namedSquare(lower(name[0]), name[1]), nil
}

// File returns the square's file, from 0 for the a-file to 7 for the h-file.
func (sq Square) File() int { return int(sq & 7) }

// Rank returns the square's rank, from 0 for White's home rank to 7 for Black's.
func (sq Square) Rank() int { return int(sq >> 3) }

// String returns the square's name, such as "e4".
func (sq Square) String() string {
	if sq > H8 {
		return fmt.Sprintf("Square(%d)", uint8(sq))
	}
	return squareNames[2*sq : 2*sq+2]
}

// MarshalText writes the square's name.
func (sq Square) MarshalText() ([]byte, error) { return marshalText(sq, sq <= H8) }

// UnmarshalText reads what [ParseSquare] reads.
func (sq *Square) UnmarshalText(text []byte) error { return unmarshalText(sq, text, ParseSquare) }

func squareAt(file, rank int) Square { return Square(8*rank + file) }

func namedSquare(file, rank byte) Square { return Square(8*(rank-'1') + file - 'a') }

func (sq Square) fileLetter() byte { return 'a' + byte(sq&7) }
func (sq Square) rankDigit() byte  { return '1' + byte(sq>>3) }

// seenBy returns the square as c counts it, with c's home rank first.
func (sq Square) seenBy(c Color) Square { return sq ^ Square(56*c) }

func isFile(c byte) bool { return c-'a' < 8 }
func isRank(c byte) bool { return c-'1' < 8 }
