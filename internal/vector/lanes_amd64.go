//go:build !purego

package vector

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

// AddSub sets dst to src + add - sub1 - sub2.
func AddSub(dst, src, add, sub1, sub2 *Ints) {
	if hasAVX2 {
		addSubAVX2(dst, src, add, sub1, sub2)
	} else {
		addSubGo(dst, src, add, sub1, sub2)
	}
}

//go:noescape
func addSubAVX2(dst, src, add, sub1, sub2 *Ints)

// SquaredDot clips x to the range from 0 to Ceiling, squares it, and returns its
// dot product with weights, which must lie between -127 and 127.
func SquaredDot(x, weights *Ints) int32 {
	if hasAVX2 {
		return squaredDotAVX2(x, weights)
	}
	return squaredDotGo(x, weights)
}

//go:noescape
func squaredDotAVX2(x, weights *Ints) int32
