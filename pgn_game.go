package chess

import (
	"fmt"
	"strings"
)

// The standard's Termination tag cannot tell a resignation from a mate, so a
// Game adds two of its own.
const (
	endingTag  = "Ending"  // the Reason
	endedByTag = "EndedBy" // who resigned or ran out of time
)

// PGN returns the game's record, with its start, its result and how it ended.
// Add the players with [PGNGame.SetTag].
func (g *Game) PGN() *PGNGame {
	start, _ := g.PositionAt(0)
	record := &PGNGame{Start: start, Moves: make([]PGNMove, g.Ply()), Result: g.Outcome().Result}
	for i, m := range g.Moves() {
		record.Moves[i].Move = m
	}
	switch g.Outcome().Reason {
	case NoReason, Recorded:
		return record
	case Timeout:
		record.SetTag("Termination", "time forfeit")
	default:
		record.SetTag("Termination", "normal")
	}
	record.SetTag(endingTag, g.outcome.Reason.String())
	if g.endedBy.ok {
		record.SetTag(endedByTag, g.endedBy.color.String())
	}
	return record
}

// Game replays the main line under some rules. It never drops a move or the
// result: a record that has a pass, or that those rules would have ended sooner
// or otherwise, is an error. A result with no cause on the board has the Reason
// [Recorded], unless [Game.PGN] wrote the cause down, or the Termination tag says
// "time forfeit" and [Game.Timeout] gives that result.
func (g *PGNGame) Game(rules Rules) (*Game, error) {
	g = g.orEmpty()
	game, err := NewGameFrom(g.start(), rules)
	if err != nil {
		return nil, err
	}
	if err := game.playAll(g.MainLine()); err != nil {
		return nil, err
	}
	result := g.result()
	if result == Ongoing || result == game.outcome.Result {
		return game, nil
	}
	if game.outcome.Over() || result > Draw {
		return nil, fmt.Errorf("%w: the result is %v, but the board shows %v", ErrNotAllowed, result, game.outcome)
	}
	if err := game.endAs(g.ending(result, game)); err != nil {
		return nil, err
	}
	return game, nil
}

// ending says how a record ended whose last position does not end it.
func (g *PGNGame) ending(result Result, game *Game) (Outcome, *Color) {
	reason, reasonErr := reasonNames.parse(g.Tag(endingTag))
	by, byErr := colorNames.parse(g.Tag(endedByTag))
	if reasonErr == nil && byErr == nil {
		return Outcome{result, reason}, &by
	}
	if last := game.Position(); g.endedOnTime() {
		for _, flagged := range [...]Color{last.turn, last.turn.Other()} {
			if outcome := last.timeoutOutcome(flagged); outcome.Result == result {
				return outcome, &flagged
			}
		}
	}
	switch {
	case reason == Agreement:
		return Outcome{result, Agreement}, nil
	case result == Draw && game.ClaimableDraw() != NoReason:
		return Outcome{Draw, game.ClaimableDraw()}, nil
	}
	return Outcome{result, Recorded}, nil
}

// endedOnTime knows the standard's words, and those of chess.com.
func (g *PGNGame) endedOnTime() bool {
	termination := strings.ToLower(strings.TrimSpace(g.Tag("Termination")))
	return termination == "time forfeit" || strings.HasSuffix(termination, "won on time") || strings.Contains(termination, "drawn by timeout")
}
