package chess

// MaxDepth is the most plies that [Position.Perft] or a [Searcher] looks ahead.
const MaxDepth = 100

// typicalMoves is room for the moves of any position that a game can reach.
// Buffers of this size grow for a composed position that has more.
const typicalMoves = 224

// Perft counts the sequences of exactly depth legal moves, the standard check
// on a move generator. It runs on one goroutine, caches nothing and knows
// nothing of draws. A depth below 0 or above [MaxDepth] counts nothing.
func (p Position) Perft(depth int) uint64 {
	if depth < 0 || depth > MaxDepth || p.isZero() {
		return 0
	}
	if depth == 0 {
		return 1
	}
	var scratch moveSet
	return p.perft(depth, &scratch)
}

func (p *Position) perft(depth int, scratch *moveSet) (count uint64) {
	p.generate(scratch)
	if depth == 1 {
		return uint64(scratch.count)
	}
	var buffer [typicalMoves]Move
	var next Position
	for _, m := range scratch.appendTo(buffer[:0]) {
		p.playBare(m, &next)
		if depth == 2 { // spares the leaves a call and its buffer
			next.generate(scratch)
			count += uint64(scratch.count)
		} else {
			count += next.perft(depth-1, scratch)
		}
	}
	return count
}
