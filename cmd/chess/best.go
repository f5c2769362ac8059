package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/chess/chess"
)

func runBest(c console, args []string) error {
	flags := newFlags("best")
	p, level := fenFlag(flags), levelFlag(flags)
	suite := flags.String("suite", "", "score the level on the bm and am of this EPD `file`")
	if err := c.parseOnlyFlags(flags, args); err != nil {
		return err
	}
	if given := givenFlags(flags); given["suite"] {
		if given["fen"] {
			return misuse("-suite goes with -level alone")
		}
		return scoreSuite(c, *suite, chess.NewSearcher(*level))
	}
	result, err := chess.NewSearcher(*level).Search(context.Background(), *p)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "move   %s (%v)\nscore  %v\nline   %s\ndepth  %d\nnodes  %d\n",
		p.SAN(result.Move), result.Move, result.Score, inSAN(*p, result.PV), result.Depth, result.Nodes)
	return err
}

func inSAN(p chess.Position, line []chess.Move) string {
	names := make([]string, len(line))
	for i, m := range line {
		names[i], p = p.SAN(m), p.PlayUnchecked(m)
	}
	return strings.Join(names, " ")
}
