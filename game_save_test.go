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
	migrated := strings.NewReplacer(`"version": 1`, `"version": 2`, `"noDrawOffers"`, `"deadPositions": false, "noDrawOffers"`).Replace(text)
	assert.JSONEq(t, migrated, string(again))
}

func TestADamagedRecordIsRefusedAndChangesNothing(t *testing.T) {
	text, g := readText(t, "testdata/game-v1.json"), gameAfter(t, startFEN, chess.Rules{}, "e4")
	before := g.Clone()
	for _, tt := range []struct{ old, new, want string }{
		{`"version": 1,`, `"version": 3, "start": {},`, "format version 3"},
		{`"version": 1,`, ``, "format version 0"},
		{`"version": 1,`, `"version": 1, "moon": 5,`, `unknown field "moon"`},
		{`"version": 1,`, `"version": 1, "clock": {},`, "only version 2"},
		{`"version": 1,`, `"version": 2,`, "one of the rules is missing"},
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

func TestEveryFieldOfASavedGameIsRequired(t *testing.T) {
	saved, err := json.Marshal(chess.NewGame())
	require.NoError(t, err)
	for _, field := range strings.Fields(`version start rules moves position ending result reason
		fiftyMoves repetition insufficientMaterial knightEachIsInsufficient noDrawOffers`) {
		var record map[string]any
		require.NoError(t, json.Unmarshal(saved, &record))
		delete(record["rules"].(map[string]any), field)
		delete(record["ending"].(map[string]any), field)
		delete(record, field)
		damaged, err := json.Marshal(record)
		require.NoError(t, err)
		assert.ErrorIs(t, json.Unmarshal(damaged, new(chess.Game)), chess.ErrSyntax, field)
	}
}

func TestASavedGameMayNotContradictItself(t *testing.T) {
	saved, err := json.Marshal(gameAfter(t, startFEN, chess.Rules{}, "f3 e5 g4 Qh4"))
	require.NoError(t, err)
	for _, tt := range []struct {
		name, old, new string
		want           error
	}{
		{"the counters are checked too", " 1 3", " 2 3", chess.ErrInvalidPosition},
		{"a checkmate is nobody's action", `"checkmate"`, `"checkmate","by":"white"`, chess.ErrNotAllowed},
	} {
		damaged := strings.Replace(string(saved), tt.old, tt.new, 1)
		assert.ErrorIs(t, json.Unmarshal([]byte(damaged), new(chess.Game)), tt.want, tt.name)
	}
}

func TestARecordSaysHowTheGameEnded(t *testing.T) {
	resigned, flagged := chess.NewGame(), chess.NewGame()
	require.NoError(t, resigned.Resign(chess.White))
	require.NoError(t, flagged.Timeout(chess.White))
	assert.Equal(t, "normal", resigned.PGN().Tag("Termination"))
	assert.Equal(t, "time forfeit", flagged.PGN().Tag("Termination"))

	record, err := chess.ParsePGN(`[Termination "Game drawn by timeout vs insufficient material"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] 1/2-1/2`)
	require.NoError(t, err)
	g, err := record.Game(chess.Rules{})
	require.NoError(t, err)
	assert.Equal(t, chess.Outcome{Result: chess.Draw, Reason: chess.Timeout}, g.Outcome())
}
