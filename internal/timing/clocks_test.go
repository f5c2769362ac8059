package timing

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func started(t *testing.T, text string) Clocks {
	control, err := Parse(text)
	require.NoError(t, err)
	c := New([2]Control{control, control}, 0)
	require.False(t, c.Tick(time.Time{}))
	return c
}

func TestAnIncrementAloneIsAlsoTheFirstTime(t *testing.T) {
	c := started(t, "0+2")
	face, _ := c.Face(0)
	assert.Equal(t, Face{Left: 2 * time.Second, Increment: 2 * time.Second}, face)
}

func TestAClockStopsGainingBeforeItOverflows(t *testing.T) {
	c := started(t, "1/86400000+86400000")
	for range 400 {
		c.Move()
	}
	face, _ := c.Face(0)
	assert.Equal(t, MaxLeft, face.Left)
}

func TestAFlagFallsAfterLongerThanADurationHolds(t *testing.T) {
	c := started(t, "60d5")
	assert.True(t, c.Tick(time.Time{}.AddDate(2000, 0, 0)))
	face, _ := c.Face(0)
	assert.Zero(t, face)
}
