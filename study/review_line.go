package study

import (
	"fmt"

	"github.com/chess/chess"
)

// A mainLine is a game's moves, checked and spelled as LegalMoves does.
type mainLine struct {
	moves     []chess.Move
	positions []chess.Position // before each move, and after the last
}

func mainLineOf(g *chess.PGNGame) (mainLine, error) {
	if g == nil {
		g = &chess.PGNGame{}
	}
	p := startOf(g)
	if p == (chess.Position{}) {
		return mainLine{}, errBadStart(g)
	}
	line := mainLine{positions: []chess.Position{p}}
	for ply, recorded := range g.Moves {
		m, next, err := play(p, recorded.Move)
		if err != nil {
			return mainLine{}, fmt.Errorf("ply %d: %w", ply+1, err)
		}
		p = next
		line.moves, line.positions = append(line.moves, m), append(line.positions, p)
	}
	return line, nil
}

// isForced reports whether the line goes on from a ply with the only legal move.
func (l mainLine) isForced(ply int) bool {
	return ply < len(l.moves) && l.moves[ply] != 0 && len(l.positions[ply].LegalMoves()) == 1
}

// replay returns the line as games, which give an engine the history. A game has
// no passes, so each pass starts another. They have every draw rule that the
// players did not ignore.
func (l mainLine) replay() ([]*chess.Game, error) {
	var rules chess.Rules
	for {
		games, ignored, err := l.replayUnder(rules)
		switch ignored {
		case chess.ThreefoldRepetition:
			rules.Repetition = chess.DrawOff
		case chess.FiftyMoves:
			rules.FiftyMoves = chess.DrawOff
		case chess.InsufficientMaterial:
			rules.InsufficientMaterial = chess.DrawOff
		default:
			return games, err
		}
	}
}

// replayUnder stops at the first draw that the line goes on from, and returns its reason.
func (l mainLine) replayUnder(rules chess.Rules) (games []*chess.Game, ignored chess.Reason, err error) {
	var game *chess.Game
	for ply, p := range l.positions {
		if ply == 0 || l.moves[ply-1] == 0 {
			game, err = chess.NewGameFrom(p, rules)
			games = append(games, game)
		} else {
			err = game.Play(l.moves[ply-1])
		}
		if err != nil {
			return nil, chess.NoReason, err
		}
		// Only a pass can follow a stalemate, and no rule is to blame for that.
		if outcome := game.Outcome(); ply < len(l.moves) && outcome.Over() && outcome.Reason != chess.Stalemate {
			return nil, outcome.Reason, nil
		}
	}
	return games, chess.NoReason, nil
}
