package transposition

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func sized(buckets int) *Table {
	t := new(Table)
	t.Reset(buckets)
	return t
}

func TestAGrownTableKeepsItsEntries(t *testing.T) {
	random := rand.New(rand.NewPCG(22, 0))
	for range 50 {
		table, hash := sized(3), random.Uint64()
		table.Store(hash, 796, -35, 100, Upper)
		table.GrowTo(100)
		e := table.Probe(hash)
		require.Equal(t, []int{96, 796, -35, 100, int(Upper)}, []int{table.Buckets(), int(e.Move()), e.Score(), e.Depth(), int(e.Bound())})
		require.Zero(t, table.Probe(hash^1))
	}
}

func TestAFullBucketLosesItsShallowestAndOldest(t *testing.T) {
	table := sized(1)
	for i, depth := range []int{5, 3, 6, 7, 4} {
		table.Store(uint64(i+1), 0, 0, depth, Exact)
	}
	assert.Zero(t, table.Probe(2))
	table.NewSearch()
	table.Store(6, 0, 0, 2, Exact)
	table.Store(7, 0, 0, 2, Exact)
	assert.NotZero(t, table.Probe(6), "new and shallow")
	assert.Zero(t, table.Probe(1), "old and deeper")
}

func TestAShallowBoundKeepsWhatWasKnown(t *testing.T) {
	table := sized(1)
	table.Store(1, 796, 10, 9, Exact)
	table.Store(1, 0, 20, 5, Lower)
	assert.Equal(t, 10, table.Probe(1).Score())
	table.Store(1, 0, 30, 6, Lower)
	assert.Equal(t, 30, table.Probe(1).Score())
	assert.EqualValues(t, 796, table.Probe(1).Move())
}

func TestABoundProvesOnlyItsOwnSide(t *testing.T) {
	for bound, want := range map[Bound][2]bool{0: {}, Lower: {true, false}, Upper: {false, true}, Exact: {true, true}} {
		assert.Equal(t, want, [2]bool{bound.Proves(5, 5), bound.Proves(4, 5)}, bound)
	}
}
