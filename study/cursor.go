package study

import (
	"fmt"
	"slices"

	"github.com/chess/chess"
)

// A Cursor stands after one move of a game, or at its start. It keeps its place
// when Merge or another Cursor edits the game. If its move is deleted, it stands
// on the last move of its path that is left. After you change a move by hand,
// call [Cursor.Seek].
//
// The zero Cursor is at the start of an empty game of its own. A game and its
// cursors must not be edited by one goroutine while another uses them.
type Cursor struct {
	game  *chess.PGNGame
	start chess.Position // game.Start when the trail was made
	trail trail

	// appended ends the line that this cursor grew last, whose spare room is its own.
	appended *chess.PGNMove
}

// A trail has a step for the start, and one for each move since.
type trail []step

type step struct {
	move     chess.Move
	position chess.Position // after the move
	places   []place        // more than one if the game has this path more than once
	records  []*chess.PGNMove
}

func newStep(g *chess.PGNGame, m chess.Move, p chess.Position, places []place) step {
	records := make([]*chess.PGNMove, len(places))
	for i, at := range places {
		records[i] = at.move(g)
	}
	return step{m, p, places, records}
}

// isIn reports whether g still keeps the step's moves where they were.
func (s *step) isIn(g *chess.PGNGame) bool {
	for i, at := range s.places {
		if at.move(g) != s.records[i] {
			return false
		}
	}
	return true
}

func (t trail) last() *step { return &t[len(t)-1] }

func (t trail) path() []chess.Move {
	path := make([]chess.Move, len(t)-1)
	for i := range path {
		path[i] = t[i+1].move
	}
	return path
}

// relocate tells the last steps that their line has moved.
func (t trail) relocate(b *branch, line []chess.PGNMove) {
	for i, s := range t[len(t)-len(line):] {
		if j := slices.Index(s.places, place{b, i}); j >= 0 {
			s.records[j] = &line[i]
		}
	}
}

// follow goes along a path for as long as g has its moves.
func follow(g *chess.PGNGame, path []chess.Move) trail {
	t := append(make(trail, 0, len(path)+1), newStep(g, 0, startOf(g), startPlaces()))
	for _, m := range path {
		here := t.last()
		legal, next, err := play(here.position, m)
		if err != nil {
			break
		}
		places := find(g, here.places, here.position, legal)
		if len(places) == 0 {
			break
		}
		t = append(t, newStep(g, legal, next, places))
	}
	return t
}

// NewCursor returns a cursor at the start of g, which it edits in place. If g
// is nil, the cursor has an empty game of its own: see [Cursor.Game].
func NewCursor(g *chess.PGNGame) *Cursor {
	if g == nil {
		g = &chess.PGNGame{}
	}
	return &Cursor{game: g, start: g.Start, trail: follow(g, nil)}
}

// current returns c if it is up to date with its game, and otherwise a copy that is.
func (c *Cursor) current() *Cursor {
	switch {
	case c == nil || c.game == nil:
		return NewCursor(nil)
	case c.start == c.game.Start && c.trail.last().isIn(c.game):
		return c
	}
	return &Cursor{game: c.game, start: c.game.Start, trail: follow(c.game, c.trail.path())}
}

// updated is current for the methods that may write to c.
func (c *Cursor) updated() *Cursor {
	if c == nil {
		return NewCursor(nil)
	}
	if now := c.current(); now != c {
		*c = *now
	}
	return c
}

// Game returns the game that the cursor edits.
func (c *Cursor) Game() *chess.PGNGame { return c.current().game }

// Position returns the position at the cursor. It is zero if the game's FEN tag is bad.
func (c *Cursor) Position() chess.Position { return c.current().trail.last().position }

// Last returns the move that led here, whose comments and NAGs you may change,
// or nil at the start. The pointer is good until a move is added to the game,
// promoted or deleted. If the game has this path twice, it is the first.
func (c *Cursor) Last() *chess.PGNMove { return c.current().trail.last().records[0] }

// Moves returns the legal moves that the game has here, each once, with the main one first.
func (c *Cursor) Moves() []chess.Move {
	c = c.current()
	here := c.trail.last()
	var moves []chess.Move
	eachChoice(c.game, here.places, func(_ place, m *chess.PGNMove) {
		legal, _, err := play(here.position, m.Move)
		if err == nil && !slices.Contains(moves, legal) {
			moves = append(moves, legal)
		}
	})
	return moves
}

// Path returns the moves from the start to the cursor. Give it to [Cursor.Seek]
// to come back, even after lines have been promoted or the game has been saved.
func (c *Cursor) Path() []chess.Move { return c.current().trail.path() }

// Seek goes to the end of a path of moves from the start; nil is the start. If
// the game lacks one of them, the error is a [chess.ErrNotAllowed] and the cursor stays.
func (c *Cursor) Seek(path []chess.Move) error {
	c = c.updated()
	t := follow(c.game, path)
	if found := len(t) - 1; found < len(path) {
		return fmt.Errorf("%w: the game does not have %v, which is move %d of the path", chess.ErrNotAllowed, path[found], found+1)
	}
	c.trail = t
	return nil
}

// Back goes back one move, and reports whether there was one.
func (c *Cursor) Back() bool {
	c = c.updated()
	if len(c.trail) == 1 {
		return false
	}
	c.trail = c.trail[:len(c.trail)-1]
	c.updated() // another cursor may have moved the line
	return true
}

// Forward follows the main move from here, and reports whether there was one.
func (c *Cursor) Forward() bool {
	moves := c.Moves()
	return len(moves) > 0 && c.Play(moves[0]) == nil
}

// Play follows m if the game has it here. If not, it adds m: at the end of the
// line, or as the last variation. An illegal move gives the error of
// [chess.Position.Play], and a variation nested too deeply a [chess.ErrNotAllowed].
func (c *Cursor) Play(m chess.Move) error {
	c = c.updated()
	here := c.trail.last()
	if here.position == (chess.Position{}) {
		return errBadStart(c.game)
	}
	legal, next, err := play(here.position, m)
	if err != nil {
		return err
	}
	places := find(c.game, here.places, here.position, legal)
	if len(places) == 0 {
		added, err := c.add(legal)
		if err != nil {
			return err
		}
		places = []place{added}
	}
	c.trail = append(c.trail, newStep(c.game, legal, next, places))
	return nil
}

func (c *Cursor) add(m chess.Move) (place, error) {
	here := c.trail.last()
	at, isVariation, depth := vacancy(c.game, here.places)
	if depth > maxNesting {
		return place{}, errTooDeep()
	}
	if isVariation {
		return addVariation(c.game, at, []chess.PGNMove{{Move: m}}), nil
	}
	line := at.line(c.game)
	if c.appended == nil || c.appended != here.records[0] {
		*line = slices.Clip(*line)
	}
	isFull := len(*line) == cap(*line)
	*line = append(*line, chess.PGNMove{Move: m})
	if isFull {
		c.trail.relocate(at.branch, (*line)[:at.index])
	}
	c.appended = &(*line)[at.index]
	return at, nil
}

// Promote makes the line that the cursor is in the main one at its fork. The
// others there keep their order, and the cursor stays on its move. Each further
// call promotes at the fork before. It does nothing on the game's main line, or
// if the old main line would then be nested more than 1,000 deep.
func (c *Cursor) Promote() {
	c = c.updated()
	first := place{branch: c.trail.last().places[0].branch}
	if first.branch == nil {
		return
	}
	head := first.head()
	lines, i := openFork(c.game, head, first.move(c.game))
	promoted := slices.Concat(lines[i:i+1], lines[:i], lines[i+1:]).joined()
	if fits(promoted, head.depth()) {
		replaceFrom(c.game, head, promoted)
		c.updated()
	}
}

// Delete removes the move that led here and all that follows it, and goes back.
// If that was the main move, the first of its variations takes its place. At
// the start it does nothing, and reports false.
func (c *Cursor) Delete() bool {
	c = c.updated()
	deleted := c.trail.last().move
	if !c.Back() {
		return false
	}
	here := c.trail.last()
	for _, at := range slices.Backward(here.places) { // later places may be reached through earlier ones
		if at.next().move(c.game) == nil {
			continue
		}
		lines, _ := openFork(c.game, at.next(), nil)
		lines = slices.DeleteFunc(lines, func(line []chess.PGNMove) bool {
			return isSpellingOf(here.position, line[0].Move, deleted)
		})
		replaceFrom(c.game, at.next(), lines.joined())
	}
	c.updated()
	return true
}
