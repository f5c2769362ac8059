package tables

import "math/bits"

// This file looks up the attacks of many pieces at once. Where the CPU allows,
// assembly does the same for many at a time, without a branch.

// attacksOfEachGo is the twin of the assembly behind AttacksOfEach.
func attacksOfEachGo(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) (count int) {
	set := func(sq uint8, attacks uint64) {
		dst[sq&63] = attacks & wanted
		count += bits.OnesCount64(attacks & wanted)
	}
	for ; knights != 0; knights &= knights - 1 {
		set(first(knights), KnightAttacks(first(knights)))
	}
	for bishops := diagonal &^ straight; bishops != 0; bishops &= bishops - 1 {
		set(first(bishops), BishopAttacks(first(bishops), occupied))
	}
	for rooks := straight &^ diagonal; rooks != 0; rooks &= rooks - 1 {
		set(first(rooks), RookAttacks(first(rooks), occupied))
	}
	for queens := diagonal & straight; queens != 0; queens &= queens - 1 {
		set(first(queens), BishopAttacks(first(queens), occupied)|RookAttacks(first(queens), occupied))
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
