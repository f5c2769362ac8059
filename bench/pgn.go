package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

// A pgnFile is about a megabyte of games.
type pgnFile struct {
	name  string
	text  []byte
	games []*chess.PGNGame
}

func newPGNFile(name string, text []byte) pgnFile {
	file := pgnFile{name: name, text: append(text, "\n\n"...)}
	for game, err := range chess.NewPGNReader(bytes.NewReader(text)).All() {
		file.games = append(file.games, must(game, err))
	}
	return file
}

func pgnContests(d *data) (contests []contest) {
	for _, file := range d.pgns {
		const repeats = 30
		games := repeats * len(file.games)
		path := sync.OnceValue(func() string {
			path := filepath.Join(d.scratch, file.name+".pgn")
			check(os.WriteFile(path, bytes.Repeat(file.text, repeats), 0o600))
			return path
		})
		reading := func(reuse bool) side {
			return func() int {
				source := must(os.Open(path()))
				defer source.Close()
				return readPGN(source, reuse)
			}
		}
		extract := func() int {
			check(exec.Command(program("pgn-extract"), "-s", "-r", path()).Run())
			return games
		}
		writer := chess.NewPGNWriter(io.Discard)
		writing := each(file.games, func(g **chess.PGNGame) { check(writer.Write(*g)) })
		contests = append(contests,
			contest{"Read PGN with ReuseGame, " + file.name, "game", reading(true), "pgn-extract", extract},
			contest{"Read PGN, " + file.name, "game", reading(false), "pgn-extract", extract},
			contest{"Write PGN, " + file.name, "game", writing, "our reading with ReuseGame", reading(true)},
		)
	}
	records := d.pgns[0].games[:50]
	theirs := mapped(records, func(g *chess.PGNGame) *peer.Game { return newReplay(g).peerGame })
	return append(contests, contest{"PGNGame.String", "game", each(records, func(g **chess.PGNGame) { sink += len((*g).String()) }),
		"corentings", each(theirs, func(g **peer.Game) { sink += len((*g).String()) })})
}

func readPGN(source io.Reader, reuse bool) (games int) {
	reader := chess.NewPGNReader(source)
	reader.ReuseGame = reuse
	for _, err := range reader.All() {
		check(err)
		games++
	}
	return games
}
