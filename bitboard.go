package chess

import (
	"iter"
	"math/bits"
)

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
