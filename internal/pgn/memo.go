package pgn

import (
	"strings"

	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/swar"
)

// A memo is a cache with one slot for each hash. It starts small, which suits a
// single game, and grows as it misses.
type memo[T any] struct {
	slots  []T
	misses int
}

const (
	slotBits       = 13 // of the largest memo
	hashMultiplier = 0x9e3779b97f4a7c15
)

// slot needs grow to have been called.
func (m *memo[T]) slot(key uint64) *T {
	return &m.slots[int(key*hashMultiplier>>(64-slotBits))&(len(m.slots)-1)]
}

// grow empties the memo for a larger one, if it has missed enough to repay that.
func (m *memo[T]) grow() {
	const firstSlots, patience = 2, 256
	switch {
	case m.slots == nil:
		m.slots = make([]T, firstSlots)
	case len(m.slots) < 1<<slotBits && m.misses > patience+4*len(m.slots):
		m.slots = make([]T, 64*len(m.slots))
	}
}

// A scannedWord is a short word that is a move or its number. Games use the
// same few thousand over and over, and looking one up takes none of the
// branches on its letters that a CPU cannot predict.
type scannedWord struct {
	spelling uint64
	pattern  movetext.Pattern
	number   Number // NoNumber for a move
}

// A Keeper copies strings out of the stream's memory, so that holding on to one
// holds nothing else. It shares one copy among short strings that repeat, as
// tags and clocks do. The zero value is ready.
type Keeper struct {
	memo[string]
	// SawShortClock is set for good once a string has a clock such as [%clk 1:29].
	SawShortClock bool
}

// Keep returns a copy of s.
func (k *Keeper) Keep(s string) string {
	const longest = 64
	if len(s) > longest {
		return k.copy(s)
	}
	key := uint64(len(s))
	if len(s) >= 8 {
		key = (key+swar.Load(s))*hashMultiplier + swar.Load(s[(len(s)-8)/2:])
		key = (key^key>>32)*hashMultiplier + swar.Load(s[len(s)-8:])
	} else {
		for i := range len(s) {
			key = key<<8 | uint64(s[i])
		}
	}
	key ^= key >> 32
	if k.slots != nil {
		if known := *k.slot(key); known == s {
			return known
		}
	}
	k.misses++
	k.grow()
	s = k.copy(s)
	*k.slot(key) = s
	return s
}

func (k *Keeper) copy(s string) string {
	if strings.IndexByte(s, '%') >= 0 && hasShortClock(s) {
		k.SawShortClock = true
	}
	return strings.Clone(s)
}
