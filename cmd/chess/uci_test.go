package main

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// script pipes commands, separated by semicolons, into the engine, and leaves
// the times out of its answers.
func script(commands string) string {
	_, out, _ := command(strings.ReplaceAll(commands, ";", "\r\n"))
	return regexp.MustCompile(` nps \d+ time \d+`).ReplaceAllString(out, "")
}

const rated = "setoption name UCI_LimitStrength value true;setoption name UCI_Elo value 400;"

func TestUCIAnswers(t *testing.T) {
	for _, tt := range []struct{ name, commands, want string }{
		{"the options", "uci", `(?s)^id name .*Level.*Hash.*Threads.*MultiPV.*Move Overhead.*Ponder.*UCI_Chess960.*OwnBook.*BookFile.*uciok\n$`},
		{"a zero clock", "go wtime 0 btime 0", `bestmove [a-h][12][a-h][34]\n$`},
		{"a mate search", "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - -;go mate 2", `score mate 2 .*\nbestmove a1a6\n$`},
		{"repetition from the move list", "position fen 6k1/8/8/8/8/8/8/Q5K1 w - - moves a1a2 g8h8 a2a1 h8g8 a1a2 g8h8 a2a1;go depth 6", `cp 0 .*\nbestmove h8g8\n$`},
		{"Classic keeps its depth on a clock", "setoption name Level value Classic;go wtime 900000", `info depth 3 .*\nbestmove`},
		{"depth 0 beside nodes", "go depth 0 nodes 5000", `info depth 3 `},
		{"levels are listed weakest first", "uci", `default master var beginner var casual var classic var club var sharp var master\n`},
		{"a bad go leaves the level's own limit", "setoption name Level value classic;go depth x", `info depth 3 .*\nbestmove`},
		{"a rating keeps its node budget", rated + "go nodes 9000000", `nodes \d{1,3} pv .*\nbestmove`},
		{"a depth cuts a rating short", rated + "go depth 1", `^(info depth 1 .*\n)+bestmove`},
		{"a rating needs UCI_LimitStrength", "setoption name UCI_Elo value 400;go nodes 20000", `nodes \d{5} pv .*\nbestmove`},
		{"a rating does not weaken go mate", rated + "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - -;go mate 2", `score mate 2 .*\nbestmove a1a6\n$`},
		{"chances on every line", "setoption name UCI_ShowWDL value true;go depth 3", `^(info .* score cp -?\d+ wdl \d+ \d+ \d+ nodes .*\n)+bestmove`},
	} {
		t.Run(tt.name, func(t *testing.T) { assert.Regexp(t, tt.want, script(tt.commands)) })
	}
}

func TestABadOptionOrCommandIsReportedAndChangesNothing(t *testing.T) {
	const before, after = "position startpos moves e2e4;", ";go depth 5"
	for _, bad := range []string{
		"hello", "setoption name Hash value 0", "setoption name Level value best", "setoption name No", "setoption name BookFile value no such file",
	} {
		report, rest, _ := strings.Cut(script(before+bad+after), "\n")
		assert.Contains(t, report, "info string error: ", bad)
		assert.Equal(t, script(before+after), rest, bad)
	}
}

func TestQueuedSearchesShareOneTable(t *testing.T) {
	const searches, tableBytes = 10, 64 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	script("setoption name Hash value 64;" + strings.Repeat("ucinewgame;go depth 1;", searches))
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(searches/2*tableBytes))
}

func TestAMarginDoesNotReplaceTheBestLine(t *testing.T) {
	out := script("setoption name Level value beginner;setoption name MultiPV value 20;go depth 1")
	lines := strings.Split(out, "\n")
	require.Len(t, lines, 2*20+2)
	assert.Equal(t, lines[:20], lines[20:40], "the last report repeats the finished depth")
}

func TestUCINewGameMakesResultsRepeat(t *testing.T) {
	assert.Equal(t, strings.Repeat(script("go depth 8"), 2), script("go depth 8;ucinewgame;go depth 8"))
}

func TestTheLastLineLeadsWithTheBestMove(t *testing.T) {
	for _, level := range []string{"beginner", "casual", "club", "master"} {
		out := script("setoption name Level value " + level + ";go nodes 5000")
		match := regexp.MustCompile(` pv (.*)\nbestmove (\w+)\n$`).FindStringSubmatch(out)
		require.NotNil(t, match, out)
		assert.True(t, strings.HasPrefix(match[1], match[2]))
		game := chess.NewGame()
		for _, move := range strings.Fields(match[1]) {
			_, err := game.PlayText(move)
			require.NoError(t, err)
		}
	}
}

func TestOwnBook(t *testing.T) {
	// One entry: the start position's published key, a2a3, weight 1.
	options := "setoption name BookFile value " + tempFile(t, "\x46\x3b\x96\x18\x16\x91\xfc\x9c\x02\x10\x00\x01\x00\x00\x00\x00")
	assert.Contains(t, script(options+";setoption name OwnBook value true;go wtime 9000"), "nodes 0 pv a2a3\nbestmove a2a3")
	for _, analysis := range []string{"go depth 2", "go mate 2"} {
		assert.Contains(t, script(options+";setoption name OwnBook value true;"+analysis), "info depth 2", analysis)
	}
	assert.Contains(t, script(options+";go nodes 2000"), "info depth 2")
}

func TestARatedEngineVariesItsMoves(t *testing.T) {
	moves := regexp.MustCompile(`bestmove \w+`).FindAllString(script(rated+strings.Repeat("go wtime 60000;", 40)), -1)
	require.Len(t, moves, 40)
	assert.NotEqual(t, slices.Repeat(moves[:1], 40), moves)
}
