package chess

import (
	"fmt"
	"strings"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
)

// A Move is an origin, a target and a promotion piece, and nothing else, so a
// move built from two clicks equals the generated one. The zero Move is
// "no move".
//
// With the king on the e-file and the rook in its corner, castling is the
// king's two-square step (e1g1). Otherwise, in Chess960, the king takes his
// own rook. Input may also spell e1g1 as e1h1.
type Move uint16

const (
	originShift    = 6
	promotionShift = 12
)

// NewMove returns the move from one square to another. The promotion is
// NoPieceType, Knight, Bishop, Rook or Queen. If anything is out of range the
// result is the zero Move.
func NewMove(from, to Square, promotion PieceType) Move {
	if from > H8 || to > H8 || promotion != NoPieceType && !promotion.isPromotion() {
		return 0
	}
	return makeMove(from, to, promotion)
}

func makeMove(from, to Square, promotion PieceType) Move {
	return Move(to) | Move(from)<<originShift | Move(promotion)<<promotionShift
}

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m >> originShift & 63) }

// To returns the square that the piece goes to.
func (m Move) To() Square { return Square(m & 63) }

// Promotion returns the piece that a pawn becomes, or NoPieceType.
func (m Move) Promotion() PieceType { return PieceType(m >> promotionShift) }

func (m Move) wellFormed() bool { return m.Promotion() == NoPieceType || m.Promotion().isPromotion() }

// String returns the move in UCI notation: "e2e4", "a7a8q", or "0000" for the
// zero Move.
func (m Move) String() string {
	switch {
	case m == 0:
		return "0000"
	case !m.wellFormed():
		return fmt.Sprintf("Move(%d)", uint16(m))
	case m.Promotion() != NoPieceType:
		return m.From().String() + m.To().String() + string(chars.Lower(pieceLetters[m.Promotion()]))
	}
	return m.From().String() + m.To().String()
}

// MarshalText writes the move in UCI notation.
func (m Move) MarshalText() ([]byte, error) { return marshalText(m, m.wellFormed()) }

// UnmarshalText reads UCI notation. Other notations depend on the position:
// see [Position.ParseMove].
func (m *Move) UnmarshalText(text []byte) error { return unmarshalText(m, text, parseUCI) }

func parseUCI(text string) (Move, error) {
	s := strings.ToLower(strings.TrimSpace(text))
	if s == "0000" {
		return 0, nil
	}
	promotion := NoPieceType
	if len(s) == 5 && PieceType(movetext.PieceOf(s[4])).isPromotion() {
		s, promotion = s[:4], PieceType(movetext.PieceOf(s[4]))
	}
	if len(s) != 4 || !movetext.IsFile(s[0]) || !movetext.IsRank(s[1]) || !movetext.IsFile(s[2]) || !movetext.IsRank(s[3]) {
		return 0, fmt.Errorf("%w: %s is not a UCI move such as e2e4 or a7a8q", ErrSyntax, chars.Quote(text))
	}
	return makeMove(namedSquare(s[0], s[1]), namedSquare(s[2], s[3]), promotion), nil
}
