package movehistory

const (
	correctionUnit  = 64 // to one unit of the evaluation
	correctionLimit = 128 * correctionUnit
	keyBits         = 13
)

// A Key stands for one part of a position.
type Key uint64

// KeyOf mixes three sets of squares into a key.
func KeyOf[Set ~uint64](a, b, c Set) Key {
	const mix1, mix2 = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	h := a * mix1
	h = (h ^ h>>32 ^ b) * mix2
	return Key((h ^ h>>32 ^ c) * mix1)
}

// Keys describe a position by its pawns, and by each side's other pieces.
type Keys struct{ Pawns, White, Black Key }

// Corrections is the correction history of one side to move: how far searches
// have lately ended from the evaluation, in positions that share a key.
type Corrections struct{ pawns, white, black [1 << keyBits]score }

func (c *Corrections) entries(k Keys) (pawns, white, black *score) {
	const shift = 64 - keyBits
	return &c.pawns[k.Pawns>>shift], &c.white[k.White>>shift], &c.black[k.Black>>shift]
}

// Of returns what to add to a position's evaluation.
func (c *Corrections) Of(k Keys) int {
	pawns, white, black := c.entries(k)
	return (int(*pawns) + (int(*white)+int(*black))*3/4) / correctionUnit
}

// Update records by how much a search of some depth beat the evaluation.
func (c *Corrections) Update(k Keys, miss, depth int) {
	const maxStep = correctionLimit / 4
	step := min(max(miss*depth, -maxStep), maxStep)
	pawns, white, black := c.entries(k)
	pawns.add(step, correctionLimit)
	white.add(step, correctionLimit)
	black.add(step, correctionLimit)
}
