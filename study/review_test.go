package study_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

type engineFunc func(*chess.Game) (chess.SearchResult, error)

func (f engineFunc) SearchGame(_ context.Context, g *chess.Game) (chess.SearchResult, error) {
	return f(g)
}

// scripted gives the scores by ply, for the side to move, and then 0. It prefers
// the first legal move in the alphabet of UCI.
func scripted(scores ...chess.Score) engineFunc {
	return func(g *chess.Game) (result chess.SearchResult, err error) {
		if g.Outcome().Over() {
			return result, chess.ErrGameOver
		}
		if g.Ply() < len(scores) {
			result.Score = scores[g.Ply()]
		}
		result.Move = slices.MinFunc(g.Position().LegalMoves(), func(a, b chess.Move) int {
			return strings.Compare(a.String(), b.String())
		})
		return result, nil
	}
}

func review(t *testing.T, engine study.Engine, g *chess.PGNGame) *study.Report {
	report, err := study.Review(context.Background(), engine, g)
	require.NoError(t, err)
	require.Len(t, report.Moves, len(g.Moves))
	return report
}

func from(fen string) string { return `[FEN "` + fen + `"] ` }

// The losses and accuracies were worked out from lichess's two formulas.
func TestAMoveIsJudgedByTheWinChanceThatItLoses(t *testing.T) {
	for _, tt := range []struct {
		rule           string
		before, after  chess.Score
		want           study.Judgement
		loss, accuracy float64
	}{
		{"a gain", 0, 80, study.Good, 0, 100},
		{"just under 0.05", 0, -54, study.Good, 0.0495, 79.98},
		{"just over 0.05", 0, -55, study.Inaccuracy, 0.0505, 79.65},
		{"just under 0.10", 0, -110, study.Inaccuracy, 0.0999, 63.61},
		{"just over 0.10", 0, -111, study.Mistake, 0.1008, 63.36},
		{"just under 0.15", 0, -168, study.Mistake, 0.1499, 50.55},
		{"just over 0.15", 0, -169, study.Blunder, 0.1507, 50.35},
		{"a rook less in a won game", 1500, 1000, study.Good, 0.0206, 91.16},
		{"a rook less in a lost game", -1000, -1500, study.Good, 0.0206, 91.16},
		{"a missed mate that still wins", chess.MateIn(2), 1000, study.Good, 0.0246, 89.54},
		{"a missed mate that draws", chess.MateIn(2), 0, study.Blunder, 0.5, 8.53},
		{"a slower mate", chess.MateIn(2), chess.MateIn(9), study.Good, 0, 100},
		{"from mating to mated", chess.MateIn(2), chess.MateIn(-2), study.Blunder, 1, 0},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			white := review(t, scripted(tt.before, -tt.after), parse(t, "1. e4")).Moves[0]
			black := review(t, scripted(0, tt.before, -tt.after), parse(t, "1. e4 e5")).Moves[1]
			for _, m := range []study.MoveReport{white, black} {
				assert.Equal(t, tt.want, m.Judgement)
				assert.InDelta(t, tt.loss, m.Loss, 0.0001)
				assert.InDelta(t, tt.accuracy, m.Accuracy(), 0.01)
			}
		})
	}
}

func TestSomeMovesLoseNothingWhateverTheScores(t *testing.T) {
	for rule, game := range map[string]string{
		"the engine's own move": "1. a3",
		"the only move":         from("7k/8/8/8/8/8/r7/7K w - - 0 1") + "1. Kg1",
		"a pass":                "1. --",
		"a checkmate":           from("6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1") + "1. Rb8#",
	} {
		t.Run(rule, func(t *testing.T) {
			m := review(t, scripted(500, 500), parse(t, game)).Moves[0]
			assert.Zero(t, m.Loss)
			assert.Equal(t, study.Good, m.Judgement)
		})
	}
}

func TestDrawsScoreZeroUnlessPlayWentOn(t *testing.T) {
	const twice = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 "
	nearFifty := from("7k/8/8/8/8/8/8/1R4K1 w - - 99 80")
	blackWins := []chess.Score{-500, 500, -500, 500, -500, 500, -500, 500, -500, 500}
	for _, tt := range []struct {
		rule, game string
		scores     []chess.Score
		ply        int
		after      chess.Score
	}{
		{"stalemate", from("7k/8/8/6Q1/8/8/8/K7 w - - 0 1") + "1. Qg6", blackWins[1:], 0, 0},
		{"a pass after stalemate", from("7k/8/8/6Q1/8/8/8/K7 w - - 0 1") + "1. Qg6 --", blackWins[1:], 0, 0},
		{"a third repetition", twice, blackWins, 7, 0},
		{"a repetition that was ignored", twice + "5. e4", blackWins, 7, 500},
		{"fifty moves", nearFifty + "80. Rb2", blackWins[1:], 0, 0},
		{"fifty moves that were ignored", nearFifty + "80. Rb2 Kg7", blackWins[1:], 0, 500},
		{"bare kings stay a draw", from("7k/8/8/8/8/8/1r6/K7 w - - 0 1") + "1. Kxb2 Kg7 2. Kc3", blackWins, 1, 0},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			assert.Equal(t, tt.after, review(t, scripted(tt.scores...), parse(t, tt.game)).Moves[tt.ply].After)
		})
	}
}

func TestTheEngineSeesEachPositionOnceWithItsHistory(t *testing.T) {
	var seen []int
	engine := engineFunc(func(g *chess.Game) (chess.SearchResult, error) {
		seen = append(seen, g.Ply())
		result, err := scripted()(g)
		return result, errors.Join(err, g.Play(result.Move)) // which must not disturb the review
	})
	review(t, engine, parse(t, "1. e4 e5 2. -- Nc6 3. d4"))
	assert.Equal(t, []int{2, 1, 0, 2, 1, 0}, seen)
}

func TestASidesAccuracyIsTheMeanOfItsMoves(t *testing.T) {
	report := review(t, scripted(0, 0, 0, 200, -200), parse(t, "1. e4 e5 2. d4 --"))
	white, _ := report.Accuracy(chess.White)
	assert.InDelta(t, (100+44.73)/2, white, 0.01)
	_, ok := review(t, scripted(), parse(t, "1. e4 --")).Accuracy(chess.Black)
	assert.False(t, ok, "a pass is no move")
}

func TestAGameWithoutMovesHasAnEmptyReport(t *testing.T) {
	for _, g := range []*chess.PGNGame{nil, {}} {
		report, err := study.Review(context.Background(), nil, g)
		require.NoError(t, err)
		assert.Empty(t, report.Moves)
		assert.NoError(t, report.Annotate(g))
	}
}

func TestReviewErrors(t *testing.T) {
	e4, broken := parse(t, "1. e4").Moves[0], errors.New("broken")
	answering := func(m chess.Move, err error) engineFunc {
		return func(*chess.Game) (chess.SearchResult, error) { return chess.SearchResult{Move: m}, err }
	}
	for _, tt := range []struct {
		rule   string
		engine study.Engine
		game   *chess.PGNGame
		want   error
	}{
		{"an illegal move", nil, &chess.PGNGame{Moves: []chess.PGNMove{e4, e4}}, chess.ErrIllegalMove},
		{"a bad start", nil, &chess.PGNGame{Tags: []chess.PGNTag{{Name: "FEN", Value: "x"}}}, chess.ErrInvalidPosition},
		{"an engine that fails", answering(0, broken), parse(t, "1. e4"), broken},
		{"an engine's illegal move", answering(e4.Move, nil), parse(t, "1. e4"), chess.ErrIllegalMove},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			report, err := study.Review(context.Background(), tt.engine, tt.game)
			assert.ErrorIs(t, err, tt.want)
			assert.Nil(t, report)
		})
	}
}

func TestCancellingStopsEvenAnEngineThatIgnoresIt(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	searches := 0
	_, err := study.Review(ctx, engineFunc(func(g *chess.Game) (chess.SearchResult, error) {
		searches++
		cancel()
		return scripted()(g)
	}), parse(t, "1. e4 e5"))
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, searches)
}

func TestAnnotate(t *testing.T) {
	for _, tt := range []struct {
		rule, game string
		scores     []chess.Score
		want       string
	}{
		{"scores are White's", "1. e4 e5", []chess.Score{20, -20, 30}, "1. e4 {[%eval 0.20]} 1... e5 {[%eval 0.30]}"},
		{"an inaccuracy", "1. e4", []chess.Score{0, 60}, "1. e4 $6 {[%eval -0.60]} (1. a3)"},
		{"a mistake", "1. e4", []chess.Score{0, 120}, "1. e4 $2 {[%eval -1.20]} (1. a3)"},
		{"Black's mate in one", "1. e4", []chess.Score{0, chess.MateIn(1)}, "1. e4 $4 {[%eval #-1]} (1. a3)"},
		{"White's mate in two", "1. e4", []chess.Score{0, chess.MateIn(-2)}, "1. e4 {[%eval #2]}"},
		{"a comment is shared", "1. e4 {Best by test}", nil, "1. e4 {Best by test [%eval 0.00]}"},
		{"a score and a mark are kept", "1. e4! {[%eval 0.3]}", []chess.Score{0, 300}, "1. e4 $1 {[%eval 0.3]} (1. a3)"},
		{"other NAGs and lines are kept", "1. e4 $14 (1. d4)", []chess.Score{0, 300}, "1. e4 $4 $14 {[%eval -3.00]} (1. d4) (1. a3)"},
		{"a known line is not repeated", "1. e4 (1. d4 (1. a3 h6))", []chess.Score{0, 300}, "1. e4 $4 {[%eval -3.00]} (1. d4 (1. a3 h6))"},
		{"a checkmate has no score", from("6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1") + "1. Rb8#", nil, "1. Rb8#"},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			g := parse(t, tt.game)
			report := review(t, scripted(tt.scores...), g)
			for range 2 {
				require.NoError(t, report.Annotate(g))
				assert.Equal(t, moveText(parse(t, from(g.Start.FEN())+tt.want)), moveText(g))
			}
		})
	}
}

func TestAReportFitsOnlyItsOwnGame(t *testing.T) {
	report := review(t, scripted(), parse(t, "1. e4 e5"))
	for _, text := range []string{"1. e4", "1. e4 c5", "1. e4 e5 2. d4", from("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1") + "1. e4 e5"} {
		g := parse(t, text)
		assert.ErrorIs(t, report.Annotate(g), chess.ErrNotAllowed, text)
		assert.Equal(t, parse(t, text), g)
	}
}

func TestMastersJudgements(t *testing.T) {
	for _, tt := range []struct {
		rule, game string
		want       study.Judgement
	}{
		{"allowing mate", from("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1") + "1. Rb7", study.Blunder},
		{"Black starts and misses a mate", from("r5k1/5ppp/8/8/8/8/1R3PPP/6K1 b - - 0 1") + "1... h6", study.Blunder},
		{"a slower mate", from("7k/8/6K1/8/8/8/8/R7 w - - 0 1") + "1. Rb1", study.Good},
		{"a quicker loss", from("6k1/8/6K1/8/8/8/8/R7 b - - 0 1") + "1... Kh8", study.Good},
		{"Chess960 castling that mates", `[Variant "Chess960"] ` + from("4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1") + "1. O-O#", study.Good},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			assert.Equal(t, tt.want, review(t, nil, parse(t, tt.game)).Moves[0].Judgement)
		})
	}
}

func TestAnOnlyMoveCountsTowardsAMate(t *testing.T) {
	moves := review(t, nil, parse(t, from("7k/8/6K1/8/8/8/8/R7 w - - 0 1")+"1. Rc1 -- 2. Rb1 Kg8 3. Rb8#")).Moves
	assert.Equal(t, chess.MateIn(1), moves[2].After)
	assert.Equal(t, chess.MateIn(-1), moves[3].Before)
	assert.Equal(t, chess.MateIn(-1), moves[3].After)
	assert.Equal(t, []chess.Move{moves[3].Move, moves[4].Move}, moves[3].Best)
}

func TestTheDefaultReviewRepeatsItselfAndLeavesTheGameAlone(t *testing.T) {
	g := parse(t, "1. e4")
	assert.Equal(t, review(t, nil, g), review(t, nil, g))
	assert.Equal(t, parse(t, "1. e4"), g)
}

// BenchmarkReview reviews the first 40 moves of Kasparov against Topalov, Wijk aan Zee 1999.
func BenchmarkReview(b *testing.B) {
	g := parse(b, `e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5
		O-O-O Qe7 Kb1 a6 Nc1 O-O-O Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7
		Rhe1 d4 Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4 Re7+ Kb6 Qxd4+ Kxa5 b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4
		Qxf6 Kxa3 Qxa6+ Kxb4 c3+ Kxc3 Qa1+ Kd2 Qb2+ Kd1 Bf1 Rd2 Rd7 Rxd7 Bxc4 bxc4 Qxh8 Rd3 Qa8 c3`)
	for range b.N {
		_, err := study.Review(context.Background(), nil, g)
		require.NoError(b, err)
	}
}
