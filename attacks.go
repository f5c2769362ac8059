package chess

import "github.com/chess/chess/internal/tables"

// The tables in this file are filled once, at start-up, and only read after.

// A reach holds what is known about one square of an empty board.
type reach struct {
	pawn                         [2]Bitboard
	knight, bishop, rook, king   Bitboard
	file, diagonal, antidiagonal Bitboard
	// The squares from which a piece attacks a neighbour of this one.
	knightZone, bishopZone, rookZone Bitboard
	_                                [32]byte // a size of 128 makes indexing a shift
}

// slides holds the attacks from one square, for every way of blocking them.
type slides struct {
	bishopMagic, rookMagic magic
	bishopAttacks          [1 << tables.BishopBits]Bitboard
	rookAttacks            [256]Bitboard
	rookSlots              [1 << tables.RookBits]uint8
	_                      [32]byte // staggers the squares across the cache's sets
}

var (
	reaches           [64]reach
	slideTable        [64]slides
	slidesFrom        [64]*slides        // loading an address is quicker than working it out
	emptyBoardAttacks [64][8]Bitboard    // by PieceType
	emptyBoardOrigins [64][2][8]Bitboard // by target, colour and PieceType
	betweenTable      [64][64]Bitboard
	lineTable         [64][64]Bitboard
)

func reachOf(sq Square) *reach { return &reaches[sq&63] }

// between returns the squares strictly between a and b, if they share a line.
func between(a, b Square) Bitboard { return betweenTable[a&63][b&63] }

// line returns the whole line through a and b, if there is one.
func line(a, b Square) Bitboard { return lineTable[a&63][b&63] }

// A magic turns the pieces in a slider's way into a table index.
type magic struct {
	blockers   Bitboard
	multiplier uint64
}

func (m *magic) product(occupied Bitboard) uint64 { return uint64(occupied&m.blockers) * m.multiplier }

func bishopAttacks(sq Square, occupied Bitboard) Bitboard {
	r := slidesFrom[sq&63]
	return r.bishopAttacks[r.bishopMagic.product(occupied)>>(64-tables.BishopBits)]
}

// rookAttacks takes one more step: a rook has 4,096 sets of blockers but at most
// 144 of attacks, so this is far kinder to the cache.
func rookAttacks(sq Square, occupied Bitboard) Bitboard {
	r := slidesFrom[sq&63]
	return r.rookAttacks[r.rookSlots[r.rookMagic.product(occupied)>>(64-tables.RookBits)]]
}

// pieceAttacks returns the squares that anything but a pawn attacks from sq. It
// works out every kind of attack, which costs less than a branch on the type.
func pieceAttacks(t PieceType, sq Square, occupied Bitboard) Bitboard {
	return emptyBoardAttacks[sq&63][t&7] & (bishopAttacks(sq, occupied) | rookAttacks(sq, occupied) | reachOf(sq).knight)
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
