package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func command(input string, args ...string) (status int, out, errOut string) {
	var stdout, stderr strings.Builder
	status = run(console{strings.NewReader(input), &stdout, &stderr}, args)
	return status, stdout.String(), stderr.String()
}

func tempFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "input")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestCommands(t *testing.T) {
	const kings = "7k/8/8/8/8/8/8/K7 w - -"
	suite := tempFile(t, kings+";D1 3;D2 10\n")
	for _, tt := range []struct {
		args        []string
		status      int
		out, errOut string
	}{
		{[]string{"perft", "5"}, 0, "4865609\n", ""},
		{[]string{"perft", "-divide", "0"}, 0, "1\n", ""},
		{[]string{"perft", "2", "-divide", "-fen", kings}, 0, "a1b1: 3\na1a2: 3\na1b2: 3\n9\n", ""},
		{[]string{"perft", "-suite", suite, "-depth", "1"}, 0, "ok: 1 counts", ""},
		{[]string{"perft", "-suite", suite}, 1, ":1: depth 2 gives 9, not 10", "1 of 2 counts are wrong"},
		{[]string{"perft", "-suite", suite, "-depth", "0"}, 1, "", "no count of depth 0"},
		{[]string{"perft", "101"}, 2, "", "not a number from 0 to 100"},
		{[]string{"perft", "-fen", "8/8 w", "1"}, 2, "", "2 ranks"},
		{[]string{"best", "-fen", "6k1/5ppp/8/8/8/8/8/3R2K1 w - -"}, 0, "move   Rd8# (d1d8)\nscore  #1\n", ""},
		{[]string{"best", "-fen", "7k/5Q2/6K1/8/8/8/8/8 b - -"}, 1, "", "stalemate"},
		{[]string{"best", "-level", "beginner"}, 0, "depth  1\n", ""},
		{[]string{"best", "-fen", "r5k1/5ppp/8/8/8/8/3R4/3R2K1 w - -"}, 0, "line   Rd8+ Rxd8 Rxd8#\n", ""},
		{[]string{"best", "e4"}, 2, "", `unexpected argument "e4"`},
		{[]string{"perft", "-suite", suite, "-fen", kings}, 2, "", "-suite goes with -depth alone"},
		{[]string{"best", "-h"}, 0, "-fen FEN", ""},
		{[]string{"pgn", "-h"}, 0, "chess pgn [-tag NAME=VALUE] [-opening] [FILE...]", ""},
		{[]string{"svg", "-black", "-mark", "e4, d5", "-title", "a<b"}, 0, "<title>a&lt;b</title>", ""},
		{[]string{"svg", "-arrow", "e2e9"}, 2, "", "not a UCI move"},
		{[]string{"bets"}, 2, "", `unknown command "bets"`},
	} {
		status, out, errOut := command("", tt.args...)
		assert.Equal(t, tt.status, status, tt.args)
		assert.Contains(t, out, tt.out)
		assert.Contains(t, errOut, tt.errOut)
	}
}

func TestPGNReportsBadGamesAndGoesOn(t *testing.T) {
	path := tempFile(t, "1. e4 *\n\n1. e5 *\n\n1. d4 1-0\n")
	status, out, errOut := command("1.c4", "pgn", path, path+".missing", "-")
	assert.Equal(t, 1, status)
	assert.Regexp(t, `(?s)^\[Event.*\n\n1. e4 \*\n\n\[Event.*1. d4 1-0\n\n.*1. c4 \*\n\n$`, out)
	assert.True(t, strings.HasPrefix(errOut, path+":3:4: illegal move e5: "), errOut)
	assert.Equal(t, 2, strings.Count(errOut, "\n"))

	status, _, errOut = command("1. e4 *", "pgn")
	assert.Zero(t, status, errOut)
}
