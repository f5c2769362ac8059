package chess

// A correction is how far searches have lately ended from the static score, in
// positions that have something in common.
type correction int16

const (
	correctionUnit = 64
	correctionBits = 13
)

type correctionTable [1 << correctionBits]correction

// corrections are kept for each side to move.
type corrections struct {
	byPawns  correctionTable
	byPieces [2]correctionTable // by colour
}

// of mixes three sets of squares into an index.
func (t *correctionTable) of(a, b, c Bitboard) *correction {
	const mix1, mix2 = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	h := a * mix1
	h = (h ^ h>>32 ^ b) * mix2
	h = (h ^ h>>32 ^ c) * mix1
	return &t[h>>(64-correctionBits)]
}

func (m *master) correctionsOf(f *frame) (pawns, whitePieces, blackPieces *correction) {
	c := &m.corrections[f.turn&1]
	white, black := f.side(White)&^f.pawns(), f.side(Black)&^f.pawns()
	return c.byPawns.of(f.pawns(), f.side(White)&f.pawns(), 0),
		c.byPieces[White].of(white, white&f.ones, white&f.twos),
		c.byPieces[Black].of(black, black&f.ones, black&f.twos)
}

// corrected also fades the score as the fifty moves run out.
func (m *master) corrected(f *frame, static int) int {
	pawns, white, black := m.correctionsOf(f)
	static = static * (200 - int(min(f.halfMoveClock, 100))) / 200
	return static + (int(*pawns)+(int(*white)+int(*black))*3/4)/correctionUnit
}

// correct records by how much a search of some depth missed the static score.
func (m *master) correct(f *frame, miss, depth int) {
	const limit = 128 * correctionUnit
	step := min(max(miss*depth, -limit/4), limit/4)
	pawns, white, black := m.correctionsOf(f)
	for _, c := range [...]*correction{pawns, white, black} {
		*c += correction(step - int(*c)*abs(step)/limit)
	}
}
