package chess_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

const annotated = `[Event "Lesson"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A"]
[Black "B"]
[Result "0-1"]
[Zebra "last"]
[Annotator "first"]
[SetUp "1"]
[FEN "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1"]

{On the game} 1... e5 $1 { [%eval -0.7] } {second} ({Or} 1... d5 2. -- (2. d4
Nf6 $10 (2... c5)) 2... e5) (1... Nf6) 2. g4 $4 {two
lines} 2... {Now} Qh4# 0-1
`

func TestEverythingSurvivesReadingAndWriting(t *testing.T) {
	g := parsePGN(t, annotated)
	assert.Equal(t, annotated, g.String())
	assert.Equal(t, []string{"On the game"}, g.Comments)
	assert.Equal(t, chess.PGNMove{Move: uci("d8h4"), Before: []string{"Now"}}, g.Moves[2])

	var steps []string
	for step := range g.Walk() {
		steps = append(steps, fmt.Sprint(step.Depth, ":", step.From.SAN(step.Move)))
	}
	assert.Equal(t, "0:e5 1:d5 1: 2:d4 2:Nf6 3:c5 1:e5 1:Nf6 0:g4 0:Qh4#", strings.Join(steps, " "))
}

func TestSettingTheResultTagSetsTheResult(t *testing.T) {
	g := parsePGN(t, "1. e4 *")
	g.SetTag("Result", "1-0")
	assert.Equal(t, "1. e4 1-0", moveText(g.String()))
}

func TestUsersTextStaysText(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 0))
	bits := []string{"}", "{", `"`, `\`, "]", "[", "\n", "\r", "\n\n", " ", "e5", "1-0", `[Event "x"]`, `"]`, "1. d4", ";", "%", "(", "\x00", "\ufeff", "Event"}
	hostile := func() (text string) {
		for range random.IntN(8) {
			text += pick(random, bits)
		}
		return text
	}
	for range scaled(20_000) {
		g := &chess.PGNGame{
			Tags:     []chess.PGNTag{{Name: "White", Value: hostile()}, {Name: "x" + hostile(), Value: hostile()}},
			Comments: []string{hostile()},
			Moves:    []chess.PGNMove{{Move: uci("e2e4"), Before: []string{hostile()}, After: []string{hostile()}}},
		}
		back := parsePGN(t, g.String())
		require.Equal(t, g.String(), back.String())
		require.True(t, len(back.Tags) == 8 && len(back.Moves) == 1 && back.Result == chess.Ongoing, g)
	}
}

func TestAGameGoesToPGNAndBack(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 0))
	for i, start := range spread(16, scaled(300)) {
		g := gameAfter(t, start.FEN(), chess.FIDERules(), "")
		for n := random.IntN(200); n > 0 && !g.Outcome().Over(); n-- {
			require.NoError(t, g.Play(pick(random, g.Position().LegalMoves())))
		}
		switch c := chess.Color(random.IntN(2)); i % 5 {
		case 0:
			_ = g.Resign(c)
		case 1:
			_ = g.Timeout(c)
		case 2:
			_, _ = g.OfferDraw(c), g.AcceptDraw(c.Other())
		case 3:
			_ = g.ClaimDraw()
		}
		text := g.PGN().String()
		for _, line := range strings.Split(text, "\n") {
			require.True(t, len(line) < 80 || line[0] == '[', line)
		}
		back, err := parsePGN(t, text).Game(chess.FIDERules())
		require.NoError(t, err, text)
		require.Equal(t, g, back)
	}
}

func TestARecordBecomesAGameWholeOrNotAtAll(t *testing.T) {
	for _, tt := range []struct {
		pgn   string
		rules chess.Rules
		want  string
	}{
		{"1. e4 1-0", chess.Rules{}, "1-0 (recorded)"},
		{"1. f3 e5 2. g4 Qh4# *", chess.Rules{}, "0-1 (checkmate)"},
		{shuffle + shuffle + "1/2-1/2", chess.FIDERules(), "1/2-1/2 (threefold-repetition)"},
		{shuffle + shuffle + "e4 1-0", chess.FIDERules(), "1-0 (recorded)"},
		{shuffle + shuffle + "e4 1-0", chess.Rules{}, "half-move 9: game over"},
		{"1. f3 e5 2. g4 Qh4# 1-0", chess.Rules{}, "the result is 1-0, but the board shows 0-1"},
		{"1. e4 -- *", chess.Rules{}, "half-move 2: illegal move"},
	} {
		g, err := parsePGN(t, tt.pgn).Game(tt.rules)
		assert.Contains(t, fmt.Sprint(g.Outcome(), err), tt.want)
	}
}

func TestAnIllegalMoveIsNeverWrittenAsALegalOne(t *testing.T) {
	g := &chess.PGNGame{Moves: []chess.PGNMove{{Move: uci("e2e5")}, {Move: uci("e7e6")}}}
	var out strings.Builder
	assert.ErrorIs(t, chess.NewPGNWriter(&out).Write(g), chess.ErrIllegalMove)
	assert.Empty(t, out.String())
	assert.ErrorIs(t, errorOf(chess.ParsePGN(g.String())), chess.ErrIllegalMove)
	assert.Zero(t, g.Final())
}

func TestZeroPGNValuesAreHarmless(t *testing.T) {
	for _, g := range []*chess.PGNGame{nil, {}, (*chess.Game)(nil).PGN()} {
		assert.Equal(t, "*", moveText(g.String()))
		assert.Equal(t, chess.StartPosition(), g.Final())
		assert.Empty(t, g.MainLine())
	}
	assert.Empty(t, chess.PGNStep{}.Comment())
	assert.Error(t, errorOf(new(chess.PGNReader).Read()))
	assert.Error(t, new(chess.PGNWriter).Write(nil))
}

func TestClocksAndEvaluations(t *testing.T) {
	for comment, want := range map[string]string{
		"[%clk 1:02:03.5] Good [%eval -0.07,20]\nmove": "1h2m3.5s true -0.07 true Good move",
		"[%eval #-2][%clk 4:58]":                       "4m58s true #-2 true ",
		"[%eval #3] [%clk soon]":                       "0s false #3 true ",
		"[%eval NaN] [%clk 1:":                         "0s false +0.00 false [%clk 1:",
	} {
		m := chess.PGNMove{After: []string{comment}}
		clock, hasClock := m.Clock()
		score, hasScore := m.Eval()
		assert.Equal(t, want+"\n", fmt.Sprintln(clock, hasClock, score, hasScore, m.Comment()))
	}
	var m chess.PGNMove
	m.SetClock(time.Hour)
	assert.Equal(t, []string{"[%clk 1:00:00]"}, m.After)
	m.SetClock(70_250 * time.Millisecond)
	assert.Equal(t, []string{"[%clk 0:01:10.25]"}, m.After)
}
