package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/chess/chess"
	"github.com/chess/chess/opening"
)

// A pgnCheck copies the good games of some files to the output.
type pgnCheck struct {
	console
	writer       *chess.PGNWriter
	progress     *progress
	nameOpenings bool
	good, faults int
}

func runPGN(c console, args []string) error {
	flags := newFlags("pgn")
	nameOpenings := flags.Bool("opening", false, "add the ECO and Opening tags to games that lack them")
	paths, err := c.parseFlags(flags, args)
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	out := bufio.NewWriterSize(c.out, 64<<10)
	check := pgnCheck{console: c, writer: chess.NewPGNWriter(out), progress: newProgress(c.errOut), nameOpenings: *nameOpenings}
	if isTerminal(c.out) {
		check.writer, check.progress = chess.NewPGNWriter(c.out), &progress{} // the games themselves show it
	}
	defer check.progress.clear()
	for _, path := range paths {
		if err := check.file(path); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil || check.faults == 0 {
		return err
	}
	return errReported
}

// file returns only an error in writing, after which there is no going on.
func (c *pgnCheck) file(path string) error {
	if path == "-" {
		return c.copyGames("<stdin>", c.in)
	}
	file, err := os.Open(path)
	if err != nil {
		c.report("chess: %v\n", err)
		return nil
	}
	defer file.Close()
	return c.copyGames(path, file)
}

func (c *pgnCheck) copyGames(name string, in io.Reader) error {
	reader := chess.NewPGNReader(in)
	reader.ReuseGame = true
	for game, err := range reader.All() {
		var fault *chess.PGNError
		switch {
		case errors.As(err, &fault):
			c.report("%s:%d:%d: %v (game %d)\n", name, fault.Line, fault.Column, fault.Err, fault.Game)
		case err != nil:
			c.report("chess: %v\n", err)
		default:
			if c.nameOpenings {
				addOpeningTags(game)
			}
			if err := c.writer.Write(game); err != nil {
				return err
			}
			c.good++
		}
		c.progress.update(func() string { return fmt.Sprintf("%d games, %d bad", c.good+c.faults, c.faults) })
	}
	return nil
}

// addOpeningTags fills in the tags that are missing, empty or "?", which is PGN for unknown.
func addOpeningTags(game *chess.PGNGame) {
	if game.Start.Key() != chess.StartPosition().Key() {
		return
	}
	found, ok := opening.Find(game.MainLine())
	if !ok {
		return
	}
	for _, tag := range []chess.PGNTag{{Name: "ECO", Value: found.ECO}, {Name: "Opening", Value: found.Name}} {
		if old := game.Tag(tag.Name); old == "" || old == "?" {
			game.SetTag(tag.Name, tag.Value)
		}
	}
}

func (c *pgnCheck) report(format string, args ...any) {
	c.progress.clear()
	fmt.Fprintf(c.errOut, format, args...)
	c.faults++
}
