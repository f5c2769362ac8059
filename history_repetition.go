package chess

const (
	// quickestRepetition is two moves by each side.
	quickestRepetition = 4
	// longestScan is the most plies that are looked through one by one. Only a
	// game without the seventy-five-move rule has more that could be repeated.
	longestScan = 150
	// recentPlies are always scanned, so that Undo and Play near the end of a
	// long line do not build the same index again and again.
	recentPlies = 2 * blockPlies
)

// oldestRepeatable returns the first ply since a capture or a pawn's move.
func (h *history) oldestRepeatable() int { return max(0, h.length()-int(h.current.halfMoveClock)) }

// earlierOccurrences counts the current position before the last ply.
func (h *history) earlierOccurrences() int32 {
	last, oldest, hash := h.length(), h.oldestRepeatable(), uint32(h.current.hash)
	b := &h.latest
	for n := last - quickestRepetition; n >= oldest; n -= 2 {
		if n < b.first {
			if last-oldest > longestScan && last-n > recentPlies {
				return h.indexedOccurrences(b.previous, oldest)
			}
			b = &b.previous.block
		}
		if ply := &b.plies[uint(n)%blockPlies]; ply.hash == hash && h.repeats(n) {
			return ply.occurrences
		}
	}
	return 0
}

// repeats compares the positions themselves: a hash only says where to look.
func (h *history) repeats(n int) bool { return h.positionAt(n).Key() == h.current.key() }

// indexedOccurrences counts the current position in b and the blocks before it.
func (h *history) indexedOccurrences(b *fullBlock, oldest int) int32 {
	hash := uint32(h.current.hash)
	for ; b != nil && b.first+blockPlies > oldest; b = b.beforeSpan {
		b.indexOnce.Do(b.buildIndex)
		for i := *b.index.bucket(hash); i > 0; i = b.index.entries[i-1].earlier {
			if n := b.spanStart() + int(i-1); b.index.entries[i-1].hash == hash && h.repeats(n) {
				return h.plyAt(n).occurrences
			}
		}
	}
	return 0
}

// A spanIndex is a hash table of the plies in a block's span. Its links count
// the entries from 1, and 0 means none.
type spanIndex struct {
	entries []indexEntry // one for each ply, in order
	buckets []int32      // by hash, the latest entry that falls there
}

type indexEntry struct {
	hash    uint32
	earlier int32 // the next in the same bucket
}

// bucket relies on a span's length being a power of two.
func (x *spanIndex) bucket(hash uint32) *int32 { return &x.buckets[hash&uint32(len(x.buckets)-1)] }

func (b *fullBlock) buildIndex() {
	start := b.spanStart()
	size := b.first + blockPlies - start
	b.index = &spanIndex{make([]indexEntry, size), make([]int32, size)}
	for part := b; part != b.beforeSpan; part = part.previous {
		for i, ply := range part.plies {
			b.index.entries[part.first-start+i].hash = ply.hash
		}
	}
	for i := range b.index.entries {
		entry := &b.index.entries[i]
		bucket := b.index.bucket(entry.hash)
		entry.earlier, *bucket = *bucket, int32(i+1)
	}
}

// repeatable returns the hashes of the earlier positions that could still
// occur again, oldest first.
func (h *history) repeatable() (hashes []uint64) {
	oldest := h.oldestRepeatable()
	p := h.positionAt(oldest)
	for n := oldest + 1; n < h.count; n++ {
		hashes, p = append(hashes, p.hash), p.PlayUnchecked(h.plyAt(n).move)
	}
	return hashes
}
