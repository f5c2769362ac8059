//go:build !purego

package span

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

// Skip returns the first offset from at whose byte is not in the set, or len(s).
func (set *Set) Skip(s string, at int) int {
	if hasAVX2 {
		return skipAVX2(set, s, at)
	}
	return set.skipGo(s, at)
}

//go:noescape
func skipAVX2(set *Set, s string, at int) int
