package chess

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"
)

// A budget counts a search's nodes and says when it must stop.
type budget struct {
	nodes    uint64
	nextLook uint64 // the count at which the limits are next looked at
	spent    bool
	err      error // why, if it was the context

	ctx      context.Context
	maxNodes uint64
	interval uint64
	deadline time.Time
	grace    uint64 // the nodes before the deadline counts
	yieldAt  uint64 // the count at which other goroutines next get a turn

	// With a Clock, when the search began and how long it should take.
	began time.Time
	aim   time.Duration

	// Extra threads add their nodes to the main one's helped.
	helped   atomic.Uint64
	reportTo *atomic.Uint64
	reported uint64
	// helperPanic is what one of them panicked with. It stops the search.
	helperPanic atomic.Pointer[any]
}

// lookInterval is some tens of microseconds of our own search.
const lookInterval = 256

// graceNodes take well under a millisecond, and keep a search with no time left
// from playing blind.
const graceNodes = 4 * lookInterval

func newBudget(ctx context.Context, s *Searcher) *budget {
	if ctx == nil {
		ctx = context.Background()
	}
	b := &budget{ctx: ctx, maxNodes: math.MaxUint64, interval: lookInterval, grace: graceNodes, yieldAt: lookInterval}
	if s.Nodes > 0 {
		b.maxNodes = s.Nodes
	}
	if s.Eval != nil {
		b.interval, b.grace = 1, 0 // there is no telling how slow it is
	}
	if s.MoveTime > 0 {
		b.deadline = time.Now().Add(s.MoveTime)
	}
	if s.Clock != nil {
		var limit time.Duration
		b.aim, limit = s.Clock.plan()
		b.began = time.Now()
		if s.MoveTime == 0 || limit < s.MoveTime {
			b.deadline = b.began.Add(limit)
		}
	}
	return b
}

func (b *budget) total() uint64 { return b.nodes + b.helped.Load() }

func (b *budget) report() {
	if b.reportTo != nil {
		b.reportTo.Add(b.nodes - b.reported)
		b.reported = b.nodes
	}
}

// clockSaysMove reports whether another depth would be a waste of the Clock. The
// longer the best move has been steady, the sooner that is.
func (b *budget) clockSaysMove(steady, choices int) bool {
	percent := [...]time.Duration{130, 100, 80, 70, 62, 56, 50}[min(steady, 6)]
	return !b.began.IsZero() && (choices == 1 || time.Since(b.began) >= b.aim/100*percent)
}

// spend takes one node from the budget, if one is left.
func (b *budget) spend() bool {
	if b.nodes == b.nextLook && b.look() {
		return false
	}
	b.nodes++
	return true
}

func (b *budget) isTimed() bool { return !b.deadline.IsZero() }

// shareProcessor lets a crowd of timed searches all start, and so all end, on
// time: the scheduler alone would give each 10 ms before the next one began. It
// yields ever more rarely, so that other busy goroutines cannot starve a search.
func (b *budget) shareProcessor() {
	if b.isTimed() && b.nodes >= b.yieldAt {
		b.yieldAt *= 4
		runtime.Gosched()
	}
}

// look checks the limits, and reports whether the budget is spent.
func (b *budget) look() bool {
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
	outOfTime := b.nodes >= b.grace && b.isTimed() && time.Until(b.deadline) <= 0
	b.spent = b.err != nil || b.nodes == b.maxNodes || outOfTime || b.helperPanic.Load() != nil
	b.nextLook = b.nodes
	if !b.spent {
		b.nextLook += min(b.interval, b.maxNodes-b.nodes)
	}
	return b.spent
}
