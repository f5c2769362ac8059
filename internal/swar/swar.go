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

// IndexBelow returns the index of the first byte that is less than n, or 8.
// n is at most 128.
func IndexBelow(word uint64, n byte) int { return bits.TrailingZeros64(below(word, uint64(n))) / 8 }

// SkipTo returns the first offset from at that holds stop or a control
// character, or len(s).
func SkipTo(s string, at int, stop byte) int {
	for ; at+8 <= len(s); at += 8 {
		word := Load(s[at : at+8])
		if found := below(word^uint64(stop)*EveryByte, 1) | below(word, ' '); found != 0 {
			return at + bits.TrailingZeros64(found)/8
		}
	}
	for at < len(s) && s[at] != stop && s[at] >= ' ' {
		at++
	}
	return at
}
