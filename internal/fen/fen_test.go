package fen_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/internal/fen"
	"github.com/chess/chess/internal/tables"
)

const (
	empty = "8/8/8/8/8/8/8/8"
	start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
)

func TestTheFieldsAreReadWhetherOrNotTheBoardIsPlayable(t *testing.T) {
	for text, want := range map[string]fen.Record{
		empty + " w":              {},
		empty + " B Kq E3 7 12":   {BlackToMove: true, Castling: "Kq", EnPassant: 20, HalfMoveClock: 7, MoveNumber: 12},
		" " + empty + "\tw – – ;": {},
		empty + " w 3 4":          {HalfMoveClock: 3, MoveNumber: 4},
	} {
		var got fen.Record
		require.NoError(t, got.Read(text), text)
		assert.Equal(t, want, got, text)
	}
}

func TestTheStartHasItsPublishedHash(t *testing.T) {
	var r fen.Record
	require.NoError(t, r.Read(start+" w"))
	hash := r.PieceHash ^ tables.PolyglotWhiteToMove
	for _, key := range tables.PolyglotCastling {
		hash ^= key
	}
	assert.Equal(t, uint64(0x463b96181691fc9c), hash)
	assert.Equal(t, fen.Placement{Ones: 0x2cff00000000ff2c, Twos: 0x7600000000000076, Fours: 0x9900000000000099, Black: 0xffff << 48}, r.Placement)
}

func TestAnErrorNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		" ":                                    "empty",
		"8/8 w":                                "2 ranks",
		"8/7/8/8/8/8/8/8p w":                   "rank 7 of the piece placement has 7 squares",
		"8/8/8/é7/8/8/8/8 w":                   "rank 5 of the piece placement holds 'é'",
		empty + strings.Repeat("8", 20) + " w": "rank 1 of the piece placement has 168 squares",
		empty + " x":                           "side to move",
		empty + " w - e4":                      "en passant",
		empty + " w - - 2147483648":            "half-move clock",
		empty + " w - - 0 x":                   "move number",
		empty + " w - - 0 1 x":                 "follows the last field",
	} {
		assert.ErrorContains(t, new(fen.Record).Read(text), cause, text)
	}
}

func FuzzAWrittenPlacementIsReadBack(f *testing.F) {
	f.Add(start + " w KQkq - 0 1")
	f.Add("44/k7/7K/3pP3/8/8/8/1n4Q1 b")
	f.Fuzz(func(t *testing.T, text string) {
		var first, second fen.Record
		if err := first.Read(text); err != nil {
			require.NotEqual(t, "the piece placement is malformed", err.Error(), "no rank is blamed")
			return
		}
		require.NoError(t, second.Read(string(first.Append(nil))+" w"))
		assert.Equal(t, first.Placement, second.Placement)
		assert.Equal(t, first.PieceHash, second.PieceHash)
	})
}
