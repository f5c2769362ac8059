package main

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

// kindContests repeats the headline jobs on each kind of input alone.
func kindContests(d *data) (contests []contest) {
	where := func(wanted func(chess.Position) bool) []chess.Position {
		return slices.DeleteFunc(slices.Clone(d.positions), func(p chess.Position) bool { return !wanted(p) })
	}
	pieces := func(p chess.Position) int { return (p.Occupied(chess.White) | p.Occupied(chess.Black)).Count() }
	buffer := make([]chess.Move, 0, 256)
	for _, kind := range []struct {
		name      string
		positions []chess.Position
	}{
		{"openings", where(func(p chess.Position) bool { return p.MoveNumber() <= 10 })},
		{"middlegames", where(func(p chess.Position) bool { return p.MoveNumber() > 10 && pieces(p) > 14 })},
		{"endgames", where(func(p chess.Position) bool { return pieces(p) <= 14 })},
		{"checks", where(chess.Position.InCheck)},
	} {
		contests = append(contests, contest{"AppendLegalMoves, " + kind.name, "position",
			each(kind.positions, func(p *chess.Position) { sink += len(p.AppendLegalMoves(buffer)) }),
			"corentings", peerListing(kind.positions)},
			perftContest("Perft, "+kind.name, kind.positions[:100], 4))
	}
	var arrays []chess.Position
	for n := 0; n < 960; n += 48 {
		arrays = append(arrays, must(chess.Chess960Position(n)))
	}
	return append(contests, perftContest("Perft, Chess960 starts", arrays, 5), annotatedContest(d))
}

func peerListing(positions []chess.Position) side {
	return each(mapped(positions, peerPosition), func(p *peer.Position) { fresh := *p; sink += len(fresh.ValidMoves()) })
}

// annotatedContest gives every third move a NAG, a comment and a variation.
func annotatedContest(d *data) contest {
	random := rand.New(rand.NewPCG(1, 1))
	var text bytes.Buffer
	for _, original := range d.pgns[0].games[:200] {
		game := must(chess.ParsePGN(original.String()))
		for step := range game.Walk() {
			if step.Depth == 0 && random.IntN(3) == 0 {
				step.NAGs, step.After = []chess.NAG{5}, []string{strings.Repeat("A long remark. ", 1+random.IntN(8))}
				step.Variations = append(step.Variations, randomLine(random, step.From))
			}
		}
		text.WriteString(game.String() + "\n")
	}
	file := newPGNFile("annotated", text.Bytes(), d.scratch)
	return contest{"Read PGN with ReuseGame, annotated", "game", file.reading("-reuse"), "pgn-extract", file.extracting("-r")}
}

func randomLine(random *rand.Rand, p chess.Position) (line []chess.PGNMove) {
	for moves := p.LegalMoves(); len(moves) > 0 && len(line) < 6; moves = p.LegalMoves() {
		m := moves[random.IntN(len(moves))]
		line, p = append(line, chess.PGNMove{Move: m}), p.PlayUnchecked(m)
	}
	return line
}
