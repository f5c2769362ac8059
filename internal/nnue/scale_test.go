package nnue

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheScaleKeepsOrderAndSign(t *testing.T) {
	for output := range maxOutput + 1000 {
		centipawns := ToCentipawns(output)
		require.Contains(t, []int{0, 1}, ToCentipawns(output+1)-centipawns)
		require.Equal(t, -centipawns, ToCentipawns(-output))
		require.LessOrEqual(t, centipawns, MaxCentipawns)
	}
}

func TestCentipawnsConvertBack(t *testing.T) {
	for centipawns := 1 - MaxCentipawns; centipawns <= MaxCentipawns; centipawns++ {
		least := LeastOutput(centipawns)
		require.Equal(t, centipawns, ToCentipawns(least))
		require.Equal(t, centipawns-1, ToCentipawns(least-1))
		require.Equal(t, centipawns, ToCentipawns(FromCentipawns(centipawns)))
	}
}
