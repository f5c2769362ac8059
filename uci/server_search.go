package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chess/chess"
)

// search asks the engine, and trusts nothing that it says. The result has a
// legal move and a legal PV, unless there is no move to play.
func (j *job) search(ctx context.Context, ponder bool) chess.SearchResult {
	choices := j.choices()
	if len(choices) == 0 {
		return chess.SearchResult{}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		mu       sync.Mutex // an engine may report from any goroutine, and even after it returns
		returned bool
		fallback = chess.SearchResult{Move: choices[0], PV: choices[:1]}
	)
	request := j.request(ponder)
	request.Progress = func(r chess.SearchResult) {
		mu.Lock()
		defer mu.Unlock()
		r = j.legalPart(r)
		if returned || !slices.Contains(choices, r.Move) {
			return
		}
		fallback = r
		j.say(j.infoOfLines(r)...)
		if moves, _ := r.Score.Mate(); moves > 0 && moves <= request.Limits.Mate {
			cancel()
		}
	}
	given, err := j.callEngine(ctx, request)

	mu.Lock()
	defer mu.Unlock()
	returned = true
	if ctx.Err() == nil || !errors.Is(err, context.Canceled) {
		j.report(err)
	}
	result := j.legalPart(given)
	switch {
	case !slices.Contains(choices, result.Move):
		j.report(fmt.Errorf("the engine gave %v, which is not one of the moves to choose from", given.Move))
		return fallback
	case len(given.PV) == 0:
		j.say("info string the engine gave no PV")
	case len(result.PV) < len(given.PV) || given.Move != 0 && given.PV[0] != given.Move:
		j.report(errors.New("the engine's PV is not a legal line that starts with its move"))
	}
	return result
}

func (j *job) choices() []chess.Move {
	switch {
	case j.game == nil:
		return nil
	case len(j.moves) > 0:
		return j.moves
	}
	return j.game.Position().LegalMoves()
}

func (j *job) request(ponder bool) Request {
	overhead := time.Duration(j.settings.number(overheadSetting)) * time.Millisecond
	limits := j.limits(j.game.Position().Turn(), overhead)
	limits.Lines = j.settings.number(linesSetting)
	if ponder {
		limits.MoveTime, limits.Clock, limits.OpponentClock = 0, nil, nil
	}
	return Request{Game: j.game.Clone(), Limits: limits, Infinite: j.infinite, Ponder: ponder}
}

// callEngine turns a panic into an error, since the caller of Serve cannot recover it on this goroutine.
func (j *job) callEngine(ctx context.Context, r Request) (result chess.SearchResult, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine panicked: %v", cause)
		}
	}()
	return j.server.Search(ctx, r)
}

// legalPart returns a copy with nothing illegal in it. Its Move is 0 if that was illegal.
func (j *job) legalPart(r chess.SearchResult) chess.SearchResult {
	chosen := j.legalLine(chess.Line{Move: r.Move, PV: r.PV})
	given := r.Lines
	r.Move, r.PV, r.Lines = chosen.Move, chosen.PV, nil
	for _, line := range given {
		if legal := j.legalLine(line); legal.Move != 0 {
			r.Lines = append(r.Lines, legal)
		}
	}
	return r
}

// legalLine makes the PV start with the move, and cuts it at its first illegal move.
func (j *job) legalLine(line chess.Line) chess.Line {
	pv := line.PV
	if len(pv) == 0 || line.Move != 0 && pv[0] != line.Move {
		pv = []chess.Move{line.Move}
	}
	legal, p := chess.Line{Score: line.Score}, j.game.Position()
	for _, m := range pv {
		info, err := p.Describe(m)
		if err != nil {
			break
		}
		legal.PV = append(legal.PV, info.Move)
		legal.Move, p = legal.PV[0], p.PlayUnchecked(info.Move)
	}
	return legal
}

func (j *job) infoOfLines(r chess.SearchResult) (info []string) {
	if len(r.Lines) == 0 {
		return []string{j.info(r, 1, r.Score, r.PV)}
	}
	for i, line := range r.Lines {
		info = append(info, j.info(r, i+1, line.Score, line.PV))
	}
	return info
}

func (j *job) info(r chess.SearchResult, rank int, score chess.Score, pv []chess.Move) string {
	value, elapsed := formatScore(score), max(time.Since(j.began), time.Microsecond)
	if j.showsWDL() {
		win, draw, loss := j.server.WDL(j.game.Position(), score)
		value += fmt.Sprintf(" wdl %d %d %d", win, draw, loss)
	}
	return fmt.Sprintf("info depth %d multipv %d score %s nodes %d nps %.0f time %d pv %s", r.Depth, rank, value,
		r.Nodes, float64(r.Nodes)/elapsed.Seconds(), elapsed.Milliseconds(), strings.Join(j.spell(pv), " "))
}

func (j *job) showsWDL() bool { return j.server.WDL != nil && j.settings.isOn(wdlSetting) }

func (j *job) spell(line []chess.Move) []string {
	return formatMoves(j.game.Position(), line, j.settings.isOn(chess960Setting))
}

// conclusion returns the last lines of the answer, which end with "bestmove".
func (j *job) conclusion(r chess.SearchResult) []string {
	const noMove = "bestmove 0000"
	switch {
	case j.game == nil:
		return []string{noMove}
	case r.Move == 0:
		return []string{j.infoOfGameOver(), noMove}
	}
	if len(r.Lines) == 1 {
		r.Lines = nil // show the move that is played, which need not be the best
	}
	line := j.spell(r.PV)
	bestMove := "bestmove " + line[0]
	if len(line) > 1 && j.settings.isOn(ponderSetting) {
		bestMove += " ponder " + line[1]
	}
	return append(j.infoOfLines(r), bestMove)
}

func (j *job) infoOfGameOver() string {
	score, wdl := "cp 0", "0 1000 0"
	if j.game.Position().InCheck() {
		score, wdl = "mate 0", "0 0 1000"
	}
	if j.showsWDL() {
		score += " wdl " + wdl
	}
	return "info depth 0 score " + score
}
