package main

import (
	"context"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// Black can mate at once, and stalemates instead.
const spoiledWin = `[Event "spoiled"] [FEN "8/8/8/8/8/1k6/7q/K7 b - - 0 1"] 1... Qc2 1/2-1/2` + "\n\n"

func TestReviewAnnotatesAGame(t *testing.T) {
	status, out, errOut := command(spoiledWin, "review")
	require.Zero(t, status, errOut)
	assert.Empty(t, errOut)
	game, err := chess.ParsePGN(out)
	require.NoError(t, err)
	assert.Equal(t, []chess.NAG{chess.NAGBlunder}, game.Moves[0].NAGs)
	assert.Equal(t, "8.5", game.Tag("BlackAccuracy"), "the formula for a loss of 0.5")
	assert.NotContains(t, out, "WhiteAccuracy")

	_, again, _ := command(out, "review")
	assert.Equal(t, out, again)
}

func TestReviewKeepsTheOrderAndGoesOnAfterFaults(t *testing.T) {
	first := tempFile(t, `[Event "slow"] 1. e4 *`+"\n\n"+`[Event "bad"] 1. e5 *`+"\n\n"+`[Event "empty"] *`)
	status, out, errOut := command(spoiledWin, "review", first, first+".missing", "-")
	assert.Equal(t, 1, status)
	assert.Contains(t, errOut, first+":3:")
	assert.Contains(t, errOut, first+".missing")
	var events []string
	for game, err := range chess.NewPGNReader(strings.NewReader(out)).All() {
		require.NoError(t, err)
		events = append(events, game.Tag("Event"))
	}
	assert.Equal(t, []string{"slow", "empty", "spoiled"}, events)
}

func TestReviewReadsOnlyALittleAheadOfItsOutput(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	read, stopped := 0, make(chan struct{})
	endless := func(yield func(*chess.PGNGame, error) bool) {
		defer close(stopped)
		for yield(&chess.PGNGame{}, nil) {
			read++
		}
	}
	<-(<-startReviews(ctx, endless, newReviewers(2, "", 0))).done
	cancel()
	<-stopped
	assert.Less(t, read, 20)
}

func TestReviewStopsWhenItCannotWrite(t *testing.T) {
	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	err := runReview(console{strings.NewReader(spoiledWin), closed, io.Discard}, nil)
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

func TestReviewWithAnotherEngine(t *testing.T) {
	stockfish, err := exec.LookPath("/usr/games/stockfish")
	if err != nil {
		t.Skip("Stockfish is not installed")
	}
	status, out, errOut := command(spoiledWin, "review", "-engine", stockfish, "-movetime", "20ms")
	require.Zero(t, status, errOut)
	assert.Contains(t, out, "Qc2 $4")
}

func TestReviewStopsAtAnEngineThatDoesNotStart(t *testing.T) {
	status, out, errOut := command(spoiledWin+spoiledWin, "review", "-engine", filepath.Join(t.TempDir(), "missing"))
	assert.Equal(t, 1, status)
	assert.Empty(t, out)
	assert.Equal(t, 1, strings.Count(errOut, "starting the engine"), errOut)
}

func TestReviewHasNoMoveTimeForMaster(t *testing.T) {
	status, _, errOut := command(spoiledWin, "review", "-movetime", "1s")
	assert.Equal(t, 2, status)
	assert.Contains(t, errOut, "-movetime needs -engine")
}
