package pgn

import (
	"math/bits"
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
	mostWords      = 1 << slotBits
	mostStrings    = 4096 // the collector has to look at each
	hashMultiplier = 0x9e3779b97f4a7c15
)

// slot needs grow to have been called.
func (m *memo[T]) slot(key uint64) *T {
	return &m.slots[int(key*hashMultiplier>>(64-slotBits))&(len(m.slots)-1)]
}

// grow empties the memo for a larger one, if it has missed enough to repay that.
func (m *memo[T]) grow(mostSlots int) {
	const firstSlots, patience = 2, 256
	switch {
	case m.slots == nil:
		m.slots = make([]T, firstSlots)
	case len(m.slots) < mostSlots && m.misses > patience+4*len(m.slots):
		m.slots = make([]T, min(64*len(m.slots), mostSlots))
	}
}

// A scannedWord is a short word that is a move or its number. Games use the
// same few thousand over and over, and looking one up takes none of the
// branches on its letters that a CPU cannot predict.
type scannedWord struct {
	spelling uint64
	pattern  movetext.Pattern
	number   number // noNumber for a move
	moves    uint8  // 1 for a move
}

// A Keeper copies strings out of the stream's memory, so that holding on to one
// holds nothing else. It shares one copy among short strings that repeat, as
// tags and clocks do. The zero value is ready.
type Keeper struct {
	strings memo[keptString]
	// SawShortClock is set for good once a string has a clock such as [%clk 1:29].
	SawShortClock bool
}

// A keptString has its ends beside it. They are all of a short one, which can
// so be compared without fetching it.
type keptString struct {
	first8, last8 uint64
	text          string
}

// Keep returns a copy of s.
func (k *Keeper) Keep(s string) string {
	const longest = 64
	var first8, last8, middle uint64
	switch {
	case len(s) > longest:
		return k.copy(s)
	case len(s) >= 8:
		first8, last8, middle = swar.Load(s), swar.Load(s[len(s)-8:]), swar.Load(s[(len(s)-8)/2:])
	default:
		for i := range len(s) {
			first8 = first8<<8 | uint64(s[i])
		}
	}
	key := first8 + bits.RotateLeft64(middle, 21) + bits.ReverseBytes64(last8)
	key ^= key >> 29
	if k.strings.slots != nil {
		known := k.strings.slot(key)
		if known.first8 == first8 && known.last8 == last8 && len(known.text) == len(s) && (len(s) <= 16 || known.text == s) {
			return known.text
		}
	}
	k.strings.misses++
	k.strings.grow(mostStrings)
	s = k.copy(s)
	*k.strings.slot(key) = keptString{first8, last8, s}
	return s
}

func (k *Keeper) copy(s string) string {
	if strings.IndexByte(s, '%') >= 0 && hasShortClock(s) {
		k.SawShortClock = true
	}
	return strings.Clone(s)
}
