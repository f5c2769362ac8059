package chess

import "github.com/chess/chess/internal/blocklist"

// A history is a line of moves with every position along it, in 20 bytes a ply:
// it stores a position now and then, and replays the moves from there.
//
// It is a value: a copy is independent of the original.
type history struct {
	current Position
	plies   blocklist.List[ply, Position] // one for the start, and one for each move
}

// A ply is what is kept about each position of a game.
type ply struct {
	occurrences int32 // so far, this one included
	move        Move  // that led here
}

// quickestRepetition is two moves by each side.
const quickestRepetition = 4

func (h *history) begin(start Position) {
	h.current = start
	h.record(0)
}

// length returns the number of moves.
func (h *history) length() int { return max(h.plies.Len()-1, 0) }

func (h *history) occurrences() int { return int(h.plies.Last().occurrences) }

func (h *history) push(legal Move) {
	before := h.current
	before.play(legal, &h.current)
	h.record(legal)
}

// record adds a ply for the current position, to which m has led.
func (h *history) record(m Move) {
	n, hash := h.plies.Len(), uint32(h.current.hash)
	next := ply{occurrences: 1, move: m}
	if earlier, ok := h.plies.Find(hash, n-quickestRepetition, h.oldestRepeatable(n), h.repeats); ok {
		next.occurrences += h.plies.At(earlier).occurrences
	}
	h.plies.Push(next, hash, &h.current)
}

// oldestRepeatable returns the first ply since a capture or a pawn's move, given
// the number of the current one.
func (h *history) oldestRepeatable(current int) int {
	return max(0, current-int(h.current.halfMoveClock))
}

// repeats compares the positions themselves: a hash only says where to look.
func (h *history) repeats(n int) bool { return h.positionAt(n).Key() == h.current.key() }

func (h *history) pop() {
	h.plies.Pop()
	h.current = h.positionAt(h.length())
}

func (h *history) positionAt(n int) Position {
	p, stored := h.plies.CheckpointFor(n)
	for i := stored + 1; i <= n; i++ {
		p = p.PlayUnchecked(h.plies.At(i).move)
	}
	return p
}

func (h *history) moves() []Move {
	moves := make([]Move, h.length())
	for n, ply := range h.plies.Backward {
		if n > 0 {
			moves[n-1] = ply.move
		}
	}
	return moves
}

// repeatable returns the hashes of the earlier positions that could still
// occur again, oldest first.
func (h *history) repeatable() (hashes []uint64) {
	oldest := h.oldestRepeatable(h.length())
	p := h.positionAt(oldest)
	for n := oldest + 1; n <= h.length(); n++ {
		hashes, p = append(hashes, p.hash), p.PlayUnchecked(h.plies.At(n).move)
	}
	return hashes
}
