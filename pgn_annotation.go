package chess

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chess/chess/internal/pgn"
)

// A NAG is a numeric annotation glyph, such as $1 for "!". The PGN standard
// lists many more than are named here.
type NAG uint8

// The common NAGs.
const (
	NAGGood        NAG = 1 // !
	NAGMistake     NAG = 2 // ?
	NAGBrilliant   NAG = 3 // !!
	NAGBlunder     NAG = 4 // ??
	NAGInteresting NAG = 5 // !?
	NAGDubious     NAG = 6 // ?!
	NAGForced      NAG = 7 // □

	NAGEqual               NAG = 10 // =
	NAGUnclear             NAG = 13 // ∞
	NAGWhiteSlightlyBetter NAG = 14 // ⩲
	NAGBlackSlightlyBetter NAG = 15 // ⩱
	NAGWhiteBetter         NAG = 16 // ±
	NAGBlackBetter         NAG = 17 // ∓
	NAGWhiteWinning        NAG = 18 // +-
	NAGBlackWinning        NAG = 19 // -+

	NAGNovelty NAG = 146 // N
)

// Symbol returns how books print the NAG, such as "?!", or else its form in PGN, such as "$9".
func (n NAG) Symbol() string { return cmp.Or(pgn.Symbol(uint8(n)), "$"+strconv.Itoa(int(n))) }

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

// Command returns the value of the first command with a name in the comments
// after the move. Command("emt") finds [%emt 0:00:04].
func (m *PGNMove) Command(name string) (value string, ok bool) {
	return m.command(pgn.CommandName(name))
}

func (m *PGNMove) command(name string) (value string, ok bool) {
	for _, comment := range m.orEmpty().After {
		if _, value, _, ok := pgn.CutCommand(comment, name); ok {
			return value, true
		}
	}
	return "", false
}

// SetCommand gives a command its value, in place of any old ones. An empty value
// removes the command. A closing bracket in the value becomes a parenthesis, and
// a space or another odd character in the name "_".
func (m *PGNMove) SetCommand(name, value string) {
	m, name = m.orEmpty(), pgn.CommandName(name)
	command := ""
	if value != "" {
		command = pgn.FormatCommand(name, value)
	}
	for i := 0; i < len(m.After); i++ {
		comment, found := pgn.ReplaceCommand(m.After[i], name, command)
		if !found {
			continue
		}
		m.After[i], command = comment, ""
		if strings.TrimSpace(comment) == "" {
			m.After = slices.Delete(m.After, i, i+1)
			i--
		}
	}
	m.AddComment(command)
}

// Shapes returns the circles and then the arrows that the comments after the
// move draw, with [%csl Rd5] and [%cal Ge2e4]. A [Diagram] can show them.
func (m *PGNMove) Shapes() (shapes []Shape) {
	for _, name := range [...]string{"csl", "cal"} {
		for _, comment := range m.orEmpty().After {
			for more := true; more; {
				var value string
				_, value, comment, more = pgn.CutCommand(comment, name)
				for _, shape := range pgn.ParseShapes(value) {
					shapes = append(shapes, Shape{Square(shape.From), Square(shape.To), Ink(shape.Ink)})
				}
			}
		}
	}
	return shapes
}

// SetShapes replaces the move's circles and arrows. It leaves out any that is out of range.
func (m *PGNMove) SetShapes(shapes []Shape) {
	var valid []pgn.Shape
	for _, shape := range shapes {
		if shape.isValid() {
			valid = append(valid, pgn.Shape{From: uint8(shape.From), To: uint8(shape.To), Ink: uint8(shape.Ink)})
		}
	}
	circles, arrows := pgn.FormatShapes(valid)
	m.SetCommand("csl", circles)
	m.SetCommand("cal", arrows)
}

func (m *PGNMove) clockText() string {
	text, _ := m.command("clk")
	return text
}

// Clock returns the mover's time left, from a comment such as [%clk 0:04:58.2].
// [%clk 1:29] could start with hours or with minutes, and has a value only if
// the TimeControl tag or the other clocks of the game that was read show which.
func (m *PGNMove) Clock() (time.Duration, bool) {
	return pgn.ParseClock(m.clockText(), m.orEmpty().clockStyle)
}

// SetClock records the mover's time left, to the millisecond.
func (m *PGNMove) SetClock(left time.Duration) { m.SetCommand("clk", pgn.FormatClock(left)) }

// settleClocks tells each move what the game's clocks with two parts mean.
func (g *PGNGame) settleClocks() {
	var clocks []string
	for i := range g.Moves {
		clocks = append(clocks, g.Moves[i].clockText())
	}
	first := g.timeControl(g.Start.turn)
	style := pgn.StyleOfClocks(clocks, first.control.Start())
	if style == pgn.UnknownStyle {
		return
	}
	for step := range g.Walk() {
		if pgn.IsShortClock(step.clockText()) {
			step.clockStyle = style
		}
	}
}

// Eval returns the score after the move, from a comment such as [%eval -0.7]
// or [%eval #3]. As PGN has it, the score is White's, whoever is to move. A
// whole number with a depth, as in [%eval 25,18], is centipawns.
func (m *PGNMove) Eval() (Score, bool) {
	text, _ := m.command("eval")
	eval, ok := pgn.ParseEval(text)
	switch score := Score(eval.Centipawns); {
	case !ok || score.isMate() || eval.MateIn > longestMate || eval.MateIn < -longestMate:
		return 0, false
	case eval.MateIn != 0:
		return MateIn(eval.MateIn), true
	default:
		return score, true
	}
}

// SetEval records the score after the move, in place of any old one. The score
// is White's: negate one that is for Black. PGN has no score for a board that
// is mate already, so MateIn(0) only removes the old one.
func (m *PGNMove) SetEval(s Score) {
	s = min(max(s, -mateScore), mateScore)
	moves, isMate := s.Mate()
	if isMate && moves == 0 {
		m.SetCommand("eval", "")
		return
	}
	m.SetCommand("eval", pgn.FormatEval(pgn.Eval{Centipawns: int(s), MateIn: moves}))
}
