package opening

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

const breyer = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7 " +
	"Bg5 b4 Nb1 h6 Bh4 c5 dxe5 Nxe4 Bxe7 Qxe7 exd6 Qf6 Nbd2 Nxd6 Nc4 Nxc4 Bxc4 Nb6 Ne5 Rae8 Bxf7+ Rxf7"

func movesOf(t testing.TB, text string) []chess.Move {
	game, err := chess.ParsePGN(text + " *")
	require.NoError(t, err)
	return game.MainLine()
}

func TestFind(t *testing.T) {
	san := func(text string, then ...chess.Move) []chess.Move { return append(movesOf(t, text), then...) }
	step := func(from, to chess.Square) chess.Move { return chess.NewMove(from, to, chess.NoPieceType) }
	sicilian, openLopez := Opening{"B20", "Sicilian Defense"}, Opening{"C80", "Ruy Lopez: Open Variation"}
	const lopez = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"
	for _, tt := range []struct {
		rule  string
		moves []chess.Move
		want  Opening
	}{
		{"no moves have no name", nil, Opening{}},
		{"an illegal first move has no name", []chess.Move{step(chess.E2, chess.E5)}, Opening{}},
		{"the last known position counts", san(breyer), Opening{"C95", "Ruy Lopez: Breyer Variation"}},
		{"move order does not matter", san("c4 e6 Nc3 Bb4 d4 Nf6"), Opening{"E20", "Nimzo-Indian Defense"}},
		{"a game may come back late", san(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 30) + "e4 c5"), sicilian},
		{"lost tempi do not matter", san("e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Ndb5 d6 Bf4 e5 Bg5"), Opening{"B33", "Sicilian Defense: Sveshnikov Variation"}},
		{"a line extends its parent's name", san("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3"), Opening{"B90", "Sicilian Defense: Najdorf Variation, English Attack"}},
		{"an illegal move ends the game", san("e4 c5", step(chess.G1, chess.G3), step(chess.G1, chess.F3)), sicilian},
		{"a pass ends the game", san("e4 c5 -- Nc6 Nf3"), sicilian},
		{"castling as the king's step", san(lopez, step(chess.E1, chess.G1), step(chess.F6, chess.E4)), openLopez},
		{"castling as king takes rook", san(lopez, step(chess.E1, chess.H1), step(chess.F6, chess.E4)), openLopez},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			found, ok := Find(tt.moves)
			assert.Equal(t, tt.want, found)
			assert.Equal(t, tt.want != Opening{}, ok)
		})
	}
}

func TestEveryFirstMoveHasAName(t *testing.T) {
	for _, m := range chess.StartPosition().LegalMoves() {
		_, ok := Find([]chess.Move{m})
		assert.True(t, ok, m)
	}
}

func TestTreeIsSoundAndHasExactlyThe500Codes(t *testing.T) {
	parsed, err := parseTable(tree)
	require.NoError(t, err)
	var want, got []string
	for _, volume := range "ABCDE" {
		for number := range 100 {
			want = append(want, fmt.Sprintf("%c%02d", volume, number))
		}
	}
	for _, o := range parsed.byHash {
		got = append(got, o.ECO)
		assert.Regexp(t, `^\pL[^:,]+(: [^:]+)?$`, o.Name)
	}
	slices.Sort(got)
	assert.Equal(t, want, slices.Compact(got))
}

func TestFaultInATreeNamesItsLine(t *testing.T) {
	for _, tt := range []struct{ rule, text, want string }{
		{"moves are legal", "1.e4 = B00 A\n  1...e4 = C20", "line 2: "},
		{"a position has one name", "1.e4 e6 2.d4 = C00 A\n1.d4 e6 2.e4 = A40 B", "line 2: the position is already C00 A"},
		{"a line has a parent", "1.e4 = B00 A\n    1...e5 = C20", "line 2: its indent"},
		{"an indent is two spaces", "1.e4 = B00 A\n 1.d4 = A40", "line 2: its indent"},
		{"a line has a code", "1.e4", `line 1: no " = "`},
	} {
		_, err := parseTable(tt.text)
		assert.ErrorContains(t, err, tt.want, tt.rule)
	}
}

// findSlowly is Find without the early stop.
func findSlowly(moves []chess.Move) (last Opening) {
	p := chess.StartPosition()
	for _, m := range moves {
		next, err := p.Play(m)
		if err != nil {
			break
		}
		p = next
		if found, ok := builtinTable().byHash[p.Hash()]; ok {
			last = found
		}
	}
	return last
}

func TestStoppingEarlyLosesNoOpening(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var game []chess.Move
		p := chess.StartPosition()
		for legal := p.LegalMoves(); len(legal) > 0 && len(game) < 30; legal = p.LegalMoves() {
			known := slices.DeleteFunc(slices.Clone(legal), func(m chess.Move) bool {
				return builtinTable().byHash[p.PlayUnchecked(m).Hash()] == Opening{}
			})
			if len(known) > 0 {
				legal = known
			}
			m := legal[random.IntN(len(legal))]
			game, p = append(game, m), p.PlayUnchecked(m)
		}
		found, _ := Find(game)
		require.Equal(t, findSlowly(game), found, game)
	}
}

func FuzzFind(f *testing.F) {
	var seed []byte
	for _, m := range movesOf(f, breyer) {
		seed = binary.BigEndian.AppendUint16(seed, uint16(m))
	}
	f.Add(seed)
	f.Add([]byte{0xff, 0xff, 0, 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		var moves []chess.Move
		for ; len(data) >= 2; data = data[2:] {
			moves = append(moves, chess.Move(binary.BigEndian.Uint16(data)))
		}
		found, _ := Find(moves)
		require.Equal(t, findSlowly(moves), found)
	})
}

// The target is 5 ms.
func BenchmarkBuildTable(b *testing.B) {
	for range b.N {
		_, err := parseTable(tree)
		require.NoError(b, err)
	}
}

// The target is 2 µs. This game stays in the table for longer than most.
func BenchmarkFind(b *testing.B) {
	moves := movesOf(b, breyer)
	builtinTable()
	b.ResetTimer()
	for range b.N {
		Find(moves)
	}
}
