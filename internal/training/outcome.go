package training

import (
	"iter"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/nnue"
)

// Score returns the score for the side to move, as a Searcher reports it.
func (s *Sample) Score() chess.Score { return chess.Score(nnue.ToCentipawns(int(s.centipawns()))) }

// PointsScored returns what the side to move got from the game: 0, 0.5 or 1.
func (s *Sample) PointsScored() float64 { return flipFor(s.turn(), whitePoints(s.result())) }

// Pieces yields the pieces on the board.
func (s *Sample) Pieces() iter.Seq[chess.Piece] {
	return func(yield func(chess.Piece) bool) {
		for n := range s.occupied().Count() {
			if !yield(s.piece(n)) {
				return
			}
		}
	}
}
