package movetext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
)

// MaxLength is far more bytes than a move takes, with figurines and every mark.
const MaxLength = 64

// ScanUntidy is Scan for all that people type. Text in capitals that starts with
// B may have a second reading, in which B is the file.
func ScanUntidy(s string) (p, other Pattern, ok bool) {
	s = chars.Trim(s)
	if len(s) > MaxLength {
		return p, other, false
	}
	var room [MaxLength]byte
	tidy := appendTidy(room[:0], WithoutNumber(s))
	if len(tidy) == 0 || len(tidy) > len("Qa1xd4=Q") {
		return p, other, false
	}
	first, startsWithSquare := tidy[0], len(tidy) > 1 && IsRank(tidy[1])
	if !endsInCapitals(tidy) {
		// A phone capitalises e2e4. The other files are pieces in some language.
		if first == 'E' && startsWithSquare {
			tidy[0] = 'e'
		}
		p, ok = Scan(string(tidy))
		return p, other, ok
	}

	for i, c := range tidy {
		tidy[i] = chars.Lower(c)
	}
	if first == 'B' || startsWithSquare {
		other, _ = Scan(string(tidy))
	}
	tidy[0] = first
	p, ok = Scan(string(tidy))
	if !ok {
		return other, Pattern{}, other != Pattern{}
	}
	return p, other, true
}

// endsInCapitals reports a target square such as F3, which shows that case tells nothing.
func endsInCapitals(tidy []byte) bool {
	for i := len(tidy) - 1; i > 0; i-- {
		if IsRank(tidy[i]) {
			return 'A' <= tidy[i-1] && tidy[i-1] <= 'H'
		}
	}
	return false
}

// WithoutNumber removes a move number, such as "12..." from the start of s.
func WithoutNumber(s string) string {
	afterDigits := strings.TrimLeft(s, "0123456789")
	move := strings.TrimLeft(afterDigits, ". …")
	if strings.ContainsAny(afterDigits[:len(afterDigits)-len(move)], ".…") {
		return move
	}
	return s
}

// appendTidy writes s in ASCII, less all that does not tell which move is meant.
func appendTidy(dst []byte, s string) []byte {
	isMark := func(r rune) bool { return chars.IsBlank(r) || strings.ContainsRune("+#!?†‡‼⁇⁈⁉.,()", r) }
	s = strings.TrimRightFunc(s, isMark)
	for _, suffix := range []string{"e.p", "e. p", "ep"} {
		if cut := len(s) - len(suffix); cut > 0 && strings.EqualFold(s[cut:], suffix) {
			s = strings.TrimRightFunc(s[:cut], isMark)
		}
	}
	afterRank := false
	for _, r := range s {
		switch {
		case chars.IsBlank(r):
			continue
		case afterRank && strings.ContainsRune("=/(", r):
			r = '='
		case chars.IsDash(r):
			r = '-'
		case r == '×' || r == ':' || r == 'X' && len(dst) > 0:
			r = 'x'
		case isFigurine(r):
			r = rune("KQRBNP"[(r-'♔')%6])
		case r >= utf8.RuneSelf:
			r = unicode.MaxASCII
		}
		dst, afterRank = append(dst, byte(r)), IsRank(byte(r))
	}
	return dst
}
