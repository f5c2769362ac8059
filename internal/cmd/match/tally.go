package main

import (
	"fmt"
	"math"
)

// A tally counts the first engine's results. The two games of an opening are not
// independent, so the error is worked out from pairs.
type tally struct {
	games  [3]int // by half-points: losses, draws, wins
	pairs  [5]int // by half-points
	faults [2]int // illegal moves, crashes and losses on time, by engine
}

func (t *tally) add(p pair) {
	t.pairs[p.halfPoints[0]+p.halfPoints[1]]++
	for i := range 2 {
		t.games[p.halfPoints[i]]++
		t.faults[i] += p.faults[i]
	}
}

// moments returns the mean score of a game, and the variance of that mean.
func (t *tally) moments() (mean, variance float64) {
	var n, sum, squares float64
	for halves, count := range t.pairs {
		score, weight := float64(halves)/4, float64(count)
		n, sum, squares = n+weight, sum+weight*score, squares+weight*score*score
	}
	mean = sum / n
	return mean, max(squares/n-mean*mean, 0.01) / n
}

func eloOf(score float64) float64 { return -400 * math.Log10(1/min(max(score, 0.001), 0.999)-1) }

func scoreOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// verdict is a sequential test, wrong one time in twenty, of a gain of so many
// Elo against none: 1 for the gain, -1 for none, 0 if it cannot tell yet.
func (t *tally) verdict(gain float64) int {
	mean, variance := t.moments()
	logRatio := (scoreOf(gain) - 0.5) * (2*mean - 0.5 - scoreOf(gain)) / (2 * variance)
	if math.Abs(logRatio) < math.Log(19) {
		return 0
	}
	return int(math.Copysign(1, logRatio))
}

func (t *tally) String() string {
	mean, variance := t.moments()
	margin := 1.96 * math.Sqrt(variance)
	return fmt.Sprintf("+%d =%d -%d, %.1f%%, Elo %+.0f (95%%: %+.0f to %+.0f), faults %d and %d",
		t.games[2], t.games[1], t.games[0], 100*mean, eloOf(mean), eloOf(mean-margin), eloOf(mean+margin), t.faults[0], t.faults[1])
}
