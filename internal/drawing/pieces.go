package drawing

import "sync"

// A Piece is 1 to 6 for White's pawn to king, 7 to 12 for Black's, or 0 for none.
type Piece uint8

const lastPiece = 12

// Shapes returns the piece's shapes, back to front. They are only to be read.
func (p Piece) Shapes() []Shape { return pieceShapes()[p] }

const (
	plinth Path = "M26 87h48q3 0 3-3v-3q0-6-7-6H30q-7 0-7 6v3q0 3 3 3z"
	band   Path = "M34 65h32l3 10H31z"
	seam   Path = "M36 76h28" // where the body meets the plinth
)

// designs holds each type of piece: its body, back to front, and the lines on top.
var designs = [...]struct {
	body  []Outline
	lines Path
}{
	{ // pawn
		body: []Outline{
			Path("M43 52c0 11-4 18-9 25h32c-5-7-9-14-9-25z"),
			Circle{50, 34, 12.5},
			RoundedRect{36, 45, 28, 8, 4},
			Path("M31 87h38q3 0 3-3v-2q0-6-7-6H35q-7 0-7 6v2q0 3 3 3z"),
		},
	},
	{ // knight
		body: []Outline{
			Path("M31 75c0-12 12-16 17-29-4 4-9 4-13 7-3 3-5 7-10 5-5-2-9-6-7-11 4-7 9-13 12-19 2-3 5-5 8-6V11l10 8c18 1 28 17 26 37-1 8-3 13-3 19z"),
			plinth,
		},
		lines: "M54 28c9 4 13 15 12 27q0 6-2 12M36 34l2.5-1.5M24.5 48.5v.5",
	},
	{ // bishop
		body: []Outline{
			Path("M42 60c0 7-4 12-9 15h34c-5-3-9-8-9-15z"),
			Path("M50 19c-10 8-17 16-17 25 0 6 4 10 8 12h18c4-2 8-6 8-12 0-9-7-17-17-25z"),
			Circle{50, 15, 5},
			RoundedRect{35, 55, 30, 8, 4},
			plinth,
		},
		lines: "M56 32l-7 11",
	},
	{ // rook
		body: []Outline{
			Path("M36 39l-4 36h36l-4-36z"),
			Path("M28 17h10v8h7v-8h10v8h7v-8h10v16l-8 7H36l-8-7z"),
			plinth,
		},
		lines: "M40 40h20M39 67h22",
	},
	{ // queen
		body: []Outline{
			Path("M34 66L18 33l18 16-3-26 12 22 5-28 5 28 12-22-3 26 18-16-16 33z"),
			Circle{17, 30, 4.5},
			Circle{32, 20, 4.5},
			Circle{50, 15, 4.5},
			Circle{68, 20, 4.5},
			Circle{83, 30, 4.5},
			band,
			plinth,
		},
		lines: "M38 65h24",
	},
	{ // king
		body: []Outline{
			Path("M46 7h8v7h8v8h-8v13h-8V22h-8v-8h8z"),
			Path("M35 66L24 41q26-18 52 0L65 66z"),
			band,
			plinth,
		},
		lines: "M34 47q16-9 32 0M38 65h24",
	},
}

var inks = [...]struct{ body, outline, lines, seam Color }{
	{body: "#fffdf6", outline: "#26302f", lines: "#26302f"},
	{body: "#343f3e", outline: "#141a1a", lines: "#d9ded6", seam: "#d9ded6"}, // an outline does not show on black
}

var pieceShapes = sync.OnceValue(func() [][]Shape {
	pieces := [][]Shape{nil}
	for _, ink := range inks {
		for _, design := range designs {
			var shapes []Shape
			for _, outline := range design.body {
				shapes = append(shapes, Shape{Style{Fill: ink.body, Stroke: ink.outline, Width: 3, Round: true}, outline})
			}
			if design.lines != "" {
				shapes = append(shapes, Shape{Style{Stroke: ink.lines, Width: 3, Round: true}, design.lines})
			}
			if ink.seam != "" {
				shapes = append(shapes, Shape{Style{Fill: ink.body, Stroke: ink.seam, Width: 2, Round: true}, seam})
			}
			pieces = append(pieces, shapes)
		}
	}
	return pieces
})
