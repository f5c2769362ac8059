package main

import (
	"context"
	"sync"

	peer "github.com/corentings/chess/v2"
	peeruci "github.com/corentings/chess/v2/uci"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

// uciClientContest asks for so shallow a search that the client's own work shows.
// The engines quit when this program ends and their input closes.
func uciClientContest() contest {
	const fen = "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9"
	ours := sync.OnceValue(func() *uci.Engine {
		engine := must(uci.Start(context.Background(), program("stockfish")))
		engine.Limits.Depth = 1
		return engine
	})
	theirs := sync.OnceValue(func() *peeruci.Engine {
		engine := must(peeruci.New(program("stockfish")))
		check(engine.Run(peeruci.CmdUCI, peeruci.CmdIsReady, peeruci.CmdUCINewGame))
		return engine
	})
	ourPosition, theirPosition := chess.MustParseFEN(fen), peer.NewGame(must(peer.FEN(fen))).Position()
	return contest{"uci.Engine, Stockfish at depth 1", "search",
		func() int {
			sink += int(must(ours().Search(context.Background(), ourPosition)).Move)
			return 1
		},
		"corentings", func() int {
			check(theirs().Run(peeruci.CmdPosition{Position: theirPosition}, peeruci.CmdGo{Depth: 1}))
			sink += int(theirs().SearchResults().BestMove.S2())
			return 1
		}}
}
