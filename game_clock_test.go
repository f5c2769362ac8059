package chess_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

var noon = time.Date(2024, 5, 1, 12, 0, 0, 0, time.UTC)

func control(t testing.TB, text string) chess.TimeControl {
	c, err := chess.ParseTimeControl(text)
	require.NoError(t, err)
	return c
}

// A slowPeriod has its times in seconds.
type slowPeriod struct{ moves, time, increment, delay int }

// A slowControl spells out what its text means.
type slowControl struct {
	text    string
	periods []slowPeriod
	noSaves bool
}

var slowControls = []slowControl{
	{text: "-"},
	{text: "60", periods: []slowPeriod{{time: 60}}},
	{text: "20+2", periods: []slowPeriod{{time: 20, increment: 2}}},
	{text: "30d3", periods: []slowPeriod{{time: 30, delay: 3}}},
	{text: "0d9", periods: []slowPeriod{{delay: 9}}},
	{text: "3/20", periods: []slowPeriod{{moves: 3, time: 20}}},
	{text: "1/9+1", periods: []slowPeriod{{moves: 1, time: 9, increment: 1}}},
	{text: "4/30+1:2/10d2:15+3d1", periods: []slowPeriod{{4, 30, 1, 0}, {2, 10, 0, 2}, {0, 15, 3, 1}}},
	{text: "2/30:3/7", periods: []slowPeriod{{moves: 2, time: 30}, {moves: 3, time: 7}}},
	{text: "1/172800", periods: []slowPeriod{{moves: 1, time: 172800}}, noSaves: true},
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// A slowClock keeps how long each turn took, and adds it all up afresh.
type slowClock struct {
	controls [2]slowControl
	first    chess.Color
	turns    []slowTurn // that have ended
	thinking time.Duration
	started  bool
	now      time.Time
}

type slowTurn struct {
	took    time.Duration
	started bool
}

func newSlowClock(t *testing.T, random *rand.Rand, g *chess.Game) slowClock {
	c := slowClock{first: g.Position().Turn(), now: noon}
	c.controls[0] = pick(random, slowControls)
	c.controls[1] = pick(random, []slowControl{c.controls[0], pick(random, slowControls)})
	require.NoError(t, g.SetTimeControl(control(t, c.controls[0].text), control(t, c.controls[1].text)))
	return c
}

func (c *slowClock) mover(turn int) chess.Color { return (c.first + chess.Color(turn%2)) % 2 }

func (c *slowClock) face(side chess.Color) (face chess.Clock, ok bool) {
	periods := c.controls[side].periods
	if periods == nil {
		return face, false
	}
	left, made := seconds(periods[0].time), 0
	for i, turn := range c.turns {
		if c.mover(i) != side {
			continue
		}
		left -= max(turn.took-seconds(periods[0].delay), 0)
		if turn.started {
			left += seconds(periods[0].increment)
		}
		made++
		if made == periods[0].moves {
			periods, made = periods[min(1, len(periods)-1):], 0
			if c.controls[side].noSaves {
				left = 0
			}
			left += seconds(periods[0].time)
		}
	}
	face = chess.Clock{Left: left, Increment: seconds(periods[0].increment), Delay: seconds(periods[0].delay), MovesToGo: max(periods[0].moves-made, 0)}
	if side == c.mover(len(c.turns)) {
		free := min(face.Delay, c.thinking)
		face.Left, face.Delay = max(face.Left-(c.thinking-free), 0), face.Delay-free
	}
	return face, true
}

func (c *slowClock) deadline() (time.Time, bool) {
	face, ok := c.face(c.mover(len(c.turns)))
	return c.now.Add(face.Left + face.Delay), ok && c.started
}

// someTime is mostly a little later, but may be earlier, or at the deadline.
func (c *slowClock) someTime(random *rand.Rand) time.Time {
	if deadline, ok := c.deadline(); ok && random.IntN(60) == 0 {
		return deadline.Add(time.Duration(random.IntN(3) - 1))
	}
	return c.now.Add(time.Duration(random.Int64N(int64(5*time.Second))) - time.Second)
}

func (c *slowClock) tick(now time.Time, playing bool) (flagFell bool) {
	deadline, running := c.deadline()
	if c.started && now.Before(c.now) {
		now = c.now
	}
	if running && playing {
		c.thinking += now.Sub(c.now)
	}
	c.started, c.now = true, now
	return running && playing && !now.Before(deadline)
}

func (c *slowClock) move() { c.turns, c.thinking = append(c.turns, slowTurn{c.thinking, c.started}), 0 }
func (c *slowClock) undo() { c.turns, c.thinking = c.turns[:len(c.turns)-1], 0 }

func (c *slowClock) check(t *testing.T, g *chess.Game) {
	for side := chess.White; side <= chess.Black; side++ {
		want, timed := c.face(side)
		got, ok := g.Clock(side)
		require.True(t, want == got && timed == ok, "%s: want %v, got %v", c.controls[side].text, want, got)
	}
	want, running := c.deadline()
	got, ok := g.Deadline()
	require.True(t, ok == (running && !g.Outcome().Over()) && (!ok || got.Equal(want)), "want %v, got %v", want, got)
}

// checkPGN knows that PGN keeps milliseconds, and nothing of the unfinished turn but a fallen flag.
func (c slowClock) checkPGN(t *testing.T, g *chess.Game) {
	loaded := throughPGN(t, g, g.Rules())
	require.Equal(t, g.Outcome(), loaded.Outcome())
	c.thinking = 0
	for side := chess.White; side <= chess.Black; side++ {
		want, _ := c.face(side)
		want.Left = want.Left.Truncate(time.Millisecond)
		if by, _ := g.EndedBy(); g.Outcome().Reason == chess.Timeout && by == side && side == g.Position().Turn() {
			want.Left, want.Delay = 0, 0
		}
		got, _ := loaded.Clock(side)
		require.Equal(t, want, got)
		require.Equal(t, g.TimeControl(side), loaded.TimeControl(side))
	}
}

func TestATimeControlIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		" 180 + 2\n": "180+2", "300+0": "300", "300 D5": "300d5", "0.50+0.1": "0.5+0.1", "0+1": "0+1", "-": "-",
		"40/5400+30 : 1800+30": "40/5400+30:1800+30",
	} {
		assert.Equal(t, want, control(t, text).String())
	}
}

func TestABadTimeControlIsQuoted(t *testing.T) {
	for text, want := range map[string]string{
		"": "want seconds", "?": "want seconds", "*180": "want seconds", "-5": "want seconds", "5min": "want seconds", "300+": "want seconds",
		"0": "no time", "0/60": "from 1 to", "5:30": "five minutes as 300", "99999999999999999999": "1,000 days",
		"1/1:1/1:1/1:1/1:1/1:1/1:1": "at most 6 periods",
	} {
		_, err := chess.ParseTimeControl(text)
		assert.ErrorIs(t, err, chess.ErrSyntax, text)
		assert.ErrorContains(t, err, `"`+text+`"`)
		assert.ErrorContains(t, err, want)
	}
	assert.ErrorContains(t, errorOf(chess.ParseTimeControl(strings.Repeat("1", 1000))), "longer than")
}

func FuzzParseTimeControl(f *testing.F) {
	for _, c := range slowControls {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := chess.ParseTimeControl(text)
		if err != nil {
			require.ErrorIs(t, err, chess.ErrSyntax)
			return
		}
		require.Equal(t, c, control(t, c.String()))
		g := chess.NewGame()
		require.NoError(t, g.SetTimeControl(c, c))
		g.Tick(noon)
		require.NoError(t, g.Play(uci("e2e4")), "no flag falls at the start")
		require.Equal(t, g, throughBinary(t, g))
	})
}

func TestClocksComeFromAnotherProgramsPGN(t *testing.T) {
	for _, tt := range []struct {
		name, pgn    string
		white, black time.Duration
	}{
		{"the last readings", `[TimeControl "180+2"] 1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:58.5]} 2. d4 {[%clk 0:02:51]} *`, seconds(171), 178500 * time.Millisecond},
		{"a move with no reading", `[TimeControl "180+2"] 1. e4 {[%clk 0:02:00]} e5 2. d4 *`, seconds(120), seconds(180)},
		{"each move has its whole day", `[TimeControl "1/86400"] 1. e4 {[%clk 0:00:07]} e5 {[%clk 3:00:00]} *`, 24 * time.Hour, 24 * time.Hour},
		{"an unknown control is no clock", `[TimeControl "?"] 1. e4 {[%clk 0:02:00]} *`, 0, 0},
	} {
		g := gameOfPGN(t, tt.pgn, chess.Rules{})
		white, _ := g.Clock(chess.White)
		black, _ := g.Clock(chess.Black)
		assert.Equal(t, []time.Duration{tt.white, tt.black}, []time.Duration{white.Left, black.Left}, tt.name)
	}
}

func TestTheServerPagePlaysATimedGame(t *testing.T) {
	t.Parallel()
	const page = "docs/server.md"
	program := asFile(t, page, codeBlocks(t, page, "go")[1], importPaths(t))
	assert.Equal(t, codeBlocks(t, page, "text")[0], goCommand(t, "run", tempFile(t, "main.go", program)))
}
