package main

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestPGNOpeningTags(t *testing.T) {
	const moves, name = "\n\n1. e4 c5 *", "Sicilian Defense"
	for _, tt := range []struct{ rule, input, eco, name string }{
		{"missing tags are added", moves, "B20", name},
		{"unknown values are filled in", `[ECO "?"] [Opening ""]` + moves, "B20", name},
		{"a game keeps its code", `[ECO "B21"]` + moves, "B21", name},
		{"a game keeps its name", `[Opening "Sizilianisch"]` + moves, "B20", "Sizilianisch"},
		{"variations do not count", "1. e4 c5 (1... e5 2. f4) *", "B20", name},
		{"a game without moves has no opening", `[Event "Bye"] *`, "", ""},
		{"a custom start is left alone", `[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"]` + moves, "", ""},
		{"the standard start may be a FEN", `[FEN "` + chess.StartPosition().FEN() + `"]` + moves, "B20", name},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			status, out, errOut := command(tt.input, "pgn", "-opening")
			require.Zero(t, status, errOut)
			game, err := chess.ParsePGN(out)
			require.NoError(t, err)
			assert.Equal(t, tt.eco, game.Tag("ECO"))
			assert.Equal(t, tt.name, game.Tag("Opening"))
		})
	}
}

func TestPGNNamesOpeningsOnlyOnRequest(t *testing.T) {
	_, out, _ := command("1. e4 c5 *", "pgn")
	assert.Contains(t, out, "1. e4 c5")
	assert.NotContains(t, out, "ECO")
}

func TestPGNKeepsTheGamesWithTheWantedTags(t *testing.T) {
	const games = `[White "A"] [Round "1"] 1. a3 * [White "B"] [Round "1"] 1. b3 * [White "C"] [Round "1"] 1. c5 * [White "A"] [Round "2"] 1. d3 *`
	status, out, errOut := command(games, "pgn", "-tag", "white=A", "-tag", "White=B", "-tag", "Round=1")
	assert.Zero(t, status, errOut)
	assert.Equal(t, []string{"1. a3", "1. b3"}, regexp.MustCompile(`1\. \w+`).FindAllString(out, -1))

	status, _, errOut = command(games, "pgn", "-tag", "White")
	assert.Equal(t, 2, status)
	assert.Contains(t, errOut, "NAME=VALUE")
}
