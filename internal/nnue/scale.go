package nnue

import "sort"

// The network's output stands for a chance of winning, and grows much faster
// than the centipawns that players know from Stockfish and lichess.

// MaxCentipawns is the most that ToCentipawns returns.
const MaxCentipawns = 5000

const maxOutput = 32000

// scale holds points that straight lines join. Up to an output of 4,000 they
// follow the medians of Stockfish's scores over game positions. No line is
// steeper than 1, so every number of centipawns has an output.
var scale = [...]struct{ output, centipawns int }{
	{0, 0}, {150, 122}, {400, 280}, {700, 415}, {1000, 485}, {2000, 640}, {4000, 950}, {maxOutput, MaxCentipawns},
}

// ToCentipawns converts a score in the network's units. It keeps their order.
func ToCentipawns(output int) int {
	if output < 0 {
		return -ToCentipawns(-output)
	}
	for i, to := range scale[1:] {
		if from := scale[i]; output < to.output {
			return from.centipawns + (output-from.output)*(to.centipawns-from.centipawns)/(to.output-from.output)
		}
	}
	return MaxCentipawns
}

// LeastOutput returns the least output that is worth at least so many centipawns.
func LeastOutput(centipawns int) int {
	return sort.Search(2*maxOutput, func(i int) bool { return ToCentipawns(i-maxOutput) >= centipawns }) - maxOutput
}

// FromCentipawns undoes ToCentipawns, but for its rounding.
func FromCentipawns(centipawns int) int {
	return (LeastOutput(centipawns) - LeastOutput(-centipawns)) / 2
}
