//go:build !amd64 || purego

package span

// Skip returns the first offset from at whose byte is not in the set, or len(s).
func (set *Set) Skip(s string, at int) int { return set.skipGo(s, at) }
