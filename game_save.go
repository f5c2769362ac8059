package chess

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

const gameFormat = 1

// A savedGame is a Game in JSON. The pointers tell a missing field from a zero one.
type savedGame struct {
	Version   int          `json:"version"`
	Start     *Position    `json:"start"`
	Rules     *savedRules  `json:"rules"`
	Moves     []Move       `json:"moves"`
	Position  *Position    `json:"position"`
	DrawOffer *Color       `json:"drawOffer,omitempty"`
	Ending    *savedEnding `json:"ending"`
}

type savedRules struct {
	FiftyMoves               *DrawRule `json:"fiftyMoves"`
	Repetition               *DrawRule `json:"repetition"`
	InsufficientMaterial     *DrawRule `json:"insufficientMaterial"`
	KnightEachIsInsufficient *bool     `json:"knightEachIsInsufficient"`
	NoDrawOffers             *bool     `json:"noDrawOffers"`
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

// MarshalJSON writes all of the game, in a format that every later release
// will read.
func (g Game) MarshalJSON() ([]byte, error) {
	start, ok := g.PositionAt(0)
	if !ok {
		return nil, errZeroGame
	}
	r := &g.rules
	return json.Marshal(savedGame{
		Version:   gameFormat,
		Start:     &start,
		Rules:     &savedRules{&r.FiftyMoves, &r.Repetition, &r.InsufficientMaterial, &r.KnightEachIsInsufficient, &r.NoDrawOffers},
		Moves:     g.Moves(),
		Position:  &g.history.current,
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
	loaded, err := saved.replay()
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
		if json.Unmarshal(data, &header) != nil || header.Version <= gameFormat {
			return nil, err
		}
		saved.Version = header.Version
	}
	switch r := saved.Rules; {
	case saved.Version != gameFormat:
		return nil, fmt.Errorf("it has format version %d, and this release reads version %d", saved.Version, gameFormat)
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return nil, errors.New("text follows it")
	case saved.Start == nil || r == nil || saved.Moves == nil || saved.Position == nil || saved.Ending == nil:
		return nil, errors.New("one of start, rules, moves, position and ending is missing")
	case r.FiftyMoves == nil || r.Repetition == nil || r.InsufficientMaterial == nil || r.KnightEachIsInsufficient == nil || r.NoDrawOffers == nil:
		return nil, errors.New("one of the rules is missing")
	case saved.Ending.Result == nil || saved.Ending.Reason == nil:
		return nil, errors.New("the result or the reason of the ending is missing")
	}
	return &saved, nil
}

func (s *savedGame) replay() (*Game, error) {
	r := s.Rules
	g, err := NewGameFrom(*s.Start, Rules{*r.FiftyMoves, *r.Repetition, *r.InsufficientMaterial, *r.KnightEachIsInsufficient, *r.NoDrawOffers})
	if err != nil {
		return nil, err
	}
	if err := g.playAll(s.Moves); err != nil {
		return nil, err
	}
	if g.Position() != *s.Position {
		return nil, fmt.Errorf("%w: the moves lead to %v, not to %v", ErrInvalidPosition, g.Position(), s.Position)
	}
	if err := g.endAs(Outcome{*s.Ending.Result, *s.Ending.Reason}, s.Ending.By); err != nil {
		return nil, err
	}
	if s.DrawOffer != nil {
		if err := g.OfferDraw(*s.DrawOffer); err != nil {
			return nil, fmt.Errorf("draw offer: %w", err)
		}
	}
	return g, nil
}

func (g *Game) playAll(moves []Move) error {
	for i, m := range moves {
		if err := g.Play(m); err != nil {
			return fmt.Errorf("half-move %d: %w", i+1, err)
		}
	}
	return nil
}

// endAs takes the action that a recorded ending names, and checks that it
// comes out as recorded. If it does not, g is good for nothing.
func (g *Game) endAs(want Outcome, by *Color) error {
	var err error
	var actor maybeColor
	if by != nil {
		actor = someColor(*by)
	}
	switch {
	case g.outcome.Over() || !want.Over():
	case want.Reason == Resignation && actor.ok:
		err = g.Resign(actor.color)
	case want.Reason == Timeout && actor.ok:
		err = g.Timeout(actor.color)
	case want.Reason == Agreement:
		err = errors.Join(g.OfferDraw(White), g.AcceptDraw(Black))
	case want.Reason == Recorded:
		g.declare(want, maybeColor{})
	case g.ClaimableDraw() != NoReason:
		err = g.ClaimDraw()
	}
	if err != nil || g.outcome != want || g.endedBy != actor {
		return fmt.Errorf("%w: the ending %v does not follow from the moves and the rules", ErrNotAllowed, want)
	}
	return nil
}
