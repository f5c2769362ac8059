package chess

import (
	"github.com/chess/chess/internal/movehistory"
	"github.com/chess/chess/internal/nnue"
)

// This file is Master's evaluation: the network, what is done to its output,
// and the scale of the result.

// setStatic sets a node's static evaluation. A side that is in check has none.
func (m *master) setStatic(ply int) {
	f := &m.stack[ply]
	if f.inCheck {
		f.static = -masterInfinity
		return
	}
	usesNetwork := m.eval == nil
	if usesNetwork {
		if score, known := f.knownEnding(); known {
			f.static = f.fade(score)
			return
		}
	}
	f.static = f.fade(m.evaluate(ply)) + m.corrections[f.turn&1].Of(f.correctionKeys())
	if usesNetwork && f.occupied().Count() <= fewMen {
		f.static = f.temper(f.static)
	}
}

// fade shrinks a score as the fifty moves run out, in the end to half.
func (p *Position) fade(score int) int {
	const fiftyMoves = 100 // in plies
	return score * (2*fiftyMoves - int(min(p.halfMoveClock, fiftyMoves))) / (2 * fiftyMoves)
}

// evaluate asks the network, or the caller's Eval, about the position at a ply.
func (m *master) evaluate(ply int) int {
	f := &m.stack[ply]
	var score int
	if m.eval == nil {
		m.updateAccumulators(ply)
		score = nnue.EmbeddedOutput().Evaluate(&f.accumulators[f.turn&1], &f.accumulators[f.turn.Other()&1], nnue.Phase(f.occupied().Count()))
	} else if f.hasLegalMove() { // Eval is never asked about a finished game
		score = m.eval(f.Position)
	}
	return min(max(score, -maxStatic), maxStatic)
}

func (b *board) correctionKeys() movehistory.Keys {
	pawns := b.pawns()
	white, black := b.side(White)&^pawns, b.side(Black)&^pawns
	return movehistory.Keys{
		Pawns: movehistory.KeyOf(pawns, b.side(White)&pawns, 0),
		White: movehistory.KeyOf(white, white&b.ones, white&b.twos),
		Black: movehistory.KeyOf(black, black&b.ones, black&b.twos),
	}
}

// updateAccumulators works from the parent's if it can. A node that is never
// evaluated never pays for that.
func (m *master) updateAccumulators(ply int) {
	f := &m.stack[ply]
	if f.accumulated {
		return
	}
	f.accumulated = true
	if ply == 0 {
		m.refresh(f, White)
		m.refresh(f, Black)
		return
	}
	m.updateAccumulators(ply - 1)
	parent := &m.stack[ply-1]
	changed := parent.differences(&f.board)
	came, went := changed&f.occupied(), changed&parent.occupied()
	for side := White; side <= Black; side++ {
		now, before, view := &f.accumulators[side], &parent.accumulators[side], f.view(side)
		switch {
		case changed == 0:
			*now = *before
		case came.several() || view != parent.view(side):
			m.refresh(f, side)
		case went.several():
			now.Capture(m.network, before, f.input(view, came.first()), parent.input(view, went.first()), parent.input(view, went.last()))
		default:
			now.Move(m.network, before, f.input(view, came.first()), parent.input(view, went.first()))
		}
	}
}

func (m *master) refresh(f *frame, side Color) {
	accumulator, view := &f.accumulators[side&1], f.view(side)
	accumulator.Reset(m.network)
	for pieces := f.occupied(); pieces != 0; pieces = pieces.withoutFirst() {
		accumulator.Add(m.network, f.input(view, pieces.first()))
	}
}

func (b *board) view(side Color) nnue.View { return nnue.ViewOf(uint8(side), uint8(b.king(side))) }

// input returns the network's input for the piece on a square.
func (b *board) input(view nnue.View, sq Square) uint16 {
	return view.Input(uint8(b.colorAt(sq)), uint8(b.typeAt(sq)), uint8(sq))
}

func (m *master) scale() scale {
	if m.eval != nil {
		return centipawnScale{}
	}
	return networkScale{}
}

// networkScale is finer than centipawns, so only the report converts it.
type networkScale struct{}

func (networkScale) toCentipawns(s Score) Score { return Score(nnue.ToCentipawns(int(s))) }

func (networkScale) fromCentipawns(centipawns int) Score {
	return Score(nnue.FromCentipawns(centipawns))
}

func (networkScale) lowerBy(s Score, centipawns int) Score {
	worst := nnue.ToCentipawns(int(s)) - min(centipawns, 2*nnue.MaxCentipawns)
	if worst <= -nnue.MaxCentipawns {
		return -maxEvaluation
	}
	return Score(nnue.LeastOutput(worst))
}
