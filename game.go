package chess

import (
	"fmt"

	"github.com/chess/chess/internal/timing"
)

// A Game is a game in progress: a start, a straight line of moves, and
// [Rules] that say when it is drawn.
//
// A call that fails changes nothing. Once the game is over every action gives
// [ErrGameOver], except that Undo takes back a move which itself ended it.
//
// Any number of goroutines may read a Game at once, but an action needs it
// alone. A copy, by assignment or by Clone, is an independent game. The zero
// Game is good only for loading a saved game into.
//
// To save a Game as part of a struct, give it a named field. If it is embedded,
// the struct takes over its JSON methods, and JSON leaves out the other fields.
type Game struct {
	_       [0]func() // no ==, which would compare where the moves are stored
	history history
	clocks  timing.Clocks
	rules   Rules
	outcome Outcome
	offer   maybeColor // who has offered a draw
	endedBy maybeColor // who resigned, forfeited or ran out of time
	// declared says that an action ended the game, and not its last move.
	declared bool
}

type maybeColor struct {
	color Color
	ok    bool
}

func someColor(c Color) maybeColor { return maybeColor{c, true} }

// NewGame starts a standard game under the zero [Rules].
func NewGame() *Game {
	g := &Game{}
	g.history.begin(startPosition)
	return g
}

// NewGameFrom starts a game from any position. It may be over already.
func NewGameFrom(start Position, rules Rules) (*Game, error) {
	g, err := newGame(start, rules)
	if err == nil && rules.DeadPositions {
		g.endIfDead(true)
	}
	return g, err
}

// newGame does not ask whether the start is dead.
func newGame(start Position, rules Rules) (*Game, error) {
	if start.isZero() {
		return nil, errZeroPosition
	}
	if max(rules.FiftyMoves, rules.Repetition, rules.InsufficientMaterial) > DrawOff {
		return nil, fmt.Errorf("%w: unknown DrawRule in %+v", ErrInvalidSetting, rules)
	}
	g := &Game{rules: rules, outcome: rules.outcome(&start, 1)}
	g.history.begin(start)
	return g, nil
}

// orZero lets a nil Game be read as the zero one.
func (g *Game) orZero() *Game {
	if g == nil {
		return &Game{}
	}
	return g
}

// Clone returns an independent copy of g.
func (g *Game) Clone() *Game {
	clone := *g.orZero()
	return &clone
}

// Position returns the current position.
func (g *Game) Position() Position { return g.orZero().history.current }

// Ply returns the number of half-moves played.
func (g *Game) Ply() int { return g.orZero().history.length() }

// PositionAt returns the position after so many half-moves, from 0 for the
// start to [Game.Ply].
func (g *Game) PositionAt(ply int) (Position, bool) {
	if ply < 0 || ply >= g.orZero().history.plies.Len() {
		return Position{}, false
	}
	return g.history.positionAt(ply), true
}

// Moves returns a copy of the moves played, in the form that [Position.LegalMoves] gives.
func (g *Game) Moves() []Move { return g.orZero().history.moves() }

// LastMove returns the latest move, or the zero Move if there is none.
func (g *Game) LastMove() Move { return g.orZero().history.plies.Last().move }

// Rules returns the rules that the game was started with.
func (g *Game) Rules() Rules { return g.orZero().rules }

// Outcome returns how the game ended, or the zero Outcome while it goes on.
func (g *Game) Outcome() Outcome { return g.orZero().outcome }

// EndedBy returns the side that resigned, forfeited or ran out of time, if one did.
func (g *Game) EndedBy() (Color, bool) { return g.orZero().endedBy.color, g.orZero().endedBy.ok }

// Repetitions returns how often the current position has occurred, this time included.
func (g *Game) Repetitions() int { return g.orZero().history.occurrences() }

// DrawOffer returns the side whose offer of a draw stands, if one does.
func (g *Game) DrawOffer() (Color, bool) { return g.orZero().offer.color, g.orZero().offer.ok }

// ClaimableDraw returns the draw that [Game.ClaimDraw] would give, or NoReason.
// To claim on the strength of a move, play it first.
func (g *Game) ClaimableDraw() Reason {
	if g.checkOngoing() != nil {
		return NoReason
	}
	return g.rules.draw(DrawOnClaim, &g.history.current, g.history.occurrences())
}

func (g *Game) checkOngoing() error {
	if g != nil && g.outcome.Reason == NoReason && !g.history.current.isZero() {
		return nil
	}
	return g.whyNotOngoing()
}

func (g *Game) whyNotOngoing() error {
	if g.Position() == (Position{}) {
		return errZeroGame
	}
	return fmt.Errorf("%w: %v", ErrGameOver, g.outcome)
}

var errZeroGame = fmt.Errorf("%w: the zero Game has none; use NewGame", ErrInvalidPosition)

// Play makes a move, or gives the error of [Position.Play]. A move declines
// the opponent's offer of a draw.
func (g *Game) Play(m Move) error {
	legal, err := g.check(m)
	if err == nil {
		g.play(legal)
	}
	return err
}

// check returns m in the form that LegalMoves gives, if it may be played.
func (g *Game) check(m Move) (Move, error) {
	if err := g.checkOngoing(); err != nil {
		return 0, err
	}
	legal := g.history.current.legalForm(m)
	if legal == 0 {
		return 0, g.history.current.refuse(m)
	}
	return legal, nil
}

// PlayText plays what [Position.ParseMove] makes of text, and returns that move.
func (g *Game) PlayText(text string) (Move, error) {
	if err := g.checkOngoing(); err != nil {
		return 0, err
	}
	m, err := g.history.current.parseMove(text)
	if err == nil {
		g.play(m)
	}
	return m, err
}

func (g *Game) play(legal Move) {
	g.advance(legal)
	if g.rules.DeadPositions {
		// A search for a proof is worth its cost only just after the pawns or the material have changed.
		g.endIfDead(g.history.current.halfMoveClock <= 1)
	}
	if g.offer == someColor(g.history.current.turn) || g.outcome.Over() {
		g.offer = maybeColor{}
	}
	g.clocks.Move()
}

// advance is the part of a move that is judged alike in every release.
func (g *Game) advance(legal Move) {
	g.history.push(legal)
	g.outcome = g.rules.outcome(&g.history.current, g.history.occurrences())
}

func (g *Game) endIfDead(search bool) {
	if !g.outcome.Over() && g.history.current.isDead(search) {
		g.outcome = Outcome{Draw, DeadPosition}
	}
}

// Undo takes back one half-move, and clears any offer of a draw. Both clocks go
// back to when that move's turn began, and its player's runs on from the last Tick.
func (g *Game) Undo() error {
	if err := g.checkOngoing(); err != nil && (g.Ply() == 0 || g.declared) {
		return err
	}
	if g.Ply() == 0 {
		return fmt.Errorf("%w: there is no move to take back", ErrNotAllowed)
	}
	g.history.pop()
	g.clocks.Undo()
	g.outcome, g.offer = Outcome{}, maybeColor{}
	return nil
}

// checkActor checks that c may act.
func (g *Game) checkActor(c Color) error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	if c > Black {
		return fmt.Errorf("%w: %v is not a player", ErrNotAllowed, c)
	}
	return nil
}

func (g *Game) declare(outcome Outcome, by maybeColor) {
	g.outcome, g.endedBy, g.offer, g.declared = outcome, by, maybeColor{}, true
	g.clocks.Stop()
}

// Resign ends the game with a loss for c, whoever is to move. Under
// [Rules.DeadPositions] it is a draw if the opponent cannot mate.
func (g *Game) Resign(c Color) error {
	if err := g.checkActor(c); err != nil {
		return err
	}
	result := winFor(c.Other())
	if g.rules.DeadPositions {
		result = g.history.current.lossOrDraw(c)
	}
	g.declare(Outcome{result, Resignation}, someColor(c))
	return nil
}

// Timeout ends the game because c ran out of time. That is a loss, or a draw if
// the opponent cannot mate: see [Position.CanMate]. It is for a caller that
// keeps its own clocks; [Game.Tick] does it for the game's.
func (g *Game) Timeout(c Color) error {
	err := g.checkActor(c)
	if err == nil {
		g.flag(c)
	}
	return err
}

func (g *Game) flag(c Color) {
	g.declare(Outcome{g.history.current.lossOrDraw(c), Timeout}, someColor(c))
}

// Forfeit ends the game with a loss for c, who has left, or whom an arbiter has ruled against.
func (g *Game) Forfeit(c Color) error {
	err := g.checkActor(c)
	if err == nil {
		g.declare(Outcome{winFor(c.Other()), Forfeit}, someColor(c))
	}
	return err
}

// Abort ends the game with no result, as when a player never makes a move.
// The Result stays Ongoing, which PGN writes as "*", so ask [Outcome.Over].
func (g *Game) Abort() error {
	err := g.checkOngoing()
	if err == nil {
		g.declare(Outcome{Ongoing, Aborted}, maybeColor{})
	}
	return err
}

// OfferDraw offers a draw for c. The offer stands until the opponent answers
// it or moves. If the opponent has offered one too, the draw is agreed.
func (g *Game) OfferDraw(c Color) error {
	switch err := g.checkActor(c); {
	case err != nil:
		return err
	case g.rules.NoDrawOffers:
		return fmt.Errorf("%w: these rules have no draw offers", ErrNotAllowed)
	case g.offer == someColor(c.Other()):
		return g.AcceptDraw(c)
	}
	g.offer = someColor(c)
	return nil
}

// AcceptDraw ends the game: c accepts the opponent's offer.
func (g *Game) AcceptDraw(c Color) error {
	err := g.checkOfferTo(c)
	if err == nil {
		g.declare(Outcome{Draw, Agreement}, maybeColor{})
	}
	return err
}

// DeclineDraw turns down the offer that the opponent has made to c.
func (g *Game) DeclineDraw(c Color) error {
	err := g.checkOfferTo(c)
	if err == nil {
		g.offer = maybeColor{}
	}
	return err
}

func (g *Game) checkOfferTo(c Color) error {
	if err := g.checkActor(c); err != nil {
		return err
	}
	if g.offer != someColor(c.Other()) {
		return fmt.Errorf("%w: %v has not offered a draw", ErrNotAllowed, c.Other())
	}
	return nil
}

// ClaimDraw ends the game with the draw that [Game.ClaimableDraw] names.
func (g *Game) ClaimDraw() error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	reason := g.ClaimableDraw()
	if reason == NoReason {
		return fmt.Errorf("%w: there is no draw to claim", ErrNotAllowed)
	}
	g.declare(Outcome{Draw, reason}, maybeColor{})
	return nil
}
