package movehistory

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMoveLearnsUpToALimitUntilCleared(t *testing.T) {
	h := new(Moves)
	c := &Context{AfterTheirs: h.After(1, 2), AfterOurs: h.After(3, 4)}
	h.Update(c, 1, 796, 100)
	assert.Equal(t, 300, h.Score(c, 1, 796))
	assert.Zero(t, h.Score(c, 1, 797))
	assert.Equal(t, 100, h.Score(&Context{Side: 1, AfterTheirs: h.After(1, 2), AfterOurs: h.After(5, 6)}, 1, 796))
	for range 1000 {
		h.Update(c, 1, 796, -1800)
	}
	assert.InDelta(t, -3*Max, h.Score(c, 1, 796), 30)
	h.Clear()
	assert.Zero(t, h.Score(c, 1, 796))
}

func TestACorrectionCarriesOverToTheSamePawns(t *testing.T) {
	c, key := new(Corrections), func(n uint64) Key { return KeyOf(n, 0, 0) }
	c.Update(Keys{key(1), key(2), key(3)}, 64, 4)
	assert.Equal(t, 10, c.Of(Keys{key(1), key(2), key(3)}))
	assert.Equal(t, 4, c.Of(Keys{key(1), key(4), key(5)}))
	assert.Zero(t, c.Of(Keys{key(6), key(4), key(5)}))
}
