package pgn

import "slices"

// An Arena cuts the many small slices of a game from larger ones, to spare
// allocations. The zero value is ready.
type Arena[T any] struct{ block []T }

// Cut returns a slice of n items, which an append would copy.
func (a *Arena[T]) Cut(n int) []T {
	const least, most = 16, 4096
	if cap(a.block)-len(a.block) < n {
		a.block = make([]T, 0, max(n, min(2*cap(a.block), most), least))
	}
	a.block = a.block[:len(a.block)+n]
	return slices.Clip(a.block[len(a.block)-n:])
}

// Append is append, with a new list cut from the arena.
func (a *Arena[T]) Append(list []T, item T) []T {
	if list == nil {
		list = a.Cut(1)[:0]
	}
	return append(list, item)
}

// Reset starts another game. It overwrites the last one's slices if it may reuse them.
func (a *Arena[T]) Reset(reuse bool) {
	a.block = a.block[:0]
	if !reuse {
		a.block = nil
	}
}
