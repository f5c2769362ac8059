package pv

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALineGrowsFromItsEndAndIsCutOff(t *testing.T) {
	table := New[uint16](40)
	for ply := 40; ply >= 0; ply-- {
		table.Extend(ply, uint16(ply))
	}
	assert.Equal(t, []uint16{38, 39, 40}, table.Line(38))
	assert.Len(t, table.Line(0), MaxLength)
	table.Clear(1)
	table.Extend(0, 7)
	assert.Equal(t, []uint16{7}, table.Line(0))
}
