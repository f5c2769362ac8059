package chess

// The readers of FEN and PGN use these to look at eight bytes in one word.

const everyByte = 0x0101010101010101

// lowBits gathers the lowest bit of each of eight bytes.
func lowBits(bytes uint64) Bitboard { return Bitboard(bytes & everyByte * 0x0102040810204080 >> 56) }
