package uci_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

// This engine looks one move ahead. A real program serves os.Stdin and os.Stdout.
func ExampleServer() {
	greedy := func(_ context.Context, r uci.Request) (best chess.SearchResult, _ error) {
		p := r.Game.Position()
		for _, m := range p.LegalMoves() {
			if score := chess.Score(-chess.Evaluate(p.PlayUnchecked(m))); best.Move == 0 || score > best.Score {
				best = chess.SearchResult{Move: m, Score: score, PV: []chess.Move{m}, Depth: 1}
			}
		}
		return best, nil
	}
	server := uci.Server{Name: "Greedy", Search: greedy}

	var answers strings.Builder
	if err := server.Serve(strings.NewReader("position startpos moves e2e4 e7e6 d2d4 d8g5\ngo movetime 100\n"), &answers); err != nil {
		log.Fatal(err)
	}
	_, move, _ := strings.Cut(answers.String(), "bestmove ")
	fmt.Print(move)
	// Output: c1g5
}

func ExampleSetting() {
	bot := chess.NewSearcher(chess.Casual)
	server := uci.Server{
		Name: "Casual", Author: "Me",
		Search: func(ctx context.Context, r uci.Request) (chess.SearchResult, error) {
			return bot.SearchGame(ctx, r.Game)
		},
		Settings: []uci.Setting{
			uci.SpinSetting("Margin", bot.Margin, 0, 500, func(margin int) { bot.Margin = margin }),
			uci.CheckSetting("Quiescence", false, func(on bool) { bot.Quiescence = on }),
		},
	}
	if err := server.Serve(strings.NewReader("uci\nsetoption name margin value 5\n"), os.Stdout); err != nil {
		log.Fatal(err)
	}
	fmt.Println(bot.Margin)
	// Output:
	// id name Casual
	// id author Me
	// option name Margin type spin default 40 min 0 max 500
	// option name Quiescence type check default false
	// option name Move Overhead type spin default 10 min 0 max 10000
	// option name Ponder type check default false
	// option name UCI_Chess960 type check default false
	// uciok
	// 5
}
