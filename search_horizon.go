package chess

// On the last ply most moves need not be played. A move is worth the classic
// evaluation unless it ends the game, and a few masks show which moves cannot.
// Those that cannot beat alpha either are left out, so no score changes.

// dropHopeless removes such moves from the quiet ones of a node one ply above the horizon.
func (a *alphaBeta) dropHopeless(n *node, moves []Move, alpha Score) []Move {
	them, occupied := n.turn.Other(), n.occupied()
	king := n.king(them)
	// One move stops at most one of two pawns that can advance and cannot be
	// pinned. The other rules out stalemate.
	unpinnable := n.pawns() & n.side(them) &^ (reachOf(king).bishop | rankOf(king))
	mayDraw := !(unpinnable.shifted(pawnWayOf(them).forward) &^ occupied).several() || a.path.drawIsNear(&n.Position)
	if mayDraw && alpha < 0 {
		return moves
	}

	// By PieceType, the targets of moves that may give check, and of castling.
	special := [8]Bitboard{King: ^reachOf(n.king(n.turn)).king | n.side(n.turn)}
	n.findChecks(&special)
	var unmasking Bitboard // the origins of moves that may uncover a check
	if n.side(n.turn)&n.diagonalSliders()&reachOf(king).bishop != 0 {
		unmasking = special[Bishop]
	}
	if n.side(n.turn)&n.straightSliders()&reachOf(king).rook != 0 {
		unmasking |= special[Rook]
	}

	ours, needed, kept := &worth[n.turn&1], int(alpha)-forSide(n.turn, n.balance), 0
	for _, m := range moves {
		from, to := m.From(), m.To()
		mover := n.typeAt(from) & 7
		gain := ours[mover][to] - ours[mover][from]
		if forSide(n.turn, int(gain)) > needed || special[mover]>>to&1|unmasking>>from&1 != 0 {
			moves[kept] = m
			kept++
		}
	}
	return moves[:kept]
}
