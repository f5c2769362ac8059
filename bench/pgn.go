package main

import (
	"bytes"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

// A pgnFile is about a megabyte of games.
type pgnFile struct {
	name  string
	text  []byte
	games []*chess.PGNGame
	path  func() string // of the text, repeated
}

var (
	pgnWorkers = flag.Int("workers", 0, "with -read, set Workers")
	pgnSkip    = flag.Bool("skip", false, "with -read, skip every game by its tags")
)

const pgnRepeats = 30

func newPGNFile(name string, text []byte, scratch string) pgnFile {
	file := pgnFile{name: name, text: append(text, "\n\n"...)}
	for game, err := range chess.NewPGNReader(bytes.NewReader(text)).All() {
		file.games = append(file.games, must(game, err))
	}
	file.path = sync.OnceValue(func() string {
		path := filepath.Join(scratch, name+".pgn")
		check(os.WriteFile(path, bytes.Repeat(file.text, pgnRepeats), 0o600))
		return path
	})
	return file
}

// reading runs as a program of its own, as pgn-extract does. In this one, the
// collector would charge it for scanning every other contest's data.
func (f pgnFile) reading(flags ...string) side {
	return func() int {
		runOnce(must(os.Executable()), "", append(flags, "-read", f.path())...)
		return pgnRepeats * len(f.games)
	}
}

func (f pgnFile) extracting(flags ...string) side {
	return func() int {
		check(exec.Command(program("pgn-extract"), append(flags, "-s", f.path())...).Run())
		return pgnRepeats * len(f.games)
	}
}

func pgnContests(d *data) (contests []contest) {
	for _, file := range d.pgns {
		writer := chess.NewPGNWriter(io.Discard)
		writing := each(file.games, func(g **chess.PGNGame) { check(writer.Write(*g)) })
		contests = append(contests,
			contest{"Read PGN with ReuseGame, " + file.name, "game", file.reading("-reuse"), "pgn-extract", file.extracting("-r")},
			contest{"Read PGN, " + file.name, "game", file.reading(), "pgn-extract", file.extracting("-r")},
			contest{"Skip PGN by tags, " + file.name, "game", file.reading("-skip"), "pgn-extract", file.extracting("-r", "-Twnobody")},
			contest{"Read PGN on two cores, " + file.name, "game", file.reading("-reuse", "-workers=2"), "one core", file.reading("-reuse")},
			contest{name: "Write PGN, " + file.name, unit: "game", ours: writing},
		)
	}
	records := d.pgns[0].games[:50]
	theirs := mapped(records, func(g *chess.PGNGame) *peer.Game { return newReplay(g).peerGame })
	return append(contests, contest{"PGNGame.String", "game", each(records, func(g **chess.PGNGame) { sink += len((*g).String()) }),
		"corentings", each(theirs, func(g **peer.Game) { sink += len((*g).String()) })})
}

// readPGN reads as the flags say.
func readPGN(source io.Reader, reuse bool) {
	reader := chess.NewPGNReader(source)
	reader.ReuseGame, reader.Workers = reuse, *pgnWorkers
	runtime.GOMAXPROCS(max(*pgnWorkers, 1))
	if *pgnSkip {
		reader.Filter = func(header chess.PGNHeader) bool { return header.Tag("White") == "nobody" }
	}
	for _, err := range reader.All() {
		check(err)
	}
}
