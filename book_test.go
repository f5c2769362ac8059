package chess_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// bookEntry packs an entry as Polyglot's book_format.html says; a promotion is 1
// for a knight up to 4 for a queen.
func bookEntry(p chess.Position, from, to chess.Square, promotion, weight uint16) []byte {
	move := uint16(to.File()|to.Rank()<<3|from.File()<<6|from.Rank()<<9) | promotion<<12
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, p.Hash()), uint64(move)<<48|uint64(weight)<<32)
}

func TestBook(t *testing.T) {
	p := fen("4k3/P7/8/8/8/8/8/4K2R w K -")
	book, err := chess.ReadBook(bytes.NewReader(bytes.Join([][]byte{
		bookEntry(p, chess.A7, chess.A8, 1, 1), bookEntry(p, chess.E1, chess.H1, 0, 3),
		bookEntry(p, chess.H1, chess.H2, 0, 0), bookEntry(p, chess.B2, chess.B4, 0, 9),
	}, nil)))
	require.NoError(t, err)
	assert.Equal(t, []chess.BookMove{{Move: uci("e1g1"), Weight: 3}, {Move: uci("a7a8n"), Weight: 1}}, book.Moves(p))
	assert.Empty(t, book.Moves(chess.StartPosition()))

	assert.Equal(t, uci("e1g1"), search(t, chess.Searcher{Book: book}, p).Move)
	assert.Equal(t, 3, search(t, chess.Searcher{Book: book}, chess.StartPosition()).Depth)
	castled := 0
	for seed := range uint64(1000) {
		if search(t, chess.Searcher{Book: book, Seed: seed + 1}, p).Move == uci("e1g1") {
			castled++
		}
	}
	assert.InDelta(t, 750, castled, 60)
}

func TestALargeBookIsFoundThroughout(t *testing.T) {
	p := chess.StartPosition()
	for _, before := range []int{4095, 4096, 9000} {
		file := append(make([]byte, 16*before), bookEntry(p, chess.E2, chess.E4, 0, 2)...)
		book, err := chess.ReadBook(bytes.NewReader(append(file, bookEntry(p, chess.D2, chess.D4, 0, 1)...)))
		require.NoError(t, err)
		assert.Equal(t, []chess.BookMove{{Move: uci("e2e4"), Weight: 2}, {Move: uci("d2d4"), Weight: 1}}, book.Moves(p))
	}
}

func TestReadBookRefusesOtherFiles(t *testing.T) {
	assert.ErrorContains(t, errorOf(chess.ReadBook(strings.NewReader("short"))), "ends within an entry")
	assert.ErrorContains(t, errorOf(chess.ReadBook(endless("not a book, and endless"))), "out of order")
}

func TestABookThatIsCutShortIsAnError(t *testing.T) {
	for _, entries := range []int{0, 3, 4096, 5000} {
		source := io.MultiReader(bytes.NewReader(make([]byte, 16*entries)), iotest.ErrReader(io.ErrUnexpectedEOF))
		assert.ErrorIs(t, errorOf(chess.ReadBook(source)), io.ErrUnexpectedEOF, entries)
	}
}

func FuzzBook(f *testing.F) {
	p := fen("r3k3/1P6/8/8/8/8/8/R3K2R w KQ -")
	f.Add(append(bookEntry(p, chess.E1, chess.A1, 0, 1), bookEntry(p, chess.B7, chess.A8, 2, 5)...))
	f.Fuzz(func(t *testing.T, data []byte) {
		book, _ := chess.ReadBook(bytes.NewReader(data))
		var rewritten []byte
		for _, m := range book.Moves(p) {
			require.Contains(t, p.LegalMoves(), m.Move)
			rewritten = append(rewritten, bookEntry(p, m.Move.From(), m.Move.To(), max(uint16(m.Move.Promotion()), 1)-1, uint16(m.Weight))...)
		}
		again, err := chess.ReadBook(bytes.NewReader(rewritten))
		require.NoError(t, err)
		require.Equal(t, book.Moves(p), again.Moves(p))
	})
}

func ExampleReadBook() {
	file := bytes.NewReader(bookEntry(chess.StartPosition(), chess.C2, chess.C4, 0, 10)) // or os.Open("book.bin")
	book, _ := chess.ReadBook(file)
	result, _ := chess.Searcher{Book: book}.Search(context.Background(), chess.StartPosition())
	fmt.Println(result.Move)
	// Output: c2c4
}

func TestABookMoveMustBeAmongTheMoves(t *testing.T) {
	p := chess.StartPosition()
	book, err := chess.ReadBook(bytes.NewReader(append(bookEntry(p, chess.E2, chess.E4, 0, 9), bookEntry(p, chess.D2, chess.D4, 0, 1)...)))
	require.NoError(t, err)
	for _, only := range []chess.Move{uci("d2d4"), uci("h2h3")} {
		assert.Equal(t, only, search(t, chess.Searcher{Book: book, Moves: []chess.Move{only}}, p).Move)
	}
}
