// Package nnue holds Master's network: 768 inputs, 128 hidden units for each
// side's point of view, and an output for each phase of the game, all in integers.
package nnue

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/chess/chess/internal/vector"
)

// Inputs is one for each of twelve pieces on each square.
const Inputs = 12 * 64

// What 1.0 is in each layer, and in centipawns at the output.
const (
	HiddenUnit = vector.Ceiling
	OutputUnit = 64
	Centipawns = 400
)

// A Network is stored as its fields, in order, little-endian.
type Network struct {
	Weights      [Inputs]vector.Ints
	Biases       vector.Ints
	Outputs      [Phases][2]vector.Ints // for the side to move, then the other
	OutputBiases [Phases]int32          // in HiddenUnit times OutputUnit
}

// Phases is the number of outputs.
const Phases = 8

// Phase returns the output for a board with so many pieces, kings included.
func Phase(pieces int) int { return min((pieces-1)/4, Phases-1) }

//go:embed weights.bin
var weights []byte

// Embedded returns the trained network, which it decodes on first use.
var Embedded = sync.OnceValue(func() *Network {
	n := new(Network)
	if _, err := binary.Decode(weights, binary.LittleEndian, n); err != nil {
		panic("nnue: weights.bin does not fit the Network type: " + err.Error())
	}
	return n
})

// A View is how one side numbers the inputs: with its own home rank at the
// bottom, and mirrored so that its king is on the left half.
type View struct{ side, flip uint8 }

// ViewOf returns the view of a side (0 for White) with its king on a square.
func ViewOf(side, king uint8) View { return View{side, 56*side ^ 7*(king>>2&1)} }

// Input returns the index for a side's piece of a kind from 1 (pawn) to 6 (king).
func (v View) Input(side, kind, square uint8) uint16 {
	return 64*uint16(6*(side^v.side)+kind-1) + uint16(square^v.flip)
}

// An OutputLayer is a Network's last layer, in the form that is fastest to apply.
type OutputLayer struct {
	weights [Phases][2]vector.Weights
	biases  [Phases]int32
}

// EmbeddedOutput returns the last layer of the trained network.
var EmbeddedOutput = sync.OnceValue(func() *OutputLayer {
	n := Embedded()
	layer := &OutputLayer{biases: n.OutputBiases}
	for phase := range n.Outputs {
		for side := range n.Outputs[phase] {
			layer.weights[phase][side] = vector.NewWeights(&n.Outputs[phase][side])
		}
	}
	return layer
})

// Evaluate returns the output for the side to move, from each side's accumulator.
func (l *OutputLayer) Evaluate(mover, other *Accumulator, phase int) int {
	weights := &l.weights[phase]
	sum := vector.SquaredDot(mover.sums(), &weights[0])/HiddenUnit + vector.SquaredDot(other.sums(), &weights[1])/HiddenUnit
	return int(int64(sum+l.biases[phase]) * Centipawns / (HiddenUnit * OutputUnit))
}
