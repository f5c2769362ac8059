package main

import (
	"sync"

	peer "github.com/corentings/chess/v2"
	peeropening "github.com/corentings/chess/v2/opening"

	"github.com/chess/chess"
	"github.com/chess/chess/opening"
)

// openingContest names whole games. The yardstick follows moves, not positions,
// so it does less: it finds no transpositions.
func openingContest(d *data) contest {
	games := d.pgns[0].games[:200]
	ours := mapped(games, (*chess.PGNGame).MainLine)
	theirs := mapped(games, func(g *chess.PGNGame) []*peer.Move { return newReplay(g).peerGame.Moves() })
	book := sync.OnceValue(peeropening.NewBookECO) // slow, so other rows do not wait for it
	return contest{"opening.Find", "game",
		each(ours, func(moves *[]chess.Move) { found, _ := opening.Find(*moves); sink += len(found.ECO) }),
		"corentings", each(theirs, func(moves *[]*peer.Move) {
			if book().Find(*moves) != nil {
				sink++
			}
		})}
}
