package chess

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/chess/chess/internal/timing"
)

// A saved game is replayed when it is loaded, and so checked. What only a proof
// by CanMate could decide is taken as it was saved, since a later release may prove more.

// replay plays a move of a saved game, or gives the error of Play.
func (g *Game) replay(m Move) error {
	legal, err := g.check(m)
	if err != nil {
		return fmt.Errorf("half-move %d: %w", g.Ply()+1, err)
	}
	g.advance(legal)
	return nil
}

// An ending is how a saved game stands after its last move.
type ending struct {
	outcome Outcome
	by      maybeColor
}

// endAs ends a replayed game as it was saved, if the moves and the rules allow that.
func (g *Game) endAs(saved ending) error {
	switch {
	case saved == ending{outcome: g.outcome}:
	case g.outcome.Over() || !g.allows(saved):
		return fmt.Errorf("%w: the ending %v does not follow from the moves and the rules", ErrNotAllowed, saved.outcome)
	case saved.outcome.Reason == DeadPosition:
		g.outcome = saved.outcome
	default:
		g.declare(saved.outcome, saved.by)
	}
	return nil
}

// allows reports whether a game that goes on could end so.
func (g *Game) allows(e ending) bool {
	p, result, reason := &g.history.current, e.outcome.Result, e.outcome.Reason
	if e.by.ok {
		winner := e.by.color.Other()
		isLoss := result == winFor(winner)
		switch reason {
		case Forfeit:
			return isLoss
		case Resignation:
			return isLoss || result == Draw && g.rules.DeadPositions
		case Timeout:
			return isLoss && p.hasMatingMaterial(winner) || result == Draw
		}
		return false
	}
	switch reason {
	case Aborted:
		return result == Ongoing
	case Recorded:
		return result != Ongoing && result <= Draw
	case Agreement:
		return result == Draw && !g.rules.NoDrawOffers
	case DeadPosition:
		return result == Draw && g.rules.DeadPositions && p.hasBlockedPawn()
	}
	return result == Draw && reason != NoReason && reason == g.ClaimableDraw()
}

// restore gives a replayed game the rest of what was saved.
func (g *Game) restore(saved ending, offer maybeColor, clock *timing.Record) error {
	if clock != nil {
		start, _ := g.PositionAt(0)
		var err error
		if g.clocks, err = clock.Clocks(uint8(start.turn), g.Ply()); err != nil {
			return fmt.Errorf("%w: %w", ErrSyntax, err)
		}
	}
	if err := g.endAs(saved); err != nil {
		return err
	}
	if g.outcome.Over() {
		g.clocks.Stop()
	}
	if !offer.ok {
		return nil
	}
	if err := g.OfferDraw(offer.color); err != nil {
		return fmt.Errorf("draw offer: %w", err)
	}
	return nil
}

// savedClock leaves out the ticks that come after the end, so that a finished game always saves alike.
func (g *Game) savedClock() *timing.Record {
	clocks := g.clocks
	if g.outcome.Over() {
		clocks.Stop()
	}
	return clocks.Record()
}

// jsonFormat 1 had no clock, no deadPositions and none of the reasons after Recorded.
const jsonFormat = 2

// A savedGame is a Game in JSON. The pointers tell a missing field from a zero one.
type savedGame struct {
	Version   int            `json:"version"`
	Start     *Position      `json:"start"`
	Rules     *savedRules    `json:"rules"`
	Moves     []Move         `json:"moves"`
	Position  *Position      `json:"position"`
	Clock     *timing.Record `json:"clock,omitempty"`
	DrawOffer *Color         `json:"drawOffer,omitempty"`
	Ending    *savedEnding   `json:"ending"`
}

type savedRules struct {
	FiftyMoves               *DrawRule `json:"fiftyMoves"`
	Repetition               *DrawRule `json:"repetition"`
	InsufficientMaterial     *DrawRule `json:"insufficientMaterial"`
	KnightEachIsInsufficient *bool     `json:"knightEachIsInsufficient"`
	NoDrawOffers             *bool     `json:"noDrawOffers"`
	DeadPositions            *bool     `json:"deadPositions"`
}

type savedEnding struct {
	Result *Result `json:"result"`
	Reason *Reason `json:"reason"`
	By     *Color  `json:"by,omitempty"`
}

func (m maybeColor) pointer() *Color {
	if !m.ok {
		return nil
	}
	return &m.color
}

func maybeColorOf(pointer *Color) maybeColor {
	if pointer == nil {
		return maybeColor{}
	}
	return someColor(*pointer)
}

// MarshalJSON writes all of the game, in a format that every later release
// will read.
func (g Game) MarshalJSON() ([]byte, error) {
	start, ok := g.PositionAt(0)
	if !ok {
		return nil, errZeroGame
	}
	r := &g.rules
	return json.Marshal(savedGame{
		Version:   jsonFormat,
		Start:     &start,
		Rules:     &savedRules{&r.FiftyMoves, &r.Repetition, &r.InsufficientMaterial, &r.KnightEachIsInsufficient, &r.NoDrawOffers, &r.DeadPositions},
		Moves:     g.Moves(),
		Position:  &g.history.current,
		Clock:     g.savedClock(),
		DrawOffer: g.offer.pointer(),
		Ending:    &savedEnding{&g.outcome.Result, &g.outcome.Reason, g.endedBy.pointer()},
	})
}

// UnmarshalJSON replays a saved game and checks it all. A record that is cut
// short, contradicts itself or has a newer format is an error, and leaves g as
// it was. So does null, which is no error.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return errZeroGame
	}
	if isJSONNull(data) {
		return nil
	}
	saved, err := decodeGame(data)
	if err != nil {
		return fmt.Errorf("%w in saved game: %w", ErrSyntax, err)
	}
	loaded, err := saved.load()
	if err != nil {
		return fmt.Errorf("saved game: %w", err)
	}
	*g = *loaded
	return nil
}

// isJSONNull reports the value that, by the custom of encoding/json, changes nothing.
func isJSONNull(data []byte) bool { return string(bytes.TrimSpace(data)) == "null" }

func decodeGame(data []byte) (*savedGame, error) {
	var saved savedGame
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&saved)
	if err != nil {
		// A newer format may fail in any way, so ask for its version alone.
		var header struct{ Version int }
		if json.Unmarshal(data, &header) != nil || header.Version <= jsonFormat {
			return nil, err
		}
		saved.Version = header.Version
	}
	switch r := saved.Rules; {
	case saved.Version < 1 || saved.Version > jsonFormat:
		return nil, fmt.Errorf("it has format version %d, and this release reads versions 1 to %d", saved.Version, jsonFormat)
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return nil, errors.New("text follows it")
	case saved.Start == nil || r == nil || saved.Moves == nil || saved.Position == nil || saved.Ending == nil:
		return nil, errors.New("one of start, rules, moves, position and ending is missing")
	case r.FiftyMoves == nil || r.Repetition == nil || r.InsufficientMaterial == nil || r.KnightEachIsInsufficient == nil ||
		r.NoDrawOffers == nil || r.DeadPositions == nil && saved.Version > 1:
		return nil, errors.New("one of the rules is missing")
	case saved.Ending.Result == nil || saved.Ending.Reason == nil:
		return nil, errors.New("the result or the reason of the ending is missing")
	case saved.Version == 1 && (saved.Clock != nil || r.DeadPositions != nil || *saved.Ending.Reason > Recorded):
		return nil, errors.New("it says version 1, but holds what only version 2 has")
	}
	return &saved, nil
}

func (s *savedGame) load() (*Game, error) {
	r := s.Rules
	g, err := newGame(*s.Start, Rules{*r.FiftyMoves, *r.Repetition, *r.InsufficientMaterial, *r.KnightEachIsInsufficient,
		*r.NoDrawOffers, s.Version > 1 && *r.DeadPositions})
	if err != nil {
		return nil, err
	}
	for _, m := range s.Moves {
		if err := g.replay(m); err != nil {
			return nil, err
		}
	}
	if g.Position() != *s.Position {
		return nil, fmt.Errorf("%w: the moves lead to %v, not to %v", ErrInvalidPosition, g.Position(), s.Position)
	}
	saved := ending{Outcome{*s.Ending.Result, *s.Ending.Reason}, maybeColorOf(s.Ending.By)}
	// Version 1 judged a timeout by the material alone.
	if s.Version == 1 && saved.outcome == (Outcome{Draw, Timeout}) && s.Position.hasMatingMaterial(saved.by.color.Other()) {
		return nil, fmt.Errorf("%w: the ending %v does not follow from the material", ErrNotAllowed, saved.outcome)
	}
	return g, g.restore(saved, maybeColorOf(s.DrawOffer), s.Clock)
}
