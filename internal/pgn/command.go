package pgn

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// This file reads and writes the commands inside comments, such as [%clk 0:05:00].

// CutCommand splits a comment around its first command with a name. The name ""
// stands for any.
func CutCommand(comment, name string) (before, value, after string, ok bool) {
	for at := 0; ; {
		open := strings.Index(comment[at:], "[%")
		if open < 0 {
			return comment, "", "", false
		}
		open += at
		command, after, closed := strings.Cut(comment[open+len("[%"):], "]")
		if !closed {
			return comment, "", "", false
		}
		if value, named := strings.CutPrefix(command, name); name == "" || named && !continuesName(value) {
			return comment[:open], strings.TrimSpace(value), after, true
		}
		at = len(comment) - len(after)
	}
}

func continuesName(s string) bool { return s != "" && (s[0] == '_' || 'a' <= s[0] && s[0] <= 'z') }

// WithoutCommands returns the words of some comments, on one line.
func WithoutCommands(comments []string) string {
	var words []string
	for _, comment := range comments {
		for more := true; more; {
			var before string
			before, _, comment, more = CutCommand(comment, "")
			words = append(words, strings.Fields(before)...)
		}
	}
	return strings.Join(words, " ")
}

// A ClockStyle says what a clock with only two parts means.
type ClockStyle uint8

// The readings of "1:29".
const (
	UnknownStyle ClockStyle = iota
	MinutesSeconds
	HoursMinutes
)

// IsShortClock reports a value with two parts, such as "1:29".
func IsShortClock(value string) bool { return strings.Count(value, ":") == 1 }

func hasShortClock(comment string) bool {
	_, value, _, _ := CutCommand(comment, "clk")
	return IsShortClock(value)
}

// ParseClock reads "1:02:03.5". A clock with two parts needs a style, unless it
// has a fraction of a second or is zero.
func ParseClock(value string, style ClockStyle) (time.Duration, bool) {
	parts := strings.Split(value, ":")
	switch {
	case len(parts) != 2:
	case style == MinutesSeconds || strings.Contains(parts[1], ".") || strings.Trim(value, "0:") == "":
		parts = []string{"0", parts[0], parts[1]}
	case style == HoursMinutes:
		parts = append(parts, "0")
	}
	if len(parts) != 3 || strings.Trim(strings.TrimPrefix(value, "-"), "0123456789:.") != "" {
		return 0, false
	}
	left, err := time.ParseDuration(parts[0] + "h" + parts[1] + "m" + parts[2] + "s")
	return left, err == nil
}

// FormatClock writes what ParseClock reads, to the millisecond.
func FormatClock(left time.Duration) string {
	left = max(left, 0).Truncate(time.Millisecond)
	seconds := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%06.3f", (left%time.Minute).Seconds()), "0"), ".")
	return fmt.Sprintf("%d:%02d:%s", left/time.Hour, left/time.Minute%60, seconds)
}

// StyleOfClocks works out what the short ones among a game's clocks mean. start
// is the time with which each side began, or 0 if that is not known.
func StyleOfClocks(values []string, start time.Duration) ClockStyle {
	style, previous := UnknownStyle, start
	for _, value := range values {
		asMinutes, ok := ParseClock(value, MinutesSeconds)
		asHours := 60 * asMinutes
		switch {
		case !ok:
		case !IsShortClock(value):
			previous = asMinutes
		case strings.Contains(value, "."):
			return MinutesSeconds
		case style != UnknownStyle || previous <= 0:
		// A clock does not multiply in one move, and seldom drops to a sixtieth.
		case asHours > 3*previous+10*time.Minute:
			style = MinutesSeconds
		case asHours >= previous/2 && asMinutes < previous/10:
			style = HoursMinutes
		}
	}
	return style
}

// An Eval is a score for White.
type Eval struct {
	Centipawns int
	MateIn     int // moves, negative if Black mates; 0 if there is no mate
}

// ParseEval reads "-0.7", "#3" or "-M3". A depth may follow a comma, and then a
// whole number is centipawns, as ChessBase writes them.
func ParseEval(value string) (Eval, bool) {
	score, _, hasDepth := strings.Cut(value, ",")
	score = strings.TrimSpace(score)
	if mark := strings.IndexAny(score, "#M"); mark >= 0 {
		moves, err := strconv.Atoi(score[:mark] + score[mark+1:])
		return Eval{MateIn: moves}, err == nil && moves != 0 && strings.Trim(score[:mark], "+-") == ""
	}
	if centipawns, err := strconv.Atoi(score); err == nil && hasDepth {
		const chessBaseMates = 29_000 // from here on, a mate is meant, but not its length
		return Eval{Centipawns: centipawns}, -chessBaseMates < centipawns && centipawns < chessBaseMates
	}
	pawns, err := strconv.ParseFloat(score, 64)
	if err != nil || !(math.Abs(pawns*100) <= math.MaxInt32) {
		return Eval{}, false
	}
	return Eval{Centipawns: int(math.Round(pawns * 100))}, true
}
