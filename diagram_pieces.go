package chess

// The drawings, on a square 100 units wide. They use no ids and no classes, so
// that any number of them can share a page.

const (
	plinth = `<path d="M26 87h48q3 0 3-3v-3q0-6-7-6H30q-7 0-7 6v3q0 3 3 3z"/>`
	band   = `<path d="M34 65h32l3 10H31z"/>`
)

// A drawing is shapes, back to front, and the lines that go on top of them.
type drawing struct{ shapes, lines string }

var drawings = [...]drawing{
	Pawn: {shapes: `<path d="M43 52c0 11-4 18-9 25h32c-5-7-9-14-9-25z"/><circle cx="50" cy="34" r="12.5"/>` +
		`<rect x="36" y="45" width="28" height="8" rx="4"/><path d="M31 87h38q3 0 3-3v-2q0-6-7-6H35q-7 0-7 6v2q0 3 3 3z"/>`},
	Knight: {
		`<path d="M31 75c0-12 12-16 17-29-4 4-9 4-13 7-3 3-5 7-10 5-5-2-9-6-7-11 4-7 9-13 12-19 2-3 5-5 8-6V11l10 8c18 1 28 17 26 37-1 8-3 13-3 19z"/>` + plinth,
		"M54 28c9 4 13 15 12 27q0 6-2 12M36 34l2.5-1.5M24.5 48.5v.5",
	},
	Bishop: {
		`<path d="M42 60c0 7-4 12-9 15h34c-5-3-9-8-9-15z"/><path d="M50 19c-10 8-17 16-17 25 0 6 4 10 8 12h18c4-2 8-6 8-12 0-9-7-17-17-25z"/>` +
			`<circle cx="50" cy="15" r="5"/><rect x="35" y="55" width="30" height="8" rx="4"/>` + plinth,
		"M56 32l-7 11",
	},
	Rook: {
		`<path d="M36 39l-4 36h36l-4-36z"/><path d="M28 17h10v8h7v-8h10v8h7v-8h10v16l-8 7H36l-8-7z"/>` + plinth,
		"M40 40h20M39 67h22",
	},
	Queen: {
		`<path d="M34 66L18 33l18 16-3-26 12 22 5-28 5 28 12-22-3 26 18-16-16 33z"/><circle cx="17" cy="30" r="4.5"/><circle cx="32" cy="20" r="4.5"/>` +
			`<circle cx="50" cy="15" r="4.5"/><circle cx="68" cy="20" r="4.5"/><circle cx="83" cy="30" r="4.5"/>` + band + plinth,
		"M38 65h24",
	},
	King: {
		`<path d="M46 7h8v7h8v8h-8v13h-8V22h-8v-8h8z"/><path d="M35 66L24 41q26-18 52 0L65 66z"/>` + band + plinth,
		"M34 47q16-9 32 0M38 65h24",
	},
}

var inks = [...]struct{ body, outline, lines string }{
	White: {"#fffdf6", "#26302f", "#26302f"},
	Black: {"#343f3e", "#141a1a", "#d9ded6"},
}

// SVG draws the piece as an image of its own, for a board that the caller lays
// out. It fills whatever square it is given. NoPiece gives "".
func (p Piece) SVG() string {
	if p.Type() == NoPieceType {
		return ""
	}
	var s svg
	s.add(svgOpening, `viewBox="0 0 100 100"><title>`, p.String(), `</title>`)
	s.piece(p)
	s.add(`</svg>`)
	return s.String()
}

func (s *svg) piece(p Piece) {
	ink, drawing := &inks[p.Color()], &drawings[p.Type()]
	s.add(`<g fill="`, ink.body, `" stroke="`, ink.outline, `" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">`, drawing.shapes)
	if drawing.lines != "" {
		s.add(`<path fill="none" stroke="`, ink.lines, `" d="`, drawing.lines, `"/>`)
	}
	if p.Color() == Black { // where the shapes meet, which the outline cannot show on black
		s.add(`<path stroke="`, ink.lines, `" stroke-width="2" d="M36 76h28"/>`)
	}
	s.add(`</g>`)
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
