package pgn

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/swar"
)

// A Handler is told what the moves of a game say, in order. A word lasts
// only as long as the Game does.
type Handler interface {
	// PlainMoves returns how many of the moves it has taken. The next one then
	// comes to Move. Taking several at once lets the CPU work on them together.
	PlainMoves(moves []PlainMove) int
	// Move is given any word that is nothing else. The pattern is zero unless
	// movetext.Scan can read the word. black says that its number has an ellipsis.
	Move(pattern movetext.Pattern, word string, black bool) error
	Pass(word string, black bool) error
	NAG(nag uint8)
	// Comment is given text to keep, and whether a move number waits for its move.
	Comment(text string, afterNumber bool)
	// OpenVariation always follows a move.
	OpenVariation()
	CloseVariation()
}

// A PlainMove is a word that movetext.Scan can read.
type PlainMove struct {
	Pattern movetext.Pattern
	at      int32
	number  number
}

// IsNumberedBlack reports that the move's number has an ellipsis.
func (m *PlainMove) IsNumberedBlack() bool { return m.number == blackNumber }

// A Tokenizer reads the moves of games. The zero value is ready, and gets
// faster as it meets the same words again.
type Tokenizer struct {
	Keeper
	words   memo[scannedWord]
	run     [64]PlainMove
	game    *Game
	handler Handler
	parents []int // the moves of each line that a variation has interrupted
	line
}

// line is the state of the moves so far.
type line struct {
	number    number // that no move has followed yet
	numberEnd int
	moves     int // in the line that is open
	firstMove int // how many of the main line come before move 1
	stopped   bool
}

// A number is how a move is numbered.
type number uint8

const (
	noNumber    number = iota
	plainNumber        // "12.", which some write before Black's moves too
	blackNumber        // "12..."
	firstNumber        // "1."
)

// Read hands the moves of g to h, up to g's first Fault. That may be one which
// it finds itself, or an error from h.
func (t *Tokenizer) Read(g *Game, h Handler) {
	t.game, t.handler, t.line, t.parents = g, h, line{}, t.parents[:0]
	t.words.grow(mostWords)
	at, end := g.movesAt, len(g.Text)
	if g.Fault != nil {
		end = min(end, g.Fault.At)
	}
	movesEnd := min(end, g.movesEnd)
	for _, a := range g.asides {
		t.readWords(at, min(int(a.at), movesEnd))
		if t.stopped || int(a.at) >= end {
			return
		}
		if int(a.at) >= movesEnd {
			t.number = noNumber
		}
		if a.kind == braceComment {
			h.Comment(t.Keep(g.Text[a.at+1:a.end-1]), t.number != noNumber)
		} else if !t.readAside(a) {
			return
		}
		at = max(at, int(a.end))
	}
	t.readWords(at, movesEnd)
	if t.number != noNumber && !g.marked && !t.stopped && movesEnd == g.movesEnd {
		t.refuse(t.numberEnd, Fault{Cause: "the game ends after a move number, with no move"})
	}
}

func (t *Tokenizer) refuse(at int, fault Fault) {
	fault.At = at
	t.game.Fault, t.stopped = &fault, true
}

// readAside takes any but a comment in braces, and reports whether to go on.
func (t *Tokenizer) readAside(a aside) bool {
	text := t.game.Text[a.at:a.end]
	switch a.kind {
	case lineComment:
		t.handler.Comment(t.Keep(text[1:]), t.number != noNumber)
	case resultInVariation:
		t.handler.Comment(t.Keep(text), t.number != noNumber)
	case openParenthesis:
		if t.moves == 0 {
			t.refuse(int(a.at), Fault{Cause: "the variation follows no move"})
			return false
		}
		t.handler.OpenVariation()
		t.parents, t.number, t.moves = append(t.parents, t.moves), noNumber, 0
	case closeParenthesis:
		t.handler.CloseVariation()
		last := len(t.parents) - 1
		t.parents, t.number, t.moves = t.parents[:last], noNumber, t.parents[last]
	}
	return true
}

// readWords reads a stretch of text that has no asides.
func (t *Tokenizer) readWords(at, end int) {
	text := t.game.Text
	for at < end {
		if c := text[at]; c == ' ' || c == '\n' {
			at++
			continue
		}
		start := at
		if t.number != firstNumber {
			at = t.readKnown(at, end)
		}
		if at == start {
			at = t.readUnknown(text[:end], at)
			if t.stopped {
				return
			}
		}
	}
}

// readKnown reads on while the memo has each word, and returns where it stopped.
func (t *Tokenizer) readKnown(at, end int) int {
	text, words, pending := t.game.Text, t.words, t.number
	start, last := at, min(end, len(text)-7)
	n := 0
	for at < last && uint(n) < uint(len(t.run)) {
		spelling, length := swar.FirstField(swar.Load(text[at : at+8]))
		known := words.slot(spelling)
		if known.spelling != spelling || spelling == 0 || at+length > end {
			break
		}
		// A number is written too, and then overwritten, which spares a branch.
		move := &t.run[n]
		move.Pattern, move.at, move.number = known.pattern, int32(at), pending
		n, pending, at = n+int(known.moves), known.number, at+length+1
	}
	if at == start {
		return at
	}
	t.numberEnd = at - 1
	if n > 0 {
		taken := t.handler.PlainMoves(t.run[:n])
		t.moves += taken
		if taken < n {
			at, pending = int(t.run[taken].at), t.run[taken].number
		}
	}
	t.number = pending
	return at
}

// remember keeps the reading of a word, if it is short and a blank follows it.
func (t *Tokenizer) remember(at, end int, word scannedWord) {
	if text := t.game.Text; end-at < 8 && at+8 <= len(text) && (text[end] == ' ' || text[end] == '\n') {
		word.spelling, _ = swar.FirstField(swar.Load(text[at:]))
		*t.words.slot(word.spelling) = word
		t.words.misses++
	}
}

// settle takes note of a move and of the handler's answer.
func (t *Tokenizer) settle(at int, err error) {
	if t.number == firstNumber && len(t.parents) == 0 && t.moves >= t.firstMove+2 {
		t.refuse(t.numberEnd-len("1."), Fault{Cause: "the moves start again at number 1: begin each game on a new line, or correct the number"})
	} else if err != nil {
		t.refuse(at, Fault{Err: err})
	}
	t.number = noNumber
	t.moves++
}

// readUnknown reads what the memo does not hold. Like the functions that it
// calls, it returns where it stopped.
func (t *Tokenizer) readUnknown(s string, at int) int {
	if chars.IsDigit(s[at]) {
		return t.readNumber(s, at)
	}
	if !chars.IsLetter(s[at]) {
		return t.readSymbol(s, at)
	}
	end := wordByte.Skip(s, at)
	word := s[at:end]
	pattern, ok := movetext.Scan(word)
	if !ok || len(word) > len("Qa1xd4+") || isJudged(word) || strings.HasPrefix(s[end:], "(") {
		return t.readOddWord(s, at)
	}
	t.remember(at, end, scannedWord{pattern: pattern, moves: 1})
	t.settle(at, t.handler.Move(pattern, word, t.number == blackNumber))
	return end
}

var digits, dots = chars.NewByteSet("0123456789"), chars.NewByteSet(".")

// readNumber reads a move number, unless the digits start something else, such as 0-0.
func (t *Tokenizer) readNumber(s string, at int) int {
	afterDigits := digits.Skip(s, at+1)
	end := dots.Skip(s, afterDigits)
	if end == afterDigits && !strings.HasPrefix(s[end:], "…") && (s[at] == '0' || !endsWord(s[end:])) {
		return t.readOddWord(s, at)
	}
	t.numberEnd = end
	switch {
	case end > afterDigits+1:
		t.number = blackNumber
	case s[at:afterDigits] == "1":
		t.number = firstNumber
	default:
		t.number = plainNumber
	}
	switch {
	case s[at] != '0' && t.number != firstNumber:
		t.remember(at, end, scannedWord{number: t.number})
	case s[at] == '0' && len(t.parents) == 0:
		t.firstMove = t.moves + 2
	}
	return end
}

func (t *Tokenizer) readSymbol(s string, at int) int {
	rest := s[at:]
	switch width := blankWidth(rest); {
	case width > 0:
		return at + width
	case strings.HasPrefix(rest, "..") || strings.HasPrefix(rest, "…"):
		if t.number != noNumber {
			t.number = blackNumber
		}
		return len(s) - len(strings.TrimLeft(rest, ".…"))
	case rest[0] == '.' || rest[0] == ',' || rest[0] == '}':
		return at + 1
	case rest[0] == '$':
		end := digits.Skip(s, at+1)
		if nag, err := strconv.ParseUint(s[at+1:end], 10, 8); err == nil {
			t.handler.NAG(uint8(nag))
		} else {
			t.refuse(at, Fault{Cause: chars.Quote(s[at:end]) + " is not a NAG from $0 to $255"})
		}
		return end
	}
	return t.readOddWord(s, at)
}

// readOddWord reads a word that may be more, or less, than a plain move.
func (t *Tokenizer) readOddWord(s string, at int) int {
	word := cutWord(s[at:])
	end := at + len(word)
	if strings.HasPrefix(word, "```") {
		return end
	}
	// After a move number, or as the last byte of the stream, an N is a stray knight and no novelty.
	allowLetters := t.number == noNumber && (!t.game.endsStream || end < len(t.game.Text)) || word == "RR"

	var room [4]uint8
	nags, move := room[:0], strings.Map(plainDash, word)
	if isJudged(move) {
		move = strings.TrimRight(move, "+#")
	}
	for rest, nag, ok := cutGlyph(move, allowLetters); ok; rest, nag, ok = cutGlyph(move, allowLetters) {
		move, nags = rest, append(nags, nag)
	}
	switch strings.TrimRight(move, "+#") {
	case "", "e.p.", "e.p", "ep":
	case "--", "Z0", "0000", "@@@@", "<>":
		t.settle(at, t.handler.Pass(move, t.number == blackNumber))
	default:
		pattern, _ := movetext.Scan(move)
		t.settle(at, t.handler.Move(pattern, move, t.number == blackNumber))
	}
	for _, nag := range slices.Backward(nags) {
		t.handler.NAG(nag)
	}
	return end
}

// cutWord returns the word that s starts with, or enough of it to show that it is too long.
func cutWord(s string) string {
	s = s[:min(len(s), movetext.MaxLength+1)]
	end := wordByte.Skip(s, 1)
	if end+len("(Q)") <= len(s) && s[end] == '(' { // the Scanner has taken out every other parenthesis
		end = wordByte.Skip(s, end+len("(Q)"))
	}
	// A variation selector is invisible, but belongs to the figurine before it.
	separates := func(r rune) bool { return chars.IsBlank(r) && !unicode.Is(unicode.Variation_Selector, r) }
	if blank := strings.IndexFunc(s[:end], separates); blank > 0 {
		return s[:blank]
	}
	return s[:end]
}

// isJudged reports a move with ! or ? after it, perhaps before its check.
func isJudged(word string) bool {
	end := len(word)
	for end > 0 && (word[end-1] == '+' || word[end-1] == '#') {
		end--
	}
	return end > 0 && (word[end-1] == '!' || word[end-1] == '?')
}

func plainDash(r rune) rune {
	if chars.IsDash(r) {
		return '-'
	}
	return r
}
