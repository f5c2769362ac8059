// Command match plays two UCI engines against each other, each opening with both
// colours, and reports the first one's Elo.
//
//	match -openings FILE "chess uci" "stockfish,UCI_LimitStrength=true,UCI_Elo=2000"
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/chess/chess"
)

var (
	openings   = flag.String("openings", "", "a `file` with a FEN on each line")
	games      = flag.Int("games", 200, "the most games to play")
	baseTime   = flag.Duration("time", 3*time.Second, "each side's clock")
	increment  = flag.Duration("increment", 30*time.Millisecond, "added after each move")
	gain       = flag.Float64("gain", 0, "stop early once a gain of this much `Elo` is shown or ruled out")
	adjudicate = flag.Bool("adjudicate", false, "end a game that both sides have seen as won by ten pawns for three moves")
	parallel   = flag.Int("parallel", runtime.NumCPU(), "games at once")
)

// A pair is the first engine's results in one opening.
type pair struct {
	halfPoints [2]int
	faults     [2]int
}

func main() {
	flag.Parse()
	text, err := os.ReadFile(*openings)
	if err != nil || flag.NArg() != 2 {
		log.Fatal("usage: match -openings FILE [flags] ENGINE ENGINE; ", err)
	}
	fens := strings.Split(strings.TrimSpace(string(text)), "\n")
	starts, results := make(chan chess.Position, *games/2), make(chan pair)
	for i := range cap(starts) {
		starts <- chess.MustParseFEN(fens[i%len(fens)])
	}
	close(starts)
	for range *parallel {
		go func() {
			for start := range starts {
				results <- playPair(start)
			}
		}()
	}

	var t tally
	for played := 1; played <= cap(starts); played++ {
		p := <-results
		t.pairs[p.halfPoints[0]+p.halfPoints[1]]++
		for i := range 2 {
			t.games[p.halfPoints[i]]++
			t.faults[i] += p.faults[i]
		}
		if *gain > 0 && played >= 10 && t.verdict(*gain) != 0 {
			break
		}
		if played%10 == 0 {
			log.Print(&t)
		}
	}
	fmt.Println(&t)
}

func playPair(start chess.Position) (p pair) {
	for first := chess.White; first <= chess.Black; first++ {
		var players [2]*player
		for c := range players {
			var err error
			if players[c], err = startPlayer(flag.Arg(c ^ int(first))); err != nil {
				log.Fatal(err)
			}
		}
		winner, decided, fault := playGame(start, players)
		if fault != nil {
			loser := winner.Other() ^ first
			p.faults[loser]++
			log.Printf("%s, from %v: %v", flag.Arg(int(loser)), start, fault)
		}
		if !decided {
			p.halfPoints[first] = 1
		} else if winner == first {
			p.halfPoints[first] = 2
		}
		players[0].close()
		players[1].close()
	}
	return p
}

// playGame returns an error if the loser lost by a fault.
func playGame(start chess.Position, players [2]*player) (winner chess.Color, decided bool, fault error) {
	for c, p := range players {
		if _, _, err := p.ask("ucinewgame\nisready", "readyok", patience); err != nil {
			return chess.Color(c).Other(), true, err
		}
	}
	game, _ := chess.NewGameFrom(start, chess.Rules{}) // both are valid
	position, clocks := fmt.Sprintf("position fen %v moves", start), [2]time.Duration{*baseTime, *baseTime}
	var leads [2]int // for how many half-moves each side has been seen to be winning
	for !game.Outcome().Over() {
		turn, began := game.Position().Turn(), time.Now()
		words, score, err := players[turn].ask(fmt.Sprintf("%s\ngo wtime %d btime %d winc %[4]d binc %[4]d", strings.TrimSuffix(position, " moves"),
			clocks[0].Milliseconds(), clocks[1].Milliseconds(), increment.Milliseconds()), "bestmove", clocks[turn]+patience)
		if clocks[turn] -= time.Since(began); err == nil && clocks[turn] < 0 {
			err = errors.New("loss on time")
		}
		if err == nil {
			_, err = game.PlayText(append(words, "")[1])
		}
		if err != nil {
			return turn.Other(), true, err
		}
		clocks[turn] += *increment
		position += " " + game.LastMove().String()
		for c, lead := range map[chess.Color]int{turn: score, turn.Other(): -score} {
			if leads[c]++; lead < 1000 {
				leads[c] = 0
			} else if *adjudicate && leads[c] == 6 {
				return c, true, nil
			}
		}
	}
	winner, decided = game.Outcome().Result.Winner()
	return winner, decided, nil
}
