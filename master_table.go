package chess

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// A Table is what [Master] remembers from one search to the next: positions it
// has scored and moves that did well. It makes Master stronger, and its answers
// depend on what it was asked before. Searches may share one at the same time.
type Table struct {
	buckets []bucket
	age     atomic.Uint32

	mu   sync.Mutex
	idle []*master
}

// MaxTableMegabytes is the size of the largest [Table].
const MaxTableMegabytes = 1024 << (bits.UintSize / 64 * 4)

// NewTable returns a table of a size from 1 to [MaxTableMegabytes], to which
// any other is rounded. Each thread that uses it adds about 2 MB, and
// it keeps that for at most eight of them between searches.
func NewTable(megabytes int) *Table {
	return newTable(min(max(megabytes, 1), MaxTableMegabytes) << 20 / bucketBytes)
}

func newTable(buckets int) *Table { return &Table{buckets: make([]bucket, buckets)} }

// spareTables holds the tables of finished searches that were given none.
var spareTables = sync.Pool{New: func() any { return new(Table) }}

// borrowTable returns a table that no search can tell from a new one.
func borrowTable(buckets int) *Table {
	t := spareTables.Get().(*Table)
	if cap(t.buckets) < buckets {
		t.buckets = make([]bucket, buckets)
	} else {
		t.buckets = t.buckets[:buckets]
		clear(t.buckets)
	}
	t.age.Store(0)
	for _, m := range t.idle {
		m.forget()
	}
	return t
}

// growTo doubles a table, which no other thread may be using, while that keeps
// it within a size. An entry holds too little of its hash to say which of two
// buckets it now belongs in, so it goes into both.
func (t *Table) growTo(buckets uint64) {
	for old := t.buckets; 2*uint64(len(old)) <= buckets; old = t.buckets {
		t.buckets = slices.Grow(old, len(old))[:2*len(old)]
		for i := len(t.buckets) - 1; i >= 0; i-- {
			copy(t.buckets[i][:], old[i/2][:])
		}
	}
}

// Clear makes the table as good as new, as for another game.
func (t *Table) Clear() {
	if t == nil {
		return
	}
	for i := range t.buckets {
		for j := range t.buckets[i] {
			if slot := &t.buckets[i][j]; slot.Load() != 0 {
				slot.Store(0)
			}
		}
	}
	t.age.Store(0)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.idle = nil
}

// maxIdleThreads bounds what a table keeps after many searches at once.
const maxIdleThreads = 8

func (t *Table) takeMaster() *master {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.idle) == 0 {
		return &master{table: t}
	}
	m := t.idle[len(t.idle)-1]
	t.idle = slices.Delete(t.idle, len(t.idle)-1, len(t.idle))
	return m
}

func (t *Table) putMaster(m *master) {
	m.budget, m.eval = nil, nil
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.idle) < maxIdleThreads {
		t.idle = append(t.idle, m)
	}
}

type bucket [4]atomic.Uint64

const bucketBytes = 32

// An entry is one word, so that threads need no lock to share it. From the top
// it holds 16 bits of the hash, a move, a score, a depth, an age and a bound.
type entry uint64

// A bound says on which side of a score the truth may lie.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

func (e entry) check() uint16 { return uint16(e >> 48) }
func (e entry) move() Move    { return Move(e >> 32) }
func (e entry) depth() int    { return int(uint8(e >> 8)) }
func (e entry) age() uint8    { return uint8(e) >> 2 }
func (e entry) bound() bound  { return bound(e) & exactly }

// score undoes what store does to a mate: the table counts it from the
// position, and a search from its root.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>16)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score >= masterWin:
		return score + plies
	case score <= -masterWin:
		return score - plies
	}
	return score
}

// proves reports whether the entry puts the truth at or beyond its score, as
// seen from a target.
func (e entry) proves(score, target int) bool {
	if score >= target {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

func (t *Table) bucketOf(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// probe returns zero if the position is not there.
func (t *Table) probe(hash uint64) entry {
	b := t.bucketOf(hash)
	for i := range b {
		if e := entry(b[i].Load()); e.check() == uint16(hash) {
			return e
		}
	}
	return 0
}

// store replaces the position's own entry, or else the shallowest and oldest.
func (t *Table) store(hash uint64, m Move, score, ply, depth int, kind bound) {
	b, age := t.bucketOf(hash), uint8(t.age.Load())&63
	slot, least := &b[0], 1<<10
	for i := range b {
		old := entry(b[i].Load())
		if old.check() == uint16(hash) {
			if kind != exactly && old.age() == age && depth+4 <= old.depth() {
				return
			}
			if slot = &b[i]; m == 0 {
				m = old.move()
			}
			break
		}
		if value := old.depth() + min(int(old.bound()), 1) - 4*int((age-old.age())&63); value < least {
			slot, least = &b[i], value
		}
	}
	slot.Store(hash<<48 | uint64(m)<<32 | uint64(uint16(shiftMate(score, ply)))<<16 | uint64(depth)<<8 | uint64(age)<<2 | uint64(kind))
}
