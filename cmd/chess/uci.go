package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/chess/chess"
)

// An engine speaks UCI. One goroutine reads commands and owns the settings and
// the game. Each "go" becomes a job with its own copy of both, so that reading
// never waits for a search.
type engine struct {
	settings
	game  *chess.Game // nil after a refused "position"
	jobs  []*job      // those that may still be running, oldest first
	table sharedTable

	mu  sync.Mutex // guards out
	out io.Writer
}

// maxUCILine has room for far more moves than the longest possible game.
const maxUCILine = 1 << 20

func runUCI(c console, args []string) error {
	if err := c.parseOnlyFlags(newFlags("uci"), args); err != nil {
		return err
	}
	e := &engine{settings: defaultSettings, game: startGame(chess.StartPosition()), out: c.out}
	defer e.finish()
	lines := bufio.NewReaderSize(c.in, maxUCILine)
	for {
		line, tooLong, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if tooLong {
			err = e.refuseLongLine(line)
		} else {
			err = e.obey(line)
		}
		if errors.Is(err, errQuit) {
			return nil
		}
		e.report(err)
	}
}

// readLine returns only the start of a line that is too long.
func readLine(lines *bufio.Reader) (line string, tooLong bool, err error) {
	start, tooLong, err := lines.ReadLine()
	line = string(start)
	for more := tooLong; more; {
		_, more, _ = lines.ReadLine()
	}
	return line, tooLong, err
}

func (e *engine) refuseLongLine(start string) error {
	switch command, arguments := findCommand(start); command {
	case "position":
		e.game = nil
	case "go":
		e.start(strings.Fields(arguments)) // the GUI waits for a move
	}
	return fmt.Errorf("the line is longer than %d bytes", maxUCILine)
}

func (e *engine) report(err error) {
	if err != nil {
		e.say("info string error: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
}

func (e *engine) say(format string, args ...any) {
	e.mu.Lock()
	defer e.mu.Unlock()
	fmt.Fprintf(e.out, format+"\n", args...)
}

var commandWord = regexp.MustCompile(
	`(?i)(?:^|[\s\pZ\x{feff}])(uci|debug|isready|setoption|register|ucinewgame|position|go|stop|ponderhit|quit)(?:[\s\pZ]|$)`)

// findCommand skips unknown words before the command, as the protocol asks.
func findCommand(line string) (command, arguments string) {
	at := commandWord.FindStringSubmatchIndex(line)
	if at == nil {
		return "", line
	}
	return strings.ToLower(line[at[2]:at[3]]), line[at[1]:]
}

func (e *engine) obey(line string) (err error) {
	switch command, arguments := findCommand(line); command {
	case "uci":
		e.say("id name chess\nid author The chess authors\n%s\nuciok", describeOptions())
	case "isready":
		if e.pendingJobs() == 0 {
			e.table.prepare(&e.settings) // now, and not on the clock of the next search
		}
		e.say("readyok")
	case "setoption":
		return e.setOption(arguments)
	case "ucinewgame":
		e.tableGeneration++
		if e.game != nil {
			e.game = startGame(chess.StartPosition())
		}
	case "position":
		e.game, err = e.parsePosition(arguments)
	case "go":
		e.start(strings.Fields(arguments))
	case "ponderhit":
		e.forEachJob(func(j *job) { j.hit() })
	case "stop":
		e.forEachJob(func(j *job) { j.stop() })
	case "quit":
		e.forEachJob(func(j *job) { j.stop() })
		return errQuit
	case "":
		if words := strings.Fields(line); len(words) > 0 {
			return fmt.Errorf("unknown command %.40q", words[0])
		}
	}
	return err
}
