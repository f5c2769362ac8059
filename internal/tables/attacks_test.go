package tables

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALookupEqualsASlowSlideForEverySetOfBlockers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, slider := range map[string]struct {
		steps  []Step
		lookUp func(uint8, uint64) uint64
	}{"bishop": {BishopSteps, BishopAttacks}, "rook": {RookSteps, RookAttacks}} {
		for sq := range 64 {
			mask := Blockers(sq, slider.steps)
			for _, blockers := range Subsets(nil, mask) {
				occupied := blockers | random.Uint64()&^mask
				if got, want := slider.lookUp(uint8(sq), occupied), Slide(sq, slider.steps, occupied); got != want {
					assert.FailNow(t, "wrong attacks", "%s on %d among %#x: %#x, not %#x", name, sq, occupied, got, want)
				}
			}
		}
	}
}

func TestTwoSquaresHaveALineOnlyIfASliderJoinsThem(t *testing.T) {
	const a1, b1, c1, d1, b2, b3, c3, a4 = 0, 1, 2, 3, 9, 17, 18, 24
	for name, tt := range map[string]struct {
		a, b          uint8
		between, line uint64
	}{
		"rank":          {d1, a1, 1<<b1 | 1<<c1, 0xff},
		"file":          {a1, a4, 0x010100, 0x0101010101010101},
		"diagonal":      {a1, c3, 1 << b2, 0x8040201008040201},
		"neighbours":    {a1, b1, 0, 0xff},
		"knight's move": {a1, b3, 0, 0},
	} {
		assert.Equal(t, tt.between, Between(tt.a, tt.b), name)
		assert.Equal(t, tt.line, Line(tt.a, tt.b), name)
	}
}
