package main

import (
	"context"
	"fmt"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
	"github.com/chess/chess/uci"
)

const defaultEngineTime = 100 * time.Millisecond

// A reviewer annotates one game at a time.
type reviewer struct {
	path     string // of a UCI engine; empty for Master
	moveTime time.Duration
	started  *uci.Engine
}

// engine starts the program when it is first needed. For Master it returns nil.
func (r *reviewer) engine(ctx context.Context) (engine study.Engine, err error) {
	if r.path != "" && r.started == nil {
		r.started, err = uci.Start(ctx, r.path)
	}
	if r.started != nil {
		r.started.Limits.MoveTime = r.moveTime
		engine = r.started
	}
	return engine, err
}

func (r *reviewer) annotate(ctx context.Context, game *chess.PGNGame) error {
	engine, err := r.engine(ctx)
	if err != nil {
		return err
	}
	report, err := study.Review(ctx, engine, game)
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

// reviewers holds those that are idle.
type reviewers chan *reviewer

func newReviewers(count int, path string, moveTime time.Duration) reviewers {
	idle := make(reviewers, count)
	for range count {
		idle <- &reviewer{path: path, moveTime: moveTime}
	}
	return idle
}

// close waits for each reviewer, and ends its engine.
func (idle reviewers) close() {
	var all []*reviewer
	for range cap(idle) {
		all = append(all, <-idle)
	}
	for _, r := range all {
		_ = r.started.Close() // it never fails
		idle <- r             // a job that is still queued finds its context cancelled
	}
}
