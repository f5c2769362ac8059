package chess

// maxPly leaves room for captures beyond the deepest search.
const maxPly = MaxDepth + 27

// A path is the way from the start of the game to the node being searched.
type path struct {
	rules  Rules
	hashes []uint64 // nil if repetition means nothing
	root   int      // the root's index in hashes
}

// newPath keeps no hashes if the rules have no use for them.
func newPath(root *searchRoot) path {
	p := path{rules: root.rules}
	if root.rules.Repetition != DrawOff {
		p.start(root)
	}
	return p
}

func (h *path) start(root *searchRoot) {
	h.rules, h.root = root.rules, len(root.earlier)
	h.hashes = append(append(h.hashes[:0], root.earlier...), make([]uint64, maxPly+2)...)
	h.hashes[h.root] = root.position.hash
}

// visit puts a position on the path and returns how often it stands there.
func (h *path) visit(p *Position, ply int) (occurrences int) {
	if h.hashes == nil {
		return 1
	}
	here := h.root + ply
	h.hashes[here] = p.hash
	for i := here; i >= 0 && here-i <= int(p.halfMoveClock); i -= 2 {
		if h.hashes[i] == p.hash {
			occurrences++
		}
	}
	return occurrences
}

// finalScore visits a position, and scores it if the game is over there or a
// draw could be claimed.
func (h *path) finalScore(p *Position, ply int, canMove bool) (score Score, over bool) {
	if !canMove {
		if p.checkers() != 0 {
			return matedAt(ply), true
		}
		return 0, true
	}
	return 0, h.rules.draw(DrawOnClaim, p, h.visit(p, ply)) != NoReason
}

// drawIsNear reports whether one more move might bring fifty moves or a third repetition.
func (h *path) drawIsNear(p *Position) bool {
	return p.halfMoveClock >= 99 || h.hashes != nil && p.halfMoveClock >= 7
}

// variations holds the best line found from each ply of the path.
type variations struct {
	lengths [maxPly + 2]uint8
	lines   [][maxPV]Move
}

func newVariations(plies int) variations { return variations{lines: make([][maxPV]Move, plies+2)} }

// maxPV is where a principal variation is cut off.
const maxPV = 32

func (v *variations) clear(ply int) { v.lengths[ply] = 0 }

// extend makes m, followed by the line of the ply below, the line of this ply.
func (v *variations) extend(ply int, m Move) {
	v.lines[ply][0] = m
	v.lengths[ply] = 1
	if below := v.lengths[ply+1]; below > 0 {
		v.lengths[ply] += uint8(copy(v.lines[ply][1:], v.lines[ply+1][:below]))
	}
}

// appendLine writes a root move and the line found below it.
func (v *variations) appendLine(dst []Move, rootMove Move) []Move {
	return append(append(dst, rootMove), v.lines[1][:v.lengths[1]]...)
}
