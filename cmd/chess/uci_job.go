package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chess/chess"
)

// A job answers one "go". Jobs run one after another.
type job struct {
	settings
	limits
	game  *chess.Game // never changed: "position" makes a new one
	table *sharedTable
	say   func(format string, args ...any)

	// pondering ends with "ponderhit" or "stop", and running with "stop".
	running, pondering context.Context
	stop, hit          context.CancelFunc
	done               chan struct{}
	began              time.Time
}

// maxJobs is how far reading may run ahead of searching. It bounds the memory
// that a long script takes.
const maxJobs = 256

// A sharedTable is the one table that all jobs use in turn. It belongs to the
// running job or, if there is none, to the goroutine that reads.
type sharedTable struct {
	table                 *chess.Table
	megabytes, generation int
}

// prepare returns the table that the settings call for.
func (t *sharedTable) prepare(s *settings) *chess.Table {
	switch {
	case s.level != chess.Master:
		return nil
	case t.megabytes != s.hash:
		t.table = chess.NewTable(s.hash)
	case t.generation != s.tableGeneration:
		t.table.Clear()
	}
	t.megabytes, t.generation = s.hash, s.tableGeneration
	return t.table
}

// start answers a "go", whatever is wrong with it.
func (e *engine) start(words []string) {
	limits, err := parseLimits(words, e.game.Position())
	if e.game == nil {
		err = errors.New("there is no position: the last one was refused")
	}
	e.report(err)
	j := &job{settings: e.settings, limits: limits, game: e.game, table: &e.table, say: e.say, done: make(chan struct{})}
	j.running, j.stop = context.WithCancel(context.Background())
	j.pondering, j.hit = context.WithCancel(j.running)

	e.forEachJob((*job).stopIfEndless)
	e.waitForJobs(maxJobs - 1)
	earlier := slices.Clone(e.jobs[max(len(e.jobs)-1, 0):])
	e.jobs = append(e.jobs, j)
	go func() {
		defer close(j.done)
		for _, previous := range earlier {
			<-previous.done
		}
		j.run()
	}()
}

func (e *engine) forEachJob(do func(*job)) {
	e.jobs = slices.DeleteFunc(e.jobs, func(j *job) bool {
		select {
		case <-j.done:
			return true
		default:
			do(j)
			return false
		}
	})
}

func (e *engine) pendingJobs() int {
	e.forEachJob(func(*job) {})
	return len(e.jobs)
}

// waitForJobs returns when at most so many are left.
func (e *engine) waitForJobs(left int) {
	for e.pendingJobs() > left {
		<-e.jobs[0].done
	}
}

// finish lets the searches that have a limit reach it, as a piped script expects.
func (e *engine) finish() {
	e.forEachJob((*job).stopIfEndless)
	e.waitForJobs(0)
}

func (j *job) stopIfEndless() {
	if j.infinite || j.limits.ponder && j.pondering.Err() == nil {
		j.stop()
	}
}

func (j *job) run() {
	j.began = time.Now()
	if j.has("perft") && j.game != nil {
		j.divide(int(j.numbers["perft"]))
		return
	}
	var result chess.SearchResult
	if j.limits.ponder {
		result = j.search(j.pondering, false)
		<-j.pondering.Done()
	}
	// After a hit the search starts again on the clock, with the table that pondering filled.
	if !j.limits.ponder || j.running.Err() == nil {
		if timed := j.search(j.running, true); timed.Depth >= result.Depth {
			result = timed
		}
	}
	if j.infinite {
		<-j.running.Done()
	}
	j.conclude(result)
}

func (j *job) search(ctx context.Context, timed bool) chess.SearchResult {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := j.searcher(j.limits, j.game.Position().Turn(), timed)
	s.Table = j.table.prepare(&j.settings)
	s.OnDepth = func(r chess.SearchResult) {
		j.informOfLines(r)
		if moves, _ := r.Score.Mate(); moves > 0 && int64(moves) <= j.numbers["mate"] {
			cancel()
		}
	}
	result, _ := s.SearchGame(ctx, j.game) // stopped, it has a move; with the game over or missing, it has none
	return result
}

func (j *job) informOfLines(r chess.SearchResult) {
	for i, line := range r.Lines {
		j.inform(r, i+1, line.Score, line.PV)
	}
}

func (j *job) inform(r chess.SearchResult, rank int, score chess.Score, pv []chess.Move) {
	value, elapsed := fmt.Sprintf("cp %d", int(score)), max(time.Since(j.began), time.Microsecond)
	if moves, ok := score.Mate(); ok {
		value = fmt.Sprintf("mate %d", moves)
	}
	j.say("info depth %d multipv %d score %s nodes %d nps %.0f time %d pv %s", r.Depth, rank, value,
		r.Nodes, float64(r.Nodes)/elapsed.Seconds(), elapsed.Milliseconds(), strings.Join(j.spell(pv), " "))
}

func (j *job) conclude(r chess.SearchResult) {
	if j.game == nil {
		j.say("bestmove 0000")
		return
	}
	if r.Move == 0 {
		score := "cp 0"
		if j.game.Position().InCheck() {
			score = "mate 0"
		}
		j.say("info depth 0 score %s\nbestmove 0000", score)
		return
	}
	if len(r.Lines) > 1 {
		j.informOfLines(r) // a margin may have chosen another move than the first
	} else {
		j.inform(r, 1, r.Score, r.PV)
	}
	if line := j.spell(r.PV); len(line) > 1 && j.settings.ponder {
		j.say("bestmove %s ponder %s", line[0], line[1])
	} else {
		j.say("bestmove %s", line[0])
	}
}

// spell writes a line from the job's position. In Chess960, a GUI wants all
// castling as king takes rook.
func (j *job) spell(line []chess.Move) (words []string) {
	p := j.game.Position()
	for _, m := range line {
		if info, _ := p.Describe(m); info.Castling && j.chess960 {
			m = chess.NewMove(m.From(), info.RookFrom, chess.NoPieceType)
		}
		words, p = append(words, m.String()), p.PlayUnchecked(m)
	}
	return words
}

func (j *job) divide(depth int) {
	var total uint64
	p := j.game.Position()
	for _, m := range p.LegalMoves() {
		count := j.count(tree{p.PlayUnchecked(m), depth - 1})
		if total += count; j.running.Err() != nil {
			j.say("info string perft was stopped")
			return
		}
		j.say("%s: %d", j.spell([]chess.Move{m})[0], count)
	}
	j.say("\nNodes searched: %d", total)
}

// count is a perft that can be stopped.
func (j *job) count(t tree) (nodes uint64) {
	switch {
	case j.running.Err() != nil:
		return 0
	case t.depth <= 4:
		return t.root.Perft(t.depth)
	}
	for _, branch := range t.branches() {
		nodes += j.count(branch)
	}
	return nodes
}
