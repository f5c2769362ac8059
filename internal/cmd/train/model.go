package main

import (
	"math"

	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/training"
	"github.com/chess/chess/internal/training/floats"
	"github.com/chess/chess/internal/vector"
)

// A model is the network in floating point, or anything of the same shape, such
// as its gradient. Its rows are the inputs' weights, then those named below.
type model []floats.Row

const (
	biasRow       = nnue.Inputs
	outputRows    = biasRow + 1                // by phase, the weights for the side to move and for the other
	outputBiasRow = outputRows + 2*nnue.Phases // a lane for each phase
	modelRows     = outputBiasRow + 1
)

// maxWeight keeps the output's weights within what the integer kernel can multiply.
const maxWeight = 127.0 / nnue.OutputUnit

func newModel() model { return make(model, modelRows) }

// clipped is min(max(x, 0), 1) without the branches, or the care for NaN.
func clipped(x float32) float32 {
	const one = 0x3f800000
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(x)), 0), one)))
}

// learn returns the squared error on a sample and, unless gradient is nil, adds to that.
func (m model) learn(s *training.Sample, gradient model) float32 {
	var inputs [2][32]uint16
	n := s.Inputs(&inputs)
	hidden := [2]floats.Row{m[biasRow], m[biasRow]}
	phase := nnue.Phase(n)
	output, moverRow := m[outputBiasRow][phase], outputRows+2*phase
	for side := range hidden {
		h, weights := &hidden[side], &m[moverRow+side]
		floats.Gather(h, m, inputs[side][:n])
		var even, odd float32
		for i := 0; i < len(h)-1; i += 2 {
			a, b := clipped(h[i]), clipped(h[i+1])
			h[i], h[i+1] = a, b
			even, odd = even+a*a*weights[i], odd+b*b*weights[i+1]
		}
		output += even + odd
	}

	predicted := float32(training.Sigmoid(float64(output)))
	miss := predicted - float32(s.Points())
	if gradient == nil {
		return miss * miss
	}
	slope := miss * predicted * (1 - predicted)
	gradient[outputBiasRow][phase] += slope
	for side := range hidden {
		h, weights, weightSlopes := &hidden[side], &m[moverRow+side], &gradient[moverRow+side]
		for i, x := range h {
			weightSlopes[i] += slope * x * x
			h[i] = 2 * slope * x * weights[i]
			if x == 1 {
				h[i] = 0
			}
		}
		floats.Scatter(h, gradient, inputs[side][:n])
		floats.Scatter(h, gradient, []uint16{biasRow})
	}
	return miss * miss
}

func (m model) quantised() *nnue.Network {
	round := func(row int, unit float64) (ints vector.Ints) {
		for i, x := range m[row] {
			ints[i] = int16(math.Round(float64(x) * unit))
		}
		return ints
	}
	n := &nnue.Network{Biases: round(biasRow, nnue.HiddenUnit)}
	for phase := range nnue.Phases {
		n.Outputs[phase] = [2]vector.Ints{round(outputRows+2*phase, nnue.OutputUnit), round(outputRows+2*phase+1, nnue.OutputUnit)}
		n.OutputBiases[phase] = int32(math.Round(float64(m[outputBiasRow][phase]) * nnue.HiddenUnit * nnue.OutputUnit))
	}
	for row := range n.Weights {
		n.Weights[row] = round(row, nnue.HiddenUnit)
	}
	return n
}
