package chess

// search is a principal-variation search that looks less deeply, or not at all,
// at what is unlikely to matter. expectCut says that a refutation is expected
// here. An excluded move is left out, to see whether it is the only good one.
func (m *master) search(ply, depth, alpha, beta int, expectCut bool, excluded Move) int {
	if depth <= 0 {
		return m.quiesce(ply, 0, alpha, beta)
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
	// In a deep search every root move gets a real answer, so no short mate is missed.
	if !principal && !f.inCheck && excluded == 0 && (ply > 1 || m.rootDepth < 10) {
		if score, ok := m.pruneNode(&n, beta); ok {
			return score
		}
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
		f.static = m.corrected(f, m.evaluate(ply))
	}
}

// estimate is the static score, or the table's where that knows better.
func (f *frame) estimate(known entry, ply int) int {
	if score := known.score(ply); known.proves(score, f.static) && abs(score) < masterWin {
		return score
	}
	return f.static
}

func (m *master) searchMoves(n *masterNode, alpha, beta int) int {
	f := &m.stack[n.ply]
	picker := &f.pickers[count(n.excluded != 0)]
	picker.start(f.legalForm(n.known.move()), false)
	f.findThreats()
	var room [32]Move
	tried, moves := room[:0], 0
	best, bestMove := -masterInfinity, Move(0)

	for move := m.next(f, picker); move != 0; move = m.next(f, picker) {
		if move == n.excluded {
			continue
		}
		moves++
		quiet := f.isQuiet(move)
		if best > -masterWin && alpha < masterWin && m.pruneMove(n, picker, move, quiet, moves, alpha) {
			continue
		}
		depth, merit := n.depth-1, 0
		if quiet {
			merit = m.meritOf(f, move)
		}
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
			score, depth = m.scout(n.ply, depth, m.reduction(n, quiet, moves, merit, depth), alpha, best, n.expectCut)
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
				if quiet {
					m.reward(f, move, tried, n.depth)
				}
				break
			}
		}
		if quiet && len(tried) < cap(tried) {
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
// How far that beats the best so far settles the depth that the move deserves.
func (m *master) scout(ply, depth, reduction, alpha, best int, expectCut bool) (score, deserved int) {
	if reduction > 0 {
		reduced := depth - reduction
		if score = -m.search(ply+1, reduced, -alpha-1, -alpha, true, 0); score <= alpha {
			return score, depth
		}
		if depth += count(score > best+40+2*depth) - count(score < best+8); depth == reduced {
			return score, depth
		}
	}
	return -m.search(ply+1, depth, -alpha-1, -alpha, !expectCut, 0), depth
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
		m.correct(f, best-f.static, n.depth)
	}
}

// quiesce follows captures, and every way out of check, until the position is quiet.
// It is already so many plies beyond the horizon.
func (m *master) quiesce(ply, beyond, alpha, beta int) int {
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
	} else {
		f.findThreats()
	}

	picker := &f.pickers[0]
	picker.start(0, !f.inCheck)
	moves := 0
	for move := m.next(f, picker); move != 0; move = m.next(f, picker) {
		if best > -masterWin && picker.stage > pickCaptures {
			break
		}
		// After the two likeliest captures, only a recapture or a promotion is worth
		// a look. Far out even those two go, or a crowded board would never come to rest.
		moves++
		if (moves > 2 && !f.inCheck || beyond >= 6 && best > -masterWin) && move.To() != f.arrivedBy.To() && move.Promotion() == NoPieceType {
			continue
		}
		if !m.enter(ply, move) {
			return 0
		}
		if score := -m.quiesce(ply+1, beyond+1, -beta, -max(alpha, best)); score > best {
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
