package vector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestIntKernelsEqualTheirTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	row := func(limit int) *Ints {
		var r Ints
		for i := range r {
			r[i] = int16(random.IntN(2*limit+1) - limit)
		}
		return &r
	}
	for range 500 {
		var got, want Ints
		a, b, c, d := row(32767), row(32767), row(400), row(127)
		AddSub(&got, a, b, c, d)
		addSubGo(&want, a, b, c, d)
		require.Equal(t, want, got)
		require.Equal(t, squaredDotGo(c, d), SquaredDot(c, d))
	}
	require.EqualValues(t, 255*255*2-3*3*5, SquaredDot(&Ints{300, 3, -9}, &Ints{2, -5, 7}))
}

func TestFloatKernelsEqualTheirTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	table := make([]Floats, 9)
	for i := range len(table) * Width {
		table[i/Width][i%Width] = random.Float32()
	}
	for _, rows := range [][]uint16{nil, {8}, {3, 0, 3, 7}} {
		got, want, twin := table[1], table[1], slices.Clone(table)
		Gather(&got, table, rows)
		gatherGo(&want, table, rows)
		require.Equal(t, want, got)
		Scatter(&got, table, rows)
		scatterGo(&got, twin, rows)
		require.Equal(t, twin, table)
	}
}
