package chess

// Evaluate is the classic evaluation, in centipawns for the side to move:
// material, plus a bonus for where each piece stands. It does not look at
// threats, nor at whether the game is over.
func Evaluate(p Position) int { return forSide(p.turn, p.balance(p.occupied())) }

// pieceValues holds the centipawns of each PieceType.
var pieceValues = [8]int{Pawn: 100, Knight: 320, Bishop: 330, Rook: 500, Queen: 900}

// squareBonus is drawn as White sees the board, with rank 8 at the top.
var squareBonus = [...][64]int8{
	Pawn: { // hold the centre, shelter the king, and run when close to the end
		0, 0, 0, 0, 0, 0, 0, 0,
		60, 60, 62, 64, 64, 62, 60, 60,
		22, 24, 28, 36, 36, 28, 24, 22,
		6, 8, 14, 28, 28, 14, 8, 6,
		0, 0, 10, 24, 24, 6, -2, 0,
		2, 2, 2, 8, 8, -4, 2, 2,
		2, 4, 2, -12, -12, 6, 8, 4,
		0, 0, 0, 0, 0, 0, 0, 0,
	},
	Knight: { // keep off the rim
		-48, -28, -20, -16, -16, -20, -28, -48,
		-28, -12, 0, 4, 4, 0, -12, -28,
		-18, 2, 14, 18, 18, 14, 2, -18,
		-16, 4, 16, 22, 22, 16, 4, -16,
		-18, 2, 12, 18, 18, 12, 2, -18,
		-22, -2, 10, 8, 8, 12, -2, -22,
		-30, -14, -4, 2, 2, -4, -14, -30,
		-48, -22, -22, -18, -18, -22, -22, -48,
	},
	Bishop: { // develop, to long diagonals
		-14, -10, -8, -6, -6, -8, -10, -14,
		-8, 2, 0, 0, 0, 0, 2, -8,
		-4, 2, 6, 6, 6, 6, 2, -4,
		-4, 6, 6, 12, 12, 6, 6, -4,
		-4, 2, 10, 12, 12, 10, 2, -4,
		-4, 6, 8, 6, 6, 8, 6, -4,
		-6, 10, 2, 4, 4, 2, 10, -6,
		-14, -10, -14, -8, -8, -14, -10, -14,
	},
	Rook: { // the middle files and the seventh rank
		4, 4, 6, 6, 6, 6, 4, 4,
		14, 16, 18, 18, 18, 18, 16, 14,
		0, 2, 4, 6, 6, 4, 2, 0,
		-4, -2, 0, 2, 2, 0, -2, -4,
		-6, -4, -2, 0, 0, -2, -4, -6,
		-8, -4, -2, 0, 0, -2, -4, -8,
		-8, -4, -2, 0, 0, -2, -4, -8,
		-2, -2, 2, 8, 8, 4, -2, -2,
	},
	Queen: { // little but staying out of corners
		-12, -8, -4, -2, -2, -4, -8, -12,
		-8, -2, 0, 2, 2, 0, -2, -8,
		-4, 0, 2, 4, 4, 2, 0, -4,
		-4, 0, 2, 4, 4, 2, 0, -4,
		-4, 0, 2, 4, 4, 2, 0, -4,
		-6, 0, 2, 2, 2, 2, 0, -6,
		-8, -2, 2, 2, 2, 0, -2, -8,
		-12, -8, -4, 0, -4, -6, -8, -12,
	},
	King: { // castle, and stay home
		-56, -56, -60, -64, -64, -60, -56, -56,
		-48, -48, -52, -56, -56, -52, -48, -48,
		-40, -40, -44, -48, -48, -44, -40, -40,
		-32, -32, -36, -42, -42, -36, -32, -32,
		-22, -24, -30, -36, -36, -30, -24, -22,
		-10, -12, -20, -26, -26, -20, -12, -10,
		8, 6, -8, -16, -16, -8, 8, 10,
		16, 26, 22, -6, 0, -4, 32, 18,
	},
}

// worth holds each piece's value and bonus on each square, counted for White.
var worth [2][8][64]int16

func init() {
	for t := Pawn; t <= King; t++ {
		for sq := A1; sq <= H8; sq++ {
			value := int16(pieceValues[t]) + int16(squareBonus[t][sq.seenBy(Black)])
			worth[White][t][sq], worth[Black][t][sq.seenBy(Black)] = value, -value
		}
	}
}

func (b *board) worthAt(sq Square) int { return int(worth[b.colorAt(sq)][b.typeAt(sq)&7][sq&63]) }

// balance adds up the worth, for White, of what stands on some squares.
func (b *board) balance(squares Bitboard) (sum int) {
	for ; squares != 0; squares = squares.withoutFirst() {
		sum += b.worthAt(squares.first())
	}
	return sum
}

// balanceChange is what a move adds to the balance, so that a search need not
// add up the whole board at every node.
func balanceChange(before, after *board, m Move) (change int) {
	from, to := m.From(), m.To()
	if before.differences(after) == from.bit()|to.bit() && !after.occupied().has(from) {
		return after.worthAt(to) - before.worthAt(to) - before.worthAt(from)
	}
	for squares := before.differences(after); squares != 0; squares = squares.withoutFirst() {
		change += after.worthAt(squares.first()) - before.worthAt(squares.first())
	}
	return change
}

// forSide turns centipawns for White into centipawns for c.
func forSide(c Color, forWhite int) int { return forWhite * (1 - 2*int(c)) }
