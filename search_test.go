package chess_test

import (
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func search(t testing.TB, s chess.Searcher, p chess.Position) chess.SearchResult {
	t.Helper()
	result, err := s.Search(context.Background(), p)
	require.NoError(t, err, p)
	return result
}

func ongoing(positions []chess.Position) []chess.Position {
	return slices.DeleteFunc(positions, func(p chess.Position) bool { return p.Outcome().Over() })
}

// spread returns every nth position in which play goes on.
func spread(seed uint64, count int) (positions []chess.Position) {
	const n = 7
	for i, p := range variedPositions(seed, n*count) {
		if i%n == 0 {
			positions = append(positions, p)
		}
	}
	return ongoing(positions)
}

const slowMate = 1_000_000

// minimax is the definition that alpha-beta must equal.
func minimax(p chess.Position, depth, ply int, eval func(chess.Position) int) int {
	switch outcome := p.Outcome(); {
	case outcome.Reason == chess.Checkmate:
		return ply - slowMate
	case outcome.Over() && ply > 0:
		return 0
	case depth == 0:
		return eval(p)
	}
	best := math.MinInt
	for _, m := range p.LegalMoves() {
		best = max(best, -minimax(p.PlayUnchecked(m), depth-1, ply+1, eval))
	}
	return best
}

// asMinimax puts a Score on minimax's scale.
func asMinimax(s chess.Score) int {
	switch moves, ok := s.Mate(); {
	case !ok:
		return int(s)
	case moves > 0:
		return slowMate - (2*moves - 1)
	default:
		return -2*moves - slowMate
	}
}

func noise(p chess.Position) int { return int(p.Hash()%2001) - 1000 }

func TestAlphaBetaEqualsMinimax(t *testing.T) {
	t.Parallel()
	for i, p := range spread(7, scaled(300)) {
		s, depth, eval := chess.Searcher{}, 3, chess.Evaluate
		if i%3 == 0 {
			depth, eval = 1+i%4%3, noise
			s = chess.Searcher{Depth: depth, Eval: eval}
		}
		result := search(t, s, p)
		want := minimax(p, depth, 0, eval)
		require.Equal(t, want, asMinimax(result.Score), p)
		require.Equal(t, depth, result.Depth)
		require.Equal(t, result.Move, result.PV[0])

		// The principal variation leads to the very position that gives the score.
		for ply, m := range result.PV {
			require.Contains(t, p.LegalMoves(), m)
			p, want = p.PlayUnchecked(m), -want
			require.Equal(t, want, minimax(p, depth-ply-1, ply+1, eval))
		}
		require.True(t, len(result.PV) == depth || p.Outcome().Over())
	}
}

// matesIn reports whether m forces mate within so many moves.
func matesIn(p chess.Position, m chess.Move, moves int) bool {
	p = p.PlayUnchecked(m)
	if outcome := p.Outcome(); outcome.Over() || moves == 1 {
		return outcome.Reason == chess.Checkmate
	}
	return !slices.ContainsFunc(p.LegalMoves(), func(reply chess.Move) bool {
		next := p.PlayUnchecked(reply)
		return next.Outcome().Over() || !canMateIn(next, moves-1)
	})
}

func canMateIn(p chess.Position, moves int) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m chess.Move) bool { return matesIn(p, m, moves) })
}

func TestClassicFindsEveryMateInOneAndTwo(t *testing.T) {
	t.Parallel()
	var found [3]int
	for _, p := range ongoing(variedPositions(8, scaled(5000))) {
		want := slices.IndexFunc([]int{1, 2}, func(moves int) bool { return canMateIn(p, moves) }) + 1
		result := search(t, chess.Searcher{}, p)
		got, _ := result.Score.Mate()
		require.Equal(t, want, max(got, 0), p)
		require.True(t, want == 0 || matesIn(p, result.Move, want), p)
		found[want]++
	}
	assert.NotContains(t, found, 0)
}

func TestAFinishedGameIsScoredAtTheHorizon(t *testing.T) {
	for name, tt := range map[string]struct{ fen, want string }{
		"checkmate":             {"6k1/5ppp/8/8/8/8/8/3R2K1 w - -", "#1"},
		"fifty moves":           {"7k/8/8/8/8/8/8/KQ6 w - - 99 80", "+0.00"},
		"insufficient material": {"7k/8/8/8/8/8/1r6/KN6 w - -", "+0.00"},
	} {
		assert.Equal(t, tt.want, search(t, chess.Searcher{Depth: 1}, fen(tt.fen)).Score.String(), name)
	}
	stalemating := fen("7k/5n2/6K1/8/2Q5/8/8/8 w - -")
	assert.NotEqual(t, uci("c4f7"), search(t, chess.Searcher{Depth: 1}, stalemating).Move)
}

func TestMirroredPositionsEvaluateAlike(t *testing.T) {
	for _, p := range variedPositions(9, scaled(2000)) {
		require.Equal(t, chess.Evaluate(p), chess.Evaluate(mirrored(p)), p)
	}
}

func TestEvaluateLikesMaterialCentralPawnsAndACastledKing(t *testing.T) {
	for letter, value := range map[string]int{"P": 100, "N": 320, "B": 330, "R": 500, "Q": 900} {
		assert.InDelta(t, value, chess.Evaluate(fen("4k3/8/8/8/8/1"+letter+"6/8/4K3 w - -")), 6, letter)
	}
	forWhite := func(start, moves string) int { return -chess.Evaluate(after(t, fen(start), moves)) }
	assert.Greater(t, forWhite(startFEN, "e4"), forWhite(startFEN, "h4"))
	assert.Greater(t, forWhite(kiwipete, "O-O"), forWhite(kiwipete, "Rf1"))
}

// The digest only pins determinism: CI finds the same one on every platform.
func TestClassicIsTheSameEverywhere(t *testing.T) {
	digest := fnv.New32()
	for _, p := range spread(10, 50) {
		result := search(t, chess.Searcher{}, p)
		fmt.Fprintln(digest, p.LegalMoves(), result.PV, result.Score, result.Nodes)
	}
	assert.Equal(t, "c24c8799", fmt.Sprintf("%x", digest.Sum32()))
}

func TestACancelledSearchGivesItsBestMoveSoFar(t *testing.T) {
	p := fen(kiwipete)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := chess.Searcher{Depth: math.MaxInt, OnDepth: func(result chess.SearchResult) {
		if result.Depth == 3 {
			cancel()
		}
	}}
	result, err := s.Search(ctx, p)
	require.ErrorIs(t, err, context.Canceled)
	classic := search(t, chess.Searcher{}, p)
	assert.Equal(t, classic.PV, result.PV)
	assert.Less(t, result.Nodes, classic.Nodes+1000)

	result, err = s.Search(ctx, p)
	require.ErrorIs(t, err, context.Canceled)
	assert.Contains(t, p.LegalMoves(), result.Move)
}

func TestSearchRefuses(t *testing.T) {
	ctx := context.Background()
	assert.ErrorIs(t, errorOf(chess.Searcher{}.Search(ctx, fen("7k/5Q2/6K1/8/8/8/8/8 b - -"))), chess.ErrGameOver)
	for _, s := range []chess.Searcher{{Depth: -1}, {MoveTime: -1}, {Margin: -1}, {Lines: -1}} {
		assert.ErrorIs(t, errorOf(s.Search(ctx, chess.StartPosition())), chess.ErrInvalidSetting)
	}
}

func TestAnEvaluationCannotPassForAMate(t *testing.T) {
	for _, extreme := range []int{math.MaxInt, math.MinInt} {
		_, mate := search(t, chess.Searcher{Eval: func(chess.Position) int { return extreme }}, chess.StartPosition()).Score.Mate()
		assert.False(t, mate)
	}
}

func TestSearchDoesNotAllocatePerNode(t *testing.T) {
	assert.Less(t, testing.AllocsPerRun(1, func() { search(t, chess.Searcher{Depth: 4}, fen(kiwipete)) }), 40.0)
}

func TestNoMarginWalksIntoAMate(t *testing.T) {
	p := fen("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -")
	for seed := range uint64(100) {
		move := search(t, chess.Searcher{Depth: 2, Margin: math.MaxInt, Seed: seed + 1}, p).Move
		require.False(t, canMateIn(p.PlayUnchecked(move), 1), move)
	}
}

func TestTheLoserReachesFiftyMovesOnTheLastPly(t *testing.T) {
	// After Rg8+, taking the rook still loses, and Kh7 draws.
	s := chess.Searcher{Depth: 2, Moves: []chess.Move{uci("g1g8")}}
	assert.Zero(t, search(t, s, fen("7k/8/8/8/8/8/2PP4/KN4R1 w - - 98 80")).Score)
}
