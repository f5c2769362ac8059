package main

import (
	"context"
	"fmt"

	"github.com/chess/chess"
)

// ladder plays each level against the one below it, from each of 50 openings
// with both colours. Every choice is seeded, so the table repeats.
func ladder() {
	fmt.Println("| Level | Against | Won | Drawn | Lost | Score |\n|---|---|--:|--:|--:|--:|")
	for _, pair := range [][2]chess.Level{
		{chess.Casual, chess.Beginner}, {chess.Classic, chess.Casual},
		{chess.Club, chess.Casual}, {chess.Club, chess.Classic}, {chess.Sharp, chess.Club},
	} {
		var won, drawn, lost int
		for game := range 100 {
			side := chess.Color(game % 2)
			players := [2]chess.Searcher{chess.NewSearcher(pair[side]), chess.NewSearcher(pair[side.Other()])}
			switch winner, decided := selfPlay(players, uint64(1+game/2)).Outcome().Result.Winner(); {
			case !decided:
				drawn++
			case winner == side:
				won++
			default:
				lost++
			}
		}
		fmt.Printf("| %v | %v | %d | %d | %d | %.1f%% |\n", pair[0], pair[1], won, drawn, lost, float64(won)+float64(drawn)/2)
	}
}

// selfPlay plays a game whose first four moves are Casual's.
func selfPlay(players [2]chess.Searcher, seed uint64) *chess.Game {
	g := chess.NewGame()
	for !g.Outcome().Over() {
		s := players[g.Position().Turn()]
		if g.Ply() < 8 {
			s = chess.NewSearcher(chess.Casual)
		}
		s.Seed = seed
		check(g.Play(must(s.SearchGame(context.Background(), g)).Move))
	}
	return g
}
