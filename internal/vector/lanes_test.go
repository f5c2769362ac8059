package vector

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// randomRow has lanes from -limit-1 to limit, and often the two ends and those beside zero.
func randomRow(random *rand.Rand, limit int) *Ints {
	var row Ints
	for i := range row {
		choices := []int{-limit - 1, -1, 0, limit, random.IntN(limit + 1), -random.IntN(limit + 1)}
		row[i] = int16(choices[random.IntN(len(choices))])
	}
	return &row
}

func TestSumsOfRowsEqualPlainArithmeticWheneverTheyFit(t *testing.T) {
	for name, kernel := range map[string]struct {
		subtracted int
		run        func(dst, src, add, sub1, sub2 *Ints)
	}{
		"Add":         {0, func(d, s, a, _, _ *Ints) { Add(d, s, a) }},
		"addGo":       {0, func(d, s, a, _, _ *Ints) { addGo(d, s, a) }},
		"AddSub":      {1, func(d, s, a, b, _ *Ints) { AddSub(d, s, a, b) }},
		"addSubGo":    {1, func(d, s, a, b, _ *Ints) { addSubGo(d, s, a, b) }},
		"AddSubTwo":   {2, AddSubTwo},
		"addSubTwoGo": {2, addSubTwoGo},
	} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(3, 4))
			row := func() *Ints { return randomRow(random, math.MaxInt16) }
			for range 200 {
				src, add, subs := row(), row(), [2]*Ints{row(), row()}
				var got, want Ints
				for i := range want {
					sum := int(src[i]) + int(add[i])
					for _, sub := range subs[:kernel.subtracted] {
						sum -= int(sub[i])
					}
					if sum < math.MinInt16 || sum > math.MaxInt16 {
						sum, add[i], subs[0][i], subs[1][i] = int(src[i]), 0, 0, 0
					}
					want[i] = int16(sum)
				}
				kernel.run(&got, src, add, subs[0], subs[1])
				require.Equal(t, want, got)
				kernel.run(src, src, add, subs[0], subs[1])
				require.Equal(t, want, *src, "in place")
			}
		})
	}
}

func TestSquaredDotEqualsPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, limit := range []int{0, Ceiling, Ceiling + 1, 400, math.MaxInt16} {
		for range 100 {
			x, weights := randomRow(random, limit), randomRow(random, 127)
			var want int
			for i := range x {
				weights[i] = max(weights[i], -127)
				clipped := min(max(int(x[i]), 0), 255)
				want += clipped * clipped * int(weights[i])
			}
			ready := NewWeights(weights)
			require.EqualValues(t, want, SquaredDot(x, &ready))
			require.EqualValues(t, want, squaredDotGo(x, &ready))
		}
	}
}

func TestSquaredDotHoldsTheLargestSums(t *testing.T) {
	for _, weight := range []int16{-127, 127} {
		var x, weights Ints
		for i := range x {
			x[i], weights[i] = math.MaxInt16, weight
		}
		ready, want := NewWeights(&weights), Width*255*255*int32(weight)
		require.Equal(t, want, SquaredDot(&x, &ready))
		require.Equal(t, want, squaredDotGo(&x, &ready))
	}
}
