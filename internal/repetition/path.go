// Package repetition finds the positions that recur on a search's path.
package repetition

// A Path holds the hashes from the start of a game to the node being searched.
// The zero Path holds none, and sees no repetition.
type Path struct {
	hashes []uint64
	root   int // the root's index in hashes
}

// Start sets the positions before the root, oldest first, and the root itself,
// and makes room for so many plies after it.
func (p *Path) Start(earlier []uint64, root uint64, plies int) {
	p.root = len(earlier)
	p.hashes = append(append(p.hashes[:0], earlier...), make([]uint64, plies+1)...)
	p.hashes[p.root] = root
}

// Started reports whether Start has been called.
func (p *Path) Started() bool { return p.hashes != nil }

// shortestCycle is the fewest plies in which a position can come back.
const shortestCycle = 4

// Visit puts a position on the path, so many plies after the root. It looks
// back over the last plies, those that were reversible, and returns how often
// the position stands there, and whether it is a repeat of one after the root.
func (p *Path) Visit(ply int, hash uint64, reversible int) (occurrences int, sinceRoot bool) {
	if p.hashes == nil {
		return 1, false
	}
	here := p.root + ply
	p.hashes[here], occurrences = hash, 1
	for back := shortestCycle; back <= min(reversible, here); back += 2 {
		if p.hashes[here-back] == hash {
			occurrences++
			sinceRoot = sinceRoot || back < ply
		}
	}
	return occurrences, sinceRoot
}
