package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// commandContests times whole runs of the chess command, start-up included.
func commandContests(d *data) []contest {
	built := sync.OnceValue(func() string {
		path := filepath.Join(d.scratch, "chess")
		check(exec.Command("go", "-C", "..", "build", "-o", path, "./cmd/chess").Run())
		return path
	})
	ours := func(input string, args ...string) side { return func() int { return runOnce(built(), input, args...) } }
	theirs := func(input string) side { return func() int { return runOnce(program("stockfish"), input) } }
	const firstMove = "uci\nisready\nposition startpos\ngo depth 1\n"
	file := d.pgns[0]
	return []contest{
		{"`chess perft 6`", "run", ours("", "perft", "6"), "Stockfish", theirs("go perft 6\n")},
		{"`chess uci`, to a first move", "run", ours(firstMove, "uci"), "Stockfish", theirs(firstMove)},
		{"`chess pgn`, " + file.name, "game", func() int { return runOnce(built(), "", "pgn", file.path()) * pgnRepeats * len(file.games) },
			"pgn-extract", file.extracting()},
		{name: "`chess best`", unit: "run", ours: ours("", "best")},
		{name: "`chess play`, three moves", unit: "run", ours: ours("e4\nNf3\nNc3\n", "play")},
		{name: "`chess svg`", unit: "run", ours: ours("", "svg")},
	}
}

func runOnce(path, input string, args ...string) (runs int) {
	cmd := exec.Command(path, args...)
	cmd.Stdin, cmd.Env = strings.NewReader(input), append(os.Environ(), "GOMAXPROCS=1")
	check(cmd.Run())
	return 1
}
