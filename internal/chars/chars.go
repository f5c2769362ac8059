// Package chars holds what every reader of typed or pasted text needs: what
// counts as a blank or a dash, and how an error quotes its input.
package chars

import (
	"strconv"
	"strings"
	"unicode"
)

// Quote prepares input for an error message.
func Quote(input string) string {
	const limit = 100 // room for a whole FEN
	if len(input) > limit {
		return strconv.Quote(input[:limit]) + "..."
	}
	return strconv.Quote(input)
}

// IsDigit reports an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsUpper reports an ASCII capital.
func IsUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

// IsLetter reports an ASCII letter.
func IsLetter(c byte) bool { return IsUpper(c) || 'a' <= c && c <= 'z' }

// Lower returns an ASCII capital in lower case, and any other byte as it is.
func Lower(c byte) byte {
	if IsUpper(c) {
		return c + ('a' - 'A')
	}
	return c
}

// IsBlank reports white space, and the invisible marks that come with pasted text.
func IsBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// IsDash reports a hyphen, or what a word processor makes of one.
func IsDash(r rune) bool { return r == '-' || r > unicode.MaxASCII && unicode.Is(unicode.Dash, r) }

// Trim removes the blanks at both ends of s.
func Trim(s string) string { return strings.TrimFunc(s, IsBlank) }

// SkipBlanks removes the blanks at the start of s.
func SkipBlanks(s string) string {
	if len(s) > 1 && s[0] == ' ' {
		s = s[1:]
	}
	if s == "" || isVisibleASCII(s[0]) {
		return s
	}
	return strings.TrimLeftFunc(s, IsBlank)
}

// NextField returns the first word of s, and all that follows it.
func NextField(s string) (field, rest string) {
	s = SkipBlanks(s)
	end := 0
	for end < len(s) && isVisibleASCII(s[end]) {
		end++
	}
	if end < len(s) && s[end] != ' ' {
		end = strings.IndexFunc(s, IsBlank)
	}
	if end < 0 {
		return s, ""
	}
	return s[:end], s[end:]
}

func isVisibleASCII(c byte) bool { return '!' <= c && c <= '~' }

// A ByteSet answers in one step whether it holds a byte.
type ByteSet [256]bool

// NewByteSet returns the set of the bytes of members.
func NewByteSet(members string) (set ByteSet) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

// Skip returns the first offset from at whose byte is not in the set, or len(s).
func (set *ByteSet) Skip(s string, at int) int {
	for uint(at) < uint(len(s)) && set[s[at]] {
		at++
	}
	return at
}
