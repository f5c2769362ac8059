//go:build !purego

package vector

// Every arm64 CPU has NEON, so there is nothing to detect.

// Add sets dst to src + add.
//
//go:noescape
func Add(dst, src, add *Ints)

// AddSub sets dst to src + add - sub.
//
//go:noescape
func AddSub(dst, src, add, sub *Ints)

// AddSubTwo sets dst to src + add - sub1 - sub2.
//
//go:noescape
func AddSubTwo(dst, src, add, sub1, sub2 *Ints)

// SquaredDot clips x to the range from 0 to Ceiling, squares it, and returns its
// dot product with weights.
func SquaredDot(x *Ints, weights *Weights) int32 { return squaredDotNEON(x, &weights.row) }

//go:noescape
func squaredDotNEON(x, weights *Ints) int32
