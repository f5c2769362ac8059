package chess

import "math/bits"

// This file decides what Master skips, looks at less deeply, or looks at more.

// pruneNode tries to settle a node, whose window is null, without its moves.
func (m *master) pruneNode(n *masterNode, beta int) (score int, settled bool) {
	f := &m.stack[n.ply]
	estimate := f.estimate(n.known, n.ply)
	if abs(beta) >= masterWin {
		return 0, false
	}
	// So far ahead that the plies left will hardly lose it.
	if n.depth <= 8 && estimate-105*(n.depth-count(n.improving))-10 >= beta {
		return (estimate + beta) / 2, true
	}
	// So far behind that only a capture could help.
	if n.depth <= 3 && estimate+280*n.depth < beta {
		if score := m.quiesce(n.ply, 0, beta-1, beta); score < beta {
			return score, true
		}
	}
	if n.depth >= 3 && estimate >= beta && f.arrivedBy != 0 {
		return m.tryPassing(n, n.depth-4-n.depth/3-min((estimate-beta)/200, 3), beta)
	}
	return 0, m.spent
}

// tryPassing settles a node whose side is still ahead after a pass. With few
// pieces a pass could be better than any move, so a real one must confirm it.
func (m *master) tryPassing(n *masterNode, depth, beta int) (score int, settled bool) {
	f := &m.stack[n.ply]
	pieces := f.side(f.turn) &^ f.pawns() &^ f.kings()
	if pieces == 0 || !m.enter(n.ply, 0) {
		return 0, m.spent
	}
	score = -m.search(n.ply+1, depth, -beta, 1-beta, !n.expectCut, 0)
	if score >= masterWin {
		score = beta // a mate after a pass proves no mate, and is no evaluation either
	}
	if score >= beta && depth > 0 && (!pieces.several() || depth >= 6) {
		shallower := *n
		shallower.depth = depth
		score = m.searchMoves(&shallower, beta-1, beta)
	}
	return score, score >= beta || m.spent
}

// pruneMove reports a move that is too late, too poor or too costly to try so
// near the horizon.
func (m *master) pruneMove(n *masterNode, picker *picker, move Move, quiet bool, moves, alpha int) bool {
	f := &m.stack[n.ply]
	if !quiet {
		if picker.stage != pickLosing {
			return false
		}
		futile := !f.inCheck && n.depth <= 4 && move.Promotion() == NoPieceType && f.static+100*n.depth+pieceValues[f.victim(move)&7] <= alpha
		return futile || !f.exchangeReaches(move, -90*n.depth)
	}
	depth := max(n.depth-lateReduction(n.depth, moves)/reductionUnit, 0)
	late := moves > (7+n.depth*n.depth)/(2-count(n.improving))
	futile := !f.inCheck && depth <= 7 && f.static+70+75*depth <= alpha && !picker.givesCheck(f, move)
	if late || futile {
		picker.skipQuiets = true
		return true
	}
	return !f.exchangeReaches(move, -25*depth*depth-10)
}

// extension looks deeper at the table's move if no other comes near it. If
// another beats beta as well, the node is cut.
func (m *master) extension(n *masterNode, move Move, beta int) (plies int, cut bool) {
	score := n.known.score(n.ply)
	if n.depth < 6 || n.known.depth() < n.depth-3 || n.known.bound()&atLeast == 0 || abs(score) >= masterWin || n.ply >= 2*m.rootDepth {
		return 0, false
	}
	bar := score - 3*n.depth/2
	others := m.search(n.ply, (n.depth-1)/2, bar-1, bar, n.expectCut, move)
	m.best.clear(n.ply)
	switch {
	case others < bar:
		return 1, false
	case bar >= beta && !n.principal:
		return 0, true
	case score >= beta || n.expectCut:
		return -1, false
	}
	return 0, false
}

const reductionUnit = 1024

// lateReduction grows with the logarithms of the depth and of the move's place.
func lateReduction(depth, moves int) int { return 800 + log2(depth)*log2(moves)*13/16 }

// log2 is in sixteenths, and straight between powers of two.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 16*whole + n<<4>>(whole&31) - 16
}

// reduction returns by how many plies to cut the first look at the move just entered.
func (m *master) reduction(n *masterNode, quiet bool, moves, merit, depth int) int {
	if n.depth < 2 || moves <= 1+count(n.principal) {
		return 0
	}
	steps := count(n.expectCut) + count(!n.improving) - count(n.principal) - count(m.stack[n.ply+1].inCheck) - count(!quiet)
	return reducedPlies(lateReduction(n.depth, moves)+steps*reductionUnit, merit, depth)
}

// reducedPlies eases a reduction by the move's merit, and leaves a ply of its depth.
func reducedPlies(reduction, merit, depth int) int {
	return max(min((reduction-merit/8)/reductionUnit, depth-1), 0)
}
