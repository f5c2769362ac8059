package picture

import (
	"math"
	"slices"
)

// A pen says how lines are stroked.
type pen struct {
	width                 float64
	roundCaps, roundJoins bool
}

const (
	miterLimit = 4           // SVG's default, in widths
	gentleTurn = math.Pi / 8 // up to this angle, a mitre looks like any other join
)

// stroke returns polygons that cover what the pen draws along some lines. It
// goes along the left of each line, and comes back on the other side. A shape
// for each segment would be simpler, but their overlaps would darken the edges.
func (p pen) stroke(lines []polyline, scale float64) []polyline {
	outline := path{scale: scale}
	for _, line := range lines {
		if len(line.points) < 2 {
			continue
		}
		back := slices.Clone(line.points)
		slices.Reverse(back)
		if line.closed {
			p.circuit(&outline, line.points, true)
			p.circuit(&outline, back, true)
		} else {
			p.circuit(&outline, slices.Concat(line.points, back[1:len(back)-1]), false)
		}
	}
	return outline.lines
}

// circuit adds the left edge of a loop of points. If the line is not closed,
// the loop runs there and back, and has a cap where it turns round.
func (p pen) circuit(outline *path, loop []point, closed bool) {
	n := len(loop)
	outline.moveTo(loop[n-1].plus(loop[0]).times(.5).plus(loop[0].minus(loop[n-1]).left().times(p.width / 2)))
	for i, corner := range loop {
		in := corner.minus(loop[(i+n-1)%n]).left().times(p.width / 2)
		out := loop[(i+1)%n].minus(corner).left().times(p.width / 2)
		if closed || i != 0 && i != n/2 {
			p.join(outline, corner, in, out)
			continue
		}
		outline.lineTo(corner.plus(in))
		if p.roundCaps {
			outline.turnAbout(corner, math.Pi)
		}
		outline.lineTo(corner.plus(out))
	}
	outline.close()
}

// join takes the edge round a corner. in and out lead from the line to its
// edge, before and after the corner.
func (p pen) join(outline *path, corner, in, out point) {
	angle := in.angleTo(out)
	miter := 1 / math.Cos(angle/2)
	isOuter := angle > 0
	if math.Abs(angle) < gentleTurn || isOuter && !p.roundJoins && miter <= miterLimit {
		outline.lineTo(corner.plus(in.turned(angle / 2).times(miter)))
		return
	}
	outline.lineTo(corner.plus(in))
	switch {
	case !isOuter:
		outline.lineTo(corner) // the edges cross, and this keeps the overlap inside the stroke
	case p.roundJoins:
		outline.turnAbout(corner, angle)
	}
	outline.lineTo(corner.plus(out))
}
