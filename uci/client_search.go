package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chess/chess"
)

// SearchGame chooses a move in the current position of a game, as
// [chess.Searcher.SearchGame] does. The engine is told the game's moves but not
// its Rules, for which the protocol has no words. A finished game gives
// [chess.ErrGameOver].
//
// If ctx is cancelled, SearchGame returns the best move so far together with
// ctx.Err(), and the engine can be used again. There is no move if the search had
// not begun.
//
// Every move in the result is legal: a PV is cut where it stops being so. If the
// engine cannot do what is asked (Chess960, Lines or Moves), the error is
// [errors.ErrUnsupported].
func (e *Engine) SearchGame(ctx context.Context, g *chess.Game) (chess.SearchResult, error) {
	if outcome := g.Outcome(); outcome.Over() {
		return chess.SearchResult{}, fmt.Errorf("%w: %v", chess.ErrGameOver, outcome)
	}
	start, _ := g.PositionAt(0)
	return e.search(ctx, &gameRecord{start: start, current: g.Position(), moves: g.Moves()}, g)
}

// Search is like [Engine.SearchGame] for a position with no history. The engine
// keeps what it learnt from earlier positions, until [Engine.NewGame].
func (e *Engine) Search(ctx context.Context, p chess.Position) (chess.SearchResult, error) {
	return e.search(ctx, &gameRecord{start: p, current: p}, nil)
}

func (e *Engine) search(ctx context.Context, record *gameRecord, g *chess.Game) (none chess.SearchResult, err error) {
	p := record.current
	if p == (chess.Position{}) {
		return none, fmt.Errorf("%w: the zero Position or Game cannot be searched", chess.ErrInvalidPosition)
	}
	choices := len(p.LegalMoves())
	if choices == 0 {
		return none, fmt.Errorf("%w: %v", chess.ErrGameOver, p.Outcome())
	}
	if err := e.lock(ctx); err != nil {
		return none, err
	}
	defer e.unlock()
	limits, err := e.Limits.forSearch(p, g)
	if err != nil {
		return none, err
	}
	chess960, err := e.setChess960(ctx, record.needsChess960())
	if err != nil {
		return none, err
	}
	lines, err := e.setLines(ctx, limits.Lines)
	if err != nil {
		return none, err
	}
	isNew := e.lastGame == nil || g != nil && !record.continues(e.lastGame)
	e.lastGame = record
	if isNew {
		if err := e.tell(ctx, "ucinewgame"); err != nil {
			return none, err
		}
	}
	// The answer to "isready" marks the end of whatever was left of earlier output.
	commands := record.positionCommand(chess960) + "\nisready\n" + limits.goCommand(p, chess960) + "\n"
	return e.think(ctx, commands, limits, newAnalysis(p, min(lines, cmp.Or(len(limits.Moves), choices))))
}

// setChess960 reports whether the engine is now in Chess960 mode.
func (e *Engine) setChess960(ctx context.Context, needed bool) (bool, error) {
	option, ok := e.option("UCI_Chess960")
	value := ""
	switch {
	case needed && !ok:
		return false, fmt.Errorf("%w: %s has no option UCI_Chess960, which this game needs", errors.ErrUnsupported, e.process.name)
	case needed:
		value = "true"
	}
	value, err := e.override(ctx, option, value)
	return value == "true", err
}

// setLines returns how many lines the engine will report.
func (e *Engine) setLines(ctx context.Context, lines int) (int, error) {
	option, ok := e.option("MultiPV")
	value := ""
	switch {
	case lines > 1 && !ok:
		return 0, fmt.Errorf("%w: %s has no option MultiPV, which Lines needs", errors.ErrUnsupported, e.process.name)
	case lines > 0 && ok:
		value = strconv.FormatInt(min(int64(lines), option.Max), 10)
	}
	value, err := e.override(ctx, option, value)
	lines, _ = strconv.Atoi(value)
	return max(lines, 1), err
}

// overtime is how long an engine may think past its time before it is told to stop.
const overtime = time.Second

// think runs one search.
func (e *Engine) think(ctx context.Context, commands string, limits Limits, a *analysis) (chess.SearchResult, error) {
	thinking, stop := context.WithCancel(ctx)
	defer stop()
	q := question{text: commands, timeout: e.timeout(), isSearch: true}
	if allowed, ok := limits.timeAllowed(); ok {
		defer time.AfterFunc(allowed+overtime, stop).Stop()
		q.timeout = allowed + overtime + stopTimeout
	}
	begun, answer := false, ""
	q.hear = func(line string) (done bool) {
		words := strings.Fields(line)
		switch {
		case !begun:
			begun = isReadyOK(line)
		case len(words) == 0:
		case words[0] == "bestmove":
			answer = append(words, "")[1]
			return true
		case words[0] == "info":
			info := parseInfo(words[1:])
			if a.add(info) {
				e.reportDepth(a)
			}
			if limits.overrunBy(info) {
				stop()
			}
		}
		return false
	}
	if err := e.process.ask(thinking, q); err != nil {
		return a.result(0), errors.Join(err, ctx.Err())
	}

	m, err := parseMove(a.position, answer)
	switch {
	case err != nil && ctx.Err() != nil && (answer == "0000" || answer == "(none)"):
		return a.result(0), ctx.Err() // it was stopped before it had a move
	case err != nil:
		return chess.SearchResult{}, e.process.end(e.process.fault("answered %.20q in %v: %w", answer, a.position, asIllegal(err)))
	case len(limits.Moves) > 0 && !slices.Contains(limits.Moves, m):
		return chess.SearchResult{}, fmt.Errorf("%w: %s chose %v, which is not among Moves", errors.ErrUnsupported, e.process.name, m)
	}
	return a.result(m), ctx.Err()
}

func (e *Engine) reportDepth(a *analysis) {
	if e.OnDepth == nil {
		return
	}
	if result := a.result(0); result.Move != 0 {
		e.OnDepth(result)
	}
}

// asIllegal makes an answer that is no move at all an illegal move too.
func asIllegal(err error) error {
	if errors.Is(err, chess.ErrIllegalMove) {
		return err
	}
	return chess.ErrIllegalMove
}
