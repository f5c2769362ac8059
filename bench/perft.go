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
	"github.com/chess/chess/epd"
)

type tree struct {
	root  chess.Position
	depth int
	nodes uint64 // 0 until one side has counted
}

func perftContests(d *data) []contest {
	var standard []tree
	for _, c := range must(epd.ReadPerft(must(os.Open("../testdata/standard.epd")))) {
		deepest := c.Counts[len(c.Counts)-1]
		standard = append(standard, tree{c.Position, deepest.Depth, deepest.Nodes})
	}
	shallow := treesOf(d.sample(40), 3)
	return []contest{
		{"Perft, six standard positions", "node", counting(standard, chess.Position.Perft), "Stockfish", counting(standard, stockfishPerft)},
		perftContest("Perft, 200 game positions", d.sample(200), 4),
		{"Perft written by a user", "node", counting(shallow, userPerft), "corentings", counting(shallow, func(p chess.Position, depth int) uint64 {
			root := peerPosition(p)
			return peerPerft(&root, depth)
		})},
	}
}

func treesOf(roots []chess.Position, depth int) []tree {
	return mapped(roots, func(p chess.Position) tree { return tree{root: p, depth: depth} })
}

func perftContest(name string, roots []chess.Position, depth int) contest {
	trees := treesOf(roots, depth)
	return contest{name, "node", counting(trees, chess.Position.Perft), "Stockfish", counting(trees, stockfishPerft)}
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
	_, nodes := stockfishDivide("fen "+p.FEN(), depth)
	return nodes
}

func stockfishDivide(position string, depth int) (moves []string, nodes uint64) {
	in, out := stockfish()
	must(fmt.Fprintf(in, "position %s\ngo perft %d\n", position, depth))
	for out.Scan() {
		switch name, count, found := strings.Cut(out.Text(), ": "); {
		case name == "Nodes searched":
			return moves, must(strconv.ParseUint(count, 10, 64))
		case found:
			moves = append(moves, name)
		}
	}
	log.Fatal("Stockfish stopped")
	return nil, 0
}
