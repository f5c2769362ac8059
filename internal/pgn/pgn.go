// Package pgn is the syntax of Portable Game Notation. It knows no rule of chess.
//
// Reading has two steps. A [Scanner] finds each [Game] in a stream, with its
// tags and its result, and does not look at the moves. That is cheap, and must
// be done in order. A [Tokenizer] then hands one Game's moves to a [Handler].
// That can be left out, or done on another goroutine.
//
// A [Formatter] wraps and escapes the text of a game that is being written.
package pgn

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// The limits of one game.
const (
	MaxGameSize = 4 << 20  // bytes
	MaxNesting  = 1000     // variations within variations
	MaxTags     = 1000     // in its header
	MaxTagSize  = 32 << 10 // bytes
)

// A Game is the text of one game, and where its parts are. Like the bytes of a
// bufio.Scanner, its strings last until the next Scan. A [Keeper] makes copies.
type Game struct {
	Number int // counted from 1, bad games included
	Text   string
	Tags   []Tag
	Result Result // what the marker says, or else the Result tag
	Fault  *Fault // the first one found, if any

	start              Place
	movesAt, movesEnd  int     // the moves, without the marker
	asides             []aside // in order
	marked, endsStream bool
}

// A Tag is one line of a header.
type Tag struct {
	Name, Value string
	At          int // in Game.Text
}

// An aside is a part of a game that is not made of words, such as a comment.
type aside struct {
	at, end int32 // with its delimiters
	kind    asideKind
}

type asideKind uint8

const (
	braceComment asideKind = iota
	lineComment
	resultInVariation
	openParenthesis
	closeParenthesis
	ignored
)

// A Fault is a mistake in a game.
type Fault struct {
	At    int    // in Game.Text
	Cause string // of a mistake in the syntax
	Err   error  // or else what the Handler said
}

// fail records a fault, unless one is known that comes no later.
func (g *Game) fail(at int, cause string) {
	if g.Fault == nil || at < g.Fault.At {
		g.Fault = &Fault{At: at, Cause: cause}
	}
}

var (
	causeTooLarge    = fmt.Sprintf("the game is larger than %d MB", MaxGameSize>>20)
	causeTooDeep     = fmt.Sprintf("variations are nested more than %d deep", MaxNesting)
	causeTooManyTags = fmt.Sprintf("the game has more than %d tags", MaxTags)
)

// SameName reports whether two names of tags are the same, whatever their case.
func SameName(a, b string) bool { return len(a) == len(b) && strings.EqualFold(a, b) }

// Tag returns the first tag with a name.
func (g *Game) Tag(name string) (Tag, bool) {
	for i := range g.Tags {
		if SameName(g.Tags[i].Name, name) {
			return g.Tags[i], true
		}
	}
	return Tag{}, false
}

func (g *Game) hasTag(name string) bool {
	_, found := g.Tag(name)
	return found
}

// A Place is a line and a column, both counted from 1.
type Place struct{ Line, Column int }

// after returns the place that follows some text which starts at p.
func (p Place) after(text string) Place {
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		p, text = Place{p.Line + strings.Count(text, "\n"), 1}, text[last+1:]
	}
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			p.Column++
		}
	}
	return p
}

// Place returns where in the stream an offset of Text lies.
func (g *Game) Place(at int) Place { return g.start.after(g.Text[:min(at, len(g.Text))]) }
