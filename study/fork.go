package study

import (
	"slices"

	"github.com/chess/chess"
)

// A fork is the lines that start from one position, taken apart: each is a
// copy, and its first move has no variations. The main one is first.
type fork [][]chess.PGNMove

// openFork also returns the index of the line that starts with chosen.
func openFork(g *chess.PGNGame, head place, chosen *chess.PGNMove) (lines fork, index int) {
	eachSibling(head, head.move(g), func(at place, m *chess.PGNMove) {
		if m == chosen {
			index = len(lines)
		}
		line := slices.Clone((*at.line(g))[at.index:])
		line[0].Variations = nil
		lines = append(lines, line)
	})
	return lines, index
}

// joined returns the main line, with the others as variations of its first move.
func (f fork) joined() []chess.PGNMove {
	if len(f) == 0 {
		return nil
	}
	if len(f) > 1 {
		f[0][0].Variations = slices.Clip(f[1:])
	}
	return f[0]
}

// replaceFrom changes a line from a place on. It never writes over a move, so
// the address of a move stands for one path, on which every Cursor relies.
func replaceFrom(g *chess.PGNGame, at place, rest []chess.PGNMove) {
	line := at.line(g)
	*line = extended((*line)[:at.index:at.index], rest...)
}

// fits reports whether a line and its variations are within the limit at a depth.
func fits(line []chess.PGNMove, depth int) bool {
	if depth > maxNesting {
		return len(line) == 0
	}
	for i := range line {
		for _, variation := range line[i].Variations {
			if !fits(variation, depth+1) {
				return false
			}
		}
	}
	return true
}
