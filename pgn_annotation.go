package chess

import (
	"strconv"
	"strings"
	"time"

	"github.com/chess/chess/internal/pgn"
)

// A NAG is a numeric annotation glyph: 1 is "!", 2 "?", 3 "!!", 4 "??", 5 "!?",
// 6 "?!", and the PGN standard lists the rest.
type NAG uint8

// MarshalJSON writes the number, so that a list of NAGs is not taken for bytes.
func (n NAG) MarshalJSON() ([]byte, error) { return strconv.AppendUint(nil, uint64(n), 10), nil }

// orEmpty lets the zero PGNStep's methods be called.
func (m *PGNMove) orEmpty() *PGNMove {
	if m == nil {
		return &PGNMove{}
	}
	return m
}

// Comment returns the words of the comments after the move, on one line and
// without commands such as [%clk 0:05:00].
func (m *PGNMove) Comment() string { return pgn.WithoutCommands(m.orEmpty().After) }

// AddComment adds text to the last comment after the move, or starts one. Some
// programs refuse two comments in a row, which appending to After would write.
func (m *PGNMove) AddComment(text string) {
	m = m.orEmpty()
	switch last := len(m.After) - 1; {
	case text == "":
	case last < 0:
		m.After = append(m.After, text)
	case m.After[last] == "" || strings.HasSuffix(m.After[last], " "):
		m.After[last] += text
	default:
		m.After[last] += " " + text
	}
}

func (m *PGNMove) command(name string) string {
	for _, comment := range m.orEmpty().After {
		if _, value, _, ok := pgn.CutCommand(comment, name); ok {
			return value
		}
	}
	return ""
}

func (m *PGNMove) setCommand(name, value string) {
	command := "[%" + name + " " + value + "]"
	for i, comment := range m.orEmpty().After {
		if before, _, after, ok := pgn.CutCommand(comment, name); ok {
			m.After[i] = before + command + after
			return
		}
	}
	m.AddComment(command)
}

// Clock returns the mover's time left, from a comment such as [%clk 0:04:58.2].
// [%clk 1:29] could start with hours or with minutes, and has a value only if
// the TimeControl tag or the other clocks of the game that was read show which.
func (m *PGNMove) Clock() (time.Duration, bool) {
	return pgn.ParseClock(m.command("clk"), m.orEmpty().clockStyle)
}

// SetClock records the mover's time left, to the millisecond.
func (m *PGNMove) SetClock(left time.Duration) { m.setCommand("clk", pgn.FormatClock(left)) }

// settleClocks tells each move what the game's clocks with two parts mean.
func (g *PGNGame) settleClocks() {
	var clocks []string
	for i := range g.Moves {
		clocks = append(clocks, g.Moves[i].command("clk"))
	}
	first := g.timeControl(g.Start.turn)
	style := pgn.StyleOfClocks(clocks, first.control.Start())
	if style == pgn.UnknownStyle {
		return
	}
	for step := range g.Walk() {
		if pgn.IsShortClock(step.command("clk")) {
			step.clockStyle = style
		}
	}
}

// Eval returns the score after the move, from a comment such as [%eval -0.7]
// or [%eval #3]. As PGN has it, the score is White's, whoever is to move. A
// whole number with a depth, as in [%eval 25,18], is centipawns.
func (m *PGNMove) Eval() (Score, bool) {
	const longestMate = int(mateScore-maxEvaluation)/2 - 1
	eval, ok := pgn.ParseEval(m.command("eval"))
	switch score := Score(eval.Centipawns); {
	case !ok || score.isMate() || eval.MateIn > longestMate || eval.MateIn < -longestMate:
		return 0, false
	case eval.MateIn > 0:
		return -matedAt(2*eval.MateIn - 1), true
	case eval.MateIn < 0:
		return matedAt(-2 * eval.MateIn), true
	default:
		return score, true
	}
}
