package chess

import (
	"fmt"
	"math"
)

// A Score is what a position is worth to the side to move: centipawns, or a
// mate. A greater Score is always better, and negating it gives the opponent's.
// [Master]'s centipawns are on Stockfish's scale, and stay within 50 pawns.
type Score int

const (
	mateScore Score = 1_000_000_000 // less the plies that the mate takes
	infinity        = mateScore + 1
	// maxEvaluation is the greatest score that is not a mate.
	maxEvaluation = mateScore - 10_000
	longestMate   = int(mateScore-maxEvaluation)/2 - 1 // in moves
)

// matedAt is the score of being mated so many plies below the root.
func matedAt(ply int) Score { return Score(ply) - mateScore }

func (s Score) isMate() bool { return s > maxEvaluation || s < -maxEvaluation }

// MateIn returns the score of mating in so many moves or, if that is negative,
// of being mated. 0 is the score of a side that has been mated already.
func MateIn(moves int) Score {
	moves = min(max(moves, -longestMate), longestMate)
	if moves > 0 {
		return -matedAt(2*moves - 1)
	}
	return matedAt(-2 * moves)
}

// WinChance returns how likely the side is to win, from 0 to 1, with a draw as
// half a win. It is the curve that lichess fitted to its players' games.
func (s Score) WinChance() float64 {
	const perCentipawn = 0.00368208
	return 1 / (1 + math.Exp(-perCentipawn*float64(s)))
}

// Mate returns the number of moves in which the side to move mates or, if it
// is negative, is mated. ok is false if the score is centipawns.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case !s.isMate():
		return 0, false
	case s > 0:
		return int(mateScore-s+1) / 2, true
	default:
		return -int(mateScore+s+1) / 2, true
	}
}

// String returns the score in pawns, as "+0.35", or the mate, as "#3" or "#-2".
func (s Score) String() string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}

// evaluation keeps a caller's centipawns from passing for a mate.
func evaluation(centipawns int) Score {
	return min(max(Score(centipawns), -maxEvaluation), maxEvaluation)
}

// A scale is the unit that a search scores in. Mates are alike in every scale,
// and are not given to these methods.
type scale interface {
	toCentipawns(s Score) Score
	fromCentipawns(centipawns int) Score
	// lowerBy returns the least score that is within so many centipawns of s.
	lowerBy(s Score, centipawns int) Score
}

type centipawnScale struct{}

func (centipawnScale) toCentipawns(s Score) Score          { return s }
func (centipawnScale) fromCentipawns(centipawns int) Score { return Score(centipawns) }
func (centipawnScale) lowerBy(s Score, centipawns int) Score {
	return s - min(Score(centipawns), s+maxEvaluation)
}
