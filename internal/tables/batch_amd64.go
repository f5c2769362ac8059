//go:build !purego

package tables

import (
	"math/bits"
	"slices"

	"golang.org/x/sys/cpu"
)

var hasAVX2 = cpu.X86.HasAVX2

var hasAVX512 = cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512CD &&
	cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// AttacksOfEach writes the wanted attacks of each piece to dst, by its square,
// and returns their number. A queen is both diagonal and straight, and a knight
// is neither. The last entry of dst may be set to zero.
func AttacksOfEach(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int {
	if hasAVX512 {
		return attacksOfEachAVX512(dst, knights, diagonal, straight, occupied, wanted)
	}
	return attacksOfEachGo(dst, knights, diagonal, straight, occupied, wanted)
}

// AttacksOfAll returns the squares that any of the pieces attacks.
func AttacksOfAll(knights, diagonal, straight, occupied uint64) uint64 {
	return attacksOfAllAVX2(knights, diagonal, straight, occupied)
}

// CountAttacks returns what AttacksOfEach does, and writes nothing. The pieces' squares are occupied.
func CountAttacks(knights, diagonal, straight, occupied, wanted uint64) int {
	return countAttacksAVX512(knights, diagonal, straight, occupied, wanted)
}

//go:noescape
func attacksOfEachAVX512(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int

// These two jump to their twins on a CPU that cannot run them. That leaves
// their callers small enough to inline.

func countAttacksAVX512(knights, diagonal, straight, occupied, wanted uint64) int

func attacksOfAllAVX2(knights, diagonal, straight, occupied uint64) uint64

// A geometry tells the assembly how the pieces move, in tables that fit in registers.
type geometry struct {
	slide, leap   directions
	squares       [64]uint8     // 0 to 63
	lineNumber    [4][64]uint8  // by direction (two diagonal, two straight) and square
	lines         [4][16]uint64 // by direction and lineNumber
	leapFiles     [8]uint64     // by file: where leaps from it can land
	leapRanks     [8]uint64     // the same by rank
	leaps         uint64        // to be rotated left by the square
	straightLanes uint16        // the lanes of slide that hold RookSteps, a bit for each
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

var shapes = newGeometry() //nolint:unused // The assembly reads it.

func newGeometry() (g geometry) {
	g.slide, g.straightLanes = newDirections(slices.Concat(BishopSteps, RookSteps)), 0b1100_1100
	g.leap = newDirections(KnightSteps)
	const d4 = 27
	g.leaps = bits.RotateLeft64(Slide(d4, KnightSteps, everySquare), -d4)
	for sq := range 64 {
		g.squares[sq] = uint8(sq)
		g.leapFiles[sq%8] |= Slide(sq, KnightSteps, everySquare)
		g.leapRanks[sq/8] |= Slide(sq, KnightSteps, everySquare)
	}
	for direction, steps := range [4][]Step{BishopSteps[:2], BishopSteps[2:], RookSteps[:2], RookSteps[2:]} {
		lines := g.lines[direction][:0]
		for sq := range 64 {
			line := Slide(sq, steps, 0) | 1<<sq
			if !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
			g.lineNumber[direction][sq] = uint8(slices.Index(lines, line))
		}
	}
	return g
}
