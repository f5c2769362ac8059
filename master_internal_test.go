package chess

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/internal/budget"
	"github.com/chess/chess/internal/transposition"
)

func TestUpdatedAccumulatorsEqualFreshOnes(t *testing.T) {
	random, walker, fresh := rand.New(rand.NewPCG(21, 0)), NewTable(1).takeMaster(), &master{}
	start := func(m *master, p Position) {
		m.prepare(nil, &searchRoot{position: p}, budget.New(context.Background(), budget.Limits{}))
	}
	for range 100 {
		start(walker, MustParseFEN("1r2k2r/p1pp1pP1/8/1P2P3/1p2p3/8/PpPP1P1P/R4KR1 w GAhb -"))
		for ply := 0; ply < 40 && walker.stack[ply].hasLegalMove(); ply++ {
			moves := walker.stack[ply].LegalMoves()
			if !walker.stack[ply].inCheck {
				moves = append(moves, 0)
			}
			walker.enter(ply, moves[random.IntN(len(moves))])
			if random.IntN(3) == 0 {
				start(fresh, walker.stack[ply+1].Position)
				require.Equal(t, fresh.evaluate(0), walker.evaluate(ply+1))
				require.Equal(t, fresh.stack[0].accumulators, walker.stack[ply+1].accumulators)
			}
		}
	}
}

func TestATableKeepsFewIdleThreads(t *testing.T) {
	table := NewTable(1)
	for range 200 {
		table.putMaster(&master{})
	}
	assert.Len(t, table.idle, maxIdleThreads)
}

func TestExchangeValues(t *testing.T) {
	for _, tt := range []struct {
		name, fen string
		move      Move
		want      int
	}{
		{"a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w - -", makeMove(D1, D5, 0), 100},
		{"a guarded pawn", "4k3/8/2p5/3p4/8/8/8/3RK3 w - -", makeMove(D1, D5, 0), 100 - 500},
		{"a rook behind a rook", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", makeMove(D2, D5, 0), 100},
		{"a king may not take a guarded piece", "8/8/4k3/3p4/8/8/3R4/3RK3 w - -", makeMove(D2, D5, 0), 100},
		{"a knight for two pawns", "4k3/8/2p5/3p4/8/2N5/8/3RK3 w - -", makeMove(C3, D5, 0), 200 - 320},
		{"a quiet move onto a guarded square", "4k3/8/2p5/8/8/2N5/8/4K3 w - -", makeMove(C3, D5, 0), -320},
	} {
		p := MustParseFEN(tt.fen)
		assert.Equal(t, tt.want, p.staticExchange(tt.move, -9999, 9999), tt.name)
		assert.True(t, p.exchangeAtLeast(tt.move, tt.want), tt.name)
		assert.False(t, p.exchangeAtLeast(tt.move, tt.want+1), tt.name)
	}
}

func TestATableHasTheSizeAskedForAndAtLeastAMegabyte(t *testing.T) {
	for asked, want := range map[int]int{-1: 1, 0: 1, 3: 3} {
		assert.Equal(t, want<<20, NewTable(asked).entries.Buckets()*transposition.BucketBytes)
	}
}

func TestEachSearchAgesAKeptTable(t *testing.T) {
	table := NewTable(1)
	table.entries.Store(1, 0, 10, 50, transposition.Exact)
	_, err := Searcher{Level: Master, Depth: 1, Table: table}.Search(context.Background(), StartPosition())
	require.NoError(t, err)
	table.entries.Store(1, 0, 20, 1, transposition.Lower)
	assert.Equal(t, 20, table.entries.Probe(1).Score(), "an old entry gives way, however deep")
}
