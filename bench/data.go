package main

import (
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
	pgns      []pgnFile
	scratch   string // a folder for files that another program reads
}

func loadData(dir, scratch string) *data {
	d := &data{scratch: scratch}
	for _, name := range pgnNames(dir) {
		d.pgns = append(d.pgns, newPGNFile(name, pgnText(dir, name), scratch))
	}
	if dir != "" {
		d.fens = strings.Split(strings.TrimSpace(string(must(os.ReadFile(filepath.Join(dir, "positions.fen"))))), "\n")
	}
	for i := 0; dir == "" && len(d.fens) < 20_000; i++ {
		for step := range d.pgns[0].games[i].Walk() {
			d.fens = append(d.fens, step.From.FEN())
		}
	}
	d.positions = mapped(d.fens, chess.MustParseFEN)
	return d
}

func pgnNames(dir string) []string {
	if dir == "" {
		return []string{"self-play"}
	}
	return []string{"twic", "lichess"}
}

func pgnText(dir, name string) (text []byte) {
	if dir != "" {
		return must(os.ReadFile(filepath.Join(dir, "pgn", name+"-1mb.pgn")))
	}
	for seed := uint64(1); len(text) < 1e6; seed++ {
		text = append(text, casualGame(seed).PGN().String()+"\n"...)
	}
	return text
}

func casualGame(seed uint64) *chess.Game {
	return selfPlay([2]chess.Searcher{chess.NewSearcher(chess.Casual), chess.NewSearcher(chess.Casual)}, seed)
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
