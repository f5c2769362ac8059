package vector

// Width is the number of lanes in a row.
const Width = 128

// Ints is a row of integers.
type Ints [Width]int16

// Ceiling is where SquaredDot clips its input.
const Ceiling = 255

func addSubGo(dst, src, add, sub1, sub2 *Ints) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub1[i] - sub2[i]
	}
}

func squaredDotGo(x, weights *Ints) (sum int32) {
	for i := range x {
		clipped := min(max(x[i], 0), Ceiling)
		sum += int32(clipped*weights[i]) * int32(clipped)
	}
	return sum
}
