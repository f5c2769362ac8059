//go:build !purego

package tables

import (
	"slices"

	"golang.org/x/sys/cpu"
)

// The assembly reads these.
var (
	hasBMI  = cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT
	hasAVX2 = cpu.X86.HasAVX2
	// VBMI2 marks the CPUs that do not slow down for 512-bit work.
	hasAVX512 = cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL
	shapes    = geometry{
		slide:         newDirections(slices.Concat(BishopSteps, RookSteps)),
		leap:          newDirections(KnightSteps),
		straightLanes: 0b1100_1100,
	}
)

var _, _, _ = hasBMI, hasAVX512, &shapes // tells linters, which do not read assembly, that they are used

// AttacksOfEach writes the wanted attacks of each piece to dst, by its square,
// and returns their number. A queen is both diagonal and straight, and a knight
// is neither. The last entry of dst may be set to zero.
func AttacksOfEach(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int {
	return attacksOfEachBMI(dst, knights, diagonal, straight, occupied, wanted)
}

// AttacksOfAll returns the squares that any of the pieces attacks.
func AttacksOfAll(knights, diagonal, straight, occupied uint64) uint64 {
	return attacksOfAllAVX2(knights, diagonal, straight, occupied)
}

// OneByOne reports whether AttacksOfAll takes longer for more pieces.
func OneByOne() bool { return !hasAVX2 }

// CountAttacks returns what AttacksOfEach does, and writes nothing. The pieces' squares are occupied.
func CountAttacks(knights, diagonal, straight, occupied, wanted uint64) int {
	return countAttacksAVX512(knights, diagonal, straight, occupied, wanted)
}

// Each kernel jumps to its twin on a CPU that cannot run it. That leaves its
// caller small enough to inline.

//go:noescape
func attacksOfEachBMI(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int

func countAttacksAVX512(knights, diagonal, straight, occupied, wanted uint64) int

func attacksOfAllAVX2(knights, diagonal, straight, occupied uint64) uint64

// A geometry tells the assembly how the pieces move, in tables that fit in registers.
type geometry struct {
	slide, leap   directions
	straightLanes uint16 // the lanes of slide that hold RookSteps, a bit for each
}

// directions has a lane for each of eight steps: four up the board's numbers,
// and then their opposites.
type directions struct {
	steps   [8]int64  // what each adds to a square
	landing [8]uint64 // where it can end
}

func newDirections(steps []Step) (d directions) {
	for i, step := range steps {
		lane, offset := i/2, 8*step.Ranks+step.Files
		if offset < 0 {
			lane += 4
		}
		d.steps[lane] = int64(offset)
		for sq := range 64 {
			d.landing[lane] |= Slide(sq, steps[i:i+1], everySquare)
		}
	}
	return d
}
