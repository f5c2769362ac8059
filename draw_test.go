package chess_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPositionOutcome(t *testing.T) {
	const insufficient = "1/2-1/2 (insufficient-material)"
	for _, tt := range []struct{ name, fen, want string }{
		{"white mates", "3R2k1/5ppp/8/8/8/8/8/6K1 b - -", "1-0 (checkmate)"},
		{"black mates", "6k1/8/8/8/8/8/5PPP/3r2K1 w - -", "0-1 (checkmate)"},
		{"a check that a piece can block", "3R2k1/5ppp/8/2b5/8/8/8/7K b - -", "*"},
		{"a check that only en passant ends", "8/8/5ppp/5pkp/6pP/4P1P1/8/K7 b - h3", "*"},
		{"stalemate", "7k/5Q2/6K1/8/8/8/8/8 b - -", "1/2-1/2 (stalemate)"},
		{"bare kings", "4k3/8/8/8/8/8/8/4K3 w - -", insufficient},
		{"one knight", "4k3/8/8/8/8/8/8/4KN2 w - -", insufficient},
		{"one bishop", "4kb2/8/8/8/8/8/8/4K3 w - -", insufficient},
		{"bishops on one colour", "4kb2/8/8/8/8/B7/8/2B1K3 w - -", insufficient},
		{"bishops on both colours", "2b1k3/8/8/8/8/8/8/2B1K3 w - -", "*"},
		{"a knight each", "1n2k3/8/8/8/8/8/8/1N2K3 w - -", "*"},
		{"a knight against a bishop", "2b1k3/8/8/8/8/8/8/1N2K3 w - -", "*"},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w - -", "*"},
		{"one pawn", "4k3/8/8/8/8/8/P7/4K3 w - -", "*"},
		{"99 quiet half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "*"},
		{"100 quiet half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 100 80", "1/2-1/2 (fifty-moves)"},
		{"mate outranks fifty moves", "3R2k1/5ppp/8/8/8/8/8/6K1 b - - 100 80", "1-0 (checkmate)"},
		{"stalemate outranks insufficient material", "7k/5K2/6B1/8/8/8/8/8 b - -", "1/2-1/2 (stalemate)"},
		{"insufficient material outranks fifty moves", "4k3/8/8/8/8/8/8/4K3 w - - 100 80", insufficient},
	} {
		t.Run(tt.name, func(t *testing.T) { assert.Equal(t, tt.want, fen(tt.fen).Outcome().String()) })
	}
}
