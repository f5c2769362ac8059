package uci_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

func gameFrom(t *testing.T, start chess.Position, moves string) *chess.Game {
	g, err := chess.NewGameFrom(start, chess.NoDrawRules())
	require.NoError(t, err)
	for _, text := range strings.Fields(moves) {
		_, err := g.PlayText(text)
		require.NoError(t, err)
	}
	return g
}

func gameAfter(t *testing.T, moves string) *chess.Game {
	return gameFrom(t, chess.StartPosition(), moves)
}

func movesOf(t *testing.T, text string) (moves []chess.Move) {
	for _, word := range strings.Fields(text) {
		var m chess.Move
		require.NoError(t, m.UnmarshalText([]byte(word)))
		moves = append(moves, m)
	}
	return moves
}

func mustSearch(t *testing.T, engine *uci.Engine, g *chess.Game) chess.SearchResult {
	result, err := engine.SearchGame(context.Background(), g)
	require.NoError(t, err)
	return result
}

func TestAnEngineIntroducesItself(t *testing.T) {
	engine, _ := startFake(t)
	assert.Equal(t, "Fake 1.0", engine.Name())
	assert.Equal(t, "The chess authors", engine.Author())
	assert.Equal(t, []uci.EngineOption{
		{Name: "Hash", Type: "spin", Default: "16", Min: 1, Max: 1024},
		{Name: "MultiPV", Type: "spin", Default: "1", Min: 1, Max: 3},
		{Name: "UCI_Chess960", Type: "check", Default: "false"},
		{Name: "Play Style", Type: "combo", Default: "Very Solid", Choices: []string{"Very Solid", "Risky"}},
		{Name: "Book File", Type: "string"},
		{Name: "Clear Hash", Type: "button"},
	}, engine.Options())
}

func TestOnlyDeclaredOptionsAndValuesAreSent(t *testing.T) {
	engine, log := startFake(t)
	for _, bad := range [][2]string{
		{"Threads", "1"}, {"Hash", "0"}, {"Hash", "1025"}, {"Hash", "big"}, {"UCI_Chess960", "yes"}, {"Play Style", "Solid"},
		{"Clear Hash", "now"}, {"Book File", "a\nquit"}, {"Book File", "a\rquit"}, {"Hash\nquit", "1"}, {"Book File", strings.Repeat("a", 5000)},
	} {
		assert.ErrorIs(t, engine.SetOption(context.Background(), bad[0], bad[1]), chess.ErrInvalidSetting, bad)
	}
	for _, good := range [][2]string{
		{"hash", " 64 "}, {"uci_chess960", "True"}, {"Play Style", "very solid"}, {"Clear Hash", ""}, {"Book File", "my book.bin"}, {"Book File", ""},
	} {
		assert.NoError(t, engine.SetOption(context.Background(), good[0], good[1]))
	}
	assert.Equal(t, []string{
		"setoption name Hash value 64", "setoption name UCI_Chess960 value true", "setoption name Play Style value Very Solid",
		"setoption name Clear Hash", "setoption name Book File value my book.bin", "setoption name Book File value <empty>",
	}, log.lines(t, "setoption"))
}

func TestLimitsBecomeTheGoCommand(t *testing.T) {
	timed := chess.NewGame()
	white, _ := chess.ParseTimeControl("40/60+2")
	black, _ := chess.ParseTimeControl("30d1")
	require.NoError(t, timed.SetTimeControl(white, black))
	for _, test := range []struct {
		rule   string
		limits uci.Limits
		game   *chess.Game
		want   string
	}{
		{"no limit is one second", uci.Limits{}, chess.NewGame(), "go movetime 1000"},
		{"no limit is the game's clocks", uci.Limits{}, timed, "go wtime 60000 btime 30000 winc 2000 binc 1000 movestogo 40"},
		{"a limit replaces the clocks", uci.Limits{Depth: 3, Nodes: 9, Mate: 2}, timed, "go depth 3 nodes 9 mate 2"},
		{"a short time is not 0", uci.Limits{MoveTime: 1, Clock: &chess.Clock{Left: -1}}, timed, "go wtime 1 btime 1 movetime 1"},
		{"moves come last, once each", uci.Limits{Depth: 1, Moves: movesOf(t, "e2e4 d2d4 e2e4")}, timed, "go depth 1 searchmoves e2e4 d2d4"},
	} {
		t.Run(test.rule, func(t *testing.T) {
			engine, log := startFake(t)
			engine.Limits = test.limits
			mustSearch(t, engine, test.game)
			assert.Equal(t, []string{test.want}, log.lines(t, "go"))
		})
	}
}

func TestTheResultHoldsOnlyExactScoresAndLegalMoves(t *testing.T) {
	line := func(score chess.Score, pv string) chess.Line {
		return chess.Line{Move: movesOf(t, pv)[0], Score: score, PV: movesOf(t, pv)}
	}
	for _, test := range []struct {
		rule, output string
		depth        int
		lines        []chess.Line
	}{
		{"a bound is ignored", "info depth 1 score cp 5 pv e2e4\ninfo depth 2 score cp 90 lowerbound pv e2e4", 1, []chess.Line{line(5, "e2e4")}},
		{"a PV ends at an illegal move", "info depth 3 score mate -2 pv e2e4 e7e5 e4e5 a7a6", 3, []chess.Line{line(chess.MateIn(-2), "e2e4 e7e5")}},
		{"fields come in any order", "info depth 4\ninfo pv e2e4 c7c5 score cp -7\r", 4, []chess.Line{line(-7, "e2e4 c7c5")}},
		{"a string is not read", "info string depth 9 score cp 9 pv e2e4", 0, []chess.Line{line(0, "e2e4")}},
		{"a move with no line has the position's score", "info depth 2 score cp 30 pv d2d4", 2, []chess.Line{line(30, "e2e4")}},
		{
			"an unfinished depth is filled from the one before",
			"info depth 1 multipv 1 score cp 9 pv d2d4\ninfo depth 1 multipv 2 score cp 8 pv e2e4\ninfo depth 2 multipv 1 score cp 20 pv e2e4 e7e5",
			2, []chess.Line{line(20, "e2e4 e7e5"), line(9, "d2d4")},
		},
	} {
		t.Run(test.rule, func(t *testing.T) {
			engine, _ := startFake(t, "go", test.output+"\ninfo nodes 77\nbestmove e2e4 ponder e7e5")
			engine.Limits.Lines = len(test.lines)
			best := test.lines[0]
			assert.Equal(t, chess.SearchResult{Move: best.Move, Score: best.Score, PV: best.PV, Depth: test.depth, Nodes: 77, Lines: test.lines},
				mustSearch(t, engine, chess.NewGame()))
		})
	}
}

func TestLateOutputIsNotTakenForTheNextAnswer(t *testing.T) {
	engine, _ := startFake(t, "go", "bestmove e2e4\nbestmove a2a3")
	for range 2 {
		assert.Equal(t, "e2e4", mustSearch(t, engine, chess.NewGame()).Move.String())
	}
}

func TestANewGameIsDetected(t *testing.T) {
	engine, log := startFake(t)
	require.NoError(t, engine.NewGame(context.Background()))
	for _, step := range []struct {
		moves    string
		newGames int
	}{{"", 1}, {"a3 a6", 1}, {"a3 a6 b3 b6", 1}, {"a3 a6", 1}, {"h3 h6", 2}, {"", 3}} {
		mustSearch(t, engine, gameAfter(t, step.moves))
		assert.Len(t, log.lines(t, "ucinewgame"), step.newGames, step.moves)
	}
}

func TestChess960IsSetOnlyWhileItIsNeeded(t *testing.T) {
	// Black's rights are odd, and White's standard castling must be spelt to match.
	const fen = "1r2k2r/8/8/8/8/8/4P3/R3K2R w HAhb - 0 1"
	engine, log := startFake(t, "go", "info depth 1 score cp 0 pv e2e4 e8b8 e1h1\nbestmove e2e4")
	assert.Equal(t, movesOf(t, "e2e4 e8b8 e1g1"), mustSearch(t, engine, gameFrom(t, chess.MustParseFEN(fen), "")).PV)
	mustSearch(t, engine, gameFrom(t, chess.MustParseFEN(fen), "O-O-O Rb7"))
	mustSearch(t, engine, gameAfter(t, "Nf3 a6 g3 b6 Bg2 c6 O-O d6"))
	assert.Equal(t, []string{
		"setoption name UCI_Chess960 value true", "position fen " + fen, "position fen " + fen + " moves e1a1 b8b7",
		"setoption name UCI_Chess960 value false", "position startpos moves g1f3 a7a6 g2g3 b7b6 f1g2 c7c6 e1g1 d7d6",
	}, log.lines(t, "setoption", "position"))
}

func TestARefusedSearchLeavesTheEngineUsable(t *testing.T) {
	engine, _ := startFake(t, "uci", "uciok")
	odd, _ := chess.Chess960Position(0)
	for _, test := range []struct {
		rule   string
		limits uci.Limits
		game   *chess.Game
		want   error
	}{
		{"a finished game", uci.Limits{}, gameAfter(t, "f3 e5 g4 Qh4"), chess.ErrGameOver},
		{"no game", uci.Limits{}, nil, chess.ErrInvalidPosition},
		{"a negative depth", uci.Limits{Depth: -1}, chess.NewGame(), chess.ErrInvalidSetting},
		{"an illegal move to choose", uci.Limits{Moves: movesOf(t, "e2e5")}, chess.NewGame(), chess.ErrIllegalMove},
		{"no Chess960", uci.Limits{}, gameFrom(t, odd, ""), errors.ErrUnsupported},
		{"no MultiPV", uci.Limits{Lines: 2}, chess.NewGame(), errors.ErrUnsupported},
		{"no searchmoves", uci.Limits{Moves: movesOf(t, "a2a3")}, chess.NewGame(), errors.ErrUnsupported},
	} {
		engine.Limits = test.limits
		_, err := engine.SearchGame(context.Background(), test.game)
		assert.ErrorIs(t, err, test.want, test.rule)
		engine.Limits = uci.Limits{}
		mustSearch(t, engine, chess.NewGame())
	}
}

func TestAnEngineThatIgnoresALimitIsStopped(t *testing.T) {
	engine, _ := startFake(t, "go", "info depth 9 nodes 900000 score mate 2 pv d2d4", "stop", "bestmove d2d4")
	for _, engine.Limits = range []uci.Limits{{Depth: 8}, {Nodes: 1000}, {Mate: 2}, {MoveTime: time.Millisecond}} {
		assert.Equal(t, "d2d4", mustSearch(t, engine, chess.NewGame()).Move.String())
	}
}

func TestCallsTakeTurns(t *testing.T) {
	engine, log := startFake(t)
	var callers sync.WaitGroup
	for range 20 {
		callers.Add(1)
		go func() {
			defer callers.Done()
			assert.NoError(t, engine.SetOption(context.Background(), "Hash", "1"))
			_, err := engine.Search(context.Background(), chess.StartPosition())
			assert.NoError(t, err)
		}()
	}
	callers.Wait()
	assert.Len(t, log.lines(t, "go"), 20)
}

func TestAnEngineThatIsNotRunningSaysSo(t *testing.T) {
	closed, _ := startFake(t)
	for _, engine := range []*uci.Engine{nil, {}, closed} {
		assert.NoError(t, engine.Close())
		assert.NoError(t, engine.Close())
		_, err := engine.SearchGame(context.Background(), chess.NewGame())
		assert.ErrorIs(t, err, uci.ErrClosed)
		assert.ErrorIs(t, engine.SetOption(context.Background(), "Hash", "1"), uci.ErrClosed)
		assert.ErrorIs(t, engine.NewGame(context.Background()), uci.ErrClosed)
		assert.NotPanics(t, func() { _, _, _ = engine.Name(), engine.Author(), engine.Options() })
	}
}
