package chess_test

import (
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func master(nodes uint64) chess.Searcher { return chess.Searcher{Level: chess.Master, Nodes: nodes} }

func TestMasterGivesLegalLinesWithinItsBudget(t *testing.T) {
	t.Parallel()
	table := chess.NewTable(1)
	for i, p := range append(spread(17, scaled(300)), fen(tangled)) {
		s := master(uint64(1 + i*i%9000))
		s.Lines, s.Threads, s.Margin = i%4, i%3, i%2*30
		if i%5 > 0 {
			s.Table = table
		}
		result := search(t, s, p)
		require.LessOrEqual(t, result.Nodes, s.Nodes)
		require.Equal(t, result.Move, result.PV[0])
		for _, line := range result.Lines {
			after(t, p, strings.Trim(fmt.Sprint(line.PV), "[]"))
		}
	}
}

func TestMasterFindsTheNearestMate(t *testing.T) {
	t.Parallel()
	found := 0
	for _, p := range ongoing(variedPositions(18, scaled(2500))) {
		for moves := 1; moves <= 2; moves++ {
			if canMateIn(p, moves) {
				result := search(t, master(500_000), p)
				require.Equal(t, fmt.Sprint("#", moves), result.Score.String(), p)
				require.True(t, matesIn(p, result.Move, moves), p)
				found++
				break
			}
		}
	}
	assert.Positive(t, found)
}

func TestMasterSolves(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ name, fen, want string }{
		{"a smothered mate", "4r2k/6pp/8/6N1/2Q5/8/8/6K1 w - -", "Nf7+"},
		{"Morphy's mate by zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", "Ra6"},
		{"Lasker and Reichhelm's pawn ending", "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -", "Kb1"},
		{"Saavedra's under-promotion", "8/2P5/8/8/3r4/8/2K5/k7 w - -", "c8=R"},
	} {
		assert.Equal(t, tt.want, fen(tt.fen).SAN(search(t, master(600_000), fen(tt.fen)).Move), tt.name)
	}
}

func TestMasterFinishesADepthOnACrowdedBoard(t *testing.T) {
	assert.Positive(t, search(t, master(500_000), fen(tangled)).Depth)
}

func TestEvalIsNeverAskedAboutAFinishedGame(t *testing.T) {
	t.Parallel()
	nearTheEnd := []string{
		"7k/5K2/8/6Q1/8/8/8/8 w - -", "8/8/8/3k4/8/2nK4/3P4/8 w - -", "8/8/8/3k4/8/3K4/3N4/8 w - -", "8/8/8/3k4/8/3K4/3R4/8 w - - 148 99",
	}
	for _, level := range []chess.Level{chess.Classic, chess.Master} {
		s := chess.Searcher{Level: level, Depth: 4, Eval: func(p chess.Position) int {
			require.False(t, p.Outcome().Over(), "%v in %v", level, p)
			return chess.Evaluate(p)
		}}
		for _, text := range nearTheEnd {
			search(t, s, fen(text))
		}
	}
}

func TestMasterSavesItselfByPerpetualCheck(t *testing.T) {
	assert.Zero(t, search(t, master(50_000), fen("6k1/6p1/8/7Q/8/rr6/q4PPP/6K1 w - -")).Score)
}

// The digest only pins determinism: CI finds the same one on every platform.
func TestMasterIsTheSameEverywhere(t *testing.T) {
	digest := fnv.New32()
	for _, p := range spread(19, 8) {
		result := search(t, master(20_000), p)
		fmt.Fprintln(digest, result.PV, result.Score, result.Nodes)
	}
	assert.Equal(t, "cbd131fb", fmt.Sprintf("%x", digest.Sum32()))
}

func TestMasterTakesAtMost32MB(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := chess.NewSearcher(chess.Master)
	s.OnDepth = func(r chess.SearchResult) {
		if r.Depth == 8 {
			cancel()
		}
	}
	var before, now runtime.MemStats
	runtime.ReadMemStats(&before)
	assert.ErrorIs(t, errorOf(s.Search(ctx, fen(kiwipete))), context.Canceled)
	runtime.ReadMemStats(&now)
	assert.Less(t, now.TotalAlloc-before.TotalAlloc, uint64(32e6))
}

func TestAKeptTableSavesWorkUntilItIsCleared(t *testing.T) {
	s := chess.Searcher{Level: chess.Master, Depth: 8, Table: chess.NewTable(1)}
	first := search(t, s, fen(kiwipete))
	assert.Less(t, search(t, s, fen(kiwipete)).Nodes, first.Nodes)
	s.Table.Clear()
	assert.Equal(t, first, search(t, s, fen(kiwipete)))
}

func TestSearchesShareATable(t *testing.T) {
	s := master(5000)
	s.Table, s.Threads = chess.NewTable(1), 2
	var searches sync.WaitGroup
	for _, p := range spread(20, 8) {
		searches.Add(1)
		go func() {
			defer searches.Done()
			result, _ := s.Search(context.Background(), p)
			assert.Contains(t, p.LegalMoves(), result.Move)
		}()
	}
	searches.Wait()
}

func TestAnyClockGivesALegalMove(t *testing.T) {
	for _, level := range []chess.Level{chess.Classic, chess.Master} {
		for _, clock := range []chess.Clock{{}, {Left: -time.Hour, Increment: time.Hour}, {Left: 20 * time.Millisecond, MovesToGo: -1}, {MovesToGo: math.MaxInt}} {
			assert.Contains(t, fen(kiwipete).LegalMoves(), search(t, chess.Searcher{Level: level, Clock: &clock}, fen(kiwipete)).Move)
		}
		forced := search(t, chess.Searcher{Level: level, Clock: &chess.Clock{Left: 1<<63 - 1}}, fen("7k/8/8/8/8/8/r7/K6r w - -"))
		assert.Equal(t, 1, forced.Depth, "an only move takes no thought")
	}
}

func TestASearchWithNoTimeLeftStillSeesMateInOne(t *testing.T) {
	for _, level := range []chess.Level{chess.Classic, chess.Sharp, chess.Master} {
		for _, s := range []chess.Searcher{{Level: level, Clock: &chess.Clock{}}, {Level: level, MoveTime: 1}} {
			assert.Equal(t, uci("d1d8"), search(t, s, fen("6k1/5ppp/8/8/8/8/8/3R2K1 w - -")).Move, level)
		}
	}
}

func TestMasterScoresOnStockfishsScale(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		name, fen string
		stockfish float64 // 15.1, at depth 16
	}{
		{"a knight up", "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 594},
		{"a queen down", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq -", -673},
	} {
		assert.InEpsilon(t, tt.stockfish, float64(search(t, master(50_000), fen(tt.fen)).Score), 0.4, tt.name)
	}
}

func TestAWinThatIsNoMateYetHasAPlausibleScore(t *testing.T) {
	t.Parallel()
	s := master(uint64(scaled(3_000_000)))
	s.OnDepth = func(r chess.SearchResult) {
		if _, mate := r.Score.Mate(); !mate {
			assert.True(t, r.Score > 300 && r.Score < 2000, "%v at depth %d", r.Score, r.Depth)
		}
	}
	search(t, s, fen("8/8/8/4k3/8/8/8/R3K3 w - -"))
}

func TestMasterKnowsTheTextbookEndings(t *testing.T) {
	t.Parallel()
	const draw, win, loss = 0, 1, -1
	for _, tt := range []struct {
		name, fen string
		want      int
	}{
		{"the wrong bishop", "k7/8/8/8/8/8/P7/K1B5 w", draw},
		{"the wrong bishop, for Black", "5b1k/7p/8/8/8/8/8/7K b", draw},
		{"the wrong bishop against a pawn", "k7/7p/8/8/8/8/P7/K1B5 w", draw},
		{"the right bishop", "k7/8/8/8/8/8/P7/KB6 w", win},
		{"doubled rook's pawns", "k7/8/8/8/P7/P7/8/K7 w", draw},
		{"a knight, and a rook's pawn on the seventh", "8/Pk6/8/1N6/1K6/8/8/8 w", draw},
		{"a knight, and a rook's pawn on the sixth", "8/1k6/P7/1K6/8/8/8/2N5 b", loss},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w", draw},
		{"bishop and knight", "8/8/8/4k3/8/8/8/1N2KB2 w", win},
		{"the defender has the opposition", "8/8/8/4k3/8/4K3/4P3/8 w", draw},
		{"the attacker has it", "8/8/8/4k3/8/4K3/4P3/8 b", loss},
		{"the attacker has it, for Black", "8/4p3/4k3/8/4K3/8/8/8 w", loss},
		{"rook against bishop", "8/8/3kb3/8/8/3K4/8/R7 w", draw},
		{"rook against knight", "8/8/3kn3/8/8/3K4/8/R7 w", draw},
		{"rook and bishop against rook", "7r/8/4k3/8/8/3K4/3B4/R7 w", draw},
		{"Philidor's position", "4k3/7R/r7/3KP3/8/8/8/8 b", draw},
		{"Lucena's position", "1K1k4/1P6/8/8/8/8/r7/2R5 w", win},
		{"queen against a bishop's pawn", "7K/4Q3/8/8/8/8/1kp5/8 w", draw},
		{"queen against a knight's pawn", "7K/4Q3/8/8/8/8/1p6/1k6 w", win},
		{"queen against rook", "8/8/3kr3/8/8/3K4/8/Q7 w", win},
	} {
		score := int(search(t, master(50_000), fen(tt.fen+" - -")).Score)
		if tt.want == draw {
			assert.InDelta(t, 0, score, 50, tt.name)
		} else {
			assert.Greater(t, score*tt.want, 200, tt.name)
		}
	}
}

func TestMasterMatesWithBishopAndKnight(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a long ending")
	}
	t.Parallel()
	g, err := chess.NewGameFrom(fen("8/8/8/4k3/8/8/8/1N2KB2 w - -"), chess.Rules{})
	require.NoError(t, err)
	for !g.Outcome().Over() {
		result, err := master(100_000).SearchGame(context.Background(), g)
		require.NoError(t, err)
		require.NoError(t, g.Play(result.Move))
	}
	assert.Equal(t, chess.Checkmate, g.Outcome().Reason)
}

func TestAScoreFadesAsTheFiftyMovesRunOut(t *testing.T) {
	t.Parallel()
	var scores []chess.Score
	for _, plies := range []int{0, 60, 90, 99} {
		scores = append(scores, search(t, master(20_000), fen(fmt.Sprintf("8/8/8/4k3/8/8/8/R3K3 w - - %d 100", plies))).Score)
	}
	assert.IsDecreasing(t, scores)
}

func TestMasterDoesNotRescaleACallersEval(t *testing.T) {
	s := chess.Searcher{Level: chess.Master, Depth: 1, Moves: []chess.Move{uci("e2e4")}, Eval: func(chess.Position) int { return -9000 }}
	assert.Equal(t, chess.Score(9000), search(t, s, chess.StartPosition()).Score)
}

func TestMastersMarginIsInReportedCentipawns(t *testing.T) {
	t.Parallel()
	p, s := fen("4k3/pp6/8/8/8/8/PP6/R3K3 w - -"), chess.Searcher{Level: chess.Master, Depth: 2, Lines: 99, Margin: 25}
	within, chosen := map[chess.Move]bool{}, map[chess.Move]bool{}
	lines := search(t, s, p).Lines
	for _, line := range lines {
		if line.Score >= lines[0].Score-25 {
			within[line.Move] = true
		}
	}
	for seed := range uint64(150) {
		s.Seed = seed + 1
		chosen[search(t, s, p).Move] = true
	}
	assert.Equal(t, within, chosen)
	assert.Less(t, len(within), len(lines))
}

func TestEachThreadHasTheDefaultBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("six million nodes")
	}
	t.Parallel()
	assert.Greater(t, search(t, chess.Searcher{Level: chess.Master, Threads: 2}, fen(kiwipete)).Nodes, uint64(3_000_000))
}

func TestHelperThreadsSearch(t *testing.T) {
	// The calling goroutine waits in OnDepth, so only another thread can evaluate.
	var evaluations atomic.Int64
	s := chess.Searcher{Level: chess.Master, Nodes: 1 << 40, Threads: 2}
	s.Eval = func(p chess.Position) int {
		evaluations.Add(1)
		runtime.Gosched()
		return chess.Evaluate(p)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s.OnDepth = func(chess.SearchResult) {
		enough := evaluations.Load() + 500
		assert.Eventually(t, func() bool { return evaluations.Load() > enough }, 20*time.Second, time.Millisecond)
		cancel()
	}
	assert.ErrorIs(t, errorOf(s.Search(ctx, fen(kiwipete))), context.Canceled)
}

func TestAPanicOnAnyThreadReachesTheCaller(t *testing.T) {
	// The calling goroutine waits in OnDepth, so only another thread can panic.
	var waiting atomic.Bool
	panicked := make(chan struct{})
	s := chess.Searcher{Level: chess.Master, Depth: chess.MaxDepth, Threads: 2}
	s.OnDepth = func(chess.SearchResult) {
		waiting.Store(true)
		<-panicked
	}
	s.Eval = func(p chess.Position) int {
		if waiting.CompareAndSwap(true, false) {
			close(panicked)
			panic("in Eval")
		}
		return chess.Evaluate(p)
	}
	assert.PanicsWithValue(t, "in Eval", func() { search(t, s, fen(kiwipete)) })
}

func TestAReusedTableLeavesNoTrace(t *testing.T) {
	first := search(t, master(10_000), fen(kiwipete))
	for _, other := range []chess.Searcher{master(30_000), {Level: chess.Master, Nodes: 30_000, MoveTime: time.Hour}, {Level: chess.Master, Depth: 5, Threads: 3}} {
		search(t, other, fen(kiwipete))
		assert.Equal(t, first, search(t, master(10_000), fen(kiwipete)))
	}
}

func TestMovesNarrowsTheChoice(t *testing.T) {
	s := chess.Searcher{Moves: []chess.Move{uci("e1h1")}}
	assert.Equal(t, uci("e1g1"), search(t, s, fen(kiwipete)).Move)
	assert.ErrorIs(t, errorOf(s.Search(context.Background(), chess.StartPosition())), chess.ErrIllegalMove)
}

func ExampleNewSearcher_master() {
	s := chess.NewSearcher(chess.Master)
	s.Table = chess.NewTable(16) // kept for the whole game
	s.Clock = &chess.Clock{Left: 5 * time.Minute, Increment: 2 * time.Second}

	p := chess.MustParseFEN("4r2k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1")
	result, _ := s.Search(context.Background(), p)
	fmt.Println(p.SAN(result.Move), result.Score)
	// Output: Nf7+ #4
}

func TestMasterLooksPastAMateForANearerOne(t *testing.T) {
	result := search(t, master(1_000_000), fen("4r2k/6pp/8/6N1/2Q5/8/8/6K1 w - -"))
	assert.Equal(t, "#4", result.Score.String())
	assert.GreaterOrEqual(t, result.Depth, 2*7, "twice the plies of the mate")
}

func TestAKeptTableDoesNotHideTheFiftyMoveDraw(t *testing.T) {
	const board = "8/8/8/4k3/8/8/8/R3K3 w - - "
	s := chess.Searcher{Level: chess.Master, Depth: 12, Table: chess.NewTable(1), Lines: 99}
	assert.Positive(t, search(t, s, fen(board+"0 80")).Score)
	s.Depth = 6
	result := search(t, s, fen(board+"96 80"))
	for _, line := range result.Lines {
		assert.Zero(t, line.Score, line.Move)
	}
}
