package chess

import (
	"fmt"
	"time"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/timing"
)

// A TimeControl says how much time one side has for its moves. Compare them
// with ==. The zero TimeControl is no clock.
type TimeControl struct{ control timing.Control }

// ParseTimeControl reads the notation of PGN's TimeControl tag. Every time is
// in seconds, and may have a fraction:
//
//	300                 five minutes for the game
//	180+2               three minutes, and two seconds more after each move
//	300d5               five minutes, which start to run five seconds into each turn
//	40/5400+30:1800+30  90 minutes for 40 moves, then 30 more for the rest
//	1/259200            three days for each move, which cannot be saved up
//	-                   no clock
//
// There may be six periods. If the last has a number of moves, it repeats.
// Bad text gives [ErrSyntax].
func ParseTimeControl(s string) (TimeControl, error) {
	control, err := timing.Parse(chars.Trim(s))
	if err != nil {
		return TimeControl{}, fmt.Errorf("%w in time control %s: %w", ErrSyntax, chars.Quote(s), err)
	}
	return TimeControl{control}, nil
}

// String writes what [ParseTimeControl] reads.
func (t TimeControl) String() string { return t.control.String() }

// MarshalText writes the text of String.
func (t TimeControl) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what [ParseTimeControl] reads.
func (t *TimeControl) UnmarshalText(text []byte) error {
	return unmarshalText(t, text, ParseTimeControl)
}

// SetTimeControl gives the game its clocks, before the first move. They start
// with the next [Game.Tick].
func (g *Game) SetTimeControl(white, black TimeControl) error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	if g.Ply() > 0 {
		return fmt.Errorf("%w: the time control is set before the first move", ErrNotAllowed)
	}
	g.setTimeControl(white, black)
	return nil
}

func (g *Game) setTimeControl(white, black TimeControl) {
	g.clocks = timing.New([2]timing.Control{white.control, black.control}, uint8(g.history.current.turn))
}

// TimeControl returns c's time control.
func (g *Game) TimeControl(c Color) TimeControl {
	if c > Black {
		return TimeControl{}
	}
	return TimeControl{g.orZero().clocks.Control(uint8(c))}
}

// Tick tells the game the time, which it has no other way to know. A server
// calls Tick(time.Now()) before each action, and when [Game.Deadline] comes.
//
// The first Tick starts the clock of the side to move: a move before it costs
// and earns nothing. A Tick at or past the deadline ends the game as
// [Game.Timeout] does. Time never runs backwards, so a time before the last
// counts as the last. To allow for lag, pass an earlier time than now.
func (g *Game) Tick(now time.Time) {
	switch {
	case g == nil || g.declared:
	case g.outcome.Over():
		g.clocks.Note(now) // Undo may yet bring the game back
	case g.clocks.Tick(now):
		g.flag(g.history.current.turn)
	}
}

// Clock returns c's clock as of the last Tick, if c has one.
func (g *Game) Clock(c Color) (Clock, bool) {
	if c > Black {
		return Clock{}, false
	}
	face, ok := g.orZero().clocks.Face(uint8(c))
	return Clock{Left: face.Left, Increment: face.Increment, MovesToGo: face.MovesToGo, Delay: face.Delay}, ok
}

// Deadline returns when the side to move runs out of time, if its clock is running.
func (g *Game) Deadline() (time.Time, bool) {
	if g.checkOngoing() != nil {
		return time.Time{}, false
	}
	return g.clocks.Deadline()
}
