package chess_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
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
		{`[Termination "Time forfeit"] 1. e4 1-0`, chess.Rules{}, "1-0 (timeout)"},
		{`[Termination "A won on time"] 1. e4 0-1`, chess.Rules{}, "0-1 (timeout)"},
		{`[Termination "Time forfeit"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] 1/2-1/2`, chess.Rules{}, "1/2-1/2 (timeout)"},
		{`[Termination "Time forfeit"] 1. e4 1/2-1/2`, chess.Rules{}, "1/2-1/2 (recorded)"},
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
		"[%clk 1:02:03.5] Good [%eval -0.07,20]\nmove":  "1h2m3.5s true -0.07 true Good move",
		"[%eval #-2][%clk 4:58]":                        "0s false #-2 true ",
		"[%eval M2][%clk 4:58.5]":                       "4m58.5s true #2 true ",
		"[%evaluation 1] [%eval -31,0] [%clkx 0:00:01]": "0s false -0.31 true ",
		"[%eval 32764,0]":                               "0s false +0.00 false ",
		"[%eval #3] [%clk soon]":                        "0s false #3 true ",
		"[%eval NaN] [%clk 1:":                          "0s false +0.00 false [%clk 1:",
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

func TestReportedEvalCases(t *testing.T) {
	forEachCase(t, "eval", func(t *testing.T, c reportedCase[string]) {
		score, ok := (&chess.PGNMove{After: []string{c.Input}}).Eval()
		assert.True(t, ok)
		assert.Equal(t, c.Want, score.String())
	})
}

func TestTheGameSettlesAShortClock(t *testing.T) {
	for _, tt := range []struct {
		control, first, second string
		want                   time.Duration
	}{
		{"5400+30", "1:29", "1:28", 88 * time.Minute},
		{"40/5400+30:1800+30", "1:29", "0:04", 4 * time.Minute},
		{"180+2", "2:59", "1:29", 89 * time.Second},
		{"?", "1:00:02", "59:40", 59*time.Minute + 40*time.Second},
		{"?", "1:29.5", "1:29", 89 * time.Second},
		{"?", "1:29", "1:28", 0},
	} {
		g := parsePGN(t, fmt.Sprintf("[TimeControl %q] 1. e4 {[%%clk %s]} e5 {[%%clk %s]} *", tt.control, tt.first, tt.second))
		left, ok := g.Moves[1].Clock()
		assert.Equal(t, tt.want, left, tt)
		assert.Equal(t, tt.want != 0, ok, tt)
	}
}

func TestOurCallsWriteOneComment(t *testing.T) {
	g := parsePGN(t, "1. e4 {Good.} e5 *")
	for step := range g.Walk() {
		step.SetClock(time.Minute)
		step.AddComment("Quick.")
	}
	assert.Equal(t, "1. e4 {Good. [%clk 0:01:00] Quick.} 1... e5 {[%clk 0:01:00] Quick.} *", moveText(g.String()))
}

func TestTheCallersTagsAreWritten(t *testing.T) {
	won := &chess.PGNGame{Tags: []chess.PGNTag{{Name: "Result", Value: "1-0"}}}
	assert.Contains(t, won.String(), "[Result \"1-0\"]\n\n1-0")

	const rookEnding = "4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1"
	g := parsePGN(t, "1. e4 *")
	g.SetTag("FEN", rookEnding)
	assert.Equal(t, fen(rookEnding), g.Start)
	assert.Contains(t, g.String(), rookEnding)

	g.SetTag("Variant", "Atomic")
	assert.Contains(t, g.String(), `[Variant "Atomic"]`)
}

func TestEveryChess960StartIsWrittenWithItsVariant(t *testing.T) {
	for n := range 960 {
		start, _ := chess.Chess960Position(n)
		back := parsePGN(t, (&chess.PGNGame{Start: start}).String())
		require.Equal(t, start, back.Start)
		require.Equal(t, n != 518, back.Tag("Variant") == "Chess960", n)
	}
}

func TestWriteRefusesWhatReadWould(t *testing.T) {
	loop := make([]chess.PGNMove, 1)
	loop[0] = chess.PGNMove{Move: uci("e2e4"), Variations: [][]chess.PGNMove{loop, loop}}
	doubling := []chess.PGNMove{{Move: uci("e2e4"), After: []string{strings.Repeat("x", 1000)}}}
	for range 60 {
		doubling = []chess.PGNMove{{Move: uci("e2e4"), Variations: [][]chess.PGNMove{doubling, doubling}}}
	}
	tag := func(name, value string) []chess.PGNTag { return []chess.PGNTag{{Name: name, Value: value}} }
	for want, g := range map[string]*chess.PGNGame{
		"longer than 32 KB":   {Tags: tag("Site", strings.Repeat("x", 33<<10))},
		"more than 1000 tags": {Tags: slices.Repeat(tag("A", "b"), 1000)},
		"more than 1000 deep": {Moves: loop},
		"larger than 4 MB":    {Moves: doubling},
		`variant "Atomic"`:    {Tags: tag("Variant", "Atomic"), Start: chess.StartPosition()},
		"in FEN":              {Tags: tag("FEN", "8/8")},
	} {
		var out strings.Builder
		assert.ErrorContains(t, chess.NewPGNWriter(&out).Write(g), want)
		assert.Empty(t, out.String())
		assert.Error(t, errorOf(chess.ParsePGN(g.String())), want)
	}
}

func TestWalkVisitsTheMovesThatWereThere(t *testing.T) {
	g := parsePGN(t, "1. e4 (1. d4) e5 *")
	var visited []string
	for step := range g.Walk() {
		visited = append(visited, step.From.SAN(step.Move))
		step.Variations = slices.Insert(step.Variations, 0, []chess.PGNMove{{Move: step.From.LegalMoves()[0]}})
	}
	assert.Equal(t, []string{"e4", "d4", "e5"}, visited)
}

func TestAPGNGameGoesToJSONAndBack(t *testing.T) {
	for _, g := range []*chess.PGNGame{{}, parsePGN(t, annotated)} {
		data, err := json.Marshal(g)
		require.NoError(t, err)
		var back chess.PGNGame
		require.NoError(t, json.Unmarshal(data, &back))
		assert.Equal(t, g, &back)
	}
	data, _ := json.Marshal([]chess.NAG{1, 14})
	assert.Equal(t, "[1,14]", string(data))
	var released []chess.NAG
	require.NoError(t, json.Unmarshal([]byte(`"AQ4="`), &released))
	assert.Equal(t, []chess.NAG{1, 14}, released)
}

func TestCommandsAreReplacedAndNotDoubled(t *testing.T) {
	m := chess.PGNMove{After: []string{"[%eval 1] a [%eval 2] [%emt 0:00:04]", "[%eval 3]"}}
	for _, score := range []chess.Score{-7, 1234, 0} {
		m.SetEval(score)
		got, ok := m.Eval()
		assert.True(t, ok)
		assert.Equal(t, score, got)
	}
	assert.Equal(t, []string{"[%eval 0.00] a [%emt 0:00:04]"}, m.After)
	for _, text := range []string{"[%eval #3]", "[%eval #-2]"} {
		mate, _ := (&chess.PGNMove{After: []string{text}}).Eval()
		m.SetEval(mate)
		assert.Contains(t, m.After[0], text)
	}
	m.SetCommand("eval", "")
	m.SetCommand("my note", "x] [%clk 1:00:00")
	assert.Equal(t, []string{"a [%emt 0:00:04] [%my_note x) (%clk 1:00:00]"}, m.After)
	value, ok := m.Command("emt")
	assert.Equal(t, "0:00:04 true", fmt.Sprint(value, " ", ok))
	m.SetCommand("em-x", "1")
	assert.Contains(t, m.After[0], "[%em-x 1]")
	_, ok = m.Command("em")
	assert.False(t, ok)
}

func TestShapesKeepTheirColours(t *testing.T) {
	m := chess.PGNMove{After: []string{"[%cal Ge2e4, Bb1c3,\nXa1a2,Ge9e4] see", "[%csl Rd5,Yh8]"}}
	want := []chess.Shape{
		{From: chess.D5, To: chess.D5, Ink: chess.RedInk}, {From: chess.H8, To: chess.H8, Ink: chess.YellowInk},
		{From: chess.E2, To: chess.E4, Ink: chess.GreenInk}, {From: chess.B1, To: chess.C3, Ink: chess.BlueInk},
	}
	assert.Equal(t, want, m.Shapes())
	m.SetShapes(want[1:3])
	assert.Equal(t, []string{"[%cal Ge2e4] see", "[%csl Yh8]"}, m.After)
	m.SetShapes(nil)
	assert.Equal(t, []string{"see"}, m.After)
}

func TestANAGsSymbolIsReadAsThatNAG(t *testing.T) {
	for n := range 256 {
		assert.Equal(t, []chess.NAG{chess.NAG(n)}, parsePGN(t, "1. e4 "+chess.NAG(n).Symbol()+" *").Moves[0].NAGs)
	}
	assert.Equal(t, "?!±", chess.NAGDubious.Symbol()+chess.NAGWhiteBetter.Symbol())
}

func TestAStepKnowsItsPly(t *testing.T) {
	g := parsePGN(t, "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. f4 *")
	plies := func(steps iter.Seq[chess.PGNStep]) (all string) {
		for step := range steps {
			all += fmt.Sprintf("%d:%s ", step.Ply, step.From.SAN(step.Move))
		}
		return all
	}
	assert.Equal(t, "1:e4 2:e5 2:c5 3:Nf3 3:c3 3:f4 ", plies(g.Walk()))
	assert.Equal(t, "1:e4 2:e5 3:f4 ", plies(g.WalkMainLine()))
}

func FuzzCommands(f *testing.F) {
	f.Add("[%eval #-3] [%clk 1:29.5] [%cal Ge2e4][%csl Rd5] [%x", "a]b")
	f.Add("[%cal [%cal ]Ba1]", "removing the inner command must not close the outer")
	f.Add("[[%cal]%cal Ba1]", "nor open one")
	f.Fuzz(func(t *testing.T, comment, value string) {
		m := chess.PGNMove{After: []string{comment}}
		_, _ = m.Clock()
		shapes := m.Shapes()
		if score, ok := m.Eval(); ok {
			m.SetEval(score)
			again, _ := m.Eval()
			require.Equal(t, score, again)
		}
		m.SetShapes(shapes)
		require.ElementsMatch(t, shapes, m.Shapes())
		m.SetCommand("note", "x"+value)
		_, ok := m.Command("note")
		require.True(t, ok, m.After)
	})
}
