package pgn

import (
	"strings"

	"github.com/chess/chess/internal/chars"
)

// glyphs lists the symbols that stand for NAGs, each before any that ends it.
var glyphs = [...]struct {
	symbol  string
	nag     uint8
	printed bool // of its NAG's spellings, this is the usual one
}{
	{"!!", 3, true}, {"??", 4, true}, {"!?", 5, true}, {"?!", 6, true}, {"!", 1, true}, {"?", 2, true}, {"‼", 3, false}, {"⁇", 4, false}, {"⁉", 5, false}, {"⁈", 6, false},
	{"+--", 20, true}, {"--+", 21, true}, {"+/=", 14, false}, {"=/+", 15, false}, {"+/-", 16, false}, {"-/+", 17, false}, {"=/∞", 44, true}, {"~=", 44, false},
	{"+=", 14, false}, {"=+", 15, false}, {"+-", 18, true}, {"-+", 19, true}, {"=", 10, true}, {"⩲", 14, true}, {"⩱", 15, true}, {"±", 16, true}, {"∓", 17, true},
	{"∞", 13, true}, {"~", 13, false}, {"□", 7, true}, {"⨀", 22, true}, {"⟳", 32, true}, {"↑", 36, true}, {"→", 40, true}, {"⇆", 132, true}, {"⇄", 132, false},
	{"⊕", 138, true}, {"∆", 140, true}, {"Δ", 140, false}, {"⌓", 142, true}, {"RR", 145, true}, {"TN", 146, false}, {"N", 146, true}, {"D", 201, false},
}

// cutGlyph takes a symbol off the end of a word. Letters count only by
// themselves, and only if they are allowed.
func cutGlyph(word string, allowLetters bool) (rest string, nag uint8, ok bool) {
	if word == "" || chars.IsDigit(word[len(word)-1]) {
		return word, 0, false
	}
	for i := range glyphs {
		symbol := glyphs[i].symbol
		if rest, ok := strings.CutSuffix(word, symbol); ok && (!chars.IsUpper(symbol[0]) || rest == "" && allowLetters) {
			return rest, glyphs[i].nag, true
		}
	}
	return word, 0, false
}

// Symbol returns how books print a NAG, or "" if they have no symbol for it.
func Symbol(nag uint8) string {
	for i := range glyphs {
		if glyphs[i].nag == nag && glyphs[i].printed {
			return glyphs[i].symbol
		}
	}
	return ""
}
