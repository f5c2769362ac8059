//go:build !(amd64 || arm64) || purego

package vector

// Add sets dst to src + add.
func Add(dst, src, add *Ints) { addGo(dst, src, add) }

// AddSub sets dst to src + add - sub.
func AddSub(dst, src, add, sub *Ints) { addSubGo(dst, src, add, sub) }

// AddSubTwo sets dst to src + add - sub1 - sub2.
func AddSubTwo(dst, src, add, sub1, sub2 *Ints) { addSubTwoGo(dst, src, add, sub1, sub2) }

// SquaredDot clips x to the range from 0 to Ceiling, squares it, and returns its
// dot product with weights.
func SquaredDot(x *Ints, weights *Weights) int32 { return squaredDotGo(x, weights) }
