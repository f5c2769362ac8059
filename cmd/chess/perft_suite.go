package main

import (
	"fmt"
	"os"

	"github.com/chess/chess/epd"
)

// A suiteCheck counts a suite's trees a batch at a time, to bound its memory.
type suiteCheck struct {
	console
	path string

	trees []tree
	wants []wantedCount

	counts, wrong int
	nodes         uint64
}

type wantedCount struct {
	line  int
	nodes uint64
}

const suiteBatch = 50_000

func checkSuite(c console, path string, maxDepth int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	cases, err := epd.ReadPerft(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}

	check := suiteCheck{console: c, path: path}
	for _, suiteCase := range cases {
		for _, count := range suiteCase.Counts {
			if count.Depth <= maxDepth {
				check.add(tree{suiteCase.Position, count.Depth}, wantedCount{suiteCase.Line, count.Nodes})
			}
		}
	}
	switch check.countBatch(); {
	case check.counts == 0:
		return fmt.Errorf("%s has no count of depth %d or less", path, maxDepth)
	case check.wrong > 0:
		return fmt.Errorf("%d of %d counts are wrong", check.wrong, check.counts)
	}
	_, err = fmt.Fprintf(c.out, "ok: %d counts, %d nodes\n", check.counts, check.nodes)
	return err
}

func (c *suiteCheck) add(t tree, want wantedCount) {
	c.trees, c.wants = append(c.trees, t), append(c.wants, want)
	if len(c.trees) == suiteBatch {
		c.countBatch()
	}
}

func (c *suiteCheck) countBatch() {
	for i, got := range countAll(c.trees, newProgress(c.errOut)) {
		if t, want := c.trees[i], c.wants[i]; got != want.nodes {
			c.wrong++
			fmt.Fprintf(c.out, "%s:%d: depth %d gives %d, not %d: %v\n", c.path, want.line, t.depth, got, want.nodes, t.root)
		}
		c.counts, c.nodes = c.counts+1, c.nodes+got
	}
	c.trees, c.wants = c.trees[:0], c.wants[:0]
}
