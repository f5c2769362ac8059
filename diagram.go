package chess

import (
	"strings"

	"github.com/chess/chess/internal/drawing"
)

// A Diagram is a picture of a position, as text or SVG. A king in check is
// always marked. Only Position needs to be set.
type Diagram struct {
	Position      Position
	Bottom        Color // the side at the bottom
	NoCoordinates bool
	LastMove      Move     // zero for none
	Marks         Bitboard // squares to draw attention to

	// These are for SVG alone.
	Arrows     []Move // each from its origin to its target; it need not be legal
	Title      string // for screen readers; "" says whose move it is
	SquareSize int    // in pixels, up to 4096; 0 or less means 48
}

// String draws the position in ASCII, with the letters of FEN. The last move is
// in [brackets], a marked square in (parentheses) and a king in check between
// exclamation marks.
func (d Diagram) String() string { return d.text(strings.Split(pieceLetters, "")) }

// Unicode is like String, with figurines.
func (d Diagram) Unicode() string {
	return d.text(strings.Split("·♙♘♗♖♕♔♟♞♝♜♛♚", ""))
}

func (d *Diagram) text(symbols []string) string {
	var rows []string
	checked, moved := d.checked(), d.moved()
	files := " "
	for place := A1; place <= H8; place++ {
		sq, sides := d.place(place), "  "
		switch {
		case checked.has(sq):
			sides = "!!"
		case d.Marks.has(sq):
			sides = "()"
		case moved.has(sq):
			sides = "[]"
		}
		if place.File() == 0 {
			rows = append(rows, string(sq.rankDigit()))
		}
		if place.Rank() == 0 {
			files += " " + string(sq.fileLetter()) + " "
		}
		rows[place.Rank()] += sides[:1] + symbols[d.Position.pieceAt(sq)] + sides[1:]
	}
	if !d.NoCoordinates {
		rows = append(rows, files)
	}
	for i, row := range rows {
		if d.NoCoordinates {
			row = row[1:]
		}
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}

// place turns a square into its place in reading order, and back.
func (d *Diagram) place(sq Square) Square {
	if d.Bottom == Black {
		return squareAt(7-sq.File(), sq.Rank())
	}
	return squareAt(sq.File(), 7-sq.Rank())
}

func (d *Diagram) checked() Bitboard {
	if p := &d.Position; p.checkers() != 0 {
		return p.king(p.turn).bit()
	}
	return 0
}

func (d *Diagram) moved() Bitboard {
	if d.LastMove == 0 {
		return 0
	}
	return d.LastMove.From().bit() | d.LastMove.To().bit()
}

// The sizes of a square in SVG, in pixels.
const (
	defaultSquareSize = 48
	maxSquareSize     = 4096
)

// SVG draws the position as an image that needs no font and no other file. It
// may be saved, or written straight into a page.
func (d Diagram) SVG() string {
	size := defaultSquareSize
	if d.SquareSize > 0 {
		size = min(d.SquareSize, maxSquareSize)
	}
	title := d.Title
	if title == "" {
		title = "Chess position, " + d.Position.turn.String() + " to move"
	}
	scene := d.scene()
	return scene.SVG(8*size, title, d.description())
}

func (d *Diagram) scene() drawing.Scene {
	scene := drawing.Scene{
		Moved:         uint64(d.moved()),
		Checked:       uint64(d.checked()),
		Marks:         uint64(d.Marks),
		BlackAtBottom: d.Bottom == Black,
		Coordinates:   !d.NoCoordinates,
	}
	for sq := range d.Position.occupied().All() {
		scene.Pieces[sq] = drawing.Piece(d.Position.pieceAt(sq))
	}
	for _, m := range d.Arrows {
		scene.Arrows = append(scene.Arrows, drawing.Arrow{From: uint8(m.From()), To: uint8(m.To())})
	}
	return scene
}

// description lists the pieces, for a screen reader.
func (d *Diagram) description() string {
	var text strings.Builder
	text.Grow(len("white knight on a1, ") * d.Position.occupied().Count())
	for sq := range d.Position.occupied().All() {
		if text.Len() > 0 {
			text.WriteString(", ")
		}
		text.WriteString(d.Position.pieceAt(sq).String())
		text.WriteString(" on ")
		text.WriteString(sq.String())
	}
	return text.String()
}

// SVG draws the piece as an image of its own, for a board that the caller lays
// out. It fills whatever square it is given. NoPiece gives "".
func (p Piece) SVG() string {
	if p.Type() == NoPieceType {
		return ""
	}
	return drawing.Piece(p).SVG(p.String())
}
