package nnue

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The kernels agree on every CPU only while the sums fit in their lanes. The bound
// is for a board with two kings and the worst piece on every other square.
func TestNoBoardOverflowsAnAccumulator(t *testing.T) {
	const pawn, king = 1, 6
	n := Embedded()
	for lane, bias := range n.Biases {
		for _, sign := range []int{1, -1} {
			sum, kingGains := sign*int(bias), [2]int{math.MinInt16, math.MinInt16}
			for square := range uint8(64) {
				weight := func(side, kind uint8) int {
					return max(0, sign*int(n.Weights[View{}.Input(side, kind, square)][lane]))
				}
				worst := 0
				for kind := uint8(pawn); kind < king; kind++ {
					worst = max(worst, weight(0, kind), weight(1, kind))
				}
				sum += worst
				for side := range uint8(2) {
					kingGains[side] = max(kingGains[side], weight(side, king)-worst)
				}
			}
			assert.LessOrEqual(t, sum+kingGains[0]+kingGains[1], math.MaxInt16, "lane %d, sign %d", lane, sign)
		}
	}
}
