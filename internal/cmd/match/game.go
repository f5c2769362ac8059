package main

import (
	"context"
	"errors"
	"log"
	"time"

	"github.com/chess/chess"
)

// A game is adjudicated once one side has been this far ahead for so many plies.
const (
	winningLead  chess.Score = 1000
	winningPlies int         = 6
)

// A referee runs games.
type referee struct {
	control    chess.TimeControl
	adjudicate bool
}

// A pair is the first engine's results in one opening.
type pair struct {
	halfPoints [2]int
	faults     [2]int
}

// playPair returns an error if the match cannot go on.
func (r referee) playPair(ctx context.Context, start chess.Position, players *[2]player) (p pair, err error) {
	for first := chess.White; first <= chess.Black; first++ {
		if err := errors.Join(players[0].start(ctx), players[1].start(ctx)); err != nil {
			return p, err
		}
		winner, decided, fault := r.playGame(ctx, start, [2]*player{&players[first], &players[first.Other()]})
		if ctx.Err() != nil || errors.Is(fault, errors.ErrUnsupported) {
			return p, errors.Join(ctx.Err(), fault)
		}
		if fault != nil {
			loser := 0
			if winner == first {
				loser = 1
			}
			p.faults[loser]++
			log.Printf("%s, from %v: %v", players[loser].spec, start, fault)
			players[loser].close()
		}
		if !decided {
			p.halfPoints[first] = 1
		} else if winner == first {
			p.halfPoints[first] = 2
		}
	}
	return p, nil
}

// playGame takes the players by colour. After a fault, winner is the other side,
// even if it cannot mate and so the game is not decided.
func (r referee) playGame(ctx context.Context, start chess.Position, players [2]*player) (winner chess.Color, decided bool, fault error) {
	for c, p := range players {
		if err := p.engine.NewGame(ctx); err != nil {
			return chess.Color(c).Other(), true, err
		}
	}
	game, _ := chess.NewGameFrom(start, chess.Rules{}) // both are valid
	_ = game.SetTimeControl(r.control, r.control)      // refused only if the game is over
	game.Tick(time.Now())
	var leads [2]int // for how many plies each side has been seen to be winning
	for !game.Outcome().Over() {
		turn := game.Position().Turn()
		result, err := players[turn].search(ctx, game)
		if err != nil {
			return turn.Other(), true, err
		}
		game.Tick(time.Now())
		if game.Outcome().Over() {
			_, decided = game.Outcome().Result.Winner()
			return turn.Other(), decided, errors.New("out of time")
		}
		if err := game.Play(result.Move); err != nil {
			return turn.Other(), true, err
		}
		for c, lead := range map[chess.Color]chess.Score{turn: result.Score, turn.Other(): -result.Score} {
			leads[c]++
			if lead < winningLead {
				leads[c] = 0
			} else if r.adjudicate && leads[c] == winningPlies {
				return c, true, nil
			}
		}
	}
	winner, decided = game.Outcome().Result.Winner()
	return winner, decided, nil
}
