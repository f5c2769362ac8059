package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A player is a running UCI engine.
type player struct {
	process *exec.Cmd
	in      io.Writer
	lines   chan string
}

// startPlayer takes "command arguments,Option=value,Option=value".
func startPlayer(spec string) (*player, error) {
	parts := strings.Split(spec, ",")
	words := strings.Fields(parts[0])
	if len(words) == 0 {
		return nil, errors.New("an engine has no command")
	}
	p := &player{process: exec.Command(words[0], words[1:]...), lines: make(chan string, 1024)}
	in, inErr := p.process.StdinPipe()
	out, outErr := p.process.StdoutPipe()
	if err := errors.Join(inErr, outErr, p.process.Start()); err != nil {
		return nil, err
	}
	p.in = in
	go func() {
		defer close(p.lines)
		for lines := bufio.NewScanner(out); lines.Scan(); {
			p.lines <- lines.Text()
		}
	}()
	if _, _, err := p.ask("uci", "uciok", patience); err != nil {
		return nil, err
	}
	for _, option := range parts[1:] {
		name, value, _ := strings.Cut(option, "=")
		fmt.Fprintf(p.in, "setoption name %s value %s\n", name, value)
	}
	return p, nil
}

const patience = 10 * time.Second

func (p *player) close() { _, _ = p.process.Process.Kill(), p.process.Wait() }

// ask returns the words of the answer, and the last score given before it.
func (p *player) ask(command, answer string, limit time.Duration) (words []string, score int, err error) {
	fmt.Fprintln(p.in, command)
	for timeout := time.After(limit); ; {
		select {
		case <-timeout:
			return nil, 0, errors.New("no answer")
		case line, alive := <-p.lines:
			if !alive {
				return nil, 0, errors.New("crash")
			}
			if words = strings.Fields(line); len(words) > 0 && words[0] == answer {
				return words, score, nil
			}
			if i := slices.Index(words, "score"); i >= 0 && i+2 < len(words) {
				if score, _ = strconv.Atoi(words[i+2]); words[i+1] == "mate" {
					score *= 10_000
				}
			}
		}
	}
}
