package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

// data is the input of the contests.
type data struct {
	fens      []string
	positions []chess.Position
}

func loadData(dir string) *data {
	d := &data{}
	if dir != "" {
		d.fens = strings.Split(strings.TrimSpace(string(must(os.ReadFile(filepath.Join(dir, "positions.fen"))))), "\n")
	}
	for seed := uint64(1); len(d.fens) < 20_000 && dir == ""; seed++ {
		searcher := chess.Searcher{Depth: 2, Margin: 40, Seed: seed}
		for p := chess.StartPosition(); !p.Outcome().Over() && p.MoveNumber() < 60; {
			d.fens = append(d.fens, p.FEN())
			p = p.PlayUnchecked(must(searcher.Search(context.Background(), p)).Move)
		}
	}
	d.positions = mapped(d.fens, chess.MustParseFEN)
	return d
}

// sample returns n positions from all over the set in which play goes on.
func (d *data) sample(n int) (positions []chess.Position) {
	for i := 0; i < len(d.positions); i += max(1, len(d.positions)/n) {
		if !d.positions[i].Outcome().Over() {
			positions = append(positions, d.positions[i])
		}
	}
	return positions
}

func peerPosition(p chess.Position) peer.Position {
	var theirs peer.Position
	check(theirs.UnmarshalText([]byte(p.FEN())))
	return theirs
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
