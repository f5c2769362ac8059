package chess

import (
	"math/bits"

	"github.com/chess/chess/internal/movehistory"
)

// This file decides in which order Master tries moves: by the table, MVV-LVA,
// static exchange evaluation (SEE) and history.

// A picker hands out a node's moves, best first: the table's move, captures that
// do not lose material, quiet moves, and the other captures. Each stage is
// worked out only if the search gets that far.
type picker struct {
	stage      pickerStage
	first      Move
	skipQuiets bool
	legal      moveSet
	moves      []Move
	ranked     []rankedMove
	losing     []Move
	checks     [8]Bitboard // known once the quiet moves are ranked
}

type pickerStage uint8

const (
	pickFirst pickerStage = iota
	findCaptures
	pickCaptures
	pickQuiets
	pickLosing
)

// A rankedMove has its rank above its 16 bits, so that the best is the greatest.
type rankedMove int32

func rankMove(m Move, rank int) rankedMove { return rankedMove(rank)<<16 | rankedMove(m) }

func (k *picker) start(first Move, skipQuiets bool) {
	k.stage, k.first, k.skipQuiets, k.losing = pickFirst, first, skipQuiets, k.losing[:0]
}

// takeBest returns zero when no ranked move is left.
func (k *picker) takeBest() Move {
	for len(k.ranked) > 0 {
		best, last := k.ranked[len(k.ranked)-1], len(k.ranked)-1
		for i, other := range k.ranked[:last] {
			k.ranked[i], best = min(other, best), max(other, best)
		}
		k.ranked = k.ranked[:last]
		if Move(best) != k.first {
			return Move(best)
		}
	}
	return 0
}

// evenExchange is the least that a move may win and not count as losing material.
const evenExchange = -50

// next returns zero after the last move.
func (m *master) next(f *frame, k *picker) Move {
	switch k.stage {
	case pickFirst:
		k.stage++
		if k.first != 0 {
			return k.first
		}
		fallthrough
	case findCaptures:
		k.stage++
		k.rankCaptures(f)
		fallthrough
	case pickCaptures:
		for move := k.takeBest(); move != 0; move = k.takeBest() {
			if f.exchangeAtLeast(move, evenExchange) {
				return move
			}
			k.losing = append(k.losing, move)
		}
		k.stage++
		if !k.skipQuiets {
			m.rankQuiets(f, k)
		}
		fallthrough
	case pickQuiets:
		if !k.skipQuiets {
			if move := k.takeBest(); move != 0 {
				return move
			}
		}
		k.stage, k.ranked = pickLosing, k.ranked[:0]
		for i, move := range k.losing {
			k.ranked = append(k.ranked, rankMove(move, -i))
		}
	}
	return k.takeBest()
}

func (k *picker) rankCaptures(f *frame) {
	f.generate(&k.legal)
	k.moves, k.ranked = k.legal.takeCaptures(k.moves[:0], f.side(f.turn.Other())), k.ranked[:0]
	for _, move := range k.moves {
		promotion := victimWeight * pieceValues[move.Promotion()&7] // counts as a second victim
		k.ranked = append(k.ranked, rankMove(move, f.mvvLVA(move)+promotion))
	}
}

func (k *picker) givesCheck(f *frame, quiet Move) bool {
	return k.checks[f.typeAt(quiet.From())&7].has(quiet.To())
}

func (m *master) rankQuiets(f *frame, k *picker) {
	const safeCheckBonus = movehistory.Max / 2
	k.moves = k.legal.appendTo(k.moves[:0])
	f.findChecks(&k.checks)
	for _, move := range k.moves {
		rank := m.historyOf(f, move) / 2 // halved to fit in a rankedMove
		if k.givesCheck(f, move) && f.exchangeAtLeast(move, evenExchange) {
			rank += safeCheckBonus
		}
		k.ranked = append(k.ranked, rankMove(move, rank))
	}
}

func (p *Position) isQuiet(m Move) bool {
	if m.To() == p.enPassant && p.enPassant != 0 && p.pawns().has(m.From()) {
		return false
	}
	return m.Promotion() == NoPieceType && !p.side(p.turn.Other()).has(m.To())
}

var everywhere = reach{knightZone: allSquares, bishopZone: allSquares, rookZone: allSquares}

// findThreats must come before any question about a quiet move's history.
func (f *frame) findThreats() {
	var s survey
	s.take(&f.board, f.turn)
	f.context.Side, f.context.Threatened = uint8(f.turn), uint64(s.attacked(&everywhere))
}

func (m *master) historyOf(f *frame, quiet Move) int {
	return m.history.Score(&f.context, uint8(f.pieceAt(quiet.From())), uint16(quiet))
}

// updateHistory credits the quiet move that refuted a position, at the cost of those tried before it.
func (m *master) updateHistory(f *frame, best Move, tried []Move, depth int) {
	const bonusPerPly, maxBonus = 200, 1800
	bonus := min(bonusPerPly*depth-bonusPerPly/2, maxBonus)
	m.history.Update(&f.context, uint8(f.pieceAt(best.From())), uint16(best), bonus)
	for _, move := range tried {
		m.history.Update(&f.context, uint8(f.pieceAt(move.From())), uint16(move), -bonus)
	}
}

// Late move reductions: the later a move comes in the order, the less deeply it is first searched.

const reductionUnit = 1024 // to a ply

// lateMoveReduction grows with the logarithms of the depth and of the move's place.
func lateMoveReduction(depth, moves int) int {
	const base, sixteenths = 800, 13
	return base + log2(depth)*log2(moves)*sixteenths/16
}

// log2 is in sixteenths, and straight between powers of two.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 16*whole + n<<4>>(whole&31) - 16
}

// reduction returns by how many plies to cut the first look at the move just entered.
func (m *master) reduction(n *masterNode, quiet bool, moves, history, depth int) int {
	if n.depth < 2 || moves == 1 || moves == 2 && n.principal {
		return 0
	}
	reduction := lateMoveReduction(n.depth, moves)
	if n.expectCut {
		reduction += reductionUnit
	}
	if !n.improving {
		reduction += reductionUnit
	}
	if n.principal {
		reduction -= reductionUnit
	}
	if m.stack[n.ply+1].inCheck {
		reduction -= reductionUnit
	}
	if !quiet {
		reduction -= reductionUnit
	}
	return reducedPlies(reduction, history, depth)
}

// reducedPlies eases a reduction by the move's history, and leaves a ply of its depth.
func reducedPlies(reduction, history, depth int) int {
	const historyPerUnit = 8
	return max(min((reduction-history/historyPerUnit)/reductionUnit, depth-1), 0)
}
