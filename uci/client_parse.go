package uci

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/chess/chess"
)

// parseEngineOption reads the words after "option".
func parseEngineOption(words []string) (EngineOption, bool) {
	typeAt := slices.Index(words, "type")
	if typeAt < 2 || typeAt+1 == len(words) || words[0] != "name" {
		return EngineOption{}, false
	}
	o := EngineOption{Name: strings.Join(words[1:typeAt], " "), Type: words[typeAt+1]}
	if o.Type == "spin" {
		o.Min, o.Max = math.MinInt64, math.MaxInt64
	}
	startsField := func(word string) bool {
		return o.Type != "string" && (word == "default" || word == "min" || word == "max" || word == "var")
	}
	for rest := words[typeAt+2:]; len(rest) > 0; {
		end := 1
		for end < len(rest) && !startsField(rest[end]) {
			end++
		}
		o.setField(rest[0], strings.Join(rest[1:end], " "))
		rest = rest[end:]
	}
	return o, true
}

func (o *EngineOption) setField(field, value string) {
	number, err := strconv.ParseInt(value, 10, 64)
	switch {
	case field == "default" && value != noText:
		o.Default = value
	case field == "var":
		o.Choices = append(o.Choices, value)
	case field == "min" && err == nil:
		o.Min = number
	case field == "max" && err == nil:
		o.Max = number
	}
}

// An infoLine is what one "info" line says about a search.
type infoLine struct {
	depth int
	rank  int // among the best moves, from 1
	nodes uint64
	score chess.Score
	exact bool     // there is a score, and it is not a bound
	pv    []string // not yet checked, and perhaps followed by other fields
}

// parseInfo reads the words after "info". It skips what it does not understand,
// as the protocol asks.
func parseInfo(words []string) infoLine {
	info, bound := infoLine{rank: 1}, false
	for i := 0; i < len(words) && words[i] != "string"; i++ {
		next := ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		switch words[i] {
		case "depth":
			info.depth, _ = strconv.Atoi(next)
		case "multipv":
			info.rank, _ = strconv.Atoi(next)
		case "nodes":
			info.nodes, _ = strconv.ParseUint(next, 10, 64)
		case "cp", "mate":
			score, err := parseScore(words[i], next)
			info.score, info.exact = score, err == nil
		case "lowerbound", "upperbound":
			bound = true
		case "pv":
			info.pv = words[i+1:]
		}
	}
	info.exact = info.exact && !bound
	info.rank = max(info.rank, 1) // some engines count a single line as 0
	return info
}

// legalStart returns the moves before the first word that is not a legal one.
func legalStart(p chess.Position, words []string) []chess.Move {
	line := make([]chess.Move, 0, len(words))
	for _, word := range words {
		m, err := parseMove(p, word)
		if err != nil {
			break
		}
		line, p = append(line, m), p.PlayUnchecked(m)
	}
	return line
}
