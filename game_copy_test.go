package chess_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

var endlessRules = chess.Rules{FiftyMoves: chess.DrawOff, Repetition: chess.DrawOff}

// A trackedGame holds a Game by value, beside every position that it should have.
type trackedGame struct {
	game  chess.Game
	model slowGame
}

func newTrackedGame(t *testing.T) trackedGame {
	// So few pieces that positions come back, both soon and after hundreds of moves.
	g := gameAfter(t, "k7/p7/P7/8/8/8/8/K7 w - -", endlessRules, "")
	return trackedGame{*g, slowGame{positions: []chess.Position{g.Position()}}}
}

func (g trackedGame) copied() trackedGame {
	g.model.positions = slices.Clone(g.model.positions)
	return g
}

// wander plays quiet moves and takes some back, checking each step.
func (g *trackedGame) wander(t *testing.T, random *rand.Rand, steps int) {
	for range steps {
		p := g.model.last()
		m := pick(random, p.LegalMoves())
		next := p.PlayUnchecked(m)
		switch {
		case random.IntN(4) == 0 && len(g.model.positions) > 1:
			assert.NoError(t, g.game.Undo())
			g.model.positions = g.model.positions[:len(g.model.positions)-1]
		case next.HalfMoveClock() > 0 && len(next.LegalMoves()) > 0:
			assert.NoError(t, g.game.Play(m))
			g.model.positions = append(g.model.positions, next)
		}
		if !assert.Equal(t, g.model.repetitions(), g.game.Repetitions()) {
			return
		}
	}
}

func (g *trackedGame) checkEveryPly(t *testing.T) {
	moves := g.game.Moves()
	require.Len(t, moves, len(g.model.positions)-1)
	for ply, want := range g.model.positions {
		got, _ := g.game.PositionAt(ply)
		require.Equal(t, want, got)
		if ply > 0 {
			require.Equal(t, want, g.model.positions[ply-1].PlayUnchecked(moves[ply-1]))
		}
	}
	data, err := json.Marshal(g.game)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, new(chess.Game)))
}

func TestCopiesOfAGameAreIndependent(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 0))
	games := []trackedGame{newTrackedGame(t)}
	for range 200 {
		games = append(games, games[len(games)-1-random.IntN(min(len(games), 3))].copied())
		games[len(games)-1].wander(t, random, 10)
		games[random.IntN(len(games))].wander(t, random, 10)
	}
	for i := range scaled(len(games)) {
		games[i].checkEveryPly(t)
	}
}

func TestCopiesOfAGamePlayOnDifferentGoroutines(t *testing.T) {
	for _, steps := range []int{0, 30, 1100} {
		original := newTrackedGame(t)
		original.wander(t, rand.New(rand.NewPCG(22, 0)), steps)
		games := []trackedGame{original.copied(), original.copied(), original.copied()}
		var players sync.WaitGroup
		for i := range games {
			players.Add(1)
			go func() {
				defer players.Done()
				games[i].wander(t, rand.New(rand.NewPCG(23, uint64(i))), 400)
			}()
		}
		players.Wait()
		for _, g := range append(games, original) {
			g.checkEveryPly(t)
		}
	}
}

func TestAssigningACopyBackRestoresAGame(t *testing.T) {
	g := gameAfter(t, startFEN, endlessRules, "e4 e5 "+shuffle+shuffle+shuffle+shuffle)
	saved := *g
	for g.Ply() > 0 {
		require.NoError(t, g.Undo())
	}
	require.NoError(t, g.Play(uci("d2d4")))
	*g = saved
	assert.Equal(t, uci("e2e4"), g.Moves()[0])
	assert.Equal(t, 5, g.Repetitions())
}
