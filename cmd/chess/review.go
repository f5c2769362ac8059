package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

// A reviewJob is one game, or one fault, on its way from the input to the output.
type reviewJob struct {
	game *chess.PGNGame
	err  error
	done chan struct{} // closed when the other fields are final
}

func runReview(c console, args []string) error {
	paths, err := c.parseFlags(newFlags("review"), args)
	if err != nil {
		return err
	}
	if len(paths) == 0 && isTerminal(c.in) {
		return misuse("no PGN file given")
	}
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	return c.writeReviews(startReviews(ctx, c.gamesIn(paths), runtime.GOMAXPROCS(0)))
}

// gamesIn reads the files in turn. An error says where it is, and does not end the sequence.
func (c console) gamesIn(paths []string) iter.Seq2[*chess.PGNGame, error] {
	return func(yield func(*chess.PGNGame, error) bool) {
		for _, path := range paths {
			if !c.yieldFile(path, yield) {
				return
			}
		}
	}
}

func (c console) yieldFile(path string, yield func(*chess.PGNGame, error) bool) bool {
	if path == "-" {
		return yieldGames("<stdin>", c.in, yield)
	}
	file, err := os.Open(path)
	if err != nil {
		return yield(nil, fmt.Errorf("chess: %w", err))
	}
	defer file.Close()
	return yieldGames(path, file, yield)
}

func yieldGames(name string, in io.Reader, yield func(*chess.PGNGame, error) bool) bool {
	for game, err := range chess.NewPGNReader(in).All() {
		var fault *chess.PGNError
		if errors.As(err, &fault) {
			err = fmt.Errorf("%s:%d:%d: %w (game %d)", name, fault.Line, fault.Column, fault.Err, fault.Game)
		} else if err != nil {
			err = fmt.Errorf("chess: %w", err)
		}
		if !yield(game, err) {
			return false
		}
	}
	return true
}

// startReviews returns the jobs in the order of their games, while so many run at once.
func startReviews(ctx context.Context, games iter.Seq2[*chess.PGNGame, error], workers int) <-chan *reviewJob {
	// The queue bounds the memory, and lets the other workers go on during a long game.
	const queuedPerWorker = 8
	jobs, running := make(chan *reviewJob, queuedPerWorker*workers), make(chan struct{}, workers)
	go func() {
		defer close(jobs)
		for game, err := range games {
			job := &reviewJob{game, err, make(chan struct{})}
			select {
			case jobs <- job:
			case <-ctx.Done():
				return
			}
			running <- struct{}{}
			go func() {
				if job.err == nil {
					job.err = annotateGame(ctx, job.game)
				}
				close(job.done)
				<-running
			}()
		}
	}()
	return jobs
}

func annotateGame(ctx context.Context, game *chess.PGNGame) error {
	report, err := study.Review(ctx, nil, game)
	if err != nil {
		return err
	}
	for color, tag := range [...]string{chess.White: "WhiteAccuracy", chess.Black: "BlackAccuracy"} {
		if percent, ok := report.Accuracy(chess.Color(color)); ok && game.Tag(tag) == "" {
			game.SetTag(tag, fmt.Sprintf("%.1f", percent))
		}
	}
	return report.Annotate(game)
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
		if job.err != nil {
			fmt.Fprintln(c.errOut, job.err)
			failure = errReported
		} else if err := writer.Write(job.game); err != nil {
			return err
		}
	}
	return failure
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
