package chess_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	// tangled has so many captures that no quiescence search could finish.
	tangled = "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1"
)

var fen = chess.MustParseFEN

// scaled shrinks a test for the slow builds, which CI runs with -short.
func scaled(n int) int {
	if testing.Short() {
		return max(1, n/10)
	}
	return n
}

func uci(text string) (m chess.Move) {
	if err := m.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return m
}

func squares(list ...chess.Square) (set chess.Bitboard) {
	for _, sq := range list {
		set |= 1 << sq
	}
	return set
}

func after(t testing.TB, p chess.Position, moves string) chess.Position {
	t.Helper()
	for _, text := range strings.Fields(moves) {
		m, err := p.ParseMove(text)
		require.NoError(t, err)
		p = p.PlayUnchecked(m)
	}
	return p
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// variedPositions returns positions from seeded random games, which start in
// turn from the standard array, a Chess960 one and a composed board.
func variedPositions(seed uint64, count int) (positions []chess.Position) {
	random := rand.New(rand.NewPCG(seed, 0))
	for game := 0; len(positions) < count; game++ {
		p, plies := chess.StartPosition(), 150
		switch game % 12 {
		case 0:
		case 1:
			p, _ = chess.Chess960Position(random.IntN(960))
		default:
			p, plies = composedPosition(random), 12
		}
		for range plies {
			positions = append(positions, p)
			moves := p.LegalMoves()
			if len(moves) == 0 {
				break
			}
			p = p.PlayUnchecked(pick(random, moves))
		}
	}
	return positions[:count]
}

// composedPosition scatters odd material, often around kings that may castle.
func composedPosition(random *rand.Rand) chess.Position {
	for {
		var cells [64]byte
		for range 1 + random.IntN(1+random.IntN(45)) {
			cells[8+random.IntN(48)] = pick(random, []byte("PPPPNBRQppppnbrq"))
		}
		castling := ""
		for side, letters := range []string{"KRA", "kra"} {
			home, file := 56*side, 1+random.IntN(6)
			if random.IntN(3) == 0 {
				cells[random.IntN(64)] = letters[0]
				continue
			}
			cells[home+random.IntN(8)] = pick(random, []byte("\x00\x00NRnrq"))
			cells[home+file] = letters[0]
			for _, rook := range []int{random.IntN(file), file + 1 + random.IntN(7-file)} {
				cells[home+rook] = letters[1]
				castling += string(letters[2] + byte(rook))
			}
		}
		if castling == "" {
			castling = "-"
		}
		if p, err := chess.ParseFEN(placement(cells) + pick(random, []string{" w ", " b "}) + castling + " -"); err == nil {
			return p
		}
	}
}

// placement writes FEN letters, indexed by square, as a FEN's first field.
func placement(cells [64]byte) string {
	var ranks []string
	for start := 56; start >= 0; start -= 8 {
		rank := string(cells[start : start+8])
		for run := 8; run > 0; run-- {
			rank = strings.ReplaceAll(rank, strings.Repeat("\x00", run), string(rune('0'+run)))
		}
		ranks = append(ranks, rank)
	}
	return strings.Join(ranks, "/")
}

// A reportedCase is a line of testdata/cases.jsonl.
type reportedCase[Want any] struct {
	Why, Input, FEN, SAN, Moves, Claimable string
	Want                                   Want
}

func forEachCase[Want any](t *testing.T, caseType string, check func(*testing.T, reportedCase[Want])) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	require.NoError(t, err)
	found := false
	for _, line := range strings.Split(string(data), "\n") {
		if strings.HasPrefix(line, `{"type": "`+caseType+`"`) {
			var c reportedCase[Want]
			require.NoError(t, json.Unmarshal([]byte(line), &c))
			t.Run(c.Why, func(t *testing.T) { check(t, c) })
			found = true
		}
	}
	require.True(t, found)
}
