package chess

import "sync"

// A history is a line of moves with every position along it, in 20 bytes a ply.
//
// It is a value: a copy is independent of the original. The latest block of
// plies lies in the history itself, and the full blocks before it, which copies
// share, never change.
type history struct {
	current Position
	count   int // of plies: one for the start, and one for each move
	latest  block
}

// A block is a run of plies. It stores the first position and replays the rest.
//
// The blocks form a Fenwick tree. Counting from 1, block n spans as many blocks
// as the lowest set bit of n says, ending with itself. So any ply is a few
// steps away, however long the line.
type block struct {
	start      Position
	plies      [blockPlies]ply
	first      int        // the number of plies[0] in the line
	previous   *fullBlock // nil for the first block
	beforeSpan *fullBlock // nil if the span reaches back to the start
}

type fullBlock struct {
	block
	indexOnce sync.Once
	index     *spanIndex // only in a line that needs it
}

type ply struct {
	hash        uint32
	occurrences int32
	move        Move // that led here
}

const blockPlies = 16

// spanStart returns the number of the first ply in the block's span.
func (b *block) spanStart() int {
	n := b.first/blockPlies + 1
	return (n & (n - 1)) * blockPlies
}

// holding returns the full block, b or an earlier one, that holds ply n.
func (b *fullBlock) holding(n int) *fullBlock {
	for n < b.first {
		if n < b.spanStart() {
			b = b.beforeSpan
		} else {
			b = b.previous
		}
	}
	return b
}

func (h *history) blockOf(n int) *block {
	if n >= h.latest.first {
		return &h.latest
	}
	return &h.latest.previous.holding(n).block
}

func (h *history) plyAt(n int) *ply { return &h.blockOf(n).plies[uint(n)%blockPlies] }

func (h *history) begin(start Position) {
	h.current, h.latest.start = start, start
	h.record(0)
}

// length returns the number of moves.
func (h *history) length() int { return max(h.count-1, 0) }

// last returns the ply of the current position.
func (h *history) last() *ply { return &h.latest.plies[uint(h.length())%blockPlies] }

func (h *history) occurrences() int { return int(h.last().occurrences) }

func (h *history) push(legal Move) {
	before := h.current
	before.play(legal, &h.current)
	if h.count == h.latest.first+blockPlies {
		h.startBlock()
	}
	h.record(legal)
}

func (h *history) startBlock() {
	full := &fullBlock{block: h.latest}
	h.latest = block{start: h.current, first: h.count, previous: full}
	if start := h.latest.spanStart(); start > 0 {
		h.latest.beforeSpan = full.holding(start - 1)
	}
}

// record adds a ply for the current position.
func (h *history) record(m Move) {
	h.count++
	*h.last() = ply{hash: uint32(h.current.hash), occurrences: h.earlierOccurrences() + 1, move: m}
}

func (h *history) pop() {
	if h.length() == h.latest.first {
		h.latest = h.latest.previous.block
	} else {
		*h.last() = ply{}
	}
	h.count--
	h.current = h.positionAt(h.length())
}

func (h *history) positionAt(n int) Position {
	b := h.blockOf(n)
	p := b.start
	for _, ply := range b.plies[1 : n-b.first+1] {
		p = p.PlayUnchecked(ply.move)
	}
	return p
}

func (h *history) moves() []Move {
	moves := make([]Move, h.length())
	b := &h.latest
	for n := len(moves); n > 0; n-- {
		if n < b.first {
			b = &b.previous.block
		}
		moves[n-1] = b.plies[n-b.first].move
	}
	return moves
}
