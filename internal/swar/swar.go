// Package swar looks at eight bytes of text in one machine word ("SIMD within
// a register"). The first byte of the text is the lowest of the word.
package swar

import "math/bits"

// EveryByte has the lowest bit of each byte set.
const EveryByte = 0x0101010101010101

// Load returns the first eight bytes of s, which must have them.
func Load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// LowBits gathers the lowest bit of each byte.
func LowBits(word uint64) uint64 { return word & EveryByte * 0x0102040810204080 >> 56 }

// below sets the top bit of the first byte that is less than n, and of none before it.
func below(word, n uint64) uint64 { return (word - n*EveryByte) &^ word & (0x80 * EveryByte) }

// FirstField keeps the bytes up to and including the first space or control
// character, and returns that one's index. If there is none it keeps all, and returns 8.
func FirstField(word uint64) (kept uint64, index int) {
	blanks := below(word, '!')
	return word & (blanks ^ (blanks - 1)), bits.TrailingZeros64(blanks) >> 3
}
