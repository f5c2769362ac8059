package chess

import (
	"io"
	"strings"
	"unicode/utf8"
)

// This file finds where games begin in text that does not make it plain.

// skipBlanks passes the white space between games, in constant memory.
func (p *pgnParser) skipBlanks() {
	for p.forget(); p.more(); p.forget() {
		if c := p.text[p.at]; c <= ' ' && c != 0 {
			p.at++
		} else if c < utf8.RuneSelf || !p.skipWideBlank() {
			return
		}
	}
}

// refuseUTF16 ends the input if it starts like UTF-16.
func (p *pgnParser) refuseUTF16() bool {
	line := p.restOfLine()
	if !strings.HasPrefix(line, "\xff\xfe") && !strings.HasPrefix(line, "\xfe\xff") && !strings.Contains(line[:min(len(line), 2)], "\x00") {
		return false
	}
	p.syntaxError(p.at, "the text seems to be UTF-16: decode it, or save it as UTF-8")
	p.fault.Game, p.at, p.ready, p.err = 1, len(p.text), len(p.text), io.EOF
	return true
}

// skipProse passes a line that is no part of a game, such as a title. It refuses
// moves that cannot be the first of a game, so that no game is made of remains.
func (p *pgnParser) skipProse() bool {
	line := p.restOfLine()
	afterNumber := strings.TrimLeft(line, "0123456789")
	number, moves := line[:len(line)-len(afterNumber)], strings.TrimLeft(afterNumber, ". \t")
	switch _, onlyResult := parseResult(line); {
	case number == "1" && strings.HasPrefix(afterNumber, ".") || onlyResult || line[0] == '*' && opensWithTag(line[1:]):
		return false
	case number != "" && number != "1" && startsWithMove(moves):
		p.syntaxError(p.at, "the moves start at number %s, with no tags and no FEN", quote(number))
		return false
	case startsWithMove(moves):
		return false
	case strings.Contains(line, `"]`):
		p.syntaxError(p.at, `%s is not a tag such as [Event "Name"]`, quote(line))
	case endsLikeGame(line) || line[0] == '(' && startsWithMove(withoutMoveNumber(line[1:])):
		p.syntaxError(p.at, "%s holds moves, but does not start a game", quote(line))
		return false
	}
	p.at += len(line)
	p.sawProse = true
	return true
}

// endsLikeGame reports a move and then a result at the end of a line.
func endsLikeGame(line string) bool {
	words := strings.Fields(line)
	if len(words) < 2 {
		return false
	}
	_, _, isMove := scanUntidyMove(words[len(words)-2])
	_, isResult := parseResult(words[len(words)-1])
	return isMove && isResult
}

// skipForumMark passes what a forum puts around a game.
func (p *pgnParser) skipForumMark(line string) bool {
	mark, _, closed := strings.Cut(line[:min(len(line), len("[/pgn]"))], "]")
	if closed = closed && (sameName(mark, "[pgn") || sameName(mark, "[/pgn")); closed {
		p.at += len(mark) + 1
	}
	return closed
}

// parseAfterword reads what still belongs to a game after its marker, up to a
// blank line: comments, and the marker once more.
func (p *pgnParser) parseAfterword() {
	for lineEnds := 0; lineEnds < 2 && !p.ended && p.at < p.limit && p.more(); {
		switch p.text[p.at] {
		case '\n':
			p.at, lineEnds = p.at+1, lineEnds+1
		case ' ', '\t':
			p.at++
		case '{', ';':
			p.parseToken()
			lineEnds = 0
		default:
			line := p.restOfLine()
			if again, _ := parseResult(line); again != p.result || again == Ongoing {
				return
			}
			p.at, lineEnds = p.at+len(line), 0
		}
	}
}

// startsWithMove reports a move that no ordinary word follows.
func startsWithMove(line string) bool {
	first, rest := nextField(line)
	second, _ := nextField(rest)
	_, _, isMove := scanUntidyMove(first)
	isWord := len(second) > 2 && !strings.ContainsAny(second, "12345678{(;$*-")
	return isMove && !isWord
}

// repeatsTag reports whether a tag starts a new game after one with no moves.
// A blank line alone does not tell: some programs put one among the tags.
func (p *pgnParser) repeatsTag(name string) bool {
	return (sameName(name, "Event") || p.afterBlankLine()) && p.game.tagIndex(name) >= 0
}

// afterBlankLine needs something of this game to have been read.
func (p *pgnParser) afterBlankLine() bool {
	lineEnds := 0
	for i := p.at - 1; i >= 0 && p.text[i] <= ' '; i-- {
		if p.text[i] == '\n' {
			lineEnds++
		}
	}
	return lineEnds > 1
}

// startsAnotherGame reports whether the number 1 at p.at begins a game with no
// tags, after one with no result.
func (p *pgnParser) startsAnotherGame() bool {
	if len(p.game.Moves) == 0 || p.nesting > 0 || !p.afterBlankLine() {
		return false
	}
	rest := strings.TrimLeft(strings.TrimPrefix(p.restOfLine()[1:], "."), " ")
	return !strings.HasPrefix(rest, ".") && !strings.HasPrefix(rest, "…")
}

// commentStride is the least of a comment that is read before asking again whether it
// has run into the next game.
const commentStride = 256 << 10

// runsIntoGame returns where the next game starts in a comment that lacks its
// closing brace, or -1. A comment may quote a game, so the evidence must be
// more than that: no brace is to come, or the one that comes belongs to a
// later comment or stands inside a tag.
func runsIntoGame(comment string, neverClosed bool) int {
	firstLine := strings.IndexByte(comment, '\n')
	if firstLine < 0 {
		return -1
	}
	game, afterBlank := -1, false
	for at := firstLine + 1; at < len(comment); {
		line, _, more := strings.Cut(comment[at:], "\n")
		isTag := opensWithTag(line)
		if game < 0 && (isTag || afterBlank && strings.HasPrefix(strings.TrimSpace(line), "1.")) {
			game = at
		}
		if game >= 0 && (neverClosed || strings.Contains(line, "{") || isTag && !more && !strings.Contains(line, "]")) {
			return game
		}
		at, afterBlank = at+len(line)+1, strings.TrimSpace(line) == ""
	}
	return -1
}

// skipToTags passes the rest of an abandoned game, in constant memory.
func (p *pgnParser) skipToTags() {
	for afterTag := !p.inMoves; p.more(); p.forget() {
		line := p.restOfLine()
		if p.atLineStart() && line != "" {
			isTag := opensWithTag(line)
			if isTag && !afterTag {
				return
			}
			afterTag = isTag
		}
		p.at += max(len(line), 1)
	}
}
