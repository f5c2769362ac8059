package uci

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// searcherServer serves Master, to a depth of 3 if it is given no limit.
func searcherServer() Server {
	return Server{
		Settings: []Setting{SpinSetting("MultiPV", 1, 1, 256, nil)},
		Search: func(ctx context.Context, r Request) (chess.SearchResult, error) {
			l := r.Limits
			s := chess.Searcher{
				Level: chess.Master, Depth: l.Depth, Nodes: l.Nodes, MoveTime: l.MoveTime, Clock: l.Clock,
				Moves: l.Moves, Lines: l.Lines, OnDepth: r.Progress,
			}
			if l.Depth == 0 && l.Nodes == 0 && l.MoveTime == 0 && l.Clock == nil && !r.Infinite && !r.Ponder {
				s.Depth = 3
			}
			return s.SearchGame(ctx, r.Game)
		},
	}
}

// serve pipes commands, separated by semicolons, into a server, and leaves the
// times out of its answers.
func serve(t *testing.T, s Server, commands string) string {
	var out strings.Builder
	require.NoError(t, s.Serve(strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), &out))
	return regexp.MustCompile(` nps \d+ time \d+`).ReplaceAllString(out.String(), "")
}

func TestServerAnswers(t *testing.T) {
	const castling = "position fen 5k2/8/8/8/8/8/8/4K2R w K - 0 1;go depth 2 searchmoves e1h1"
	for _, tt := range []struct{ name, commands, want string }{
		{"limits in any order", "go movestogo 5 searchmoves a2a3 b2b3 btime 1 depth 3 winc 0 wtime 900000 nodes 99999", `info depth 3 .*\nbestmove [ab]2[ab]3\n$`},
		{"a zero clock", "go wtime 0 btime 0", `bestmove [a-h][12][a-h][34]\n$`},
		{"a negative clock", "go wtime -50 btime 9 winc -1 movetime -3", `bestmove [a-h][12][a-h][34]\n$`},
		{"a stale stop", "stop;go depth 6", `info depth 6 .*\nbestmove`},
		{"no legal move", "position startpos moves f2f3 e7e5 g2g4 d8h4;go depth 1", `score mate 0\nbestmove 0000\n$`},
		{"repetition from the move list", "position fen 6k1/8/8/8/8/8/8/Q5K1 w - - moves a1a2 g8h8 a2a1 h8g8 a1a2 g8h8 a2a1;go depth 6", `cp 0 .*\nbestmove h8g8\n$`},
		{"play after a fivefold repetition", "position startpos moves" + strings.Repeat(" g1f3 g8f6 f3g1 f6g8", 5) + " e2e4;go depth 1", `^info depth.*\n.*\nbestmove .[78]`},
		{"a null move", "position startpos moves e2e4 0000 d2d4;go depth 1", `bestmove .[78]`},
		{"several lines", "setoption name multipv value 3;go depth 2", `depth 2 multipv 2 .*\ninfo depth 2 multipv 3 .*\nbestmove`},
		{"a move to ponder on", "setoption name Ponder value true;go depth 4", `bestmove \w+ ponder \w+\n$`},
		{"standard castling", castling, `bestmove e1g1`},
		{"Chess960 castling", "setoption name UCI_Chess960 value true;" + castling, `pv e1h1.*\nbestmove e1h1`},
		{"perft", "go perft 3", `g1f3: 440\n(?s).*\nNodes searched: 8902\n$`},
		{"unknown words before a command", "joho isready;\ufeffjoho debug on;x y setoption z name MultiPV value 2;x go depth 1", `^readyok\ninfo depth 1 multipv 1 .*\n.* multipv 2 `},
		{"unknown words in a position", "position now startpos please moves e2e4;go depth 1", `^info depth(?s).*bestmove .[78]`},
		{"stale rights in standard chess", "position fen r4k1r/8/8/8/8/8/8/R4K1R w KQkq - 0 1;go perft 1", `Nodes searched: 24\n$`},
		{"the same rights in Chess960", "setoption name UCI_Chess960 value true;position fen r4k1r/8/8/8/8/8/8/R4K1R w KQkq - 0 1;go perft 1", `f1h1: 1`},
		{"a fraction", "go wtime 900000.5 btime 1e5 depth 3", `^info depth 1(?s).*info depth 3 [^\n]*\nbestmove`},
		{"a huge limit", "go nodes 99999999999999999999999 depth 3", `^info depth 1(?s).*info depth 3 [^\n]*\nbestmove`},
		{"an unknown word in go", "go quickly depth 3", `info depth 3 .*\nbestmove`},
		{"a limit with no number", "go nodes depth 3", `info depth 3 .*\nbestmove`},
		{"an illegal move to search", "go depth 2 searchmoves e2e5 a2a3", `bestmove a2a3\n$`},
		{"zeros beside a depth", "go wtime 0 btime 0 movetime 0 nodes 0 mate 0 depth 7", `info depth 7 .*\nbestmove`},
		{"depth 0 alone", "go depth 0", `info depth 1 .*\nbestmove`},
		{"a good position after a bad one", "position fen x;position startpos moves e2e4;go depth 1", `bestmove .[78]`},
		{"an overlong position", "position startpos moves" + strings.Repeat(" ", maxCommandBytes) + "e2e4;go depth 1", `bestmove 0000\n$`},
		{"an overlong line", strings.Repeat("x", 3<<20) + ";isready", `^info string error: the line is longer.*\nreadyok\n$`},
	} {
		t.Run(tt.name, func(t *testing.T) { assert.Regexp(t, tt.want, serve(t, searcherServer(), tt.commands)) })
	}
}

func TestThereIsNoMoveAfterARefusedPosition(t *testing.T) {
	for _, bad := range []string{
		"position", "position startpos moves e2e4 f7f6 d1h5 0000", "position startpos moves d2d4 d2d4", "position fen 8/8 w - -",
		"position startpos e2e4", "position startpos move e2e4", "position fen 4k3/8/8/8/8/8/8/R3K3 w - - -5 1",
		"position startpos fen 4k3/8/8/8/8/8/8/R3K3 w - -",
	} {
		out := serve(t, searcherServer(), "position startpos moves e2e4;"+bad+";go depth 2;ucinewgame;go perft 1;go infinite")
		assert.Regexp(t, `^info string error: `, out, bad)
		assert.Equal(t, strings.Repeat("bestmove 0000\n", 3), regexp.MustCompile(`info string.*\n`).ReplaceAllString(out, ""), bad)
	}
}

func TestEPDOperationsAfterAFENAreIgnored(t *testing.T) {
	const board = "4k3/8/8/8/8/8/8/R3K3 w Q -"
	for _, rest := range []string{"", ";", " 0 1;", ` bm Ra8+; id "two moves a1a2";`, " 0 1 bm a1a8;", ";D1 16 ;D2 71", " bm Ra8+"} {
		game, err := parsePosition("fen "+board+rest+" moves e1c1", false)
		require.NoError(t, err, rest)
		assert.Equal(t, "4k3/8/8/8/8/8/8/2KR4 b - - 1 1", game.Position().FEN(), rest)
	}
}

func TestABadGoIsReportedAndAnswered(t *testing.T) {
	for _, bad := range []string{"go depth x", "go depth", "go depth NaN", "go on", "go searchmoves e2e5", "go perft 0"} {
		assert.Regexp(t, `^info string error: .*\n(info depth .*\n)*info depth 3 .*\nbestmove \w+\n$`, serve(t, searcherServer(), bad), bad)
	}
}

func TestAScriptLongerThanTheQueueIsAnsweredWhole(t *testing.T) {
	out := serve(t, searcherServer(), "go movetime 50 depth 50;"+strings.Repeat("go depth 1;", 2*maxJobs))
	assert.Equal(t, 2*maxJobs+1, strings.Count(out, "bestmove"))
}

func TestOneBestMoveForEachGoAndOnlyWhenItIsDue(t *testing.T) {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	go func() {
		assert.NoError(t, searcherServer().Serve(in, out))
		out.Close()
	}()
	lines := bufio.NewScanner(answers)
	// until sends commands and counts the best moves up to a line.
	until := func(send, prefix string) (bestMoves int) {
		go fmt.Fprintln(commands, send)
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), "bestmove") {
				bestMoves++
			}
			if strings.HasPrefix(lines.Text(), prefix) {
				break
			}
		}
		return bestMoves
	}
	for _, tt := range [][2]string{
		{"go infinite", "stop"}, {"go infinite depth 2", "stop"}, {"go movetime 9000000", "stop\nstop"},
		{"go ponder depth 2", "stop"}, {"go ponder wtime 30 btime 30", "ponderhit"},
	} {
		assert.Zero(t, until(tt[0], "info depth 2"), tt[0])
		assert.Zero(t, until("isready", "readyok"), tt[0])
		assert.Equal(t, 1, until(tt[1], "bestmove"), tt[0])
	}
	assert.Equal(t, 2, until("go infinite\ngo infinite\ngo perft 50\nquit", "the end"))
}

func FuzzServer(f *testing.F) {
	f.Add("position startpos moves e2e4 e7e5")
	f.Add("position fen 7k/P7/8/8/8/8/8/RK6 w A - 0 1 moves b1a1 0000 a7a8q")
	f.Add("go wtime 5 searchmoves e2e4 ponder mate 1")
	f.Add("setoption name Move Overhead value 5")
	f.Fuzz(func(t *testing.T, line string) {
		if strings.Contains(strings.ToLower(line), "quit") {
			t.Skip("it ends the server")
		}
		const before, after = "position startpos moves d2d4;", ";stop;go depth 1"
		out := serve(t, searcherServer(), before+line+after)
		require.Regexp(t, `bestmove (0000|[a-h][1-8][a-h][1-8][qrbn]?)( ponder \w+)?\n$`, out)
		if name, _ := findCommand(line); name == "go" && !strings.ContainsAny(line, ";\n") && !strings.Contains(strings.ToLower(line), "perft") {
			require.Equal(t, 2, strings.Count("\n"+out, "\nbestmove "), "each go gets one answer")
		}
	})
}
