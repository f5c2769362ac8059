package chess

import "github.com/chess/chess/internal/tables"

// This file alone knows which moves are legal. To list them it never tries a
// move to see whether the king survives: checks and pins become masks, and each
// piece's targets are cut down by them. Only a single move is tried by itself.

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

// appendLegalMoves keeps its wrapper small enough to inline, which spares a copy of p.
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
	var s survey
	s.take(&p.board, p.turn)
	switch piece := p.typeAt(from); piece {
	case Pawn:
		return p.pawnTargets(from.bit(), &s).all()
	case King:
		return p.kingTargets(&s)
	default:
		return s.limit(from, pieceAttacks(piece, from, s.occupied))
	}
}

// PremoveTargets returns the squares to offer for a move that is entered before
// the opponent has replied: all that the piece on from could reach on an empty
// board, with a pawn's captures, and castling while the right remains. Its own
// side's squares count, since those pieces may be captured first. It is empty
// unless the piece belongs to the side that waits.
func (p Position) PremoveTargets(from Square) Bitboard {
	waiting := p.turn.Other()
	if !p.side(waiting).Has(from) {
		return 0
	}
	switch piece := p.typeAt(from); piece {
	case Pawn:
		way := pawnWayOf(waiting)
		single := from.bit().shifted(way.forward)
		return single | (single & way.thirdRank).shifted(way.forward) | way.attacks(from.bit())
	case King:
		targets := reachOf(from).king
		for rook := range (p.castling.rooks() & p.side(waiting)).All() {
			targets |= newCastle(from, rook).target().bit()
		}
		return targets
	default:
		return pieceAttacks(piece, from, 0)
	}
}

// generate finds every legal move.
func (p *Position) generate(moves *moveSet) {
	if p.isZero() {
		return
	}
	s := &moves.survey
	s.take(&p.board, p.turn)
	moves.count = moves.set(s.king, p.kingTargets(s))
	moves.addPieceMoves()
	moves.addPawns(p.pawnTargets(s.pawns&s.ours, s))
}

// countMoves returns the number of moves that generate would find.
func (p *Position) countMoves() int {
	var s survey
	s.take(&p.board, p.turn)
	return p.kingTargets(&s).Count() + p.countPieceMoves(&s) + p.pawnTargets(s.pawns&s.ours, &s).count()
}

func (p *Position) countPieceMoves(s *survey) int {
	free := s.ours &^ s.pinned
	count := countAttacks(free&s.knights, free&s.diagonal, free&s.straight, s.occupied, s.allowed)
	for pinned := s.pinned & (s.diagonal | s.straight); pinned != 0; pinned = pinned.withoutFirst() {
		from := pinned.first()
		count += s.limit(from, pieceAttacks(p.typeAt(from), from, s.occupied)).Count()
	}
	return count
}

// legalOrigins returns the candidates that may move to a square, other than by
// castling. On an empty board each could go there.
func (p *Position) legalOrigins(candidates Bitboard, to Square) (origins Bitboard) {
	occupied, target := p.occupied(), to.bit()
	if p.side(p.turn)&target != 0 {
		return 0
	}
	// A pawn leaves its file to capture, and only to capture.
	wrongPawns := p.pawns() & fileOf(to)
	if occupied&target == 0 {
		wrongPawns ^= p.pawns()
	}
	if to == p.enPassant && to != 0 {
		origins = candidates & p.enPassantCapturers(to)
	}
	for candidates &^= wrongPawns; candidates != 0; candidates = candidates.withoutFirst() {
		if from := candidates.first(); between(from, to)&occupied == 0 && p.checkersAfter(from, to, target) == 0 {
			origins |= from.bit()
		}
	}
	return origins
}

// checkersAfter returns the pieces that would attack the mover's king after a
// move which captures whatever stands on the given square. It walks the lines
// to the king, which spares the cache the large tables.
func (p *Position) checkersAfter(from, to Square, captured Bitboard) Bitboard {
	king := p.king(p.turn)
	if king == from {
		king = to
	}
	occupied, theirs, near := p.occupied()&^(from.bit()|captured)|to.bit(), p.side(p.turn.Other())&^captured, reachOf(king)
	checkers := theirs & (near.pawn[p.turn&1]&p.pawns() | near.knight&p.knights() | near.king&p.kings())
	for aligned := theirs & (near.bishop&p.diagonalSliders() | near.rook&p.straightSliders()); aligned != 0; aligned = aligned.withoutFirst() {
		if between(king, aligned.first())&occupied == 0 {
			checkers |= aligned.first().bit()
		}
	}
	return checkers
}

// hasLegalMove asks the pawns first, because one of them can nearly always move.
func (p *Position) hasLegalMove() bool {
	var s survey
	s.take(&p.board, p.turn)
	return p.pawnTargets(s.pawns&s.ours, &s).all() != 0 || p.kingTargets(&s) != 0 || p.countPieceMoves(&s) > 0
}

// legalForm returns m in the form that LegalMoves gives, or zero if it is not legal.
func (p *Position) legalForm(m Move) Move {
	from, to, piece := m.From(), m.To(), p.typeAt(m.From())
	if !p.side(p.turn).has(from) || !promotionFits(piece, to, m.Promotion()) {
		return 0
	}
	if p.legalOrigins(from.bit()&emptyBoardOrigins[to][p.turn&1][piece&7], to) != 0 {
		return m
	}
	if piece != King {
		return 0
	}
	if p.castlingRooks().has(to) {
		to = newCastle(from, to).target()
	}
	if p.checkers() != 0 || !p.castlingTargets(from).has(to) {
		return 0
	}
	return makeMove(from, to, NoPieceType)
}

func promotionFits(piece PieceType, to Square, promotion PieceType) bool {
	if piece == Pawn && endRanks.has(to) {
		return promotion.isPromotion()
	}
	return promotion == NoPieceType
}

// A survey is what every stage needs to know about one side, worked out once.
type survey struct {
	ours, theirs, occupied             Bitboard
	pawns, knights, diagonal, straight Bitboard // of both sides; a queen slides both ways
	checkers, pinned                   Bitboard
	allowed                            Bitboard // where all but the king may land: not on a friend, and only so as to end a check
	king                               Square
	turn                               Color
}

func (s *survey) take(b *board, us Color) {
	occupied, ours := b.occupied(), b.side(us)
	king, theirs := (b.kings() & ours).first(), occupied^ours
	s.pawns, s.knights, s.diagonal, s.straight = b.pawns(), b.knights(), b.diagonalSliders(), b.straightSliders()
	s.ours, s.theirs, s.occupied, s.king, s.turn = ours, theirs, occupied, king, us

	from := reachOf(king)
	checkers := theirs & (from.pawn[us&1]&s.pawns | from.knight&s.knights)
	var pinned Bitboard
	for aligned := theirs & (from.bishop&s.diagonal | from.rook&s.straight); aligned != 0; aligned = aligned.withoutFirst() {
		slider := aligned.first()
		shields := between(king, slider) & occupied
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
	s.checkers, s.pinned, s.allowed = checkers, pinned&ours, allowed
}

// limit cuts the attacks of a knight, bishop, rook or queen down to its legal targets.
func (s *survey) limit(from Square, attacks Bitboard) Bitboard {
	if s.pinned.has(from) {
		attacks &= line(s.king, from)
	}
	return attacks & s.allowed
}

// addPieceMoves leaves the pins to the end, since most positions have none.
func (s *moveSet) addPieceMoves() {
	s.Origins = uint64(s.ours &^ s.pawns)
	count := s.count + attacksOfEach(&s.ByOrigin, s.ours&s.knights, s.ours&s.diagonal, s.ours&s.straight, s.occupied, s.allowed)
	for pinned := s.pinned & Bitboard(s.Origins); pinned != 0; pinned = pinned.withoutFirst() {
		from := pinned.first()
		unpinned := Bitboard(s.ByOrigin[from])
		count += s.set(from, s.limit(from, unpinned)) - unpinned.Count()
	}
	s.count = count
}

// pawnTargets holds where a set of pawns may go, by the kind of step, so that
// each target tells its origin.
type pawnTargets struct{ single, double, diagonal, antidiagonal Bitboard }

func (t pawnTargets) all() Bitboard { return t.single | t.double | t.diagonal | t.antidiagonal }

// count returns the number of moves. A step onto an end rank stands for four.
func (t pawnTargets) count() int {
	all, twice := t.all(), t.diagonal&t.antidiagonal
	if all&endRanks|twice == 0 {
		return all.Count()
	}
	return all.Count() + twice.Count() + 3*((all&endRanks).Count()+(twice&endRanks).Count())
}

func (p *Position) pawnTargets(pawns Bitboard, s *survey) pawnTargets {
	way, king := pawnWayOf(p.turn), reachOf(s.king)
	empty, victims := ^s.occupied, s.theirs&s.allowed
	// A pinned pawn may still step along the line that it shares with its king.
	free := ^s.pinned
	single := (pawns & (free | king.file)).shifted(way.forward) & empty
	targets := pawnTargets{
		single:       single & s.allowed,
		double:       (single & way.thirdRank).shifted(way.forward) & empty & s.allowed,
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
	pawns := reachOf(sq).pawn[p.turn.Other()&1] & p.pawns() & p.side(p.turn)
	for ; pawns != 0; pawns = pawns.withoutFirst() {
		if pawn := pawns.first(); p.checkersAfter(pawn, sq, enPassantVictim(sq).bit()) == 0 {
			capturers |= pawn.bit()
		}
	}
	return capturers
}

// kingTargets returns where the king may step or castle.
func (p *Position) kingTargets(s *survey) Bitboard {
	targets := reachOf(s.king).king &^ s.ours
	if targets != 0 {
		targets &^= s.attacked(reachOf(s.king))
	}
	if s.checkers == 0 && p.castlingRooks() != 0 {
		targets |= p.castlingTargets(s.king)
	}
	return targets
}

// castlingTargets is for a king who is not in check.
func (p *Position) castlingTargets(king Square) (targets Bitboard) {
	for rooks := p.castlingRooks(); rooks != 0; rooks = rooks.withoutFirst() {
		rook := rooks.first()
		if mustBeEmpty(king, rook)&p.occupied() != 0 {
			continue
		}
		if castle := newCastle(king, rook); p.castleDangers(castle) == 0 {
			targets |= castle.target().bit()
		}
	}
	return targets
}

// withoutKing lifts the king off the board, so that he cannot hide behind himself.
func (s *survey) withoutKing() Bitboard { return s.occupied &^ s.king.bit() }

// attacked returns what the other side attacks. It may leave out the knights
// and sliders that stand outside the zones of near.
func (s *survey) attacked(near *reach) Bitboard {
	theirs, occupied := s.theirs, s.withoutKing()
	theirKing := theirs &^ (s.pawns | s.knights | s.diagonal | s.straight)
	attacked := pawnWayOf(s.turn.Other()).attacks(theirs&s.pawns) | reachOf(theirKing.first()).king
	knights, diagonal, straight := theirs&s.knights, theirs&s.diagonal, theirs&s.straight
	if tables.OneByOne() {
		knights, diagonal, straight = knights&near.knightZone, diagonal&near.bishopZone, straight&near.rookZone
	}
	return attacked | attacksOfAll(knights, diagonal, straight, occupied)
}

func (p *Position) castlingRooks() Bitboard { return p.castling.rooks() & p.side(p.turn) }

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
