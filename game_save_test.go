package chess_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// testdata/game-v1.json must never change: users have stored games like it.
func TestVersion1LoadsWhole(t *testing.T) {
	text := readText(t, "testdata/game-v1.json")
	var g chess.Game
	require.NoError(t, json.Unmarshal([]byte(text), &g))
	rules := chess.Rules{FiftyMoves: chess.DrawOnClaim, Repetition: chess.DrawOff, KnightEachIsInsufficient: true}
	want := gameAfter(t, "r3k2r/1P6/8/8/8/8/8/1R2K2R w HBha - 3 20", rules, "O-O-O Ke7 bxa8=N")
	require.NoError(t, want.Resign(chess.White))
	assert.Equal(t, *want, g)

	again, err := json.Marshal(g)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(again))
}

func TestADamagedRecordIsRefusedAndChangesNothing(t *testing.T) {
	text, g := readText(t, "testdata/game-v1.json"), gameAfter(t, startFEN, chess.Rules{}, "e4")
	before := g.Clone()
	for _, tt := range []struct{ old, new, want string }{
		{`"version": 1,`, `"version": 2, "start": {},`, "format version 2"},
		{`"version": 1,`, ``, "format version 0"},
		{`"version": 1,`, `"version": 1, "clock": 5,`, `unknown field "clock"`},
		{`"e8e7"`, `"e8e6"`, "half-move 2: illegal move e8e6"},
		{`"e8e7"`, `null`, "half-move 2"},
		{`, "b7a8n"`, ``, "the moves lead to"},
		{`"repetition": "off",`, ``, "one of the rules is missing"},
		{`"off"`, `"never"`, `unknown DrawRule "never"`},
		{`"0-1"`, `"1-0"`, "does not follow"},
		{`"resignation"`, `"checkmate"`, "does not follow"},
		{`, "by": "white"`, ``, "does not follow"},
		{`"ending"`, `"drawOffer": "black", "ending"`, "draw offer: game over"},
		{`{"result": "0-1", "reason": "resignation", "by": "white"}`, `{}`, "ending is missing"},
		{`{"result": "0-1", "reason": "resignation", "by": "white"}`, `{"result": "*"}`, "ending is missing"},
		{`{"result": "0-1", "reason": "resignation", "by": "white"}`, `{"result": null, "reason": "none"}`, "ending is missing"},
		{text, `{}`, "format version 0"},
		{text, text + "{}", "text follows"},
	} {
		assert.ErrorContains(t, g.UnmarshalJSON([]byte(strings.Replace(text, tt.old, tt.new, 1))), tt.want)
	}
	for cut := range len(strings.TrimSpace(text)) {
		assert.ErrorIs(t, g.UnmarshalJSON([]byte(text[:cut])), chess.ErrSyntax)
	}
	assert.Equal(t, before, g)
}

func FuzzGameJSON(f *testing.F) {
	f.Add([]byte(readText(f, "testdata/game-v1.json")))
	repeated, _ := json.Marshal(gameAfter(f, startFEN, chess.Rules{}, shuffle+shuffle))
	f.Add(repeated)
	f.Fuzz(func(t *testing.T, data []byte) {
		var g, again chess.Game
		if g.UnmarshalJSON(data) == nil {
			saved, err := json.Marshal(g)
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(saved, &again))
			require.Equal(t, g, again)
		}
	})
}
