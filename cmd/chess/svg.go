package main

import (
	"encoding"
	"fmt"
	"strings"

	"github.com/chess/chess"
)

// maxSquareSize is the largest SquareSize that a Diagram honours.
const maxSquareSize = 4096

func runSVG(c console, args []string) error {
	var d chess.Diagram
	var marks []chess.Square
	flags := newFlags("svg")
	p := fenFlag(flags)
	black := flags.Bool("black", false, "put Black at the bottom")
	flags.TextVar(&d.LastMove, "last", chess.Move(0), "the last `move`, such as e2e4")
	flags.Func("mark", "`squares` to mark, such as d5,f7", listOf(&marks))
	flags.Func("arrow", "`moves` to draw as arrows, such as g1f3,b1c3", listOf(&d.Arrows))
	flags.StringVar(&d.Title, "title", "", "the title, for screen readers")
	flags.IntVar(&d.SquareSize, "size", 48, "the width of a square in `pixels`")
	if err := c.parseOnlyFlags(flags, args); err != nil {
		return err
	}
	if err := checkDiagram(d); err != nil {
		return err
	}
	d.Position = *p
	if *black {
		d.Bottom = chess.Black
	}
	for _, sq := range marks {
		d.Marks |= 1 << sq
	}
	_, err := fmt.Fprintln(c.out, d.SVG())
	return err
}

// checkDiagram refuses the mistakes that a Diagram would pass over in silence.
func checkDiagram(d chess.Diagram) error {
	if d.SquareSize < 1 || d.SquareSize > maxSquareSize {
		return misuse("-size %d is not a number from 1 to %d", d.SquareSize, maxSquareSize)
	}
	if m := d.LastMove; m != 0 && m.From() == m.To() {
		return misuse("-last %v ends where it starts", m)
	}
	for _, m := range d.Arrows {
		if m.From() == m.To() {
			return misuse("-arrow from %v ends where it starts; use -mark for one square", m.From())
		}
	}
	return nil
}

// listOf reads a flag's comma-separated values.
func listOf[T any, Pointer interface {
	*T
	encoding.TextUnmarshaler
}](list *[]T) func(string) error {
	return func(text string) error {
		for _, item := range strings.Split(text, ",") {
			var value T
			if err := Pointer(&value).UnmarshalText([]byte(item)); err != nil {
				return err
			}
			*list = append(*list, value)
		}
		return nil
	}
}
