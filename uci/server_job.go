package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/chess/chess"
)

// A job answers one "go". Jobs run one after another.
type job struct {
	*serverOutput
	goLine
	server   *Server
	settings settingList
	game     *chess.Game    // never changed: "position" makes a new one
	changes  []func() error // to make before the search

	// pondering ends with "ponderhit" or "stop", and running with "stop".
	running, pondering context.Context
	stop, hit          context.CancelFunc
	// searched is closed before the answer is written, so that a GUI which has
	// read the answer finds the engine idle.
	searched, done chan struct{}
	began          time.Time
}

// maxJobs is how far reading may run ahead of searching. It bounds the memory
// that a long script takes.
const maxJobs = 256

// start answers a "go", whatever is wrong with it.
func (c *conversation) start(words []string) {
	line, err := parseGoLine(words, c.game.Position())
	if c.game == nil {
		err = errors.New("there is no position: the last one was refused")
	}
	c.report(err)
	j := &job{
		serverOutput: c.serverOutput, goLine: line, server: &c.server, settings: slices.Clone(c.settings),
		game: c.game, changes: c.changes, searched: make(chan struct{}), done: make(chan struct{}),
	}
	c.changes = nil
	j.running, j.stop = context.WithCancel(c.ctx)
	j.pondering, j.hit = context.WithCancel(j.running)

	c.forEachJob((*job).stopIfEndless)
	c.waitForJobs(maxJobs - 1)
	var previousDone chan struct{}
	if len(c.jobs) > 0 {
		previousDone = c.jobs[len(c.jobs)-1].done
	}
	c.jobs = append(c.jobs, j)
	go func() {
		defer close(j.done)
		defer j.stop()
		if previousDone != nil {
			<-previousDone
		}
		answer := j.run()
		close(j.searched)
		j.say(answer...)
	}()
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (c *conversation) forEachJob(do func(*job)) {
	c.pendingJobs()
	for _, j := range c.jobs {
		do(j)
	}
}

// pendingJobs forgets the jobs that are done, and counts the rest.
func (c *conversation) pendingJobs() int {
	c.jobs = slices.DeleteFunc(c.jobs, func(j *job) bool { return isClosed(j.done) })
	return len(c.jobs)
}

// waitForJobs returns when at most so many are left.
func (c *conversation) waitForJobs(left int) {
	for c.pendingJobs() > left {
		<-c.jobs[0].done
	}
}

// finish lets the searches that have a limit reach it, as a piped script expects.
func (c *conversation) finish() {
	c.forEachJob((*job).stopIfEndless)
	c.waitForJobs(0)
	c.changeIfIdle()
}

func (j *job) stopIfEndless() {
	if j.infinite || j.ponder && j.pondering.Err() == nil {
		j.stop()
	}
}

// run returns the last lines of the answer.
func (j *job) run() []string {
	for _, change := range j.changes {
		j.report(change())
	}
	j.began = time.Now()
	if j.has("perft") && j.game != nil {
		return j.divide(int(j.numbers["perft"]))
	}
	var result chess.SearchResult
	if j.ponder {
		result = j.search(j.pondering, true)
		<-j.pondering.Done()
	}
	// After a hit the search starts again on the clock, with what the engine learnt by pondering.
	if !j.ponder || j.running.Err() == nil {
		if timed := j.search(j.running, false); timed.Depth >= result.Depth {
			result = timed
		}
	}
	if j.infinite {
		<-j.running.Done()
	}
	return j.conclusion(result)
}

func (j *job) divide(depth int) []string {
	var total uint64
	p := j.game.Position()
	for _, m := range p.LegalMoves() {
		count := j.perft(p.PlayUnchecked(m), depth-1)
		if j.running.Err() != nil {
			return []string{"info string perft was stopped"}
		}
		total += count
		j.say(fmt.Sprintf("%s: %d", formatMove(p, m, j.settings.isOn(chess960Setting)), count))
	}
	return []string{"", fmt.Sprintf("Nodes searched: %d", total)}
}

// perft can be stopped, unlike Position.Perft.
func (j *job) perft(p chess.Position, depth int) (nodes uint64) {
	const quickDepth = 4
	switch {
	case j.running.Err() != nil:
		return 0
	case depth <= quickDepth:
		return p.Perft(depth)
	}
	for _, m := range p.LegalMoves() {
		nodes += j.perft(p.PlayUnchecked(m), depth-1)
	}
	return nodes
}
