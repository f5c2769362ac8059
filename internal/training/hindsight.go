package training

import (
	"math"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/nnue"
)

// Sigmoid turns the network's output into the points to be expected.
func Sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// Points returns what the score promises the side to move, from 0 to 1.
func (s *Sample) Points() float64 { return Sigmoid(float64(s.centipawns()) / nnue.Centipawns) }

// AddHindsight replaces a share of each score with how its game went on: an
// average of the later scores and at last the result, each counting lambda times
// as much as the one before. The result alone is too noisy to learn from.
func AddHindsight(samples []Sample, share, lambda float64) {
	var later float64 // White's points
	for i := len(samples) - 1; i >= 0; i-- {
		s := &samples[i]
		if i == len(samples)-1 || !s.precedes(&samples[i+1]) {
			later = whitePoints(s.result())
		}
		own := flipFor(s.turn(), s.Points())
		s.setPoints(flipFor(s.turn(), (1-share)*own+share*later))
		later = (1-lambda)*own + lambda*later
	}
}

// precedes reports whether next can be from later in the same game.
func (s *Sample) precedes(next *Sample) bool {
	return s.result() == next.result() && s.occupied().Count() >= next.occupied().Count()
}

func (s *Sample) setPoints(points float64) {
	centipawns := math.Round(nnue.Centipawns * math.Log(points/(1-points)))
	s.setCentipawns(int16(min(max(centipawns, math.MinInt16), math.MaxInt16)))
}

func whitePoints(r chess.Result) float64 {
	if winner, decided := r.Winner(); decided {
		return flipFor(winner, 1)
	}
	return 0.5
}

// flipFor turns White's points into a side's, or back.
func flipFor(side chess.Color, points float64) float64 {
	if side == chess.Black {
		return 1 - points
	}
	return points
}
