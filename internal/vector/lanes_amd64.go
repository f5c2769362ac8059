//go:build !purego

package vector

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

// Add sets dst to src + add.
func Add(dst, src, add *Ints) {
	if hasAVX2 {
		addAVX2(dst, src, add)
	} else {
		addGo(dst, src, add)
	}
}

//go:noescape
func addAVX2(dst, src, add *Ints)

// AddSub sets dst to src + add - sub.
func AddSub(dst, src, add, sub *Ints) {
	if hasAVX2 {
		addSubAVX2(dst, src, add, sub)
	} else {
		addSubGo(dst, src, add, sub)
	}
}

//go:noescape
func addSubAVX2(dst, src, add, sub *Ints)

// AddSubTwo sets dst to src + add - sub1 - sub2.
func AddSubTwo(dst, src, add, sub1, sub2 *Ints) {
	if hasAVX2 {
		addSubTwoAVX2(dst, src, add, sub1, sub2)
	} else {
		addSubTwoGo(dst, src, add, sub1, sub2)
	}
}

//go:noescape
func addSubTwoAVX2(dst, src, add, sub1, sub2 *Ints)

// SquaredDot clips x to the range from 0 to Ceiling, squares it, and returns its
// dot product with weights.
func SquaredDot(x *Ints, weights *Weights) int32 {
	if hasAVX2 {
		return squaredDotAVX2(x, &weights.row)
	}
	return squaredDotGo(x, weights)
}

//go:noescape
func squaredDotAVX2(x, weights *Ints) int32
