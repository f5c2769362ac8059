package chess

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file reads the text of a move, with no position in sight.

// A writtenMove is what text says about a move. The zero value fits none.
type writtenMove struct {
	origins   Bitboard  // the squares that the piece may come from
	piece     PieceType // NoPieceType if only an origin square is given, as in UCI
	to        Square    // for castling, noSquare plus the Wing
	promotion PieceType
}

func writtenCastling(wing Wing) writtenMove {
	return writtenMove{piece: King, to: noSquare + Square(wing)}
}
func (w writtenMove) isCastling() bool { return w.to >= noSquare }
func (w writtenMove) wing() Wing       { return Wing(w.to - noSquare) }

var isMoveMark = [256]bool{'+': true, '#': true, '!': true, '?': true}

// scanMove reads [piece][file][rank][x or -]square[[=]piece][marks], from the
// right, or castling.
func scanMove(s string) (w writtenMove, ok bool) {
	for s != "" && isMoveMark[s[len(s)-1]] {
		s = s[:len(s)-1]
	}
	if len(s) > 2 && !isRank(s[len(s)-1]) {
		if w.promotion = typeOfLetter[s[len(s)-1]]; w.promotion == NoPieceType {
			return scanCastling(s)
		}
		s = strings.TrimSuffix(s[:len(s)-1], "=")
	}
	if len(s) < 2 || !isFile(s[len(s)-2]) || !isRank(s[len(s)-1]) {
		return scanCastling(s)
	}
	w.to, s = namedSquare(s[len(s)-2], s[len(s)-1]), s[:len(s)-2]
	if s == "" {
		w.piece, w.origins = Pawn, fileOf(w.to)
		return w, true
	}

	separator := s[len(s)-1]
	if len(s) > 1 && (separator == 'x' || separator == '-') {
		s = s[:len(s)-1]
	}
	w.origins = allSquares
	switch {
	case len(s) == 2 && isFile(s[0]) && isRank(s[1]):
		w.origins = namedSquare(s[0], s[1]).bit()
		return w, true
	case len(s) == 1 && isFile(s[0]) && (s[0]+1 == w.to.fileLetter() || s[0]-1 == w.to.fileLetter()):
		w.piece, w.origins = Pawn, fileOf(Square(s[0]-'a'))
		return w, true
	}

	w.piece, s = typeOfLetter[s[0]], s[1:]
	switch {
	case s != "" && isFile(s[0]):
		w.origins, s = fileOf(Square(s[0]-'a')), s[1:]
	case w.piece == Pawn && separator == 'x':
		w.origins = ^fileOf(w.to)
	case w.piece == Pawn:
		w.origins = fileOf(w.to)
	}
	if s != "" && isRank(s[0]) {
		w.origins, s = w.origins&rankOf(namedSquare('a', s[0])), s[1:]
	}
	return w, s == "" && w.piece != NoPieceType
}

func scanCastling(s string) (writtenMove, bool) {
	switch s {
	case "O-O", "0-0", "o-o", "O-o", "OO", "00", "oo":
		return writtenCastling(Kingside), true
	case "O-O-O", "0-0-0", "o-o-o", "O-o-o", "OOO", "000", "ooo":
		return writtenCastling(Queenside), true
	}
	return writtenMove{}, false
}

// maxMoveText is far more than a move takes, with figurines and every mark.
const maxMoveText = 64

// scanUntidyMove is scanMove for all that people type. Text in capitals that
// starts with B may have a second reading, as the file.
func scanUntidyMove(text string) (w, other writtenMove, ok bool) {
	if text = strings.TrimFunc(text, isBlank); len(text) > maxMoveText {
		return w, other, false
	}
	var room [maxMoveText]byte
	tidy := appendTidyMove(room[:0], withoutMoveNumber(text))
	if len(tidy) == 0 || len(tidy) > len("Qa1xd4=Q") {
		return w, other, false
	}
	first := tidy[0]
	if !endsInCapitals(tidy) {
		// A phone capitalises e2e4. The other files are pieces in some language.
		if first == 'E' && len(tidy) > 1 && isRank(tidy[1]) {
			tidy[0] = 'e'
		}
		w, ok = scanMove(string(tidy))
		return w, other, ok
	}

	for i, c := range tidy {
		tidy[i] = lower(c)
	}
	if first == 'B' || len(tidy) > 1 && isRank(tidy[1]) {
		if other, ok = scanMove(string(tidy)); !ok {
			other = writtenMove{}
		}
	}
	tidy[0] = first
	if w, ok = scanMove(string(tidy)); !ok {
		return other, writtenMove{}, other != writtenMove{}
	}
	return w, other, true
}

// endsInCapitals reports a target square such as F3, which shows that case tells nothing.
func endsInCapitals(tidy []byte) bool {
	for i := len(tidy) - 1; i > 0; i-- {
		if isRank(tidy[i]) {
			return 'A' <= tidy[i-1] && tidy[i-1] <= 'H'
		}
	}
	return false
}

func withoutMoveNumber(text string) string {
	afterDigits := strings.TrimLeft(text, "0123456789")
	if move := strings.TrimLeft(afterDigits, ". …"); strings.ContainsAny(afterDigits[:len(afterDigits)-len(move)], ".…") {
		return move
	}
	return text
}

// appendTidyMove writes text in ASCII, less all that does not tell which move is meant.
func appendTidyMove(dst []byte, text string) []byte {
	isMark := func(r rune) bool { return isBlank(r) || strings.ContainsRune("+#!?†‡‼⁇⁈⁉.,()", r) }
	text = strings.TrimRightFunc(text, isMark)
	for _, suffix := range []string{"e.p", "e. p", "ep"} {
		if cut := len(text) - len(suffix); cut > 0 && strings.EqualFold(text[cut:], suffix) {
			text = strings.TrimRightFunc(text[:cut], isMark)
		}
	}
	afterRank := false
	for _, r := range text {
		switch {
		case isBlank(r):
			continue
		case afterRank && strings.ContainsRune("=/(", r):
			r = '='
		case isDash(r):
			r = '-'
		case r == '×' || r == ':' || r == 'X' && len(dst) > 0:
			r = 'x'
		case '♔' <= r && r <= '♟':
			r = rune("KQRBNP"[(r-'♔')%6])
		case r >= utf8.RuneSelf:
			r = unicode.MaxASCII
		}
		dst, afterRank = append(dst, byte(r)), isRank(byte(r))
	}
	return dst
}
