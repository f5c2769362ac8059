package chess

import "slices"

// A history is a line of moves with every position along it, in 20 bytes a ply.
// It stores only every sixteenth position and replays the rest, and it finds a
// repetition through a hash table, so no step gets slower as the line grows.
type history struct {
	current     Position
	plies       []ply      // plies[n] is about the position after n moves
	checkpoints []Position // checkpoints[n] is the position after n*checkpointGap moves
	buckets     []int32    // by hash, the latest ply that falls there, plus one
}

type ply struct {
	hash        uint32
	earlier     int32 // the next in this ply's bucket, plus one
	occurrences int32
	move        Move // that led here
}

const (
	checkpointGap = 16
	firstCapacity = 96
	firstBuckets  = 128
)

func (h *history) begin(start Position) {
	h.current = start
	h.plies = make([]ply, 0, firstCapacity)
	h.checkpoints = make([]Position, 0, firstCapacity/checkpointGap)
	h.buckets = make([]int32, firstBuckets)
	h.record(0)
}

// length returns the number of moves.
func (h *history) length() int { return max(len(h.plies)-1, 0) }

func (h *history) occurrences() int {
	if h.plies == nil {
		return 0
	}
	return int(h.plies[h.length()].occurrences)
}

func (h *history) push(legal Move) {
	before := h.current
	before.play(legal, &h.current)
	h.record(legal)
}

// record adds a ply for the current position.
func (h *history) record(m Move) {
	n := len(h.plies)
	if n%checkpointGap == 0 {
		h.checkpoints = append(h.checkpoints, h.current)
	}
	if n == 2*len(h.buckets) {
		h.buckets = make([]int32, 2*n)
		for i := range h.plies {
			h.link(i)
		}
	}
	h.plies = append(h.plies, ply{hash: uint32(h.current.hash), move: m})
	h.link(n)
	h.plies[n].occurrences = h.earlierOccurrences(n) + 1
}

func (h *history) bucket(p *ply) *int32 { return &h.buckets[p.hash&uint32(len(h.buckets)-1)] }

func (h *history) link(n int) {
	p := &h.plies[n]
	p.earlier, *h.bucket(p) = *h.bucket(p), int32(n+1)
}

// earlierOccurrences counts the current position before ply n. The hash only
// says where to look: the positions themselves are compared.
func (h *history) earlierOccurrences(n int) int32 {
	oldest := max(0, n-int(h.current.halfMoveClock))
	for i := int(h.plies[n].earlier) - 1; i >= oldest; i = int(h.plies[i].earlier) - 1 {
		if h.plies[i].hash == h.plies[n].hash && h.positionAt(i).Key() == h.current.key() {
			return h.plies[i].occurrences
		}
	}
	return 0
}

func (h *history) pop() {
	n := h.length()
	h.current = h.positionAt(n - 1)
	*h.bucket(&h.plies[n]) = h.plies[n].earlier
	h.plies, h.checkpoints = h.plies[:n], h.checkpoints[:(n-1)/checkpointGap+1]
}

func (h *history) positionAt(n int) Position {
	p := h.checkpoints[n/checkpointGap]
	for _, ply := range h.plies[n-n%checkpointGap+1 : n+1] {
		p = p.PlayUnchecked(ply.move)
	}
	return p
}

// repeatable returns the hashes of the earlier positions that could still
// occur again, oldest first.
func (h *history) repeatable() (hashes []uint64) {
	oldest := max(0, h.length()-int(h.current.halfMoveClock))
	p := h.positionAt(oldest)
	for _, ply := range h.plies[oldest+1:] {
		hashes, p = append(hashes, p.hash), p.PlayUnchecked(ply.move)
	}
	return hashes
}

func (h *history) clone() history {
	return history{h.current, slices.Clone(h.plies), slices.Clone(h.checkpoints), slices.Clone(h.buckets)}
}
