package chess

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// A Searcher chooses moves. The zero value is the classic opponent: minimax
// with alpha-beta pruning, three plies deep, over [Evaluate]. [NewSearcher]
// gives the other levels.
//
// A Searcher is plain configuration, and one serves any number of goroutines.
// Its answer depends only on its fields and on what it is asked, on every
// platform, unless it is given a time limit, a Margin with no Seed, a Table or
// more Threads.
type Searcher struct {
	// Level is the opponent. It selects the evaluation and the search. If no
	// limit is set, it also gives those of Depth, Nodes, Quiescence and Margin
	// that are zero the values that NewSearcher would. So it does if all four
	// are zero, so that a time limit alone only cuts the level short. Otherwise
	// the fields count as they stand: to change one, start from NewSearcher.
	Level Level

	// The search deepens one ply at a time until it meets the first of these
	// limits, and plays from the last depth that it finished.
	Depth    int           // plies, at most MaxDepth; Classic takes 3 if no limit is set
	Nodes    uint64        // positions visited, by all Threads together; never exceeded
	MoveTime time.Duration // not reproducible
	Clock    *Clock        // the Searcher shares out the time left; not reproducible

	// Quiescence keeps following captures and promotions past the last ply.
	// Where they are too many to follow, it ends with recaptures alone.
	Quiescence bool

	// Margin chooses at random among the moves within this many centipawns of
	// the best, unless the best is a mate. 0 plays the first best move.
	Margin int
	// Seed fixes that choice. 0 varies it from call to call.
	Seed uint64

	// Eval scores a position in centipawns for the side to move. It is never
	// asked about a finished game. nil means the level's own.
	Eval func(Position) int `json:"-"`

	// Lines is how many of the best moves to report in [SearchResult.Lines].
	// 0 means 1.
	Lines int
	// OnDepth, if set, is given the result of each finished depth, on the
	// goroutine that searches.
	OnDepth func(SearchResult) `json:"-"`
	// Moves, unless it is empty, holds the only moves to choose among.
	Moves []Move

	// Book, if set, is played from without a search: its heaviest move or, with
	// a Seed, one drawn by weight.
	Book *Book `json:"-"`

	// Table, if set, is kept from one of Master's searches to the next.
	Table *Table `json:"-"`
	// Threads is how many goroutines Master uses, up to 256. 0 means 1. If no
	// limit is set, each has Master's whole node budget. Eval is called from all
	// of them at once, and a panic in it reaches the caller of the search.
	Threads int
}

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

// Search chooses a move in p. It scores the ends of [Position.Outcome], and
// knows nothing of repetition: see [Searcher.SearchGame].
//
// If ctx is cancelled, Search returns the best move so far together with
// ctx.Err(). Reaching a limit is no error. A position with no legal move gives
// [ErrGameOver].
func (s Searcher) Search(ctx context.Context, p Position) (SearchResult, error) {
	if p.isZero() {
		return SearchResult{}, errZeroPosition
	}
	if !p.hasLegalMove() {
		return SearchResult{}, fmt.Errorf("%w: %v", ErrGameOver, p.Outcome())
	}
	return s.run(ctx, &searchRoot{position: p, rules: Rules{Repetition: DrawOff}})
}

// SearchGame is like [Searcher.Search] for the current position of a game. It
// applies the game's [Rules] and knows its history, so it avoids a repetition
// when it is winning and seeks one when it is losing. A draw that could be
// claimed scores 0. A finished game gives [ErrGameOver].
func (s Searcher) SearchGame(ctx context.Context, g *Game) (SearchResult, error) {
	if err := g.checkOngoing(); err != nil {
		return SearchResult{}, err
	}
	return s.run(ctx, &searchRoot{position: g.history.current, rules: g.rules, earlier: g.history.repeatable()})
}

// alphaBeta is the search of every level but Master.
type alphaBeta struct {
	*budget
	root       node
	path       path
	eval       func(Position) int // nil for the classic evaluation
	endgames   bool               // whether to add endgameBonus to that
	quiescence bool
	moves      []Move // a stack: each node's moves lie above its parent's
	best       variations
	killers    [maxPly]Move
}

func newAlphaBeta(s *Searcher, root *searchRoot, budget *budget) *alphaBeta {
	plies := s.maxDepth()
	if s.Quiescence {
		plies = maxPly
	}
	p := &root.position
	return &alphaBeta{
		budget: budget, root: node{Position: *p, balance: p.balance(p.occupied()), breadth: 1}, path: newPath(root),
		eval: s.Eval, endgames: s.Level.knowsEndgames(), quiescence: s.Quiescence,
		moves: make([]Move, 0, typicalMoves), best: newVariations(plies),
	}
}

// A node is a position in the tree.
type node struct {
	Position
	ply     int // from the root
	balance int // the classic evaluation, for White

	arrivedBy Move
	breadth   int // the product of the numbers of moves to try, from the horizon to here
}

// maxBreadth is where quiescence narrows to one recapture a ply. It bounds the
// work below each node on the horizon, and few lines of a real game reach it.
const maxBreadth = 1024

func (a *alphaBeta) scoreRootMove(line *Line, depth int, floor Score) {
	line.Score = a.scoreMove(&a.root, line.Move, depth, floor, infinity)
	line.PV = a.best.appendLine(line.PV[:0], line.Move)
}

// scoreMove returns what m is worth to the side that plays it.
func (a *alphaBeta) scoreMove(parent *node, m Move, depth int, alpha, beta Score) Score {
	if !a.spend() {
		return 0
	}
	var child node
	parent.play(m, &child.Position)
	child.ply, child.arrivedBy, child.breadth = parent.ply+1, m, parent.breadth
	child.balance = parent.balance + balanceChange(&parent.board, &child.board, m)
	return -a.search(&child, depth-1, -beta, -alpha)
}

// search returns n's minimax score if that lies between alpha and beta, and
// otherwise a bound on the same side of them.
func (a *alphaBeta) search(n *node, depth int, alpha, beta Score) Score {
	a.best.clear(n.ply)
	if depth <= 0 && !a.quiescence || n.ply == maxPly {
		if score, over := a.path.finalScore(&n.Position, n.ply, n.hasLegalMove()); over {
			return score
		}
		return a.evaluate(n)
	}
	return a.expand(n, depth, alpha, beta)
}

// expand searches the moves of a node, captures first.
func (a *alphaBeta) expand(n *node, depth int, alpha, beta Score) Score {
	legal := new(moveSet)
	n.generate(legal)
	if score, over := a.path.finalScore(&n.Position, n.ply, legal.count > 0); over {
		return score
	}
	// Past the horizon, a side that is not in check may decline every capture.
	resting := n.breadth >= maxBreadth
	capturesOnly := resting || depth <= 0 && n.checkers() == 0
	if capturesOnly {
		if alpha = max(alpha, a.evaluate(n)); alpha >= beta {
			return alpha
		}
	}

	below, choices := len(a.moves), legal.count
	a.moves = n.takeSortedCaptures(a.moves, legal)
	captures := a.moves[below:]
	switch {
	case resting:
		captures = n.cheapestRecapture(captures)
	case capturesOnly:
		n.breadth *= len(captures)
	case depth <= 0:
		n.breadth *= choices
	}
	alpha = a.tryMoves(n, captures, depth, alpha, beta)
	if alpha < beta && !capturesOnly {
		a.moves = legal.appendTo(a.moves[:below])
		alpha = a.tryQuietMoves(n, a.moves[below:], depth, alpha, beta)
	}
	a.moves = a.moves[:below]
	return alpha
}

// cheapestRecapture narrows sorted captures to the first that takes the piece that just moved.
func (n *node) cheapestRecapture(captures []Move) []Move {
	i := slices.IndexFunc(captures, func(m Move) bool { return m.To() == n.arrivedBy.To() })
	if i < 0 {
		return nil
	}
	return captures[i : i+1]
}

// tryMoves returns alpha, raised to the best score among the moves. It stops
// at one that reaches beta, since the opponent will not allow this position.
func (a *alphaBeta) tryMoves(n *node, moves []Move, depth int, alpha, beta Score) Score {
	for i := 0; i < len(moves) && alpha < beta && !a.spent; i++ {
		if score := a.scoreMove(n, moves[i], depth, alpha, beta); score > alpha {
			alpha = score
			a.best.extend(n.ply, moves[i])
		}
	}
	return alpha
}

// tryQuietMoves starts with the one that last did well on this ply.
func (a *alphaBeta) tryQuietMoves(n *node, moves []Move, depth int, alpha, beta Score) Score {
	best := alpha
	if i := slices.Index(moves, a.killers[n.ply]); i >= 0 {
		moves[0], moves[i] = moves[i], moves[0]
		best, moves = a.tryMoves(n, moves[:1], depth, best, beta), moves[1:]
	}
	if best < beta && depth == 1 && a.eval == nil && !a.endgames && !a.quiescence {
		moves = a.dropHopeless(n, moves, best)
	}
	if best = a.tryMoves(n, moves, depth, best, beta); best > alpha {
		a.killers[n.ply] = a.best.lines[n.ply][0]
	}
	return best
}

func (a *alphaBeta) evaluate(n *node) Score {
	if a.eval != nil {
		return evaluation(a.eval(n.Position))
	}
	if a.endgames {
		return Score(forSide(n.turn, n.balance+n.endgameBonus()))
	}
	return Score(forSide(n.turn, n.balance))
}

// evaluation keeps a caller's centipawns from passing for a mate.
func evaluation(centipawns int) Score {
	return min(max(Score(centipawns), -maxEvaluation), maxEvaluation)
}

// takeSortedCaptures moves the captures and promotions of a set onto dst,
// biggest victim by smallest attacker.
func (p *Position) takeSortedCaptures(dst []Move, legal *moveSet) []Move {
	start := len(dst)
	dst = legal.takeCaptures(dst, p.side(p.turn.Other()))
	for i := start + 1; i < len(dst); i++ {
		m, urgency, at := dst[i], p.urgency(dst[i]), i
		for ; at > start && p.urgency(dst[at-1]) < urgency; at-- {
			dst[at] = dst[at-1]
		}
		dst[at] = m
	}
	return dst
}

func (p *Position) urgency(m Move) int {
	return 64*int(p.victim(m)) - 8*int(p.typeAt(m.From())) + int(m.Promotion())
}

// victim returns what a capture or a promotion takes.
func (p *Position) victim(m Move) PieceType {
	if m.Promotion() == NoPieceType {
		return max(p.typeAt(m.To()), Pawn) // en passant lands on an empty square
	}
	return p.typeAt(m.To())
}
