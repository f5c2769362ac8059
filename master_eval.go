package chess

import (
	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/vector"
)

// evaluate returns the static score of the position at a ply.
func (m *master) evaluate(ply int) int {
	f := &m.stack[ply]
	var score int
	if m.eval == nil {
		m.updateSums(ply)
		score = m.network.Evaluate(&f.sums[f.turn&1], &f.sums[f.turn.Other()&1], nnue.Phase(f.occupied().Count()))
	} else if f.hasLegalMove() { // Eval is never asked about a finished game
		score = m.eval(f.Position)
	}
	return min(max(score, -maxStatic), maxStatic)
}

// updateSums brings the network's hidden sums up to date, from the parent's if
// it can. A node that is never evaluated never pays for that.
func (m *master) updateSums(ply int) {
	f := &m.stack[ply]
	if f.hasSums {
		return
	}
	f.hasSums = true
	if ply == 0 {
		m.refresh(f, White)
		m.refresh(f, Black)
		return
	}
	m.updateSums(ply - 1)
	parent := &m.stack[ply-1]
	changed := parent.differences(&f.board)
	came, went := changed&f.occupied(), changed&parent.occupied()
	for side := White; side <= Black; side++ {
		view := f.view(side)
		switch {
		case changed == 0:
			f.sums[side] = parent.sums[side]
		case came.several() || view != parent.view(side):
			m.refresh(f, side)
		default:
			victim := &m.nothing
			if went.several() {
				victim = m.weightsOf(view, &parent.board, went.last())
			}
			vector.AddSub(&f.sums[side], &parent.sums[side],
				m.weightsOf(view, &f.board, came.first()), m.weightsOf(view, &parent.board, went.first()), victim)
		}
	}
}

func (m *master) refresh(f *frame, side Color) {
	sums, view := &f.sums[side&1], f.view(side)
	*sums = m.network.Biases
	for pieces := f.occupied(); pieces != 0; pieces = pieces.withoutFirst() {
		vector.AddSub(sums, sums, m.weightsOf(view, &f.board, pieces.first()), &m.nothing, &m.nothing)
	}
}

func (b *board) view(side Color) nnue.View { return nnue.ViewOf(uint8(side), uint8(b.king(side))) }

func (m *master) weightsOf(view nnue.View, b *board, sq Square) *vector.Ints {
	return &m.network.Weights[view.Input(uint8(b.colorAt(sq)), uint8(b.typeAt(sq)), uint8(sq))]
}
