// Command match plays two UCI engines against each other, each opening with both
// colours, and reports the first one's Elo.
//
//	match -openings FILE "chess uci" "stockfish,UCI_LimitStrength=true,UCI_Elo=2000"
//
// Among an engine's options, depth, nodes and movetime limit each of its searches.
// With -time 0 there is no clock, so depth and nodes give results that do not
// depend on the machine's load.
//
//	match -openings FILE -time 0 "chess uci,nodes=25000" "stockfish,depth=8,nodes=25000"
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/chess/chess"
)

var (
	openings   = flag.String("openings", "", "a `file` with a FEN on each line")
	games      = flag.Int("games", 200, "the most games to play")
	baseTime   = flag.Duration("time", 3*time.Second, "each side's clock; 0 for none, if each engine has a depth, nodes or movetime")
	increment  = flag.Duration("increment", 30*time.Millisecond, "added after each move")
	gain       = flag.Float64("gain", 0, "stop early once a gain of this much `Elo` is shown or ruled out")
	adjudicate = flag.Bool("adjudicate", false, "end a game that both sides have seen as won by ten pawns for three moves")
	parallel   = flag.Int("parallel", runtime.NumCPU(), "games at once")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if *openings == "" || flag.NArg() != 2 || *games < 2 || *parallel < 1 {
		return errors.New("usage: match -openings FILE [flags] ENGINE ENGINE, with at least 2 games and 1 at once")
	}
	starts, err := readOpenings(*openings)
	if err != nil {
		return err
	}
	r := referee{adjudicate: *adjudicate}
	if *baseTime != 0 {
		r.control, err = chess.ParseTimeControl(fmt.Sprintf("%.3f+%.3f", baseTime.Seconds(), increment.Seconds()))
		if err != nil {
			return err
		}
	}
	var players [2]player
	for i := range players {
		players[i], err = parsePlayer(flag.Arg(i))
		if err != nil {
			return err
		}
		if *baseTime == 0 && !players[i].hasLimit() {
			return fmt.Errorf("with no clock, %q needs a depth, nodes or movetime", flag.Arg(i))
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	t, err := r.playMatch(ctx, starts, players)
	if t != (tally{}) {
		fmt.Println(&t)
	}
	return err
}

func readOpenings(path string) ([]chess.Position, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var starts []chess.Position
	for i, fen := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		start, err := chess.ParseFEN(fen)
		if err != nil {
			return nil, fmt.Errorf("%s, opening %d: %w", path, i+1, err)
		}
		starts = append(starts, start)
	}
	return starts, nil
}

// playMatch returns once every engine has ended.
func (r referee) playMatch(ctx context.Context, starts []chess.Position, players [2]player) (t tally, err error) {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	pairs := *games / 2
	queue, results := make(chan chess.Position, pairs), make(chan pair, pairs)
	for i := range pairs {
		queue <- starts[i%len(starts)]
	}
	close(queue)
	for range *parallel {
		workers.Add(1)
		go func(own [2]player) {
			defer workers.Done()
			defer own[0].close()
			defer own[1].close()
			for start := range queue {
				p, err := r.playPair(ctx, start, &own)
				if err != nil {
					cancel(err)
					return
				}
				results <- p
			}
		}(players)
	}

	for played := 1; played <= pairs; played++ {
		select {
		case p := <-results:
			t.add(p)
		case <-ctx.Done():
			return t, context.Cause(ctx)
		}
		if *gain > 0 && played >= 10 && t.verdict(*gain) != 0 {
			break
		}
		if played%10 == 0 {
			log.Print(&t)
		}
	}
	return t, nil
}
