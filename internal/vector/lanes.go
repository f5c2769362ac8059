package vector

import "unsafe"

// Width is the number of lanes in a row.
const Width = 128

// Ints is a row of integers. Every sum of rows must fit in its lanes: in plain
// Go, a lane that overflows spoils the next one.
type Ints [Width]int16

// The kernels in plain Go add four lanes at once, in a 64-bit word. They take
// a block in each turn of a loop, because a turn costs as much as a sum.
type (
	quad  [4]uint16
	block [4]quad
)

const (
	blockLanes = 16
	signs      = 0x8000_8000_8000_8000
)

// blocks is the same memory, with the same size and alignment.
func (r *Ints) blocks() *[Width / blockLanes]block {
	return (*[Width / blockLanes]block)(unsafe.Pointer(r))
}

// word has the first lane lowest on every CPU. The compiler makes it one load where it can.
func (q *quad) word() uint64 {
	return uint64(q[0]) | uint64(q[1])<<16 | uint64(q[2])<<32 | uint64(q[3])<<48
}

// raised adds 32768 to each lane. None is then negative, so such words can be
// added and subtracted whole: the carries between lanes cancel out.
func (q *quad) raised() uint64 { return q.word() ^ signs }

// setRaised undoes raised.
func (q *quad) setRaised(word uint64) {
	word ^= signs
	q[0], q[1], q[2], q[3] = uint16(word), uint16(word>>16), uint16(word>>32), uint16(word>>48)
}

func addGo(dst, src, add *Ints) {
	for i := range dst.blocks() {
		d, s, a := &dst.blocks()[i], &src.blocks()[i], &add.blocks()[i]
		d[0].setRaised(s[0].raised() + a[0].raised() - signs)
		d[1].setRaised(s[1].raised() + a[1].raised() - signs)
		d[2].setRaised(s[2].raised() + a[2].raised() - signs)
		d[3].setRaised(s[3].raised() + a[3].raised() - signs)
	}
}

func addSubGo(dst, src, add, sub *Ints) {
	for i := range dst.blocks() {
		d, s, a, b := &dst.blocks()[i], &src.blocks()[i], &add.blocks()[i], &sub.blocks()[i]
		d[0].setRaised(s[0].raised() + a[0].raised() - b[0].raised())
		d[1].setRaised(s[1].raised() + a[1].raised() - b[1].raised())
		d[2].setRaised(s[2].raised() + a[2].raised() - b[2].raised())
		d[3].setRaised(s[3].raised() + a[3].raised() - b[3].raised())
	}
}

func addSubTwoGo(dst, src, add, sub1, sub2 *Ints) {
	for i := range dst.blocks() {
		d, s, a, b, c := &dst.blocks()[i], &src.blocks()[i], &add.blocks()[i], &sub1.blocks()[i], &sub2.blocks()[i]
		d[0].setRaised(s[0].raised() + a[0].raised() - b[0].raised() - c[0].raised() + signs)
		d[1].setRaised(s[1].raised() + a[1].raised() - b[1].raised() - c[1].raised() + signs)
		d[2].setRaised(s[2].raised() + a[2].raised() - b[2].raised() - c[2].raised() + signs)
		d[3].setRaised(s[3].raised() + a[3].raised() - b[3].raised() - c[3].raised() + signs)
	}
}
