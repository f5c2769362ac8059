package main

import (
	"fmt"
	"strings"

	"github.com/chess/chess"
)

// A shade is a dark and a light square in a terminal's 256 colours. Both kinds
// of piece have to show on each.
type shade [2]int

var (
	plainShade    = shade{94, 137}
	lastMoveShade = shade{100, 142}
	markShade     = shade{30, 73}
	checkShade    = shade{160, 160}
	inks          = [...]int{chess.White: 231, chess.Black: 16}
)

// The solid figures serve both sides. U+FE0E keeps the pawn from becoming an emoji.
var figures = [...]string{" ", "♟\ufe0e", "♞", "♝", "♜", "♛", "♚"}

func colouredBoard(d chess.Diagram) string {
	var text strings.Builder
	files, topLeft := "    a  b  c  d  e  f  g  h", chess.A8
	if d.Bottom == chess.Black {
		files, topLeft = "    h  g  f  e  d  c  b  a", chess.H1
	}
	for row := range chess.Square(8) {
		fmt.Fprintf(&text, " %d ", (topLeft^(8*row)).Rank()+1)
		for column := range chess.Square(8) {
			sq := topLeft ^ (8*row + column)
			piece := d.Position.PieceAt(sq)
			fmt.Fprintf(&text, "\x1b[48;5;%d;38;5;%dm %s ", shadeOf(d, sq)[(sq.File()+sq.Rank())%2], inks[piece.Color()], figures[piece.Type()])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String() + files
}

func shadeOf(d chess.Diagram, sq chess.Square) shade {
	switch p := d.Position; {
	case p.InCheck() && sq == p.King(p.Turn()):
		return checkShade
	case d.Marks.Has(sq):
		return markShade
	case d.LastMove != 0 && (sq == d.LastMove.From() || sq == d.LastMove.To()):
		return lastMoveShade
	}
	return plainShade
}
