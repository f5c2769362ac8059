package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chess/chess"
)

var (
	// ErrEngineFailed means that an engine died, hung, flooded its output or
	// answered an illegal move. It has been ended, and every later call gives
	// the same error.
	ErrEngineFailed = errors.New("engine failed")
	// ErrClosed means that an Engine was closed, or never started.
	ErrClosed = errors.New("engine is not running")
)

const (
	startTimeout   = 10 * time.Second
	defaultTimeout = 30 * time.Second
)

// An Engine is another chess program, run by [Start]. Its methods are safe for
// concurrent use, and calls take turns. Set its fields only between calls.
// The nil and the zero Engine give [ErrClosed].
type Engine struct {
	// Limits apply to every search. If none of them ends a search, the engine
	// plays by the game's clocks or, without those, thinks for one second.
	Limits Limits
	// OnDepth, if set, is given the result of each finished depth, on the
	// goroutine that searches. It must return quickly, and must not wait for
	// another call to this Engine, except Close.
	OnDepth func(chess.SearchResult)
	// Timeout is how long the engine may be silent before it counts as hung,
	// where no time limit says so. 0 means 30 seconds. Each depth takes longer
	// than the last, so a search may also be silent for ten times as long as it
	// had run.
	Timeout time.Duration

	name, author string
	options      []EngineOption
	process      *process

	turn     chan struct{}     // full during a call, which then owns the fields below
	chosen   map[string]string // by SetOption, under the option's declared name
	sent     map[string]string // by SetOption or for a search
	lastGame *gameRecord       // nil before the first game
}

// Start runs an engine and waits until it has introduced itself. ctx bounds only
// that wait, which is ten seconds if ctx has no deadline. The engine then runs
// until [Engine.Close]. A path with no separator is looked up in PATH.
func Start(ctx context.Context, path string, args ...string) (*Engine, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p, err := startProcess(path, args)
	if err != nil {
		return nil, fmt.Errorf("starting the engine: %w", err)
	}
	e := &Engine{process: p, turn: make(chan struct{}, 1), chosen: map[string]string{}, sent: map[string]string{}}
	timeout := startTimeout
	if deadline, ok := ctx.Deadline(); ok {
		timeout = time.Until(deadline) + stopTimeout // ctx comes first
	}
	keep := context.AfterFunc(ctx, func() { p.kill(ctx.Err()) })
	err = p.ask(context.Background(), question{text: "uci\n", timeout: timeout, hear: e.hearIntroduction})
	if !keep() {
		err = p.end(ctx.Err())
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (e *Engine) hearIntroduction(line string) (done bool) {
	words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
	switch {
	case len(words) == 0:
	case words[0] == "uciok":
		return true
	case words[0] == "option":
		if option, ok := parseEngineOption(words[1:]); ok {
			e.options = append(e.options, option)
		}
	case len(words) > 2 && words[0] == "id" && words[1] == "name":
		e.name = strings.Join(words[2:], " ")
	case len(words) > 2 && words[0] == "id" && words[1] == "author":
		e.author = strings.Join(words[2:], " ")
	}
	return false
}

// Name returns the name that the engine gave, such as "Stockfish 15.1".
func (e *Engine) Name() string { return cmp.Or(e, &Engine{}).name }

// Author returns who the engine says wrote it.
func (e *Engine) Author() string { return cmp.Or(e, &Engine{}).author }

// NewGame makes the engine forget its earlier searches, and waits until it is
// ready. [Engine.SearchGame] does that by itself for a game that is not the last
// one, but then on the engine's clock.
func (e *Engine) NewGame(ctx context.Context) error {
	if err := e.lock(ctx); err != nil {
		return err
	}
	defer e.unlock()
	e.lastGame = &gameRecord{}
	return e.tell(ctx, "ucinewgame")
}

// Close asks the engine to quit, and after a second ends it by force, with any
// process that it started. A search in progress gives [ErrClosed]. Closing again
// does nothing. The error is always nil.
func (e *Engine) Close() error {
	if e != nil && e.process != nil {
		e.process.quit()
	}
	return nil
}

// lock waits for the caller's turn.
func (e *Engine) lock(ctx context.Context) error {
	if e == nil || e.process == nil {
		return ErrClosed
	}
	select {
	case e.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	err := cmp.Or(e.process.failure(), ctx.Err())
	if err != nil {
		e.unlock()
	}
	return err
}

func (e *Engine) unlock() { <-e.turn }

func (e *Engine) timeout() time.Duration { return cmp.Or(max(e.Timeout, 0), defaultTimeout) }

// tell sends a command that has no answer, and waits until it has been obeyed.
func (e *Engine) tell(ctx context.Context, command string) error {
	return e.process.ask(ctx, question{text: command + "\nisready\n", timeout: e.timeout(), hear: isReadyOK})
}

func isReadyOK(line string) bool { return strings.TrimSpace(line) == "readyok" }
