package study_test

import (
	"fmt"
	"strings"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

func printMoves(g *chess.PGNGame) {
	_, moves, _ := strings.Cut(g.String(), "\n\n")
	fmt.Print(moves)
}

func ExampleCursor() {
	game, _ := chess.ParsePGN("1. e4 e5 2. Nf3 *")
	c := study.NewCursor(game)
	c.Forward()
	if err := c.Play(chess.NewMove(chess.C7, chess.C5, 0)); err != nil {
		fmt.Println(err)
	}
	c.Last().AddComment("Sicilian")
	printMoves(game)
	c.Promote()
	printMoves(game)
	c.Delete()
	printMoves(game)
	// Output:
	// 1. e4 e5 (1... c5 {Sicilian}) 2. Nf3 *
	// 1. e4 c5 {Sicilian} (1... e5 2. Nf3) *
	// 1. e4 e5 2. Nf3 *
}

func ExampleCursor_Seek() {
	game, _ := chess.ParsePGN("1. e4 e5 (1... c5) *")
	c := study.NewCursor(game)
	c.Forward()
	bookmark := c.Path()
	c.Back()
	fmt.Println(c.Moves())
	err := c.Seek(bookmark)
	fmt.Println(c.Moves(), err)
	// Output:
	// [e2e4]
	// [e7e5 c7c5] <nil>
}

func ExampleMerge() {
	var repertoire chess.PGNGame
	for _, text := range []string{"1. e4 e5 2. Nf3 *", "1. e4 c5 2. c3 {Alapin} *"} {
		game, _ := chess.ParsePGN(text)
		if err := study.Merge(&repertoire, game); err != nil {
			fmt.Println(err)
		}
	}
	printMoves(&repertoire)
	// Output: 1. e4 e5 (1... c5 2. c3 {Alapin}) 2. Nf3 *
}
