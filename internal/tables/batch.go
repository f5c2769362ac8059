package tables

import "math/bits"

// This file looks up the attacks of many pieces at once. Where the CPU allows,
// assembly does the same for many at a time, without a branch.

// attacksOfEachGo is the twin of the assembly behind AttacksOfEach. Each turn
// of its loop takes the pieces that a side starts with, since looking up one
// that is missing costs less than a mispredicted branch.
func attacksOfEachGo(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) (count int) {
	// takeFirst records the attacks of the first piece, if any, and returns the rest.
	takeFirst := func(pieces, attacks uint64) uint64 {
		dst[bits.TrailingZeros64(pieces)] = attacks & wanted
		count += bits.OnesCount64(attacks & wanted)
		return pieces & (pieces - 1)
	}
	bishops, rooks, queens := diagonal&^straight, straight&^diagonal, diagonal&straight
	for knights|bishops|rooks|queens != 0 {
		knights = takeFirst(knights, knightTable[bits.TrailingZeros64(knights)])
		knights = takeFirst(knights, knightTable[bits.TrailingZeros64(knights)])
		bishops = takeFirst(bishops, slidesOfFirst(bishops).bishop(occupied))
		bishops = takeFirst(bishops, slidesOfFirst(bishops).bishop(occupied))
		rooks = takeFirst(rooks, slidesOfFirst(rooks).rook(occupied))
		rooks = takeFirst(rooks, slidesOfFirst(rooks).rook(occupied))
		queens = takeFirst(queens, slidesOfFirst(queens).bishop(occupied)|slidesOfFirst(queens).rook(occupied))
	}
	return count
}

// attacksOfAllGo is the twin of the assembly behind AttacksOfAll.
func attacksOfAllGo(knights, diagonal, straight, occupied uint64) (attacks uint64) {
	for ; knights != 0; knights &= knights - 1 {
		attacks |= KnightAttacks(first(knights))
	}
	for ; diagonal != 0; diagonal &= diagonal - 1 {
		attacks |= BishopAttacks(first(diagonal), occupied)
	}
	for ; straight != 0; straight &= straight - 1 {
		attacks |= RookAttacks(first(straight), occupied)
	}
	return attacks
}

// countAttacksGo is the twin of the assembly behind CountAttacks.
func countAttacksGo(knights, diagonal, straight, occupied, wanted uint64) (count int) {
	for ; knights != 0; knights &= knights - 1 {
		count += bits.OnesCount64(wanted & KnightAttacks(first(knights)))
	}
	for ; diagonal != 0; diagonal &= diagonal - 1 {
		count += bits.OnesCount64(wanted & BishopAttacks(first(diagonal), occupied))
	}
	for ; straight != 0; straight &= straight - 1 {
		count += bits.OnesCount64(wanted & RookAttacks(first(straight), occupied))
	}
	return count
}

func first(squares uint64) uint8 { return uint8(bits.TrailingZeros64(squares)) }

func slidesOfFirst(squares uint64) *slides { return slidesFrom[bits.TrailingZeros64(squares)] }
