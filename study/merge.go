package study

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chess/chess"
)

// Merge adds the moves, variations, comments and NAGs of from to into. A new
// move continues its line, or becomes the last variation at its fork. A comment
// or NAG that is already in its place is not added again, so merging a game
// twice changes nothing. The two games share no memory afterwards.
//
// Both must start from the same position, whatever its counters; if not, the
// error is a [chess.ErrInvalidPosition]. Merge also refuses an illegal move in
// from, and variations nested too deeply. After an error, into is as it was.
// A nil from adds nothing.
func Merge(into, from *chess.PGNGame) error {
	if into == nil {
		return fmt.Errorf("%w: there is no game to merge into", chess.ErrInvalidSetting)
	}
	if from == nil {
		return nil
	}
	start, err := commonStart(into, from)
	if err != nil {
		return err
	}
	var root node
	if err := root.read(start, from.Moves, 0); err != nil {
		return err
	}
	plan := mergePlan{game: into, waiting: []meeting{{&root, startPlaces(), start}}}
	if err := plan.compare(); err != nil {
		return err
	}
	into.Comments = extended(into.Comments, newComments(from.Comments, into.Comments)...)
	for _, edit := range plan.edits {
		edit()
	}
	return nil
}

func commonStart(into, from *chess.PGNGame) (chess.Position, error) {
	start, other := startOf(into), startOf(from)
	switch {
	case start == chess.Position{}:
		return start, errBadStart(into)
	case other == chess.Position{}:
		return start, errBadStart(from)
	case start.Key() != other.Key():
		return start, fmt.Errorf("%w: a game that starts from %q cannot be merged into one that starts from %q",
			chess.ErrInvalidPosition, other.FEN(), start.FEN())
	}
	return start, nil
}

// A node is a checked copy of a move. Its children are all different moves.
type node struct {
	record   chess.PGNMove // without variations
	children []*node
}

// read adds a line that starts at p, and its variations, below n.
func (n *node) read(p chess.Position, line []chess.PGNMove, depth int) error {
	if depth > maxNesting && len(line) > 0 {
		return errTooDeep()
	}
	type pendingFork struct {
		parent     *node
		position   chess.Position
		variations [][]chess.PGNMove
	}
	var forks []pendingFork
	for _, m := range line {
		legal, next, err := play(p, m.Move)
		if err != nil {
			return fmt.Errorf("move %d of the game to merge: %w", p.MoveNumber(), err)
		}
		child := n.child(legal)
		annotate(&child.record, withoutAnnotationsOf(m, &child.record))
		if len(m.Variations) > 0 {
			forks = append(forks, pendingFork{n, p, m.Variations})
		}
		n, p = child, next
	}
	// A variation that repeats a move must rank below all that follows that move.
	for _, f := range slices.Backward(forks) {
		for _, variation := range f.variations {
			if err := f.parent.read(f.position, variation, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (n *node) child(m chess.Move) *node {
	for _, child := range n.children {
		if child.record.Move == m {
			return child
		}
	}
	child := &node{record: chess.PGNMove{Move: m}}
	n.children = append(n.children, child)
	return child
}

// lineOf returns the line of the first node, with the others as its variations.
func lineOf(siblings []*node) []chess.PGNMove {
	length := 0
	for rest := siblings; len(rest) > 0; rest = rest[0].children {
		length++
	}
	line := make([]chess.PGNMove, length)
	for i := range line {
		line[i] = siblings[0].record
		for _, other := range siblings[1:] {
			line[i].Variations = append(line[i].Variations, lineOf([]*node{other}))
		}
		siblings = siblings[0].children
	}
	return line
}

// A mergePlan gathers edits, so that none is made unless all can be. They only
// add, so every place stays true while they are made.
type mergePlan struct {
	game    *chess.PGNGame
	waiting []meeting
	edits   []func()
}

// A meeting is a path that both games have.
type meeting struct {
	source   *node
	places   []place
	position chess.Position
}

func (plan *mergePlan) compare() error {
	for len(plan.waiting) > 0 {
		here := plan.waiting[0]
		plan.waiting = plan.waiting[1:]
		var missing []*node
		for _, child := range here.source.children {
			places := find(plan.game, here.places, here.position, child.record.Move)
			if len(places) == 0 {
				missing = append(missing, child)
				continue
			}
			_, next, _ := play(here.position, child.record.Move) // read has checked it
			plan.waiting = append(plan.waiting, meeting{child, places, next})
			plan.addAnnotations(places, child.record)
		}
		if err := plan.addLines(here.places, missing); err != nil {
			return err
		}
	}
	return nil
}

func (plan *mergePlan) addAnnotations(places []place, m chess.PGNMove) {
	for _, at := range places {
		m = withoutAnnotationsOf(m, at.move(plan.game))
	}
	if len(m.NAGs)+len(m.Before)+len(m.After) > 0 {
		plan.edits = append(plan.edits, func() { annotate(places[0].move(plan.game), m) })
	}
}

func (plan *mergePlan) addLines(after []place, missing []*node) error {
	if len(missing) == 0 {
		return nil
	}
	at, isVariation, depth := vacancy(plan.game, after)
	if !isVariation {
		return plan.addLine(lineOf(missing), depth, func(line []chess.PGNMove) { replaceFrom(plan.game, at, line) })
	}
	for i := range missing {
		err := plan.addLine(lineOf(missing[i:i+1]), depth, func(line []chess.PGNMove) { addVariation(plan.game, at, line) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (plan *mergePlan) addLine(line []chess.PGNMove, depth int, add func([]chess.PGNMove)) error {
	if !fits(line, depth) {
		return errTooDeep()
	}
	plan.edits = append(plan.edits, func() { add(line) })
	return nil
}

// annotate copies the comments and NAGs of extra to m.
func annotate(m *chess.PGNMove, extra chess.PGNMove) {
	old := *m
	if len(old.After) == 0 {
		*m = extra // a PGNMove also knows how to read the clock in its comments
	}
	m.Move, m.Variations = old.Move, old.Variations
	m.NAGs = extended(old.NAGs, extra.NAGs...)
	m.Before = extended(old.Before, extra.Before...)
	m.After = extended(old.After, extra.After...)
}

func withoutAnnotationsOf(m chess.PGNMove, known *chess.PGNMove) chess.PGNMove {
	m.NAGs = without(m.NAGs, known.NAGs, func(nag chess.NAG) chess.NAG { return nag })
	m.Before = newComments(m.Before, known.Before)
	m.After = newComments(m.After, known.After)
	return m
}

// newComments ignores the padding and line breaks that programs add as they save.
func newComments(comments, known []string) []string {
	return without(comments, known, func(comment string) string {
		if strings.Contains(comment, "\n") || strings.Contains(comment, "  ") {
			return strings.Join(strings.Fields(comment), " ")
		}
		return strings.TrimSpace(comment)
	})
}

// without returns the items whose keys no known item has.
func without[T comparable](items, known []T, key func(T) T) []T {
	if len(items) == 0 || len(known) == 0 {
		return items
	}
	unknown := make(map[T]bool, len(items))
	for _, item := range items {
		unknown[key(item)] = true
	}
	for _, item := range known {
		delete(unknown, key(item))
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !unknown[key(item)] })
}
