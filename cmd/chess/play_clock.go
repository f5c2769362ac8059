package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/chess/chess"
)

// A typedLine is a line of input, or the end of the input.
type typedLine struct {
	text  string
	isEnd bool
	err   error
}

// readTypedLines reads on another goroutine, so that a flag can fall while nobody types.
func readTypedLines(ctx context.Context, in io.Reader) <-chan typedLine {
	lines := make(chan typedLine)
	go func() {
		scanner := bufio.NewScanner(in)
		for more := true; more; {
			more = scanner.Scan()
			select {
			case lines <- typedLine{scanner.Text(), !more, scanner.Err()}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// await returns the next line, or an empty one when the flag falls.
func (s *sitting) await(lines <-chan typedLine) (line typedLine) {
	var flagFalls <-chan time.Time
	if deadline, ok := s.game.Deadline(); ok {
		flagFalls = time.After(time.Until(deadline))
	}
	select {
	case line = <-lines:
	case <-flagFalls:
	}
	s.game.Tick(time.Now())
	return line
}

func (s *sitting) showClocks() {
	white, timed := s.game.Clock(chess.White)
	black, _ := s.game.Clock(chess.Black)
	if timed {
		fmt.Fprintf(s.out, "white %s  black %s\n", clockFace(white.Left), clockFace(black.Left))
	}
}

func clockFace(left time.Duration) string {
	const tenth = time.Second / 10
	minutes, seconds := left/time.Minute%60, left/time.Second%60
	switch {
	case left >= time.Hour:
		return fmt.Sprintf("%d:%02d:%02d", left/time.Hour, minutes, seconds)
	case left >= 10*time.Second:
		return fmt.Sprintf("%d:%02d", minutes, seconds)
	}
	return fmt.Sprintf("0:%02d.%d", seconds, left/tenth%10)
}
