// Command first is the README's program.
package main

import (
	"context"
	"fmt"

	"github.com/chess/chess"
)

func main() {
	position := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1")
	fmt.Println(len(position.LegalMoves()), "legal moves") // 17 legal moves

	best, _ := chess.Searcher{}.Search(context.Background(), position)
	fmt.Println(position.SAN(best.Move)) // Rd8#

	position, _ = position.Play(best.Move)
	fmt.Println(position.Outcome()) // 1-0 (checkmate)
}
