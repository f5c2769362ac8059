package chess_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

const (
	pawnWall    = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -"
	almostAWall = "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - -" // g4 closes it
)

// colorsSwapped turns the board over. It drops the castling rights.
func colorsSwapped(p chess.Position) chess.Position {
	fields := strings.Fields(p.FEN())
	ranks := strings.Split(strings.Map(otherCase, fields[0]), "/")
	slices.Reverse(ranks)
	turn := map[string]string{"w": "b", "b": "w"}[fields[1]]
	enPassant := strings.NewReplacer("3", "6", "6", "3").Replace(fields[3])
	return fen(strings.Join(ranks, "/") + " " + turn + " - " + enPassant)
}

func otherCase(letter rune) rune {
	if unicode.IsUpper(letter) {
		return unicode.ToLower(letter)
	}
	return unicode.ToUpper(letter)
}

func TestWhoCanStillMate(t *testing.T) {
	for name, c := range map[string]struct {
		fen          string
		white, black bool
	}{
		"the start":                            {startFEN, true, true},
		"a mate on the board":                  {"R5k1/5ppp/8/8/8/8/8/4K3 b - -", true, false},
		"a stalemate on the board":             {"7k/5Q2/8/8/8/p7/P7/4K3 b - -", false, false},
		"the last piece must be taken":         {"k7/1Q6/8/8/8/8/8/4K3 b - -", false, false},
		"the last piece need not be taken":     {"1k6/1R6/8/8/8/8/8/4K3 b - -", true, false},
		"freeing the pawns would be stalemate": {"8/8/7p/5p1P/5p1K/5Pp1/6P1/2b1k3 b - -", false, false},
		"a wall":                               {pawnWall, false, false},
		"a wall that is not yet closed":        {almostAWall, true, true},
		"a wall with a gap for the kings":      {"4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - -", true, true},
		"a wall with spare pawn moves":         {"4k3/p7/8/p1p1p1p1/P1P1P1P1/8/2P5/4K3 w - -", false, false},
		"a spare pawn that can capture":        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/1P6/4K3 w - -", true, true},
		"bishops that can take nothing":        {"3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 b - -", false, false},
		"a bishop that can take a pawn":        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - -", true, true},
		"a knight jumps the wall":              {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3 w - -", true, true},
		"a king behind the other side's wall":  {"4k3/8/K7/p1p1p1p1/P1P1P1P1/8/8/8 w - -", true, true},
		"en passant opens the wall":            {"4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3", true, true},
		"too late for en passant":              {"4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := fen(c.fen)
			assert.Equal(t, [2]bool{c.white, c.black}, [2]bool{p.CanMate(chess.White), p.CanMate(chess.Black)})
			p = colorsSwapped(p)
			assert.Equal(t, [2]bool{c.white, c.black}, [2]bool{p.CanMate(chess.Black), p.CanMate(chess.White)}, "colours swapped")
		})
	}
	assert.False(t, chess.Position{}.CanMate(chess.White))
	assert.False(t, chess.StartPosition().CanMate(chess.Black+1))
}

// leakyWall builds a wall of pawns, and then damages it or adds to it.
func leakyWall(random *rand.Rand) chess.Position {
	for {
		var cells [64]byte
		rank := 1 + random.IntN(5)
		for file := random.IntN(2); file < 8; {
			cells[8*rank+file], cells[8*rank+8+file] = 'P', 'p'
			gap := pick(random, []int{1, 1, 2, 2, 2, 3})
			file += gap
			if gap == 1 {
				rank = 1 + abs(min(rank+pick(random, []int{-2, 0}), 4))
			}
		}
		if sq := 16 + random.IntN(40); cells[sq] == 'P' {
			cells[sq], cells[sq-8] = 0, 'P'
		}
		for range random.IntN(5) {
			cells[random.IntN(64)] = pick(random, []byte("\x00PPPpppBBBBbbbbNnRrQq"))
		}
		cells[random.IntN(8+random.IntN(32))], cells[63-random.IntN(8+random.IntN(32))] = 'K', 'k'
		if p, err := chess.ParseFEN(placement(cells) + pick(random, []string{" w - -", " b - -"})); err == nil {
			return p
		}
	}
}

// A moveGraph is the slow reference: positions, and the moves between them.
type moveGraph struct {
	positions []chess.Position
	parents   [][]int
	complete  bool // it holds all that can arise
}

func explore(start chess.Position, limit int) moveGraph {
	g := moveGraph{positions: []chess.Position{start}, parents: [][]int{nil}}
	index := map[chess.Key]int{start.Key(): 0}
	for i := 0; i < len(g.positions) && len(g.positions) < limit; i++ {
		for _, m := range g.positions[i].LegalMoves() {
			next := g.positions[i].PlayUnchecked(m)
			if _, known := index[next.Key()]; !known {
				index[next.Key()] = len(g.positions)
				g.positions, g.parents = append(g.positions, next), append(g.parents, nil)
			}
			child := index[next.Key()]
			g.parents[child] = append(g.parents[child], i)
		}
	}
	g.complete = len(g.positions) < limit
	return g
}

func hasMated(p chess.Position, c chess.Color) bool {
	return p.Turn() != c && p.Outcome().Reason == chess.Checkmate
}

// leadsToMate plays backwards from each of c's mates.
func (g moveGraph) leadsToMate(c chess.Color) []bool {
	leads := make([]bool, len(g.positions))
	var pending []int
	for i, p := range g.positions {
		if hasMated(p, c) {
			pending = append(pending, i)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		if i := pending[0]; !leads[i] {
			leads[i], pending = true, append(pending, g.parents[i]...)
		}
	}
	return leads
}

var bothColors = []chess.Color{chess.White, chess.Black}

func TestCanMateAgreesWithAnExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	hopeless, proved := 0, 0
	for range scaled(100) {
		start := leakyWall(random)
		g := explore(start, 4000)
		for _, c := range bothColors {
			leads := g.leadsToMate(c)
			for i, p := range g.positions {
				if leads[i] {
					require.True(t, p.CanMate(c), "%v in %v", c, p)
				}
			}
			if g.complete && !leads[0] {
				hopeless++
				if !start.CanMate(c) {
					proved++
				}
			}
		}
	}
	assert.Greater(t, proved, hopeless*9/10)
}

// lineToMate plays at random, but takes any mate that it sees. It returns nil if there was none.
func lineToMate(random *rand.Rand, p chess.Position) (line []chess.Position) {
	for range 300 {
		line = append(line, p)
		moves := p.LegalMoves()
		if len(moves) == 0 {
			break
		}
		for _, m := range moves {
			if next := p.PlayUnchecked(m); hasMated(next, p.Turn()) {
				return append(line, next)
			}
		}
		p = p.PlayUnchecked(pick(random, moves))
	}
	return nil
}

func TestASideThatWentOnToMateAlwaysCould(t *testing.T) {
	for name, start := range map[string]func(*rand.Rand) chess.Position{"walls": leakyWall, "composed": composedPosition} {
		random, mates := rand.New(rand.NewPCG(2, 0)), 0
		for mates < scaled(300) {
			line := lineToMate(random, start(random))
			if line == nil {
				continue
			}
			mates++
			winner := line[len(line)-1].Turn().Other()
			for _, p := range line {
				require.True(t, p.CanMate(winner), "%s: %v in %v", name, winner, p)
			}
		}
	}
}

func TestCanMateDoesNotAllocateInAnOpenPosition(t *testing.T) {
	for _, p := range []chess.Position{fen(startFEN), fen(kiwipete), fen("8/5k2/8/8/8/8/1P6/1K6 b - -")} {
		assert.Zero(t, testing.AllocsPerRun(10, func() { p.CanMate(chess.White) }), p)
	}
}

func TestWhenADeadPositionEndsAGame(t *testing.T) {
	dead := chess.Outcome{Result: chess.Draw, Reason: chess.DeadPosition}
	for name, c := range map[string]struct {
		fen, moves string
		want       chess.Outcome
	}{
		"locked from the start":      {pawnWall, "", dead},
		"locked by a pawn's step":    {almostAWall, "g4", dead},
		"not locked by another move": {almostAWall, "Ke2", chess.Outcome{}},
		"locked by a capture":        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/4n3/4K3 w - -", "Kxe2", dead},
		"en passant keeps it alive":  {"4k3/8/8/p1p1p1p1/Pp1pPpPp/1P1P1P1P/2P5/4K3 w - -", "c4", chess.Outcome{}},
		"until it is declined":       {"4k3/8/8/p1p1p1p1/Pp1pPpPp/1P1P1P1P/2P5/4K3 w - -", "c4 Ke7", dead},
		"bare kings are played out":  {"k7/8/8/8/8/8/8/1Q2K3 w - -", "Qb7+ Kxb7", chess.Outcome{Result: chess.Draw, Reason: chess.InsufficientMaterial}},
		"a stalemate is played out":  {"k7/P7/K7/8/8/8/8/8 w - -", "Kb6", chess.Outcome{Result: chess.Draw, Reason: chess.Stalemate}},
	} {
		t.Run(name, func(t *testing.T) {
			g := gameAfter(t, c.fen, chess.FIDERules(), c.moves)
			assert.Equal(t, c.want, g.Outcome())
			if c.moves != "" {
				require.NoError(t, g.Undo())
				assert.Zero(t, g.Outcome(), "after Undo")
			}
			if c.want == dead {
				for _, rules := range []chess.Rules{{}, chess.TableRules(), chess.NoDrawRules()} {
					assert.Zero(t, gameAfter(t, c.fen, rules, c.moves).Outcome(), "%+v", rules)
				}
			}
		})
	}
}

func TestLosingToASideThatCannotMate(t *testing.T) {
	const mustTakeTheQueen = "k7/1Q6/8/8/8/8/8/4K3 b - -"
	for name, c := range map[string]struct {
		fen             string
		rules           chess.Rules
		timeout, resign chess.Result
	}{
		"a forced line online":       {mustTakeTheQueen, chess.Rules{}, chess.Draw, chess.WhiteWins},
		"a forced line under FIDE's": {mustTakeTheQueen, chess.FIDERules(), chess.Draw, chess.Draw},
		"a wall online":              {pawnWall, chess.Rules{}, chess.Draw, chess.WhiteWins},
		"an open wall under FIDE's":  {almostAWall, chess.FIDERules(), chess.WhiteWins, chess.WhiteWins},
	} {
		flagged, resigned := gameAfter(t, c.fen, c.rules, ""), gameAfter(t, c.fen, c.rules, "")
		require.NoError(t, flagged.Timeout(chess.Black), name)
		require.NoError(t, resigned.Resign(chess.Black), name)
		assert.Equal(t, chess.Outcome{Result: c.timeout, Reason: chess.Timeout}, flagged.Outcome(), name)
		assert.Equal(t, chess.Outcome{Result: c.resign, Reason: chess.Resignation}, resigned.Outcome(), name)
	}
}

func BenchmarkCanMate(b *testing.B) {
	timeEach(b, "games", benchmarkMoves(), func(m *playedMove) (bool, error) { return m.position.CanMate(m.position.Turn().Other()), nil })
	random, walls := rand.New(rand.NewPCG(3, 0)), make([]chess.Position, 1000)
	for i := range walls {
		walls[i] = leakyWall(random)
	}
	timeEach(b, "walls", walls, func(p *chess.Position) (bool, error) { return p.CanMate(chess.White), nil })
}

func ExamplePosition_CanMate() {
	locked := chess.MustParseFEN("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 40")
	fmt.Println(locked.CanMate(chess.White), chess.StartPosition().CanMate(chess.White))
	// Output: false true
}
