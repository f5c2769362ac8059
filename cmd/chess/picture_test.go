package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/picture"
)

func TestSVGAndPNGDrawAnyBoard(t *testing.T) {
	const knight = "8/8/8/8/3N4/8/8/8"
	setup, err := chess.ParseSetup(knight)
	require.NoError(t, err)
	d := chess.Diagram{Setup: &setup, Bottom: chess.Black, Marks: chess.F5.Bitboard(), SquareSize: 10}
	var png strings.Builder
	require.NoError(t, picture.PNG(&png, d))
	for name, want := range map[string]string{"svg": d.SVG() + "\n", "png": png.String()} {
		status, out, errOut := command("", name, "-fen", knight, "-black", "-mark", "f5", "-size", "10")
		assert.Zero(t, status, errOut)
		assert.Equal(t, want, out)
	}
}

func TestGIFDrawsTheMainLineOfTheChosenGame(t *testing.T) {
	const start, end = "7k/8/8/8/8/8/8/KR6 w - - 0 1", "7k/8/8/8/8/8/8/K6R b - - 1 1"
	var want strings.Builder
	require.NoError(t, picture.GIF(&want, []chess.Diagram{
		{Position: chess.MustParseFEN(start), SquareSize: 10},
		{
			Position: chess.MustParseFEN(end), SquareSize: 10, LastMove: chess.NewMove(chess.B1, chess.H1, chess.NoPieceType),
			Shapes: []chess.Shape{{From: chess.H8, To: chess.H8, Ink: chess.RedInk}},
		},
	}, 2*time.Second))
	games := tempFile(t, "[Event \"bad\"]\n\n1. e5 *\n\n[FEN \""+start+"\"]\n\n1. Rh1+ {[%csl Rh8]} (1. Ka2) *\n")
	output := filepath.Join(t.TempDir(), "game.gif")
	status, _, errOut := command("", "gif", games, "-game", "2", "-size", "10", "-delay", "2s", "-o", output)
	require.Zero(t, status, errOut)
	got, err := os.ReadFile(output)
	require.NoError(t, err)
	assert.Equal(t, want.String(), string(got))
}

func TestAFailedPictureNamesTheCauseAndKeepsTheFile(t *testing.T) {
	const game = "1. e4 *"
	output := tempFile(t, game)
	for _, tt := range []struct {
		input, want string
		args        []string
	}{
		{"", "not a number from 1 to 512", []string{"png", "-size", "513"}},
		{"", "there is no game 1", []string{"gif"}},
		{"1. e5 *", "e5", []string{"gif"}},
		{game, "the number of games is 1", []string{"gif", "-game", "2"}},
		{game, "the first game is number 1", []string{"gif", "-game", "0"}},
		{game, "-delay 0s", []string{"gif", "-delay", "0s"}},
		{game, "use -o", []string{"gif", "a.pgn", "a.gif"}},
		{"", "would overwrite the games", []string{"gif", output}},
	} {
		status, _, errOut := command(tt.input, append(tt.args, "-o", output)...)
		assert.NotZero(t, status, tt.args)
		assert.Contains(t, errOut, tt.want)
		kept, err := os.ReadFile(output)
		require.NoError(t, err)
		assert.Equal(t, game, string(kept))
	}
}

func TestAPictureIsRefusedOnATerminalButNotOnTheNullDevice(t *testing.T) {
	// Like a terminal, /dev/zero is a character device.
	for device, want := range map[string]int{"/dev/zero": 2, "/dev/null": 0} {
		out, err := os.OpenFile(device, os.O_WRONLY, 0)
		if err != nil || !isTerminal(out) {
			t.Skip("this system has no", device)
		}
		var errOut strings.Builder
		assert.Equal(t, want, run(console{strings.NewReader(""), out, &errOut}, []string{"png", "-size", "1"}), errOut.String())
		require.NoError(t, out.Close())
	}
}
