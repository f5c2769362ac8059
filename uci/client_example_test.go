//go:build !wasm

package uci_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

// The examples run a scripted engine. For a real one, write uci.Start(ctx, "stockfish").
var enginePath, engineArgs = os.Args[0], []string{fakeFlag, "", "go", `info depth 1 multipv 1 score cp 20 pv d2d4
info depth 1 multipv 2 score cp 15 pv e2e4
info depth 2 multipv 1 score cp 31 pv e2e4 e7e5
info depth 2 multipv 2 score cp 24 pv d2d4 d7d5
bestmove e2e4`}

func ExampleEngine_SearchGame() {
	ctx := context.Background()
	engine, err := uci.Start(ctx, enginePath, engineArgs...)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	engine.Limits = uci.Limits{Depth: 2, Lines: 2}
	engine.OnDepth = func(r chess.SearchResult) { fmt.Println("depth", r.Depth, r.Move) }
	result, err := engine.SearchGame(ctx, chess.NewGame())
	fmt.Println(result.Move, err)
	for _, line := range result.Lines {
		fmt.Println(line.Score, line.PV)
	}
	// Output:
	// depth 1 d2d4
	// depth 2 e2e4
	// e2e4 <nil>
	// +0.31 [e2e4 e7e5]
	// +0.24 [d2d4 d7d5]
}

func ExampleEngine_SetOption() {
	ctx := context.Background()
	engine, err := uci.Start(ctx, enginePath, engineArgs...)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	fmt.Println(engine.Name(), "has", engine.Options()[0].Name)
	fmt.Println(engine.SetOption(ctx, "Hash", "64"))
	fmt.Println(engine.SetOption(ctx, "Hash", "0"))
	// Output:
	// Fake 1.0 has Hash
	// <nil>
	// invalid setting: option Hash takes a whole number from 1 to 1024, not "0"
}
