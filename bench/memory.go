package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"

	"github.com/chess/chess"
)

func memoryStats() (stats runtime.MemStats) {
	runtime.ReadMemStats(&stats)
	return stats
}

// printMemory must run before anything else has grown the heap.
func printMemory(file pgnFile) {
	copies := make([]io.Reader, 1e9/len(file.text))
	for i := range copies {
		copies[i] = bytes.NewReader(file.text)
	}
	readPGN(io.MultiReader(copies...), false)
	peak := regexp.MustCompile(`VmHWM:\s*(.*)`).FindSubmatch(must(os.ReadFile("/proc/self/status")))[1]
	fmt.Printf("Reading 1 GB of PGN: at most %s resident, for the whole program\n", peak)

	var moves []chess.Move
	for seed := uint64(1); len(moves) < 80; seed++ {
		moves = casualGame(seed).Moves()
	}
	games := make([]*chess.Game, 10_000)
	runtime.GC()
	before := memoryStats().HeapAlloc
	for i := range games {
		games[i] = chess.NewGame()
		for _, m := range moves[:80] {
			check(games[i].Play(m))
		}
	}
	runtime.GC()
	fmt.Printf("An idle Game of 80 plies: %d bytes\n", (memoryStats().HeapAlloc-before)/uint64(len(games)))
	runtime.KeepAlive(games)
}
