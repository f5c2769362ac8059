package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/epd"
)

type tree struct {
	root  chess.Position
	depth int
	nodes uint64 // 0 until one side has counted
}

func perftContests(d *data) []contest {
	var standard []tree
	for _, c := range must(epd.Read(must(os.Open("../testdata/standard.epd")))) {
		deepest := c.Counts[len(c.Counts)-1]
		standard = append(standard, tree{c.Position, deepest.Depth, deepest.Nodes})
	}
	sample := func(n, depth int) []tree {
		return mapped(d.sample(n), func(p chess.Position) tree { return tree{root: p, depth: depth} })
	}
	deep, shallow := sample(200, 4), sample(40, 3)
	return []contest{
		{"Perft, six standard positions", "node", counting(standard, chess.Position.Perft), "Stockfish", counting(standard, stockfishPerft)},
		{"Perft, 200 game positions", "node", counting(deep, chess.Position.Perft), "Stockfish", counting(deep, stockfishPerft)},
		{"Perft written by a user", "node", counting(shallow, userPerft), "corentings", counting(shallow, func(p chess.Position, depth int) uint64 {
			root := peerPosition(p)
			return peerPerft(&root, depth)
		})},
	}
}

// counting also checks that both sides agree on every count.
func counting(trees []tree, perft func(chess.Position, int) uint64) side {
	return func() (total int) {
		for i := range trees {
			t := &trees[i]
			nodes := perft(t.root, t.depth)
			if t.nodes != 0 && t.nodes != nodes {
				log.Fatalf("%v, depth %d: both %d and %d nodes", t.root, t.depth, t.nodes, nodes)
			}
			t.nodes = nodes
			total += int(nodes)
		}
		return total
	}
}

func userPerft(p chess.Position, depth int) (nodes uint64) {
	var buffer [256]chess.Move
	moves := p.AppendLegalMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	for _, m := range moves {
		nodes += userPerft(p.PlayUnchecked(m), depth-1)
	}
	return nodes
}

func peerPerft(p *peer.Position, depth int) (nodes uint64) {
	moves := p.ValidMoves()
	if depth == 1 {
		return uint64(len(moves))
	}
	for i := range moves {
		nodes += peerPerft(p.Update(&moves[i]), depth-1)
	}
	return nodes
}

// stockfish is started once, and ends when its input closes with this program.
var stockfish = sync.OnceValues(func() (io.Writer, *bufio.Scanner) {
	cmd := exec.Command(program("stockfish"))
	in, out := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	check(cmd.Start())
	return in, bufio.NewScanner(out)
})

func stockfishPerft(p chess.Position, depth int) uint64 {
	in, out := stockfish()
	must(fmt.Fprintf(in, "position fen %v\ngo perft %d\n", p, depth))
	for out.Scan() {
		if nodes, ok := strings.CutPrefix(out.Text(), "Nodes searched: "); ok {
			return must(strconv.ParseUint(nodes, 10, 64))
		}
	}
	log.Fatal("Stockfish stopped")
	return 0
}
