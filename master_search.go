package chess

import (
	"github.com/chess/chess/internal/transposition"
)

// Margins are in the evaluation's units, those of SEE in centipawns, and depths in plies.
const (
	tableTrustClock = 90 // from this half-move clock on, the table's score may miss the fifty-move draw
	deepSearch      = 10

	reverseFutilityDepth, reverseFutilityMargin, reverseFutilityPerPly = 8, 10, 105
	razoringDepth, razoringPerPly                                      = 3, 280
	futilityDepth, futilityMargin, futilityPerPly                      = 7, 70, 75
	captureFutilityDepth, captureFutilityPerPly                        = 4, 100
	captureSEEPerPly, quietSEEMargin, quietSEEPerPlySquared            = 90, 10, 25
	lateMoves                                                          = 7 // quiet moves to try, beyond the square of the depth

	nullMoveDepth, nullMoveReduction, nullMoveVerifyDepth = 3, 4, 6
	nullMoveLeadPerPly, nullMoveLeadPlies                 = 200, 3 // a lead over beta reduces it further
	singularDepth, singularTableLag                       = 6, 3
	deeperMargin, deeperPerPly, shallowerMargin           = 40, 2, 8
	quiescenceMoves, quiescencePlies                      = 2, 6
)

// search is a principal-variation search that looks less deeply, or not at all,
// at what is unlikely to matter. expectCut says that a refutation is expected
// here. An excluded move is left out, to see whether it is the only good one.
func (m *master) search(ply, depth, alpha, beta int, expectCut bool, excluded Move) int {
	if depth <= 0 {
		return m.quiesce(ply, 0, alpha, beta)
	}
	f, principal := &m.stack[ply], beta-alpha > 1
	m.pv.Clear(ply)
	if m.isDrawn(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return m.evaluate(ply)
	}
	// Mate distance pruning: no line here can beat a mate that is known to be nearer.
	alpha, beta = max(alpha, ply-masterMate), min(beta, masterMate-ply-1)
	if alpha >= beta {
		return alpha
	}

	n := masterNode{ply: ply, depth: min(depth, MaxDepth), principal: principal, expectCut: expectCut, excluded: excluded}
	if excluded == 0 {
		n.known = m.table.Probe(f.hash)
		score := tableScore(n.known, ply)
		if !principal && n.known.Depth() >= depth && n.known.Bound().Proves(score, beta) && f.halfMoveClock < tableTrustClock {
			return score
		}
		m.setStatic(ply)
	}
	n.improving = !f.inCheck && (ply < 2 || f.static > m.stack[ply-2].static)
	// In a deep search every root move gets a real answer, so no short mate is missed.
	if !principal && !f.inCheck && excluded == 0 && (ply > 1 || m.rootDepth < deepSearch) {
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
	known                transposition.Entry
}

// estimate is the static evaluation, or the table's score where that knows better.
func (f *frame) estimate(known transposition.Entry, ply int) int {
	if score := tableScore(known, ply); known.Bound().Proves(score, f.static) && abs(score) < masterWin {
		return score
	}
	return f.static
}

func tableScore(e transposition.Entry, ply int) int { return shiftMate(e.Score(), -ply) }

func (m *master) searchMoves(n *masterNode, alpha, beta int) int {
	f := &m.stack[n.ply]
	picker := &f.picker
	if n.excluded != 0 {
		picker = &f.singularPicker
	}
	picker.start(f.legalForm(Move(n.known.Move())), false)
	f.findThreats()
	var room [32]Move
	tried, moves, overlooked := room[:0], 0, false
	best, bestMove := -masterInfinity, Move(0)

	for move := m.next(f, picker); move != 0; move = m.next(f, picker) {
		if move == n.excluded {
			continue
		}
		if m.overlooks(f, move) {
			overlooked = true
			continue
		}
		moves++
		quiet := f.isQuiet(move)
		if best > -masterWin && alpha < masterWin && m.pruneMove(n, picker, move, quiet, moves, alpha) {
			continue
		}
		depth, history := n.depth-1, 0
		if quiet {
			history = m.historyOf(f, move)
		}
		if move == picker.first {
			extension, cut := m.singularExtension(n, move, beta)
			if cut {
				return beta
			}
			depth += extension
		}
		if !m.enter(n.ply, move) {
			return 0
		}

		score := alpha + 1
		if moves > 1 || !n.principal {
			score, depth = m.scout(n.ply, depth, m.reduction(n, quiet, moves, history, depth), alpha, best, n.expectCut)
		}
		if n.principal && score > alpha {
			score = -m.search(n.ply+1, depth, -beta, -alpha, false, 0)
		}
		if m.budget.Spent() {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, move
			if n.principal {
				m.pv.Extend(n.ply, move)
			}
			if alpha >= beta {
				if quiet {
					m.updateHistory(f, move, tried, n.depth)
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
	case moves == 0 && overlooked:
		return f.static
	case moves == 0 && f.inCheck:
		return n.ply - masterMate
	case moves == 0:
		return 0
	}
	m.remember(n, bestMove, best, beta)
	return best
}

// overlooks is for a rated search. It sees every way out of check, or it would imagine mates.
func (m *master) overlooks(f *frame, move Move) bool {
	return m.blind.perThousand != 0 && !f.inCheck && m.blind.hide(&f.Position, move, f.arrivedBy)
}

// scout asks whether the move just entered beats alpha, first at a reduced depth.
// How far that beats the best so far settles the depth that the move deserves.
func (m *master) scout(ply, depth, reduction, alpha, best int, expectCut bool) (score, deserved int) {
	if reduction > 0 {
		reduced := depth - reduction
		score = -m.search(ply+1, reduced, -alpha-1, -alpha, true, 0)
		if score <= alpha {
			return score, depth
		}
		if score > best+deeperMargin+deeperPerPly*depth {
			depth++
		} else if score < best+shallowerMargin {
			depth--
		}
		if depth == reduced {
			return score, depth
		}
	}
	return -m.search(ply+1, depth, -alpha-1, -alpha, !expectCut, 0), depth
}

func (m *master) remember(n *masterNode, bestMove Move, best, beta int) {
	f, bound := &m.stack[n.ply], transposition.Exact
	if best >= beta {
		bound = transposition.Lower
	} else if bestMove == 0 {
		bound = transposition.Upper
	}
	m.table.Store(f.hash, uint16(bestMove), shiftMate(best, n.ply), n.depth, bound)
	if !f.inCheck && (bestMove == 0 || f.isQuiet(bestMove)) && bound.Proves(best, f.static) {
		m.corrections[f.turn&1].Update(f.correctionKeys(), best-f.static, n.depth)
	}
}

// quiesce follows captures, and every way out of check, until the position is quiet.
// It is already so many plies beyond the horizon.
func (m *master) quiesce(ply, beyond, alpha, beta int) int {
	f := &m.stack[ply]
	m.pv.Clear(ply)
	if m.isDrawn(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return m.evaluate(ply)
	}
	known := m.table.Probe(f.hash)
	if score := tableScore(known, ply); beta-alpha == 1 && known.Bound().Proves(score, beta) {
		return score
	}
	m.setStatic(ply)
	best, bestMove := ply-masterMate, Move(0)
	if !f.inCheck {
		best = f.estimate(known, ply) // stand pat
		if best >= beta {
			return best
		}
	} else {
		f.findThreats()
	}

	picker := &f.picker
	picker.start(0, !f.inCheck)
	moves := 0
	for move := m.next(f, picker); move != 0; move = m.next(f, picker) {
		if best > -masterWin && picker.stage > pickCaptures {
			break
		}
		if m.overlooks(f, move) {
			continue
		}
		// After the two likeliest captures, only a recapture or a promotion is worth
		// a look. Far out even those two go, or a crowded board would never come to rest.
		moves++
		unlikely := moves > quiescenceMoves && !f.inCheck || beyond >= quiescencePlies && best > -masterWin
		if unlikely && move.To() != f.arrivedBy.To() && move.Promotion() == NoPieceType {
			continue
		}
		if !m.enter(ply, move) {
			return 0
		}
		if score := -m.quiesce(ply+1, beyond+1, -beta, -max(alpha, best)); score > best {
			best, bestMove = score, move
		}
		if best >= beta || m.budget.Spent() {
			break
		}
	}
	switch {
	case m.budget.Spent():
	case best >= beta:
		m.table.Store(f.hash, uint16(bestMove), shiftMate(best, ply), 0, transposition.Lower)
	case !f.inCheck && len(picker.moves) == 0 && picker.legal.count == 0:
		return 0 // stalemate
	default:
		m.table.Store(f.hash, 0, shiftMate(best, ply), 0, transposition.Upper)
	}
	return best
}

// pruneNode tries to settle a node, whose window is null, without its moves.
func (m *master) pruneNode(n *masterNode, beta int) (score int, settled bool) {
	f := &m.stack[n.ply]
	estimate := f.estimate(n.known, n.ply)
	if abs(beta) >= masterWin {
		return 0, false
	}
	// Reverse futility: so far ahead that the plies left will hardly lose it.
	margin := reverseFutilityMargin + reverseFutilityPerPly*n.depth
	if n.improving {
		margin -= reverseFutilityPerPly
	}
	if n.depth <= reverseFutilityDepth && estimate-margin >= beta {
		return (estimate + beta) / 2, true
	}
	// Razoring: so far behind that only a capture could help.
	if n.depth <= razoringDepth && estimate+razoringPerPly*n.depth < beta {
		if score := m.quiesce(n.ply, 0, beta-1, beta); score < beta {
			return score, true
		}
	}
	if n.depth >= nullMoveDepth && estimate >= beta && f.arrivedBy != 0 {
		reduction := nullMoveReduction + n.depth/3 + min((estimate-beta)/nullMoveLeadPerPly, nullMoveLeadPlies)
		return m.tryNullMove(n, n.depth-reduction, beta)
	}
	return 0, m.budget.Spent()
}

// tryNullMove settles a node whose side is still ahead after a pass. With few
// pieces a pass could be better than any move (zugzwang), so a real one must confirm it.
func (m *master) tryNullMove(n *masterNode, depth, beta int) (score int, settled bool) {
	f := &m.stack[n.ply]
	pieces := f.side(f.turn) &^ f.pawns() &^ f.kings()
	if pieces == 0 || !m.enter(n.ply, 0) {
		return 0, m.budget.Spent()
	}
	score = -m.search(n.ply+1, depth, -beta, 1-beta, !n.expectCut, 0)
	if score >= masterWin {
		score = beta // a mate after a pass proves no mate, and is no evaluation either
	}
	if score >= beta && depth > 0 && (!pieces.several() || depth >= nullMoveVerifyDepth) {
		shallower := *n
		shallower.depth = depth
		score = m.searchMoves(&shallower, beta-1, beta)
	}
	return score, score >= beta || m.budget.Spent()
}

// pruneMove reports a move that is not worth trying so near the horizon: by
// late move pruning, futility or SEE.
func (m *master) pruneMove(n *masterNode, picker *picker, move Move, quiet bool, moves, alpha int) bool {
	f := &m.stack[n.ply]
	if !quiet {
		if picker.stage != pickLosing {
			return false
		}
		futile := !f.inCheck && n.depth <= captureFutilityDepth && move.Promotion() == NoPieceType &&
			f.static+captureFutilityPerPly*n.depth+pieceValues[f.victim(move)&7] <= alpha
		return futile || !f.exchangeAtLeast(move, -captureSEEPerPly*n.depth)
	}
	depth := max(n.depth-lateMoveReduction(n.depth, moves)/reductionUnit, 0)
	enough := lateMoves + n.depth*n.depth
	if !n.improving {
		enough /= 2
	}
	futile := !f.inCheck && depth <= futilityDepth && f.static+futilityMargin+futilityPerPly*depth <= alpha && !picker.givesCheck(f, move)
	if moves > enough || futile {
		picker.skipQuiets = true
		return true
	}
	return !f.exchangeAtLeast(move, -quietSEEMargin-quietSEEPerPlySquared*depth*depth)
}

// singularExtension looks deeper at the table's move if no other comes near it. If
// another beats beta as well, the node is cut (multi-cut).
func (m *master) singularExtension(n *masterNode, move Move, beta int) (plies int, cut bool) {
	score := tableScore(n.known, n.ply)
	reliable := n.known.Depth() >= n.depth-singularTableLag && n.known.Bound()&transposition.Lower != 0
	if n.depth < singularDepth || !reliable || abs(score) >= masterWin || n.ply >= 2*m.rootDepth {
		return 0, false
	}
	singularBeta := score - 3*n.depth/2
	others := m.search(n.ply, (n.depth-1)/2, singularBeta-1, singularBeta, n.expectCut, move)
	m.pv.Clear(n.ply)
	switch {
	case others < singularBeta:
		return 1, false
	case singularBeta >= beta && !n.principal:
		return 0, true
	case score >= beta || n.expectCut:
		return -1, false
	}
	return 0, false
}
