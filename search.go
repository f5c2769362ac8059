package chess

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/chess/chess/internal/budget"
	"github.com/chess/chess/internal/pv"
	"github.com/chess/chess/internal/repetition"
)

// A Searcher chooses moves. The zero value is the classic opponent: minimax
// with alpha-beta pruning, three plies deep, over [Evaluate]. [NewSearcher]
// gives the other levels.
//
// A Searcher is plain configuration, and one serves any number of goroutines.
// Its answer depends only on its fields and on what it is asked, on every
// platform, unless it is given a time limit, a Margin or an Elo with no Seed, a Table or
// more Threads.
type Searcher struct {
	// Level is the opponent. It selects the evaluation and the search, and has
	// its own Depth, Nodes, Quiescence and Margin: see NewSearcher. Those fill the
	// zero fields if no limit is set, or if all four are zero. Otherwise every
	// field counts as it is. With only a time limit, Classic and Master search
	// for that long, and the other levels also keep their own limit.
	Level Level
	// Elo, unless it is 0, weakens the search to a rating from MinElo to MaxElo:
	// see NewRatedSearcher. Level, Margin, Table and Threads then count for nothing.
	Elo int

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

// alphaBeta is the search of every level but Master. Start reading at its method search.
type alphaBeta struct {
	budget     *budget.Budget
	root       node
	rules      Rules
	path       repetition.Path
	eval       func(Position) int // nil for the classic evaluation
	endgames   bool               // whether to add endgameBonus to that
	quiescence bool
	moves      []Move // a stack: each node's moves lie above its parent's
	pv         pv.Table[Move]
	killers    [maxPly]Move // the quiet move that last did well on each ply
}

// A node is a position in the tree.
type node struct {
	Position
	ply     int // from the root
	balance int // the classic evaluation, for White

	arrivedBy Move
	breadth   int // how wide quiescence has grown: the move counts since depth 0 (the horizon), multiplied
}

// search returns n's minimax score if that lies between alpha and beta, and
// otherwise a bound on the same side of them. alpha is what the side to move
// can already get, and beta the most that the opponent will allow.
func (a *alphaBeta) search(n *node, depth int, alpha, beta Score) Score {
	a.pv.Clear(n.ply)
	if depth <= 0 && !a.quiescence || n.ply == maxPly {
		if score, over := a.finalScore(n, n.hasLegalMove()); over {
			return score
		}
		return a.evaluate(n)
	}
	var legal moveSet
	n.generate(&legal)
	if score, over := a.finalScore(n, legal.count > 0); over {
		return score
	}
	if depth <= 0 {
		return a.quiesce(n, &legal, alpha, beta)
	}
	return a.tryAllMoves(n, &legal, depth, alpha, beta)
}

// tryMoves returns alpha, raised to the best score among the moves. It stops
// at one that reaches beta, since the opponent will not allow this position.
func (a *alphaBeta) tryMoves(n *node, moves []Move, depth int, alpha, beta Score) Score {
	for i := 0; i < len(moves) && alpha < beta && !a.budget.Spent(); i++ {
		if score := a.scoreMove(n, moves[i], depth, alpha, beta); score > alpha {
			alpha = score
			a.pv.Extend(n.ply, moves[i])
		}
	}
	return alpha
}

// scoreMove returns what m is worth to the side that plays it.
func (a *alphaBeta) scoreMove(parent *node, m Move, depth int, alpha, beta Score) Score {
	if !a.budget.Spend() {
		return 0
	}
	var child node
	parent.play(m, &child.Position)
	child.ply, child.arrivedBy, child.breadth = parent.ply+1, m, parent.breadth
	child.balance = parent.balance + balanceChange(&parent.board, &child.board, m)
	return -a.search(&child, depth-1, -beta, -alpha)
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

// finalScore scores a node if the game is over there or a draw could be claimed.
func (a *alphaBeta) finalScore(n *node, canMove bool) (score Score, over bool) {
	if !canMove {
		if n.Outcome().Reason == Checkmate {
			return matedAt(n.ply), true
		}
		return 0, true
	}
	occurrences, _ := a.path.Visit(n.ply, n.hash, int(n.halfMoveClock))
	return 0, a.rules.draw(DrawOnClaim, &n.Position, occurrences) != NoReason
}

// The sooner the best move is tried, the more alpha-beta can skip.

// tryAllMoves tries the captures, and then the quiet moves.
func (a *alphaBeta) tryAllMoves(n *node, legal *moveSet, depth int, alpha, beta Score) Score {
	below := len(a.moves)
	a.moves = n.takeSortedCaptures(a.moves, legal)
	alpha = a.tryMoves(n, a.moves[below:], depth, alpha, beta)
	if alpha < beta {
		a.moves = legal.appendTo(a.moves[:below])
		alpha = a.tryQuietMoves(n, a.moves[below:], depth, alpha, beta)
	}
	a.moves = a.moves[:below]
	return alpha
}

// tryQuietMoves starts with the killer move.
func (a *alphaBeta) tryQuietMoves(n *node, moves []Move, depth int, alpha, beta Score) Score {
	best := alpha
	if i := slices.Index(moves, a.killers[n.ply]); i >= 0 {
		moves[0], moves[i] = moves[i], moves[0]
		best, moves = a.tryMoves(n, moves[:1], depth, best, beta), moves[1:]
	}
	if best < beta && depth == 1 && a.eval == nil && !a.endgames && !a.quiescence {
		moves = a.dropHopeless(n, moves, best)
	}
	best = a.tryMoves(n, moves, depth, best, beta)
	if best > alpha {
		a.killers[n.ply] = a.pv.Line(n.ply)[0]
	}
	return best
}

// takeSortedCaptures moves the captures and promotions of a set onto dst, by
// MVV-LVA and then by the piece that a pawn becomes.
func (p *Position) takeSortedCaptures(dst []Move, legal *moveSet) []Move {
	rank := func(m Move) int { return p.mvvLVA(m)<<3 + int(m.Promotion()) }
	start := len(dst)
	dst = legal.takeCaptures(dst, p.side(p.turn.Other()))
	for i := start + 1; i < len(dst); i++ {
		m, own, at := dst[i], rank(dst[i]), i
		for ; at > start && rank(dst[at-1]) < own; at-- {
			dst[at] = dst[at-1]
		}
		dst[at] = m
	}
	return dst
}

// victimWeight makes the least difference between victims count for more than any attacker.
const victimWeight = 4

// mvvLVA ranks a capture: most valuable victim first, then least valuable attacker.
func (p *Position) mvvLVA(m Move) int {
	return victimWeight*pieceValues[p.victim(m)&7] - int(p.typeAt(m.From()))
}

// victim returns what a capture or a promotion takes.
func (p *Position) victim(m Move) PieceType {
	if m.Promotion() == NoPieceType {
		return max(p.typeAt(m.To()), Pawn) // en passant lands on an empty square
	}
	return p.typeAt(m.To())
}

// maxBreadth is where quiescence narrows to one recapture a ply. It bounds the
// work below each node on the horizon, and few lines of a real game reach it.
const maxBreadth = 1024

// quiesce searches past the horizon, where a side that is not in check may
// "stand pat": decline every capture and keep the evaluation.
func (a *alphaBeta) quiesce(n *node, legal *moveSet, alpha, beta Score) Score {
	tooBroad := n.breadth >= maxBreadth
	if !tooBroad && n.checkers() != 0 {
		n.breadth *= legal.count
		return a.tryAllMoves(n, legal, 0, alpha, beta)
	}
	alpha = max(alpha, a.evaluate(n))
	if alpha >= beta {
		return alpha
	}
	below := len(a.moves)
	a.moves = n.takeSortedCaptures(a.moves, legal)
	captures := a.moves[below:]
	if tooBroad {
		captures = n.cheapestRecapture(captures)
	} else {
		n.breadth *= len(captures)
	}
	alpha = a.tryMoves(n, captures, 0, alpha, beta)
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

// dropHopeless is only for speed, and changes no score. One ply above the
// horizon a quiet move is worth the classic evaluation unless it ends the game.
// It removes the moves that can neither end the game nor beat alpha.
func (a *alphaBeta) dropHopeless(n *node, moves []Move, alpha Score) []Move {
	them, occupied := n.turn.Other(), n.occupied()
	king := n.king(them)
	// If the opponent has two pawns that can advance and cannot be pinned, our
	// move blocks at most one of them. So it cannot give stalemate.
	unpinnable := n.pawns() & n.side(them) &^ (reachOf(king).bishop | rankOf(king))
	mayDraw := !(unpinnable.shifted(pawnWayOf(them).forward) &^ occupied).several() || a.drawIsNear(n)
	if mayDraw && alpha < 0 {
		return moves
	}

	// By PieceType, the targets of moves that may give check, and of castling.
	special := [8]Bitboard{King: ^reachOf(n.king(n.turn)).king | n.side(n.turn)}
	n.findChecks(&special)
	var unmasking Bitboard // the origins of moves that may uncover a check
	if n.side(n.turn)&n.diagonalSliders()&reachOf(king).bishop != 0 {
		unmasking = special[Bishop]
	}
	if n.side(n.turn)&n.straightSliders()&reachOf(king).rook != 0 {
		unmasking |= special[Rook]
	}

	ours, needed, kept := &worth[n.turn&1], int(alpha)-forSide(n.turn, n.balance), 0
	for _, m := range moves {
		from, to := m.From(), m.To()
		mover := n.typeAt(from) & 7
		gain := ours[mover][to] - ours[mover][from]
		if forSide(n.turn, int(gain)) > needed || special[mover]>>to&1|unmasking>>from&1 != 0 {
			moves[kept] = m
			kept++
		}
	}
	return moves[:kept]
}

// drawIsNear reports whether one more move might bring fifty moves or a third repetition.
func (a *alphaBeta) drawIsNear(n *node) bool {
	const fiftyMoves, twoCycles = 100, 8 // in plies
	return n.halfMoveClock >= fiftyMoves-1 || a.path.Started() && n.halfMoveClock >= twoCycles-1
}

func newAlphaBeta(s *Searcher, root *searchRoot) *alphaBeta {
	plies := s.maxDepth()
	if s.Quiescence {
		plies = maxPly
	}
	p := &root.position
	a := &alphaBeta{
		budget: root.budget, root: node{Position: *p, balance: p.balance(p.occupied()), breadth: 1}, rules: root.rules,
		eval: s.Eval, endgames: s.Level.knowsEndgames(), quiescence: s.Quiescence,
		moves: make([]Move, 0, typicalMoves), pv: pv.New[Move](plies),
	}
	if root.rules.Repetition != DrawOff {
		a.path.Start(root.earlier, p.hash, plies)
	}
	return a
}

func (a *alphaBeta) scoreRootMove(line *Line, depth int, floor Score) {
	line.Score = a.scoreMove(&a.root, line.Move, depth, floor, infinity)
	line.setPV(a.pv.Line(1))
}

func (*alphaBeta) scale() scale              { return centipawnScale{} }
func (*alphaBeta) provenDepth(depth int) int { return depth }
