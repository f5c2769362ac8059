package main

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/chess/chess"
)

// limits is what a "go" line says.
type limits struct {
	numbers          map[string]int64
	moves            []chess.Move
	infinite, ponder bool
}

var numberedLimits = []string{"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"}

func parseLimits(words []string, p chess.Position) (limits, error) {
	l := limits{numbers: map[string]int64{}}
	for listing := false; len(words) > 0; words = words[1:] {
		switch word := words[0]; {
		case word == "infinite":
			l.infinite = true
		case word == "ponder":
			l.ponder = true
		case word == "searchmoves":
			listing = true
		case slices.Contains(numberedLimits, word) && len(words) > 1:
			words = words[1:]
			n, err := strconv.ParseInt(words[0], 10, 64)
			if err != nil {
				return l, fmt.Errorf("%s takes a number, not %.40q", word, words[0])
			}
			l.numbers[word] = n
		case listing:
			m, err := p.ParseMove(word)
			if err != nil {
				return l, err
			}
			l.moves = append(l.moves, m)
		default:
			return l, fmt.Errorf("%.40q is not a limit with its value", word)
		}
	}
	if depth, ok := l.numbers["perft"]; ok && (depth < 1 || depth > chess.MaxDepth) {
		return l, fmt.Errorf("perft takes a depth from 1 to %d", chess.MaxDepth)
	}
	l.infinite = l.infinite || len(l.numbers) == 0 && !l.ponder
	return l, nil
}

func (l limits) has(name string) bool {
	_, ok := l.numbers[name]
	return ok
}

// between returns a limit that has been given, held to a range, and otherwise 0.
func (l limits) between(name string, least, most int64) int64 {
	if !l.has(name) {
		return 0
	}
	return min(max(l.numbers[name], least), most)
}

func (l limits) duration(name string) time.Duration {
	return time.Duration(l.between(name, 0, 1<<40)) * time.Millisecond
}

// searcher returns the search for the limits, with its time running or not.
func (s *settings) searcher(l limits, turn chess.Color, timed bool) chess.Searcher {
	searcher := chess.NewSearcher(s.level)
	searcher.Lines, searcher.Moves, searcher.Threads, searcher.Table = s.multiPV, l.moves, s.threads, s.table
	if searcher.Margin > 0 {
		searcher.Seed = 1 // so that results repeat
	}
	if s.ownBook && !l.infinite {
		searcher.Book = s.book
	}

	if l.has("depth") || l.has("nodes") || l.has("mate") || s.level == chess.Master {
		searcher.Depth, searcher.Nodes = int(l.between("depth", 1, chess.MaxDepth)), uint64(l.between("nodes", 1, 1<<62))
	} else if s.level == chess.Classic {
		searcher.Depth = 3 // which a time limit would otherwise lift
	}
	if moves := int(l.between("mate", 1, chess.MaxDepth)); moves > 0 && !l.has("depth") {
		// Only a search of every move is sure to find a mate, and only a short one is quick.
		if searcher.Depth = 2*moves - 1; moves <= 3 {
			searcher.Level = chess.Classic
		} else if s.level == chess.Master {
			searcher.Depth = 4*moves + 10
		}
	}

	overhead := time.Duration(s.overheadMS) * time.Millisecond
	if timed && l.has("movetime") {
		searcher.MoveTime = max(l.duration("movetime")-overhead, l.duration("movetime")/2, 1)
	}
	if side := turn.String()[:1]; timed && l.has(side+"time") {
		searcher.Clock = &chess.Clock{
			Left: l.duration(side+"time") - overhead, Increment: l.duration(side + "inc"), MovesToGo: int(l.between("movestogo", 0, 1000)),
		}
	}
	if (!timed || l.infinite) && searcher.Depth == 0 {
		searcher.Depth = chess.MaxDepth
	}
	return searcher
}
