package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTally(t *testing.T) {
	// The pairs score 0.5, 0.75 and 1 in the ratio 1:2:1, so the mean is 0.75, which
	// is 191 Elo, and its standard error is the root of 1/32 over 100 pairs.
	ahead := tally{games: [3]int{0, 100, 100}, pairs: [5]int{2: 25, 3: 50, 4: 25}}
	assert.Equal(t, "+100 =100 -0, 75.0%, Elo +191 (95%: +160 to +225), faults 0 and 0", ahead.String())
	assert.Equal(t, 1, ahead.verdict(10))
	assert.Equal(t, 0, (&tally{pairs: [5]int{1: 5, 3: 5}}).verdict(10))
	assert.Equal(t, -1, (&tally{pairs: [5]int{1: 5000, 3: 5000}}).verdict(10))
}
