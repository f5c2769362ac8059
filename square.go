package chess

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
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

// NewSquare returns the square on a file and a rank, each from 0 to 7, if there is one.
func NewSquare(file, rank int) (Square, bool) {
	if min(file, rank) < 0 || max(file, rank) > 7 {
		return 0, false
	}
	return squareAt(file, rank), true
}

// ParseSquare reads a square's name, such as "e4" or "E4".
func ParseSquare(s string) (Square, error) {
	name := strings.TrimSpace(s)
	if len(name) != 2 || !movetext.IsFile(chars.Lower(name[0])) || !movetext.IsRank(name[1]) {
		return 0, fmt.Errorf("%w: %s is not a square from a1 to h8", ErrSyntax, chars.Quote(s))
	}
	return namedSquare(chars.Lower(name[0]), name[1]), nil
}

// File returns the square's file, from 0 for the a-file to 7 for the h-file.
func (sq Square) File() int { return int(sq & 7) }

// Rank returns the square's rank, from 0 for White's home rank to 7 for Black's.
func (sq Square) Rank() int { return int(sq >> 3) }

// Bitboard returns the set that holds only sq.
func (sq Square) Bitboard() Bitboard { return 1 << sq }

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

func namedSquare(file, rank byte) Square { return Square(movetext.Square(file, rank)) }

func (sq Square) fileLetter() byte { return 'a' + byte(sq&7) }
func (sq Square) rankDigit() byte  { return '1' + byte(sq>>3) }

// seenBy returns the square as c counts it, with c's home rank first.
func (sq Square) seenBy(c Color) Square { return sq ^ Square(56*c) }

// A Bitboard is a set of squares: bit n stands for Square(n). Combine sets
// with Go's operators |, & and &^.
type Bitboard uint64

const (
	fileA       Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	rank1       Bitboard = 0xff
	rank8                = rank1 << 56
	endRanks             = rank1 | rank8
	darkSquares Bitboard = 0xaa55aa55aa55aa55
	allSquares           = ^Bitboard(0)
)

// Has reports whether sq is in the set.
func (b Bitboard) Has(sq Square) bool { return b>>sq&1 != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the square of the set that is nearest to A1 in number, if it has any.
func (b Bitboard) First() (Square, bool) {
	if b == 0 {
		return 0, false
	}
	return b.first(), true
}

// All yields the squares of the set, from A1 to H8.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0; rest = rest.withoutFirst() {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// Here and in every table lookup, "& 63" spares the compiler a range check.

func (sq Square) bit() Bitboard       { return 1 << (sq & 63) }
func (b Bitboard) has(sq Square) bool { return b&sq.bit() != 0 }

func (b Bitboard) first() Square          { return Square(bits.TrailingZeros64(uint64(b))) }
func (b Bitboard) last() Square           { return Square(bits.Len64(uint64(b)) - 1) }
func (b Bitboard) withoutFirst() Bitboard { return b & (b - 1) }
func (b Bitboard) several() bool          { return b.withoutFirst() != 0 }

// shifted adds step, which may be negative, to every square. The caller keeps
// out the squares that would leave the board.
func (b Bitboard) shifted(step int) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), step)) }

func fileOf(sq Square) Bitboard { return fileA << (sq & 7) }
func rankOf(sq Square) Bitboard { return rank1 << (sq & 56) }
func homeRank(c Color) Bitboard { return rankOf(A1.seenBy(c)) }

// String lists the squares from A1 to H8, as in "{e4 d5}". To see them on a
// board, make them the Marks of a [Diagram].
func (b Bitboard) String() string { return "{" + b.names() + "}" }

// Format prints the text of String, but a number for verbs such as %x and %b.
func (b Bitboard) Format(state fmt.State, verb rune) {
	if verb == 's' || verb == 'q' || verb == 'v' && !state.Flag('#') {
		fmt.Fprintf(state, fmt.FormatString(state, verb), b.String())
	} else {
		fmt.Fprintf(state, fmt.FormatString(state, verb), uint64(b))
	}
}

func (b Bitboard) names() string {
	names := make([]string, 0, b.Count())
	for sq := range b.All() {
		names = append(names, sq.String())
	}
	return strings.Join(names, " ")
}

// MarshalText writes the squares' names, as in "e4 d5". JSON gets this text too,
// because JavaScript rounds a number of 64 bits.
func (b Bitboard) MarshalText() ([]byte, error) { return []byte(b.names()), nil }

// UnmarshalText reads squares' names in any order, or the set as a decimal number.
func (b *Bitboard) UnmarshalText(text []byte) error { return unmarshalText(b, text, parseBitboard) }

// UnmarshalJSON reads a string as UnmarshalText does, and also a bare number.
func (b *Bitboard) UnmarshalJSON(data []byte) error {
	if isJSONNull(data) {
		return nil
	}
	var text string
	if json.Unmarshal(data, &text) != nil {
		return b.UnmarshalText(data)
	}
	return b.UnmarshalText([]byte(text))
}

func parseBitboard(text string) (Bitboard, error) {
	if number, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64); err == nil {
		return Bitboard(number), nil
	}
	var set Bitboard
	for _, name := range strings.Fields(text) {
		sq, err := ParseSquare(name)
		if err != nil {
			return 0, fmt.Errorf("%w, in Bitboard %s", err, chars.Quote(text))
		}
		set |= sq.bit()
	}
	return set, nil
}
