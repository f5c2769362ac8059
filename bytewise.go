package chess

import (
	"encoding/binary"
	"math/bits"
)

// The readers of FEN and PGN use these to look at eight bytes in one word.

const everyByte = 0x0101010101010101

// lowBits gathers the lowest bit of each of eight bytes.
func lowBits(bytes uint64) Bitboard { return Bitboard(bytes & everyByte * 0x0102040810204080 >> 56) }

// bytesBelow sets the top bit of the first byte that is less than n, and of none before it.
func bytesBelow(bytes, n uint64) uint64 { return (bytes - n*everyByte) &^ bytes & (0x80 * everyByte) }

// skipTo returns the offset of the next stop or control character. It gives up
// within the last eight bytes of the text.
func skipTo(text []byte, at int, stop byte) int {
	for ; at+8 <= len(text); at += 8 {
		bytes := binary.LittleEndian.Uint64(text[at : at+8])
		if stops := bytesBelow(bytes^uint64(stop)*everyByte, 1) | bytesBelow(bytes, ' '); stops != 0 {
			return at + bits.TrailingZeros64(stops)/8
		}
	}
	return at
}
