package vector

import (
	"math"
	"sync"
	"unsafe"
)

// Ceiling is where SquaredDot clips its input.
const Ceiling = 255

// Weights is a row that is ready for SquaredDot.
type Weights struct {
	row     Ints
	crossed [Width / 8][4]int64 // two lanes in each word, the first in the upper half
}

// NewWeights takes lanes that lie between -127 and 127.
func NewWeights(row *Ints) Weights {
	w := Weights{row: *row}
	for i := range Width / 2 {
		w.crossed[i/4][i%4] = int64(row[2*i])<<32 + int64(row[2*i+1])
	}
	return w
}

// squareTable holds the clipped square of every lane, by its bits. Looking one up is
// faster than clipping, and only the few entries near zero are much used.
type squareTable [1 << 16]uint16

var clippedSquares = sync.OnceValue(func() *squareTable {
	squares := new(squareTable)
	for lane := range math.MaxInt16 + 1 {
		clipped := min(lane, Ceiling)
		squares[lane] = uint16(clipped * clipped)
	}
	return squares
})

// pair has the square of the first lane in its lower half.
func (t *squareTable) pair(first, second uint16) int64 { return int64(t[first]) | int64(t[second])<<32 }

// squaredDotGo multiplies two lanes at once: the upper half of (a + b<<32) * (v<<32 + w)
// is a*v + b*w. The lower halves, a*w, add up to less than 1<<31, so rounding removes them.
func squaredDotGo(x *Ints, weights *Weights) int32 {
	squares, eights := clippedSquares(), (*[Width / 8][8]uint16)(unsafe.Pointer(x))
	_, _, _ = squares[0], eights[0], weights.row[0] // keeps the checks for nil out of the loop
	var sum int64
	for i := range eights {
		a, w := &eights[i], &weights.crossed[i]
		sum += squares.pair(a[0], a[1])*w[0] + squares.pair(a[2], a[3])*w[1] +
			squares.pair(a[4], a[5])*w[2] + squares.pair(a[6], a[7])*w[3]
	}
	return int32((sum + 1<<31) >> 32)
}
