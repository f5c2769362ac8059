//go:build !amd64 || purego

package vector

// AddSub sets dst to src + add - sub1 - sub2.
func AddSub(dst, src, add, sub1, sub2 *Ints) { addSubGo(dst, src, add, sub1, sub2) }

// SquaredDot clips x to the range from 0 to Ceiling, squares it, and returns its
// dot product with weights, which must lie between -127 and 127.
func SquaredDot(x, weights *Ints) int32 { return squaredDotGo(x, weights) }
