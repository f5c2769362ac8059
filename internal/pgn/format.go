package pgn

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/chess/chess/internal/chars"
)

// A Formatter writes one game in export format: its tags, an empty line, then
// words on lines of at most 79 bytes. Whatever the text of a tag or a comment,
// it stays inside that tag or comment.
type Formatter struct {
	Text []byte

	lineStart     int
	gap           int  // the last space at which the line may be broken
	glued         bool // the next word needs no space before it
	tags, nesting int
	fault         string
}

const lineWidth = 79

// Fault says which limit the game is past, so that a Scanner would refuse it, or is "".
func (f *Formatter) Fault() string {
	const ending = len("\n\n")
	if f.fault == "" && len(f.Text)+ending > MaxGameSize {
		return causeTooLarge
	}
	return f.fault
}

// Overflows reports that the game may never end, as when its variations contain themselves.
func (f *Formatter) Overflows(size int) bool { return f.nesting > MaxNesting || len(f.Text) > size }

var tagEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r\n", " ", "\r", " ", "\n", " ")

// Tag writes a line of the header.
func (f *Formatter) Tag(name, value string) {
	start := len(f.Text)
	f.Text = append(f.Text, '[')
	if name == "" {
		name = "_"
	}
	for _, c := range []byte(name) {
		if !nameByte[c] {
			c = '_'
		}
		f.Text = append(f.Text, c)
	}
	for _, c := range []byte(value) {
		if c == '\\' || c == '"' || c <= '\r' {
			value = tagEscaper.Replace(value)
			break
		}
	}
	f.Text = append(append(append(f.Text, ` "`...), value...), "\"]\n"...)
	f.tags++
	switch {
	case len(f.Text)-start > MaxTagSize:
		f.fault = fmt.Sprintf("the tag %s is longer than %d KB", chars.Quote(name), MaxTagSize>>10)
	case f.tags > MaxTags:
		f.fault = causeTooManyTags
	}
}

// Number writes a move number, with an ellipsis if it is Black's.
func (f *Formatter) Number(n int, black bool) {
	f.StartWord()
	f.Text = append(strconv.AppendInt(f.Text, int64(n), 10), '.')
	if black {
		f.Text = append(f.Text, ".."...)
	}
	f.EndWord()
}

// NAG writes a numeric annotation glyph.
func (f *Formatter) NAG(nag uint8) {
	f.StartWord()
	f.Text = strconv.AppendInt(append(f.Text, '$'), int64(nag), 10)
	f.EndWord()
}

// Open starts a variation.
func (f *Formatter) Open() {
	f.Word("(")
	f.glued = true
	f.nesting++
	if f.nesting > MaxNesting {
		f.fault = causeTooDeep
	}
}

// Close ends a variation.
func (f *Formatter) Close() {
	if len(f.Text)-f.gap >= lineWidth && len(f.Text) > f.lineStart {
		f.NewLine()
	}
	f.Text, f.glued = append(f.Text, ')'), false
	f.nesting--
	f.EndWord()
}

// Comments writes each in braces.
func (f *Formatter) Comments(comments []string) {
	for _, comment := range comments {
		f.comment(comment)
	}
}

var commentCleaner = strings.NewReplacer("}", ")", "\r\n", "\n", "\r", "\n")

// comment never wraps its text, which would change it. PGN has no way to escape
// a closing brace, and lines that could be taken for a game are written apart.
func (f *Formatter) comment(s string) {
	if strings.IndexByte(s, '}') >= 0 || strings.IndexByte(s, '\r') >= 0 {
		s = commentCleaner.Replace(s)
	}
	hasLines := strings.IndexByte(s, '\n') >= 0
	if hasLines && runsIntoGame(s, true) >= 0 {
		f.Comments(strings.Split(s, "\n"))
		return
	}
	f.StartWord()
	f.Text = append(append(append(f.Text, '{'), s...), '}')
	f.EndWord()
	if hasLines {
		f.lineStart = bytes.LastIndexByte(f.Text, '\n') + 1
	}
}

// Word writes text that needs no escaping.
func (f *Formatter) Word(word string) {
	f.StartWord()
	f.Text = append(f.Text, word...)
	f.EndWord()
}

// StartWord is for a caller that appends a word to Text itself, and then calls EndWord.
func (f *Formatter) StartWord() {
	if !f.glued {
		f.gap, f.Text = len(f.Text), append(f.Text, ' ')
	}
	f.glued = false
}

// EndWord moves the last word to a line of its own if it does not fit.
func (f *Formatter) EndWord() {
	if len(f.Text)-f.lineStart > lineWidth && f.gap > f.lineStart {
		f.Text[f.gap], f.lineStart = '\n', f.gap+1
	}
}

// NewLine ends a line.
func (f *Formatter) NewLine() {
	f.Text = append(f.Text, '\n')
	f.lineStart, f.gap, f.glued = len(f.Text), len(f.Text), true
}
