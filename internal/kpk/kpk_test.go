package kpk

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The counts are those of the published endgame tables.
func TestTheNumberOfWinsIsThePublishedOne(t *testing.T) {
	wins := map[bool]int{}
	for pawn := uint8(a2); pawn < a8; pawn++ {
		for kings := range 64 * 64 {
			for _, whiteToMove := range []bool{true, false} {
				if Wins(uint8(kings/64), pawn, uint8(kings%64), whiteToMove) {
					wins[whiteToMove]++
				}
			}
		}
	}
	assert.Equal(t, map[bool]int{true: 124_960, false: 97_604}, wins)
}
