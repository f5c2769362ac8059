package chess_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/epd"
)

// TestPerft checks every count in testdata/*.epd. Each file says where its
// counts come from.
func TestPerft(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.epd")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		for _, c := range readSuite(t, path) {
			t.Run(c.ID, func(t *testing.T) {
				t.Parallel()
				for _, count := range c.Counts {
					if !testing.Short() || count.Nodes < 5_000_000 {
						assert.Equal(t, count.Nodes, c.Position.Perft(count.Depth), "depth %d of %v", count.Depth, c.Position)
					}
				}
			})
		}
	}
}

func readSuite(t *testing.T, path string) []epd.PerftCase {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	cases, err := epd.ReadPerft(file)
	require.NoError(t, err)
	return cases
}

func TestPerftAtTheEdgesOfDepth(t *testing.T) {
	p := chess.StartPosition()
	assert.EqualValues(t, 1, p.Perft(0))
	assert.Zero(t, p.Perft(-1))
	assert.Zero(t, p.Perft(chess.MaxDepth+1))
}

func TestPerftKnowsNothingOfDraws(t *testing.T) {
	assert.EqualValues(t, 25, fen("4k3/8/8/8/8/8/8/4K3 w - - 200 300").Perft(2))
}
