package vector

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestIntKernelsAndTheirTwinsEqualPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	row := func(limit int) *Ints {
		var r Ints
		for i := range r {
			r[i] = int16(random.IntN(2*limit+1) - limit)
		}
		return &r
	}
	for range 500 {
		a, b, c, d := row(32767), row(32767), row(400), row(127)
		var got, twin, want Ints
		var dot int
		for i := range want {
			want[i] = int16(int(a[i]) + int(b[i]) - int(c[i]) - int(d[i]))
			if x := int(c[i]); x > 255 {
				dot += 255 * 255 * int(d[i])
			} else if x > 0 {
				dot += x * x * int(d[i])
			}
		}
		AddSub(&got, a, b, c, d)
		addSubGo(&twin, a, b, c, d)
		require.Equal(t, want, got)
		require.Equal(t, want, twin)
		require.EqualValues(t, dot, SquaredDot(c, d))
		require.EqualValues(t, dot, squaredDotGo(c, d))
	}
}
