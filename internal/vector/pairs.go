// Package vector holds small kernels that know nothing of chess. Each is
// written in Go, and again in assembly for the CPUs on which that pays. The
// purego build tag leaves the assembly out.
package vector

import "math/bits"

// Pairs is a set of pairs (origin, target) of numbers below 64.
type Pairs struct {
	// ByOrigin holds the targets, at most 32, of each origin in Origins. The
	// last entry stays empty, for the assembly to read when origins run out.
	ByOrigin [65]uint64
	Origins  uint64
	// ByStep[i] holds at most 32 targets, whose origins lie Steps[i] below them.
	ByStep [4]uint64
	Steps  [4]int16
}

func listGo[T ~uint16](dst []T, p *Pairs) (n int) {
	for origins := p.Origins; origins != 0; origins &= origins - 1 {
		origin := bits.TrailingZeros64(origins)
		for targets := p.ByOrigin[origin]; targets != 0; targets &= targets - 1 {
			dst[n] = T(origin<<6 | bits.TrailingZeros64(targets))
			n++
		}
	}
	for i, targets := range &p.ByStep {
		for offset := int(p.Steps[i]) << 6; targets != 0; targets &= targets - 1 {
			dst[n] = T(bits.TrailingZeros64(targets)*(1<<6+1) - offset)
			n++
		}
	}
	return n
}
