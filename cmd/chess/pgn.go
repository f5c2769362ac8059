package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/chess/chess"
	"github.com/chess/chess/opening"
)

func runPGN(c console, args []string) error {
	flags := newFlags("pgn")
	nameOpenings := flags.Bool("opening", false, "add the ECO and Opening tags to games that lack them")
	wanted := wantedTags{}
	flags.Func("tag", "keep only the games with this `NAME=VALUE`; repeat it for several tags, or for a choice of values", wanted.add)
	paths, err := c.parseFlags(flags, args)
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	out := bufio.NewWriterSize(c.out, 64<<10)
	writer, status := chess.NewPGNWriter(out), newProgress(c.errOut)
	if isTerminal(c.out) {
		writer, status = chess.NewPGNWriter(c.out), &progress{} // the games themselves show it
	}
	defer status.clear()
	configure := func(r *chess.PGNReader) {
		r.ReuseGame = true
		if len(wanted) > 0 {
			r.Filter = wanted.match
		}
		if !isTerminal(c.in) || paths[0] != "-" { // typed games are answered at once
			r.Workers = runtime.GOMAXPROCS(0)
		}
	}
	games, faults := 0, 0
	for game, err := range c.gamesIn(paths, configure) {
		if err == nil && *nameOpenings {
			addOpeningTags(game)
		}
		if err == nil {
			err = writer.Write(game)
			if err != nil && !errors.Is(err, chess.ErrSyntax) { // it is not this game that is at fault, but the output
				return err
			}
		}
		games++
		if err != nil {
			faults++
			status.clear()
			fmt.Fprintln(c.errOut, err)
		}
		status.update(func() string { return fmt.Sprintf("%d games, %d bad", games, faults) })
	}
	if err := out.Flush(); err != nil || faults == 0 {
		return err
	}
	return errReported
}

// wantedTags holds, by a tag's name, the values that it may have.
type wantedTags map[string][]string

func (w wantedTags) add(text string) error {
	name, value, ok := strings.Cut(text, "=")
	name = strings.ToLower(strings.TrimSpace(name))
	if !ok || name == "" {
		return errors.New("want NAME=VALUE, such as Result=1-0")
	}
	w[name] = append(w[name], strings.TrimSpace(value))
	return nil
}

func (w wantedTags) match(header chess.PGNHeader) bool {
	for name, values := range w {
		if !slices.Contains(values, strings.TrimSpace(header.Tag(name))) {
			return false
		}
	}
	return true
}

// gamesIn reads the files in turn. An error says where it is, and does not end the sequence.
func (c console) gamesIn(paths []string, configure func(*chess.PGNReader)) iter.Seq2[*chess.PGNGame, error] {
	return func(yield func(*chess.PGNGame, error) bool) {
		for _, path := range paths {
			if !c.yieldFile(path, configure, yield) {
				return
			}
		}
	}
}

func (c console) yieldFile(path string, configure func(*chess.PGNReader), yield func(*chess.PGNGame, error) bool) bool {
	if path == "-" {
		return yieldGames("<stdin>", c.in, configure, yield)
	}
	file, err := os.Open(path)
	if err != nil {
		return yield(nil, fmt.Errorf("chess: %w", err))
	}
	defer file.Close()
	return yieldGames(path, file, configure, yield)
}

func yieldGames(name string, in io.Reader, configure func(*chess.PGNReader), yield func(*chess.PGNGame, error) bool) bool {
	reader := chess.NewPGNReader(in)
	configure(reader)
	for game, err := range reader.All() {
		var fault *chess.PGNError
		if errors.As(err, &fault) {
			err = fmt.Errorf("%s:%d:%d: %w (game %d)", name, fault.Line, fault.Column, fault.Err, fault.Game)
		} else if err != nil {
			err = fmt.Errorf("chess: %w", err)
		}
		if !yield(game, err) {
			return false
		}
	}
	return true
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
