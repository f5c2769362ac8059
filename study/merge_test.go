package study_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

func TestMerge(t *testing.T) {
	for _, tt := range []struct{ name, into, from, want string }{
		{"a longer game continues the line", "1. e4", "1. e4 e5 (1... c5)", "1. e4 e5 (1... c5)"},
		{"new moves come last", "1. e4 (1. d4)", "1. c4 (1. f4) e5", "1. e4 (1. d4) (1. c4 e5) (1. f4)"},
		{"siblings are found at any depth", "1. e4 (1. d4 (1. c4))", "1. c4 e5", "1. e4 (1. d4 (1. c4 e5))"},
		{"no annotation is lost", "{a} 1. {b} e4 $1 {c}", "{d} 1. {e} e4 $14 {f}", "{a} {d} 1. {b} {e} e4 $1 $14 {c} {f}"},
		{"no annotation is doubled", "{a} 1. e4 $1 {b c}", "{ a } 1. e4 $1 {b\nc}", "{a} 1. e4 $1 {b c}"},
		{"a part of a comment is another comment", "1. e4 {not good}", "1. e4 {good}", "1. e4 {not good} {good}"},
		{"a repeated move becomes one", "", "1. e4 {a} (1. e4 {b} c5) e5", "1. e4 {a} {b} 1... e5 (1... c5)"},
		{"both copies of a move count", "1. e4 (1. e4 {b} c5)", "1. e4 {b} c5 2. c3", "1. e4 (1. e4 {b} 1... c5 2. c3)"},
		{"passes match", "1. e4 -- 2. d4", "1. e4 -- 2. c4", "1. e4 -- 2. d4 (2. c4)"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			into, from := parse(t, "[Event \"?\"]\n"+tt.into), parse(t, tt.from)
			for _, source := range []*chess.PGNGame{from, from, into, nil} {
				require.NoError(t, study.Merge(into, source))
				assert.Equal(t, tt.want, moveText(into))
			}
		})
	}
}

func TestMergeSharesNoMemory(t *testing.T) {
	const text = "{a} 1. {b} e4 $1 {c} 1... e5 $2 {d} ({e} 1... c5 $3 {f})"
	into, from := parse(t, "1. e4"), parse(t, text)
	require.NoError(t, study.Merge(into, from))
	clear(from.Comments)
	for step := range from.Walk() {
		clear(step.NAGs)
		clear(step.Before)
		clear(step.After)
		step.Move = 0
	}
	assert.Equal(t, text, moveText(into))
}

func TestARefusedMergeChangesNothing(t *testing.T) {
	illegal := parse(t, "{a} 1. e4 {b} e5 2. Nf3 (2. d4)")
	illegal.Moves[2].Variations[0][0].Move = chess.NewMove(chess.D2, chess.D5, 0)
	for cause, from := range map[string]*chess.PGNGame{
		"move 2 of the game": illegal,
		castlingFEN:          {Start: chess.MustParseFEN(castlingFEN)},
		`"nonsense"`:         {Tags: []chess.PGNTag{{Name: "FEN", Value: "nonsense"}}},
	} {
		into := parse(t, "1. e4")
		assert.ErrorContains(t, study.Merge(into, from), cause)
		assert.Equal(t, parse(t, "1. e4"), into)
	}
	assert.ErrorIs(t, study.Merge(nil, illegal), chess.ErrInvalidSetting)
}

// randomGames chooses among few moves, so that the games share their openings.
func randomGames(count, plies int) (games []*chess.PGNGame) {
	random := rand.New(rand.NewPCG(1, 1))
	for range count {
		g, p := &chess.PGNGame{}, chess.StartPosition()
		for legal := p.LegalMoves(); len(legal) > 0 && len(g.Moves) < plies; legal = p.LegalMoves() {
			m := legal[random.IntN(min(3, len(legal)))]
			g.Moves, p = append(g.Moves, chess.PGNMove{Move: m}), p.PlayUnchecked(m)
		}
		games = append(games, g)
	}
	return games
}

func TestMergeAgreesWithAPointerTree(t *testing.T) {
	var halves [2]chess.PGNGame
	var want tree
	for i, g := range randomGames(200, 8) {
		require.NoError(t, study.Merge(&halves[i/100], g))
		want.add(g.Moves)
	}
	require.NoError(t, study.Merge(&halves[0], &halves[1]))
	assert.Equal(t, &want, new(tree).add(halves[0].Moves))
}

func BenchmarkMerge(b *testing.B) {
	const plies = 80
	for _, count := range []int{100, 1000} {
		games := randomGames(count, plies)
		b.Run(fmt.Sprint(count, " games"), func(b *testing.B) {
			for range b.N {
				var all chess.PGNGame
				for _, g := range games {
					require.NoError(b, study.Merge(&all, g))
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*count*plies), "ns/move")
		})
	}
}
