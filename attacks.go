package chess

import "github.com/chess/chess/internal/tables"

// This file says which squares a piece attacks. Whether it may move there is for
// movegen.go. The tables are filled once, at start-up, and only read after.

// A reach holds what is known about one square of an empty board.
type reach struct {
	pawn                         [2]Bitboard
	knight, bishop, rook, king   Bitboard
	file, diagonal, antidiagonal Bitboard
	// The squares from which a piece attacks a neighbour of this one.
	knightZone, bishopZone, rookZone Bitboard
	_                                [32]byte // a size of 128 makes indexing a shift
}

var (
	reaches           [64]reach
	emptyBoardAttacks [64][8]Bitboard    // by PieceType
	emptyBoardOrigins [64][2][8]Bitboard // by target, colour and PieceType
)

func reachOf(sq Square) *reach { return &reaches[sq&63] }

// between returns the squares strictly between a and b, if they share a line.
func between(a, b Square) Bitboard { return Bitboard(tables.Between(uint8(a), uint8(b))) }

// line returns the whole line through a and b, if there is one.
func line(a, b Square) Bitboard { return Bitboard(tables.Line(uint8(a), uint8(b))) }

// bishopAttacks returns the diagonals from sq, each as far as its first occupied square.
func bishopAttacks(sq Square, occupied Bitboard) Bitboard {
	return Bitboard(tables.BishopAttacks(uint8(sq), uint64(occupied)))
}

// rookAttacks is the same along the rank and the file.
func rookAttacks(sq Square, occupied Bitboard) Bitboard {
	return Bitboard(tables.RookAttacks(uint8(sq), uint64(occupied)))
}

// pieceAttacks returns the squares that anything but a pawn attacks from sq. It
// works out every kind of attack, which costs less than a branch on the type.
func pieceAttacks(t PieceType, sq Square, occupied Bitboard) Bitboard {
	return emptyBoardAttacks[sq&63][t&7] & (bishopAttacks(sq, occupied) | rookAttacks(sq, occupied) | reachOf(sq).knight)
}

// attacksOfEach writes the wanted attacks of each piece to dst, by its square,
// and returns their number. A queen is both diagonal and straight.
func attacksOfEach(dst *[65]uint64, knights, diagonal, straight, occupied, wanted Bitboard) int {
	return tables.AttacksOfEach(dst, uint64(knights), uint64(diagonal), uint64(straight), uint64(occupied), uint64(wanted))
}

// countAttacks returns what attacksOfEach does, and writes nothing.
func countAttacks(knights, diagonal, straight, occupied, wanted Bitboard) int {
	return tables.CountAttacks(uint64(knights), uint64(diagonal), uint64(straight), uint64(occupied), uint64(wanted))
}

// attacksOfAll returns the squares that any of the pieces attacks.
func attacksOfAll(knights, diagonal, straight, occupied Bitboard) Bitboard {
	return Bitboard(tables.AttacksOfAll(uint64(knights), uint64(diagonal), uint64(straight), uint64(occupied)))
}

// A pawnWay says how the pawns of one colour move.
type pawnWay struct {
	forward, diagonal, antidiagonal int      // what each step adds to a square
	diagonalFrom, antidiagonalFrom  Bitboard // where that capture stays on the board
	thirdRank, lastRank             Bitboard
	steps                           [4]int16 // in the order of pawnTargets
}

var pawnWays = [2]pawnWay{
	White: {8, 9, 7, ^fileH, ^fileA, rank1 << 16, rank8, [4]int16{8, 16, 9, 7}},
	Black: {-8, -9, -7, ^fileA, ^fileH, rank8 >> 16, rank1, [4]int16{-8, -16, -9, -7}},
}

func pawnWayOf(c Color) *pawnWay { return &pawnWays[c&1] }

func (w *pawnWay) diagonalAttacks(pawns Bitboard) Bitboard {
	return (pawns & w.diagonalFrom).shifted(w.diagonal)
}

func (w *pawnWay) antidiagonalAttacks(pawns Bitboard) Bitboard {
	return (pawns & w.antidiagonalFrom).shifted(w.antidiagonal)
}

func (w *pawnWay) attacks(pawns Bitboard) Bitboard {
	return w.diagonalAttacks(pawns) | w.antidiagonalAttacks(pawns)
}

// attackers returns by's pieces that attack sq when sliders stop at occupied.
func (b *board) attackers(sq Square, by Color, occupied Bitboard) Bitboard {
	from := reachOf(sq)
	return b.side(by) & (from.pawn[by.Other()&1]&b.pawns() |
		from.knight&b.knights() |
		from.king&b.kings() |
		bishopAttacks(sq, occupied)&b.diagonalSliders() |
		rookAttacks(sq, occupied)&b.straightSliders())
}

// findChecks lists, by PieceType, the squares from which the side to move
// would attack the enemy king.
func (p *Position) findChecks(checks *[8]Bitboard) {
	them := p.turn.Other()
	king := p.king(them)
	checks[Pawn], checks[Knight] = reachOf(king).pawn[them&1], reachOf(king).knight
	checks[Bishop], checks[Rook] = bishopAttacks(king, p.occupied()), rookAttacks(king, p.occupied())
	checks[Queen] = checks[Bishop] | checks[Rook]
}

func initAttacks() {
	for sq := A1; sq <= H8; sq++ {
		reaches[sq].fill(sq)
	}
	for sq := A1; sq <= H8; sq++ {
		reaches[sq].fillZones()
	}
}

func slide(sq Square, steps []tables.Step, occupied Bitboard) Bitboard {
	return Bitboard(tables.Slide(int(sq), steps, uint64(occupied)))
}

func (r *reach) fill(sq Square) {
	for c, way := range &pawnWays {
		r.pawn[c] = way.attacks(sq.bit() &^ way.lastRank)
	}
	r.knight = Bitboard(tables.KnightAttacks(uint8(sq)))
	// On a full board, a slide is one step long.
	r.king = slide(sq, tables.BishopSteps, allSquares) | slide(sq, tables.RookSteps, allSquares)
	r.file = fileOf(sq)
	r.diagonal = slide(sq, tables.BishopSteps[:2], 0)
	r.antidiagonal = slide(sq, tables.BishopSteps[2:], 0)
	r.bishop = r.diagonal | r.antidiagonal
	r.rook = slide(sq, tables.RookSteps, 0)
	emptyBoardAttacks[sq] = [8]Bitboard{Knight: r.knight, Bishop: r.bishop, Rook: r.rook, Queen: r.bishop | r.rook, King: r.king}
	for c, way := range &pawnWays {
		behind := (sq.bit() &^ homeRank(Color(c))).shifted(-way.forward)
		emptyBoardOrigins[sq][c] = emptyBoardAttacks[sq]
		emptyBoardOrigins[sq][c][Pawn] = r.pawn[Color(c).Other()] | behind | (behind & way.thirdRank).shifted(-way.forward)
	}
}

func (r *reach) fillZones() {
	for neighbour := range r.king.All() {
		r.knightZone |= reaches[neighbour].knight
		r.bishopZone |= reaches[neighbour].bishop
		r.rookZone |= reaches[neighbour].rook
	}
}
