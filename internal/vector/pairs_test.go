package vector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// listKernels gains the assembly that this CPU can run.
var listKernels = map[string]func([]uint16, *Pairs) int{"List": List[uint16], "Go": listGo[uint16]}

func TestListAndItsTwinWriteEveryPairAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var most int
	sparse := func() (set uint64) {
		for range random.IntN(most + 1) {
			set |= 1 << (16 + random.IntN(32)) >> random.IntN(2) << random.IntN(2)
		}
		return set
	}
	for range 2000 {
		most = 32 >> random.IntN(7)
		p := Pairs{Origins: random.Uint64() >> random.IntN(65) << random.IntN(64)}
		var want []uint16
		add := func(targets uint64, origin func(target int) int) {
			for target := range 64 {
				if targets>>target&1 != 0 {
					want = append(want, uint16(origin(target)<<6|target))
				}
			}
		}
		for origin := range 64 {
			if p.ByOrigin[origin] = sparse() << 15 >> random.IntN(31); p.Origins>>origin&1 != 0 {
				add(p.ByOrigin[origin], func(int) int { return origin })
			}
		}
		for i := range p.ByStep {
			p.ByStep[i], p.Steps[i] = sparse(), int16(random.IntN(31)-15)
			add(p.ByStep[i], func(target int) int { return target - int(p.Steps[i]) })
		}

		guard := slices.Repeat([]uint16{0xffff}, 40)
		for name, list := range listKernels {
			got := append(make([]uint16, len(want)), guard...)
			require.Equal(t, len(want), list(got[:len(want)], &p), name)
			require.Equal(t, slices.Concat(want, guard), got, name)
		}
	}
}
