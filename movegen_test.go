package chess_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestGeneratorAgreesWithTheSlowReference(t *testing.T) {
	t.Parallel()
	for _, p := range variedPositions(1, scaled(20_000)) {
		slow := newSlowBoard(p)
		want, moves := slow.successors(), p.LegalMoves()
		require.Equal(t, slices.Sorted(maps.Keys(want)), slices.Sorted(slices.Values(moves)), p)
		require.EqualValues(t, len(want), p.Perft(1), p)
		require.Equal(t, len(want) == 0, p.Outcome().Reason == chess.Checkmate || p.Outcome().Reason == chess.Stalemate, p)

		var wantTargets, targets [64]chess.Bitboard
		for i, m := range moves {
			wantTargets[m.From()] |= 1 << m.To()
			// Equality covers the hash, the rights and the counters too.
			if next := want[m]; i%8 == 0 || slow.kind(int(m.From())) == 'K' || slow.kind(int(m.From())) == 'P' {
				require.True(t, fen(next.fen()) == p.PlayUnchecked(m), "%v in %v", m, p)
			}
		}
		for sq := range chess.Square(64) {
			targets[sq] = p.Targets(sq)
		}
		require.Equal(t, wantTargets, targets, p)
	}
}

func TestAttackersAndPinsAgreeWithTheSlowReference(t *testing.T) {
	for _, p := range variedPositions(2, scaled(1000)) {
		slow := newSlowBoard(p)
		require.Equal(t, slow.attackers(slow.king(slow.white), !slow.white), p.Checkers(), p)
		for _, c := range []chess.Color{chess.White, chess.Black} {
			white, king := c == chess.White, int(p.King(c))
			for sq := range chess.Square(64) {
				require.Equal(t, slow.attackers(int(sq), white), p.Attackers(sq, c), p)
				lifted := slow
				lifted.cells[sq] = 0
				pinned := slow.owns(white, int(sq)) && lifted.attackers(king, !white) != slow.attackers(king, !white)
				require.Equal(t, pinned, p.Pinned(c).Has(sq), "%v in %v", sq, p)
			}
		}
	}
}

func TestPlayAcceptsExactlyTheGeneratedMoves(t *testing.T) {
	t.Parallel()
	positions := []chess.Position{fen(kiwipete)}
	for i, c := range append(readSuite(t, "testdata/rules.epd"), readSuite(t, "testdata/chess960.epd")...) {
		if i%10 == 0 || !testing.Short() {
			positions = append(positions, c.Position)
		}
	}
	for _, p := range positions {
		want := map[chess.Move]chess.Position{}
		for _, m := range p.LegalMoves() {
			want[m] = p.PlayUnchecked(m)
			if info, _ := p.Describe(m); info.Castling {
				want[chess.NewMove(m.From(), info.RookFrom, chess.NoPieceType)] = want[m]
			}
		}
		got := map[chess.Move]chess.Position{}
		for encoding := range 1 << 16 {
			next, err := p.Play(chess.Move(encoding))
			if err == nil {
				got[chess.Move(encoding)] = next
			} else if !errors.Is(err, chess.ErrIllegalMove) || next != p {
				require.Fail(t, "a refusal must be ErrIllegalMove and change nothing", "%v: %v", p, err)
			}
		}
		require.Equal(t, want, got, p)
	}
}

func TestEveryMoveRoundTripsThroughSANAndUCI(t *testing.T) {
	t.Parallel()
	for _, p := range variedPositions(3, scaled(6000)) {
		for _, m := range p.LegalMoves() {
			for _, text := range []string{p.SAN(m), m.String()} {
				if got, err := p.ParseMove(text); got != m {
					require.Failf(t, "no round trip", "%s in %v: %v, %v", text, p, got, err)
				}
			}
		}
	}
}

func TestAComposedBoardWithMoreThan256Moves(t *testing.T) {
	p := fen("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1")
	slow := newSlowBoard(p)
	require.Greater(t, len(slow.successors()), 256)
	assert.ElementsMatch(t, slices.Collect(maps.Keys(slow.successors())), p.AppendLegalMoves(nil))
}

func TestAppendLegalMovesWritesOnlyWhatItAppends(t *testing.T) {
	buffer := slices.Repeat([]chess.Move{7}, 64)
	moves := chess.StartPosition().AppendLegalMoves(buffer[:2])
	assert.Equal(t, append([]chess.Move{7, 7}, chess.StartPosition().LegalMoves()...), moves)
	assert.Equal(t, slices.Repeat([]chess.Move{7}, 42), buffer[22:])
}

func TestDescribe(t *testing.T) {
	for _, tt := range []struct {
		name, fen, move string
		want            chess.MoveInfo
	}{
		{"a capture that mates", "3r2k1/5ppp/8/8/8/8/8/3R2K1 w - -", "d1d8", chess.MoveInfo{
			Move: uci("d1d8"), Piece: chess.WhiteRook, To: chess.D8, Captured: chess.BlackRook, CapturedOn: chess.D8, Check: true, Checkmate: true}},
		{"en passant takes a pawn on another square", "4k3/8/8/1pP5/8/8/8/4K3 w - b6", "c5b6", chess.MoveInfo{
			Move: uci("c5b6"), Piece: chess.WhitePawn, To: chess.B6, Captured: chess.BlackPawn, CapturedOn: chess.B5, EnPassant: true}},
		{"castling spelled as king takes rook", "5k2/8/8/8/8/8/8/4K2R w K -", "e1h1", chess.MoveInfo{
			Move: uci("e1g1"), Piece: chess.WhiteKing, To: chess.G1, Castling: true, RookFrom: chess.H1, RookTo: chess.F1, Check: true}},
		{"Chess960 castling captures nothing", "rk6/8/8/8/8/8/8/7K b a -", "b8a8", chess.MoveInfo{
			Move: uci("b8a8"), Piece: chess.BlackKing, To: chess.C8, Castling: true, RookFrom: chess.A8, RookTo: chess.D8}},
		{"a step to g1 is not castling", "k7/8/8/8/8/8/8/5K1R w H -", "f1g1", chess.MoveInfo{
			Move: uci("f1g1"), Piece: chess.WhiteKing, To: chess.G1}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got, err := fen(tt.fen).Describe(uci(tt.move))
			require.NoError(t, err)
			assert.Equal(t, tt.want, got)
		})
	}
}
