package blocklist

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A twin is a List beside the slice that it should equal. An item is its own
// checkpoint, and shares its hash with other items.
type twin struct {
	list List[int, int]
	want []int
}

func hashOf(item int) uint32 { return uint32(item / 2) }

func (w *twin) change(random *rand.Rand) {
	if len(w.want) > 0 && random.IntN(4) == 0 {
		w.list.Pop()
		w.want = w.want[:len(w.want)-1]
		return
	}
	item := random.IntN(300)
	w.list.Push(item, hashOf(item), &item)
	w.want = append(w.want, item)
}

func TestEveryCopyKeepsItsOwnItems(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	twins := []*twin{{}}
	for range 20 {
		parent := twins[random.IntN(len(twins))]
		child := &twin{parent.list, slices.Clone(parent.want)}
		for range 100 {
			parent.change(random)
			child.change(random)
		}
		twins = append(twins, child)
	}
	for _, w := range twins {
		require.Equal(t, len(w.want), w.list.Len())
		assert.Equal(t, w.want[len(w.want)-1], w.list.Last())
		got := make([]int, len(w.want))
		for n, item := range w.list.Backward {
			got[n] = item
			checkpoint, first := w.list.CheckpointFor(n)
			require.Equal(t, [3]int{w.want[n], n - n%blockSize, w.want[first]}, [3]int{w.list.At(n), first, checkpoint})
		}
		assert.Equal(t, w.want, got)
	}
}

func TestFindAgreesWithAPlainScan(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var w twin
	for range 3000 {
		w.change(random)
		item, newest, oldest := random.IntN(300), len(w.want)-1-random.IntN(50), random.IntN(len(w.want)+1)
		want := newest
		for want >= oldest && w.want[want] != item {
			want -= 2
		}
		got, found := w.list.Find(hashOf(item), newest, oldest, func(n int) bool { return w.want[n] == item })
		require.Equal(t, want >= oldest, found)
		if found {
			require.Equal(t, want, got)
		}
	}
}

func TestAnEmptiedListIsTheZeroList(t *testing.T) {
	var l List[int, struct{}]
	for i := range 40 {
		l.Push(i+1, 1, &struct{}{})
	}
	for range 40 {
		l.Pop()
	}
	assert.Zero(t, l)
	assert.Zero(t, l.Last())
}
