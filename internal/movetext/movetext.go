// Package movetext reads the text of a move, with no position in sight. It says
// what the text asks for. Whether any legal move fits is the caller's question.
//
// Squares, sets of squares and pieces are numbered as in package chess.
package movetext

import "strings"

// A Piece is a kind of piece.
type Piece uint8

// The kinds of piece.
const (
	NoPiece Piece = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// A Pattern is what text says about a move. The zero Pattern fits no move.
type Pattern struct {
	Origins   uint64 // the squares that the piece may come from
	Piece     Piece  // NoPiece if only an origin square is given, as in UCI
	To        uint8  // a square, ShortCastling or LongCastling
	Promotion Piece
}

// The values of Pattern.To that are not squares.
const (
	ShortCastling = 64 + iota
	LongCastling
)

// IsCastling reports O-O and O-O-O.
func (p Pattern) IsCastling() bool { return p.To >= ShortCastling }

var pieceOfLetter = [256]Piece{
	'P': Pawn, 'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King,
	'p': Pawn, 'n': Knight, 'b': Bishop, 'r': Rook, 'q': Queen, 'k': King,
}

// PieceOf returns the piece that an English letter stands for, in either case.
func PieceOf(letter byte) Piece { return pieceOfLetter[letter] }

// IsFile reports a letter from a to h.
func IsFile(c byte) bool { return 'a' <= c && c <= 'h' }

// IsRank reports a digit from 1 to 8.
func IsRank(c byte) bool { return '1' <= c && c <= '8' }

// Square returns the number of the square with a file letter and a rank digit.
func Square(file, rank byte) uint8 { return 8*(rank-'1') + file - 'a' }

const anywhere = ^uint64(0)

func onFile(letter byte) uint64 { return 0x0101010101010101 << (letter - 'a') }
func onRank(digit byte) uint64  { return 0xff << (8 * (digit - '1')) }

var isMark = [256]bool{'+': true, '#': true, '!': true, '?': true}

// Scan reads castling, or [piece][file][rank][x or -]square[[=]piece][marks].
func Scan(s string) (p Pattern, ok bool) {
	for s != "" && isMark[s[len(s)-1]] {
		s = s[:len(s)-1]
	}
	if len(s) > 2 && !IsRank(s[len(s)-1]) {
		p.Promotion = PieceOf(s[len(s)-1])
		if p.Promotion == NoPiece {
			return scanCastling(s)
		}
		s = strings.TrimSuffix(s[:len(s)-1], "=")
	}
	if len(s) < 2 || !IsFile(s[len(s)-2]) || !IsRank(s[len(s)-1]) {
		return scanCastling(s)
	}
	toFile := s[len(s)-2]
	p.To, s = Square(toFile, s[len(s)-1]), s[:len(s)-2]
	if s == "" {
		p.Piece, p.Origins = Pawn, onFile(toFile)
		return p, true
	}

	separator := s[len(s)-1]
	if len(s) > 1 && (separator == 'x' || separator == '-') {
		s = s[:len(s)-1]
	}
	switch {
	case len(s) == 2 && IsFile(s[0]) && IsRank(s[1]):
		p.Origins = 1 << Square(s[0], s[1])
		return p, true
	case len(s) == 1 && IsFile(s[0]) && (s[0]+1 == toFile || s[0]-1 == toFile):
		p.Piece, p.Origins = Pawn, onFile(s[0])
		return p, true
	}

	p.Piece, p.Origins, s = PieceOf(s[0]), anywhere, s[1:]
	switch {
	case s != "" && IsFile(s[0]):
		p.Origins, s = onFile(s[0]), s[1:]
	case p.Piece == Pawn && separator == 'x':
		p.Origins = ^onFile(toFile)
	case p.Piece == Pawn:
		p.Origins = onFile(toFile)
	}
	if s != "" && IsRank(s[0]) {
		p.Origins, s = p.Origins&onRank(s[0]), s[1:]
	}
	if s != "" || p.Piece == NoPiece {
		return Pattern{}, false
	}
	return p, true
}

func scanCastling(s string) (Pattern, bool) {
	switch s {
	case "O-O", "0-0", "o-o", "O-o", "OO", "00", "oo":
		return Pattern{Piece: King, To: ShortCastling}, true
	case "O-O-O", "0-0-0", "o-o-o", "O-o-o", "OOO", "000", "ooo":
		return Pattern{Piece: King, To: LongCastling}, true
	}
	return Pattern{}, false
}
