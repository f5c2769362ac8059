package budget

import (
	"context"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func spendAll(b *Budget) {
	for b.Spend() {
		continue
	}
}

func TestAClockIsSharedOut(t *testing.T) {
	const s = time.Second
	for name, tt := range map[string]struct {
		clock      Clock
		aim, limit time.Duration
	}{
		"over 22 moves":                     {Clock{Left: 220 * s}, 10 * s, 40 * s},
		"with most of the increment":        {Clock{Left: 220 * s, Increment: 4 * s}, 13 * s, 52 * s},
		"over the moves to go and one more": {Clock{Left: 100 * s, MovesToGo: 9}, 10 * s, 40 * s},
		"never all on the last move":        {Clock{Left: 10 * s, MovesToGo: 1}, 3 * s, 6 * s},
		"with most of the delay":            {Clock{Left: 220 * s, Delay: 4 * s}, 13 * s, 43 * s},
		"a delay is there already":          {Clock{Delay: 4 * s}, 3 * s, 3 * s},
		"an increment is not yet there":     {Clock{Left: 10 * s, Increment: time.Hour}, 3 * s, 6 * s},
	} {
		b := New(context.Background(), Limits{Clock: &tt.clock})
		assert.Equal(t, []time.Duration{tt.aim, tt.limit}, []time.Duration{b.aim, b.deadline.Sub(b.began)}, name)
	}
}

func TestAnyClockPlansWithinItsTime(t *testing.T) {
	for _, left := range []time.Duration{time.Second, math.MaxInt64} {
		for _, increment := range []time.Duration{math.MinInt64, 0, math.MaxInt64} {
			for _, moves := range []int{math.MinInt, 0, 1, math.MaxInt} {
				clock := Clock{Left: left, Increment: increment, MovesToGo: moves}
				aim, limit := clock.plan()
				assert.True(t, 0 < aim && aim <= limit && limit < left, "%+v", clock)
			}
		}
	}
}

func TestTheNearerOfMoveTimeAndClockCounts(t *testing.T) {
	clock := &Clock{Left: 22 * time.Hour}
	for moveTime, hours := range map[time.Duration]float64{time.Hour: 1, 9 * time.Hour: 4} {
		assert.InDelta(t, hours, New(context.Background(), Limits{MoveTime: moveTime, Clock: clock}).TimeLeft().Hours(), 0.1)
	}
}

func TestASteadyMoveIsPlayedSooner(t *testing.T) {
	b := New(context.Background(), Limits{Clock: &Clock{Left: 22 * time.Hour}})
	b.began = b.began.Add(-45 * time.Minute)
	assert.False(t, b.ShouldMove(0, 20))
	assert.True(t, b.ShouldMove(9, 20))
	assert.True(t, b.ShouldMove(0, 1), "an only move")
}

func TestWithNoTimeLeftOnlyQuickNodesAreAllowed(t *testing.T) {
	for slow, want := range map[bool]uint64{false: 1024, true: 0} {
		b := New(context.Background(), Limits{Clock: &Clock{}, SlowNodes: slow})
		spendAll(b)
		assert.Equal(t, want, b.Nodes())
	}
}

func TestThreadsShareTheNodesEqually(t *testing.T) {
	b, spent := New(context.Background(), Limits{Nodes: 3000}), make(chan uint64)
	b.Share(3, func() {
		spendAll(b)
		assert.Equal(t, []uint64{1000, 1000}, []uint64{<-spent, <-spent})
	}, func(helper *Budget) {
		spendAll(helper)
		spent <- helper.Nodes()
	})
	assert.EqualValues(t, 3000, b.Nodes())
}
