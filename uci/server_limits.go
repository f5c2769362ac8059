package uci

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chess/chess"
)

// goLine is what a "go" line says.
type goLine struct {
	numbers          map[string]int64
	moves            []chess.Move
	infinite, ponder bool
}

var numberedLimits = []string{"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"}

// parseGoLine skips what it cannot use. The limits are good even with an error,
// which is about the first such word.
func parseGoLine(words []string, p chess.Position) (goLine, error) {
	l := goLine{numbers: map[string]int64{}}
	var firstErr error
	listing := false
	for i := 0; i < len(words); i++ {
		var err error
		switch word := strings.ToLower(words[i]); {
		case word == "infinite":
			l.infinite = true
		case word == "ponder":
			l.ponder = true
		case word == "searchmoves":
			listing = true
		case slices.Contains(numberedLimits, word):
			err = l.setNumber(word, words[i+1:])
			if err == nil {
				i++
			}
		case listing:
			err = l.addMove(p, words[i])
		default:
			err = fmt.Errorf("%.40q is not a limit", words[i])
		}
		firstErr = cmp.Or(firstErr, err)
	}
	// A line whose limit was lost must not search for ever.
	l.infinite = l.infinite || len(l.numbers) == 0 && !l.ponder && firstErr == nil
	l.dropUnset(p.Turn())
	return l, firstErr
}

// largestLimit is beyond any search, and fits an int64.
const largestLimit = 1 << 62

func (l *goLine) setNumber(name string, following []string) error {
	if len(following) == 0 {
		return fmt.Errorf("%s takes a number", name)
	}
	n, err := strconv.ParseFloat(following[0], 64)
	if err != nil || math.IsNaN(n) {
		return fmt.Errorf("%s takes a number, not %.40q", name, following[0])
	}
	if name == "perft" && (n < 1 || n > chess.MaxDepth) {
		return fmt.Errorf("perft takes a depth from 1 to %d", chess.MaxDepth)
	}
	l.numbers[name] = int64(min(max(math.Ceil(n), -largestLimit), largestLimit))
	return nil
}

func (l *goLine) addMove(p chess.Position, text string) error {
	m, err := p.ParseMove(text)
	if err == nil && !slices.Contains(l.moves, m) {
		l.moves = append(l.moves, m)
	}
	return err
}

// dropUnset removes the limits of 0 if there is another: some programs send
// every limit, and 0 for those that they do not use. A clock below 0 has run out.
func (l *goLine) dropUnset(turn chess.Color) {
	clock := sideLetter(turn) + "time"
	names := []string{"depth", "nodes", "mate", "movetime", clock}
	isSet := func(name string) bool { return l.numbers[name] > 0 || name == clock && l.numbers[name] < 0 }
	if !l.infinite && !slices.ContainsFunc(names, isSet) {
		return
	}
	for _, name := range names {
		if !isSet(name) {
			delete(l.numbers, name)
		}
	}
}

func sideLetter(c chess.Color) string { return c.String()[:1] }

func (l goLine) has(name string) bool {
	_, ok := l.numbers[name]
	return ok
}

// between returns a limit that has been given, held to a range, and otherwise 0.
func (l goLine) between(name string, least, most int64) int64 {
	if !l.has(name) {
		return 0
	}
	return min(max(l.numbers[name], least), most)
}

func (l goLine) duration(name string) time.Duration {
	return time.Duration(l.between(name, 0, 1<<40)) * time.Millisecond
}

// limits returns what the line asks of the side to move, with the overhead taken off its time.
func (l goLine) limits(turn chess.Color, overhead time.Duration) Limits {
	limits := Limits{
		Depth: int(l.between("depth", 1, chess.MaxDepth)),
		Nodes: uint64(l.between("nodes", 1, largestLimit)),
		Mate:  int(l.between("mate", 1, chess.MaxDepth)),
		Moves: slices.Clone(l.moves),
		Clock: l.clock(turn, overhead), OpponentClock: l.clock(turn.Other(), 0),
	}
	if l.has("movetime") {
		limits.MoveTime = max(l.duration("movetime")-overhead, l.duration("movetime")/2, 1)
	}
	return limits
}

func (l goLine) clock(c chess.Color, overhead time.Duration) *chess.Clock {
	side := sideLetter(c)
	if !l.has(side + "time") {
		return nil
	}
	return &chess.Clock{
		Left: l.duration(side+"time") - overhead, Increment: l.duration(side + "inc"), MovesToGo: int(l.between("movestogo", 0, 1000)),
	}
}
