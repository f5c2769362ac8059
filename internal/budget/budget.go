// Package budget counts a search's nodes and time, and says when it must stop.
package budget

import (
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Limits are what a search may use. A zero field sets no limit.
type Limits struct {
	Nodes    uint64
	MoveTime time.Duration
	Clock    *Clock
	// SlowNodes says that a node may take any time, so each one needs a check.
	SlowNodes bool
}

// A Budget belongs to one goroutine. [Budget.Share] makes those of the others.
type Budget struct {
	nodes     uint64
	nextCheck uint64 // the count at which the limits are next checked
	spent     bool
	err       error

	ctx      context.Context
	maxNodes uint64
	interval uint64
	deadline time.Time
	grace    uint64 // the nodes before the deadline counts
	yieldAt  uint64 // the count at which other goroutines next get a turn

	// With a Clock, when the search began and how long it should take.
	began time.Time
	aim   time.Duration

	main        *Budget // of a helper
	reported    uint64  // the nodes that a helper has added to main.helperNodes
	helperNodes atomic.Uint64
	helperPanic atomic.Pointer[any]
}

const (
	// checkInterval is some tens of microseconds of search.
	checkInterval = 256
	// graceNodes take well under a millisecond, and keep a search with no time
	// left from playing blind.
	graceNodes = 4 * checkInterval
)

// New starts the time. A nil context is never done.
func New(ctx context.Context, limits Limits) *Budget {
	if ctx == nil {
		ctx = context.Background()
	}
	b := &Budget{ctx: ctx, maxNodes: math.MaxUint64, interval: checkInterval, grace: graceNodes, yieldAt: checkInterval}
	if limits.Nodes > 0 {
		b.maxNodes = limits.Nodes
	}
	if limits.SlowNodes {
		b.interval, b.grace = 1, 0
	}
	if limits.MoveTime > 0 {
		b.deadline = time.Now().Add(limits.MoveTime)
	}
	if limits.Clock != nil {
		aim, limit := limits.Clock.plan()
		b.began, b.aim = time.Now(), aim
		if limits.MoveTime == 0 || limit < limits.MoveTime {
			b.deadline = b.began.Add(limit)
		}
	}
	return b
}

// LimitNodes replaces the node limit, before any is spent.
func (b *Budget) LimitNodes(nodes uint64) { b.maxNodes = nodes }

// Spend takes one node from the budget, if one is left.
func (b *Budget) Spend() bool {
	if b.nodes == b.nextCheck && b.Check() {
		return false
	}
	b.nodes++
	return true
}

// Spent reports whether a limit has been met.
func (b *Budget) Spent() bool { return b.spent }

// Err returns the context's error, if that is what stopped the search.
func (b *Budget) Err() error { return b.err }

// Nodes returns how many have been spent, with those that helpers have reported.
func (b *Budget) Nodes() uint64 { return b.nodes + b.helperNodes.Load() }

// IsTimed reports whether there is a MoveTime or a Clock.
func (b *Budget) IsTimed() bool { return !b.deadline.IsZero() }

// TimeLeft returns how long a timed search may still take.
func (b *Budget) TimeLeft() time.Duration { return time.Until(b.deadline) }

// Check looks at the limits now, and reports whether the budget is spent.
func (b *Budget) Check() bool {
	if b.spent {
		return true
	}
	b.report()
	b.shareProcessor()
	b.err = b.ctx.Err()
	// The context's timer cannot fire while this goroutine holds the only thread.
	if deadline, ok := b.ctx.Deadline(); ok && b.err == nil && time.Until(deadline) <= 0 {
		b.err = context.DeadlineExceeded
	}
	outOfTime := b.nodes >= b.grace && b.IsTimed() && b.TimeLeft() <= 0
	b.spent = b.err != nil || b.nodes == b.maxNodes || outOfTime || b.helperPanic.Load() != nil
	b.nextCheck = b.nodes
	if !b.spent {
		b.nextCheck += min(b.interval, b.maxNodes-b.nodes)
	}
	return b.spent
}

// shareProcessor lets a crowd of timed searches all start, and so all end, on
// time: the scheduler alone would give each 10 ms before the next one began. It
// yields ever more rarely, so that other busy goroutines cannot starve a search.
func (b *Budget) shareProcessor() {
	if b.IsTimed() && b.nodes >= b.yieldAt {
		b.yieldAt *= 4
		runtime.Gosched()
	}
}

// Share divides the nodes equally among so many threads. It calls lead on this
// goroutine, to spend from b, and help on each of the others. When lead returns,
// it stops the helpers and waits for them. A panic in any reaches the caller.
func (b *Budget) Share(threads int, lead func(), help func(*Budget)) {
	shares := min(uint64(threads), b.maxNodes)
	if shares <= 1 {
		lead()
		return
	}
	b.maxNodes /= shares
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	stop := func() {
		cancel()
		running.Wait()
	}
	defer stop() // if lead panics
	for range shares - 1 {
		helper := New(ctx, Limits{Nodes: b.maxNodes})
		helper.main, helper.deadline, helper.interval, helper.grace = b, b.deadline, b.interval, b.grace
		running.Add(1)
		go func() {
			defer running.Done()
			defer func() {
				if value := recover(); value != nil {
					b.helperPanic.CompareAndSwap(nil, &value)
				}
			}()
			help(helper)
			helper.report()
		}()
	}
	lead()
	stop()
	if value := b.helperPanic.Load(); value != nil {
		panic(*value)
	}
}

func (b *Budget) report() {
	if b.main != nil {
		b.main.helperNodes.Add(b.nodes - b.reported)
		b.reported = b.nodes
	}
}
