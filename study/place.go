package study

import (
	"fmt"
	"slices"

	"github.com/chess/chess"
)

// maxNesting is the limit of [chess.PGNReader].
const maxNesting = 1000

func errTooDeep() error {
	return fmt.Errorf("%w: variations cannot be nested more than %d deep", chess.ErrNotAllowed, maxNesting)
}

// A place says where a move is kept. It holds indexes, because slices move when they grow.
type place struct {
	branch *branch // nil for the main line
	index  int
}

// A branch is one of the variations of the move at a place.
type branch struct {
	replaces         place
	variation, depth int
}

// startPlaces is what comes before the first move.
func startPlaces() []place { return []place{{index: -1}} }

func (at place) next() place { return place{at.branch, at.index + 1} }

func (at place) depth() int {
	if at.branch == nil {
		return 0
	}
	return at.branch.depth
}

// variation returns the place of the first move of a variation.
func (at place) variation(i int) place { return place{&branch{at, i, at.depth() + 1}, 0} }

// head returns the place of the main move at the same fork.
func (at place) head() place {
	for at.index == 0 && at.branch != nil {
		at = at.branch.replaces
	}
	return at
}

// line returns nil if g no longer has the line.
func (at place) line(g *chess.PGNGame) *[]chess.PGNMove {
	if at.branch == nil {
		return &g.Moves
	}
	replaced := at.branch.replaces.move(g)
	if replaced == nil || at.branch.variation >= len(replaced.Variations) {
		return nil
	}
	return &replaced.Variations[at.branch.variation]
}

// move returns nil if g has no move there.
func (at place) move(g *chess.PGNGame) *chess.PGNMove {
	line := at.line(g)
	if line == nil || at.index < 0 || at.index >= len(*line) {
		return nil
	}
	return &(*line)[at.index]
}

// eachChoice visits the moves that follow those at some places, in the order written.
func eachChoice(g *chess.PGNGame, after []place, visit func(place, *chess.PGNMove)) {
	for _, at := range after {
		if m := at.next().move(g); m != nil {
			eachSibling(at.next(), m, visit)
		}
	}
}

// eachSibling visits m and the moves played instead of it, which may hang on each other.
func eachSibling(at place, m *chess.PGNMove, visit func(place, *chess.PGNMove)) {
	visit(at, m)
	for i, line := range m.Variations {
		if len(line) > 0 && at.depth() < maxNesting {
			eachSibling(at.variation(i), &line[0], visit)
		}
	}
}

// find returns every place where a legal move of p follows: a fork may have it more than once.
func find(g *chess.PGNGame, after []place, p chess.Position, legal chess.Move) (found []place) {
	eachChoice(g, after, func(at place, m *chess.PGNMove) {
		if isSpellingOf(p, m.Move, legal) {
			found = append(found, at)
		}
	})
	return found
}

// isSpellingOf allows for castling, in which the king may name its square or its rook.
func isSpellingOf(p chess.Position, m, legal chess.Move) bool {
	if m == legal || m.From() != legal.From() || m.From() != p.King(p.Turn()) {
		return m == legal
	}
	info, err := p.Describe(m)
	return err == nil && info.Move == legal
}

// vacancy returns where a new move belongs so that it comes last at its fork:
// at the end of a line, or as a variation. It also returns the depth of that.
func vacancy(g *chess.PGNGame, after []place) (at place, isVariation bool, depth int) {
	for _, last := range slices.Backward(after) {
		if last.next().move(g) != nil {
			return last.next(), true, last.depth() + 1
		}
	}
	return after[0].next(), false, after[0].depth()
}

// addVariation returns the place of the line's first move.
func addVariation(g *chess.PGNGame, at place, line []chess.PGNMove) place {
	m := at.move(g)
	m.Variations = extended(m.Variations, line)
	return at.variation(len(m.Variations) - 1)
}

// extended is append for a slice whose spare room may belong to another.
func extended[T any](items []T, more ...T) []T {
	if len(more) == 0 {
		return items
	}
	return slices.Concat(items, more)
}

// startOf returns the zero Position if the tags that g relies on are bad.
func startOf(g *chess.PGNGame) chess.Position {
	return (&chess.PGNGame{Tags: g.Tags, Start: g.Start}).Final()
}

func errBadStart(g *chess.PGNGame) error {
	return fmt.Errorf("%w: no game starts from the FEN tag %.100q with the Variant tag %.40q",
		chess.ErrInvalidPosition, g.Tag("FEN"), g.Tag("Variant"))
}

// play returns m as LegalMoves spells it, and the position after it.
func play(p chess.Position, m chess.Move) (legal chess.Move, next chess.Position, err error) {
	if m == 0 {
		next, err = p.Pass()
		return 0, next, err
	}
	info, err := p.Describe(m)
	if err != nil {
		return 0, p, err
	}
	return info.Move, p.PlayUnchecked(info.Move), nil
}
