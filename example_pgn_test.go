package chess_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/chess/chess"
)

func ExamplePGNReader() {
	file := strings.NewReader("1. e4 e5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 0-1")
	for game, err := range chess.NewPGNReader(file).All() {
		if err != nil {
			fmt.Println(err) // a bad game costs only itself
			continue
		}
		fmt.Println(game.MainLine(), game.Result)
	}
	// Output:
	// PGN game 1, line 1, column 13: illegal move Ke3: the king on e1 cannot go to e3: a king moves one square in any direction
	// [f2f3 e7e5 g2g4 d8h4] 0-1
}

func ExamplePGNGame_Walk() {
	game, _ := chess.ParsePGN("1. e4 {[%clk 0:04:58] Open.} (1. d4 {Closed.}) 1... c5 {Sharp.} *")
	for step := range game.Walk() {
		clock, _ := step.Clock()
		fmt.Println(step.Depth, step.From.SAN(step.Move), step.Comment(), clock)
	}
	// Output:
	// 0 e4 Open. 4m58s
	// 1 d4 Closed. 0s
	// 0 c5 Sharp. 0s
}

func ExampleGame_PGN() {
	game := chess.NewGame()
	_, _ = game.PlayText("e4")
	_ = game.Resign(chess.Black)

	record := game.PGN()
	record.SetTag("Event", "Club night")
	_ = chess.NewPGNWriter(os.Stdout).Write(record)
	// Output:
	// [Event "Club night"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "1-0"]
	// [Termination "normal"]
	// [Ending "resignation"]
	// [EndedBy "black"]
	//
	// 1. e4 1-0
}

func ExamplePGNGame_Game() {
	record, _ := chess.ParsePGN("1. e4 e5 1/2-1/2")
	game, _ := record.Game(chess.FIDERules())
	fmt.Println(game.Ply(), game.Outcome())
	// Output: 2 1/2-1/2 (recorded)
}
