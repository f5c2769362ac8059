package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/picture"
)

// maxPictureSquareSize is the largest SquareSize that package picture takes.
const maxPictureSquareSize = 512

func runPNG(c console, args []string) error {
	var d chess.Diagram
	flags := newFlags("png")
	output := outputFlag(flags)
	if err := c.parseDiagram(flags, args, &d, maxPictureSquareSize); err != nil {
		return err
	}
	return c.writePicture(*output, func(w io.Writer) error { return picture.PNG(w, d) })
}

func runGIF(c console, args []string) error {
	var view chess.Diagram
	flags := newFlags("gif")
	output := outputFlag(flags)
	viewFlags(flags, &view, maxPictureSquareSize)
	number := flags.Int("game", 1, "the `number` of the game in the file")
	delay := flags.Duration("delay", time.Second, "the `time` for each move, such as 500ms or 2s")
	paths, err := c.parseFlags(flags, args)
	switch {
	case err != nil:
		return err
	case len(paths) > 1:
		return misuse("unexpected argument %q; to name the output, use -o", paths[1])
	case len(paths) == 0 && isScreen(c.in):
		return misuse("no PGN file given")
	case *number < 1:
		return misuse("-game %d: the first game is number 1", *number)
	case *delay <= 0:
		return misuse("-delay %v is not more than 0", *delay)
	}
	name, in := "<stdin>", c.in
	if len(paths) == 1 && paths[0] != "-" {
		file, err := os.Open(paths[0])
		if err != nil {
			return err
		}
		defer file.Close()
		name, in = paths[0], file
	}
	if isFile(in, *output) {
		return misuse("-o %s would overwrite the games", *output)
	}
	return c.writePicture(*output, func(w io.Writer) error {
		game, err := readNthGame(in, *number)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return picture.GIF(w, framesOf(game, view), *delay)
	})
}

// readNthGame counts from 1. A fault in an earlier game does not matter.
func readNthGame(in io.Reader, number int) (*chess.PGNGame, error) {
	count := 0
	for game, err := range chess.NewPGNReader(in).All() {
		count++
		if count == number || err != nil && !errors.As(err, new(*chess.PGNError)) {
			return game, err
		}
	}
	return nil, fmt.Errorf("there is no game %d: the number of games is %d", number, count)
}

// framesOf returns the start, and the board after each move of the main line.
func framesOf(game *chess.PGNGame, view chess.Diagram) []chess.Diagram {
	view.Position = (&chess.PGNGame{Tags: game.Tags, Start: game.Start}).Final()
	frames := []chess.Diagram{view}
	for step := range game.WalkMainLine() {
		view.Position, view.LastMove, view.Shapes = step.To, step.Move, step.Shapes()
		frames = append(frames, view)
	}
	return frames
}

func outputFlag(flags *flag.FlagSet) *string {
	return flags.String("o", "-", "the `file` to write, or - for standard output")
}

// writePicture touches the file only when the whole picture is ready.
func (c console) writePicture(path string, draw func(io.Writer) error) error {
	if path == "-" {
		if isScreen(c.out) {
			return misuse("a picture cannot be shown on a terminal; name a file with -o, or redirect the output")
		}
		return draw(c.out)
	}
	var encoded bytes.Buffer
	if err := draw(&encoded); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o666)
}

// isScreen is isTerminal, but not for the null device, which looks like one.
func isScreen(stream any) bool { return isTerminal(stream) && !isFile(stream, os.DevNull) }

// isFile reports whether a stream is the file at path.
func isFile(stream any, path string) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	opened, openedErr := file.Stat()
	named, namedErr := os.Stat(path)
	return openedErr == nil && namedErr == nil && os.SameFile(opened, named)
}
