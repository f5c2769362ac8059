package study

import (
	"context"
	"fmt"
	"slices"

	"github.com/chess/chess"
)

// An Engine finds the best move of a game's current position, and scores it for
// the side to move. A [chess.Searcher] is one, and so is package uci's Engine.
type Engine interface {
	SearchGame(context.Context, *chess.Game) (chess.SearchResult, error)
}

// Review judges each move of g's main line. It does not change g: see
// [Report.Annotate].
//
// The engine is asked once about each position that offers a choice, from the
// last to the first, so that it remembers what followed. A nil engine means
// [chess.Master], which then looks again at the moves in doubt. It takes about
// five seconds for 40 moves, and always gives the same Report.
//
// A repetition or fifty moves count as a draw, unless the game went on past
// such a draw. Then that rule is left out for the whole game.
//
// An illegal move, an engine's error or a cancelled ctx gives an error and no Report.
func Review(ctx context.Context, engine Engine, g *chess.PGNGame) (*Report, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	line, err := mainLineOf(g)
	if err != nil {
		return nil, err
	}
	if len(line.moves) == 0 {
		return &Report{}, nil
	}
	a, err := newAnalysis(line)
	if err != nil {
		return nil, err
	}
	if engine == nil {
		err = a.searchWithMaster(ctx)
	} else {
		err = a.search(ctx, engine, func(int) bool { return true })
	}
	if err != nil {
		return nil, err
	}
	report := &Report{Moves: make([]MoveReport, len(line.moves))}
	for ply := range report.Moves {
		report.Moves[ply] = a.judge(ply)
	}
	return report, nil
}

// An analysis holds what is known about each position of a line.
type analysis struct {
	mainLine
	games []*chess.Game // the line, cut at its passes
	best  []chess.Line  // by ply, for the side to move
}

func newAnalysis(line mainLine) (*analysis, error) {
	games, err := line.replay()
	return &analysis{line, games, make([]chess.Line, len(line.positions))}, err
}

// masterRounds spends Master's nodes where they can change a judgement. A round
// searches the positions around each move whose swing is in its range.
var masterRounds = [...]struct {
	nodes       uint64
	least, most float64
}{
	{35_000, 0, 1},
	{100_000, inaccuracyLoss - 0.015, 3 * blunderLoss},
	{300_000, mistakeLoss - 0.03, blunderLoss + 0.05},
}

func (a *analysis) searchWithMaster(ctx context.Context) error {
	const tableMegabytes = 16
	master := chess.Searcher{Level: chess.Master, Table: chess.NewTable(tableMegabytes)}
	for _, round := range masterRounds {
		inDoubt := func(ply int) bool {
			if ply < 0 || ply == len(a.moves) {
				return false
			}
			swing := a.swing(ply)
			return round.least <= swing && swing <= round.most
		}
		// Both scores of a move should come from searches of the same size, so
		// a position whose successor was searched for its move is searched too.
		var wasInDoubt bool
		wanted := func(ply int) bool {
			forOwnMove := wasInDoubt || inDoubt(ply)
			wasInDoubt = inDoubt(ply - 1)
			return forOwnMove || wasInDoubt
		}
		master.Nodes = round.nodes
		if err := a.search(ctx, master, wanted); err != nil {
			return err
		}
	}
	return nil
}

// search scores the wanted positions, from the last to the first.
func (a *analysis) search(ctx context.Context, engine Engine, wanted func(ply int) bool) error {
	ply := len(a.moves)
	for _, game := range slices.Backward(a.games) {
		game = game.Clone()
		for more := true; more; ply-- {
			if wanted(ply) || a.isForced(ply) {
				best, err := a.bestLine(ctx, engine, game, ply)
				if err != nil {
					return fmt.Errorf("reviewing the position after %d plies: %w", ply, err)
				}
				a.best[ply] = best
			}
			more = game.Undo() == nil
		}
	}
	return nil
}

func (a *analysis) bestLine(ctx context.Context, engine Engine, game *chess.Game, ply int) (chess.Line, error) {
	p := a.positions[ply]
	switch {
	case ctx.Err() != nil:
		return chess.Line{}, ctx.Err()
	case game.Outcome().Reason == chess.Checkmate:
		return chess.Line{Score: chess.MateIn(0)}, nil
	case game.Outcome().Over() || p.Outcome().Reason == chess.InsufficientMaterial:
		return chess.Line{}, nil
	case a.isForced(ply):
		m, next := a.moves[ply], a.best[ply+1]
		return chess.Line{Move: m, Score: onePlyEarlier(next.Score), PV: legalLine(p, append([]chess.Move{m}, next.PV...))}, nil
	}
	result, err := engine.SearchGame(ctx, game.Clone())
	if err != nil {
		return chess.Line{}, err
	}
	best := chess.Line{Move: result.Move, Score: result.Score, PV: result.PV}
	if len(result.Lines) > 0 && result.Lines[0].Score > best.Score {
		best = result.Lines[0] // an engine with a margin does not play its best move
	}
	info, err := p.Describe(best.Move)
	if err != nil {
		return chess.Line{}, fmt.Errorf("the engine's move: %w", err)
	}
	pv := legalLine(p, best.PV)
	if len(pv) == 0 || pv[0] != info.Move {
		pv = []chess.Move{info.Move}
	}
	return chess.Line{Move: info.Move, Score: best.Score, PV: pv}, nil
}

// legalLine copies moves as far as they are legal. It cuts a line that is longer
// than a reader would follow, or than an engine can be sure of.
func legalLine(p chess.Position, moves []chess.Move) (line []chess.Move) {
	const maxPlies = 10
	for _, m := range moves[:min(len(moves), maxPlies)] {
		info, err := p.Describe(m)
		if err != nil {
			break
		}
		line, p = append(line, info.Move), p.PlayUnchecked(info.Move)
	}
	return line
}

// swing is how much of the mover's WinChance the scores say that a move lost.
// For the engine's own move it is not a loss, but a sign that one score is wrong.
func (a *analysis) swing(ply int) float64 {
	return max(a.best[ply].Score.WinChance()-forOpponent(a.best[ply+1].Score).WinChance(), 0)
}

func (a *analysis) judge(ply int) MoveReport {
	best := a.best[ply]
	report := MoveReport{
		Position: a.positions[ply], Move: a.moves[ply],
		Before: best.Score, After: forOpponent(a.best[ply+1].Score), Best: best.PV,
	}
	if report.Move != 0 && report.Move != best.Move {
		report.Loss = a.swing(ply)
	}
	report.Judgement = judgementOf(report.Loss)
	return report
}

// forOpponent gives the other side's view of the same position. Unlike negation,
// it keeps the number of moves in a mate.
func forOpponent(s chess.Score) chess.Score {
	if moves, _ := s.Mate(); moves != 0 {
		return chess.MateIn(-moves)
	}
	return -s
}

// onePlyEarlier returns the score of the move that leads to a position scored s.
func onePlyEarlier(s chess.Score) chess.Score {
	if moves, isMate := s.Mate(); isMate && s < 0 {
		return chess.MateIn(1 - moves)
	}
	return forOpponent(s)
}
