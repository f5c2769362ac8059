// Package fen reads the fields of a FEN, and writes its piece placement. Whether
// chess can be played from what it reads is the caller's question.
//
// Squares, sets of squares and pieces are numbered as in package chess.
package fen

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
)

// A Record is what a FEN says. A field that is a dash or is left out is zero.
type Record struct {
	Placement
	PieceHash                 uint64 // the Polyglot hash of the pieces, which costs little while reading them
	Castling                  string // unchecked, because what its letters mean depends on the board
	HalfMoveClock, MoveNumber int32
	EnPassant                 uint8 // a square on rank 3 or 6
	BlackToMove               bool
}

// Read fills a zero Record from text. The fields after the side to move may be
// missing, and a semicolon may follow. An error gives only the cause.
func (r *Record) Read(text string) error {
	rest, err := r.readPlacement(chars.SkipBlanks(withoutSemicolon(text)))
	if err != nil {
		return err
	}
	turn, rest := chars.NextField(rest)
	r.BlackToMove = turn == "b" || turn == "B"
	if !r.BlackToMove && turn != "w" && turn != "W" {
		return fmt.Errorf("the side to move is %s, not w or b", chars.Quote(turn))
	}
	r.Castling, rest = nextOptionalField(rest)
	enPassant, rest := nextOptionalField(rest)
	if err := r.readCounters(rest); err != nil || enPassant == "" {
		return err
	}
	return r.readEnPassant(enPassant)
}

// withoutSemicolon drops the end that a FEN keeps when it is cut from an EPD line.
func withoutSemicolon(text string) string {
	if text != "" && chars.IsDigit(text[len(text)-1]) {
		return text
	}
	return strings.TrimRightFunc(text, func(r rune) bool { return r == ';' || chars.IsBlank(r) })
}

// nextOptionalField gives "" for a dash, and for a field that is left out: the
// text ends, or the counters come next.
func nextOptionalField(s string) (field, rest string) {
	field, rest = chars.NextField(s)
	if field == "-" {
		return "", rest
	}
	if _, isCounter := parseCounter(field); isCounter {
		return "", s
	}
	if r, size := utf8.DecodeRuneInString(field); size == len(field) && chars.IsDash(r) {
		return "", rest
	}
	return field, rest
}

func (r *Record) readEnPassant(field string) error {
	if len(field) != 2 || !movetext.IsFile(chars.Lower(field[0])) || field[1] != '3' && field[1] != '6' {
		return fmt.Errorf("the en passant square %s is neither - nor on rank 3 or 6", chars.Quote(field))
	}
	r.EnPassant = movetext.Square(chars.Lower(field[0]), field[1])
	return nil
}

func (r *Record) readCounters(s string) error {
	clock, s := chars.NextField(s)
	number, s := chars.NextField(s)
	var clockOK, numberOK bool
	r.HalfMoveClock, clockOK = parseCounter(clock)
	r.MoveNumber, numberOK = parseCounter(number)
	switch extra := chars.SkipBlanks(s); {
	case !clockOK:
		return fmt.Errorf("the half-move clock %s is not a number from 0 to %d", chars.Quote(clock), math.MaxInt32)
	case !numberOK:
		return fmt.Errorf("the move number %s is not a number from 0 to %d", chars.Quote(number), math.MaxInt32)
	case extra != "":
		return fmt.Errorf("%s follows the last field", chars.Quote(extra))
	}
	return nil
}

// parseCounter reads a missing counter as zero.
func parseCounter(field string) (int32, bool) {
	var n int64
	for i := range len(field) {
		n = 10*n + int64(field[i]-'0')
		if !chars.IsDigit(field[i]) || n > math.MaxInt32 {
			return 0, false
		}
	}
	return int32(n), true
}
