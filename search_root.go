package chess

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/chess/chess/internal/nnue"
)

// This file holds what every level shares at the root: the deepening, the
// choice among the best moves, and the report.

// A searchRoot is the question put to a Searcher.
type searchRoot struct {
	position Position
	rules    Rules
	earlier  []uint64 // the hashes of the positions before it, oldest first
	only     []Move   // the moves to choose among, as generated; nil for all
}

func (r *searchRoot) allows(m Move) bool { return r.only == nil || slices.Contains(r.only, m) }

// A treeSearch looks below the root.
type treeSearch interface {
	// scoreRootMove sets the line's Score and PV. They need be exact only if
	// the score is above floor, and mean nothing once the budget is spent.
	scoreRootMove(line *Line, depth int, floor Score)
}

func (s *Searcher) run(ctx context.Context, root *searchRoot) (SearchResult, error) {
	if err := s.check(); err != nil {
		return SearchResult{}, err
	}
	s.applyLevel()
	budget := newBudget(ctx, s)
	for _, m := range s.Moves {
		legal := root.position.legalForm(m)
		if legal == 0 {
			return SearchResult{}, root.position.refuse(m)
		}
		root.only = append(root.only, legal)
	}
	if m := s.bookMove(root); m != 0 {
		return s.report([]Line{{Move: m, PV: []Move{m}}}, 0), nil
	}
	var result SearchResult
	if s.Level == Master {
		result = s.runMaster(root, budget)
	} else {
		result = s.deepen(root, newAlphaBeta(s, root, budget), budget)
	}
	return result, budget.err
}

func (s *Searcher) check() error {
	if !levelNames.valid(s.Level) {
		return fmt.Errorf("%w: there is no %v", ErrInvalidSetting, s.Level)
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
	switch {
	case s.Depth > 0:
		return min(s.Depth, MaxDepth)
	case s.hasLimit():
		return MaxDepth
	}
	return 3
}

// roll returns the random number for a choice in a position.
func (s *Searcher) roll(p *Position) uint64 {
	if s.Seed == 0 {
		return rand.Uint64()
	}
	return rand.NewPCG(s.Seed, p.hash).Uint64()
}

func (s *Searcher) deepen(root *searchRoot, tree treeSearch, budget *budget) SearchResult {
	lines, dice := s.rootLines(root), s.roll(&root.position)
	var result SearchResult
	leader, steady := lines[0].Move, 0 // for how many depths the best move has stayed the same
	for depth := 1; depth <= s.maxDepth(); depth++ {
		scored := s.searchDepth(tree, budget, lines, depth)
		if scored < len(lines) {
			if depth == 1 {
				result = s.report(s.bestSeen(root, lines, scored), dice)
			}
			break
		}
		steady++
		if lines[0].Move != leader {
			leader, steady = lines[0].Move, 0
		}
		result = s.report(lines, dice)
		result.Depth, result.Nodes = depth, budget.total()
		if s.OnDepth != nil {
			s.OnDepth(result)
		}
		if s.Depth == 0 && s.hasLimit() && s.matesAreProven(result.Lines, depth) || budget.clockSaysMove(steady, len(lines)) {
			break
		}
	}
	result.Nodes = budget.total()
	return result
}

// bestSeen returns the lines to choose among when only so many were scored at
// the first depth. A mate in one needs no search, and is never missed.
func (s *Searcher) bestSeen(r *searchRoot, lines []Line, scored int) []Line {
	for _, line := range lines[scored:] {
		if next := r.position.PlayUnchecked(line.Move); next.checkers() != 0 && !next.hasLegalMove() {
			return []Line{{line.Move, -matedAt(1), []Move{line.Move}}}
		}
	}
	if scored == 0 {
		return s.rootLines(r)[:1] // the search may have written to the first line
	}
	return lines[:scored]
}

// rootLines returns a line for each move to choose among, scored as the position stands.
func (s *Searcher) rootLines(r *searchRoot) []Line {
	var room [typicalMoves]Move
	var legal moveSet
	r.position.generate(&legal)
	moves := legal.appendTo(r.position.takeSortedCaptures(room[:0], &legal))
	if r.only != nil {
		moves = slices.DeleteFunc(moves, func(m Move) bool { return !r.allows(m) })
	}

	const pvRoom = 4
	lines, pvs := make([]Line, len(moves)), make([]Move, pvRoom*len(moves))
	standing := Score(Evaluate(r.position))
	if s.usesNetwork() {
		standing = Score(nnue.FromCentipawns(int(standing)))
	}
	for i, m := range moves {
		lines[i] = Line{m, standing, append(pvs[pvRoom*i:pvRoom*i:pvRoom*(i+1)], m)}
	}
	return lines
}

// searchDepth scores the lines and sorts them, best first. It returns how many
// it scored before the budget was spent.
func (s *Searcher) searchDepth(tree treeSearch, budget *budget, lines []Line, depth int) (scored int) {
	if budget.look() {
		return 0
	}
	for i := range lines {
		floor := s.floor(lines[:i])
		tree.scoreRootMove(&lines[i], depth, floor)
		if budget.spent {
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
func (s *Searcher) floor(searched []Line) Score {
	wanted := max(s.Lines, 1)
	if len(searched) < wanted {
		return -infinity
	}
	if s.Margin == 0 {
		return searched[wanted-1].Score
	}
	return min(searched[wanted-1].Score, s.worstAcceptable(searched[0].Score)-1)
}

func (s *Searcher) worstAcceptable(best Score) Score {
	if best.isMate() {
		return best
	}
	if s.usesNetwork() {
		// The margin is measured between the scores as they are reported.
		worst := nnue.ToCentipawns(int(best)) - min(s.Margin, 2*nnue.MaxCentipawns)
		if worst <= -nnue.MaxCentipawns {
			return -maxEvaluation
		}
		return Score(nnue.LeastOutput(worst))
	}
	return best - min(Score(s.Margin), best+maxEvaluation)
}

// usesNetwork reports whether the search works in the network's units. They
// are finer than centipawns, so only the report converts them.
func (s *Searcher) usesNetwork() bool { return s.Level == Master && s.Eval == nil }

func (s *Searcher) reported(line Line) Line {
	if s.usesNetwork() && !line.Score.isMate() {
		line.Score = Score(nnue.ToCentipawns(int(line.Score)))
	}
	line.PV = slices.Clone(line.PV)
	return line
}

// report chooses among the sorted lines. The result shares no memory with them.
func (s *Searcher) report(lines []Line, dice uint64) SearchResult {
	acceptable := 1
	if s.Margin > 0 && !lines[0].Score.isMate() {
		for worst := s.worstAcceptable(lines[0].Score); acceptable < len(lines) && lines[acceptable].Score >= worst; {
			acceptable++
		}
	}
	chosen := s.reported(lines[dice%uint64(acceptable)])
	best := slices.Clone(lines[:min(max(s.Lines, 1), len(lines))])
	for i := range best {
		best[i] = s.reported(best[i])
	}
	return SearchResult{Move: chosen.Move, Score: chosen.Score, PV: chosen.PV, Lines: best}
}

// matesAreProven reports whether every line is a mate that no deeper search can change.
func (s *Searcher) matesAreProven(lines []Line, depth int) bool {
	if s.Level == Master {
		depth = depth/2 - 2 // it does not look at every move to the full depth
	}
	return !slices.ContainsFunc(lines, func(line Line) bool {
		return max(line.Score, -line.Score) < -matedAt(depth)
	})
}
