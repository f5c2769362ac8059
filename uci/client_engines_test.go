package uci_test

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

// startInstalled skips the test if the engine is missing, unless CHESS_NEED_ENGINES is set.
func startInstalled(t *testing.T, name string) *uci.Engine {
	path, err := exec.LookPath(name)
	if err != nil {
		path, err = exec.LookPath("/usr/games/" + name)
	}
	if err != nil && os.Getenv("CHESS_NEED_ENGINES") == "" {
		t.Skip(name, "is not installed")
	}
	require.NoError(t, err)
	engine, err := uci.Start(context.Background(), path)
	require.NoError(t, err)
	t.Cleanup(func() { engine.Close() })
	require.NoError(t, engine.SetOption(context.Background(), "Threads", "1"))
	return engine
}

func TestInstalledEngines(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs other engines")
	}
	for _, name := range []string{"stockfish", "ethereal-chess", "glaurung"} {
		t.Run(name, func(t *testing.T) {
			engine := startInstalled(t, name)
			engine.Limits = uci.Limits{Depth: 6}
			for _, test := range []struct{ rule, fen, moves, mate string }{
				{"Black's score is Black's", chess.StartPosition().FEN(), "f3 e5 g4", "Qh4#"},
				{"Chess960 castling is read", "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "", "O-O-O#"},
				{"Chess960 castling is written", "6k1/5ppp/8/8/8/8/8/RK6 w A - 0 1", "O-O-O Kh8", "Rd8#"},
				{"standard castling is written again", "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O Kh8", "Rd8#"},
			} {
				g := gameFrom(t, chess.MustParseFEN(test.fen), test.moves)
				result := mustSearch(t, engine, g)
				assert.Equal(t, test.mate, g.Position().SAN(result.Move), test.rule)
				assert.Equal(t, chess.MateIn(1), result.Score, test.rule)
			}

			var depths []int
			engine.Limits.Lines = 3
			engine.OnDepth = func(r chess.SearchResult) { depths = append(depths, r.Depth) }
			result := mustSearch(t, engine, gameAfter(t, "a3 h6"))
			assert.Len(t, result.Lines, 3)
			assert.Equal(t, 6, result.Depth)
			assert.Positive(t, result.Nodes)
			assert.IsIncreasing(t, depths)
			assert.Contains(t, depths, 6)

			engine.Limits = uci.Limits{Depth: 60}
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			engine.OnDepth = func(chess.SearchResult) { cancel() }
			result, err := engine.SearchGame(ctx, gameAfter(t, "a3 h6"))
			assert.Equal(t, context.Canceled, err)
			assert.NotZero(t, result.Move)

			for _, engine.Limits = range []uci.Limits{{Nodes: 2000}, {MoveTime: 20 * time.Millisecond}, {Clock: &chess.Clock{Left: time.Second}}} {
				assert.NotZero(t, mustSearch(t, engine, gameAfter(t, "a3 h6")).Move)
			}
		})
	}
}
