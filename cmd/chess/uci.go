package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/chess/chess"
)

// An engine speaks UCI. One goroutine reads commands and owns the settings and
// the game. Each "go" becomes a job with its own copy of both, so that reading
// never waits for a search.
type engine struct {
	settings
	game *chess.Game
	jobs []*job // those that may still be running, oldest first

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
	for lines := bufio.NewReaderSize(c.in, maxUCILine); ; {
		line, tooLong, err := lines.ReadLine()
		if tooLong {
			e.say("info string error: the line is longer than %d bytes", maxUCILine)
		}
		for ; tooLong; line = nil {
			_, tooLong, _ = lines.ReadLine()
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := e.obey(strings.TrimPrefix(string(line), "\ufeff")); errors.Is(err, errQuit) {
			return nil
		} else if err != nil {
			e.say("info string error: %s", strings.Join(strings.Fields(err.Error()), " "))
		}
	}
}

func (e *engine) say(format string, args ...any) {
	e.mu.Lock()
	defer e.mu.Unlock()
	fmt.Fprintf(e.out, format+"\n", args...)
}

func (e *engine) obey(line string) error {
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil
	}
	switch strings.ToLower(words[0]) {
	case "uci":
		e.say("id name chess\nid author The chess authors\n%s\nuciok", describeOptions())
	case "isready":
		e.say("readyok")
	case "setoption":
		return e.setOption(line)
	case "ucinewgame":
		e.table, e.game = nil, startGame(chess.StartPosition())
	case "position":
		return e.setPosition(words[1:])
	case "go":
		return e.start(words[1:])
	case "ponderhit":
		e.forEachJob(func(j *job) { j.hit() })
	case "stop":
		e.forEachJob(func(j *job) { j.stop() })
	case "quit":
		e.forEachJob(func(j *job) { j.stop() })
		return errQuit
	case "debug", "register":
	default:
		return fmt.Errorf("unknown command %.40q", words[0])
	}
	return nil
}

// startGame lets play go on through every draw that it can, since the GUI is the arbiter.
func startGame(p chess.Position) *chess.Game {
	rules := chess.FIDERules()
	rules.InsufficientMaterial = chess.DrawOnClaim
	if p.HalfMoveClock() >= 150 {
		rules.FiftyMoves = chess.DrawOff
	}
	game, _ := chess.NewGameFrom(p, rules) // both are valid
	return game
}

func (e *engine) setPosition(words []string) error {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	start, err := e.parseStart(words)
	if err != nil {
		return err
	}
	game := startGame(start)
	for _, text := range moves {
		if game, err = playOrPass(game, text); err != nil {
			return err
		}
		if game.Outcome().Over() { // and if that is a draw by rule, the GUI may not agree
			game = startGame(game.Position())
		}
	}
	e.game = game
	return nil
}

// playOrPass also takes the null move, which GUIs send in analysis.
func playOrPass(game *chess.Game, text string) (*chess.Game, error) {
	if text != "0000" {
		_, err := game.PlayText(text)
		return game, err
	}
	fields := strings.Fields(game.Position().FEN())
	fields[1], fields[3] = game.Position().Turn().Other().String()[:1], "-"
	passed, err := chess.ParseFEN(strings.Join(fields, " "))
	if err != nil {
		return game, errors.New("a side in check cannot pass")
	}
	return startGame(passed), nil
}

func (e *engine) parseStart(words []string) (chess.Position, error) {
	switch {
	case len(words) == 1 && words[0] == "startpos":
		return chess.StartPosition(), nil
	case len(words) == 0 || words[0] != "fen":
		return chess.Position{}, errors.New(`want "position startpos" or "position fen FEN", then perhaps "moves ..."`)
	case e.chess960:
		return chess.ParseChess960FEN(strings.Join(words[1:], " "))
	}
	return chess.ParseStandardFEN(strings.Join(words[1:], " "))
}
