package chess

import (
	"html"
	"math"
	"strconv"
	"strings"
	"unicode"
)

const svgOpening = `<svg xmlns="http://www.w3.org/2000/svg" role="img" `

const (
	lightInk  = "#ece5d0"
	darkInk   = "#7a9b8a"
	moveInk   = "#f2cf4a"
	checkInk  = "#e5352b"
	markInk   = "#2563c9"
	arrowInk  = "#d9661f"
	maxSquare = 4096 // pixels
)

// An svg is an image being written, in which a square is 100 units wide.
type svg struct{ strings.Builder }

func (s *svg) add(parts ...string) {
	for _, part := range parts {
		s.WriteString(part)
	}
}

func (s *svg) point(x, y int) {
	var room [48]byte
	s.Write(strconv.AppendInt(append(strconv.AppendInt(room[:0], int64(x), 10), ' '), int64(y), 10))
}

// SVG draws the position as an image that needs no font and no other file. It
// may be saved, or written straight into a page.
func (d Diagram) SVG() string {
	var s svg
	s.Grow(4096 + 520*d.Position.occupied().Count())
	size := "384"
	if d.SquareSize > 0 {
		size = strconv.Itoa(8 * min(d.SquareSize, maxSquare))
	}
	s.add(svgOpening, `viewBox="0 0 800 800" width="`, size, `" height="`, size, `">`)
	d.describe(&s)

	s.add(`<path fill="`, lightInk, `" d="M0 0h800v800H0z"/>`)
	d.shapes(&s, darkSquares, `shape-rendering="crispEdges" fill="`+darkInk+`"`, "h100v100h-100z")
	d.shapes(&s, d.moved(), `fill="`+moveInk+`" opacity=".55"`, "h100v100h-100z")
	d.shapes(&s, d.checked(), `fill="`+checkInk+`" opacity=".8"`, "m3 50a47 47 0 1 1 0 .1z")
	d.shapes(&s, d.Marks, `fill="`+markInk+`" fill-opacity=".2" stroke="`+markInk+`" stroke-width="6"`, "m3 3h94v94h-94z")
	if !d.NoCoordinates {
		d.coordinates(&s)
	}
	for sq := range d.Position.occupied().All() {
		s.add(`<g transform="translate(`)
		s.point(d.corner(sq))
		s.add(`)">`)
		s.piece(d.Position.pieceAt(sq))
		s.add(`</g>`)
	}
	for _, arrow := range d.Arrows {
		d.arrow(&s, arrow)
	}
	s.add("</svg>")
	return s.String()
}

func (d *Diagram) corner(sq Square) (x, y int) {
	return 100 * d.place(sq).File(), 100 * d.place(sq).Rank()
}

func (d *Diagram) describe(s *svg) {
	title := "Chess position, " + d.Position.turn.String() + " to move"
	if d.Title != "" {
		// XML has no way to write a control character, or bytes that are not UTF-8.
		title = html.EscapeString(strings.Map(func(r rune) rune {
			if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
				return ' '
			}
			return r
		}, d.Title))
	}
	s.add("<title>", title, "</title><desc>")
	separator := ""
	for sq := range d.Position.occupied().All() {
		s.add(separator, d.Position.pieceAt(sq).String(), " on ", sq.String())
		separator = ", "
	}
	s.add("</desc>")
}

// shapes draws one outline, which starts from the top left, on each square.
func (d *Diagram) shapes(s *svg, squares Bitboard, style, outline string) {
	if squares == 0 {
		return
	}
	s.add(`<path `, style, ` d="`)
	for sq := range squares.All() {
		s.add("M")
		s.point(d.corner(sq))
		s.add(outline)
	}
	s.add(`"/>`)
}

// coordinates go in the corners of the edge squares, each in the other squares' colour.
func (d *Diagram) coordinates(s *svg) {
	for i, ink := range []string{"#faf6e8", "#55756a"} {
		s.add(`<path fill="none" stroke="`, ink, `" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round" d="`)
		for step := range 4 {
			along := 2*step + i
			s.add("M")
			s.point(100*along+86, 781)
			s.add(fileStrokes[d.place(squareAt(along, 7)).File()], "M")
			s.point(6, 100*(7-along)+6)
			s.add(rankStrokes[d.place(squareAt(0, 7-along)).Rank()])
		}
		s.add(`"/>`)
	}
}

func (d *Diagram) arrow(s *svg, m Move) {
	fromX, fromY := d.corner(m.From())
	toX, toY := d.corner(m.To())
	dx, dy := toX-fromX, toY-fromY
	length := int(math.Sqrt(float64(dx*dx + dy*dy)))
	if length == 0 {
		return
	}
	s.add(`<path fill="`, arrowInk, `" opacity=".85" d="M`)
	tail, neck, tip := 28, length-48, length-10
	for _, p := range [...][2]int{{tail, 8}, {neck, 8}, {neck, 23}, {tip, 0}, {neck, -23}, {neck, -8}, {tail, -8}} {
		along, across := p[0], p[1]
		s.point(fromX+50+(along*dx-across*dy)/length, fromY+50+(along*dy+across*dx)/length)
		s.add(" ")
	}
	s.add(`z"/>`)
}
