package chess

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
	bonus := 10*(fromCentre(black)-fromCentre(white)) - shelter + b.runnerBonus(White) - b.runnerBonus(Black)
	return bonus * min(full-force, full/2) / (full / 2)
}

// huntBonus drives a bare king to the edge and brings the other one near. Its
// steps are wider than any level's margin, so that a varied choice still gains.
func (b *board) huntBonus(hunter, prey Square) int {
	distance := abs(hunter.File()-prey.File()) + abs(hunter.Rank()-prey.Rank())
	return 50*fromCentre(prey) + 24*(14-distance) + b.runnerBonus(b.colorAt(hunter))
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
