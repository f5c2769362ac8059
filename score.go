package chess

import "fmt"

// A Score is what a position is worth to the side to move: centipawns, or a
// mate. A greater Score is always better, and negating it gives the opponent's.
// [Master]'s centipawns are on Stockfish's scale, and stay within 50 pawns.
type Score int

const (
	mateScore Score = 1_000_000_000 // less the plies that the mate takes
	infinity        = mateScore + 1
	// maxEvaluation is the greatest score that is not a mate.
	maxEvaluation = mateScore - 10_000
)

// matedAt is the score of being mated so many plies below the root.
func matedAt(ply int) Score { return Score(ply) - mateScore }

func (s Score) isMate() bool { return s > maxEvaluation || s < -maxEvaluation }

// Mate returns the number of moves in which the side to move mates or, if it
// is negative, is mated. ok is false if the score is centipawns.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case !s.isMate():
		return 0, false
	case s > 0:
		return int(mateScore-s+1) / 2, true
	default:
		return -int(mateScore+s) / 2, true
	}
}

// String returns the score in pawns, as "+0.35", or the mate, as "#3" or "#-2".
func (s Score) String() string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}
