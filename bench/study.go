package main

import (
	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

func studyContests(d *data) []contest {
	games := d.pgns[0].games
	replays := mapped(games[:min(200, len(games))], newReplay)
	return []contest{
		{"Add variations with a Cursor", "move", editing(replays), "corentings", peerEditing(replays)},
		{name: "Merge a quarter of the games", unit: "move", ours: merging(games[:len(games)/4])},
		{name: "Merge all the games", unit: "move", ours: merging(games)},
	}
}

// editing plays each game into one tree, and takes it back.
func editing(replays []replay) side {
	return func() (moves int) {
		c := study.NewCursor(nil)
		for _, r := range replays {
			for _, m := range r.moves {
				check(c.Play(m))
			}
			for c.Back() {
				moves++
			}
		}
		return moves
	}
}

func peerEditing(replays []replay) side {
	return func() (moves int) {
		g := peer.NewGame()
		for _, r := range replays {
			for _, m := range r.peerMoves {
				check(g.Move(&m, nil))
			}
			for g.GoBack() {
				moves++
			}
		}
		return moves
	}
}

func merging(games []*chess.PGNGame) side {
	return func() (moves int) {
		var all chess.PGNGame
		for _, g := range games {
			check(study.Merge(&all, g))
			moves += len(g.Moves)
		}
		return moves
	}
}
