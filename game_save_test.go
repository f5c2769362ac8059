package chess_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"strings"
	"testing"
	"time"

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
	f.Add([]byte(readText(f, "testdata/game-v2.json")))
	for _, record := range version1Records(f) {
		f.Add([]byte(record))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var g, again chess.Game
		if g.UnmarshalJSON(data) == nil && g.Position() != (chess.Position{}) {
			saved, err := json.Marshal(g)
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(saved, &again))
			require.Equal(t, g, again)
			require.Equal(t, &g, throughBinary(t, &g))
		}
	})
}

func TestEveryFieldOfASavedGameIsRequired(t *testing.T) {
	saved, err := json.Marshal(chess.NewGame())
	require.NoError(t, err)
	for _, field := range strings.Fields(`version start rules moves position ending result reason
		fiftyMoves repetition insufficientMaterial knightEachIsInsufficient noDrawOffers deadPositions`) {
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

func throughJSON(t testing.TB, g *chess.Game) *chess.Game {
	data, err := json.Marshal(g)
	require.NoError(t, err)
	loaded := new(chess.Game)
	require.NoError(t, json.Unmarshal(data, loaded), "%s", data)
	return loaded
}

func throughBinary(t testing.TB, g *chess.Game) *chess.Game {
	data, err := g.MarshalBinary()
	require.NoError(t, err)
	loaded := new(chess.Game)
	require.NoError(t, loaded.UnmarshalBinary(data), "%x", data)
	return loaded
}

func throughGob(t testing.TB, g *chess.Game) *chess.Game {
	type table struct {
		Game     *chess.Game
		Position chess.Position
	}
	var data bytes.Buffer
	var loaded table
	require.NoError(t, gob.NewEncoder(&data).Encode(table{g, g.Position()}))
	require.NoError(t, gob.NewDecoder(&data).Decode(&loaded))
	require.Equal(t, g.Position(), loaded.Position)
	return loaded.Game
}

func throughPGN(t testing.TB, g *chess.Game, rules chess.Rules) *chess.Game {
	return gameOfPGN(t, g.PGN().String(), rules)
}

func gameOfPGN(t testing.TB, text string, rules chess.Rules) *chess.Game {
	record, err := chess.ParsePGN(text)
	require.NoError(t, err)
	g, err := record.Game(rules)
	require.NoError(t, err, text)
	return g
}

// stores are the ways to save a game that lose nothing.
var stores = []struct {
	name   string
	reload func(testing.TB, *chess.Game) *chess.Game
}{{"JSON", throughJSON}, {"binary", throughBinary}, {"gob", throughGob}}

// version1Records were written by commit 9ee1e6b, and must never change.
func version1Records(t testing.TB) []string {
	return strings.Split(strings.TrimSpace(readText(t, "testdata/games-v1.jsonl")), "\n")
}

func TestAVersion1RecordKeepsItsMovesAndItsEnding(t *testing.T) {
	for _, record := range version1Records(t) {
		var want struct {
			Moves  []chess.Move
			Ending chess.Outcome
		}
		g := new(chess.Game)
		require.NoError(t, json.Unmarshal([]byte(record), &want))
		require.NoError(t, json.Unmarshal([]byte(record), g), record)
		for _, loaded := range []*chess.Game{g, throughPGN(t, g, g.Rules())} {
			assert.Equal(t, want.Moves, loaded.Moves(), record)
			assert.Equal(t, want.Ending, loaded.Outcome(), record)
		}
		for _, store := range stores {
			assert.Equal(t, g, store.reload(t, g), "%s: %s", store.name, record)
		}
		if !want.Ending.Over() {
			require.NoError(t, g.Play(g.Position().LegalMoves()[0]))
			assert.False(t, g.Outcome().Over(), "it goes on under its old rules: %s", record)
		}
	}
}

// frozenGame is what testdata/game-v2.json and game-v1.bin hold.
func frozenGame(t testing.TB) *chess.Game {
	g := gameAfter(t, "r3k2r/1P6/8/8/8/8/8/1R2K2R w HBha - 3 20", chess.FIDERules(), "")
	require.NoError(t, g.SetTimeControl(control(t, "2/60+1:30"), control(t, "90d2")))
	g.Tick(noon)
	for i, move := range []string{"O-O-O", "Ke7", "bxa8=N"} {
		g.Tick(noon.Add(time.Duration(i+1) * 2500 * time.Millisecond))
		require.NoError(t, errorOf(g.PlayText(move)))
	}
	g.Tick(noon.Add(7750 * time.Millisecond))
	require.NoError(t, g.OfferDraw(chess.White))
	return g
}

// testdata/game-v2.json must never change.
func TestVersion2LoadsWhole(t *testing.T) {
	text := readText(t, "testdata/game-v2.json")
	for _, spelling := range []string{text, strings.Replace(text, "0.25", "2.5e-1", 1)} {
		g := new(chess.Game)
		require.NoError(t, json.Unmarshal([]byte(spelling), g))
		assert.Equal(t, frozenGame(t), g)
	}
	saved, err := json.Marshal(frozenGame(t))
	require.NoError(t, err)
	assert.JSONEq(t, text, string(saved))
}

func TestADamagedClockIsRefused(t *testing.T) {
	text := readText(t, "testdata/game-v2.json")
	for _, tt := range []struct{ old, new, want string }{
		{`"90d2"`, `"soon"`, `time control "soon"`},
		{`"90d2"`, `"-"`, "after half-move 2 is impossible"},
		{`58.5, `, ``, "one reading for each move"},
		{`58.5`, `-1`, "after half-move 1 is impossible"},
		{`58.5`, `"58.5"`, "not a decimal number"},
		{`58.5`, `1e99`, "not a decimal number"},
		{`0.25`, `92`, "more than there was"},
		{`"spent": 0.25,`, ``, "the time spent"},
	} {
		err := json.Unmarshal([]byte(strings.Replace(text, tt.old, tt.new, 1)), new(chess.Game))
		assert.ErrorIs(t, err, chess.ErrSyntax, tt.want)
		assert.ErrorContains(t, err, tt.want)
	}
}

const lockedFEN = "8/3k4/6p1/p2p1pP1/P2P1P2/2K5/8/8 b - - 0 50"

func TestTheTerminationTagGivesTheEnding(t *testing.T) {
	for _, tt := range []struct{ name, pgn, want string }{
		{"a player left", `[Termination "Abandoned"] 1. e4 1-0`, "1-0 (forfeit)"},
		{"an arbiter ruled", `[Termination "rules infraction"] 1. e4 0-1`, "0-1 (forfeit)"},
		{"nobody played", `[Termination "abandoned"] *`, "* (aborted)"},
		{"a win on time is not judged again", `[Termination "Time forfeit"] [FEN "` + lockedFEN + `"] 1-0`, "1-0 (timeout)"},
		{"a bare king cannot win on time", `[Termination "Time forfeit"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] 0-1`, "0-1 (recorded)"},
	} {
		assert.Equal(t, tt.want, gameOfPGN(t, tt.pgn, chess.NoDrawRules()).Outcome().String(), tt.name)
	}
}

func TestADrawThatNeedsAProofIsSaved(t *testing.T) {
	resigned := gameAfter(t, "4k3/8/8/8/8/8/8/R3K3 w - -", chess.FIDERules(), "")
	require.NoError(t, resigned.Resign(chess.White))
	dead := gameAfter(t, "8/3k4/6p1/p2p1pP1/3P1P2/P1K5/8/8 w - -", chess.FIDERules(), "a4")
	for reason, g := range map[chess.Reason]*chess.Game{chess.Resignation: resigned, chess.DeadPosition: dead} {
		assert.Equal(t, chess.Outcome{Result: chess.Draw, Reason: reason}, g.Outcome())
		for _, store := range stores {
			assert.Equal(t, g, store.reload(t, g), store.name)
		}
		assert.Equal(t, g, throughPGN(t, g, chess.FIDERules()))
		assert.Equal(t, chess.Outcome{Result: chess.Draw, Reason: chess.Recorded}, throughPGN(t, g, chess.NoDrawRules()).Outcome())
	}
}
