package blocklist

const (
	// longestScan is the most items that are looked through one by one. Only a
	// game without the seventy-five-move rule asks about more.
	longestScan = 150
	// recentItems are always scanned, so that Pop and Push near the end of a
	// long list do not build the same index again and again.
	recentItems = 2 * blockSize
)

// Find looks at every second item from newest back to oldest, as for one player's
// turns. It returns the number of the first that has the hash and that confirm
// accepts. Newest is less than Len, and oldest is not negative.
func (l *List[Item, Checkpoint]) Find(hash uint32, newest, oldest int, confirm func(n int) bool) (int, bool) {
	b := &l.latest
	for n := newest; n >= oldest; n -= 2 {
		for n < b.first {
			if l.length-oldest > longestScan && l.length-n > recentItems {
				return b.previous.findInIndex(hash, n, oldest, confirm)
			}
			b = &b.previous.block
		}
		if b.entries[uint(n)%blockSize].hash == hash && confirm(n) {
			return n, true
		}
	}
	return 0, false
}

// findInIndex is Find in b and the blocks before it.
func (b *fullBlock[Item, Checkpoint]) findInIndex(hash uint32, newest, oldest int, confirm func(n int) bool) (int, bool) {
	for ; b != nil && b.first+blockSize > oldest; b = b.beforeSpan {
		b.indexOnce.Do(b.buildIndex)
		for i := *b.index.bucket(hash); i > 0; i = b.index.entries[i-1].earlier {
			n := spanStart(b.first) + int(i-1)
			wanted := oldest <= n && n <= newest && (newest-n)%2 == 0
			if wanted && b.index.entries[i-1].hash == hash && confirm(n) {
				return n, true
			}
		}
	}
	return 0, false
}

// A spanIndex is a hash table of the items in a block's span. Its links count
// the entries from 1, and 0 means none.
type spanIndex struct {
	entries []indexEntry // one for each item, in order
	buckets []int32      // by hash, the latest entry that falls there
}

type indexEntry struct {
	hash    uint32
	earlier int32 // the next in the same bucket
}

// bucket relies on a span's length being a power of two.
func (x *spanIndex) bucket(hash uint32) *int32 { return &x.buckets[hash&uint32(len(x.buckets)-1)] }

func (b *fullBlock[Item, Checkpoint]) buildIndex() {
	start := spanStart(b.first)
	size := b.first + blockSize - start
	b.index = &spanIndex{make([]indexEntry, size), make([]int32, size)}
	for part := b; part != b.beforeSpan; part = part.previous {
		for i := range part.entries {
			b.index.entries[part.first-start+i].hash = part.entries[i].hash
		}
	}
	for i := range b.index.entries {
		entry := &b.index.entries[i]
		bucket := b.index.bucket(entry.hash)
		entry.earlier, *bucket = *bucket, int32(i+1)
	}
}
