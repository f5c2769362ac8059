package movetext

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
)

// An Alphabet holds a language's letters for the pieces. The nil Alphabet is English.
type Alphabet [King + 1]string

const englishLetters = "  NBRQK" // by Piece

// Parse reads the letters of the king, queen, rook, bishop and knight: five
// characters, or five words with spaces between them.
func (a *Alphabet) Parse(letters string) error {
	const longest = 12 // bytes
	piece, spaced := King, strings.Contains(strings.TrimSpace(letters), " ")
	for rest := chars.Trim(letters); rest != ""; piece-- {
		_, width := utf8.DecodeRuneInString(rest)
		letter := rest[:width]
		rest = rest[width:]
		if spaced {
			letter, rest = chars.NextField(letter + rest)
		}
		isTaken := func(other string) bool { return strings.EqualFold(other, letter) }
		switch {
		case piece < Knight:
			return errors.New("want five, for the king, queen, rook, bishop and knight")
		case len(letter) > longest || !isPieceLetter(letter):
			return errors.New("each must be a short word that starts with a capital, or a figurine")
		case slices.ContainsFunc(a[piece+1:], isTaken):
			return errors.New("two pieces have the same letter")
		}
		a[piece] = letter
	}
	if piece >= Knight {
		return errors.New("want five, for the king, queen, rook, bishop and knight")
	}
	return nil
}

// isPieceLetter keeps out what could be taken for a square, or for PGN's own marks.
func isPieceLetter(letter string) bool {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && !isFigurine(r) }
	return letter != "" && !strings.ContainsFunc(letter, isOdd) && (letter[0] >= utf8.RuneSelf || chars.IsUpper(letter[0]))
}

func isFigurine(r rune) bool { return '♔' <= r && r <= '♟' }

// Translate appends a move in English SAN to dst, in these letters.
func (a *Alphabet) Translate(dst, english []byte) []byte {
	for _, c := range english {
		if piece := PieceOf(c); a != nil && chars.IsUpper(c) && piece >= Knight {
			dst = append(dst, a[piece]...)
		} else {
			dst = append(dst, c)
		}
	}
	return dst
}

// ScanUntidy is the function of that name for these letters. A letter that is
// also a file is read as English reads b and B.
func (a *Alphabet) ScanUntidy(s string) (p, other Pattern, ok bool) {
	if a == nil {
		return ScanUntidy(s)
	}
	s = chars.Trim(s)
	if len(s) > MaxLength {
		return p, other, false
	}
	s, ok = a.withEnglishPromotion(chars.SkipBlanks(WithoutNumber(s)))
	if !ok || s == "" {
		return p, other, false
	}
	first, _ := utf8.DecodeRuneInString(s)
	// plain is the reading in which the first letter is no piece's.
	plainText, startsWithFile := s, IsFile(chars.Lower(s[0]))
	if startsWithFile {
		plainText = strings.ToLower(s[:1]) + s[1:]
	}
	plain, _, _ := ScanUntidy(plainText)
	if !plain.IsCastling() && !isFigurine(first) && (!startsWithFile || plain.Piece > Pawn) {
		plain = Pattern{}
	}
	isCapital := unicode.IsUpper(first)
	if plain != (Pattern{}) && (!isCapital || plain.IsCastling()) {
		return plain, other, true
	}
	if isCapital && !endsInCapitals([]byte(s)) && (first != 'E' || len(s) < 2 || !IsRank(s[1])) {
		plain = Pattern{}
	}

	var readings []Pattern
	for piece := Knight; piece <= King; piece++ {
		if n := len(a[piece]); n <= len(s) && strings.EqualFold(s[:n], a[piece]) {
			if named, _, ok := ScanUntidy(englishLetters[piece:piece+1] + s[n:]); ok {
				readings = append(readings, named)
			}
		}
	}
	readings = append(readings, plain, Pattern{})
	return readings[0], readings[1], readings[0] != Pattern{}
}

// withEnglishPromotion changes the letter that follows the last square. UCI is
// the same in every language, unless its letter means another piece in this one.
func (a *Alphabet) withEnglishPromotion(s string) (string, bool) {
	end := strings.LastIndexFunc(s, func(r rune) bool { return '1' <= r && r <= '8' }) + 1
	letter := strings.TrimFunc(s[end:], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	if end == 0 || letter == "" {
		return s, true
	}
	english := NoPiece
	if len(letter) == 1 {
		english = PieceOf(letter[0])
	}
	isUCI := len(s) == len("e7e8q") && end == len("e7e8") && IsFile(s[0]) && IsRank(s[1]) && !chars.IsUpper(s[4]) && Knight <= english && english <= Queen
	for piece := Knight; piece <= King; piece++ {
		if strings.EqualFold(letter, a[piece]) && (!isUCI || piece != King) {
			return s[:end] + strings.Replace(s[end:], letter, englishLetters[piece:piece+1], 1), !isUCI || piece == english
		}
	}
	return s, english == NoPiece || isUCI
}

// IsMove reports whether ScanUntidy can read s.
func (a *Alphabet) IsMove(s string) bool {
	_, _, ok := a.ScanUntidy(s)
	return ok
}

// String lists the letters from the king down.
func (a *Alphabet) String() string {
	if a == nil {
		return "K, Q, R, B and N"
	}
	return strings.Join([]string{a[King], a[Queen], a[Rook], a[Bishop]}, ", ") + " and " + a[Knight]
}
