// Package span finds the end of a long run of bytes from a set, 32 at a time
// where the CPU allows. The purego build tag leaves the assembly out.
package span

// A Set holds some ASCII bytes.
type Set struct {
	columns [16]uint8 // by a byte's low four bits, a bit for each value of its high ones
	members [256]bool
}

// NewSet returns the set of the ASCII bytes for which has is true.
func NewSet(has func(c byte) bool) *Set {
	set := new(Set)
	for c := range byte(128) {
		if has(c) {
			set.members[c] = true
			set.columns[c%16] |= 1 << (c / 16)
		}
	}
	return set
}

func (set *Set) skipGo(s string, at int) int {
	for uint(at) < uint(len(s)) && set.members[s[at]] {
		at++
	}
	return at
}
