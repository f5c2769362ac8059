package chess

import "github.com/chess/chess/internal/tables"

func initAttacks() {
	for sq := A1; sq <= H8; sq++ {
		reaches[sq].fill(sq)
		slidesFrom[sq] = &slideTable[sq]
		slidesFrom[sq].fillBishop(sq)
		slidesFrom[sq].fillRook(sq)
	}
	for sq := A1; sq <= H8; sq++ {
		reaches[sq].fillZones()
		fillLines(sq, Bishop)
		fillLines(sq, Rook)
	}
}

func slide(sq Square, steps []tables.Step, occupied Bitboard) Bitboard {
	return Bitboard(tables.Slide(int(sq), steps, uint64(occupied)))
}

var knightSteps = []tables.Step{
	{Files: 1, Ranks: 2}, {Files: -1, Ranks: 2}, {Files: 1, Ranks: -2}, {Files: -1, Ranks: -2},
	{Files: 2, Ranks: 1}, {Files: -2, Ranks: 1}, {Files: 2, Ranks: -1}, {Files: -2, Ranks: -1},
}

func (r *reach) fill(sq Square) {
	for c, way := range &pawnWays {
		r.pawn[c] = way.attacks(sq.bit() &^ way.lastRank)
	}
	// On a full board, a slide is one step long.
	r.knight = slide(sq, knightSteps, allSquares)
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
		emptyBoardOrigins[sq][c][Pawn] = r.pawn[c^1] | behind | (behind & way.thirdRank).shifted(-way.forward)
	}
}

func (r *reach) fillZones() {
	for neighbour := range r.king.All() {
		r.knightZone |= reaches[neighbour].knight
		r.bishopZone |= reaches[neighbour].bishop
		r.rookZone |= reaches[neighbour].rook
	}
}

func fillLines(a Square, slider PieceType) {
	for b := range pieceAttacks(slider, a, 0).All() {
		betweenTable[a][b] = pieceAttacks(slider, a, b.bit()) & pieceAttacks(slider, b, a.bit())
		lineTable[a][b] = pieceAttacks(slider, a, 0)&pieceAttacks(slider, b, 0) | a.bit() | b.bit()
	}
}

func (r *slides) fillBishop(sq Square) {
	r.bishopMagic = magic{Bitboard(tables.Blockers(int(sq), tables.BishopSteps)), tables.BishopMagics[sq]}
	for _, blockers := range tables.Subsets(make([]uint64, 0, len(r.bishopAttacks)), uint64(r.bishopMagic.blockers)) {
		r.bishopAttacks[r.bishopMagic.product(Bitboard(blockers))>>(64-tables.BishopBits)] = slide(sq, tables.BishopSteps, Bitboard(blockers))
	}
}

// fillRook works out the rank and the file apart and then pairs them, because
// 100,000 whole slides would take most of the start-up time.
func (r *slides) fillRook(sq Square) {
	r.rookMagic = magic{Bitboard(tables.Blockers(int(sq), tables.RookSteps)), tables.RookMagics[sq]}
	var rank, file rookLine
	rank.fill(sq, tables.RookSteps[:2], r.rookMagic.multiplier)
	file.fill(sq, tables.RookSteps[2:], r.rookMagic.multiplier)
	for _, across := range rank.cases[:rank.count] {
		for _, up := range file.cases[:file.count] {
			slot := across.length<<4 | up.length
			r.rookSlots[(across.product+up.product)>>(64-tables.RookBits)] = slot
			r.rookAttacks[slot] = across.attacks | up.attacks
		}
	}
}

// A rookLine lists the ways in which a rook's rank or file can be blocked.
type rookLine struct {
	count int
	cases [64]struct {
		product uint64 // the blockers times the magic number
		attacks Bitboard
		length  uint8 // from 0 to 11, and the same exactly when attacks is
	}
}

func (l *rookLine) fill(sq Square, steps []tables.Step, magic uint64) {
	for _, blockers := range tables.Subsets(make([]uint64, 0, len(l.cases)), tables.Blockers(int(sq), steps)) {
		c := &l.cases[l.count]
		l.count++
		c.product, c.attacks = blockers*magic, slide(sq, steps, Bitboard(blockers))
		below, above := Queenside.squares(sq), Kingside.squares(sq)
		longestAbove := max(1, (slide(sq, steps, 0) & above).Count())
		c.length = uint8(max(0, (c.attacks&below).Count()-1)*longestAbove + max(0, (c.attacks&above).Count()-1))
	}
}
