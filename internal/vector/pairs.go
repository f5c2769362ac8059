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

// shortList is the length up to which listGo takes its quick way.
const shortList = 63

// listGo runs one loop over all the pairs, since a loop for each set would end
// in a mispredicted branch. Each set is first laid at the place where its pairs start.
func listGo[T ~uint16](dst []T, p *Pairs) (n int) {
	if len(dst) > shortList {
		return listSetBySet(dst, p)
	}
	// An empty set is overwritten by the next.
	var starts [shortList + 1]uint64
	var bases [shortList + 1]uint16
	for origins := p.Origins; origins != 0; origins &= origins - 1 {
		origin := bits.TrailingZeros64(origins)
		targets := p.ByOrigin[origin]
		starts[n&shortList], bases[n&shortList] = targets, uint16(origin<<6)
		n += bits.OnesCount64(targets)
	}
	firstStep := n
	for i, targets := range &p.ByStep {
		starts[n&shortList], bases[n&shortList] = targets, uint16(-p.Steps[i]<<6)
		n += bits.OnesCount64(targets)
	}
	var targets uint64
	var base uint16
	scale := uint16(1)
	for i, start := range starts[:len(dst[:n])] {
		next := bases[i] // loaded here so that the if needs no branch
		if start != 0 {
			base = next
		}
		if i == firstStep {
			scale = 1<<6 + 1 // from here on, the target is part of the origin too
		}
		targets |= start
		dst[i] = T(base + scale*uint16(bits.TrailingZeros64(targets)))
		targets &= targets - 1
	}
	return n
}

func listSetBySet[T ~uint16](dst []T, p *Pairs) (n int) {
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
