package drawing

import (
	"math"
	"math/bits"
	"strconv"
)

// A Scene is what a picture of a board shows.
type Scene struct {
	Pieces                [64]Piece
	Moved, Checked, Marks uint64 // the squares of the last move, of a king in check, and to draw attention to
	Arrows                []Arrow
	Inked                 []Inked
	BlackAtBottom         bool
	Coordinates           bool
}

// An Arrow points from one square to another.
type Arrow struct{ From, To uint8 }

// Inked is a coloured arrow, or a ring if it ends where it starts.
type Inked struct {
	Arrow
	Ink uint8 // green, red, yellow or blue, from 0
}

var annotationInks = [...]Color{"#1c7c2c", "#c62828", "#e6a100", "#1f56c4"}

func (s *Scene) inked(mark Inked) Shape {
	const opacity, radius, width = .8, 44, 7
	ink := annotationInks[mark.Ink]
	if mark.From != mark.To {
		return Shape{Style{Fill: ink, Opacity: opacity}, s.arrow(mark.Arrow)}
	}
	x, y := s.corner(int(mark.From))
	return Shape{Style{Stroke: ink, Width: width, Opacity: opacity}, Circle{float64(x + SquareSide/2), float64(y + SquareSide/2), radius}}
}

// A Figure is shapes, back to front, whose lengths count from X, Y.
type Figure struct {
	X, Y   int
	Shapes []Shape // only to be read
	Piece  Piece   // if the figure is one
}

var (
	lightStyle = Style{Fill: "#ece5d0"}
	darkStyle  = Style{Fill: "#7a9b8a", Crisp: true}
	moveStyle  = Style{Fill: "#f2cf4a", Opacity: .55}
	checkStyle = Style{Fill: "#e5352b", Opacity: .8}
	markStyle  = Style{Fill: "#2563c9", FillOpacity: .2, Stroke: "#2563c9", Width: 6}
	arrowStyle = Style{Fill: "#d9661f", Opacity: .85}
)

// These outlines start from the top left of a square.
const (
	wholeSquare = "h100v100h-100z"
	disc        = "m3 50a47 47 0 1 1 0 .1z"
	frame       = "m3 3h94v94h-94z"
)

const darkSquares = 0xaa55aa55aa55aa55

// Figures yields all that is drawn, back to front.
func (s *Scene) Figures(yield func(Figure) bool) {
	if !yield(Figure{Shapes: s.board()}) {
		return
	}
	for sq, piece := range &s.Pieces {
		if piece == 0 {
			continue
		}
		x, y := s.corner(sq)
		if !yield(Figure{x, y, piece.Shapes(), piece}) {
			return
		}
	}
	for _, arrow := range s.Arrows {
		if arrow.From != arrow.To && !yield(Figure{Shapes: []Shape{{arrowStyle, s.arrow(arrow)}}}) {
			return
		}
	}
	for _, mark := range s.Inked {
		if !yield(Figure{Shapes: []Shape{s.inked(mark)}}) {
			return
		}
	}
}

// corner returns the top left of a square.
func (s *Scene) corner(sq int) (x, y int) {
	return SquareSide * s.turned(sq%8), SquareSide * (7 - s.turned(sq/8))
}

// turned turns a file or a rank into its place from the bottom left, and back.
func (s *Scene) turned(n int) int {
	if s.BlackAtBottom {
		return 7 - n
	}
	return n
}

// board returns all that lies under the pieces.
func (s *Scene) board() []Shape {
	shapes := append(make([]Shape, 0, 7), Shape{lightStyle, Path("M0 0h800v800H0z")})
	add := func(squares uint64, style Style, outline string) {
		if squares != 0 {
			shapes = append(shapes, Shape{style, s.onEach(squares, outline)})
		}
	}
	add(darkSquares, darkStyle, wholeSquare)
	add(s.Moved, moveStyle, wholeSquare)
	add(s.Checked, checkStyle, disc)
	add(s.Marks, markStyle, frame)
	if s.Coordinates {
		shapes = append(shapes, s.coordinates(0, "#faf6e8"), s.coordinates(1, "#55756a"))
	}
	return shapes
}

func appendPoint(path []byte, x, y int) []byte {
	return strconv.AppendInt(append(strconv.AppendInt(path, int64(x), 10), ' '), int64(y), 10)
}

// appendAt adds strokes that start from x, y.
func appendAt(path []byte, x, y int, strokes string) []byte {
	return append(appendPoint(append(path, 'M'), x, y), strokes...)
}

func (s *Scene) onEach(squares uint64, outline string) Path {
	path := make([]byte, 0, 1024)
	for ; squares != 0; squares &= squares - 1 {
		x, y := s.corner(bits.TrailingZeros64(squares))
		path = appendAt(path, x, y, outline)
	}
	return Path(path)
}

// coordinates labels every second file and rank, in the corners of the edge
// squares. Those squares are of one colour, so one ink shows on them all.
func (s *Scene) coordinates(first int, ink Color) Shape {
	const fileX, fileY, rankMargin = 86, 781, 6
	path := make([]byte, 0, 512)
	for place := first; place < 8; place += 2 {
		path = appendAt(path, SquareSide*place+fileX, fileY, fileStrokes[s.turned(place)])
		path = appendAt(path, rankMargin, SquareSide*(7-place)+rankMargin, rankStrokes[s.turned(place)])
	}
	return Shape{Style{Stroke: ink, Width: 2.2, Round: true}, Path(path)}
}

func (s *Scene) arrow(a Arrow) Path {
	const tail, headLength, tipGap, halfShaft, halfHead = 28, 38, 10, 8, 23
	fromX, fromY := s.corner(int(a.From))
	toX, toY := s.corner(int(a.To))
	dx, dy := toX-fromX, toY-fromY
	length := int(math.Sqrt(float64(dx*dx + dy*dy)))
	tip := length - tipGap
	neck := tip - headLength
	path := append(make([]byte, 0, 64), 'M')
	for _, p := range [...]struct{ along, across int }{
		{tail, halfShaft}, {neck, halfShaft}, {neck, halfHead}, {tip, 0}, {neck, -halfHead}, {neck, -halfShaft}, {tail, -halfShaft},
	} {
		x, y := (p.along*dx-p.across*dy)/length, (p.along*dy+p.across*dx)/length
		path = append(appendPoint(path, fromX+SquareSide/2+x, fromY+SquareSide/2+y), ' ')
	}
	return Path(append(path, 'z'))
}

// The coordinates, as strokes that start from the top left of a box 8 by 13.
var (
	fileStrokes = [8]string{
		"m8 5v8m0-4a4 4 0 1 0 0 .1", "v13m0-4a4 4 0 1 1 0 .1", "m7 6a4 4 0 1 0 0 6", "m8 0v13m0-4a4 4 0 1 0 0 .1",
		"m0 9h8a4 4 0 1 0-1.2 2.9", "m7 0q-4 0-4 4v9m-2.5-8h6", "m8 3v8a4 4 0 0 1-7 2m7-6a4 4 0 1 0 0 .1", "v13m0-4.5a3.5 3.5 0 0 1 7 0v4.5",
	}
	rankStrokes = [8]string{
		"m1 3l4-3v13", "m0 3.5a3.8 3.8 0 1 1 6.5 3l-6.5 6.5h8", "m.5 0h7l-4 5a4 4 0 1 1-3.5 6", "m6 13v-13l-6 9h8.5",
		"m7 0h-6l-.5 5.5a4.1 4.1 0 1 1 0 6", "m5.5 0l-5 7m-.5 2a4 4 0 1 1 0 .1", "h8l-5 13", "m4 6a3 3 0 1 1 .1 0a3.5 3.5 0 1 1-.1 0",
	}
)
