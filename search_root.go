package chess

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/chess/chess/internal/budget"
)

// This file holds what every level shares at the root: the deepening, the
// choice among the best moves, and the report.

// A SearchResult is the move that a [Searcher] chose, and why.
type SearchResult struct {
	Move  Move
	Score Score  // of Move, for the side that plays it
	PV    []Move // the play expected, starting with Move
	Depth int    // the last depth finished; 0 for a book move, or if a limit came before the first
	Nodes uint64 // positions visited, at all depths
	Lines []Line // the best moves, best first; a Margin may choose another
}

// A Line is a move with its exact score and the play expected after it.
type Line struct {
	Move  Move
	Score Score
	PV    []Move // starts with Move
}

// setPV makes the PV the line's move, and then the replies.
func (l *Line) setPV(replies []Move) { l.PV = append(append(l.PV[:0], l.Move), replies...) }

// A Clock is the time of the side to move, from which a [Searcher] decides how
// long to think. Take off what the network or the interface will use.
type Clock struct {
	Left      time.Duration // if it is zero or less, the move comes almost at once
	Increment time.Duration // added after each move
	MovesToGo int           // until more time is added; 0 if it never is
	Delay     time.Duration // passes before Left starts to run
}

// maxPly leaves room for captures beyond the deepest search.
const maxPly = MaxDepth + 27

// A searchRoot is the question put to a Searcher.
type searchRoot struct {
	position Position
	rules    Rules
	earlier  []uint64 // the hashes of the positions before it, oldest first
	only     []Move   // the moves to choose among, as generated; nil for all
	budget   *budget.Budget
	blind    blindSpots
}

func (r *searchRoot) allows(m Move) bool { return r.only == nil || slices.Contains(r.only, m) }

// A treeSearch looks below the root.
type treeSearch interface {
	// scoreRootMove sets the line's Score and PV. They need be exact only if
	// the score is above floor, and mean nothing once the budget is spent.
	scoreRootMove(line *Line, depth int, floor Score)
	// scale returns the unit of its scores.
	scale() scale
	// provenDepth returns within how many plies a search of some depth misses no mate.
	provenDepth(depth int) int
}

func (s *Searcher) run(ctx context.Context, root *searchRoot) (SearchResult, error) {
	if err := s.check(); err != nil {
		return SearchResult{}, err
	}
	if s.Elo == 0 {
		s.applyLevel()
	} else {
		s.applyRating(root)
	}
	root.budget = budget.New(ctx, budget.Limits{
		Nodes: s.Nodes, MoveTime: s.MoveTime, Clock: (*budget.Clock)(s.Clock), SlowNodes: s.Eval != nil,
	})
	for _, m := range s.Moves {
		legal := root.position.legalForm(m)
		if legal == 0 {
			return SearchResult{}, root.position.refuse(m)
		}
		root.only = append(root.only, legal)
	}
	if m := s.bookMove(root); m != 0 {
		return SearchResult{Move: m, PV: []Move{m}, Lines: []Line{{Move: m, PV: []Move{m}}}}, nil
	}
	result := s.think(root)
	result.Nodes = root.budget.Nodes()
	return result, root.budget.Err()
}

// bookMove returns zero if the Searcher's book has no move that it may play.
func (s *Searcher) bookMove(root *searchRoot) Move {
	moves := slices.DeleteFunc(s.Book.Moves(root.position), func(m BookMove) bool { return !root.allows(m.Move) })
	switch {
	case len(moves) == 0:
		return 0
	case s.Seed == 0:
		return moves[0].Move
	}
	return drawByWeight(moves, s.roll(&root.position))
}

func (s *Searcher) check() error {
	if !levelNames.Valid(s.Level) {
		return fmt.Errorf("%w: there is no %v", ErrInvalidSetting, s.Level)
	}
	if s.Elo != 0 && (s.Elo < MinElo || s.Elo > MaxElo) {
		return fmt.Errorf("%w: Elo %d is not from %d to %d", ErrInvalidSetting, s.Elo, MinElo, MaxElo)
	}
	if s.Depth < 0 || s.MoveTime < 0 || s.Margin < 0 || s.Lines < 0 || s.Threads < 0 {
		return fmt.Errorf("%w: Depth %d, MoveTime %v, Margin %d, Lines %d and Threads %d must not be negative",
			ErrInvalidSetting, s.Depth, s.MoveTime, s.Margin, s.Lines, s.Threads)
	}
	return nil
}

func (s *Searcher) hasLimit() bool {
	return s.Depth > 0 || s.Nodes > 0 || s.MoveTime > 0 || s.Clock != nil
}

func (s *Searcher) maxDepth() int {
	const classicDepth = 3
	switch {
	case s.Depth > 0:
		return min(s.Depth, MaxDepth)
	case s.hasLimit():
		return MaxDepth
	}
	return classicDepth
}

// roll returns the random number for a choice in a position.
func (s *Searcher) roll(p *Position) uint64 {
	if s.Seed == 0 {
		return rand.Uint64()
	}
	return rand.NewPCG(s.Seed, p.hash).Uint64()
}

// deepen is iterative deepening: it searches one ply deeper each time, until a limit is met.
func (s *Searcher) deepen(root *searchRoot, tree treeSearch, budget *budget.Budget) SearchResult {
	unit := tree.scale()
	lines, dice := root.lines(unit), s.roll(&root.position)
	var result SearchResult
	leader, steady := lines[0].Move, 0 // for how many depths the best move has stayed the same
	for depth := 1; depth <= s.maxDepth(); depth++ {
		scored := s.searchDepth(tree, budget, lines, depth)
		if scored < len(lines) {
			if depth == 1 {
				result = s.report(root.bestSeen(lines, scored, unit), unit, dice)
			}
			break
		}
		steady++
		if lines[0].Move != leader {
			leader, steady = lines[0].Move, 0
		}
		result = s.report(lines, unit, dice)
		result.Depth, result.Nodes = depth, budget.Nodes()
		if s.OnDepth != nil {
			s.OnDepth(result)
		}
		solved := s.Depth == 0 && s.hasLimit() && allMateWithin(result.Lines, tree.provenDepth(depth))
		if solved || budget.ShouldMove(steady, len(lines)) {
			break
		}
	}
	return result
}

// bestSeen returns the lines to choose among when only so many were scored at
// the first depth. A mate in one needs no search, and is never missed.
func (r *searchRoot) bestSeen(lines []Line, scored int, unit scale) []Line {
	for _, line := range lines[scored:] {
		if next := r.position.PlayUnchecked(line.Move); next.Outcome().Reason == Checkmate {
			return []Line{{line.Move, -matedAt(1), []Move{line.Move}}}
		}
	}
	if scored == 0 {
		return r.lines(unit)[:1] // the search may have written to the first line
	}
	return lines[:scored]
}

// lines returns a line for each move to choose among, scored as the position stands.
func (r *searchRoot) lines(unit scale) []Line {
	var room [typicalMoves]Move
	var legal moveSet
	r.position.generate(&legal)
	moves := legal.appendTo(r.position.takeSortedCaptures(room[:0], &legal))
	if r.only != nil {
		moves = slices.DeleteFunc(moves, func(m Move) bool { return !r.allows(m) })
	}

	const pvRoom = 4
	lines, pvs := make([]Line, len(moves)), make([]Move, pvRoom*len(moves))
	standing := unit.fromCentipawns(Evaluate(r.position))
	for i, m := range moves {
		lines[i] = Line{m, standing, append(pvs[pvRoom*i:pvRoom*i:pvRoom*(i+1)], m)}
	}
	return lines
}

// searchDepth scores the lines and sorts them, best first. It returns how many
// it scored before the budget was spent.
func (s *Searcher) searchDepth(tree treeSearch, budget *budget.Budget, lines []Line, depth int) (scored int) {
	if budget.Check() {
		return 0
	}
	unit := tree.scale()
	for i := range lines {
		floor := s.floor(lines[:i], unit)
		tree.scoreRootMove(&lines[i], depth, floor)
		if budget.Spent() {
			return i
		}
		line := lines[i]
		if line.Score <= floor {
			line.Score = -infinity // only a bound, which must not order or choose anything
		}
		at := i
		for ; at > 0 && lines[at-1].Score < line.Score; at-- {
			lines[at] = lines[at-1]
		}
		lines[at] = line
	}
	return len(lines)
}

// floor returns the score that a move must beat, given those searched before
// it, to be reported or to be within the margin.
func (s *Searcher) floor(searched []Line, unit scale) Score {
	wanted := max(s.Lines, 1)
	if len(searched) < wanted {
		return -infinity
	}
	if s.Margin == 0 {
		return searched[wanted-1].Score
	}
	return min(searched[wanted-1].Score, s.worstAcceptable(searched[0].Score, unit)-1)
}

func (s *Searcher) worstAcceptable(best Score, unit scale) Score {
	if best.isMate() {
		return best
	}
	return unit.lowerBy(best, s.Margin)
}

// reported returns a copy of a line, with its score in centipawns.
func reported(line Line, unit scale) Line {
	if !line.Score.isMate() {
		line.Score = unit.toCentipawns(line.Score)
	}
	line.PV = slices.Clone(line.PV)
	return line
}

// report chooses among the sorted lines. The result shares no memory with them.
func (s *Searcher) report(lines []Line, unit scale, dice uint64) SearchResult {
	acceptable := 1
	if s.Margin > 0 && !lines[0].Score.isMate() {
		worst := s.worstAcceptable(lines[0].Score, unit)
		for acceptable < len(lines) && lines[acceptable].Score >= worst {
			acceptable++
		}
	}
	chosen := reported(lines[dice%uint64(acceptable)], unit)
	best := slices.Clone(lines[:min(max(s.Lines, 1), len(lines))])
	for i := range best {
		best[i] = reported(best[i], unit)
	}
	return SearchResult{Move: chosen.Move, Score: chosen.Score, PV: chosen.PV, Lines: best}
}

// allMateWithin reports whether every line is a mate, for either side, within so many plies.
func allMateWithin(lines []Line, plies int) bool {
	return !slices.ContainsFunc(lines, func(line Line) bool {
		return max(line.Score, -line.Score) < -matedAt(plies)
	})
}
