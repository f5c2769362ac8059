package chess

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A NAG is a numeric annotation glyph: 1 is "!", 2 "?", 3 "!!", 4 "??", 5 "!?",
// 6 "?!", and the PGN standard lists the rest.
type NAG uint8

// glyphs lists the symbols that stand for NAGs, each before any that ends it.
var glyphs = []struct {
	symbol string
	nag    NAG
}{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}, {"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6},
	{"+--", 20}, {"--+", 21}, {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"=/∞", 44}, {"~=", 44},
	{"+=", 14}, {"=+", 15}, {"+-", 18}, {"-+", 19}, {"=", 10}, {"⩲", 14}, {"⩱", 15}, {"±", 16}, {"∓", 17},
	{"∞", 13}, {"~", 13}, {"□", 7}, {"⨀", 22}, {"⟳", 32}, {"↑", 36}, {"→", 40}, {"⇆", 132}, {"⇄", 132},
	{"⊕", 138}, {"∆", 140}, {"Δ", 140}, {"⌓", 142}, {"TN", 146}, {"N", 146}, {"D", 201},
}

// cutGlyph takes a symbol off the end of a word. Letters count only by themselves.
func cutGlyph(word string) (rest string, nag NAG, ok bool) {
	if word == "" || isDigit(word[len(word)-1]) {
		return word, 0, false
	}
	for _, g := range glyphs {
		if rest, ok := strings.CutSuffix(word, g.symbol); ok && (rest == "" || g.symbol[0]-'A' >= 26) {
			return rest, g.nag, true
		}
	}
	return word, 0, false
}

// cutCommand splits a comment around its first "[%name value]" whose name starts so.
func cutCommand(comment, name string) (before, value, after string, ok bool) {
	before, rest, found := strings.Cut(comment, "[%"+name)
	value, after, closed := strings.Cut(rest, "]")
	return before, strings.TrimSpace(value), after, found && closed
}

// after lets the zero PGNStep's methods be called.
func (m *PGNMove) after() []string {
	if m == nil {
		return nil
	}
	return m.After
}

func (m *PGNMove) command(name string) string {
	for _, comment := range m.after() {
		if _, value, _, ok := cutCommand(comment, name); ok {
			return value
		}
	}
	return ""
}

// Comment returns the words of the comments after the move, on one line and
// without commands such as [%clk 0:05:00].
func (m *PGNMove) Comment() string {
	var words []string
	for _, comment := range m.after() {
		for before, _, after, ok := cutCommand(comment, ""); ok; before, _, after, ok = cutCommand(comment, "") {
			words, comment = append(words, strings.Fields(before)...), after
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

// Clock returns the mover's time left, from a comment such as [%clk 0:04:58.2].
func (m *PGNMove) Clock() (time.Duration, bool) {
	parts := strings.Split(m.command("clk"), ":")
	if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") {
		return 0, false
	}
	text := ""
	for i, unit := range []string{"h", "m", "s"}[3-len(parts):] {
		text += parts[i] + unit
	}
	left, err := time.ParseDuration(text)
	return left, err == nil
}

// SetClock records the mover's time left, to the millisecond.
func (m *PGNMove) SetClock(left time.Duration) {
	if m == nil {
		return
	}
	left = max(left, 0).Truncate(time.Millisecond)
	seconds := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%06.3f", (left%time.Minute).Seconds()), "0"), ".")
	command := fmt.Sprintf("[%%clk %d:%02d:%s]", left/time.Hour, left/time.Minute%60, seconds)
	for i, comment := range m.After {
		if before, _, after, ok := cutCommand(comment, "clk"); ok {
			m.After[i] = before + command + after
			return
		}
	}
	m.After = append(m.After, command)
}

// Eval returns the score after the move, from a comment such as [%eval -0.7]
// or [%eval #3]. As PGN has it, the score is White's, whoever is to move.
func (m *PGNMove) Eval() (Score, bool) {
	text, _, _ := strings.Cut(m.command("eval"), ",") // a depth may follow
	if mate, ok := strings.CutPrefix(text, "#"); ok {
		moves, err := strconv.Atoi(mate)
		switch {
		case err != nil || moves == 0 || moves > maxMateMoves || moves < -maxMateMoves:
			return 0, false
		case moves > 0:
			return -matedAt(2*moves - 1), true
		}
		return matedAt(-2 * moves), true
	}
	pawns, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(pawns*100) <= float64(maxEvaluation)) {
		return 0, false
	}
	return Score(math.Round(pawns * 100)), true
}

const maxMateMoves = int(mateScore-maxEvaluation)/2 - 1
