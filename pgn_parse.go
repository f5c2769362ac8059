package chess

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A pgnParser turns one game's text into a PGNGame. After a fault it reads on,
// building nothing, because that is the surest way to find the game's end.
type pgnParser struct {
	pgnInput
	pgnBuilder
	pgnProgress
	lexicon *lexicon // nil until the input has proved long enough
}

// pgnProgress is how far the current game has come.
type pgnProgress struct {
	limit        int // the offset at which it is too large
	fault        *PGNError
	inMoves      bool
	nesting      int
	numberAt     int  // the end of a move number that no move has followed yet
	numbersBlack bool // that number has an ellipsis
	hasStartTags bool
	fenAt        int
	variantAt    int
	sawProse     bool // a line was skipped as no part of a game
	result       Result
	marked       bool // it has had its end marker
	ended        bool
	abandoned    bool // for its size, at p.at
}

func (p *pgnParser) failAt(offset int, err error) {
	if p.fault == nil {
		line, column := p.locate(offset)
		p.fault = &PGNError{Line: line, Column: column, Err: err}
	}
}

func (p *pgnParser) syntaxError(offset int, format string, args ...any) {
	if p.fault == nil {
		p.failAt(offset, fmt.Errorf("%w: %s", ErrSyntax, fmt.Sprintf(format, args...)))
	}
}

func (p *pgnParser) begun() bool { return p.inMoves || len(p.game.Tags) > 0 || p.fault != nil }

// parseGame reports whether there was a game, good or bad.
func (p *pgnParser) parseGame(reuse, first bool) (found bool) {
	start := p.at
	p.pgnProgress = pgnProgress{limit: start + MaxPGNGameSize}
	p.reset(reuse)
	for !p.ended && p.more() {
		if p.at >= p.limit {
			p.abandon(start)
		} else if p.parseToken(); p.inMoves && p.lexicon != nil && !p.ended && p.fault == nil {
			p.parseKnownWords()
		}
	}
	if !p.begun() && (!first || !p.sawProse) {
		return false
	}
	switch {
	case !p.begun():
		p.syntaxError(start, "no line of the text starts with a tag or a move")
	case p.nesting > 0:
		p.syntaxError(p.at, "the game ends inside a variation")
	case p.numberAt > 0 && !p.marked:
		p.syntaxError(p.numberAt, "the game ends after a move number, with no move")
	}
	p.beginMoves()
	p.settleResult()
	if p.fault == nil {
		p.finish()
	}
	return true
}

func (p *pgnParser) abandon(offset int) {
	p.syntaxError(offset, "the game is larger than %d MB", MaxPGNGameSize>>20)
	p.ended, p.abandoned = true, true
}

func (p *pgnParser) parseToken() {
	switch c := p.text[p.at]; {
	case p.inMoves && lower(c)-'a' < 26:
		p.parseWord()
	case p.inMoves && isDigit(c):
		if !p.parseNumber() {
			p.parseWord()
		}
	case c == '{':
		p.parseComment()
	case c <= ' ' && c != 0:
		p.at++
	case c == '[':
		p.parseTag()
	case c == ';':
		p.parseLineComment()
	case c == '%' && p.atLineStart():
		p.at, _ = p.find('\n', p.limit)
	case c >= utf8.RuneSelf && p.skipWideBlank():
	case p.inMoves:
		p.parseSymbol(c)
	case p.begun() || !p.skipProse():
		p.beginMoves()
	}
}

func (p *pgnParser) parseSymbol(c byte) {
	switch c {
	case '(':
		p.openVariation()
	case ')':
		p.closeVariation()
	case '$':
		p.parseNAG()
	case '.', ',':
		p.at++
	default:
		p.parseWord()
	}
}

func (p *pgnParser) skipWideBlank() bool {
	r, size := utf8.DecodeRuneInString(p.text[p.at:])
	if !isBlank(r) && r != '…' {
		return false
	}
	p.at += size
	return true
}

func (p *pgnParser) parseTag() {
	window := p.text[p.at:min(len(p.text), p.at+maxTagLine)]
	name, valueAt := scanTagName(window)
	if valueAt == 0 {
		if line := p.restOfLine(); !p.skipForumMark(line) {
			p.refuseTag(line)
		}
		return
	}
	if p.inMoves || p.repeatsTag(name) {
		p.ended = true
		return
	}
	valueEnd := skipTo(p.buffer[p.at:p.at+len(window)], valueAt, '"')
	end, plain := valueEnd+len(`"]`), strings.HasPrefix(window[valueEnd:], "\"]\n") && strings.IndexByte(window[:valueEnd], '\\') < 0
	if !plain {
		line := p.restOfLine()
		value, length := scanTagValue(line[valueAt:])
		if length == 0 {
			p.refuseTag(line)
			return
		}
		valueEnd, end = valueAt+len(value), valueAt+length
	}
	switch {
	case sameName(name, "FEN"):
		p.fenAt, p.hasStartTags = p.at, true
	case sameName(name, "Variant"):
		p.variantAt, p.hasStartTags = p.at, true
	}
	if len(p.game.Tags) == maxTags {
		p.syntaxError(p.at, "the game has more than %d tags", maxTags)
	} else {
		text := p.keep(p.at, p.at+valueEnd)
		tag := PGNTag{text[skipSpaces(text, 1):][:len(name)], text[valueAt:]}
		if !plain {
			tag.Value = tagUnescaper.Replace(tag.Value)
		}
		p.addTag(tag)
	}
	p.at += end
	p.skipSeparator()
}

func (p *pgnParser) refuseTag(line string) {
	if p.fault == nil { // quoting is too slow for a line full of brackets
		p.syntaxError(p.at, `%s is not a tag such as [Event "Name"], on one line of at most %d KB`, quote(line), maxTagLine>>10)
	}
	if p.inMoves {
		p.at++
	} else {
		p.at += len(line)
	}
}

// skipSeparator spares the usual space or line end a turn as a token.
func (p *pgnParser) skipSeparator() {
	if p.at < len(p.text) {
		p.at += separatorWidths[p.text[p.at]]
	}
}

var separatorWidths = [256]int{' ': 1, '\n': 1}

const maxTags = 1000

// beginMoves ends the tags, if that has not happened yet.
func (p *pgnParser) beginMoves() {
	if !p.inMoves {
		p.setUp()
	}
}

func (p *pgnParser) setUp() {
	p.inMoves = true
	start := startPosition
	if p.hasStartTags {
		var badTag string
		var err error
		if start, badTag, err = p.game.startFromTags(); err != nil && badTag == "FEN" {
			p.failAt(p.fenAt, err)
		} else if err != nil {
			p.failAt(p.variantAt, err)
		}
	}
	p.startAt(start)
}

// parseComment reads a comment in braces.
func (p *pgnParser) parseComment() {
	open := p.at
	p.at++
	for {
		end, closed := p.find('}', min(p.limit, p.at+max(commentStride, p.at-open)))
		text := p.text[open+1 : end]
		if cut := runsIntoGame(text, !closed && (p.starved && end == len(p.text) || end >= p.limit)); cut >= 0 {
			p.syntaxError(open, "the comment is not closed before the next game")
			p.at, p.ended = open+1+cut, true
			return
		}
		switch p.at = end; {
		case closed:
			p.at++
			p.comment(p.keep(open+1, end))
			p.at += count(p.at < len(p.text) && p.text[p.at] == ' ')
			return
		case end >= p.limit:
			p.abandon(open)
			return
		case end == len(p.text) && p.starved:
			p.syntaxError(open, "the comment is never closed")
			return
		}
	}
}

func (p *pgnParser) parseLineComment() {
	start := p.at + 1
	p.at, _ = p.find('\n', p.limit)
	p.comment(p.keep(start, p.at))
}

func (p *pgnParser) comment(text string) {
	if p.fault == nil {
		p.addComment(text, p.numberAt > 0)
	}
}

// parseMarker ends the game, after any comments that follow directly. Some programs
// also write a result at the end of a variation, where it ends nothing.
func (p *pgnParser) parseMarker(result Result, offset int) {
	if p.nesting > 0 {
		if result != Ongoing {
			p.comment(result.String())
		}
		return
	}
	p.result, p.numberAt = result, 0
	if tagged, _ := parseResult(p.game.Tag("Result")); tagged != Ongoing && result != Ongoing && tagged != result {
		p.syntaxError(offset, "the moves end with %v, but the Result tag says %v", result, tagged)
	}
	p.parseAfterword()
	p.marked, p.ended = true, true
}

// settleResult lets the Result tag stand in for a marker that says nothing.
func (p *pgnParser) settleResult() {
	if p.game.Result = p.result; p.result == Ongoing {
		p.game.Result, _ = parseResult(p.game.Tag("Result"))
	}
}
