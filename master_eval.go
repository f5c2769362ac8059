package chess

import (
	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/vector"
)

// evaluate returns the static score of the position at a ply.
func (m *master) evaluate(ply int) int {
	f := &m.stack[ply]
	var score int
	if m.eval != nil {
		score = m.eval(f.Position)
	} else {
		m.updateSums(ply)
		score = m.network.Evaluate(&f.sums[f.turn&1], &f.sums[f.turn.Other()&1])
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

// A correction is how far searches have lately ended from the static score, in
// positions with the same pawns.
type correction int16

const correctionUnit = 64

func (m *master) correctionOf(p *Position) *correction {
	const mix1, mix2 = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	white, black := uint64(p.pawns()&p.sides[White]), uint64(p.pawns()&p.sides[Black])
	return &m.corrections[p.turn&1][(white*mix1^black>>8*mix2)>>(64-correctionBits)]
}

// corrected also fades the score as the fifty moves run out.
func (m *master) corrected(p *Position, static int) int {
	static = static * (200 - int(min(p.halfMoveClock, 100))) / 200
	return static + int(*m.correctionOf(p))/correctionUnit
}

func (c *correction) learn(miss, depth int) {
	const limit = 128 * correctionUnit
	step := min(max(miss*depth, -limit/4), limit/4)
	*c += correction(step - int(*c)*abs(step)/limit)
}
