package chess_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chess/chess"
)

// Each case here shows one rule, so that a failure names it. Perft finds more,
// but says less.

func TestWhetherAMoveIsLegal(t *testing.T) {
	for _, tt := range []struct {
		rule, fen, earlier, move string
		legal                    bool
	}{
		{"castling with a clear and safe path", "4k3/8/8/8/8/8/8/4K2R w K -", "", "e1g1", true},
		{"no castling out of check", "4r1k1/8/8/8/8/8/8/4K2R w K -", "", "e1g1", false},
		{"no castling through check", "5rk1/8/8/8/8/8/8/4K2R w K -", "", "e1g1", false},
		{"no castling into check", "k5r1/8/8/8/8/8/8/4K2R w K -", "", "e1g1", false},
		{"long castling ignores an attack on b1", "1r2k3/8/8/8/8/8/8/R3K3 w Q -", "", "e1c1", true},
		{"long castling needs b1 empty", "4k3/8/8/8/8/8/8/RN2K3 w Q -", "", "e1c1", false},
		{"no castling once the king has moved", "4k3/8/8/8/8/8/8/4K2R w K -", "Ke2 Ke7 Ke1 Ke8", "e1g1", false},
		{"no castling once the rook has moved", "4k3/8/8/8/8/8/8/4K2R w K -", "Rh2 Ke7 Rh1 Ke8", "e1g1", false},
		{"a captured rook takes its right along", "4k3/1b6/8/8/8/8/7R/4K2R b K -", "Bxh1 Rxh1 Ke7", "e1g1", false},
		{"en passant at once", "4k3/2p5/8/1P6/8/8/8/4K3 b - -", "c5", "b5c6", true},
		{"en passant expires after one move", "4k3/2p5/8/1P6/8/8/8/4K3 b - -", "c5 Ke2 Ke7", "b5c6", false},
		{"en passant may not uncover the king along the rank", "4k3/1p6/8/K1P4r/8/8/8/8 b - -", "b5", "c5b6", false},
		{"a pinned piece keeps to its line", "4r1k1/8/8/8/8/8/4R3/4K3 w - -", "", "e2d2", false},
		{"a pinned piece may take its pinner", "4r1k1/8/8/8/8/8/4R3/4K3 w - -", "", "e2e8", true},
		{"only the king answers a double check", "4r2k/8/8/8/8/5n2/6P1/4K3 w - -", "", "g2f3", false},
		{"the king cannot hide behind himself", "7k/8/8/8/r2K4/8/8/8 w - -", "", "d4e4", false},
		{"a pawn cannot jump", "4k3/8/8/8/8/4n3/4P3/4K3 w - -", "", "e2e4", false},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			p := after(t, fen(tt.fen), tt.earlier)
			assert.Equal(t, tt.legal, slices.Contains(p.LegalMoves(), uci(tt.move)), "LegalMoves")
			assert.Equal(t, tt.legal, errorOf(p.Play(uci(tt.move))) == nil, "Play")
		})
	}
}

func TestWhatTheDrawRulesCount(t *testing.T) {
	for _, tt := range []struct {
		rule, fen, moves   string
		clock, repetitions int
	}{
		{"a capture resets the clock", "4k3/8/8/8/8/8/r7/R3K3 w - - 9 9", "Rxa2", 0, 1},
		{"a pawn's move resets the clock", "4k3/8/8/8/8/8/P7/4K3 w - - 9 9", "a3", 0, 1},
		{"Chess960 castling is no capture", "4k3/8/8/8/8/8/8/RK6 w A - 9 9", "O-O-O", 10, 1},
		{"a position repeats", "4k3/8/8/8/8/8/8/R3K3 w - -", "Ra2 Ke7 Ra1 Ke8", 4, 2},
		{"a lost castling right makes a new position", "4k3/8/8/8/8/8/8/R3K3 w Q -", "Ra2 Ke7 Ra1 Ke8", 4, 1},
		{"a lost en passant capture makes a new position", "4k3/8/8/1Pp5/8/8/8/4K3 w - c6", "Ke2 Ke7 Ke1 Ke8", 4, 1},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			g := gameAfter(t, tt.fen, chess.Rules{}, tt.moves)
			assert.Equal(t, tt.clock, g.Position().HalfMoveClock())
			assert.Equal(t, tt.repetitions, g.Repetitions())
			assert.Equal(t, tt.repetitions == 2, g.Position().Key() == fen(tt.fen).Key())
		})
	}
}
