package uci

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/chess/chess"
)

// A conversation is one call of Serve. One goroutine reads commands and owns the
// settings and the game. Each "go" becomes a job with its own copy of both, so
// that reading never waits for a search.
type conversation struct {
	*serverOutput
	server   Server
	ctx      context.Context // ends with "quit", or when reading or writing fails
	stopAll  context.CancelFunc
	settings settingList
	game     *chess.Game    // nil after a refused "position"
	jobs     []*job         // those that may still be running, oldest first
	changes  []func() error // to the engine, which wait for the jobs before them
}

// maxCommandBytes has room for far more moves than the longest possible game.
const maxCommandBytes = 1 << 20

func (c *conversation) listen(in io.Reader) error {
	lines := bufio.NewReaderSize(in, maxCommandBytes)
	for c.ctx.Err() == nil {
		line, tooLong, err := readCommand(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			c.stopAll()
			return err
		case tooLong:
			c.report(c.refuseLongLine(line))
		default:
			c.report(c.obey(line))
		}
	}
	return nil
}

// readCommand returns only the start of a line that is too long.
func readCommand(lines *bufio.Reader) (line string, tooLong bool, err error) {
	start, tooLong, err := lines.ReadLine()
	line = string(start)
	for more := tooLong; more; {
		_, more, _ = lines.ReadLine()
	}
	return line, tooLong, err
}

func (c *conversation) refuseLongLine(start string) error {
	switch command, arguments := findCommand(start); command {
	case "position":
		c.game = nil
	case "go":
		c.start(strings.Fields(arguments)) // the GUI waits for a move
	}
	return fmt.Errorf("the line is longer than %d bytes", maxCommandBytes)
}

// lazyPattern compiles on first use, so that importing the package costs nothing.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var commandWord = lazyPattern(
	`(?i)(?:^|[\s\pZ\x{feff}])(uci|debug|isready|setoption|register|ucinewgame|position|go|stop|ponderhit|quit)(?:[\s\pZ]|$)`)

// findCommand skips unknown words before the command, as the protocol asks.
func findCommand(line string) (command, arguments string) {
	at := commandWord().FindStringSubmatchIndex(line)
	if at == nil {
		return "", line
	}
	return strings.ToLower(line[at[2]:at[3]]), line[at[1]:]
}

func (c *conversation) obey(line string) (err error) {
	switch command, arguments := findCommand(line); command {
	case "uci":
		c.introduce()
	case "isready":
		if c.changeIfIdle() && c.server.Prepare != nil {
			c.server.Prepare()
		}
		c.say("readyok")
	case "setoption":
		return c.setOption(arguments)
	case "ucinewgame":
		c.newGame()
	case "position":
		c.game, err = parsePosition(arguments, c.settings.isOn(chess960Setting))
	case "go":
		c.start(strings.Fields(arguments))
	case "ponderhit":
		c.forEachJob(func(j *job) { j.hit() })
	case "stop":
		c.forEachJob(func(j *job) { j.stop() })
	case "quit":
		c.stopAll()
	case "":
		if words := strings.Fields(line); len(words) > 0 {
			return fmt.Errorf("unknown command %.40q", words[0])
		}
	}
	return err
}

func (c *conversation) introduce() {
	lines := []string{"id name " + cmp.Or(c.server.Name, "unnamed"), "id author " + cmp.Or(c.server.Author, "unknown")}
	for _, setting := range c.settings {
		lines = append(lines, "option name "+setting.name+" type "+setting.declaration)
	}
	c.say(append(lines, "uciok")...)
}

func (c *conversation) newGame() {
	if c.game != nil {
		c.game = startGame(chess.StartPosition())
	}
	if c.server.NewGame != nil {
		c.change(func() error { c.server.NewGame(); return nil })
	}
}

// change calls the engine now, or after the searches that were asked for earlier.
func (c *conversation) change(call func() error) {
	c.changes = append(c.changes, call)
	c.changeIfIdle()
}

// changeIfIdle makes the changes that wait, unless a job has the engine.
func (c *conversation) changeIfIdle() (idle bool) {
	if c.pendingJobs() > 0 && !isClosed(c.jobs[len(c.jobs)-1].searched) {
		return false
	}
	for _, change := range c.changes {
		c.report(change())
	}
	c.changes = nil
	return true
}
