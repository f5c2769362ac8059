package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chess/chess"
)

// startGame lets play go on through every draw that it can, since the GUI is the arbiter.
func startGame(p chess.Position) *chess.Game {
	rules := chess.FIDERules()
	rules.DeadPositions = false
	rules.InsufficientMaterial = chess.DrawOnClaim
	if p.HalfMoveClock() >= 150 {
		rules.FiftyMoves = chess.DrawOff
	}
	game, _ := chess.NewGameFrom(p, rules) // both are valid
	return game
}

var (
	// An EPD operation may hold any word between quotes, even "moves".
	quotedText = lazyPattern(`"[^"]*"`)
	// A FEN has four fields and perhaps two counters. A semicolon ends it early.
	fenFields = lazyPattern(`^(?:\s*[^\s;]+){0,4}(?:\s+[-\d][^\s;]*){0,2}`)
)

// parsePosition reads what follows "position". With an error there is no game.
func parsePosition(text string, chess960 bool) (*chess.Game, error) {
	words := strings.Fields(strings.ReplaceAll(quotedText().ReplaceAllString(text, `""`), ";", "; "))
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	start, rest, err := parseStart(words, chess960)
	if err != nil {
		return nil, err
	}
	// Unknown words are skipped, but to skip a move would be to play on the wrong board.
	afterOperations := rest[strings.LastIndex(rest, ";")+1:]
	for _, word := range strings.Fields(afterOperations) {
		if new(chess.Move).UnmarshalText([]byte(word)) == nil {
			return nil, fmt.Errorf(`want "moves" before %s`, word)
		}
	}

	game := startGame(start)
	for _, move := range moves {
		if game, err = playOrPass(game, move); err != nil {
			return nil, err
		}
		if game.Outcome().Over() { // and if that is a draw by rule, the GUI may not agree
			game = startGame(game.Position())
		}
	}
	return game, nil
}

// parseStart also returns the text that follows the position.
func parseStart(words []string, chess960 bool) (p chess.Position, rest string, err error) {
	i := slices.IndexFunc(words, func(word string) bool { return word == "startpos" || word == "fen" })
	if i < 0 {
		return p, "", errors.New(`want "position startpos" or "position fen FEN", then perhaps "moves ..."`)
	}
	rest = strings.Join(words[i+1:], " ")
	if words[i] == "startpos" {
		if slices.Contains(words, "fen") {
			return p, "", errors.New(`want "startpos" or "fen", not both`)
		}
		return chess.StartPosition(), rest, nil
	}
	parse := chess.ParseStandardFEN
	if chess960 {
		parse = chess.ParseChess960FEN
	}
	fen := fenFields().FindString(rest)
	p, err = parse(fen)
	return p, rest[len(fen):], err
}

// playOrPass also takes the null move, which GUIs send in analysis.
func playOrPass(game *chess.Game, text string) (*chess.Game, error) {
	if text != "0000" {
		_, err := game.PlayText(text)
		return game, err
	}
	passed, err := game.Position().Pass()
	if err != nil {
		return game, err
	}
	return startGame(passed), nil
}
