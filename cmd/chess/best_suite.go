package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/chess/chess"
	"github.com/chess/chess/epd"
)

// An attempt is the search of one line of a test suite.
type attempt struct {
	line   int
	record epd.Record
	played chess.Move
	err    error
	done   chan struct{}
}

// attemptsAhead bounds the memory, and lets other cores go on past a slow position.
const attemptsAhead = 1024

// scoreSuite prints each miss and a total. A miss is no failure, but a line that cannot be scored is.
func scoreSuite(c console, path string, searcher chess.Searcher) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()

	var solved, scored, bad int
	progress := newProgress(c.errOut)
	for a := range startAttempts(epd.NewReader(file), searcher) {
		<-a.done
		switch {
		case a.err != nil:
			bad++
			progress.clear()
			fmt.Fprintf(c.errOut, "%s: %v\n", path, a.err)
		case a.isSolved():
			solved, scored = solved+1, scored+1
		default:
			scored++
			progress.clear()
			fmt.Fprintf(c.out, "%s:%d: %s\n", path, a.line, a.miss())
		}
		progress.update(func() string { return fmt.Sprintf("solved %d of %d", solved, scored) })
	}
	progress.clear()
	if scored == 0 {
		return fmt.Errorf("%s has no position to score", path)
	}
	_, err = fmt.Fprintf(c.out, "solved %d of %d (%.1f%%)\n", solved, scored, 100*float64(solved)/float64(scored))
	if bad > 0 {
		return fmt.Errorf("%d of %d lines could not be scored", bad, bad+scored)
	}
	return err
}

// startAttempts searches on every core, and sends the attempts in the order of the file.
func startAttempts(suite *epd.Reader, searcher chess.Searcher) <-chan *attempt {
	inOrder, waiting := make(chan *attempt, attemptsAhead), make(chan *attempt)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for a := range waiting {
				if a.err == nil {
					a.search(searcher)
				}
				close(a.done)
			}
		}()
	}
	go func() {
		defer close(inOrder)
		defer close(waiting)
		for record, err := range suite.All() {
			a := &attempt{line: suite.Line(), record: record, err: err, done: make(chan struct{})}
			inOrder <- a
			waiting <- a
		}
	}()
	return inOrder
}

func (a *attempt) search(searcher chess.Searcher) {
	if len(a.record.Best)+len(a.record.Avoid) == 0 {
		a.err = &epd.LineError{Line: a.line, Err: errors.New("no bm or am says which move is right")}
		return
	}
	result, err := searcher.Search(context.Background(), a.record.Position)
	if err != nil {
		a.err = &epd.LineError{Line: a.line, Err: err}
	}
	a.played = result.Move
}

func (a *attempt) isSolved() bool {
	isBest := len(a.record.Best) == 0 || slices.Contains(a.record.Best, a.played)
	return isBest && !slices.Contains(a.record.Avoid, a.played)
}

func (a *attempt) miss() string {
	p := a.record.Position
	text := "played " + p.SAN(a.played)
	if a.record.ID != "" {
		text = strconv.Quote(a.record.ID) + ": " + text
	}
	if slices.Contains(a.record.Avoid, a.played) {
		return text + ", which is to be avoided"
	}
	var names []string
	for _, m := range a.record.Best {
		names = append(names, p.SAN(m))
	}
	return text + ", not " + strings.Join(names, " or ")
}
