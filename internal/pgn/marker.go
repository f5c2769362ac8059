package pgn

import (
	"strings"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
)

// A Result is what a marker or a Result tag says. Its values are those of chess.Result.
type Result uint8

// The results.
const (
	NoResult Result = iota
	WhiteWins
	BlackWins
	Draw
)

var resultSpellings = [...]string{"*", "1-0", "0-1", "1/2-1/2"}

func (r Result) String() string { return resultSpellings[r] }

// ParseResult reads a result as it is written in a tag or after the moves. A
// forfeit's "0-0" or "+/-" is not one.
func ParseResult(s string) (Result, bool) {
	for result, spelling := range resultSpellings {
		if s == spelling {
			return Result(result), true
		}
	}
	s = chars.Trim(s)
	result, length := cutScore(s)
	if result == NoResult || length < len(s) {
		return NoResult, s == "*"
	}
	return result, true
}

// points are the ways to write one side's share of a game, each before any that starts it.
var points = [...]struct {
	spelling string
	halves   int
}{{"1/2", 1}, {"1.0", 2}, {"1", 2}, {"0.5", 1}, {"0,5", 1}, {"0.0", 0}, {"0", 0}, {"½", 1}}

func cutPoints(s string) (spelling string, halves int) {
	for i := 0; i < len(points) && s != ""; i++ {
		if p := &points[i]; s[0] == p.spelling[0] && strings.HasPrefix(s, p.spelling) {
			return p.spelling, p.halves
		}
	}
	return "", 0
}

// cutScore reads both sides' points from the start of s: "1-0", "½ : ½", or an
// arbiter's "0.5-0", which is NoResult. The length is 0 if there are none.
func cutScore(s string) (result Result, length int) {
	if s == "" || s[0] != '0' && s[0] != '1' && s[0] != "½"[0] {
		return NoResult, 0
	}
	white, whiteHalves := cutPoints(s)
	if white == "" {
		return NoResult, 0
	}
	at := spaces.Skip(s, len(white))
	separator, width := utf8.DecodeRuneInString(s[at:])
	at = spaces.Skip(s, at+width)
	black, blackHalves := cutPoints(s[at:])
	isCastling := strings.HasSuffix(white, ".0") && !strings.Contains(black, ".") // "1.0-0"
	switch {
	case black != "" && !isCastling && (separator == ':' || chars.IsDash(separator)):
		length = at + len(black)
	case white == "1/2" || white == "½":
		length, blackHalves = len(white), 1
	default:
		return NoResult, 0
	}
	if whiteHalves+blackHalves == 2 {
		result = [...]Result{BlackWins, Draw, WhiteWins}[whiteHalves]
	}
	return result, length
}

// wordByte holds the bytes that do not end a word.
var wordByte = func() (set chars.ByteSet) {
	for c := range set {
		set[c] = c > ' ' && !strings.ContainsRune("{}()[;$*,", rune(c))
	}
	return set
}()

// endsWord reports whether a word can end before rest. A full stop may follow it.
func endsWord(rest string) bool {
	rest = strings.TrimPrefix(rest, ".")
	return rest == "" || !wordByte[rest[0]] || blankWidth(rest) > 0
}

// scanOddWord looks at a word with a byte that ordinary moves do not have. It
// may be or end with the game's marker, or be a label before the next game.
func (s *Scanner) scanOddWord() {
	odd := s.at
	if s.text[odd] == '*' {
		s.takeMarker(NoResult, odd+1)
		return
	}
	visible := s.text[:min(len(s.text), odd+movetext.MaxLength)]
	end := wordByte.Skip(visible, odd+1)
	switch visible[max(odd-1, 0):end] {
	case "O-O", "O-O-O": // by far the commonest
		s.at = end
		return
	}
	floor := max(s.game.movesAt, odd-movetext.MaxLength)
	if n := len(s.game.asides); n > 0 {
		floor = max(floor, int(s.game.asides[n-1].end))
	}
	start := wordStart(visible, floor, odd)
	if start == odd { // it may be the dash of "1 - 0"
		start = wordStart(visible, floor, floor+len(strings.TrimRight(visible[floor:odd], " \t")))
	}
	for at := start; at < end; at++ {
		if c := visible[at]; c != '0' && c != '1' && c < utf8.RuneSelf && !strings.HasPrefix(s.resultTag.Value, visible[at:at+1]) {
			continue // no marker starts so
		}
		if result, length := s.markerAt(start, at); at+length > odd && length > 0 {
			s.goBack(at)
			s.takeMarker(result, at+length)
			return
		}
	}
	if !s.endAtLabel() {
		s.at = end
	}
}

func wordStart(s string, floor, at int) int {
	for at > floor && wordByte[s[at-1]] {
		at--
	}
	return at
}

// markerAt returns the length of the marker at an offset of the word that begins at start, or 0.
func (s *Scanner) markerAt(start, at int) (result Result, length int) {
	rest, before := s.text[at:min(len(s.text), at+movetext.MaxLength)], s.text[start:at]
	joined := before != "" && wordByte[before[len(before)-1]]
	if last, _ := utf8.DecodeLastRuneInString(before); joined && chars.IsBlank(last) {
		joined = false
	} else if joined && (chars.IsDash(last) || last == '/' || strings.Trim(before, "0123456789") == "") {
		return NoResult, 0
	}
	result, length = cutScore(rest)
	if !endsWord(rest[length:]) {
		length = 0
	}
	switch score := rest[:length]; {
	case length > 0 && result != NoResult:
		return result, length
	case length > 0 && !joined && !s.Letters.IsMove(score):
		return NoResult, length
	}
	// What is left could be a move or a symbol, such as "0-0", "--" or "+/-".
	length = cutSpelling(rest, s.resultTag.Value)
	if length == 0 || s.nesting > 0 || !endsWord(rest[length:]) || followsMoveNumber(s.text[s.game.movesAt:at]) || s.movesGoOn(at+length) {
		return NoResult, 0
	}
	return NoResult, length
}

// cutSpelling returns the length of want at the start of s, whatever its spaces and dashes, or 0.
func cutSpelling(s, want string) (length int) {
	if len(want) > movetext.MaxLength {
		return 0
	}
	for _, wanted := range want {
		if chars.IsBlank(wanted) {
			continue
		}
		if length > 0 {
			length = spaces.Skip(s, length)
		}
		r, width := utf8.DecodeRuneInString(s[length:])
		if width == 0 || r != wanted && (!chars.IsDash(r) || !chars.IsDash(wanted)) {
			return 0
		}
		length += width
	}
	return length
}

func followsMoveNumber(before string) bool {
	before = strings.TrimRight(before, " \t\n")
	return strings.HasSuffix(before, ".") || strings.HasSuffix(before, "…")
}

// movesGoOn looks past blanks and comments for more of this game's moves.
func (s *Scanner) movesGoOn(at int) bool {
	for newLine := false; at < MaxGameSize && s.reaches(at); at++ {
		switch c := s.text[at]; {
		case c == '\n':
			newLine = true
		case c <= ' ':
		case c == '{':
			at, _ = s.find('}', at, MaxGameSize)
		case c == ';':
			at, _ = s.find('\n', at, MaxGameSize)
			newLine = true
		case c == '[':
			return false
		default:
			return !newLine || s.continuesMoves(s.lineAt(at, maxLabel))
		}
	}
	return false
}

// takeMarker takes the text up to end as a result. Some programs also write one
// at the end of a variation, where it ends nothing.
func (s *Scanner) takeMarker(result Result, end int) {
	g, marker := s.game, s.text[s.at:end]
	if s.nesting > 0 {
		kind := resultInVariation
		if marker == "*" {
			kind = ignored
		}
		s.addAside(kind, end)
		return
	}
	switch tagged, _ := ParseResult(s.resultTag.Value); {
	case marker == "*":
	case tagged != NoResult && tagged != result:
		g.fail(s.at, "the moves end with "+marker+", but the Result tag says "+tagged.String())
	case result == NoResult:
		s.keepOddMarker(marker)
	}
	g.Result, g.movesEnd, g.marked = result, s.at, true
	s.at = end
	s.scanAfterword()
	s.ended = true
}

// keepOddMarker puts a marker that is no Result into the Result tag, unless that says something.
func (s *Scanner) keepOddMarker(marker string) {
	g := s.game
	for i := range g.Tags {
		if tag := &g.Tags[i]; SameName(tag.Name, "Result") {
			if tag.Value == "*" || tag.Value == "" {
				tag.Value = marker
			}
			return
		}
	}
	g.Tags = append(g.Tags, Tag{"Result", marker, s.at})
}

// scanAfterword reads what still belongs to a game after its marker, up to a
// blank line: comments, and the marker once more.
func (s *Scanner) scanAfterword() {
	for lineEnds := 0; lineEnds < 2 && !s.ended && s.at < MaxGameSize && s.more(); {
		switch s.text[s.at] {
		case '\n':
			s.at++
			lineEnds++
		case ' ', '\t', '.':
			s.at++
		case '{', ';':
			s.scanComment()
			lineEnds = 0
		default:
			line := s.restOfLine()
			if again, _ := ParseResult(line); again != s.game.Result || again == NoResult {
				return
			}
			s.at += len(line)
			lineEnds = 0
		}
	}
}
