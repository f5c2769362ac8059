package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	stopTimeout = 2 * time.Second // to answer once the caller has stopped waiting
	quitTimeout = time.Second
	// stopInterval is how often "stop" is repeated. Some engines lose one that
	// arrives just after "go".
	stopInterval = 50 * time.Millisecond
	// drainTimeout is how long the pipes of a dead engine are read, in case a
	// child of it still holds them.
	drainTimeout = 250 * time.Millisecond
	// silenceFactor is how much longer than the search so far the next depth may take.
	silenceFactor = 10
	maxEngineLine = 1 << 20
)

// A process is a running engine. Its output is read on the goroutine that asks.
// Whatever goes wrong, the remedy is kill, which also ends a blocked read or write.
type process struct {
	name    string
	command *exec.Cmd
	in, out *os.File
	lines   *bufio.Scanner
	meter   outputMeter
	killAll func()        // ends the engine and its children, once
	exited  chan struct{} // closed when they are gone

	mu         sync.Mutex
	cause      error // the first reason that the engine cannot be used
	lastStderr string
}

func startProcess(path string, args []string) (*process, error) {
	engineIn, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer engineIn.Close()
	out, engineOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, in.Close())
	}
	defer engineOut.Close()

	p := &process{
		name: filepath.Base(path), command: exec.Command(path, args...),
		in: in, out: out, lines: bufio.NewScanner(out), exited: make(chan struct{}),
	}
	p.lines.Buffer(nil, maxEngineLine)
	p.meter.reset()
	p.command.Stdin, p.command.Stdout, p.command.Stderr = engineIn, engineOut, stderrOf{p}
	p.command.WaitDelay = drainTimeout
	p.mu.Lock() // stderr may call kill before killAll is set
	defer p.mu.Unlock()
	killAll, err := startGroup(p.command)
	if err != nil {
		return nil, errors.Join(err, in.Close(), out.Close())
	}
	p.killAll = sync.OnceFunc(killAll)
	go func() {
		defer close(p.exited)
		_ = p.command.Wait() // death reports how it ended
		p.killAll()
		_ = p.out.SetReadDeadline(time.Now().Add(drainTimeout)) // not every system has deadlines
	}()
	return p, nil
}

// A question is some commands, and the way to read their answer.
type question struct {
	text     string
	timeout  time.Duration
	isSearch bool // output puts off the timeout, and "stop" hurries the answer
	hear     func(line string) (done bool)
}

// ask returns an error only once the engine is gone. After ctx is done, the engine
// has a short time to finish its answer.
func (p *process) ask(ctx context.Context, q question) (err error) {
	began := p.meter.reset()
	watchdog := time.AfterFunc(q.timeout, func() { p.kill(p.fault("does not answer")) })
	defer watchdog.Stop()
	answered, hurried := make(chan struct{}), make(chan struct{})
	cancelHurry := context.AfterFunc(ctx, func() {
		defer close(hurried)
		p.hurry(answered, q.isSearch)
	})
	done := false
	defer func() {
		if !done { // even if hear panicked, since the engine is in the middle of an answer
			err = p.end(ErrClosed)
		}
		close(answered)
		if !cancelHurry() {
			<-hurried
		}
		if !done && !q.isSearch && ctx.Err() != nil {
			err = errors.Join(err, ctx.Err())
		}
	}()

	_, writeErr := p.in.WriteString(q.text)
	for writeErr == nil && p.lines.Scan() && p.count(len(p.lines.Bytes())) {
		done = q.hear(p.lines.Text())
		if done {
			return nil
		}
		if q.isSearch {
			watchdog.Reset(max(q.timeout, silenceFactor*time.Since(began)))
		}
	}
	p.kill(p.death())
	return p.failure()
}

// hurry kills the engine unless it answers soon.
func (p *process) hurry(answered <-chan struct{}, sendStop bool) {
	defer time.AfterFunc(stopTimeout, func() { p.kill(p.fault("does not stop")) }).Stop()
	for {
		if sendStop {
			_, _ = p.in.WriteString("stop\n") // the reader notices a dead engine
		}
		select {
		case <-answered:
			return
		case <-time.After(stopInterval):
		}
	}
}

// count meters output, and reports whether the engine may go on.
func (p *process) count(bytes int) bool {
	if !p.meter.allows(bytes) {
		p.kill(p.fault("floods its output"))
	}
	return p.failure() == nil
}

// death explains why the engine's output has ended.
func (p *process) death() error {
	if errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		return p.fault("floods its output with a line of over %d bytes", maxEngineLine)
	}
	select {
	case <-p.exited:
	case <-time.After(quitTimeout):
		return p.fault("closed its input or output")
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lastStderr != "" {
		return p.fault("ended (%v), saying %q", p.command.ProcessState, p.lastStderr)
	}
	return p.fault("ended (%v)", p.command.ProcessState)
}

func (p *process) fault(format string, args ...any) error {
	return fmt.Errorf("%w: %s %w", ErrEngineFailed, p.name, fmt.Errorf(format, args...))
}

func (p *process) failure() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.cause
}

func (p *process) setFailure(cause error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.cause == nil {
		p.cause = cause
	}
}

func (p *process) kill(cause error) {
	p.setFailure(cause)
	p.killAll()
	_, _ = p.in.Close(), p.out.Close() // they may be closed already
}

// end kills the engine, waits until it is gone, and returns the first cause.
func (p *process) end(cause error) error {
	p.kill(cause)
	<-p.exited
	return p.failure()
}

func (p *process) quit() {
	p.setFailure(ErrClosed)
	defer time.AfterFunc(quitTimeout, func() { p.kill(ErrClosed) }).Stop()
	_, _ = p.in.WriteString("quit\n") // it may be dead already
	<-p.exited
	p.kill(ErrClosed)
}

// stderrOf keeps the last words of an engine, which often say why it died.
type stderrOf struct{ *process }

func (s stderrOf) Write(text []byte) (int, error) {
	const kept = 200
	s.count(len(text))
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := strings.TrimSpace(string(text[max(len(text)-kept, 0):])); last != "" {
		s.lastStderr = last
	}
	return len(text), nil
}

// An answer may be this long, and longer as time passes. Stockfish stays far
// below, even with a line for every legal move.
const (
	floodBytes          = 32 << 20
	floodBytesPerSecond = 1 << 20
	leastLineCost       = 128 // so that empty lines count too
)

// An outputMeter tells a flood from a long answer.
type outputMeter struct {
	mu    sync.Mutex
	since time.Time
	bytes int64
}

func (m *outputMeter) reset() time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.since, m.bytes = time.Now(), 0
	return m.since
}

func (m *outputMeter) allows(bytes int) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.bytes += int64(max(bytes, leastLineCost))
	return m.bytes <= floodBytes || m.bytes <= floodBytes+int64(time.Since(m.since)/time.Second)*floodBytesPerSecond
}
