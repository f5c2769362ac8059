// Command fitwdl fits the model behind UCI_ShowWDL to a file of self-play
// samples, and tests it on the last fifth of the file, which the fit does not see.
package main

import (
	"fmt"
	"log"
	"math"
	"os"

	"github.com/chess/chess/internal/training"
	"github.com/chess/chess/internal/wdl"
)

// A cell holds the positions that look alike to the model.
type cell struct{ centipawns, material int }

// outcomes has a number each for a loss, a draw and a win.
type outcomes [3]float64

func (o outcomes) sum() float64 { return o[0] + o[1] + o[2] }

// A tally counts how the games went on from each cell.
type tally map[cell]outcomes

const (
	sampleBytes    = len(training.Sample{})
	cellCentipawns = 10
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: fitwdl SAMPLES")
	}
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	samples := len(data) / sampleBytes
	seen := samples * 4 / 5 // the file is in the order of play, so this parts at most one game
	if seen == 0 {
		log.Fatal("too few samples")
	}
	model := fit(count(data[:seen*sampleBytes]))
	fmt.Printf("%+.3v\nfitted to %d positions, tested on %d\n", model, seen, samples-seen)
	count(data[seen*sampleBytes:]).report(model)
}

func count(data []byte) tally {
	t := tally{}
	for ; len(data) >= sampleBytes; data = data[sampleBytes:] {
		sample := training.Sample(data)
		c := cell{centipawns: cellCentipawns * int(math.Round(float64(sample.Score())/cellCentipawns))}
		for piece := range sample.Pieces() {
			c.material += wdl.Worth(piece)
		}
		counts := t[c]
		counts[int(2*sample.PointsScored())]++
		t[c] = counts
	}
	return t
}

func predict(m wdl.Model, c cell) outcomes {
	win, loss := m.Chances(c.centipawns, c.material)
	return outcomes{loss, 1 - win - loss, win}
}

// logLoss is the mean surprise at the results, in nats.
func (t tally) logLoss(chances func(cell) outcomes) float64 {
	const leastChance = 1e-4 // so that a few freak games do not bend the curve
	var surprise, total float64
	for c, counts := range t {
		for i, chance := range chances(c) {
			surprise -= counts[i] * math.Log(max(chance, leastChance))
		}
		total += counts.sum()
	}
	return surprise / total
}

func (t tally) lossOf(m wdl.Model) float64 {
	return t.logLoss(func(c cell) outcomes { return predict(m, c) })
}

// fit is a compass search: it moves one number at a time, by ever smaller steps.
func fit(t tally) wdl.Model {
	m := wdl.Model{Midpoint: [2]float64{1, 1}, Spread: [2]float64{1, 1}}
	best := t.lossOf(m)
	for step := 0.5; step > 0.0005; {
		before := best
		for _, number := range []*float64{&m.Midpoint[0], &m.Midpoint[1], &m.Spread[0], &m.Spread[1], &m.Stretch} {
			for _, change := range []float64{step, -step} {
				old := *number
				*number += change
				if loss := t.lossOf(m); *number > 0 && loss < best {
					best = loss
				} else {
					*number = old
				}
			}
		}
		if best == before {
			step /= 2
		}
	}
	return m
}

// report compares the model with the results, for each pawn of score.
func (t tally) report(m wdl.Model) {
	const mostPawns = 6
	var predicted, observed [2*mostPawns + 1]outcomes
	var all outcomes
	for c, counts := range t {
		row := mostPawns + min(max(int(math.Round(float64(c.centipawns)/100)), -mostPawns), mostPawns)
		for i, chance := range predict(m, c) {
			predicted[row][i] += chance * counts.sum()
			observed[row][i] += counts[i]
			all[i] += counts[i]
		}
	}
	fmt.Printf("log loss %.4f; with no model %.4f; with each cell's own results %.4f\n", t.lossOf(m),
		t.logLoss(func(cell) outcomes { return all.shares() }), t.logLoss(func(c cell) outcomes { return t[c].shares() }))
	fmt.Println("pawns  predicted loss, draw, win  observed")
	for row := range observed {
		fmt.Printf("%+5d  %.3f        %.3f\n", row-mostPawns, predicted[row].shares(), observed[row].shares())
	}
}

func (o outcomes) shares() outcomes { return outcomes{o[0] / o.sum(), o[1] / o.sum(), o[2] / o.sum()} }
