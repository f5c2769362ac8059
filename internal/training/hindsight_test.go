package training

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chess/chess"
)

func TestHindsightStaysWithinAGame(t *testing.T) {
	var samples []Sample
	for _, fen := range []string{
		"4k3/8/8/8/8/8/8/R3K2R w - -", "4k3/8/8/8/8/8/8/R3K3 b - -", // one game
		"4k3/8/8/8/8/8/8/R3K2R w - -", // more pieces, so another
	} {
		sample := NewSample(chess.MustParseFEN(fen), 0)
		sample.SetResult(chess.WhiteWins)
		samples = append(samples, sample)
	}
	AddHindsight(samples, 0.5, 0.8)
	for i, want := range []float64{0.5*0.5 + 0.5*(0.2*0.5+0.8*1), 0.25, 0.75} {
		assert.InDelta(t, want, samples[i].Points(), 0.001, i)
	}
}
