package chess_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestARefusalSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		fen, move   string
		cause       chess.Cause
		squares     chess.Bitboard
		explanation string
	}{
		{startFEN, "e3e4", chess.CauseNoPiece, squares(chess.E3), "there is no piece on e3"},
		{"4k3/8/8/8/8/8/8/4K3 w - -", "Nf3", chess.CauseNoPiece, 0, "there is no white knight"},
		{startFEN, "e7e5", chess.CauseWrongTurn, squares(chess.E7), "the pawn on e7 is black, and it is white's turn"},
		{startFEN, "g1g3", chess.CauseUnreachable, squares(chess.G1), "the knight on g1 cannot go to g3"},
		{startFEN, "Ne4", chess.CauseUnreachable, squares(chess.B1, chess.G1), "no white knight can go to e4"},
		{startFEN, "exd3", chess.CauseUnreachable, squares(chess.E2), "there is nothing on d3"},
		{startFEN, "Bc4", chess.CauseBlocked, squares(chess.E2), "the bishop is blocked by the pawn on e2"},
		{"4k3/8/8/4p3/4P3/8/8/4K3 w - -", "e5", chess.CauseBlocked, squares(chess.E5), "the pawn is blocked by the pawn on e5"},
		{startFEN, "Nd2", chess.CauseOwnPiece, squares(chess.D2), "white's own pawn stands on d2"},
		{"4k3/8/8/b7/8/2N5/8/4K3 w - -", "c3e4", chess.CausePinned, squares(chess.A5), "the knight is pinned by the bishop on a5"},
		{"4k3/8/8/KpP4r/8/8/8/8 w - b6", "cxb6", chess.CausePinned, squares(chess.H5), "the pawn is pinned by the rook on h5"},
		{"4r2k/8/8/8/8/5n2/6P1/4K3 w - -", "gxf3", chess.CauseStillInCheck, squares(chess.E8), "still be in check from the rook on e8"},
		{"7k/8/8/8/r2K4/8/8/8 w - -", "Ke4", chess.CauseIntoCheck, squares(chess.A4), "would be in check from the rook on a4"},
		{"4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", chess.CauseCastlingRightLost, 0, "white may no longer castle kingside"},
		{"4k3/8/8/8/8/8/8/RN2K3 w Q -", "O-O-O", chess.CauseCastlingBlocked, squares(chess.B1), "blocked by the knight on b1"},
		{"4r2k/8/8/8/8/8/8/R3K3 w Q -", "e1a1", chess.CauseCastlingOutOfCheck, squares(chess.E8), "while in check from the rook on e8"},
		{"3r3k/8/8/8/8/8/8/R3K3 w Q -", "e1c1", chess.CauseCastlingThroughCheck, squares(chess.D8), "cross d1, which is attacked by the rook on d8"},
		{"7k/8/8/8/8/8/8/qR1K4 w B -", "O-O-O", chess.CauseCastlingIntoCheck, squares(chess.A1), "land on c1, which is attacked by the queen on a1"},
		{"4k3/8/8/1pP5/8/8/8/4K3 w - -", "cxb6", chess.CauseNoEnPassant, squares(chess.B5), "only straight after"},
		{promoting, "c7c8", chess.CausePromotionMissing, squares(chess.C8), "say which"},
		{startFEN, "e2e4q", chess.CauseBadPromotion, squares(chess.E4), "only a pawn that reaches the last rank"},
		{"8/K1P4r/8/8/8/8/8/7k w - -", "c7c8", chess.CausePinned, squares(chess.H7), "pinned by the rook on h7"},
	} {
		t.Run(tt.explanation, func(t *testing.T) {
			var refusal *chess.IllegalMoveError
			require.ErrorAs(t, errorOf(fen(tt.fen).ParseMove(tt.move)), &refusal)
			assert.Equal(t, tt.cause, refusal.Cause)
			assert.Equal(t, tt.squares, refusal.Squares)
			assert.ErrorContains(t, refusal, "illegal move "+tt.move+": ")
			assert.ErrorContains(t, refusal, tt.explanation)
			assert.ErrorIs(t, refusal, chess.ErrIllegalMove)
			assert.Equal(t, tt.cause == chess.CausePromotionMissing, errors.Is(refusal, chess.ErrPromotionRequired))
		})
	}
}

func TestEveryRefusalHasSomethingToBlame(t *testing.T) {
	t.Parallel()
	for _, p := range variedPositions(6, scaled(1500)) {
		for from := range p.Occupied(p.Turn()).All() {
			for to := range (^p.Targets(from)).All() {
				var refusal *chess.IllegalMoveError
				if m := chess.NewMove(from, to, chess.NoPieceType); m != 0 && errors.As(errorOf(p.Play(m)), &refusal) &&
					refusal.Squares == 0 && refusal.Cause != chess.CauseCastlingRightLost {
					require.Failf(t, "no square to blame", "%v in %v", refusal, p)
				}
			}
		}
	}
}

func TestAKingInCheckMayNotPassInARecord(t *testing.T) {
	for start, legal := range map[string]bool{"k7/6R1/8/8/8/8/8/7K b - -": true, "k5R1/8/8/8/8/8/8/7K b - -": false} {
		record := chess.PGNGame{Start: fen(start), Moves: []chess.PGNMove{{Move: 0}}}
		assert.Equal(t, legal, record.Final() != chess.Position{}, start)
	}
}
