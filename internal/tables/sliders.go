package tables

//go:generate go run ../cmd/magics magics.go

// A Step is a direction on the board.
type Step struct{ Files, Ranks int }

// The directions in which the pieces move. Opposite directions are next to each other.
var (
	KnightSteps = []Step{{1, 2}, {-1, -2}, {1, -2}, {-1, 2}, {2, 1}, {-2, -1}, {2, -1}, {-2, 1}}
	BishopSteps = []Step{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
	RookSteps   = []Step{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
)

// The width of the index that a magic number makes of a set of blockers.
const (
	BishopBits = 9
	RookBits   = 12
)

// Slide returns the squares reached from sq along each step, up to and
// including the first occupied one. It is slow, and only fills tables.
func Slide(sq int, steps []Step, occupied uint64) (reached uint64) {
	for _, step := range steps {
		file, rank := sq%8+step.Files, sq/8+step.Ranks
		for ; uint(file|rank) < 8; file, rank = file+step.Files, rank+step.Ranks {
			bit := uint64(1) << (8*rank + file)
			reached |= bit
			if occupied&bit != 0 {
				break
			}
		}
	}
	return reached
}

// Blockers returns the squares on which a piece shortens a slide from sq: all
// that it reaches but the last in each direction.
func Blockers(sq int, steps []Step) uint64 {
	const file, rank uint64 = 0x0101010101010101, 0xff
	edges := (file|file<<7)&^(file<<(sq%8)) | (rank|rank<<56)&^(rank<<(sq&56))
	return Slide(sq, steps, 0) &^ edges
}

// Subsets appends every subset of set to dst.
func Subsets(dst []uint64, set uint64) []uint64 {
	for subset := set; subset != 0; subset = (subset - 1) & set {
		dst = append(dst, subset)
	}
	return append(dst, 0)
}
