package epd

import (
	"iter"
	"strings"
	"unicode"

	"github.com/chess/chess"
)

const byteOrderMark = '\ufeff'

// isPadding includes NUL, which some programs write out with each line.
func isPadding(r rune) bool { return r == 0 || r == byteOrderMark || unicode.IsSpace(r) }

func isNumber(s string) bool { return s != "" && strings.TrimLeft(s, "0123456789") == "" }

func skipSpaces(s string) string { return strings.TrimLeftFunc(s, unicode.IsSpace) }

func cutAt(s string, isEnd func(rune) bool) (before, from string) {
	if i := strings.IndexFunc(s, isEnd); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

func cutWord(s string) (word, rest string) {
	word, rest = cutAt(s, unicode.IsSpace)
	return word, skipSpaces(rest)
}

// cutPosition reads the FEN that opens a trimmed line, and returns the operations.
func cutPosition(line string) (p chess.Position, rest string, err error) {
	if strings.ContainsRune(line, 0) {
		return p, "", syntaxError("the text holds NUL bytes: if it is UTF-16, save it as UTF-8")
	}
	end := fenLength(line)
	p, err = chess.ParseFEN(strings.TrimSpace(line[:end]))
	return p, line[end:], err
}

// fenLength ends the FEN at the first semicolon, or where the first operation starts.
func fenLength(line string) int {
	head, _, _ := strings.Cut(line, ";")
	_, rest := cutWord(head) // the pieces
	_, rest = cutWord(rest)  // the side to move
	// Castling and en passant are the last fields that may start with a letter.
	for letterFields := 2; rest != ""; letterFields-- {
		word, after := cutWord(rest)
		operand := strings.TrimSpace(after)
		isEnPassant := letterFields == 1 && (word == "d3" || word == "d6") && operand == "0" // and a half-move clock
		isCount := isDepth(word) && isNumber(operand) && !isEnPassant
		if word == "id" || isCount || letterFields <= 0 && startsWithLetter(word) {
			break
		}
		rest = after
	}
	return len(head) - len(rest)
}

// operationTexts yields what stands between the semicolons outside strings,
// trimmed, unless it is empty. A quote that is never closed starts no string.
func operationTexts(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, hasStrings := 0, true
		for i := 0; i <= len(s); i++ {
			switch {
			case i == len(s) || s[i] == ';':
				if text := strings.TrimSpace(s[start:i]); text != "" && !yield(text) {
					return
				}
				start = i + 1
			case s[i] == '"' && hasStrings:
				end := closingQuote(s[i:])
				hasStrings = end >= 0
				i += max(end, 0)
			}
		}
	}
}
