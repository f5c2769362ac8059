package opening_test

import (
	"fmt"
	"log"

	"github.com/chess/chess"
	"github.com/chess/chess/opening"
)

func ExampleFind() {
	game, err := chess.ParsePGN("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Rg1 e5 *")
	if err != nil {
		log.Fatal(err)
	}
	if found, ok := opening.Find(game.MainLine()); ok {
		fmt.Println(found.ECO, found.Name)
	}
	// Output: B90 Sicilian Defense: Najdorf Variation
}

// The name follows the game, and changes when it transposes.
func ExampleFind_transposition() {
	game := chess.NewGame()
	for _, move := range []string{"c4", "e6", "d4", "d5"} {
		if _, err := game.PlayText(move); err != nil {
			log.Fatal(err)
		}
		found, _ := opening.Find(game.Moves())
		fmt.Println(move, found.ECO, found.Name)
	}
	// Output:
	// c4 A10 English Opening
	// e6 A13 English Opening: Agincourt Defense
	// d4 A40 Queen's Pawn Game
	// d5 D30 Queen's Gambit Declined
}
