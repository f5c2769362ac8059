package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// isTerminal is given an io.Reader or an io.Writer.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// A progress is a line on the terminal that says how a long run is going.
type progress struct {
	terminal io.Writer // nil if there is none
	due      time.Time
	shown    bool
}

func newProgress(w io.Writer) *progress {
	if !isTerminal(w) {
		return &progress{}
	}
	return &progress{terminal: w, due: time.Now().Add(500 * time.Millisecond)}
}

func (p *progress) update(status func() string) {
	if p.terminal != nil && time.Now().After(p.due) {
		fmt.Fprintf(p.terminal, "\r%s\x1b[K", status())
		p.due, p.shown = time.Now().Add(100*time.Millisecond), true
	}
}

// clear makes way for other output.
func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(p.terminal, "\r\x1b[K")
		p.shown = false
	}
}
