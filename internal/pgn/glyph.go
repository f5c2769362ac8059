package pgn

import (
	"strings"

	"github.com/chess/chess/internal/chars"
)

// glyphs lists the symbols that stand for NAGs, each before any that ends it.
var glyphs = [...]struct {
	symbol string
	nag    uint8
}{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}, {"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6},
	{"+--", 20}, {"--+", 21}, {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"=/∞", 44}, {"~=", 44},
	{"+=", 14}, {"=+", 15}, {"+-", 18}, {"-+", 19}, {"=", 10}, {"⩲", 14}, {"⩱", 15}, {"±", 16}, {"∓", 17},
	{"∞", 13}, {"~", 13}, {"□", 7}, {"⨀", 22}, {"⟳", 32}, {"↑", 36}, {"→", 40}, {"⇆", 132}, {"⇄", 132},
	{"⊕", 138}, {"∆", 140}, {"Δ", 140}, {"⌓", 142}, {"RR", 145}, {"TN", 146}, {"N", 146}, {"D", 201},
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
