package study_test

import (
	"context"
	"flag"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

var evaluatedGames = flag.String("evaluated", "", "a PGN `file` with lichess's evaluations, to compare Review with")

// recordedLosses returns, by ply, the WinChance that a move lost according to
// the game's own evaluations.
func recordedLosses(g *chess.PGNGame) map[int]float64 {
	losses := map[int]float64{}
	for ply := 1; ply < len(g.Moves); ply++ {
		before, hasBefore := g.Moves[ply-1].Eval()
		after, hasAfter := g.Moves[ply].Eval()
		if !hasBefore || !hasAfter {
			continue
		}
		losses[ply] = before.WinChance() - after.WinChance()
		if blackMoved := (ply%2 == 0) == (g.Start.Turn() == chess.Black); blackMoved {
			losses[ply] = -losses[ply]
		}
	}
	return losses
}

// An agreement counts one judge's blunders, and those that the other calls a mistake or worse.
type agreement struct{ blunders, confirmed int }

func (a *agreement) add(isBlunder, isConfirmed bool) {
	if !isBlunder {
		return
	}
	a.blunders++
	if isConfirmed {
		a.confirmed++
	}
}

func TestReviewAgreesWithLichess(t *testing.T) {
	if *evaluatedGames == "" {
		t.Skip("it needs -evaluated FILE, and takes minutes")
	}
	file, err := os.Open(*evaluatedGames)
	require.NoError(t, err)
	defer file.Close()

	var mu sync.Mutex
	var ours, theirs, either agreement
	var games, plies int
	t.Run("games", func(t *testing.T) {
		for g, err := range chess.NewPGNReader(file).All() {
			require.NoError(t, err)
			losses := recordedLosses(g)
			if len(losses) == 0 {
				continue
			}
			games, plies = games+1, plies+len(g.Moves)
			t.Run("", func(t *testing.T) {
				t.Parallel()
				report, err := study.Review(context.Background(), nil, g)
				require.NoError(t, err)
				mu.Lock()
				defer mu.Unlock()
				for ply, loss := range losses {
					judgement := report.Moves[ply].Judgement
					bothObject := judgement >= study.Mistake && loss >= 0.10
					ours.add(judgement == study.Blunder, bothObject)
					theirs.add(loss >= 0.15, bothObject)
					either.add(judgement == study.Blunder || loss >= 0.15, bothObject)
				}
				t.Logf("so far: ours %+v, lichess's %+v, either's %+v", ours, theirs, either)
			})
		}
	})
	t.Logf("%d games, %d plies: ours %+v, lichess's %+v, either's %+v", games, plies, ours, theirs, either)
	require.NotZero(t, either.blunders)
	assert.GreaterOrEqual(t, float64(either.confirmed)/float64(either.blunders), 0.85)
}
