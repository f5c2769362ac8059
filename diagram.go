package chess

import "strings"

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
		return sq ^ H1
	}
	return sq ^ A8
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
