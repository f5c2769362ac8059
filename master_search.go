package chess

import "math/bits"

// search is a principal-variation search that looks less deeply, or not at all,
// at what is unlikely to matter. expectCut says that a refutation is expected
// here. An excluded move is left out, to see whether it is the only good one.
func (m *master) search(ply, depth, alpha, beta int, expectCut bool, excluded Move) int {
	if depth <= 0 {
		return m.quiesce(ply, alpha, beta)
	}
	f, principal := &m.stack[ply], beta-alpha > 1
	m.best.clear(ply)
	if m.isDrawn(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return m.evaluate(ply)
	}
	// No line here can beat a mate that is already known to be nearer.
	if alpha, beta = max(alpha, ply-masterMate), min(beta, masterMate-ply-1); alpha >= beta {
		return alpha
	}

	n := masterNode{ply: ply, depth: min(depth, MaxDepth), principal: principal, expectCut: expectCut, excluded: excluded}
	if excluded == 0 {
		n.known = m.table.probe(f.hash)
		if score := n.known.score(ply); !principal && n.known.depth() >= depth && n.known.proves(score, beta) && f.halfMoveClock < 90 {
			return score
		}
		m.setStatic(ply)
	}
	n.improving = !f.inCheck && (ply < 2 || f.static > m.stack[ply-2].static)
	m.stack[ply+1].killer = 0
	// In a deep search every root move gets a real answer, so no short mate is missed.
	if !principal && !f.inCheck && excluded == 0 && (ply > 1 || m.rootDepth < 10) {
		if score, ok := m.pruneNode(&n, beta); ok {
			return score
		}
	}
	// With no move to try first, the search is dear and probably unimportant.
	if n.known.move() == 0 && excluded == 0 && depth >= 4 && (principal || expectCut) {
		n.depth--
	}
	return m.searchMoves(&n, alpha, beta)
}

// A masterNode is what one call of search knows about its node.
type masterNode struct {
	ply, depth           int
	principal, expectCut bool
	improving            bool // the static score is better than two plies ago
	excluded             Move
	known                entry
}

func (m *master) setStatic(ply int) {
	f := &m.stack[ply]
	if f.static = -masterInfinity; !f.inCheck {
		f.static = m.corrected(&f.Position, m.evaluate(ply))
	}
	f.pawnGuarded = pawnWayOf(f.turn.Other()).attacks(f.pawns() & f.side(f.turn.Other()))
}

// estimate is the static score, or the table's where that knows better.
func (f *frame) estimate(known entry, ply int) int {
	if score := known.score(ply); known.proves(score, f.static) && abs(score) < masterWin {
		return score
	}
	return f.static
}

// pruneNode tries to settle a node, whose window is null, without its moves.
func (m *master) pruneNode(n *masterNode, beta int) (score int, settled bool) {
	f := &m.stack[n.ply]
	estimate := f.estimate(n.known, n.ply)
	if abs(beta) >= masterWin {
		return 0, false
	}
	// So far ahead that the plies left will hardly lose it.
	if n.depth <= 8 && estimate-70*(n.depth-count(n.improving))-10 >= beta {
		return (estimate + beta) / 2, true
	}
	// So far behind that only a capture could help.
	if n.depth <= 3 && estimate+280*n.depth < beta {
		if score := m.quiesce(n.ply, beta-1, beta); score < beta {
			return score, true
		}
	}
	if n.depth >= 3 && estimate >= beta && !f.passed {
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
	score = min(-m.search(n.ply+1, depth, -beta, 1-beta, !n.expectCut, 0), masterWin-1)
	if score >= beta && depth > 0 && (!pieces.several() || depth >= 6) {
		shallower := *n
		shallower.depth = depth
		score = m.searchMoves(&shallower, beta-1, beta)
	}
	return score, score >= beta || m.spent
}

func (m *master) searchMoves(n *masterNode, alpha, beta int) int {
	f := &m.stack[n.ply]
	picker := &f.pickers[count(n.excluded != 0)]
	picker.start(f.legalForm(n.known.move()), false)
	var room [32]Move
	tried, moves := room[:0], 0
	best, bestMove := -masterInfinity, Move(0)

	for move := m.next(f, picker); move != 0; move = m.next(f, picker) {
		if move == n.excluded {
			continue
		}
		moves++
		quiet := f.isQuiet(move)
		merit := m.meritOf(f, move, quiet)
		if best > -masterWin && alpha < masterWin && m.pruneMove(n, picker, move, quiet, moves, merit, alpha) {
			continue
		}
		depth := n.depth - 1
		if move == picker.first {
			extension, cut := m.extension(n, move, beta)
			if depth += extension; cut {
				return beta
			}
		}
		if !m.enter(n.ply, move) {
			return 0
		}

		score := alpha + 1
		if moves > 1 || !n.principal {
			score = m.scout(n.ply, depth, m.reduction(n, quiet, moves, merit, depth), alpha, n.expectCut)
		}
		if n.principal && score > alpha {
			score = -m.search(n.ply+1, depth, -beta, -alpha, false, 0)
		}
		if m.spent {
			return 0
		}
		if best = max(best, score); score > alpha {
			if alpha, bestMove = score, move; n.principal {
				m.best.extend(n.ply, move)
			}
			if alpha >= beta {
				m.reward(f, move, tried, n.depth)
				break
			}
		}
		if len(tried) < cap(tried) {
			tried = append(tried, move)
		}
	}

	switch {
	case n.excluded != 0:
		return max(best, alpha-1)
	case moves == 0:
		return count(f.inCheck) * (n.ply - masterMate)
	}
	m.remember(n, bestMove, best, beta)
	return best
}

// scout asks whether the move just entered beats alpha, first at a reduced depth.
func (m *master) scout(ply, depth, reduction, alpha int, expectCut bool) int {
	if reduction > 0 {
		if score := -m.search(ply+1, depth-reduction, -alpha-1, -alpha, true, 0); score <= alpha {
			return score
		}
	}
	return -m.search(ply+1, depth, -alpha-1, -alpha, !expectCut, 0)
}

// pruneMove reports a move that is too late, too poor or too costly to try so
// near the horizon.
func (m *master) pruneMove(n *masterNode, picker *picker, move Move, quiet bool, moves, merit, alpha int) bool {
	f := &m.stack[n.ply]
	if !quiet {
		return picker.stage == pickLosing && !f.exchangeReaches(move, -90*n.depth)
	}
	depth := max(n.depth-lateReduction(n.depth, moves)/reductionUnit, 0)
	late := moves > (4+n.depth*n.depth)/(2-count(n.improving))
	futile := !f.inCheck && depth <= 7 && f.static+110+100*depth <= alpha && move != f.killer && !picker.givesCheck(f, move)
	if late || futile {
		picker.skipQuiets = true
		return true
	}
	return depth <= 3 && merit < -3500*n.depth || !f.exchangeReaches(move, -25*depth*depth-10)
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
	if n.depth < 3 || moves <= 1+count(n.principal) {
		return 0
	}
	steps := count(n.expectCut) + count(!n.improving) - count(n.principal) - count(m.stack[n.ply+1].inCheck) - count(!quiet)
	plies := (lateReduction(n.depth, moves) + steps*reductionUnit - merit/8) / reductionUnit
	return max(min(plies, depth-1), 0)
}

func (m *master) remember(n *masterNode, bestMove Move, best, beta int) {
	f, kind := &m.stack[n.ply], exactly
	if best >= beta {
		kind = atLeast
	} else if bestMove == 0 {
		kind = atMost
	}
	m.table.store(f.hash, bestMove, best, n.ply, n.depth, kind)
	if !f.inCheck && (bestMove == 0 || f.isQuiet(bestMove)) && entry(kind).proves(best, f.static) {
		m.correctionOf(&f.Position).learn(best-f.static, n.depth)
	}
}

// quiesce follows captures, and every way out of check, until the position is quiet.
func (m *master) quiesce(ply, alpha, beta int) int {
	f := &m.stack[ply]
	m.best.clear(ply)
	if m.isDrawn(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return m.evaluate(ply)
	}
	known := m.table.probe(f.hash)
	if score := known.score(ply); beta-alpha == 1 && known.proves(score, beta) {
		return score
	}
	m.setStatic(ply)
	best, bestMove := ply-masterMate, Move(0)
	if !f.inCheck {
		if best = f.estimate(known, ply); best >= beta {
			return best
		}
	}

	picker := &f.pickers[0]
	picker.start(0, !f.inCheck)
	for move := m.next(f, picker); move != 0; move = m.next(f, picker) {
		if best > -masterWin && picker.stage > pickCaptures {
			break
		}
		if !f.inCheck && f.static+150 <= alpha && !f.exchangeReaches(move, 1) {
			continue
		}
		if !m.enter(ply, move) {
			return 0
		}
		if score := -m.quiesce(ply+1, -beta, -max(alpha, best)); score > best {
			best, bestMove = score, move
		}
		if best >= beta || m.spent {
			break
		}
	}
	switch {
	case m.spent:
	case best >= beta:
		m.table.store(f.hash, bestMove, best, ply, 0, atLeast)
	case !f.inCheck && len(picker.moves) == 0 && picker.legal.count == 0:
		return 0 // stalemate
	default:
		m.table.store(f.hash, 0, best, ply, 0, atMost)
	}
	return best
}
