package tables

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

var eachKernels = map[string]func(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int{
	"AttacksOfEach": AttacksOfEach,
	"Go":            attacksOfEachGo,
}

func TestABatchAndItsTwinEqualSlowSlides(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	some := func() uint64 {
		set := random.Uint64()
		for range random.IntN(6) {
			set &= random.Uint64()
		}
		return set
	}
	for range 2000 {
		diagonal, straight, occupied, wanted := some(), some(), some(), ^some()
		knights := some() &^ (diagonal | straight)
		occupied |= knights | diagonal | straight
		var each [65]uint64
		var all uint64
		count := 0
		for sq := range 64 {
			attacks := knights>>sq&1*Slide(sq, KnightSteps, everySquare) |
				diagonal>>sq&1*Slide(sq, BishopSteps, occupied) |
				straight>>sq&1*Slide(sq, RookSteps, occupied)
			each[sq], all = attacks&wanted, all|attacks
			for rest := each[sq]; rest != 0; rest &= rest - 1 {
				count++
			}
		}

		require.Equal(t, all, AttacksOfAll(knights, diagonal, straight, occupied))
		require.Equal(t, all, attacksOfAllGo(knights, diagonal, straight, occupied))
		require.Equal(t, count, CountAttacks(knights, diagonal, straight, occupied, wanted))
		require.Equal(t, count, countAttacksGo(knights, diagonal, straight, occupied, wanted))
		for name, kernel := range eachKernels {
			var got [65]uint64
			require.Equal(t, count, kernel(&got, knights, diagonal, straight, occupied, wanted), name)
			require.Equal(t, each, got, name)
		}
	}
}
