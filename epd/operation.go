package epd

import (
	"strings"
	"unicode"
)

// An Operation is a code and its operands, as in `pv e4 e5;` or `c0 "a remark";`.
type Operation struct {
	Code     string   // a letter, then letters, digits and underscores
	Operands []string // without quotes and escapes
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func isOutsideCode(r rune) bool { return !isLetter(r) && r != '_' && (r < '0' || r > '9') }

func startsWithLetter(s string) bool { return s != "" && isLetter(rune(s[0])) }

func endsWord(r rune) bool { return r == '"' || unicode.IsSpace(r) }

// parseOperation reads trimmed text, without the semicolon.
func parseOperation(text string) (Operation, error) {
	code, rest := cutAt(text, endsWord)
	if !startsWithLetter(code) || strings.ContainsFunc(code, isOutsideCode) {
		return Operation{}, syntaxError("%.40q does not start with the code of an operation, such as bm", text)
	}
	op, hasString := Operation{Code: standardCode(code)}, false
	for rest = skipSpaces(rest); rest != ""; rest = skipSpaces(rest) {
		var operand string
		if rest[0] == '"' {
			end := closingQuote(rest)
			if end < 0 {
				return Operation{}, syntaxError("%.40s: the string %.40q has no closing quote", code, rest)
			}
			operand, rest, hasString = unescape(rest[1:end]), rest[end+1:], true
		} else {
			operand, rest = cutAt(rest, endsWord)
		}
		op.Operands = append(op.Operands, operand)
	}
	if op.Code == "id" && hasString && len(op.Operands) > 1 {
		return Operation{}, syntaxError("%.60q has more than one string; is a semicolon missing?", text)
	}
	return op, nil
}

// standardCode returns a code that can be written, in lower case if it stands for a field of Record.
func standardCode(code string) string {
	switch lower := strings.ToLower(code); lower {
	case "bm", "am", "id", "hmvc", "fmvn":
		return lower
	}
	if !startsWithLetter(code) {
		code = "X" + code
	}
	return strings.Map(func(r rune) rune {
		if isOutsideCode(r) {
			return '_'
		}
		return r
	}, code)
}

// takesString reports whether the standard gives a code a string, which needs quotes even for one word.
func takesString(code string) bool {
	return code == "id" || code == "eco" || code == "nic" || isNumberedText(code)
}

// isNumberedText is true of the comments c0 to c9, and the variation names v0 to v9.
func isNumberedText(code string) bool {
	return len(code) == 2 && (code[0] == 'c' || code[0] == 'v') && isNumber(code[1:])
}

func needsQuotes(operand string) bool {
	return operand == "" || strings.ContainsFunc(operand, func(r rune) bool { return r == '"' || r == ';' || isPadding(r) })
}

// String returns the operation with its semicolon. Operands stay text: quotes
// and backslashes are escaped as in PGN, and a line break or NUL becomes a
// space. What a code cannot hold becomes an underscore, and X goes before one
// that does not start with a letter.
func (op Operation) String() string {
	code := standardCode(op.Code)
	text := []byte(code)
	for _, operand := range op.Operands {
		text = append(text, ' ')
		if takesString(code) || needsQuotes(operand) {
			text = appendQuoted(text, operand)
		} else {
			text = append(text, operand...)
		}
	}
	return string(append(text, ';'))
}

func appendQuoted(text []byte, s string) []byte {
	text = append(text, '"')
	for _, c := range []byte(s) {
		switch c {
		case '"', '\\':
			text = append(text, '\\', c)
		case '\r', '\n', 0:
			text = append(text, ' ')
		default:
			text = append(text, c)
		}
	}
	return append(text, '"')
}

// startsEscape leaves any other backslash as text, as in a Windows path.
func startsEscape(s string) bool { return strings.HasPrefix(s, `\"`) || strings.HasPrefix(s, `\\`) }

func unescape(s string) string {
	text := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		if startsEscape(s[i:]) {
			i++
		}
		text = append(text, s[i])
	}
	return string(text)
}

// closingQuote returns where the string that opens s ends, or -1.
func closingQuote(s string) int {
	for i := 1; i < len(s); i++ {
		if s[i] == '"' {
			return i
		}
		if startsEscape(s[i:]) {
			i++
		}
	}
	return -1
}
