package chess_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
		{"a stalemate is no checkmate", "7k/8/6K1/5Q2/8/8/8/8 w - -", "f5f7", chess.MoveInfo{
			Move: uci("f5f7"), Piece: chess.WhiteQueen, To: chess.F7}},
		{"the piece that is promoted is a pawn", "8/P6k/8/8/8/8/8/K7 w - -", "a7a8q", chess.MoveInfo{
			Move: uci("a7a8q"), Piece: chess.WhitePawn, To: chess.A8}},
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

func TestPremoveTargets(t *testing.T) {
	for name, c := range map[string]struct {
		fen  string
		from chess.Square
		want chess.Bitboard
	}{
		"none for the side to move":      {startFEN, chess.E2, 0},
		"none from an empty square":      {startFEN, chess.E4, 0},
		"none from off the board":        {startFEN, chess.E7 + 64, 0},
		"a pawn at home has both steps":  {startFEN, chess.E7, squares(chess.E6, chess.E5, chess.D6, chess.F6)},
		"a blocked pawn keeps its step":  {"4k3/8/8/p7/P7/8/8/4K3 b - -", chess.A4, squares(chess.A5, chess.B5)},
		"a friend's square counts":       {startFEN, chess.G8, squares(chess.E7, chess.F6, chess.H6)},
		"a bishop looks through pieces":  {startFEN, chess.C8, squares(chess.B7, chess.A6, chess.D7, chess.E6, chess.F5, chess.G4, chess.H3)},
		"castling needs only the right":  {"rn2k1nr/8/8/8/8/8/8/R3K3 w Qk -", chess.E8, squares(chess.D8, chess.F8, chess.D7, chess.E7, chess.F7, chess.G8)},
		"Chess960 castling names a rook": {"4k3/8/8/8/8/8/8/1K4R1 b G -", chess.B1, squares(chess.A1, chess.C1, chess.A2, chess.B2, chess.C2, chess.G1)},
	} {
		assert.Equal(t, c.want, fen(c.fen).PremoveTargets(c.from), name)
	}
	assert.Zero(t, chess.Position{}.PremoveTargets(chess.A1))
}

func TestEveryLegalMoveCouldHaveBeenPremoved(t *testing.T) {
	for _, p := range variedPositions(13, scaled(2000)) {
		for _, reply := range p.LegalMoves() {
			for _, m := range p.PlayUnchecked(reply).LegalMoves() {
				if !p.PremoveTargets(m.From()).Has(m.To()) {
					require.Failf(t, "not offered", "%v after %v in %v", m, reply, p)
				}
			}
		}
	}
}

func ExamplePosition_PremoveTargets() {
	p := chess.StartPosition() // White is thinking
	for to := range p.PremoveTargets(chess.E7).All() {
		fmt.Print(to, " ")
	}
	// Output: e5 d6 e6 f6
}
