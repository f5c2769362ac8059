package pgn

import (
	"strings"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
)

// This file finds where a game with no tags begins, and tells it from a title.

// maxLabel is how far into a line the first move of a game is looked for.
const maxLabel = 200

// skipProse passes text that is no part of a game, such as a title or a label.
// It refuses moves that cannot be the first of a game, so that no game is made
// of remains.
func (s *Scanner) skipProse() bool {
	line := s.restOfLine()
	afterNumber := strings.TrimLeft(line, "0123456789")
	number, moves := line[:len(line)-len(afterNumber)], strings.TrimLeft(afterNumber, ". \t…")
	_, onlyResult := ParseResult(line)
	switch label := s.labelLength(line); {
	case label > 0:
		s.at += label
		s.labelled = true
		return false
	case number == "1" && strings.HasPrefix(afterNumber, ".") || onlyResult || line[0] == '*' && opensWithTag(line[1:]):
		return false
	case number != "" && number != "1" && s.startsWithMove(moves):
		s.game.fail(s.at, "the moves start at number "+chars.Quote(number)+", with no tags and no FEN")
		return false
	case s.startsWithMove(moves):
		return false
	case strings.Contains(line, `"]`):
		s.refuseTag(notATag)
	case s.endsLikeGame(line) || line[0] == '(' && s.startsWithMove(movetext.WithoutNumber(line[1:])):
		s.game.fail(s.at, chars.Quote(line)+" holds moves, but does not start a game")
		return false
	}
	s.at += len(line)
	s.sawProse = true
	return true
}

// labelLength returns where the first move is numbered in a line such as
// "Game 2: 1. d4 d5", or 0. "Openings after 1. e4" is a title.
func (s *Scanner) labelLength(line string) int {
	line = line[:min(len(line), maxLabel)]
	if line == "" || line[0] == '(' || s.Letters.IsMove(firstWord(movetext.WithoutNumber(line))) {
		return 0
	}
	for at := 1; at < len(line) && line[at-1] != '{' && line[at-1] != '['; at++ {
		if line[at] != '1' || strings.IndexByte(" \t:)", line[at-1]) < 0 || !strings.HasPrefix(line[at:], "1.") {
			continue
		}
		moves := strings.TrimSpace(line[at+len("1."):])
		label := strings.TrimSpace(line[:at])
		if s.startsWithMove(moves) && (moves != firstWord(moves) || strings.ContainsAny(label, ":)-")) {
			return at
		}
	}
	return 0
}

// wasTitle reports that a labelled line, such as "Chapter 1: 1. e4 e5", has
// proved to stand above a game's tags, and not in a list of lines.
func (s *Scanner) wasTitle() bool {
	g := s.game
	if !s.labelled || g.marked || !s.ended || s.abandoned || s.games > 0 && !s.lastTagged {
		return false
	}
	return !strings.Contains(strings.TrimSpace(s.text[g.movesAt:s.at]), "\n") && opensWithTag(s.restOfLine())
}

// startLine passes a line end among the moves. The game ends there if the next
// line starts again at move 1.
func (s *Scanner) startLine() {
	s.at++
	s.lineAfter = s.at
	if s.nesting > 0 || !s.more() {
		return
	}
	at := spaces.Skip(s.text[:min(len(s.text), s.at+maxLabel)], s.at)
	if rest := s.text[at:]; len(rest) > 1 && rest[0] == '1' && !chars.IsDigit(rest[1]) {
		s.ended = s.startsAgain(s.lineAt(at, maxLabel))
	}
}

// startsAgain judges a line that starts with the number 1.
func (s *Scanner) startsAgain(line string) bool {
	moves := strings.TrimSpace(strings.TrimPrefix(line[1:], "."))
	switch {
	case strings.HasPrefix(moves, ".") || strings.HasPrefix(moves, "…"):
		return false // Black's move
	case strings.HasPrefix(s.text[s.game.movesAt:], "0.") || strings.HasPrefix(s.text[s.game.movesAt:], "0…"):
		return false // the game's numbers start from 0
	case s.afterBlankLine(s.at):
		return s.startsWithMove(moves) || strings.HasPrefix(line, "1. ") || line == "1."
	}
	// Only a clear first move ends a game here. A game from a FEN is not parted from its tag.
	first, _, isMove := s.Letters.ScanUntidy(firstWord(moves))
	const blacksHalf = 32 // the first of its squares
	return isMove && first.To < blacksHalf && !s.game.hasTag("FEN")
}

// endAtLabel ends the game before the current line, if that labels another one.
func (s *Scanner) endAtLabel() bool {
	line := s.lineAfter
	s.lineAfter = -1 // each line is looked at once
	if line < 0 || s.nesting > 0 || s.labelLength(strings.TrimSpace(s.lineAt(line, maxLabel))) == 0 && !s.isHeading(line) {
		return false
	}
	s.goBack(line)
	s.ended = true
	return true
}

// isHeading reports a line with words and no move or result, such as "Game 2:", just above a game.
func (s *Scanner) isHeading(at int) bool {
	line, hasWord := s.lineAt(at, maxLabel), false
	for _, word := range strings.Fields(line) {
		if _, isResult := ParseResult(word); isResult || mentionsSquare(word) || strings.ContainsAny(word, "{}()[];$") || s.Letters.IsMove(word) {
			return false
		}
		hasWord = hasWord || len(word) > 2 && chars.IsLetter(word[1])
	}
	end := at + len(line)
	for hasWord && end < at+2*maxLabel && s.reaches(end) && s.text[end] <= ' ' {
		end++
	}
	if !hasWord || len(line) == maxLabel || end >= s.ready {
		return false
	}
	next := s.lineAt(end, maxLabel)
	moves, isFirst := strings.CutPrefix(next, "1.")
	return opensWithTag(next) && s.afterBlankLine(at) || isFirst && s.startsWithMove(strings.TrimSpace(moves))
}

func mentionsSquare(word string) bool {
	for i := 1; i < len(word); i++ {
		if movetext.IsFile(word[i-1]) && movetext.IsRank(word[i]) {
			return true
		}
	}
	return false
}

// continuesMoves reports whether a line could be more of this game's moves.
func (s *Scanner) continuesMoves(line string) bool {
	if _, length := cutScore(line); length > 0 || cutSpelling(line, s.resultTag.Value) > 0 || strings.IndexByte("*($", line[0]) >= 0 {
		return true
	}
	startsGame := strings.HasPrefix(line, "1.") && !strings.HasPrefix(line, "1..")
	return !startsGame && (s.startsWithMove(movetext.WithoutNumber(line)) || strings.Trim(line, "0123456789. ") == "")
}

func firstWord(line string) string {
	line = chars.SkipBlanks(line)
	word, _ := chars.NextField(line[:wordByte.Skip(line, 0)])
	return word
}

// startsWithMove reports a move that no ordinary word follows.
func (s *Scanner) startsWithMove(line string) bool {
	_, rest := chars.NextField(line)
	second, _ := chars.NextField(rest)
	isWord := len(second) > 2 && !strings.ContainsAny(second, "12345678{(;$*-")
	return !isWord && s.Letters.IsMove(firstWord(line))
}

// endsLikeGame reports a move and a result at the end of a line, or three moves.
func (s *Scanner) endsLikeGame(line string) bool {
	words, needed := strings.Fields(line), 3
	for i := len(words) - 1; i >= 0 && needed > 0; i-- {
		_, isResult := ParseResult(words[i])
		switch {
		case isResult && i == len(words)-1:
			needed = 1
		case s.Letters.IsMove(words[i]):
			needed--
		case strings.Trim(words[i], "0123456789.)") != "": // nor a move number
			return false
		}
	}
	return needed == 0
}
