package main

import (
	"flag"
	"fmt"
	"runtime"
	"strconv"
	"sync/atomic"

	"github.com/chess/chess"
)

func runPerft(c console, args []string) error {
	flags := newFlags("perft")
	p := fenFlag(flags)
	divide := flags.Bool("divide", false, "also print the count under each move")
	suite := flags.String("suite", "", "check the counts in this EPD `file`")
	maxDepth := flags.Uint("depth", chess.MaxDepth, "with -suite, skip counts deeper than `N`")
	operands, err := c.parseFlags(flags, args)
	if err != nil {
		return err
	}
	given := givenFlags(flags)
	if given["suite"] {
		if given["fen"] || *divide || len(operands) > 0 {
			return misuse("-suite goes with -depth alone")
		}
		return checkSuite(c, *suite, int(min(*maxDepth, chess.MaxDepth)))
	}
	if len(operands) != 1 || given["depth"] {
		return misuse("perft takes one DEPTH, or -suite FILE")
	}
	depth, err := strconv.Atoi(operands[0])
	if err != nil || depth < 0 || depth > chess.MaxDepth {
		return misuse("the depth %q is not a number from 0 to %d", operands[0], chess.MaxDepth)
	}
	return printPerft(c, *p, depth, *divide)
}

func givenFlags(flags *flag.FlagSet) map[string]bool {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	return given
}

type tree struct {
	root  chess.Position
	depth int
}

func printPerft(c console, p chess.Position, depth int, divide bool) error {
	trees, moves := []tree{{p, depth}}, p.LegalMoves()
	divide = divide && depth > 0
	if divide {
		trees = tree{p, depth}.branches()
	}
	var total uint64
	for i, count := range countAll(trees, newProgress(c.errOut)) {
		total += count
		if divide {
			fmt.Fprintf(c.out, "%v: %d\n", moves[i], count)
		}
	}
	_, err := fmt.Fprintln(c.out, total)
	return err
}

func (t tree) branches() (branches []tree) {
	for _, m := range t.root.LegalMoves() {
		branches = append(branches, tree{t.root.PlayUnchecked(m), t.depth - 1})
	}
	return branches
}

// A piece is one worker's share of the tree with some index.
type piece struct {
	tree
	index int
	count uint64
}

// split cuts trees until there are enough to keep every core busy to the end.
func split(trees []tree) (pieces []piece) {
	const enough, smallest = 2000, 4
	for i, t := range trees {
		pieces = append(pieces, piece{tree: t, index: i})
	}
	for cut := true; cut && len(pieces) < enough; {
		var smaller []piece
		cut = false
		for _, p := range pieces {
			if p.depth <= smallest {
				smaller = append(smaller, p)
				continue
			}
			cut = true
			for _, branch := range p.branches() {
				smaller = append(smaller, piece{tree: branch, index: p.index})
			}
		}
		pieces = smaller
	}
	return pieces
}

// countAll runs perft on each tree, on every core.
func countAll(trees []tree, progress *progress) []uint64 {
	pieces := split(trees)
	var taken atomic.Int64
	done := make(chan *piece, len(pieces))
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := int(taken.Add(1)) - 1; i < len(pieces); i = int(taken.Add(1)) - 1 {
				pieces[i].count = pieces[i].root.Perft(pieces[i].depth)
				done <- &pieces[i]
			}
		}()
	}

	defer progress.clear()
	counts := make([]uint64, len(trees))
	var total uint64
	for i := range pieces {
		p := <-done
		counts[p.index] += p.count
		total += p.count
		progress.update(func() string { return fmt.Sprintf("%d%%, %d million nodes", 100*(i+1)/len(pieces), total/1e6) })
	}
	return counts
}
