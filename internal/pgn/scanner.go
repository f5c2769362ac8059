package pgn

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/span"
)

// A Scanner finds the games of a stream, in memory that does not grow with their number.
type Scanner struct {
	Letters *movetext.Alphabet // tells moves from other words

	window
	game *Game
	progress

	games                  int
	lastMarked, lastTagged bool // what the game before this one had
}

// progress is how far the current game has come.
type progress struct {
	inMoves   bool
	nesting   int
	resultTag Tag
	lineAfter int  // where a line starts that may hold a label, or -1
	labelled  bool // a label such as "Game 2:" stood before the moves
	sawProse  bool // a line was skipped as no part of a game
	ended     bool
	abandoned bool // for its size
}

// NewScanner returns a scanner of r.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{window: window{source: r, start: Place{1, 1}}}
}

// NewStringScanner is like NewScanner, but seldom has to copy the text.
func NewStringScanner(s string) *Scanner {
	if strings.Contains(s, "\r") {
		return NewScanner(strings.NewReader(s))
	}
	return &Scanner{window: window{text: s, ready: len(s), start: Place{1, 1}, err: io.EOF}}
}

// Scan overwrites g with the next game, good or bad. It returns io.EOF if
// there is none. Any other error is the source's own, and is final.
func (s *Scanner) Scan(g *Game) error {
	if s.abandoned {
		s.skipToTags()
	}
	s.game = g
	s.begin()
	if s.games > 0 || !s.refuseBinary() {
		s.scanGame()
	}
	if !s.begun() && s.games == 0 && s.sawProse {
		g.fail(0, "no line of the text starts with a tag or a move")
	}
	if !s.begun() || s.starved && !s.ranOut() && !g.marked {
		s.text, s.at, s.ready = "", 0, 0
		return s.err
	}
	s.finish()
	return nil
}

func (s *Scanner) begin() {
	s.skipBlanks()
	s.progress = progress{}
	*s.game = Game{Tags: s.game.Tags[:0], asides: s.game.asides[:0], start: s.start}
}

func (s *Scanner) begun() bool { return s.inMoves || len(s.game.Tags) > 0 || s.game.Fault != nil }

// scanGame reads on after a fault, because that is the surest way to find the game's end.
func (s *Scanner) scanGame() {
	for s.scanHeader() {
		s.scanMoves()
		if s.wasTitle() {
			s.begin()
		}
	}
}

func (s *Scanner) finish() {
	g := s.game
	s.games++
	g.Number, g.Text, g.endsStream = s.games, s.text[:s.at], !s.ended
	if !s.inMoves {
		g.movesAt = s.at
	}
	if !g.marked {
		g.movesEnd = s.at
	}
	if g.Result == NoResult {
		tag, _ := g.Tag("Result")
		g.Result, _ = ParseResult(tag.Value)
	}
	switch {
	case s.nesting > 0:
		g.fail(s.at, "the game ends inside a variation")
	case s.isCutShort():
		g.fail(s.at, "the text ends before the game's result, so it seems to be cut short")
	}
	s.lastMarked, s.lastTagged = g.marked, len(g.Tags) > 0
}

// isCutShort reports a last game that lacks its marker, although a program that
// writes markers must have made it.
func (s *Scanner) isCutShort() bool {
	g := s.game
	if !g.endsStream || len(g.Tags) == 0 {
		return false
	}
	if s.lastMarked {
		return true
	}
	for _, tag := range Roster {
		if !g.hasTag(tag.Name) {
			return false
		}
	}
	return g.Result != NoResult && s.lineEndsBefore(s.at) == 0
}

// goesOn reports whether more of this game can be read.
func (s *Scanner) goesOn() bool {
	if s.ended || !s.more() {
		return false
	}
	if s.at >= MaxGameSize {
		s.abandon(0)
	}
	return !s.ended
}

func (s *Scanner) abandon(at int) {
	s.game.fail(at, causeTooLarge)
	s.ended, s.abandoned = true, true
}

// scanHeader reads all that comes before the moves, and reports whether any follow.
func (s *Scanner) scanHeader() bool {
	for s.goesOn() {
		switch c := s.text[s.at]; {
		case c == '[':
			s.scanTag()
		case s.skipBlank(), s.scanComment():
		case s.begun() || !s.skipProse():
			return true
		}
	}
	return false
}

// plain holds the bytes of ordinary moves and their numbers. No game can end
// in the middle of those, so the search for its end passes over them.
var plain = span.NewSet(func(c byte) bool { return strings.IndexByte("abcdefgh0123456789KQRBNOx+#!$. ", c) >= 0 })

var plainComment = span.NewSet(func(c byte) bool { return c != '}' && c != '\n' })

// scanMoves finds the end of the moves, and notes the asides on the way.
func (s *Scanner) scanMoves() {
	s.inMoves, s.lineAfter, s.game.movesAt = true, -1, s.at
	s.resultTag, _ = s.game.Tag("Result")
	for s.inMoves && s.goesOn() {
		if !s.skipPlain() {
			continue
		}
		switch s.text[s.at] {
		case '\n':
			s.startLine()
		case '[':
			s.scanTag()
		case '(':
			s.openVariation()
		case ')':
			s.closeVariation()
		default:
			if !s.scanComment() {
				s.scanOddWord()
			}
		}
	}
}

// skipPlain passes ordinary moves, and comments on one line, which is nearly all
// of most games. It reports whether it stopped at something else.
func (s *Scanner) skipPlain() bool {
	text, at, asides := s.text[:min(s.ready, MaxGameSize)], s.at, s.game.asides
	for {
		at = plain.Skip(text, at)
		if at >= len(text) || text[at] != '{' {
			break
		}
		end := plainComment.Skip(text, at)
		if end >= len(text) || text[end] != '}' {
			break
		}
		asides = append(asides, aside{int32(at), int32(end + 1), braceComment})
		at, s.lineAfter = end+1, -1
	}
	if len(asides) > len(s.game.asides) {
		s.game.asides = asides
	}
	s.at = at
	return at < len(text)
}

// addAside takes the text up to end.
func (s *Scanner) addAside(kind asideKind, end int) {
	s.game.asides = append(s.game.asides, aside{int32(s.at), int32(end), kind})
	s.at, s.lineAfter = end, -1
}

func (s *Scanner) openVariation() {
	if s.atPromotion() {
		s.at += len("(Q)")
		return
	}
	s.nesting++
	if s.nesting > MaxNesting {
		s.game.fail(s.at, causeTooDeep)
	}
	s.addAside(openParenthesis, s.at+1)
}

// atPromotion reports the parentheses of "e8(Q)".
func (s *Scanner) atPromotion() bool {
	rest := s.text[s.at:]
	return len(rest) > 2 && rest[2] == ')' && chars.IsLetter(rest[1]) && s.at > 0 && chars.IsDigit(s.text[s.at-1]) && s.Letters.IsMove("e8"+rest[:3])
}

func (s *Scanner) closeVariation() {
	switch {
	case s.nesting > 0:
		s.nesting--
	case s.endAtLabel(): // such as "b) 1. d4"
		return
	default:
		s.game.fail(s.at, "the parenthesis closes no variation")
	}
	s.addAside(closeParenthesis, s.at+1)
}

// skipBlank passes one character of white space, if one comes next.
func (s *Scanner) skipBlank() bool {
	width := blankWidth(s.text[s.at:])
	s.at += width
	return width > 0
}

// blankWidth returns the length of the blank that s starts with, or 0.
func blankWidth(s string) int {
	switch c := s[0]; {
	case c != 0 && c != gzipStart && c <= ' ':
		return 1
	case c < utf8.RuneSelf:
		return 0
	}
	if r, width := utf8.DecodeRuneInString(s); chars.IsBlank(r) {
		return width
	}
	return 0
}

// skipBlanks passes the white space between games, in constant memory.
func (s *Scanner) skipBlanks() {
	for s.more() && s.skipBlank() {
		if s.at >= s.ready {
			s.forget()
		}
	}
	s.forget()
}

// skipToTags passes the rest of an abandoned game, in constant memory.
func (s *Scanner) skipToTags() {
	for afterTag := !s.inMoves; s.more(); s.forget() {
		line := s.restOfLine()
		if s.atLineStart() && line != "" {
			isTag := opensWithTag(line)
			if isTag && !afterTag {
				return
			}
			afterTag = isTag
		}
		s.at += max(len(line), 1)
	}
}

const gzipStart = 0x1f

// signatures are how the files start that people take for PGN by mistake.
var signatures = [...]struct{ prefix, format string }{
	{"\x1f\x8b", "gzip"}, {"\x28\xb5\x2f\xfd", "zstd"}, {"\x50\x2a\x4d\x18", "zstd"}, {"PK\x03\x04", "zip"},
	{"BZh", "bzip2"}, {"\xfd7zXZ", "xz"}, {"7z\xbc\xaf", "7z"}, {"Rar!\x1a", "RAR"},
}

// refuseBinary ends the stream with one fault if it is not text that we can read.
func (s *Scanner) refuseBinary() bool {
	cause := binaryCause(s.restOfLine())
	if cause == "" {
		return false
	}
	s.game.fail(0, cause)
	s.text, s.ready, s.err, s.ended = "", 0, io.EOF, true
	return true
}

func binaryCause(firstLine string) string {
	for _, signature := range signatures {
		if strings.HasPrefix(firstLine, signature.prefix) {
			return "the input is compressed with " + signature.format + ": unpack it first"
		}
	}
	if start := firstLine[:min(len(firstLine), 2)]; start == "\xff\xfe" || start == "\xfe\xff" || strings.Contains(start, "\x00") {
		return "the text seems to be UTF-16: decode it, or save it as UTF-8"
	}
	return ""
}
