package chess

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A pgnParser turns one game's text into a PGNGame. After a fault it reads on,
// building nothing, because that is the surest way to find the game's end.
type pgnParser struct {
	pgnInput
	pgnBuilder
	pgnProgress
}

// pgnProgress is how far the current game has come.
type pgnProgress struct {
	limit        int // the offset at which it is too large
	fault        *PGNError
	inMoves      bool
	nesting      int
	numberAt     int // the end of a move number that no move has followed yet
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
		} else {
			p.parseToken()
		}
	}
	if !p.begun() && (!first || !p.sawProse) {
		return false
	}
	switch {
	case !p.begun():
		p.syntaxError(start, "the text holds no tags and no moves")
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
	case c <= ' ' && c != 0:
		p.at++
	case c == '[':
		p.parseTag()
	case c == '{':
		p.parseComment()
	case c == ';':
		p.parseLineComment()
	case c == '%' && p.atLineStart():
		p.at, _ = p.find('\n', p.limit)
	case c >= utf8.RuneSelf && p.skipWideBlank():
	case !p.inMoves && len(p.game.Tags) == 0 && p.fault == nil && p.skipProse():
	default:
		p.beginMoves()
		p.parseMoveText(c)
	}
}

func (p *pgnParser) parseMoveText(c byte) {
	switch {
	case c == '(':
		p.openVariation()
	case c == ')':
		p.closeVariation()
	case c == '$':
		p.parseNAG()
	case c == '.' || c == ',':
		p.at++
	case !isDigit(c) || !p.parseNumber():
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
	line := p.restOfLine()
	name, valueAt := scanTagName(line)
	if valueAt > 0 && (p.inMoves || p.repeatsTag(name)) {
		p.ended = true
		return
	}
	value, length := scanTagValue(line[valueAt:])
	if valueAt == 0 || length == 0 {
		p.syntaxError(p.at, `%s is not a tag such as [Event "Name"], on one line of at most %d KB`, quote(line), maxTagLine>>10)
		if p.inMoves {
			p.at++
		} else {
			p.at += len(line)
		}
		return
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
		p.addTag(name, value)
	}
	p.at += valueAt + length
}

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
		end, closed := p.find('}', min(p.limit, p.at+commentStride))
		text := p.text[open+1 : end]
		if cut := runsIntoGame(text, !closed && (p.starved && end == len(p.text) || end >= p.limit)); cut >= 0 {
			p.syntaxError(open, "the comment is not closed before the next game")
			p.at, p.ended = open+1+cut, true
			return
		}
		switch p.at = end; {
		case closed:
			p.at++
			p.comment(text)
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
	p.comment(p.text[start:p.at])
}

func (p *pgnParser) comment(text string) {
	if p.fault == nil {
		p.addComment(text, p.numberAt > 0)
	}
}

// parseNumber reads a move number, unless the digits start something else.
func (p *pgnParser) parseNumber() bool {
	text, end := p.text[:min(len(p.text), p.at+maxMoveText)], p.at+1
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	digits := text[p.at:end]
	switch {
	case end < len(text) && text[end] == '.' && digits != "0":
		for end++; end < len(text) && text[end] == '.'; {
			end++
		}
	case end < len(text) && isWordByte[text[end]] && !strings.HasPrefix(text[end:], "…") || digits[0] == '0':
		return false
	}
	if digits == "1" && p.startsAnotherGame() {
		p.ended = true
		return true
	}
	p.at, p.numberAt = end, end
	if end < len(text) && text[end] == ' ' {
		p.at++
	}
	return true
}

var isWordByte = func() (set [256]bool) {
	for c := range set {
		set[c] = c > ' ' && !strings.ContainsRune("{}()[];$*,", rune(c))
	}
	return set
}()

// parseWord reads a move, a result or a symbol.
func (p *pgnParser) parseWord() {
	start, end := p.at, p.at+1
	text := p.text[:min(len(p.text), start+maxMoveText+1)]
	for end < len(text) && isWordByte[text[end]] {
		end++
	}
	word := text[start:end]
	if written, ok := scanMove(word); ok && p.fault == nil && !isJudgement(word[len(word)-1]) && !isJudgement(word[len(word)-2]) {
		if m := p.position().resolve(written); m != 0 {
			p.addMove(m)
			if p.at, p.numberAt = end, 0; end < len(text) && text[end] == ' ' {
				p.at++
			}
			return
		}
	}
	if word[0] == '*' {
		word = "*"
	} else if blank := strings.IndexFunc(word, func(r rune) bool { return isBlank(r) && r != '\ufe0e' && r != '\ufe0f' }); blank > 0 {
		word = word[:blank]
	}
	p.at += len(word)
	if result, ok := parseResult(word); ok {
		p.parseMarker(result, start)
	} else if p.fault == nil {
		if err := p.addAnnotatedMove(word); err != nil {
			p.failAt(start, err)
		}
	}
}

func isJudgement(c byte) bool { return c == '!' || c == '?' }

// addAnnotatedMove is for a word that is more, or less, than a plain move.
func (p *pgnParser) addAnnotatedMove(word string) error {
	var room [4]NAG
	nags, move := room[:0], word
	if strings.ContainsFunc(move, func(r rune) bool { return r != '-' && isDash(r) }) {
		move = strings.Map(plainDashes, move)
	}
	if checked := strings.TrimRight(move, "+#"); checked != "" && isJudgement(checked[len(checked)-1]) {
		move = checked
	}
	for rest, nag, ok := cutGlyph(move); ok; rest, nag, ok = cutGlyph(move) {
		move, nags = rest, append(nags, nag)
	}
	switch strings.TrimRight(move, "+#") {
	case "", "e.p.", "e.p", "ep":
	case "--", "Z0", "0000", "@@@@":
		if checkers := p.position().checkers(); checkers != 0 {
			err := because(CauseStillInCheck, checkers, "a side in check cannot pass")
			err.typed = strings.Clone(move)
			return err
		}
		p.addMove(0)
		p.numberAt = 0
	default:
		m, err := p.position().parseMove(move)
		if err != nil {
			return err
		}
		p.addMove(m)
		p.numberAt = 0
	}
	for i := range nags {
		p.addNAG(nags[len(nags)-1-i])
	}
	return nil
}

func (p *pgnParser) parseNAG() {
	start, text := p.at, p.text[:min(len(p.text), p.at+maxMoveText)]
	for p.at++; p.at < len(text) && isDigit(text[p.at]); {
		p.at++
	}
	if nag, err := strconv.ParseUint(text[start+1:p.at], 10, 8); err != nil {
		p.syntaxError(start, "%s is not a NAG from $0 to $255", quote(text[start:p.at]))
	} else if p.fault == nil {
		p.addNAG(NAG(nag))
	}
}

func (p *pgnParser) openVariation() {
	switch p.nesting++; {
	case p.nesting > MaxPGNNesting:
		p.syntaxError(p.at, "variations are nested more than %d deep", MaxPGNNesting)
	case p.fault == nil && p.lastMove() == nil:
		p.syntaxError(p.at, "the variation follows no move")
	case p.fault == nil:
		p.branch()
	}
	p.at, p.numberAt = p.at+1, 0
}

func (p *pgnParser) closeVariation() {
	if p.nesting == 0 {
		p.syntaxError(p.at, "the parenthesis closes no variation")
	} else if p.nesting--; p.fault == nil {
		p.rejoin()
	}
	p.at, p.numberAt = p.at+1, 0
}

// parseMarker ends the game, after any comments on the same line. Some programs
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
	for !p.ended && p.at < p.limit && p.more() && strings.IndexByte(" \t{;", p.text[p.at]) >= 0 {
		p.parseToken()
	}
	p.marked, p.ended = true, true
}

// settleResult lets the Result tag stand in for a marker that says nothing.
func (p *pgnParser) settleResult() {
	if p.game.Result = p.result; p.result == Ongoing {
		p.game.Result, _ = parseResult(p.game.Tag("Result"))
	}
}
