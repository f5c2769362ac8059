package tables

import "math/bits"

// slides holds a slider's attacks from one square, for every way of blocking them.
type slides struct {
	bishopMagic, rookMagic magic
	bishopAttacks          [1 << BishopBits]uint64
	rookAttacks            [256]uint64
	rookSlots              [1 << RookBits]uint8
	_                      [32]byte // staggers the squares across the cache's sets
}

// A magic turns the pieces in a slider's way into a table index.
type magic struct{ blockers, multiplier uint64 }

func (m *magic) product(occupied uint64) uint64 { return occupied & m.blockers * m.multiplier }

// These are filled once, at start-up, and only read after. In each lookup,
// "& 63" spares the compiler a range check. Entry 64 is the first square of an
// empty set, and attacks nothing.
var (
	slideTable   [65]slides
	slidesFrom   [65]*slides // loading an address is quicker than working it out
	knightTable  [65]uint64
	betweenTable [64][64]uint64
	lineTable    [64][64]uint64
)

// On a board with every square occupied, a slide is one step long.
const everySquare = 1<<64 - 1

// KnightAttacks returns the squares a knight's move from sq.
func KnightAttacks(sq uint8) uint64 { return knightTable[sq&63] }

// BishopAttacks is Slide with BishopSteps, in one lookup ("magic bitboards").
func BishopAttacks(sq uint8, occupied uint64) uint64 { return slidesFrom[sq&63].bishop(occupied) }

func (s *slides) bishop(occupied uint64) uint64 {
	return s.bishopAttacks[s.bishopMagic.product(occupied)>>(64-BishopBits)]
}

// RookAttacks is Slide with RookSteps. It takes two lookups: a rook has 4,096 sets
// of blockers but at most 144 of attacks, so the tables are far smaller this way.
func RookAttacks(sq uint8, occupied uint64) uint64 { return slidesFrom[sq&63].rook(occupied) }

func (s *slides) rook(occupied uint64) uint64 {
	return s.rookAttacks[s.rookSlots[s.rookMagic.product(occupied)>>(64-RookBits)]]
}

// Between returns the squares strictly between a and b, if they share a line.
func Between(a, b uint8) uint64 { return betweenTable[a&63][b&63] }

// Line returns the whole rank, file or diagonal through a and b, if there is one.
func Line(a, b uint8) uint64 { return lineTable[a&63][b&63] }

func init() {
	slidesFrom[64] = &slideTable[64]
	for sq := range 64 {
		knightTable[sq] = Slide(sq, KnightSteps, everySquare)
		slidesFrom[sq] = &slideTable[sq]
		slidesFrom[sq].fillBishop(sq)
		slidesFrom[sq].fillRook(sq)
	}
	for sq := range uint8(64) {
		fillLines(sq, BishopAttacks)
		fillLines(sq, RookAttacks)
	}
}

func fillLines(a uint8, attacks func(sq uint8, occupied uint64) uint64) {
	for rest := attacks(a, 0); rest != 0; rest &= rest - 1 {
		b := uint8(bits.TrailingZeros64(rest))
		betweenTable[a][b] = attacks(a, 1<<b) & attacks(b, 1<<a)
		lineTable[a][b] = attacks(a, 0)&attacks(b, 0) | 1<<a | 1<<b
	}
}

func (s *slides) fillBishop(sq int) {
	s.bishopMagic = magic{Blockers(sq, BishopSteps), BishopMagics[sq]}
	for _, blockers := range Subsets(make([]uint64, 0, len(s.bishopAttacks)), s.bishopMagic.blockers) {
		s.bishopAttacks[s.bishopMagic.product(blockers)>>(64-BishopBits)] = Slide(sq, BishopSteps, blockers)
	}
}

// fillRook works out the rank and the file apart and then pairs them, because
// 100,000 whole slides would take most of the start-up time.
func (s *slides) fillRook(sq int) {
	s.rookMagic = magic{Blockers(sq, RookSteps), RookMagics[sq]}
	var rank, file rookLine
	rank.fill(sq, RookSteps[:2], s.rookMagic.multiplier)
	file.fill(sq, RookSteps[2:], s.rookMagic.multiplier)
	for _, across := range rank.cases[:rank.count] {
		for _, up := range file.cases[:file.count] {
			slot := across.number<<4 | up.number
			s.rookSlots[(across.product+up.product)>>(64-RookBits)] = slot
			s.rookAttacks[slot] = across.attacks | up.attacks
		}
	}
}

// A rookLine lists the ways in which a rook's rank or file can be blocked.
type rookLine struct {
	count int
	cases [64]struct {
		product uint64 // the blockers times the magic number
		attacks uint64
		number  uint8 // from 0 to 11, and the same exactly when attacks is
	}
}

func (l *rookLine) fill(sq int, steps []Step, multiplier uint64) {
	below := uint64(1)<<sq - 1
	longestAbove := max(1, bits.OnesCount64(Slide(sq, steps, 0)&^below))
	for _, blockers := range Subsets(make([]uint64, 0, len(l.cases)), Blockers(sq, steps)) {
		c := &l.cases[l.count]
		l.count++
		c.product, c.attacks = blockers*multiplier, Slide(sq, steps, blockers)
		down, up := bits.OnesCount64(c.attacks&below), bits.OnesCount64(c.attacks&^below)
		c.number = uint8(max(0, down-1)*longestAbove + max(0, up-1))
	}
}
