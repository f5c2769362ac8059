package uci_test

import (
	"context"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

// checkClientGoroutines fails the test if, after its subtests, one is left.
func checkClientGoroutines(t *testing.T) {
	t.Cleanup(func() {
		assert.Eventually(t, func() bool {
			buffer := make([]byte, 1<<20)
			stacks := string(buffer[:runtime.Stack(buffer, true)])
			return !strings.Contains(stacks, "uci/client_process.go") && !strings.Contains(stacks, "os/exec")
		}, 10*time.Second, 10*time.Millisecond)
	})
}

func TestAFaultyEngineIsEndedWithItsChildren(t *testing.T) {
	checkClientGoroutines(t)
	deep := uci.Limits{Depth: 50}
	for _, test := range []struct {
		rule, reply string
		limits      uci.Limits
		timeout     time.Duration
		want        string
	}{
		{"it dies", "!exit out of memory", deep, 0, `(exit status 3), saying "out of memory"`},
		{"it hangs", "!hang", deep, time.Second, "does not answer"},
		{"it ignores its time and stop", "info depth 1", uci.Limits{MoveTime: time.Millisecond}, 0, "does not"},
		{"it floods lines", "!flood info string a", deep, 0, "floods"},
		{"it floods one line", "!flood-line aaaa", deep, 0, "floods"},
		{"it floods stderr", "!flood-stderr a warning", deep, 0, "floods"},
		{"its move is illegal", "bestmove e2e5", deep, 0, "illegal move"},
		{"its move is null", "bestmove 0000", deep, 0, "illegal move"},
		{"its move is missing", "bestmove", deep, 0, "illegal move"},
	} {
		t.Run(test.rule, func(t *testing.T) {
			t.Parallel()
			engine, log := startFake(t, "go", "!child\n"+test.reply)
			engine.Limits, engine.Timeout = test.limits, test.timeout
			_, err := engine.Search(context.Background(), chess.StartPosition())
			assert.ErrorIs(t, err, uci.ErrEngineFailed)
			assert.ErrorContains(t, err, test.want)
			log.requireGone(t)
			assert.ErrorContains(t, engine.NewGame(context.Background()), test.want)
		})
	}
}

func TestAnEngineThatNeverReadsIsEnded(t *testing.T) {
	checkClientGoroutines(t)
	engine, log := startFake(t, "uci", strings.Replace(fakeIntroduction, "uciok", "uciok\n!flood readyok", 1))
	engine.Timeout = 200 * time.Millisecond
	var err error
	for err == nil { // until the pipe is full
		err = engine.SetOption(context.Background(), "Book File", strings.Repeat("a", 4000))
	}
	assert.ErrorIs(t, err, uci.ErrEngineFailed)
	log.requireGone(t)
}

func TestTheContextOfStartBoundsOnlyTheStart(t *testing.T) {
	checkClientGoroutines(t)
	ctx, cancel := context.WithCancel(context.Background())
	engine, err := newFakeLog(t).start(ctx)
	require.NoError(t, err)
	defer engine.Close()
	cancel()
	mustSearch(t, engine, chess.NewGame())

	ctx, cancel = context.WithTimeout(context.Background(), 100*time.Millisecond)
	defer cancel()
	_, err = newFakeLog(t).start(ctx, "uci", "!hang")
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestACancelledSearchGivesTheBestMoveSoFar(t *testing.T) {
	checkClientGoroutines(t)
	for _, test := range []struct {
		rule, onStop string
		after        error
	}{
		{"it obeys stop", "bestmove d2d4", nil},
		{"it stops with no move", "bestmove 0000", nil},
		{"it ignores stop", "", uci.ErrEngineFailed},
	} {
		t.Run(test.rule, func(t *testing.T) {
			t.Parallel()
			engine, _ := startFake(t, "go", "info depth 1 score cp 3 pv d2d4", "stop", test.onStop)
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			engine.Limits.Depth, engine.OnDepth = 50, func(chess.SearchResult) { cancel() }
			result, err := engine.SearchGame(ctx, chess.NewGame())
			assert.ErrorIs(t, err, context.Canceled)
			assert.Equal(t, "d2d4", result.Move.String())
			assert.ErrorIs(t, engine.NewGame(context.Background()), test.after)
		})
	}
}

func TestCloseEndsASearchAndAnEngineThatWillNotQuit(t *testing.T) {
	checkClientGoroutines(t)
	engine, log := startFake(t, "go", "!child\ninfo depth 1 score cp 3 pv d2d4\n!hang")
	engine.Limits.Depth, engine.OnDepth = 50, func(chess.SearchResult) { go engine.Close() }
	_, err := engine.Search(context.Background(), chess.StartPosition())
	assert.ErrorIs(t, err, uci.ErrClosed)
	log.requireGone(t)
}
