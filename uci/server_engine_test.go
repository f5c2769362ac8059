package uci

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestAFaultyEngineStillGivesOneLegalMove(t *testing.T) {
	e4, illegal := chess.NewMove(chess.E2, chess.E4, chess.NoPieceType), chess.NewMove(chess.E2, chess.E5, chess.NoPieceType)
	type result = chess.SearchResult
	for _, tt := range []struct {
		name   string
		search func(Request) (result, error)
		want   string
	}{
		{"an error", func(Request) (result, error) { return result{}, errors.New("no\nbestmove a1a1") }, "d2d4"},
		{"an error beside a move", func(Request) (result, error) { return result{Move: e4}, io.EOF }, "e2e4"},
		{"a panic", func(Request) (result, error) { panic("no") }, "d2d4"},
		{"an illegal move", func(Request) (result, error) { return result{Move: illegal}, nil }, "d2d4"},
		{"bits that are no move", func(Request) (result, error) { return result{Move: ^chess.Move(0)}, nil }, "d2d4"},
		{"no PV", func(Request) (result, error) { return result{Move: e4}, nil }, "e2e4"},
		{"an illegal PV", func(Request) (result, error) { return result{Move: e4, PV: []chess.Move{e4, e4}}, nil }, "e2e4"},
		{"a failure after progress", func(r Request) (result, error) { r.Progress(result{Move: e4}); return result{}, io.EOF }, "e2e4"},
		{"a changed game", func(r Request) (result, error) { return result{Move: e4}, r.Game.Play(e4) }, "e2e4"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := Server{Search: func(_ context.Context, r Request) (result, error) { return tt.search(r) }}
			out := serve(t, s, "setoption name Ponder value true;"+strings.Repeat("go depth 1 searchmoves d2d4 e2e4;", 2))
			assert.Regexp(t, `^((info .*\n)*info string .*\n(info .*\n)*bestmove `+tt.want+`\n){2}$`, out)
		})
	}
}

func TestNamesAndValuesStayOnTheirLines(t *testing.T) {
	s, evil := searcherServer(), "a\nquit\rquit\u2028quit\x00"
	s.Name, s.Author = evil, evil
	s.Settings = []Setting{StringSetting(evil, evil, nil), ComboSetting("Style", evil, []string{evil}, nil)}
	assert.Regexp(t, `^(id [ -~]*\n){2}(option name [ -~]*\n){5}uciok\n$`, serve(t, s, "uci"))
}

func TestAServerThatCannotWorkIsRefused(t *testing.T) {
	search, check := searcherServer().Search, func(name string) Setting { return CheckSetting(name, false, nil) }
	for name, s := range map[string]Server{
		"no Search":         {},
		"the zero Setting":  {Search: search, Settings: []Setting{{}}},
		"a name used twice": {Search: search, Settings: []Setting{check("a"), check("A")}},
		"a protocol word":   {Search: search, Settings: []Setting{check("Pawn value")}},
	} {
		assert.ErrorIs(t, s.Serve(strings.NewReader(""), io.Discard), chess.ErrInvalidSetting, name)
	}
}

func TestTheEngineIsCalledInTheOrderOfTheCommands(t *testing.T) {
	var calls []string
	s := Server{
		Settings: []Setting{StringSetting("Note", "", func(note string) error { calls = append(calls, note); return nil })},
		NewGame:  func() { calls = append(calls, "new") },
		Search: func(ctx context.Context, _ Request) (chess.SearchResult, error) {
			<-ctx.Done()
			calls = append(calls, "search")
			return chess.SearchResult{}, ctx.Err()
		},
	}
	serve(t, s, "go;setoption name Note value a  b;ucinewgame;go;setoption name Note value <empty>")
	assert.Equal(t, []string{"search", "a  b", "new", "search", ""}, calls)
}

func TestARequestHasTheClocksOfTheSideToMove(t *testing.T) {
	var got Limits
	s := Server{Search: func(_ context.Context, r Request) (chess.SearchResult, error) {
		got = r.Limits
		return chess.SearchResult{}, nil
	}}
	serve(t, s, "setoption name Move Overhead value 1000;position startpos moves e2e4;go wtime 5000 btime 9000 binc 2000 movetime 4000")
	assert.Equal(t, Limits{
		MoveTime: 3 * time.Second,
		Clock:    &chess.Clock{Left: 8 * time.Second, Increment: 2 * time.Second}, OpponentClock: &chess.Clock{Left: 5 * time.Second},
	}, got)
}

func TestAFailedStreamStopsTheSearch(t *testing.T) {
	const long = "go movetime 9000000 depth 60\n"
	err := searcherServer().Serve(io.MultiReader(strings.NewReader(long), iotest.ErrReader(io.ErrNoProgress)), io.Discard)
	require.ErrorIs(t, err, io.ErrNoProgress)

	reader, writer := io.Pipe()
	reader.Close()
	assert.ErrorIs(t, searcherServer().Serve(strings.NewReader(long), writer), io.ErrClosedPipe)
}

func TestChancesAreShownOnlyWhenAskedFor(t *testing.T) {
	s := searcherServer()
	assert.NotContains(t, serve(t, s, "uci"), wdlSetting)
	s.WDL = func(chess.Position, chess.Score) (int, int, int) { return 100, 700, 200 }
	out := serve(t, s, "go depth 1;setoption name UCI_ShowWDL value true;go depth 1;position startpos moves f2f3 e7e5 g2g4 d8h4;go depth 1")
	assert.Equal(t, []string{"wdl 100 700 200", "wdl 100 700 200", "wdl 0 0 1000"}, regexp.MustCompile(`wdl \d+ \d+ \d+`).FindAllString(out, -1))
}
