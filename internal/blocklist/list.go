// Package blocklist is a persistent list: a copy costs the same however long the
// list is, and is independent of the original. Its items can be found by hash.
//
// The list is kept in blocks, and each block has a checkpoint: something too large
// to store with every item, from which the caller can work out the rest.
package blocklist

import "sync"

// blockSize is the number of items from one checkpoint to the next.
const blockSize = 16

// A List holds items, numbered from 0. The zero List is empty. Any number of
// goroutines may read one List at once, or each change a copy of it.
//
// The latest block lies in the List itself. The full blocks before it, which
// copies share, never change. So neither type should hold a pointer to anything
// that changes.
type List[Item, Checkpoint any] struct {
	length int
	latest block[Item, Checkpoint]
}

// The blocks form a Fenwick tree. Counting from 1, block n spans as many blocks
// as the lowest set bit of n says, ending with itself. So any item is a few
// steps away, however long the list.
type block[Item, Checkpoint any] struct {
	checkpoint Checkpoint // of entries[0]
	entries    [blockSize]entry[Item]
	first      int                          // the number of entries[0] in the list
	previous   *fullBlock[Item, Checkpoint] // nil for the first block
	beforeSpan *fullBlock[Item, Checkpoint] // nil if the span reaches back to the start
}

type fullBlock[Item, Checkpoint any] struct {
	block[Item, Checkpoint]
	indexOnce sync.Once
	index     *spanIndex // only in a list that needs it
}

type entry[Item any] struct {
	hash uint32
	item Item
}

// spanStart returns the number of the first item in the span of the block that begins at first.
func spanStart(first int) int {
	n := first/blockSize + 1
	return (n & (n - 1)) * blockSize
}

// holding returns the full block, b or an earlier one, that holds item n.
func (b *fullBlock[Item, Checkpoint]) holding(n int) *fullBlock[Item, Checkpoint] {
	for n < b.first {
		if n < spanStart(b.first) {
			b = b.beforeSpan
		} else {
			b = b.previous
		}
	}
	return b
}

func (l *List[Item, Checkpoint]) blockOf(n int) *block[Item, Checkpoint] {
	if n >= l.latest.first {
		return &l.latest
	}
	return &l.latest.previous.holding(n).block
}

// Len returns the number of items.
func (l *List[Item, Checkpoint]) Len() int { return l.length }

// At returns item n, which must exist.
func (l *List[Item, Checkpoint]) At(n int) Item { return l.blockOf(n).entries[uint(n)%blockSize].item }

// Last returns the latest item, or the zero Item if there is none.
func (l *List[Item, Checkpoint]) Last() Item {
	return l.latest.entries[uint(l.length-1)%blockSize].item
}

// CheckpointFor returns the latest checkpoint at or before item n, which must
// exist, and the number of the item that it came with.
func (l *List[Item, Checkpoint]) CheckpointFor(n int) (Checkpoint, int) {
	b := l.blockOf(n)
	return b.checkpoint, b.first
}

// Push adds an item. If it begins a block, a copy of the checkpoint is kept too.
func (l *List[Item, Checkpoint]) Push(item Item, hash uint32, checkpoint *Checkpoint) {
	place := uint(l.length) % blockSize
	if place == 0 {
		l.startBlock(checkpoint)
	}
	l.latest.entries[place] = entry[Item]{hash, item}
	l.length++
}

func (l *List[Item, Checkpoint]) startBlock(checkpoint *Checkpoint) {
	if l.length > 0 {
		full := &fullBlock[Item, Checkpoint]{block: l.latest}
		l.latest = block[Item, Checkpoint]{first: l.length, previous: full}
		if start := spanStart(l.length); start > 0 {
			l.latest.beforeSpan = full.holding(start - 1)
		}
	}
	l.latest.checkpoint = *checkpoint
}

// Pop removes the latest item, which must exist.
func (l *List[Item, Checkpoint]) Pop() {
	l.length--
	if l.length == l.latest.first && l.length > 0 {
		l.latest = l.latest.previous.block
	} else {
		l.latest.entries[l.length%blockSize] = entry[Item]{}
	}
}

// Backward yields each item with its number, the latest first.
func (l *List[Item, Checkpoint]) Backward(yield func(int, Item) bool) {
	b := &l.latest
	for n := l.length - 1; n >= 0; n-- {
		if n < b.first {
			b = &b.previous.block
		}
		if !yield(n, b.entries[uint(n)%blockSize].item) {
			return
		}
	}
}
