package chess_test

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

var levels = []chess.Level{chess.Beginner, chess.Casual, chess.Classic, chess.Club, chess.Sharp}

func TestNodesIsNeverExceeded(t *testing.T) {
	for _, p := range []chess.Position{fen(kiwipete), fen(tangled)} {
		for _, nodes := range []uint64{1, 2, 47, 256, 257, 20_000} {
			result := search(t, chess.Searcher{Nodes: nodes, Quiescence: nodes%2 == 0}, p)
			assert.Equal(t, nodes, result.Nodes)
			assert.Contains(t, p.LegalMoves(), result.Move)
		}
	}
}

func TestAnUnfinishedDepthIsThrownAway(t *testing.T) {
	var reports []chess.SearchResult
	s := chess.Searcher{Nodes: 9000, OnDepth: func(r chess.SearchResult) { reports = append(reports, r) }}
	result := search(t, s, fen(kiwipete))
	require.Len(t, reports, result.Depth)
	for i, report := range reports {
		assert.Equal(t, search(t, chess.Searcher{Depth: i + 1}, fen(kiwipete)), report)
	}
	assert.Equal(t, reports[len(reports)-1].Lines, result.Lines)
}

func TestATimeLimitIsNoErrorButADeadlineIs(t *testing.T) {
	assert.NotZero(t, search(t, chess.Searcher{MoveTime: time.Millisecond, Quiescence: true}, fen(tangled)).Move)

	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	result, err := chess.Searcher{Depth: 20, Quiescence: true}.Search(ctx, fen(tangled))
	assert.ErrorIs(t, err, context.DeadlineExceeded)
	assert.NotZero(t, result.Move)
}

func TestQuiescenceSeesTheRecapture(t *testing.T) {
	p, greedy := fen("4k3/8/2p5/3p4/8/8/8/3QK3 w - -"), uci("d1d5")
	assert.Equal(t, greedy, search(t, chess.Searcher{Depth: 1}, p).Move)
	assert.NotEqual(t, greedy, search(t, chess.Searcher{Depth: 1, Quiescence: true}, p).Move)
}

func TestALevelSuppliesItsSettings(t *testing.T) {
	t.Parallel()
	type settings = chess.Searcher
	for name, tt := range map[string]struct{ given, want settings }{
		"alone":                 {settings{Level: chess.Beginner}, settings{Depth: 1, Margin: 150}},
		"with quiescence":       {settings{Level: chess.Club}, chess.NewSearcher(chess.Club)},
		"with its node budget":  {settings{Level: chess.Sharp}, chess.NewSearcher(chess.Sharp)},
		"under a time limit":    {settings{Level: chess.Club, MoveTime: time.Hour}, chess.NewSearcher(chess.Club)},
		"but for a margin":      {settings{Level: chess.Casual, Margin: 500}, settings{Depth: 2, Margin: 500}},
		"unless it has a depth": {settings{Level: chess.Beginner, Depth: 1}, settings{Depth: 1}},
	} {
		tt.given.Seed, tt.want.Seed = 3, 3
		assert.Equal(t, search(t, tt.want, chess.StartPosition()), search(t, tt.given, chess.StartPosition()), name)
	}

	unbounded := chess.NewSearcher(chess.Club)
	unbounded.Nodes, unbounded.MoveTime = 0, time.Hour
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	unbounded.OnDepth = func(r chess.SearchResult) {
		if r.Nodes > chess.NewSearcher(chess.Club).Nodes {
			cancel()
		}
	}
	assert.ErrorIs(t, errorOf(unbounded.Search(ctx, chess.StartPosition())), context.Canceled, "a node budget can be lifted")
}

const crowdedMateInOne = "rnbk2nr/2bp2pp/pp6/1P2pp2/PQpPP1PP/2P5/1B1K1PB1/RN4q1 w - - 2 17"

func TestQuiescenceComesToRest(t *testing.T) {
	t.Parallel()
	for _, text := range []string{tangled, crowdedMateInOne, "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - -"} {
		for _, s := range []chess.Searcher{{Level: chess.Club}, {Quiescence: true, Depth: 1, Nodes: 60_000}, master(60_000)} {
			assert.Positive(t, search(t, s, fen(text)).Depth, "%v in %s", s.Level, text)
		}
	}
}

func TestAnUnfinishedFirstDepthPlaysTheBestMoveSeen(t *testing.T) {
	for _, level := range []chess.Level{chess.Classic, chess.Club, chess.Master} {
		for _, nodes := range []uint64{1, 5, 30} {
			result := search(t, chess.Searcher{Level: level, Quiescence: true, Nodes: nodes}, fen(crowdedMateInOne))
			assert.Equal(t, "b4f8 #1", fmt.Sprint(result.Move, result.Score), "%v with %d nodes", level, nodes)
		}
	}
	// Taking the guarded rook is tried first, and taking the free knight second.
	result := search(t, chess.Searcher{Quiescence: true, Nodes: 5}, fen("7k/8/2p5/3r4/n7/8/8/3Q2K1 w - -"))
	assert.Equal(t, "d1a4 0", fmt.Sprint(result.Move, result.Depth))
}

func TestLinesAndMarginsUseExactScores(t *testing.T) {
	t.Parallel()
	for _, p := range spread(12, scaled(40)) {
		exact := map[chess.Move]int{}
		var ranked []int
		for _, m := range p.LegalMoves() {
			exact[m] = -minimax(p.PlayUnchecked(m), 1, 1, chess.Evaluate)
			ranked = append(ranked, exact[m])
		}
		slices.SortFunc(ranked, func(a, b int) int { return b - a })

		best := search(t, chess.Searcher{Depth: 2, Lines: 4}, p)
		require.Len(t, best.Lines, min(4, len(ranked)))
		for i, line := range best.Lines {
			require.Equal(t, []int{ranked[i], ranked[i]}, []int{asMinimax(line.Score), exact[line.Move]}, p)
		}

		chosen := map[chess.Move]bool{}
		for seed := range uint64(400) {
			result := search(t, chess.Searcher{Depth: 2, Margin: 20, Seed: seed + 1}, p)
			require.Equal(t, exact[result.Move], asMinimax(result.Score))
			chosen[result.Move] = true
		}
		for m, score := range exact {
			if _, mate := best.Score.Mate(); mate {
				require.Equal(t, m == best.Move, chosen[m], p)
			} else {
				require.Equal(t, score >= ranked[0]-20, chosen[m], "%v in %v", m, p)
			}
		}
	}
}

func TestAMarginWithNoSeedVaries(t *testing.T) {
	chosen := map[chess.Move]bool{}
	for range 50 {
		chosen[search(t, chess.NewSearcher(chess.Beginner), chess.StartPosition()).Move] = true
	}
	assert.Greater(t, len(chosen), 1)
}

func TestSearchGameKnowsRepetition(t *testing.T) {
	const start = "6k1/8/8/8/8/8/8/Q5K1 w - -"
	searchGame := func(s chess.Searcher, rules chess.Rules, start, moves string) chess.SearchResult {
		result, err := s.SearchGame(context.Background(), gameAfter(t, start, rules, moves))
		require.NoError(t, err)
		return result
	}
	const losing = "Qa2+ Kh8 Qa1+ Kg8 Qa2+ Kh8 Qa1+"
	for _, rules := range []chess.Rules{{}, chess.FIDERules()} {
		result := searchGame(chess.Searcher{}, rules, start, losing)
		assert.Equal(t, "h8g8 +0.00", fmt.Sprint(result.Move, result.Score), "the loser seeks it")
	}
	assert.Negative(t, searchGame(chess.Searcher{}, chess.TableRules(), start, losing).Score)

	// The winner would like its queen on a1, but for the repetition.
	likesA1 := chess.Searcher{Depth: 1, Eval: func(p chess.Position) int { return -1 - int(p.Pieces(chess.White, chess.Queen)&1) }}
	const winning, blackFirst = "Kh7 Qa2 Kg7 Qa1+ Kh7 Qa2 Kg7", "8/6k1/8/8/8/8/8/Q5K1 b - -"
	assert.Equal(t, uci("a2a1"), searchGame(likesA1, chess.TableRules(), blackFirst, winning).Move)
	assert.NotEqual(t, uci("a2a1"), searchGame(likesA1, chess.Rules{}, blackFirst, winning).Move)

	over := chess.NewGame()
	require.NoError(t, over.Resign(chess.White))
	assert.ErrorIs(t, errorOf(chess.Searcher{}.SearchGame(context.Background(), over)), chess.ErrGameOver)
}

func TestClubAndSharpMateABareKing(t *testing.T) {
	for level, games := range map[chess.Level]int{chess.Club: scaled(30), chess.Sharp: max(scaled(10)/5, 1)} {
		t.Run(level.String(), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(13, uint64(level)))
			for played := 0; played < games; {
				var cells [64]byte
				for i, sq := range random.Perm(64)[:3] {
					cells[sq] = []string{"KkR", "KkQ"}[played%3/2][i]
				}
				start, err := chess.ParseFEN(placement(cells) + " w - -")
				if err != nil {
					continue
				}
				played++
				g, hunter := gameAfter(t, start.FEN(), chess.Rules{}, ""), chess.NewSearcher(level)
				hunter.Seed = random.Uint64()
				for !g.Outcome().Over() {
					s := []chess.Searcher{hunter, {Level: chess.Club, Depth: 4}}[g.Position().Turn()]
					result, err := s.SearchGame(context.Background(), g)
					require.NoError(t, err)
					require.NoError(t, g.Play(result.Move))
				}
				assert.Equal(t, chess.Checkmate, g.Outcome().Reason, start)
			}
		})
	}
}

// The digest only pins determinism: CI finds the same one on every platform.
func TestEveryLevelIsTheSameEverywhere(t *testing.T) {
	digest := fnv.New32()
	for _, level := range levels {
		data, err := json.Marshal(chess.NewSearcher(level))
		require.NoError(t, err)
		s := chess.Searcher{}
		require.NoError(t, json.Unmarshal(data, &s))
		s.Seed = 1
		for _, p := range []string{kiwipete, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"} {
			result := search(t, s, fen(p))
			fmt.Fprintln(digest, result.PV, result.Score, result.Nodes)
		}
	}
	assert.Equal(t, "ebacf283", fmt.Sprintf("%x", digest.Sum32()))
	assert.ErrorIs(t, errorOf(chess.NewSearcher(99).Search(context.Background(), fen(kiwipete))), chess.ErrInvalidSetting)
}

// The levels' strengths were measured with these settings.
func TestTheLevelsKeepTheirSettings(t *testing.T) {
	for _, want := range []chess.Searcher{
		{Level: chess.Beginner, Depth: 1, Margin: 150},
		{Level: chess.Casual, Depth: 2, Margin: 40},
		{Level: chess.Club, Quiescence: true, Nodes: 60_000, Margin: 16},
		{Level: chess.Sharp, Quiescence: true, Nodes: 2_000_000},
	} {
		assert.Equal(t, want, chess.NewSearcher(want.Level))
	}
}

// ratedGame plays from a position to the end, and returns the game.
func ratedGame(t *testing.T, start chess.Position, players [2]chess.Searcher) *chess.Game {
	g, err := chess.NewGameFrom(start, chess.Rules{})
	require.NoError(t, err)
	for !g.Outcome().Over() {
		result, err := players[g.Position().Turn()].SearchGame(context.Background(), g)
		require.NoError(t, err)
		require.NoError(t, g.Play(result.Move))
	}
	return g
}

func rated(elo int, seed uint64) chess.Searcher {
	s := chess.NewRatedSearcher(elo)
	s.Seed = seed
	return s
}

func TestAHigherRatingBeatsALowerOne(t *testing.T) {
	for elo := chess.MinElo; elo <= 400+scaled(1200); elo += 400 {
		wins := 0
		for seed := range uint64(20) {
			stronger := chess.Color(seed % 2)
			players := [2]chess.Searcher{rated(elo, seed+1), rated(elo, seed+1)}
			players[stronger] = rated(elo+400, seed+100)
			if winner, ok := ratedGame(t, chess.StartPosition(), players).Outcome().Result.Winner(); ok && winner == stronger {
				wins++
			}
		}
		assert.GreaterOrEqual(t, wins, 13, "400 points should win about 17 of 20, above %d", elo)
	}
}

func TestARatedSearcherVariesUnlessItIsSeeded(t *testing.T) {
	moves := func(seed uint64) string {
		return fmt.Sprint(ratedGame(t, chess.StartPosition(), [2]chess.Searcher{rated(1500, seed), rated(1100, seed)}).Moves())
	}
	assert.Equal(t, moves(7), moves(7))
	assert.NotEqual(t, moves(7), moves(8))
	assert.NotEqual(t, moves(0), moves(0))
}

func TestARatedSearcherTakesAMateInOne(t *testing.T) {
	found := 0
	for i, p := range variedPositions(35, scaled(8000)) {
		mates := func(m chess.Move) bool { return p.PlayUnchecked(m).Outcome().Reason == chess.Checkmate }
		if !slices.ContainsFunc(p.LegalMoves(), mates) {
			continue
		}
		result, err := rated(800+i%1200, uint64(i+1)).Search(context.Background(), p)
		require.NoError(t, err)
		require.True(t, mates(result.Move), p)
		found++
	}
	assert.Greater(t, found, scaled(100))
}

func TestARatedSearcherMatesABareKing(t *testing.T) {
	random := rand.New(rand.NewPCG(36, 0))
	for i, piece := range []chess.Piece{chess.WhiteQueen, chess.WhiteRook} {
		elo := []int{800, 1200}[i]
		for played := 0; played < scaled(10); {
			var setup chess.Setup
			places := random.Perm(64)
			setup.Pieces[places[0]], setup.Pieces[places[1]], setup.Pieces[places[2]] = chess.WhiteKing, chess.BlackKing, piece
			if start, err := setup.Position(); err == nil {
				played++
				g := ratedGame(t, start, [2]chess.Searcher{rated(elo, uint64(played)), {Level: chess.Master, Nodes: 5000}})
				assert.Equal(t, chess.Outcome{Result: chess.WhiteWins, Reason: chess.Checkmate}, g.Outcome(), start)
			}
		}
	}
}

func TestARatingOutOfRange(t *testing.T) {
	assert.Equal(t, chess.MinElo, chess.NewRatedSearcher(-5).Elo)
	assert.Equal(t, chess.MaxElo, chess.NewRatedSearcher(9000).Elo)
	assert.ErrorIs(t, errorOf(chess.Searcher{Elo: 100}.Search(context.Background(), chess.StartPosition())), chess.ErrInvalidSetting)
}

func TestMateInAndWinChance(t *testing.T) {
	for _, moves := range []int{1, -1, 0, 30, -30} {
		got, ok := chess.MateIn(moves).Mate()
		assert.True(t, ok)
		assert.Equal(t, moves, got)
		opponents, _ := (-chess.MateIn(moves)).Mate()
		assert.Equal(t, -moves, opponents, "negating a mate keeps its length")
	}
	assert.Greater(t, chess.MateIn(1), chess.MateIn(math.MaxInt))
	assert.Greater(t, chess.MateIn(math.MinInt), chess.MateIn(-1))
	for score, want := range map[chess.Score]float64{0: 0.5, 300: 0.7511, -100: 0.4090, chess.MateIn(9): 1, chess.MateIn(-9): 0} {
		assert.InDelta(t, want, score.WinChance(), 0.0001)
	}
}
