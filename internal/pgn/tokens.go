package pgn

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/swar"
)

// A Token is one thing that the moves of a game say.
type Token struct {
	Pattern movetext.Pattern // of a Move; zero unless movetext.Scan can read it
	At, End int32            // its text in Game.Text; a Comment's is without the braces
	Kind    Kind
	Number  Number // what stands between the last move and this token
	NAG     uint8
}

// A Kind is a kind of Token.
type Kind uint8

// The kinds. Any word that is nothing else is a Move, for the caller to refuse.
const (
	Move Kind = iota
	Pass
	NAG
	Comment
	Open  // a variation, which always follows a move
	Close // the variation that is open
)

// A Number is how a move is numbered.
type Number uint8

// The ways to number a move.
const (
	NoNumber    Number = iota
	PlainNumber        // "12.", which some write before Black's moves too
	BlackNumber        // "12..."
)

// A Tokenizer reads the moves of games. The zero value is ready, and gets
// faster as it meets the same words again.
type Tokenizer struct {
	tokens []Token
	words  memo[scannedWord]
	game   *Game
	line
}

// line is the state of the moves so far.
type line struct {
	number       Number // that no move has followed yet
	numberIsOne  bool
	numberEnd    int
	nesting      int
	moves        int
	notMainMoves int
	hasMove      bool // in the line that is open
}

// Tokens returns the tokens of g, which the next call overwrites. It may find a
// Fault in g. If g has one, only the tokens before it are returned.
func (t *Tokenizer) Tokens(g *Game) []Token {
	t.tokens, t.game, t.line = t.tokens[:0], g, line{}
	t.words.grow()
	at := g.movesAt
	for _, a := range g.asides {
		if int(a.at) > at {
			t.addWords(at, min(int(a.at), g.movesEnd))
		}
		if g.Fault != nil && g.Fault.At <= int(a.at) {
			return t.beforeFault()
		}
		if int(a.at) >= g.movesEnd {
			t.number = NoNumber
		}
		t.addAside(a)
		at = max(at, int(a.end))
	}
	t.addWords(at, g.movesEnd)
	if t.number != NoNumber && !g.marked {
		g.fail(t.numberEnd, "the game ends after a move number, with no move")
	}
	return t.beforeFault()
}

// Moves returns at least the number of moves and passes among the last tokens.
func (t *Tokenizer) Moves() int { return t.moves }

func (t *Tokenizer) beforeFault() []Token {
	for fault := t.game.Fault; fault != nil && len(t.tokens) > 0 && int(t.tokens[len(t.tokens)-1].At) >= fault.At; {
		t.tokens = t.tokens[:len(t.tokens)-1]
	}
	return t.tokens
}

func (t *Tokenizer) add(kind Kind, at, end int) *Token {
	t.tokens = append(t.tokens, Token{})
	token := &t.tokens[len(t.tokens)-1]
	token.At, token.End, token.Kind, token.Number = int32(at), int32(end), kind, t.number
	return token
}

func (t *Tokenizer) addAside(a aside) {
	at, end := int(a.at), int(a.end)
	switch a.kind {
	case braceComment:
		t.add(Comment, at+1, end-1)
	case lineComment:
		t.add(Comment, at+1, end)
	case resultInVariation:
		t.add(Comment, at, end)
	case openParenthesis:
		if !t.hasMove {
			t.game.fail(at, "the variation follows no move")
		}
		t.add(Open, at, end)
		if t.nesting == 0 {
			t.notMainMoves -= t.moves
		}
		t.nesting, t.number, t.hasMove = t.nesting+1, NoNumber, false
	case closeParenthesis:
		t.add(Close, at, end)
		t.nesting, t.number, t.hasMove = t.nesting-1, NoNumber, true
		if t.nesting == 0 {
			t.notMainMoves += t.moves
		}
	}
}

// addWords reads a stretch of text that has no asides.
func (t *Tokenizer) addWords(at, end int) {
	all := t.game.Text
	for at < end {
		c := all[at]
		if c == ' ' || c == '\n' {
			at++
			continue
		}
		if at+8 <= len(all) {
			first8 := swar.Load(all[at : at+8])
			length := swar.IndexBelow(first8, '!')
			spelling := first8 & (1<<(8*length&63) - 1)
			if known := t.words.slot(spelling); known.spelling == spelling && spelling != 0 && at+length <= end {
				if known.number != NoNumber {
					t.number, t.numberIsOne, t.numberEnd = known.number, false, at+length
				} else {
					t.addMove(Move, at, at+length).Pattern = known.pattern
				}
				at += length + separatorWidth[byte(first8>>(8*length&63))]
				continue
			}
		}
		at = t.addUnknown(all[:end], at)
	}
}

var separatorWidth = [256]int{' ': 1, '\n': 1}

// addUnknown reads what the memo does not hold. Like the functions that it
// calls, it returns where it stopped.
func (t *Tokenizer) addUnknown(s string, at int) int {
	if chars.IsDigit(s[at]) {
		return t.addNumber(s, at)
	}
	if !chars.IsLetter(s[at]) {
		return t.addSymbol(s, at)
	}
	end := wordByte.Skip(s, at)
	pattern, ok := movetext.Scan(s[at:end])
	if !ok || endsInJudgement(strings.TrimRight(s[at:end], "+#")) || end < len(s) && s[end] == '(' {
		return t.addWord(s, at)
	}
	t.remember(at, end, scannedWord{pattern: pattern})
	t.addMove(Move, at, end).Pattern = pattern
	return end
}

// remember keeps the reading of a word, if it is short and a blank follows it.
func (t *Tokenizer) remember(at, end int, word scannedWord) {
	if all := t.game.Text; end-at < 8 && at+8 <= len(all) && all[end] <= ' ' {
		word.spelling = swar.Load(all[at:]) & (1<<(8*(end-at)) - 1)
		*t.words.slot(word.spelling) = word
		t.words.misses++
	}
}

func (t *Tokenizer) addMove(kind Kind, at, end int) *Token {
	if t.numberIsOne {
		t.checkRestart()
	}
	token := t.add(kind, at, end)
	t.number, t.hasMove = NoNumber, true
	t.moves++
	return token
}

// checkRestart refuses a main line that comes to White's move 1 a second time.
func (t *Tokenizer) checkRestart() {
	t.numberIsOne = false
	if t.nesting == 0 && t.number == PlainNumber && t.moves-t.notMainMoves >= 2 {
		t.game.fail(t.numberEnd-len("1."), "the moves start again at number 1: begin each game on a new line, or correct the number")
	}
}

var digits, dots = chars.NewByteSet("0123456789"), chars.NewByteSet(".")

// addNumber reads a move number, unless the digits start something else, such as 0-0.
func (t *Tokenizer) addNumber(s string, at int) int {
	afterDigits := digits.Skip(s, at+1)
	end := dots.Skip(s, afterDigits)
	if end == afterDigits && !strings.HasPrefix(s[end:], "…") && (s[at] == '0' || !endsWord(s[end:])) {
		return t.addWord(s, at)
	}
	t.number, t.numberIsOne, t.numberEnd = PlainNumber, s[at:afterDigits] == "1", end
	if end > afterDigits+1 {
		t.number = BlackNumber
	}
	switch {
	case s[at] == '0' && t.nesting == 0:
		t.notMainMoves = t.moves + 2 // move 1 is still to come
	case s[at] != '0' && !t.numberIsOne:
		t.remember(at, end, scannedWord{number: t.number})
	}
	return end
}

func (t *Tokenizer) addSymbol(s string, at int) int {
	rest := s[at:]
	switch width := blankWidth(rest); {
	case width > 0:
		return at + width
	case strings.HasPrefix(rest, "..") || strings.HasPrefix(rest, "…"):
		if t.number != NoNumber {
			t.number = BlackNumber
		}
		return len(s) - len(strings.TrimLeft(rest, ".…"))
	case rest[0] == '.' || rest[0] == ',' || rest[0] == '}':
		return at + 1
	case rest[0] == '$':
		end := digits.Skip(s, at+1)
		nag, err := strconv.ParseUint(s[at+1:end], 10, 8)
		if err != nil {
			return t.refuse(at, chars.Quote(s[at:end])+" is not a NAG from $0 to $255")
		}
		t.add(NAG, at, end).NAG = uint8(nag)
		return end
	}
	return t.addWord(s, at)
}

// refuse returns an offset that stops the reading.
func (t *Tokenizer) refuse(at int, cause string) int {
	t.game.fail(at, cause)
	return len(t.game.Text)
}

// addWord reads a word that may be more, or less, than a plain move.
func (t *Tokenizer) addWord(s string, at int) int {
	word := cutWord(s[at:])
	end := at + len(word)
	if strings.HasPrefix(word, "```") {
		return end
	}
	// After a move number, or as the last byte of the stream, an N is a stray knight and no novelty.
	allowLetters := t.number == NoNumber && (!t.game.endsStream || end < len(t.game.Text)) || word == "RR"

	var room [4]uint8
	nags, move := room[:0], strings.Map(plainDash, word)
	if judged := strings.TrimRight(move, "+#"); endsInJudgement(judged) {
		move = judged
	}
	for rest, nag, ok := cutGlyph(move, allowLetters); ok; rest, nag, ok = cutGlyph(move, allowLetters) {
		move, nags = rest, append(nags, nag)
	}
	switch strings.TrimRight(move, "+#") {
	case "", "e.p.", "e.p", "ep":
	case "--", "Z0", "0000", "@@@@", "<>":
		t.addMove(Pass, at, end)
	default:
		pattern, _ := movetext.Scan(move)
		t.addMove(Move, at, at+runesLength(word, utf8.RuneCountInString(move))).Pattern = pattern
	}
	for _, nag := range slices.Backward(nags) {
		t.add(NAG, at, end).NAG = nag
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

func endsInJudgement(word string) bool {
	return strings.HasSuffix(word, "!") || strings.HasSuffix(word, "?")
}

func plainDash(r rune) rune {
	if chars.IsDash(r) {
		return '-'
	}
	return r
}

// runesLength returns the number of bytes in the first n runes of s.
func runesLength(s string, n int) int {
	for i := range s {
		if n == 0 {
			return i
		}
		n--
	}
	return len(s)
}
