package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/uci"
)

func TestLimitsAreToldApartFromOptions(t *testing.T) {
	p, err := parsePlayer("chess uci,Skill Level=3, depth=8,nodes=25000,movetime=50ms,Depth=2")
	require.NoError(t, err)
	assert.Equal(t, []string{"chess", "uci"}, p.command)
	assert.Equal(t, [][2]string{{"Skill Level", "3"}, {"Depth", "2"}}, p.options)
	assert.Equal(t, uci.Limits{Depth: 8, Nodes: 25000, MoveTime: 50 * time.Millisecond}, p.limits)
}

func TestABadPlayerIsRefused(t *testing.T) {
	for _, spec := range []string{"", ",depth=1", "a,depth=-1", "a,nodes=many", "a,movetime=50"} {
		_, err := parsePlayer(spec)
		assert.Error(t, err, spec)
	}
}
