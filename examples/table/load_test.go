package main

import (
	"compress/gzip"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/examples/table/view"
)

// BenchmarkThousandTables plays 20 half-moves at each of 1,000 tables, with both
// players' streams open, then kills the server and counts the moves it stored.
func BenchmarkThousandTables(b *testing.B) {
	b.Run("two moves a second at each", func(b *testing.B) { playThousandTables(b, 500*time.Millisecond) })
	b.Run("with no pause", func(b *testing.B) { playThousandTables(b, 0) })
}

func playThousandTables(b *testing.B, meanPause time.Duration) {
	const tables, plies = 1000, 20
	db := filepath.Join(b.TempDir(), "table.db")
	s, kill := startProcess(b, db)
	seats := make([][2]seatReply, tables)
	for i := range seats {
		seats[i] = s.newTable()
		for range 2 {
			stream := s.events(seats[i][0].ID).Body
			go func() { _, _ = io.Copy(io.Discard, stream) }()
		}
	}

	start, waits, played := time.Now(), make([]time.Duration, tables*plies), make([][]string, tables)
	var players sync.WaitGroup
	for i := range tables {
		players.Go(func() {
			random, game := rand.New(rand.NewPCG(uint64(i), 0)), view.NewGame()
			for ply := 0; ply < plies; {
				moves := game.Position().LegalMoves()
				m := moves[random.IntN(len(moves))]
				if game.Position().PlayUnchecked(m).Outcome().Over() && len(moves) > 1 {
					continue
				}
				time.Sleep(time.Duration(2 * random.Float64() * float64(meanPause)))
				sent := time.Now()
				assert.Equal(b, 200, s.move(seats[i][ply%2], ply, m.String()))
				waits[i*plies+ply] = time.Since(sent)
				assert.NoError(b, game.Play(m))
				ply++
			}
			played[i] = view.Of(game).SAN
		})
	}
	players.Wait()
	slices.Sort(waits)
	b.ReportMetric(tables*plies/time.Since(start).Seconds(), "moves/s")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(0, "ns/op")

	kill()
	s, _ = startProcess(b, db)
	for i := range seats {
		require.Equal(b, played[i], s.view(seats[i][0].ID).SAN)
	}
}

type byteCounter int

func (c *byteCounter) Write(p []byte) (int, error) {
	*c += byteCounter(len(p))
	return len(p), nil
}

func BenchmarkEngineSize(b *testing.B) {
	engine, err := buildEngine()
	require.NoError(b, err)
	var size byteCounter
	zip := gzip.NewWriter(&size)
	_, err = zip.Write(engine)
	require.NoError(b, err)
	require.NoError(b, zip.Close())
	b.ReportMetric(float64(size)/1e6, "gzip-MB")
	b.ReportMetric(0, "ns/op")
}
