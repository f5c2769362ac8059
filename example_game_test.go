package chess_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/chess/chess"
)

// A server keeps each game as JSON, and loads it to judge a move.
func Example_server() {
	stored, _ := json.Marshal(chess.NewGame())

	submit := func(player chess.Color, text string) error {
		var game chess.Game
		if err := json.Unmarshal(stored, &game); err != nil {
			return err
		}
		if player != game.Position().Turn() {
			return errors.New("wait for your turn")
		}
		if _, err := game.PlayText(text); err != nil {
			return err
		}
		stored, _ = json.Marshal(game)
		return nil
	}

	for i, text := range []string{"f3", "e5", "g4", "Qh4", "Kf2"} {
		if err := submit(chess.Color(i%2), text); err != nil {
			fmt.Println(err)
		}
	}
	// Output: game over: 0-1 (checkmate)
}

// A bot is a Searcher and a loop.
func Example_bot() {
	game := chess.NewGame()
	bots := [2]chess.Searcher{chess.NewSearcher(chess.Club), chess.NewSearcher(chess.Beginner)}
	bots[chess.White].Seed, bots[chess.Black].Seed = 1, 1 // the same game every time
	for !game.Outcome().Over() {
		result, _ := bots[game.Position().Turn()].SearchGame(context.Background(), game)
		_ = game.Play(result.Move)
	}
	fmt.Println(game.Outcome())
	// Output: 1-0 (checkmate)
}

// A bot with a taste of its own replaces Eval.
func Example_ownEvaluation() {
	lovesKnights := func(p chess.Position) int {
		us, them := p.Turn(), p.Turn().Other()
		return chess.Evaluate(p) + 1000*(p.Pieces(us, chess.Knight).Count()-p.Pieces(them, chess.Knight).Count())
	}
	p := chess.MustParseFEN("7k/P7/8/8/8/8/7P/K7 w - - 0 1")
	result, _ := chess.Searcher{Eval: lovesKnights}.Search(context.Background(), p)
	fmt.Println(p.SAN(result.PV[0]), result.Score > 1000)
	// Output: a8=N true
}

// A tutorial explains a refused move, and marks the piece to blame.
func Example_tutorial() {
	p := chess.MustParseFEN("4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1")
	_, err := p.ParseMove("Ne4")

	var refusal *chess.IllegalMoveError
	if errors.As(err, &refusal) {
		picture := chess.Diagram{Position: p, Marks: refusal.Squares, Title: refusal.Explanation}
		fmt.Println(picture.Title, picture.Marks.Has(chess.A5))
		_ = picture.SVG() // for the page
	}
	// Output: the knight is pinned by the bishop on a5 true
}

func ExampleGame_ClaimDraw() {
	game, _ := chess.NewGameFrom(chess.StartPosition(), chess.FIDERules())
	for _, text := range []string{"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"} {
		_, _ = game.PlayText(text)
	}
	fmt.Println(game.Outcome(), game.ClaimableDraw())
	_ = game.ClaimDraw()
	fmt.Println(game.Outcome())
	// Output:
	// * threefold-repetition
	// 1/2-1/2 (threefold-repetition)
}

func ExampleGame_OfferDraw() {
	game := chess.NewGame()
	_ = game.OfferDraw(chess.White)
	fmt.Println(game.AcceptDraw(chess.White))
	_ = game.AcceptDraw(chess.Black)
	fmt.Println(game.Outcome())
	// Output:
	// not allowed: black has not offered a draw
	// 1/2-1/2 (agreement)
}

func ExampleGame_Timeout() {
	// A lone knight can never mate a king and queen.
	game, _ := chess.NewGameFrom(chess.MustParseFEN("3qk3/8/8/8/8/8/8/4KN2 b - - 0 1"), chess.Rules{})
	_ = game.Timeout(chess.Black)
	fmt.Println(game.Outcome())
	// Output: 1/2-1/2 (timeout)
}

func ExampleSearcher_lines() {
	p := chess.MustParseFEN("k7/8/1K6/8/8/8/8/7R w - - 0 1")
	result, _ := chess.Searcher{Lines: 2}.Search(context.Background(), p)
	for _, line := range result.Lines {
		fmt.Println(line.Score, len(line.PV))
	}
	// Output:
	// #1 1
	// #2 3
}
