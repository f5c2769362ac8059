package drawing

import (
	"cmp"
	"html"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/chess/chess/internal/chars"
)

// The SVG has no ids and no classes, so that any number of images can share a page.
const opening = `<svg xmlns="http://www.w3.org/2000/svg" role="img" `

// SVG writes the scene as an image so many pixels wide. The title and the
// description are for screen readers, and may be any text.
func (s *Scene) SVG(pixels int, title, description string) string {
	const boardBytes = 4096
	room, pieces := boardBytes+len(description), pieceElements()
	for _, piece := range &s.Pieces {
		if piece != 0 {
			room += len(`<g transform="translate(700 700)"></g>`) + len(pieces[piece])
		}
	}
	var w writer
	w.Grow(room)
	size := strconv.Itoa(pixels)
	w.add(opening, `viewBox="0 0 800 800" width="`, size, `" height="`, size, `"><title>`, escape(title), "</title><desc>", escape(description), "</desc>")
	for figure := range s.Figures {
		if figure.Piece == 0 {
			w.shapes(figure.Shapes, Style{})
			continue
		}
		w.add(`<g transform="translate(`)
		w.Write(appendPoint(make([]byte, 0, 48), figure.X, figure.Y))
		w.add(`)">`, pieces[figure.Piece], "</g>")
	}
	w.add("</svg>")
	return w.String()
}

// SVG writes the piece as an image that fills whatever square it is given.
func (p Piece) SVG(title string) string {
	return opening + `viewBox="0 0 100 100"><title>` + escape(title) + "</title>" + pieceElements()[p] + "</svg>"
}

// escape keeps text as text. XML has no way to write a control character, or
// bytes that are not UTF-8.
func escape(text string) string {
	if plainBytes.Skip(text, 0) == len(text) {
		return text
	}
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// plainBytes are enough for the usual title and description, and need no escaping.
var plainBytes = chars.NewByteSet("abcdefghijklmnopqrstuvwxyzC12345678, ")

// pieceElements writes each piece once, when the first picture needs it.
var pieceElements = sync.OnceValue(func() *[lastPiece + 1]string {
	var elements [lastPiece + 1]string
	for p := Piece(1); p <= lastPiece; p++ {
		var w writer
		shared := p.Shapes()[0].Style
		w.add("<g")
		w.paint(shared, Style{})
		if shared.Round {
			w.add(` stroke-linejoin="round" stroke-linecap="round"`)
		}
		w.add(">")
		w.shapes(p.Shapes(), shared)
		w.add("</g>")
		elements[p] = w.String()
	}
	return &elements
})

type writer struct{ strings.Builder }

func (w *writer) add(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w *writer) number(name string, value float64) {
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if 0 < value && value < 1 {
		text = strings.TrimPrefix(text, "0")
	}
	w.add(" ", name, `="`, text, `"`)
}

func (w *writer) shapes(shapes []Shape, inherited Style) {
	for _, shape := range shapes {
		shape.Outline.writeSVG(w, shape.Style, inherited)
	}
}

// paint writes the colours and the width, where they are not those of the group.
func (w *writer) paint(style, inherited Style) {
	switch {
	case style.Fill == "":
		w.add(` fill="none"`)
	case style.Fill != inherited.Fill:
		w.add(` fill="`, string(style.Fill), `"`)
	}
	if style.FillOpacity != 0 {
		w.number("fill-opacity", style.FillOpacity)
	}
	if style.Stroke != inherited.Stroke || style.Fill == "" { // a bare line always names its colour
		w.add(` stroke="`, cmp.Or(string(style.Stroke), "none"), `"`)
	}
	if style.Width != inherited.Width {
		w.number("stroke-width", style.Width)
	}
}

// open begins an element, with its style.
func (w *writer) open(element string, style, inherited Style) {
	w.add("<", element)
	if style.Crisp {
		w.add(` shape-rendering="crispEdges"`)
	}
	w.paint(style, inherited)
	if style.Round && !inherited.Round {
		w.add(` stroke-linecap="round" stroke-linejoin="round"`)
	}
	if style.Opacity != 0 {
		w.number("opacity", style.Opacity)
	}
}

func (p Path) writeSVG(w *writer, style, inherited Style) {
	w.open("path", style, inherited)
	w.add(` d="`, string(p), `"/>`)
}

func (c Circle) writeSVG(w *writer, style, inherited Style) {
	w.open("circle", style, inherited)
	w.number("cx", c.X)
	w.number("cy", c.Y)
	w.number("r", c.Radius)
	w.add("/>")
}

func (r RoundedRect) writeSVG(w *writer, style, inherited Style) {
	w.open("rect", style, inherited)
	w.number("x", r.X)
	w.number("y", r.Y)
	w.number("width", r.Width)
	w.number("height", r.Height)
	w.number("rx", r.Radius)
	w.add("/>")
}
