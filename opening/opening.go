// Package opening names the opening of a chess game, and gives its code in the
// Encyclopaedia of Chess Openings (ECO).
//
// It knows all 500 codes, and the variations that club players know by name.
// Openings are found by position, so the order of the moves does not matter.
// The table is built on first use, and any number of goroutines may share it.
package opening

import "github.com/chess/chess"

// An Opening is a named position from the beginning of a game.
type Opening struct {
	ECO  string // from "A00" to "E99"
	Name string // "Sicilian Defense", or with a variation, "Sicilian Defense: Najdorf Variation"
}

// Find plays the moves from the standard start, and returns the opening of the
// last position that it knows. It stops before an illegal move or a pass. Every
// legal first move has a name, so it reports false only if there is none.
//
// Do not give it the moves of a game that has another start.
func Find(moves []chess.Move) (Opening, bool) {
	known := builtinTable()
	onLine := &known.start
	for len(moves) > 0 {
		next := onLine.after(moves[0])
		if next == nil {
			break
		}
		onLine, moves = next, moves[1:]
	}
	// From here on, the game may still come back to a known position by another way.
	last, p := onLine.latest, onLine.position
	for _, m := range moves {
		var err error
		p, err = p.Play(m)
		if err != nil || p.HalfMoveClock() == 0 && !known.reach.includes(&p) {
			break
		}
		if found, ok := known.find(p.Hash()); ok {
			last = found
		}
	}
	return last, last != Opening{}
}
