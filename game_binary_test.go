package chess_test

import (
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/wire"
)

const positionChecksum, gameChecksum = 2, 4

func fromHex(t testing.TB, text string) []byte {
	data, err := hex.DecodeString(text)
	require.NoError(t, err)
	return data
}

// These records were worked out from docs/server.md, and must never change.
const (
	frozenFEN      = "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 200"
	frozenPosition = "019000001800000011d6e7fd00c80122fe"
	frozenMate     = "010000020104cb3ccda593ecdef1"
)

func TestBinaryVersion1LoadsWhole(t *testing.T) {
	var p chess.Position
	require.NoError(t, p.UnmarshalBinary(fromHex(t, frozenPosition)))
	assert.Equal(t, fen(frozenFEN), p)

	for data, want := range map[string]*chess.Game{
		string(fromHex(t, frozenMate)):      gameAfter(t, startFEN, chess.Rules{}, "f3 e5 g4 Qh4"),
		readText(t, "testdata/game-v1.bin"): frozenGame(t),
	} {
		g := new(chess.Game)
		require.NoError(t, g.UnmarshalBinary([]byte(data)))
		assert.Equal(t, want, g)
	}
}

func TestTheBinaryFormKeepsTheNumbersOfTheReasons(t *testing.T) {
	for number, name := range []string{
		"none", "checkmate", "stalemate", "insufficient-material", "fifty-moves", "seventy-five-moves", "threefold-repetition",
		"fivefold-repetition", "resignation", "agreement", "timeout", "recorded", "dead-position", "forfeit", "aborted",
	} {
		assert.Equal(t, name, chess.Reason(number).String())
	}
}

func TestAnyPositionAndMoveSurviveTheBinaryForm(t *testing.T) {
	random := rand.New(rand.NewPCG(31, 0))
	for _, p := range append(variedPositions(31, scaled(4000)), fen(tangled)) {
		data, err := p.MarshalBinary()
		require.NoError(t, err)
		var loaded chess.Position
		require.NoError(t, loaded.UnmarshalBinary(data), p)
		require.Equal(t, p, loaded)
		if (p.Occupied(chess.White) | p.Occupied(chess.Black)).Count() <= 32 {
			require.LessOrEqual(t, len(data), 32)
		}
		if g := gameAfter(t, p.FEN(), chess.NoDrawRules(), ""); !g.Outcome().Over() {
			require.NoError(t, g.Play(pick(random, p.LegalMoves())))
			require.Equal(t, g.Position(), throughBinary(t, g).Position())
		}
	}
}

func TestDamagedBytesAreRefusedAndChangeNothing(t *testing.T) {
	p, g := chess.StartPosition(), chess.NewGame()
	for _, tt := range []struct {
		data []byte
		load func([]byte) error
	}{{fromHex(t, frozenPosition), p.UnmarshalBinary}, {[]byte(readText(t, "testdata/game-v1.bin")), g.UnmarshalBinary}} {
		for i := range tt.data {
			damaged := slices.Clone(tt.data)
			damaged[i] ^= 1 << (i % 8)
			assert.ErrorIs(t, tt.load(damaged), chess.ErrSyntax)
			assert.ErrorIs(t, tt.load(tt.data[:i]), chess.ErrSyntax)
		}
		assert.ErrorContains(t, tt.load(append([]byte{2}, tt.data[1:]...)), "format version 2")
	}
	assert.Equal(t, chess.StartPosition(), p)
	assert.Equal(t, chess.NewGame(), g)
}

func TestARightChecksumDoesNotExcuseAWrongGame(t *testing.T) {
	for name, tt := range map[string]struct {
		fields string
		want   error
	}{
		"an unknown switch":     {"012000000000", chess.ErrSyntax},
		"an unknown draw rule":  {"010003000000", chess.ErrInvalidSetting},
		"a mate with no moves":  {"010000010100", chess.ErrNotAllowed},
		"a king takes his own":  {"0100000000013c", chess.ErrIllegalMove},
		"more moves than bytes": {"01000000007f", chess.ErrSyntax},
		"a byte too many":       {"01000000000000", chess.ErrSyntax},
	} {
		assert.ErrorIs(t, new(chess.Game).UnmarshalBinary(wire.Seal(fromHex(t, tt.fields), gameChecksum)), tt.want, name)
	}
}

// The fuzz targets add the checksum themselves, which a fuzzer would never find.

func FuzzPositionBinary(f *testing.F) {
	for _, text := range []string{startFEN, kiwipete, frozenFEN} {
		data, _ := fen(text).MarshalBinary()
		f.Add(data[:len(data)-positionChecksum])
	}
	f.Fuzz(func(t *testing.T, fields []byte) {
		data := wire.Seal(slices.Clone(fields), positionChecksum)
		var p chess.Position
		if p.UnmarshalBinary(data) != nil {
			require.Zero(t, p)
			return
		}
		require.Equal(t, fen(p.FEN()), p)
		again, _ := p.MarshalBinary()
		require.Equal(t, data, again, "a position has one form")
	})
}

func FuzzGameBinary(f *testing.F) {
	for _, data := range [][]byte{fromHex(f, frozenMate), []byte(readText(f, "testdata/game-v1.bin"))} {
		f.Add(data[:len(data)-gameChecksum])
	}
	f.Fuzz(func(t *testing.T, fields []byte) {
		g := new(chess.Game)
		if g.UnmarshalBinary(wire.Seal(slices.Clone(fields), gameChecksum)) != nil {
			require.Zero(t, *g)
			return
		}
		require.Equal(t, g, throughBinary(t, g))
		require.Equal(t, g.Moves(), throughPGN(t, g, g.Rules()).Moves())
	})
}
