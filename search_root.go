package chess

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
)

// This file holds what every level shares at the root: the deepening, the
// choice among the best moves, and the report.

// A searchRoot is the question put to a Searcher.
type searchRoot struct {
	position Position
	rules    Rules
	earlier  []uint64 // the hashes of the positions before it, oldest first
}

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
	budget := newBudget(ctx, s)
	tree := newAlphaBeta(s, root, budget)
	return s.deepen(&root.position, tree, budget), budget.err
}

func (s *Searcher) check() error {
	if !levelNames.valid(s.Level) {
		return fmt.Errorf("%w: there is no %v", ErrInvalidSetting, s.Level)
	}
	if s.Depth < 0 || s.MoveTime < 0 || s.Margin < 0 || s.Lines < 0 {
		return fmt.Errorf("%w: Depth %d, MoveTime %v, Margin %d and Lines %d must not be negative",
			ErrInvalidSetting, s.Depth, s.MoveTime, s.Margin, s.Lines)
	}
	return nil
}

func (s *Searcher) maxDepth() int {
	switch {
	case s.Depth > 0:
		return min(s.Depth, MaxDepth)
	case s.Nodes > 0 || s.MoveTime > 0:
		return MaxDepth
	}
	return 3
}

func (s *Searcher) deepen(root *Position, tree treeSearch, budget *budget) SearchResult {
	lines := s.rootLines(root)
	seed := s.Seed
	if seed == 0 && s.Margin > 0 {
		seed = rand.Uint64()
	}
	dice := rand.NewPCG(seed, root.hash).Uint64()

	result := s.report(lines[:1], dice)
	for depth := 1; depth <= s.maxDepth() && s.searchDepth(tree, budget, lines, depth); depth++ {
		result = s.report(lines, dice)
		result.Depth, result.Nodes = depth, budget.nodes
		if s.OnDepth != nil {
			s.OnDepth(result)
		}
		if s.Depth == 0 && s.maxDepth() == MaxDepth && matesAreProven(result.Lines, depth) {
			break
		}
	}
	result.Nodes = budget.nodes
	return result
}

// rootLines returns a line for each legal move, scored as the position stands.
func (s *Searcher) rootLines(root *Position) []Line {
	var room [typicalMoves]Move
	var legal moveSet
	root.generate(&legal)
	moves := legal.appendTo(root.takeSortedCaptures(room[:0], &legal))

	const pvRoom = 4
	lines, pvs := make([]Line, len(moves)), make([]Move, pvRoom*len(moves))
	standing := Score(Evaluate(*root))
	for i, m := range moves {
		lines[i] = Line{m, standing, append(pvs[pvRoom*i:pvRoom*i:pvRoom*(i+1)], m)}
	}
	return lines
}

// searchDepth scores the lines and sorts them, best first. It reports whether
// the budget lasted.
func (s *Searcher) searchDepth(tree treeSearch, budget *budget, lines []Line, depth int) bool {
	for i := range lines {
		floor := s.floor(lines[:i])
		if tree.scoreRootMove(&lines[i], depth, floor); budget.spent {
			return false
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
	return true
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
	return best - min(Score(s.Margin), best+maxEvaluation)
}

// report chooses among the sorted lines. The result shares no memory with them.
func (s *Searcher) report(lines []Line, dice uint64) SearchResult {
	acceptable := 1
	if s.Margin > 0 && !lines[0].Score.isMate() {
		for worst := s.worstAcceptable(lines[0].Score); acceptable < len(lines) && lines[acceptable].Score >= worst; {
			acceptable++
		}
	}
	chosen := lines[dice%uint64(acceptable)]
	best := slices.Clone(lines[:min(max(s.Lines, 1), len(lines))])
	for i := range best {
		best[i].PV = slices.Clone(best[i].PV)
	}
	return SearchResult{Move: chosen.Move, Score: chosen.Score, PV: slices.Clone(chosen.PV), Lines: best}
}

// matesAreProven reports whether every line is a mate that no deeper search can change.
func matesAreProven(lines []Line, depth int) bool {
	return !slices.ContainsFunc(lines, func(line Line) bool {
		return max(line.Score, -line.Score) < -matedAt(depth)
	})
}
