package picture

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// randomGame returns the frames of a seeded game, which are the same on every run.
func randomGame(t testing.TB, plies, squareSize int) []chess.Diagram {
	random := rand.New(rand.NewPCG(1, 2))
	d := chess.Diagram{Position: chess.StartPosition(), SquareSize: squareSize}
	frames := []chess.Diagram{d}
	for range plies {
		moves := d.Position.LegalMoves()
		require.NotEmpty(t, moves)
		d.LastMove = moves[random.IntN(len(moves))]
		d.Position = d.Position.PlayUnchecked(d.LastMove)
		frames = append(frames, d)
	}
	return frames
}

// benchmark measures with the shapes in the cache, and then without.
func benchmark(b *testing.B, write func(io.Writer) error) {
	for _, name := range []string{"again", "first"} {
		b.Run(name, func(b *testing.B) {
			var file bytes.Buffer
			for range b.N {
				if name == "first" {
					cache = spriteCache{}
				}
				file.Reset()
				require.NoError(b, write(&file))
			}
			b.ReportMetric(float64(file.Len()), "file-bytes")
		})
	}
}

func BenchmarkPNG(b *testing.B) {
	d := randomGame(b, 10, 60)[10]
	benchmark(b, func(w io.Writer) error { return PNG(w, d) })
}

func BenchmarkGIF(b *testing.B) {
	frames := randomGame(b, 80, 60)
	benchmark(b, func(w io.Writer) error { return GIF(w, frames, time.Second) })
}
