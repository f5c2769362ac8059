package nnue

import "github.com/chess/chess/internal/vector"

// An Accumulator holds the hidden layer's sums from one side's View. A move
// changes only two or three inputs, so it is cheap to update.
type Accumulator vector.Ints

func (a *Accumulator) sums() *vector.Ints { return (*vector.Ints)(a) }

// Reset sets a to an empty board.
func (a *Accumulator) Reset(n *Network) { *a = Accumulator(n.Biases) }

// Add turns an input on.
func (a *Accumulator) Add(n *Network, input uint16) {
	vector.Add(a.sums(), a.sums(), &n.Weights[input])
}

// Move sets a to parent, with one input turned on and one off.
func (a *Accumulator) Move(n *Network, parent *Accumulator, on, off uint16) {
	vector.AddSub(a.sums(), parent.sums(), &n.Weights[on], &n.Weights[off])
}

// Capture sets a to parent, with one input turned on and two off.
func (a *Accumulator) Capture(n *Network, parent *Accumulator, on, off1, off2 uint16) {
	vector.AddSubTwo(a.sums(), parent.sums(), &n.Weights[on], &n.Weights[off1], &n.Weights[off2])
}
