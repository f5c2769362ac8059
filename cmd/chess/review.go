package main

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"time"

	"github.com/chess/chess"
)

// A reviewJob is one game, or one fault, on its way from the input to the output.
type reviewJob struct {
	game   *chess.PGNGame
	err    error
	failed bool          // whether err is the review's, which ends the run, and not the reader's
	done   chan struct{} // closed when the other fields are final
}

func runReview(c console, args []string) error {
	flags := newFlags("review")
	engine := flags.String("engine", "", "the `path` of a UCI engine to use in place of Master")
	moveTime := flags.Duration("movetime", 0, "that engine's `time` for each position (default "+defaultEngineTime.String()+")")
	paths, err := c.parseFlags(flags, args)
	if err != nil {
		return err
	}
	if *moveTime < 0 || *moveTime > 0 && *engine == "" {
		return misuse("-movetime needs -engine, and a time above zero")
	}
	if len(paths) == 0 && isTerminal(c.in) {
		return misuse("no PGN file given")
	}
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	reviewers := newReviewers(runtime.GOMAXPROCS(0), *engine, cmp.Or(*moveTime, defaultEngineTime))
	defer reviewers.close()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	return c.writeReviews(startReviews(ctx, c.gamesIn(paths, func(*chess.PGNReader) {}), reviewers))
}

// startReviews returns the jobs in the order of their games, while the reviewers work on them.
func startReviews(ctx context.Context, games iter.Seq2[*chess.PGNGame, error], idle reviewers) <-chan *reviewJob {
	// The queue bounds the memory, and lets the other reviewers go on during a long game.
	const queuedPerReviewer = 8
	jobs := make(chan *reviewJob, queuedPerReviewer*cap(idle))
	go func() {
		defer close(jobs)
		for game, err := range games {
			job := &reviewJob{game: game, err: err, done: make(chan struct{})}
			select {
			case jobs <- job:
			case <-ctx.Done():
				return
			}
			r := <-idle
			go func() {
				job.run(ctx, r)
				idle <- r
			}()
		}
	}()
	return jobs
}

// writeReviews writes each game as soon as it and those before it are done.
func (c console) writeReviews(jobs <-chan *reviewJob) error {
	writer, progress, started := chess.NewPGNWriter(c.out), newProgress(c.errOut), time.Now()
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	var reviewed int
	var failure error
	for job := range jobs {
		job.wait(ticker.C, func() {
			progress.update(func() string {
				return fmt.Sprintf("reviewing game %d, %v so far", reviewed+1, time.Since(started).Round(time.Second))
			})
		})
		progress.clear()
		reviewed++
		if job.failed {
			return fmt.Errorf("game %d: %w", reviewed, job.err)
		}
		if job.err != nil {
			fmt.Fprintln(c.errOut, job.err)
			failure = errReported
		} else if err := writer.Write(job.game); err != nil {
			return err
		}
	}
	return failure
}

func (job *reviewJob) run(ctx context.Context, r *reviewer) {
	defer close(job.done)
	if job.err == nil {
		job.err = r.annotate(ctx, job.game)
		job.failed = job.err != nil
	}
}

func (job *reviewJob) wait(ticks <-chan time.Time, onTick func()) {
	for {
		select {
		case <-job.done:
			return
		case <-ticks:
			onTick()
		}
	}
}
