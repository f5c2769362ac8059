package vector

// Width is the number of lanes in a row.
const Width = 128

// Ints is a row of integers.
type Ints [Width]int16

// Floats is a row of floating-point numbers.
type Floats [Width]float32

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

func gatherGo(sum *Floats, table []Floats, rows []uint16) {
	for _, row := range rows {
		for i, x := range &table[row] {
			sum[i] += x
		}
	}
}

func scatterGo(x *Floats, table []Floats, rows []uint16) {
	for _, row := range rows {
		for i := range x {
			table[row][i] += x[i]
		}
	}
}
