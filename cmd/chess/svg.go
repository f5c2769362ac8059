package main

import (
	"encoding"
	"fmt"
	"strings"

	"github.com/chess/chess"
)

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
	if d.Position = *p; *black {
		d.Bottom = chess.Black
	}
	for _, sq := range marks {
		d.Marks |= 1 << sq
	}
	_, err := fmt.Fprintln(c.out, d.SVG())
	return err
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
