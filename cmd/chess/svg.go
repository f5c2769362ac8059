package main

import (
	"encoding"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/chess/chess"
)

// maxSVGSquareSize is the largest SquareSize that a Diagram honours.
const maxSVGSquareSize = 4096

func runSVG(c console, args []string) error {
	var d chess.Diagram
	flags := newFlags("svg")
	flags.StringVar(&d.Title, "title", "", "the title, for screen readers")
	if err := c.parseDiagram(flags, args, &d, maxSVGSquareSize); err != nil {
		return err
	}
	_, err := fmt.Fprintln(c.out, d.SVG())
	return err
}

// viewFlags adds the flags that say how a board is seen.
func viewFlags(flags *flag.FlagSet, d *chess.Diagram, maxSize int) {
	const defaultSize = 48
	d.SquareSize = defaultSize
	flags.Func("size", fmt.Sprintf("the width of a square in `pixels` (default %d)", defaultSize), func(text string) (err error) {
		d.SquareSize, err = strconv.Atoi(text)
		if err != nil || d.SquareSize < 1 || d.SquareSize > maxSize {
			return fmt.Errorf("not a number from 1 to %d", maxSize)
		}
		return nil
	})
	flags.BoolFunc("black", "put Black at the bottom", func(text string) error {
		black, err := strconv.ParseBool(text)
		d.Bottom = chess.White
		if black {
			d.Bottom = chess.Black
		}
		return err
	})
}

// parseDiagram adds the flags that describe one board, and fills d from the command line.
func (c console) parseDiagram(flags *flag.FlagSet, args []string, d *chess.Diagram, maxSize int) error {
	var marks []chess.Square
	d.Position = chess.StartPosition()
	viewFlags(flags, d, maxSize)
	flags.Func("fen", "any board, as a `FEN` in quotes (default the start)", func(fen string) error {
		setup, err := chess.ParseSetup(fen)
		d.Setup = &setup
		return err
	})
	flags.TextVar(&d.LastMove, "last", chess.Move(0), "the last `move`, such as e2e4")
	flags.Func("mark", "`squares` to mark, such as d5,f7", listOf(&marks))
	flags.Func("arrow", "`moves` to draw as arrows, such as g1f3,b1c3", listOf(&d.Arrows))
	if err := c.parseOnlyFlags(flags, args); err != nil {
		return err
	}
	for _, sq := range marks {
		d.Marks |= sq.Bitboard()
	}
	return checkDiagram(*d)
}

// checkDiagram refuses the mistakes that a Diagram would pass over in silence.
func checkDiagram(d chess.Diagram) error {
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
