package chess

import (
	"strings"

	"github.com/chess/chess/internal/drawing"
)

// A Diagram is a picture of a position, as text or SVG. A king in check is
// always marked. Only Position or Setup needs to be set.
type Diagram struct {
	Position      Position
	Setup         *Setup // if set, it is drawn in place of Position
	Bottom        Color  // the side at the bottom
	NoCoordinates bool
	LastMove      Move     // zero for none
	Marks         Bitboard // squares to draw attention to

	// These are for SVG and pictures, not for text.
	Arrows     []Move  // each from its origin to its target; it need not be legal
	Shapes     []Shape // coloured arrows and circles, as from PGNMove.Shapes
	Title      string  // for screen readers; "" says whose move it is
	SquareSize int     // in pixels, up to 4096; 0 or less means 48
}

// A Shape is an arrow on a board, or a circle if From and To are the same square.
type Shape struct {
	From, To Square
	Ink      Ink
}

// An Ink is the colour of a [Shape].
type Ink uint8

// The inks.
const (
	GreenInk Ink = iota
	RedInk
	YellowInk
	BlueInk
)

var inkNames = namesOf[Ink]("Ink", "green", "red", "yellow", "blue")

// String returns a name such as "green".
func (i Ink) String() string { return inkNames.Name(i) }

// MarshalText writes the text of String.
func (i Ink) MarshalText() ([]byte, error) { return inkNames.Marshal(i) }

// UnmarshalText reads the text of String, in either case.
func (i *Ink) UnmarshalText(text []byte) error { return inkNames.Unmarshal(i, text) }

func (s Shape) isValid() bool { return s.From <= H8 && s.To <= H8 && inkNames.Valid(s.Ink) }

// shown returns the board to draw.
func (d *Diagram) shown() setup {
	if d.Setup == nil {
		return d.Position.setup()
	}
	packed, _ := d.Setup.pack()
	return packed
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
	shown := d.shown()
	checked, moved := shown.checked(), d.moved()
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
		rows[place.Rank()] += sides[:1] + symbols[shown.pieceAt(sq)] + sides[1:]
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

// checked returns the kings that are attacked. Only a Setup can have several.
func (b *board) checked() (kings Bitboard) {
	for sq := range b.kings().All() {
		if b.attackers(sq, b.colorAt(sq).Other(), b.occupied()) != 0 {
			kings |= sq.bit()
		}
	}
	return kings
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
	title, shown := d.Title, d.shown()
	if title == "" {
		title = "Chess position, " + shown.turn.String() + " to move"
	}
	scene := d.scene(&shown.board)
	return scene.SVG(8*size, title, shown.description())
}

func (d *Diagram) scene(b *board) drawing.Scene {
	scene := drawing.Scene{
		Moved:         uint64(d.moved()),
		Checked:       uint64(b.checked()),
		Marks:         uint64(d.Marks),
		BlackAtBottom: d.Bottom == Black,
		Coordinates:   !d.NoCoordinates,
	}
	for sq := range b.occupied().All() {
		scene.Pieces[sq] = drawing.Piece(b.pieceAt(sq))
	}
	for _, m := range d.Arrows {
		scene.Arrows = append(scene.Arrows, drawing.Arrow{From: uint8(m.From()), To: uint8(m.To())})
	}
	for _, shape := range d.Shapes {
		if shape.isValid() {
			scene.Inked = append(scene.Inked, drawing.Inked{Arrow: drawing.Arrow{From: uint8(shape.From), To: uint8(shape.To)}, Ink: uint8(shape.Ink)})
		}
	}
	return scene
}

// description lists the pieces, for a screen reader.
func (b *board) description() string {
	var text strings.Builder
	text.Grow(len("white knight on a1, ") * b.occupied().Count())
	for sq := range b.occupied().All() {
		if text.Len() > 0 {
			text.WriteString(", ")
		}
		text.WriteString(b.pieceAt(sq).String())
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
