// Command selfplay has Master play itself on every core, and appends the quiet
// positions to a file for the trainer.
package main

import (
	"context"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/training"
)

var (
	path     = flag.String("out", "samples.bin", "the `file` to append to")
	duration = flag.Duration("for", time.Minute, "how long to play")
	nodes    = flag.Uint64("nodes", 1000, "a move is played once a finished depth has taken so many")
	classic  = flag.Bool("classic", false, "use the classic evaluation, for want of a network")
)

func main() {
	flag.Parse()
	out, err := os.OpenFile(*path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		log.Fatal(err)
	}
	games := make(chan []training.Sample, 64)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for table := chess.NewTable(1); ; {
				games <- playGame(table)
			}
		}()
	}
	total := 0
	for start := time.Now(); time.Since(start) < *duration; {
		var data []byte
		for _, sample := range <-games {
			data = append(data, sample[:]...)
			total++
		}
		if _, err := out.Write(data); err != nil {
			log.Fatal(err)
		}
	}
	if err := out.Close(); err != nil {
		log.Fatal(err)
	}
	log.Printf("%d positions", total)
}

// randomOpening is mostly the standard array, then a few random moves.
func randomOpening() *chess.Game {
	for {
		p := chess.StartPosition()
		if rand.IntN(8) == 0 {
			p, _ = chess.Chess960Position(rand.IntN(960))
		}
		for plies := 5 + rand.IntN(4); plies > 0 && !p.Outcome().Over(); plies-- {
			moves := p.LegalMoves()
			p = p.PlayUnchecked(moves[rand.IntN(len(moves))])
		}
		if game, err := chess.NewGameFrom(p, chess.Rules{}); err == nil && !game.Outcome().Over() {
			return game
		}
	}
}

func think(game *chess.Game, table *chess.Table) chess.SearchResult {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := chess.Searcher{Level: chess.Master, Nodes: 20 * *nodes, Table: table, OnDepth: func(r chess.SearchResult) {
		if r.Nodes >= *nodes {
			cancel()
		}
	}}
	if *classic {
		s.Eval = chess.Evaluate
	}
	result, _ := s.SearchGame(ctx, game) // cancelling is the only way that this fails
	return result
}

// rawScore returns a score in the network's own units, which samples are kept in.
func rawScore(score chess.Score) int {
	if _, mate := score.Mate(); mate || *classic {
		return int(score)
	}
	return nnue.FromCentipawns(int(score))
}

// A game is given up once both sides have long seen it as won, or as drawn.
// The scores are in the network's units.
const (
	wonScore, wonPlies     = 1500, 4
	drawnScore, drawnPlies = 12, 16
	earliestDraw           = 70
)

func playGame(table *chess.Table) (samples []training.Sample) {
	game, result := randomOpening(), chess.Ongoing
	playsOut := rand.IntN(8) == 0 // so that the network also learns how a win is finished
	for won, drawn := 0, 0; result == chess.Ongoing; {
		p, best := game.Position(), think(game, table)
		score := rawScore(best.Score)
		size := max(score, -score)
		info, _ := p.Describe(best.Move)
		if !p.InCheck() && info.Captured == chess.NoPiece && best.Move.Promotion() == chess.NoPieceType && size < 10_000 && best.Depth > 0 {
			samples = append(samples, training.NewSample(p, int16(score)))
		}
		if err := game.Play(best.Move); err != nil {
			log.Fatal(err)
		}
		won, drawn = streak(won, size >= wonScore && !playsOut), streak(drawn, size <= drawnScore && game.Ply() >= earliestDraw)
		switch result = game.Outcome().Result; {
		case drawn == drawnPlies:
			result = chess.Draw
		case won == wonPlies && (best.Score > 0) == (p.Turn() == chess.White):
			result = chess.WhiteWins
		case won == wonPlies:
			result = chess.BlackWins
		}
	}
	for i := range samples {
		samples[i].SetResult(result)
	}
	return samples
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}
