package movetext

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatTextSaysAboutAMove(t *testing.T) {
	const fileA, fileE, rank1 = 0x0101010101010101, 0x1010101010101010, 0xff
	const g1, f3, d5, a8 = 6, 21, 35, 56
	for text, want := range map[string]Pattern{
		"Nf3":         {anywhere, Knight, f3, NoPiece},
		"12. ♘×f3!?":  {anywhere, Knight, f3, NoPiece},
		"N1f3":        {rank1, Knight, f3, NoPiece},
		"g1-f3":       {1 << g1, NoPiece, f3, NoPiece},
		"exd5 e.p.":   {fileE, Pawn, d5, NoPiece},
		"a8(Q)+":      {fileA, Pawn, a8, Queen},
		"0–0–0":       {0, King, LongCastling, NoPiece},
		"Cf3":         {},
		"Nf9":         {},
		"a long word": {},
	} {
		got, _, ok := ScanUntidy(text)
		assert.Equal(t, want, got, text)
		assert.Equal(t, want != Pattern{}, ok, text)
	}
}

func TestBInCapitalsHasTwoReadings(t *testing.T) {
	first, second, _ := ScanUntidy("BXC4")
	assert.Equal(t, []Piece{Bishop, Pawn}, []Piece{first.Piece, second.Piece})
}

func FuzzScan(f *testing.F) {
	f.Add("Qa1xd4=Q+")
	f.Fuzz(func(t *testing.T, text string) {
		if tidy, ok := Scan(text); ok && len(text) <= len("Qa1xd4=Q") {
			untidy, _, _ := ScanUntidy(text)
			require.Equal(t, tidy, untidy)
		}
	})
}
