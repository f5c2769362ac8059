package visited_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chess/chess/internal/visited"
)

func TestASetAgreesWithAMapWhateverTheHash(t *testing.T) {
	for name, hash := range map[string]func(uint64) uint64{
		"well spread":           func(key uint64) uint64 { return key * 0x9e3779b97f4a7c15 },
		"all alike":             func(uint64) uint64 { return 0 },
		"all in the last slots": func(key uint64) uint64 { return math.MaxUint64 - key%4 },
	} {
		t.Run(name, func(t *testing.T) {
			var set visited.Set[uint64]
			random, seen := rand.New(rand.NewPCG(1, 0)), map[uint64]bool{}
			for range 3000 {
				key := random.Uint64N(1000)
				require.Equal(t, !seen[key], set.Add(hash(key), key), key)
				seen[key] = true
			}
		})
	}
}
