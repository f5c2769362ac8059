package chess

import (
	"context"
	"math"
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
}

// lookInterval is some tens of microseconds of our own search.
const lookInterval = 256

func newBudget(ctx context.Context, s *Searcher) *budget {
	if ctx == nil {
		ctx = context.Background()
	}
	b := &budget{ctx: ctx, maxNodes: math.MaxUint64, interval: lookInterval}
	if s.Nodes > 0 {
		b.maxNodes = s.Nodes
	}
	if s.Eval != nil {
		b.interval = 1 // there is no telling how slow it is
	}
	if s.MoveTime > 0 {
		b.deadline = time.Now().Add(s.MoveTime)
	}
	return b
}

// spend takes one node from the budget, if one is left.
func (b *budget) spend() bool {
	if b.nodes == b.nextLook && b.look() {
		return false
	}
	b.nodes++
	return true
}

// look checks the limits, and reports whether the budget is spent.
func (b *budget) look() bool {
	if b.spent {
		return true
	}
	b.err = b.ctx.Err()
	// The context's timer cannot fire while this goroutine holds the only thread.
	if deadline, ok := b.ctx.Deadline(); ok && b.err == nil && time.Until(deadline) <= 0 {
		b.err = context.DeadlineExceeded
	}
	b.spent = b.err != nil || b.nodes == b.maxNodes || !b.deadline.IsZero() && time.Until(b.deadline) <= 0
	if !b.spent {
		b.nextLook += min(b.interval, b.maxNodes-b.nodes)
	}
	return b.spent
}
