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

// forSide turns centipawns for White into centipawns for c.
func forSide(c Color, forWhite int) int {
	if c == Black {
		return -forWhite
	}
	return forWhite
}

// endgameBonus is what Club and Sharp add to the classic balance, for White.
// That alone keeps the king at home, and so could never force a mate.
func (b *board) endgameBonus() int {
	const full = 12 // the force, both sides together, below which the endgame fades in
	force := (b.knights() | b.bishops()).Count() + 2*b.straightSliders().Count() + 2*b.queens().Count()
	if force >= full {
		return 0
	}
	white, black := b.king(White), b.king(Black)
	shelter := b.worthAt(white) + b.worthAt(black)
	switch {
	case !b.sides[Black].several():
		return b.huntBonus(white, black) - shelter
	case !b.sides[White].several():
		return -b.huntBonus(black, white) - shelter
	}
	const kingStep = 10 // for each step nearer to the centre
	bonus := kingStep*(fromCentre(black)-fromCentre(white)) - shelter + b.runnerBonus(White) - b.runnerBonus(Black)
	return bonus * min(full-force, full/2) / (full / 2)
}

// huntBonus drives a bare king to the edge and brings the other one near. Its
// steps are wider than any level's margin, so that a varied choice still gains.
func (b *board) huntBonus(hunter, prey Square) int {
	distance := abs(hunter.File()-prey.File()) + abs(hunter.Rank()-prey.Rank())
	const edgeStep, approachStep, maxDistance = 50, 24, 14
	return edgeStep*fromCentre(prey) + approachStep*(maxDistance-distance) + b.runnerBonus(b.colorAt(hunter))
}

// runnerBonus urges c's pawns forward.
func (b *board) runnerBonus(c Color) (bonus int) {
	for pawns := b.pawns() & b.side(c); pawns != 0; pawns = pawns.withoutFirst() {
		rank := pawns.first().seenBy(c).Rank()
		bonus += 2 * rank * (rank - 1)
	}
	return bonus
}

// fromCentre counts files and ranks, from 0 in the centre to 6 in a corner.
func fromCentre(sq Square) int { return abs(2*sq.File()-7)/2 + abs(2*sq.Rank()-7)/2 }

func abs(n int) int { return max(n, -n) }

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

// Static exchange evaluation (SEE).

// Exchange returns the material that m wins, in centipawns, once both sides have
// made every capture on its target that pays, each with its cheapest piece. It
// is negative if m gives material away, and 0 if m is not legal. A pawn is 100,
// a knight 320, a bishop 330, a rook 500 and a queen 900.
//
// This is static exchange evaluation (SEE). It looks at one square only, and so
// knows nothing of pins or of threats elsewhere.
func (p Position) Exchange(m Move) int {
	const unbounded = 1 << 20
	info, err := p.Describe(m)
	switch {
	case err != nil || info.Castling:
		return 0
	case !info.EnPassant && m.Promotion() == NoPieceType:
		return p.staticExchange(m, -unbounded, unbounded)
	}
	gain := pieceValues[info.Captured.Type()]
	if m.Promotion() != NoPieceType {
		gain += pieceValues[m.Promotion()] - pieceValues[Pawn]
	}
	next, reply := p.PlayUnchecked(m), 0
	for from := range next.legalOrigins(next.Attackers(m.To(), next.turn), m.To()).All() {
		reply = max(reply, next.staticExchange(makeMove(from, m.To(), NoPieceType), -unbounded, unbounded))
	}
	return gain - reply
}

// exchangeAtLeast reports whether a move's static exchange wins so many centipawns.
func (p *Position) exchangeAtLeast(m Move, threshold int) bool {
	return p.staticExchange(m, threshold-1, threshold) == threshold
}

// staticExchange returns the centipawns that a move wins once both sides have
// made the captures on its target that pay, held between low and high. The
// narrower those are, the sooner it knows. It ignores pins, the pawn taken en
// passant and what a promotion gains, and takes a new queen to be safe.
func (p *Position) staticExchange(m Move, low, high int) int {
	from, to := m.From(), m.To()
	piece, gain := p.typeAt(from), pieceValues[p.typeAt(to)&7]
	if m.Promotion() == Queen {
		return min(max(gain, low), high)
	}
	// gain, low and high are for side, which has just captured with piece.
	occupied, side, sign := p.occupied()&^from.bit(), p.turn, 1
	for gain > low {
		high = min(high, gain) // the opponent may stop here
		gain -= pieceValues[piece&7]
		if gain >= high {
			return sign * high
		}
		attackers := p.attackers(to, side.Other(), occupied) & occupied
		if attackers == 0 {
			return sign * high
		}
		piece = Pawn
		for attackers&p.ofType(piece) == 0 {
			piece++
		}
		occupied &^= (attackers & p.ofType(piece)).first().bit()
		if piece == King && p.attackers(to, side, occupied)&occupied != 0 {
			return sign * high
		}
		gain, low, high, side, sign = -gain, -high, -low, side.Other(), -sign
	}
	return sign * low
}
