// Package pv collects a search's principal variation: the line of best play.
package pv

// MaxLength is where a line is cut off.
const MaxLength = 32

// A Table holds the best line found from each ply of the path being searched.
type Table[Move ~uint16] struct {
	lengths [256]uint8
	lines   [][MaxLength]Move
}

// New returns a table for plies from 0 to maxPly, which is below 255.
func New[Move ~uint16](maxPly int) Table[Move] {
	return Table[Move]{lines: make([][MaxLength]Move, maxPly+2)}
}

// Clear empties the line of a ply.
func (t *Table[Move]) Clear(ply int) { t.lengths[ply] = 0 }

// Extend makes m, followed by the line of the next ply, the line of this ply.
func (t *Table[Move]) Extend(ply int, m Move) {
	t.lines[ply][0] = m
	t.lengths[ply] = 1
	if below := t.lengths[ply+1]; below > 0 {
		t.lengths[ply] += uint8(copy(t.lines[ply][1:], t.lines[ply+1][:below]))
	}
}

// Line returns the line of a ply. It is valid until the table next changes.
func (t *Table[Move]) Line(ply int) []Move { return t.lines[ply][:t.lengths[ply]] }
