package main

import (
	"math"
	"math/rand/v2"

	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/training/floats"
)

// An optimiser is AdamW over the parts that add up to a model. Each input's row
// is the sum of a part of its own, one for its piece, one for that piece on its
// rank and one for it on its file. So a rare input learns from its neighbours,
// and decay pulls it towards them and not towards zero. The phases share a
// part of their outputs likewise.
type optimiser struct {
	parts, slopes, mean, square []floats.Row
	partsOf                     [modelRows][]uint16
}

const (
	pieceParts  = modelRows
	rankParts   = pieceParts + 12
	fileParts   = rankParts + 12*8
	outputParts = fileParts + 12*8
	allParts    = outputParts + 2
)

func newOptimiser(random *rand.Rand) *optimiser {
	rows := func() []floats.Row { return make([]floats.Row, allParts) }
	o := &optimiser{parts: rows(), slopes: rows(), mean: rows(), square: rows()}
	for row := range uint16(modelRows) {
		o.partsOf[row] = []uint16{row}
		if row < nnue.Inputs {
			o.partsOf[row] = append(o.partsOf[row], pieceParts+row/64, rankParts+row/8, fileParts+row/64*8+row%8)
		} else if isOutput(int(row)) {
			o.partsOf[row] = append(o.partsOf[row], outputParts+(row-outputRows)%2)
		}
	}
	for row := modelRows; row < allParts; row++ {
		for i := range o.parts[row] {
			o.parts[row][i] = float32(random.NormFloat64()) * 0.03
		}
	}
	for i := range o.parts[biasRow] {
		o.parts[biasRow][i] = 0.2
	}
	return o
}

func isOutput(row int) bool { return outputRows <= row && row < outputBiasRow }

// assemble adds the parts up into m.
func (o *optimiser) assemble(m model) {
	clear(m)
	for row := range m {
		floats.Gather(&m[row], o.parts, o.partsOf[row])
	}
	for row := outputRows; isOutput(row); row++ {
		for i, weight := range &m[row] {
			m[row][i] = min(max(weight, -maxWeight), maxWeight)
		}
	}
}

// step moves the parts against the sum of the gradients, and clears those.
func (o *optimiser) step(gradients []model, rate, decay float32) {
	clear(o.slopes)
	for _, gradient := range gradients {
		for row := range gradient {
			floats.Scatter(&gradient[row], o.slopes, o.partsOf[row])
		}
		clear(gradient)
	}
	for row := range o.parts {
		weights, mean, square, decay := &o.parts[row], &o.mean[row], &o.square[row], decay
		if row >= nnue.Inputs && !isOutput(row) {
			decay /= 10
		}
		for i, slope := range &o.slopes[row] {
			// The small constants keep an idle weight's memory from going subnormal, which is slow.
			mean[i] += 0.1*(slope-mean[i]) + 1e-20
			square[i] += 0.001*(slope*slope-square[i]) + 1e-20
			weights[i] -= rate * (decay*weights[i] + mean[i]/(float32(math.Sqrt(float64(square[i])))+1e-4))
			if weight := weights[i]; weight*weight > maxWeight*maxWeight {
				weights[i] = float32(math.Copysign(maxWeight, float64(weight)))
			}
		}
	}
}
