package pgn

import "strings"

// scanComment reads a comment or an escaped line, if one comes next.
func (s *Scanner) scanComment() bool {
	switch c := s.text[s.at]; {
	case c == '{':
		s.scanBraceComment()
	case c == ';':
		s.takeLine(lineComment)
	case c == '%' && s.atLineStart():
		s.takeLine(ignored)
	default:
		return false
	}
	return true
}

func (s *Scanner) takeLine(kind asideKind) {
	end, _ := s.find('\n', s.at, MaxGameSize)
	s.addAside(kind, end)
}

// commentStride is the least of a comment that is read before asking again
// whether it has run into the next game.
const commentStride = 256 << 10

func (s *Scanner) scanBraceComment() {
	open := s.at
	for end := open + 1; ; {
		var closed bool
		end, closed = s.find('}', end, min(MaxGameSize, end+max(commentStride, end-open)))
		tooLarge, atStreamEnd := end >= MaxGameSize, s.starved && end == len(s.text)
		switch nextGame := runsIntoGame(s.text[open+1:end], !closed && (tooLarge || atStreamEnd)); {
		case nextGame >= 0:
			s.game.fail(open, "the comment is not closed before the next game")
			s.at, s.ended = open+1+nextGame, true
		case closed:
			s.addAside(braceComment, end+1)
		case tooLarge:
			s.at = end
			s.abandon(open)
		case atStreamEnd:
			s.at = end
			s.game.fail(open, "the comment is never closed")
		default:
			continue
		}
		return
	}
}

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

// giveBackComments leaves to the next game the comments that stand directly
// above its tags, if a blank line parts them from the moves of this one.
func (s *Scanner) giveBackComments() {
	asides, next := s.game.asides, s.at
	for i := len(asides) - 1; i >= 0 && !s.afterBlankLine(next); i-- {
		at, end := int(asides[i].at), int(asides[i].end)
		if asides[i].kind > lineComment || at < s.game.movesAt || strings.TrimSpace(s.text[end:next]) != "" {
			return
		}
		if s.afterBlankLine(at) {
			s.game.asides = asides[:i]
			s.goBack(at)
			return
		}
		next = at
	}
}
