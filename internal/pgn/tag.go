package pgn

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/span"
)

// Roster is the seven tags that every exported game has, with their defaults.
var Roster = [...]struct{ Name, Default string }{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"},
}

var (
	spaces   = chars.NewByteSet(" \t")
	nameByte = func() (set chars.ByteSet) {
		for i := range set {
			c := byte(i)
			set[c] = c >= 0x80 || chars.IsDigit(c) || chars.IsLetter(c) || strings.IndexByte("_+#=:.-/", c) >= 0
		}
		return set
	}()
)

// cutTagName reads `[Name `, and returns where the value's opening quote belongs.
func cutTagName(s string) (name string, quoteAt int) {
	if s == "" || s[0] != '[' {
		return "", 0
	}
	start := spaces.Skip(s, 1)
	end := nameByte.Skip(s, start)
	return s[start:end], spaces.Skip(s, end)
}

// opensWithTag reports whether the first thing on a line is a tag.
func opensWithTag(line string) bool {
	line = strings.TrimLeft(line, " \t"+byteOrderMark)
	name, quoteAt := cutTagName(line)
	return name != "" && strings.HasPrefix(line[quoteAt:], `"`)
}

// scanTag reads what starts with a bracket. A tag may show that the next game has begun.
func (s *Scanner) scanTag() {
	visible := s.text[s.at:min(len(s.text), s.at+MaxTagSize)]
	name, quoteAt := cutTagName(visible)
	quoted := name != "" && strings.HasPrefix(visible[quoteAt:], `"`)
	switch {
	case !quoted && s.skipForumMark():
		return
	case quoted && s.startsNextGame(name):
		if s.inMoves {
			s.giveBackComments()
		}
		s.ended = true
		return
	case quoted && s.inMoves:
		s.game.fail(s.game.movesAt, chars.Quote(s.lineAt(s.game.movesAt, MaxTagSize))+" stands among the tags, and is not one")
		s.inMoves, s.nesting = false, 0
	case s.inMoves:
		s.refuseTag("among the moves is neither a move nor the start of a game")
		s.at++
		return
	}

	var value string
	var length int
	if quoted {
		value, length = s.scanTagValue(visible, quoteAt+1)
	} else if name != "" {
		value, length = s.scanUnquotedValue(quoteAt)
	}
	switch {
	case length == 0:
		s.refuseTag(notATag)
		length = len(s.restOfLine())
	case !quoted && s.startsNextGame(name):
		s.ended = true
		return
	case len(s.game.Tags) == MaxTags:
		s.game.fail(s.at, causeTooManyTags)
	default:
		s.game.Tags = append(s.game.Tags, Tag{name, value, s.at})
	}
	s.at += length
}

var notATag = fmt.Sprintf(`is not a tag such as [Event "Name"], of at most %d KB`, MaxTagSize>>10)

func (s *Scanner) refuseTag(why string) {
	if s.game.Fault == nil { // quoting is too slow for a line full of brackets
		s.game.fail(s.at, chars.Quote(s.restOfLine())+" "+why)
	}
}

// startsNextGame judges a tag with a name. Among the tags a blank line alone
// does not tell, because some programs put one there. Among the moves, a new
// name straight after stray text is the rest of a damaged header.
func (s *Scanner) startsNextGame(name string) bool {
	isEvent := SameName(name, "Event")
	if s.inMoves {
		return isEvent || len(s.game.Tags) == 0 || s.afterBlankLine(s.at) || s.game.hasTag(name)
	}
	return (isEvent || s.afterBlankLine(s.at)) && s.game.hasTag(name)
}

var plainValue = span.NewSet(func(c byte) bool { return c != '"' && c != '\\' && c != '\n' })

var tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// scanTagValue returns the value that starts at an offset of a tag, and the
// length of the whole tag, or 0.
func (s *Scanner) scanTagValue(tag string, valueAt int) (value string, length int) {
	end := plainValue.Skip(tag, valueAt)
	if strings.HasPrefix(tag[end:], "\"]\n") {
		return tag[valueAt:end], end + len("\"]\n")
	}
	line := s.restOfLine()
	value, length = cutTagValue(line[valueAt:])
	if length == 0 {
		value, length = s.scanBrokenValue(line, valueAt)
	}
	if length == 0 {
		return "", 0
	}
	if strings.Contains(value, `\`) {
		value = tagUnescaper.Replace(value)
	}
	return value, valueAt + length
}

// cutTagValue returns a value, still escaped, and how many bytes the rest of
// its tag takes, or 0. Programs forget to escape, so only a quote before the
// closing bracket ends the value.
func cutTagValue(line string) (value string, length int) {
	for i, escaped := 0, false; i < len(line); i++ {
		if line[i] == '"' {
			if end := spaces.Skip(line, i+1); end < len(line) && line[end] == ']' {
				value, length = line[:i], end+1
				rest := strings.TrimSpace(line[length:])
				if !escaped && (!strings.HasSuffix(rest, `"]`) || strings.IndexByte("[{;1*", rest[0]) >= 0) {
					break
				}
			}
		}
		escaped = !escaped && line[i] == '\\'
	}
	return value, length
}

// scanBrokenValue is cutTagValue for a value that its line does not close. It
// goes on in the next lines, or else lacks its last quote or its bracket.
func (s *Scanner) scanBrokenValue(line string, valueAt int) (value string, length int) {
	const mostLines = 8
	start, end := s.at+valueAt, s.at+len(line)
	if len(line) == MaxTagSize {
		return "", 0
	}
	for range mostLines {
		if !s.reaches(end + 1) {
			break
		}
		next := s.lineAt(end+1, MaxTagSize)
		end += 1 + len(next)
		if end-s.at >= MaxTagSize || strings.ContainsAny(next, "[{") {
			break
		}
		if value, length := cutTagValue(s.text[start:end]); length > 0 {
			return strings.ReplaceAll(value, "\n", " "), length
		}
	}
	value = strings.TrimRight(line[valueAt:], " \t")
	if value == "" || strings.IndexAny(value, `"]`) != len(value)-1 {
		return "", 0
	}
	return value[:len(value)-1], len(line) - valueAt
}

// scanUnquotedValue is scanTagValue for a line such as [Round 3] or [Site “Oslo”].
// With no quote at all it could be a title, unless it stands among tags.
func (s *Scanner) scanUnquotedValue(valueAt int) (value string, length int) {
	line := s.restOfLine()
	bare, closed := strings.CutSuffix(strings.TrimRight(line[valueAt:], " \t"), "]")
	value = strings.Trim(bare, `"'“”„‘’`)
	if !closed || bare == "" || strings.ContainsAny(value, `[]"`) || value == bare && len(s.game.Tags) == 0 {
		return "", 0
	}
	return value, len(line)
}

// skipForumMark passes what a forum puts around a game.
func (s *Scanner) skipForumMark() bool {
	mark, _, closed := strings.Cut(s.lineAt(s.at, len("[/pgn]")), "]")
	if !closed || !SameName(mark, "[pgn") && !SameName(mark, "[/pgn") {
		return false
	}
	s.addAside(ignored, s.at+len(mark)+1)
	return true
}

// A Variant is the game that a Variant tag names.
type Variant uint8

// The variants.
const (
	NoVariant Variant = iota // the tag is missing or empty
	Standard
	Chess960
	OtherVariant
)

// ParseVariant reads the value of a Variant tag. Servers give names of their
// own to games that have an odd start and ordinary rules.
func ParseVariant(value string) Variant {
	simplify := func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}
	switch strings.Map(simplify, value) {
	case "":
		return NoVariant
	case "standard", "chess", "standardchess", "normal", "orthodox", "classical", "classic", "regular",
		"rapid", "blitz", "bullet", "lightning", "untimed", "correspondence",
		"fromposition", "custom", "setup", "thematic", "odds", "oddschess", "handicap", "shuffle", "nocastle", "chess324",
		"wild2", "wild3", "wild4", "wild5", "wild7", "wild8", "wild8a":
		return Standard
	case "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "dfrc", "doublefischerrandom",
		"wildfr", "wild22", "chess9lx", "freestyle", "freestylechess":
		return Chess960
	}
	return OtherVariant
}

// A Termination is the cause that a Termination tag gives for a game's end.
type Termination uint8

// The causes that the moves cannot show.
const (
	OtherTermination Termination = iota
	TimeForfeit
	Abandoned
	Infraction
)

// ParseTermination knows the standard's words, and those of chess.com.
func ParseTermination(value string) Termination {
	switch value = strings.ToLower(chars.Trim(value)); {
	case value == "time forfeit" || strings.HasSuffix(value, "won on time") || strings.Contains(value, "drawn by timeout"):
		return TimeForfeit
	case value == "abandoned" || strings.HasSuffix(value, "game abandoned"):
		return Abandoned
	case value == "rules infraction":
		return Infraction
	}
	return OtherTermination
}
