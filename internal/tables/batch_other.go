//go:build !amd64 || purego

package tables

// AttacksOfEach writes the wanted attacks of each piece to dst, by its square,
// and returns their number. A queen is both diagonal and straight, and a knight
// is neither. The last entry of dst may be set to zero.
func AttacksOfEach(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int {
	return attacksOfEachGo(dst, knights, diagonal, straight, occupied, wanted)
}

// AttacksOfAll returns the squares that any of the pieces attacks.
func AttacksOfAll(knights, diagonal, straight, occupied uint64) uint64 {
	return attacksOfAllGo(knights, diagonal, straight, occupied)
}

// OneByOne reports whether AttacksOfAll takes longer for more pieces.
func OneByOne() bool { return true }

// CountAttacks returns what AttacksOfEach does, and writes nothing. The pieces' squares are occupied.
func CountAttacks(knights, diagonal, straight, occupied, wanted uint64) int {
	return countAttacksGo(knights, diagonal, straight, occupied, wanted)
}
