package wdl

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestChancesRiseWithTheScoreAndAreTheSameForBothSides(t *testing.T) {
	for _, fen := range []string{chess.StartPosition().FEN(), "4k3/8/8/8/8/8/8/4K3 w - -", "qqqqkqqq/4n3/8/8/8/8/4N3/QQQQKQQQ w - -"} {
		p, err := chess.ParseFEN(fen)
		require.NoError(t, err)
		previous := 0
		for score := chess.Score(-5000); score <= 5000; score++ {
			win, draw, loss := Thousandths(p, score)
			_, _, opponentsLoss := Thousandths(p, -score)
			require.GreaterOrEqual(t, win, previous)
			require.GreaterOrEqual(t, min(draw, loss), 0)
			require.Equal(t, win, opponentsLoss)
			previous = win
		}
	}
}

func TestAMateIsCertain(t *testing.T) {
	win, _, _ := Thousandths(chess.StartPosition(), chess.MateIn(30))
	_, _, loss := Thousandths(chess.StartPosition(), chess.MateIn(-30))
	assert.Equal(t, [2]int{1000, 1000}, [2]int{win, loss})
}
