package study

import (
	"fmt"
	"math"
	"slices"

	"github.com/chess/chess"
)

// A Judgement says how bad a move is. A greater one is worse.
type Judgement uint8

// A move is judged by how much [chess.Score.WinChance] it loses, as on lichess.
const (
	Good       Judgement = iota // less than 0.05
	Inaccuracy                  // 0.05 or more
	Mistake                     // 0.10 or more
	Blunder                     // 0.15 or more
)

const inaccuracyLoss, mistakeLoss, blunderLoss = 0.05, 0.10, 0.15

func judgementOf(loss float64) Judgement {
	switch {
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	}
	return Good
}

// String returns "good", "inaccuracy", "mistake" or "blunder".
func (j Judgement) String() string {
	if j > Blunder {
		return fmt.Sprintf("Judgement(%d)", uint8(j))
	}
	return [...]string{"good", "inaccuracy", "mistake", "blunder"}[j]
}

// A MoveReport is what [Review] found about one move. Both of its scores are for
// the side that made the move, which is Position.Turn().
type MoveReport struct {
	Position  chess.Position // before the move
	Move      chess.Move     // the zero Move is a pass
	Judgement Judgement

	// Before is the score with the best move, and After the score once Move has
	// been played. After a checkmate that is the highest Score, a mate in 0.
	Before, After chess.Score
	// Loss is the WinChance lost, from 0 to 1. It is 0 for the engine's own
	// choice, for the only legal move and for a pass, whatever the scores are.
	Loss float64
	// Best is the engine's line from Position, of up to ten plies. It is empty
	// if neither side has the pieces to mate.
	Best []chess.Move
}

// Accuracy rates the move's Loss from 0 to 100, by lichess's formula.
func (m MoveReport) Accuracy() float64 {
	const scale, decay, offset = 103.1668, 4.354, 3.1669
	if m.Loss <= 0 {
		return 100 // the formula's rounded constants give 99.9999
	}
	return max(scale*math.Exp(-decay*m.Loss)-offset, 0)
}

// A Report is the result of [Review].
type Report struct {
	Moves []MoveReport // one for each move of the main line
}

func (r *Report) moves() []MoveReport {
	if r == nil {
		return nil
	}
	return r.Moves
}

// Accuracy returns the mean accuracy of a side's moves, from 0 to 100. Passes do
// not count. ok is false if the side made no move.
func (r *Report) Accuracy(c chess.Color) (percent float64, ok bool) {
	var sum, count float64
	for _, m := range r.moves() {
		if m.Move != 0 && m.Position.Turn() == c {
			sum += m.Accuracy()
			count++
		}
	}
	if count == 0 {
		return 0, false
	}
	return sum / count, true
}

// Annotate writes the report into the game that was reviewed. Each move gets its
// score as [%eval], which is White's. A move that is not Good also gets ?!, ? or
// ??, and the better line as a variation.
//
// It only adds: a move keeps any [%eval], any mark such as ! or ?, and any
// variation that starts with the better move. So a second call changes nothing.
// A game with another main line gives [chess.ErrNotAllowed], and is left as it was.
func (r *Report) Annotate(g *chess.PGNGame) error {
	line, err := mainLineOf(g)
	if err != nil {
		return err
	}
	if err := r.checkIsOf(line); err != nil {
		return err
	}
	for ply, m := range r.moves() {
		m.addEval(&g.Moves[ply])
		if m.Judgement != Good {
			m.addMark(&g.Moves[ply])
			m.addBetterLine(g, place{index: ply})
		}
	}
	return nil
}

func (r *Report) checkIsOf(line mainLine) error {
	if len(r.moves()) != len(line.moves) {
		return fmt.Errorf("%w: the report has %d plies, and the game has %d", chess.ErrNotAllowed, len(r.moves()), len(line.moves))
	}
	for ply, m := range r.moves() {
		if m.Move != line.moves[ply] || m.Position.Key() != line.positions[ply].Key() {
			return fmt.Errorf("%w: the report and the game differ at ply %d", chess.ErrNotAllowed, ply+1)
		}
	}
	return nil
}

func (m MoveReport) addEval(to *chess.PGNMove) {
	if _, hasEval := to.Command("eval"); hasEval {
		return
	}
	forWhite := m.After
	if m.Position.Turn() == chess.Black {
		forWhite = forOpponent(m.After)
	}
	to.SetEval(forWhite)
}

func (m MoveReport) addMark(to *chess.PGNMove) {
	marks := [...]chess.NAG{Inaccuracy: chess.NAGDubious, Mistake: chess.NAGMistake, Blunder: chess.NAGBlunder}
	isMark := func(n chess.NAG) bool { return chess.NAGGood <= n && n <= chess.NAGDubious }
	if !slices.ContainsFunc(to.NAGs, isMark) {
		to.NAGs = slices.Concat([]chess.NAG{marks[min(m.Judgement, Blunder)]}, to.NAGs)
	}
}

func (m MoveReport) addBetterLine(g *chess.PGNGame, at place) {
	best := legalLine(m.Position, m.Best)
	if len(best) == 0 || len(find(g, []place{{index: at.index - 1}}, m.Position, best[0])) > 0 {
		return
	}
	line := make([]chess.PGNMove, len(best))
	for i, move := range best {
		line[i].Move = move
	}
	addVariation(g, at, line)
}
