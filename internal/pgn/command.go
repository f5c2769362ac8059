package pgn

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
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
		if inner := strings.LastIndex(command, "[%"); inner >= 0 { // the first was never closed
			open, command = open+len("[%")+inner, command[inner+len("[%"):]
		}
		if value, named := strings.CutPrefix(command, name); name == "" || named && (value == "" || !isNameByte(value[0])) {
			return comment[:open], strings.TrimSpace(value), after, true
		}
		at = len(comment) - len(after)
	}
}

// ReplaceCommand puts text in place of a comment's first command with a name, and removes any others.
func ReplaceCommand(comment, name, text string) (replaced string, found bool) {
	var kept strings.Builder
	for {
		before, _, after, more := CutCommand(comment, name)
		if !more {
			return kept.String() + before, found
		}
		if text == "" {
			before, after = withNothingOpen(before), strings.TrimPrefix(after, " ")
		}
		kept.WriteString(before + text)
		comment, text, found = after, "", true
	}
}

// withNothingOpen keeps the text on either side of a removed command from joining into a new one.
func withNothingOpen(text string) string {
	if strings.HasSuffix(text, "[") {
		text += " "
	}
	closed := strings.LastIndexByte(text, ']') + 1
	return text[:closed] + strings.ReplaceAll(text[closed:], "[%", "(%")
}

func isNameByte(c byte) bool { return c == '_' || c == '-' || chars.IsLetter(c) || chars.IsDigit(c) }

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
	_, rest, found := strings.Cut(comment, "%clk")
	value, _, _ := strings.Cut(rest, "]")
	return found && IsShortClock(value)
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

// FormatEval writes what ParseEval reads.
func FormatEval(eval Eval) string {
	if eval.MateIn != 0 {
		return fmt.Sprintf("#%d", eval.MateIn)
	}
	return fmt.Sprintf("%.2f", float64(eval.Centipawns)/100)
}

// FormatCommand writes a command. Whatever its name and value, it stays one command.
func FormatCommand(name, value string) string {
	return "[%" + name + " " + strings.NewReplacer("]", ")", "[%", "(%").Replace(value) + "]"
}

// CommandName makes a name of any text, in which an odd character becomes "_".
func CommandName(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf || !isNameByte(byte(r)) {
			return '_'
		}
		return r
	}, cmp.Or(strings.TrimPrefix(text, "%"), "_"))
}

// A Shape is an arrow of %cal, or a circle of %csl, whose From and To are the same.
type Shape struct {
	From, To uint8
	Ink      uint8 // its letter's index in "GRYB"
}

const inkLetters = "GRYB"

// ParseShapes reads a list such as "Ge2e4,Rd5". It skips what it cannot read.
func ParseShapes(value string) (shapes []Shape) {
	for _, item := range strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return r == ',' || chars.IsBlank(r) }) {
		if len(item) == len("Rd5") {
			item += item[1:]
		}
		ink := strings.IndexByte(strings.ToLower(inkLetters), item[0])
		if len(item) == len("Ge2e4") && ink >= 0 && isSquare(item[1:]) && isSquare(item[3:]) {
			shapes = append(shapes, Shape{movetext.Square(item[1], item[2]), movetext.Square(item[3], item[4]), uint8(ink)})
		}
	}
	return shapes
}

func isSquare(s string) bool { return movetext.IsFile(s[0]) && movetext.IsRank(s[1]) }

// FormatShapes returns the values of %csl and %cal.
func FormatShapes(shapes []Shape) (circles, arrows string) {
	name := func(square uint8) string { return string([]byte{'a' + square%8, '1' + square/8}) }
	var circleList, arrowList []string
	for _, shape := range shapes {
		if start := inkLetters[shape.Ink:shape.Ink+1] + name(shape.From); shape.From == shape.To {
			circleList = append(circleList, start)
		} else {
			arrowList = append(arrowList, start+name(shape.To))
		}
	}
	return strings.Join(circleList, ","), strings.Join(arrowList, ",")
}
