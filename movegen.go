package chess

// This file alone knows which moves are legal. It never tries a move to see
// whether the king survives: checks and pins become masks, and each piece's
// targets are cut down by them.

// LegalMoves returns the legal moves, in an order that is the same on every
// platform. It knows nothing of draws: see [Position.Outcome].
func (p Position) LegalMoves() []Move {
	var moves moveSet
	p.generate(&moves)
	return moves.appendTo(make([]Move, 0, moves.count))
}

// AppendLegalMoves appends the legal moves to dst. It does not allocate when
// dst has room.
func (p Position) AppendLegalMoves(dst []Move) []Move { return p.appendLegalMoves(dst) }

func (p *Position) appendLegalMoves(dst []Move) []Move {
	var moves moveSet
	p.generate(&moves)
	return moves.appendTo(dst)
}

// Targets returns the squares to which the piece on from may legally move. It
// is empty unless the piece belongs to the side to move.
func (p Position) Targets(from Square) Bitboard {
	if !p.side(p.turn).Has(from) {
		return 0
	}
	piece := p.typeAt(from)
	return p.targets(from, piece, p.threatsTo(p.turn), p.looseTargets(from, piece))
}

// looseTargets bounds where a piece may go, for targets to narrow down.
func (p *Position) looseTargets(from Square, piece PieceType) Bitboard {
	if piece == Pawn || piece == King {
		return allSquares
	}
	return pieceAttacks(piece, from, p.occupied())
}

// generate finds every legal move.
func (p *Position) generate(moves *moveSet) {
	if p.isZero() {
		return
	}
	threats := p.threatsTo(p.turn)
	moves.start(p.turn, threats.king, p.kingTargets(threats, allSquares))
	p.addPieceMoves(moves, threats)
	pawns := p.pawnTargets(p.pawns()&p.side(p.turn), threats)
	if moves.addPawns(pawns); pawns.all()&endRanks != 0 {
		moves.countPromotions()
	}
}

// targets returns where, among the wanted squares, one piece of the side to move
// may go. Its stages are those of generate. Of a knight or a slider, only
// squares that it attacks may be wanted.
func (p *Position) targets(from Square, piece PieceType, threats threats, wanted Bitboard) Bitboard {
	switch piece {
	case Pawn:
		return wanted & p.pawnTargets(from.bit(), threats).all()
	case King:
		return p.kingTargets(threats, wanted)
	default:
		return threats.limit(from, wanted)
	}
}

// legalOrigins returns the candidates that may move to a square. They are of one
// type, and on an empty board each could go there.
func (p *Position) legalOrigins(candidates Bitboard, piece PieceType, to Square) (origins Bitboard) {
	threats := p.threatsTo(p.turn)
	for ; candidates != 0; candidates = candidates.withoutFirst() {
		if from := candidates.first(); between(from, to)&p.occupied() == 0 && p.targets(from, piece, threats, to.bit()) != 0 {
			origins |= from.bit()
		}
	}
	return origins
}

// hasLegalMove asks the pawns first, because one of them can nearly always move.
func (p *Position) hasLegalMove() bool {
	threats := p.threatsTo(p.turn)
	if p.pawnTargets(p.pawns()&p.side(p.turn), threats).all() != 0 || p.kingTargets(threats, allSquares) != 0 {
		return true
	}
	var moves moveSet
	p.addPieceMoves(&moves, threats)
	return moves.count > 0
}

// legalForm returns m as the generator spells it, or zero if it is not legal.
func (p *Position) legalForm(m Move) Move {
	from, to, piece := m.From(), m.To(), p.typeAt(m.From())
	if !p.side(p.turn).has(from) || !promotionFits(piece, to, m.Promotion()) {
		return 0
	}
	if piece == King && p.castlingRooks().has(to) {
		to = newCastle(from, to).target()
	}
	if p.targets(from, piece, p.threatsTo(p.turn), to.bit()&p.looseTargets(from, piece)) == 0 {
		return 0
	}
	return makeMove(from, to, m.Promotion())
}

func promotionFits(piece PieceType, to Square, promotion PieceType) bool {
	if endRanks.has(to) && piece == Pawn {
		return promotion.isPromotion()
	}
	return promotion == NoPieceType
}

// threats is what the enemy does to one side's king.
type threats struct {
	king     Square
	checkers Bitboard
	pinned   Bitboard
	allowed  Bitboard // where the other pieces may land: not on a friend, and only so as to end a check
}

func (p *Position) threatsTo(us Color) threats {
	ours, theirs := p.side(us), p.side(us.Other())
	king := (p.kings() & ours).first()
	from := reachOf(king)
	checkers := theirs & (from.pawn[us&1]&p.pawns() | from.knight&p.knights())

	var pinned Bitboard
	aligned := theirs & (from.bishop&p.diagonalSliders() | from.rook&p.straightSliders())
	for ; aligned != 0; aligned = aligned.withoutFirst() {
		slider := aligned.first()
		shields := between(king, slider) & (ours | theirs)
		if shields == 0 {
			checkers |= slider.bit()
		}
		if shields.several() {
			shields = 0
		}
		pinned |= shields
	}

	allowed := ^ours
	if checkers != 0 {
		allowed = checkers | between(king, checkers.first())
		if checkers.several() {
			allowed = 0
		}
	}
	return threats{king, checkers, pinned & ours, allowed}
}

// limit cuts the attacks of a knight, bishop, rook or queen down to its legal targets.
func (t threats) limit(from Square, attacks Bitboard) Bitboard {
	if t.pinned.has(from) {
		attacks &= line(t.king, from)
	}
	return attacks & t.allowed
}

// addPieceMoves leaves the pins to the end, since most positions have none.
func (p *Position) addPieceMoves(moves *moveSet, threats threats) {
	ours, occupied, allowed := p.side(p.turn), p.occupied(), threats.allowed
	count := moves.count
	moves.Origins = uint64(ours &^ p.pawns())
	for knights := ours & p.knights(); knights != 0; knights = knights.withoutFirst() {
		from := knights.first()
		count += moves.set(from, allowed&reachOf(from).knight)
	}
	for bishops := ours & p.bishops(); bishops != 0; bishops = bishops.withoutFirst() {
		from := bishops.first()
		count += moves.set(from, allowed&bishopAttacks(from, occupied))
	}
	for rooks := ours & p.rooks(); rooks != 0; rooks = rooks.withoutFirst() {
		from := rooks.first()
		count += moves.set(from, allowed&rookAttacks(from, occupied))
	}
	for queens := ours & p.queens(); queens != 0; queens = queens.withoutFirst() {
		from := queens.first()
		count += moves.set(from, allowed&(bishopAttacks(from, occupied)|rookAttacks(from, occupied)))
	}
	for pinned := threats.pinned & Bitboard(moves.Origins); pinned != 0; pinned = pinned.withoutFirst() {
		from := pinned.first()
		unpinned := Bitboard(moves.ByOrigin[from])
		count += moves.set(from, threats.limit(from, unpinned)) - unpinned.Count()
	}
	moves.count = count
}

// pawnTargets holds where a set of pawns may go, by the kind of step, so that
// each target tells its origin.
type pawnTargets struct{ single, double, diagonal, antidiagonal Bitboard }

func (t pawnTargets) all() Bitboard { return t.single | t.double | t.diagonal | t.antidiagonal }

func (p *Position) pawnTargets(pawns Bitboard, threats threats) pawnTargets {
	way, king := pawnWayOf(p.turn), reachOf(threats.king)
	empty, victims := ^p.occupied(), p.side(p.turn.Other())&threats.allowed
	// A pinned pawn may still step along the line that it shares with its king.
	free := ^threats.pinned
	single := (pawns & (free | king.file)).shifted(way.forward) & empty
	targets := pawnTargets{
		single:       single & threats.allowed,
		double:       (single & way.thirdRank).shifted(way.forward) & empty & threats.allowed,
		diagonal:     way.diagonalAttacks(pawns&(free|king.diagonal)) & victims,
		antidiagonal: way.antidiagonalAttacks(pawns&(free|king.antidiagonal)) & victims,
	}
	if p.enPassant != 0 {
		capturers := pawns & p.enPassantCapturers(p.enPassant)
		targets.diagonal |= way.diagonalAttacks(capturers) & p.enPassant.bit()
		targets.antidiagonal |= way.antidiagonalAttacks(capturers) & p.enPassant.bit()
	}
	return targets
}

// enPassantVictim returns the square of the pawn that has just crossed sq.
func enPassantVictim(sq Square) Square { return sq ^ 8 }

// enPassantCapturers returns the pawns that may take the one that crossed sq.
// En passant empties two squares of one rank at once, which no pin mask
// foresees, so the capture is tested on the resulting occupancy.
func (p *Position) enPassantCapturers(sq Square) (capturers Bitboard) {
	them, victim := p.turn.Other(), enPassantVictim(sq).bit()
	pawns := reachOf(sq).pawn[them&1] & p.pawns() & p.side(p.turn)
	for ; pawns != 0; pawns = pawns.withoutFirst() {
		pawn := pawns.first().bit()
		if p.attackers(p.king(p.turn), them, p.occupied()^pawn^victim|sq.bit())&^victim == 0 {
			capturers |= pawn
		}
	}
	return capturers
}

// kingTargets returns where, among the wanted squares, the king may step or castle.
func (p *Position) kingTargets(threats threats, wanted Bitboard) Bitboard {
	targets := wanted & reachOf(threats.king).king &^ p.side(p.turn)
	if targets != 0 {
		targets &^= p.attackedAround(threats.king)
	}
	if threats.checkers != 0 {
		return targets
	}
	for rooks := p.castlingRooks(); rooks != 0; rooks = rooks.withoutFirst() {
		if between(threats.king, rooks.first())&p.occupied() != 0 {
			continue // the usual reason, and the quickest to see
		}
		castle := newCastle(threats.king, rooks.first())
		if p.castleBlockers(castle) == 0 && p.castleDangers(castle) == 0 {
			targets |= wanted & castle.target().bit()
		}
	}
	return targets
}

// attackedAround returns a set that holds the king's attacked neighbours. The
// king is lifted off the board, so that he cannot hide behind himself.
func (p *Position) attackedAround(king Square) Bitboard {
	them := p.turn.Other()
	theirs, occupied, near := p.side(them), p.occupied()&^king.bit(), reachOf(king)
	attacked := pawnWayOf(them).attacks(theirs&p.pawns()) | reachOf((theirs & p.kings()).first()).king
	for knights := theirs & p.knights() & near.knightZone; knights != 0; knights = knights.withoutFirst() {
		attacked |= reachOf(knights.first()).knight
	}
	for sliders := theirs & p.diagonalSliders() & near.bishopZone; sliders != 0; sliders = sliders.withoutFirst() {
		attacked |= bishopAttacks(sliders.first(), occupied)
	}
	for sliders := theirs & p.straightSliders() & near.rookZone; sliders != 0; sliders = sliders.withoutFirst() {
		attacked |= rookAttacks(sliders.first(), occupied)
	}
	return attacked
}

func (p *Position) castlingRooks() Bitboard { return p.castling.rooks() & p.side(p.turn) }

func (p *Position) castleBlockers(c castle) Bitboard { return c.mustBeEmpty() & p.occupied() }

// castleDangers returns the attacked squares on the king's path. The rook is
// lifted too: in Chess960 it may be all that shields the king's new square.
func (p *Position) castleDangers(c castle) (dangers Bitboard) {
	for path := c.kingPath(); path != 0; path = path.withoutFirst() {
		if sq := path.first(); p.attackers(sq, p.turn.Other(), p.occupied()&^c.pieces()) != 0 {
			dangers |= sq.bit()
		}
	}
	return dangers
}
