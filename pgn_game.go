package chess

import (
	"cmp"
	"fmt"

	"github.com/chess/chess/internal/pgn"
)

// The standard's Termination tag cannot tell a resignation from a mate, so a
// Game adds two of its own.
const (
	endingTag  = "Ending"  // the Reason
	endedByTag = "EndedBy" // who resigned, forfeited or ran out of time
)

// timeControlTags are for when the sides' controls differ.
var timeControlTags = [...]string{White: "WhiteTimeControl", Black: "BlackTimeControl"}

// PGN returns the game's record, with its start, its clocks, its result and how
// it ended. Add the players with [PGNGame.SetTag].
func (g *Game) PGN() *PGNGame {
	g = g.orZero()
	start, _ := g.PositionAt(0)
	record := &PGNGame{Start: start, Moves: make([]PGNMove, g.Ply()), Result: g.outcome.Result}
	for i, m := range g.Moves() {
		record.Moves[i].Move = m
	}
	record.recordClocks(g)
	switch g.outcome.Reason {
	case NoReason, Recorded:
		return record
	case Timeout:
		record.SetTag("Termination", "time forfeit")
	case Forfeit, Aborted:
		record.SetTag("Termination", "abandoned")
	default:
		record.SetTag("Termination", "normal")
	}
	record.SetTag(endingTag, g.outcome.Reason.String())
	if g.endedBy.ok {
		record.SetTag(endedByTag, g.endedBy.color.String())
	}
	return record
}

func (g *PGNGame) recordClocks(game *Game) {
	if !game.clocks.IsSet() {
		return
	}
	controls := [...]TimeControl{game.TimeControl(White), game.TimeControl(Black)}
	if controls[White] == controls[Black] {
		g.SetTag("TimeControl", controls[White].String())
	} else {
		g.SetTag(timeControlTags[White], controls[White].String())
		g.SetTag(timeControlTags[Black], controls[Black].String())
	}
	mover := g.Start.turn
	for i, left := range game.clocks.Readings() {
		if controls[mover] != (TimeControl{}) {
			g.Moves[i].SetClock(left)
		}
		mover = mover.Other()
	}
}

// timeControl is zero if the tags give none that can be read.
func (g *PGNGame) timeControl(c Color) TimeControl {
	text := cmp.Or(g.Tag(timeControlTags[c]), g.Tag("TimeControl"), "-")
	control, _ := ParseTimeControl(text)
	return control
}

// Game replays the main line under some rules, with the clocks that the
// TimeControl tag and the %clk comments give. They start with the next Tick.
//
// It never drops a move or the result: a record that has a pass, or that those
// rules would have ended sooner or otherwise, is an error. [NoDrawRules] hold
// every real game, and play that went on in a dead position is always kept. A
// result with no cause on the board has the Reason [Recorded], unless [Game.PGN]
// wrote the cause down, or the Termination tag gives one that fits the result.
func (g *PGNGame) Game(rules Rules) (*Game, error) {
	g = g.orEmpty()
	game, err := newGame(g.start(), rules)
	if err != nil {
		return nil, err
	}
	game.setTimeControl(g.timeControl(White), g.timeControl(Black))
	for i := range g.Moves {
		if err := game.replay(g.Moves[i].Move); err != nil {
			return nil, err
		}
		if !game.clocks.IsSet() {
			continue
		}
		if left, ok := g.Moves[i].Clock(); ok {
			game.clocks.MoveWith(left)
		} else {
			game.clocks.Move()
		}
	}
	switch result := g.result(); {
	case result > Draw || game.outcome.Over() && result != Ongoing && result != game.outcome.Result:
		return nil, fmt.Errorf("%w: the result is %v, but the board shows %v", ErrNotAllowed, result, game.outcome)
	case game.outcome.Over():
		return game, nil
	}
	if err := game.endAs(g.ending(game)); err != nil {
		return nil, err
	}
	if game.outcome.Reason == Timeout && game.endedBy.color == game.history.current.turn {
		game.clocks.RunOut()
	}
	return game, nil
}

// ending says how a record ended whose last position does not end it.
func (g *PGNGame) ending(game *Game) ending {
	result, last := g.result(), &game.history.current
	var tagged ending
	tagged.outcome.Result = result
	hasReason := tagged.outcome.Reason.UnmarshalText([]byte(g.Tag(endingTag))) == nil
	tagged.by.ok = tagged.by.color.UnmarshalText([]byte(g.Tag(endedByTag))) == nil
	switch {
	case !hasReason:
	case game.allows(tagged):
		return tagged
	case tagged.outcome == Outcome{Draw, Resignation} && tagged.by.ok && last.lossOrDraw(tagged.by.color) == Draw:
		// It was played under DeadPositions, and these rules keep only its result.
	case result != Ongoing && (tagged.by.ok || tagged.outcome.Reason == Agreement):
		return tagged // to be refused
	}

	winner, decided := result.Winner()
	switch termination := pgn.ParseTermination(g.Tag("Termination")); {
	case termination == pgn.TimeForfeit && decided:
		// Most servers look at the material alone.
		if flagged := (ending{Outcome{result, Timeout}, someColor(winner.Other())}); game.allows(flagged) {
			return flagged
		}
	case termination == pgn.TimeForfeit:
		for _, flagged := range [...]Color{last.turn, last.turn.Other()} {
			if last.lossOrDraw(flagged) == result {
				return ending{Outcome{result, Timeout}, someColor(flagged)}
			}
		}
	case termination != pgn.OtherTermination && decided:
		return ending{Outcome{result, Forfeit}, someColor(winner.Other())}
	case termination == pgn.Abandoned && result == Ongoing:
		return ending{outcome: Outcome{Ongoing, Aborted}}
	}
	switch {
	case result == Draw && game.ClaimableDraw() != NoReason:
		return ending{outcome: Outcome{Draw, game.ClaimableDraw()}}
	case !decided && game.rules.DeadPositions && last.isDead(true):
		return ending{outcome: Outcome{Draw, DeadPosition}}
	case result == Ongoing:
		return ending{}
	}
	return ending{outcome: Outcome{result, Recorded}}
}
