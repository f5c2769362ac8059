// Package transposition remembers what a search found out about positions, by
// their hashes. Goroutines may share a table without a lock.
package transposition

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/chess/chess/internal/vector"
)

// A Table has no room until [Table.Reset] gives it some.
type Table struct {
	buckets []bucket
	age     atomic.Uint32
}

type bucket [4]atomic.Uint64

// BucketBytes is the size of a bucket, which holds four entries.
const BucketBytes = 32

// An Entry is one word. From the top it holds 16 bits of the hash, a move, a
// score, a depth, an age and a bound. The zero Entry proves nothing.
type Entry uint64

const ageMask = 63

// A Bound says on which side of a score the truth may lie.
type Bound uint8

// The bounds.
const (
	Lower Bound = 1 << iota // the truth is at least the score
	Upper                   // the truth is at most the score
	Exact = Lower | Upper
)

// Proves reports whether a score with this bound settles on which side of a
// target the truth lies.
func (b Bound) Proves(score, target int) bool {
	if score >= target {
		return b&Lower != 0
	}
	return b&Upper != 0
}

// Move returns the best move, or 0.
func (e Entry) Move() uint16 { return uint16(e >> 32) }

// Score returns the score, of which Bound says how exact it is.
func (e Entry) Score() int { return int(int16(e >> 16)) }

// Depth returns how deeply the position was searched.
func (e Entry) Depth() int { return int(uint8(e >> 8)) }

// Bound returns on which side of Score the truth may lie.
func (e Entry) Bound() Bound { return Bound(e) & Exact }

func (e Entry) check() uint16 { return uint16(e >> 48) }
func (e Entry) age() uint8    { return uint8(e) >> 2 }

// Buckets returns the table's size.
func (t *Table) Buckets() int { return len(t.buckets) }

// Reset empties a table, which nothing else may be using, and sets its size.
func (t *Table) Reset(buckets int) {
	if cap(t.buckets) < buckets {
		t.buckets = make([]bucket, buckets)
	} else {
		t.buckets = t.buckets[:buckets]
		clear(t.buckets)
	}
	t.age.Store(0)
}

// GrowTo doubles a table, which nothing else may be using, while that keeps it
// within a size. An entry holds too little of its hash to say which of two
// buckets it now belongs in, so it goes into both.
func (t *Table) GrowTo(buckets int) {
	for old := t.buckets; 2*len(old) <= buckets; old = t.buckets {
		t.buckets = slices.Grow(old, len(old))[:2*len(old)]
		for i := len(t.buckets) - 1; i >= 0; i-- {
			copy(t.buckets[i][:], old[i/2][:])
		}
	}
}

// Clear empties a table, even while it is in use.
func (t *Table) Clear() {
	for i := range t.buckets {
		for j := range t.buckets[i] {
			if slot := &t.buckets[i][j]; slot.Load() != 0 {
				slot.Store(0)
			}
		}
	}
	t.age.Store(0)
}

// NewSearch makes the entries older, and so quicker to be replaced.
func (t *Table) NewSearch() { t.age.Add(1) }

func (t *Table) bucketOf(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// Prefetch starts to load the memory that Probe will need.
func (t *Table) Prefetch(hash uint64) { vector.Prefetch(&t.bucketOf(hash)[0]) }

// Probe returns zero if the position is not there.
func (t *Table) Probe(hash uint64) Entry {
	b := t.bucketOf(hash)
	for i := range b {
		if e := Entry(b[i].Load()); e.check() == uint16(hash) {
			return e
		}
	}
	return 0
}

// Store replaces the position's own entry, or else the shallowest and oldest.
// The score must fit in 16 bits and the depth in 8. A move of 0 keeps the old one.
func (t *Table) Store(hash uint64, move uint16, score, depth int, bound Bound) {
	const (
		muchDeeper  = 4 // a mere bound does not replace an entry that is so much deeper
		depthPerAge = 4 // what an entry loses in worth with each search
	)
	b, age := t.bucketOf(hash), uint8(t.age.Load())&ageMask
	slot, least := &b[0], 1<<10
	for i := range b {
		old := Entry(b[i].Load())
		if old.check() == uint16(hash) {
			if bound != Exact && old.age() == age && depth+muchDeeper <= old.Depth() {
				return
			}
			slot = &b[i]
			if move == 0 {
				move = old.Move()
			}
			break
		}
		inUse := min(int(old.Bound()), 1)
		if worth := old.Depth() + inUse - depthPerAge*int((age-old.age())&ageMask); worth < least {
			slot, least = &b[i], worth
		}
	}
	slot.Store(hash<<48 | uint64(move)<<32 | uint64(uint16(score))<<16 | uint64(depth)<<8 | uint64(age)<<2 | uint64(bound))
}
