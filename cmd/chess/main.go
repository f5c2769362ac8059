// Command chess counts moves, finds moves and plays chess from a terminal. Run
// "chess help" for its subcommands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/chess/chess"
)

const usage = `Usage:
  chess perft [-fen FEN] [-divide] DEPTH   count the move sequences of that depth
  chess perft -suite FILE [-depth N]       check the counts of an EPD suite
  chess best [-fen FEN] [-level NAME]      find a move
  chess best -suite FILE [-level NAME]     score a level on an EPD test suite
  chess play [-level NAME] [-black] [-two] play a game in the terminal; -time 300+3 adds clocks
  chess play -elo RATING                   play against an opponent of that rating
  chess pgn [-tag NAME=VALUE] [-opening] [FILE...]
                                           check games and write them in export format
  chess review [-engine PATH] [FILE...]    mark the mistakes in games, and score each move
  chess svg [-fen FEN]                     draw a board
  chess png [-fen FEN] [-o FILE]           draw a board as a PNG
  chess gif [-game N] [-o FILE] [FILE]     draw a game of a PGN file as an animated GIF
  chess uci                                be an engine for a GUI or a bot

"chess COMMAND -h" describes the flags.
`

// A console is where a command reads and writes.
type console struct {
	in          io.Reader
	out, errOut io.Writer
}

var commands = map[string]func(console, []string) error{
	"perft":  runPerft,
	"best":   runBest,
	"play":   runPlay,
	"pgn":    runPGN,
	"review": runReview,
	"uci":    runUCI,
	"svg":    runSVG,
	"png":    runPNG,
	"gif":    runGIF,
}

// errReported is a failure that the command has already described.
var errReported = errors.New("reported")

// A usageError is a mistake in the command line.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() { os.Exit(run(console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:])) }

// run returns the exit status: 1 if the work failed, 2 if the command line is wrong.
func run(c console, args []string) int {
	err := dispatch(c, args)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(c.errOut, "chess:", err)
	}
	if errors.As(err, new(usageError)) {
		fmt.Fprint(c.errOut, usage)
		return 2
	}
	return 1
}

func dispatch(c console, args []string) error {
	if len(args) == 0 && !isTerminal(c.in) {
		return runUCI(c, nil) // as a GUI starts it
	}
	if len(args) == 0 {
		return misuse("no command given")
	}
	switch args[0] {
	case "help", "-h", "-help", "--help":
		_, err := fmt.Fprint(c.out, usage)
		return err
	}
	command, ok := commands[args[0]]
	if !ok {
		return misuse("unknown command %q", args[0])
	}
	return command(c, args[1:])
}

// parseFlags returns the arguments that are not flags, wherever they stand.
func (c console) parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			flags.SetOutput(c.out)
			for _, line := range strings.SplitAfter(usage, "\n") {
				if strings.HasPrefix(line, "  "+flags.Name()) {
					fmt.Fprint(c.out, "Usage:", line[1:])
				}
			}
			flags.PrintDefaults()
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			return operands, nil
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

// parseOnlyFlags is for commands that take nothing else.
func (c console) parseOnlyFlags(flags *flag.FlagSet, args []string) error {
	operands, err := c.parseFlags(flags, args)
	if len(operands) > 0 {
		return misuse("unexpected argument %q", operands[0])
	}
	return err
}

func newFlags(command string) *flag.FlagSet {
	return flag.NewFlagSet("chess "+command, flag.ContinueOnError)
}

func fenFlag(flags *flag.FlagSet) *chess.Position {
	var p chess.Position
	flags.TextVar(&p, "fen", chess.StartPosition(), "the position, as a `FEN` in quotes")
	return &p
}

// levelNames returns the name of every level, weakest first.
func levelNames() (names []string) {
	for _, level := range []chess.Level{chess.Beginner, chess.Casual, chess.Classic, chess.Club, chess.Sharp, chess.Master} {
		names = append(names, level.String())
	}
	return names
}

func levelFlag(flags *flag.FlagSet) *chess.Level {
	var level chess.Level
	flags.TextVar(&level, "level", chess.Classic, "the `name` of a level: "+strings.Join(levelNames(), ", "))
	return &level
}
