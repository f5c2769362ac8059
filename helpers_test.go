package chess_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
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

func errorOf[T any](_ T, err error) error { return err }

func readText(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func gameAfter(t testing.TB, start string, rules chess.Rules, moves string) *chess.Game {
	t.Helper()
	g, err := chess.NewGameFrom(fen(start), rules)
	require.NoError(t, err)
	for _, text := range strings.Fields(moves) {
		require.NoError(t, errorOf(g.PlayText(text)))
	}
	return g
}

// A slowBoard is the rules written the obvious way, sharing nothing with the
// package: try every candidate, play it, look at the king.
type slowBoard struct {
	cells         [64]byte // FEN letters, or 0
	white         bool     // to move
	castlingRooks []int    // the rooks that may castle
	enPassant     int      // or -1
	clock, number int
}

func newSlowBoard(p chess.Position) slowBoard {
	b := slowBoard{white: p.Turn() == chess.White, enPassant: -1, clock: p.HalfMoveClock(), number: p.MoveNumber()}
	for sq := range chess.Square(64) {
		b.cells[sq] = "\x00PNBRQKpnbrqk"[p.PieceAt(sq)]
	}
	for i := range 4 {
		if rook, ok := p.CastlingRook(chess.Color(i/2), chess.Wing(i%2)); ok {
			b.castlingRooks = append(b.castlingRooks, int(rook))
		}
	}
	if sq, ok := p.EnPassant(); ok {
		b.enPassant = int(sq)
	}
	return b
}

func (b *slowBoard) fen() string {
	castling, enPassant := "", "-"
	for _, rook := range b.castlingRooks {
		castling += string("Aa"[rook/56] + byte(rook%8))
	}
	if castling == "" {
		castling = "-"
	}
	if b.enPassant >= 0 {
		enPassant = chess.Square(b.enPassant).String()
	}
	return fmt.Sprintln(placement(b.cells), map[bool]string{true: "w", false: "b"}[b.white], castling, enPassant, b.clock, b.number)
}

func (b *slowBoard) kind(sq int) byte { return b.cells[sq] &^ 0x20 }
func (b *slowBoard) owns(white bool, sq int) bool {
	return b.cells[sq] != 0 && b.cells[sq] < 'a' == white
}

func abs(n int) int  { return max(n, -n) }
func sign(n int) int { return min(max(n, -1), 1) }

func forward(white bool) int {
	if white {
		return 1
	}
	return -1
}

func (b *slowBoard) attacks(from, to int) bool {
	files, ranks := to%8-from%8, to/8-from/8
	straight, diagonal := (files == 0) != (ranks == 0), files != 0 && abs(files) == abs(ranks)
	switch kind := b.kind(from); {
	case kind == 'P':
		return abs(files) == 1 && ranks == forward(b.owns(true, from))
	case kind == 'N':
		return abs(files*ranks) == 2
	case kind == 'K':
		return max(abs(files), abs(ranks)) == 1
	case diagonal && kind != 'R', straight && kind != 'B':
		step := sign(files) + 8*sign(ranks)
		for sq := from + step; sq != to; sq += step {
			if b.cells[sq] != 0 {
				return false
			}
		}
		return true
	}
	return false
}

func (b *slowBoard) attackers(sq int, white bool) (set chess.Bitboard) {
	for from := range 64 {
		if b.owns(white, from) && b.attacks(from, sq) {
			set |= 1 << from
		}
	}
	return set
}

func (b *slowBoard) king(white bool) int {
	if white {
		return slices.Index(b.cells[:], 'K')
	}
	return slices.Index(b.cells[:], 'k')
}

func (b *slowBoard) inCheck(white bool) bool { return b.attackers(b.king(white), !white) != 0 }

// successors returns the board after each legal move.
func (b *slowBoard) successors() map[chess.Move]slowBoard {
	legal := map[chess.Move]slowBoard{}
	try := func(from, to int, promotion chess.PieceType, next slowBoard) {
		if !next.inCheck(b.white) {
			legal[chess.NewMove(chess.Square(from), chess.Square(to), promotion)] = next
		}
	}
	for from := range 64 {
		for to := 0; to < 64 && b.owns(b.white, from); to++ {
			if !b.isCandidate(from, to) {
				continue
			}
			next := b.step(from, to)
			if b.kind(from) != 'P' || to/8 != 0 && to/8 != 7 {
				try(from, to, chess.NoPieceType, next)
				continue
			}
			for i, letter := range []byte("NBRQ") {
				next.cells[to] = letter | b.cells[from]&0x20
				try(from, to, chess.Knight+chess.PieceType(i), next)
			}
		}
	}
	for _, rook := range b.castlingRooks {
		if to, next, ok := b.castle(rook); ok {
			try(b.king(b.white), to, chess.NoPieceType, next)
		}
	}
	return legal
}

func (b *slowBoard) isCandidate(from, to int) bool {
	if b.kind(from) != 'P' {
		return !b.owns(b.white, to) && b.attacks(from, to)
	}
	if b.attacks(from, to) {
		return b.owns(!b.white, to) || to == b.enPassant
	}
	step := 8 * forward(b.white)
	atHome := b.white && from/8 == 1 || !b.white && from/8 == 6
	return b.cells[to] == 0 && (to == from+step || atHome && to == from+2*step && b.cells[from+step] == 0)
}

// turnEnded returns the board, with its pieces unmoved, after a move between two squares.
func (b *slowBoard) turnEnded(from, to int) slowBoard {
	next := *b
	next.white, next.enPassant = !b.white, -1
	next.clock++
	if !b.white {
		next.number++
	}
	next.castlingRooks = slices.DeleteFunc(slices.Clone(b.castlingRooks), func(rook int) bool {
		return rook == from || rook == to || b.kind(from) == 'K' && b.owns(b.white, rook)
	})
	return next
}

func (b *slowBoard) step(from, to int) slowBoard {
	next := b.turnEnded(from, to)
	next.cells[from], next.cells[to] = 0, b.cells[from]
	pawn := b.kind(from) == 'P'
	if pawn || b.cells[to] != 0 {
		next.clock = 0
	}
	if pawn && to == b.enPassant {
		next.cells[from/8*8+to%8] = 0
	}
	if pawn && abs(to-from) == 16 {
		next.enPassant = (from + to) / 2
	}
	return next
}

func (b *slowBoard) castle(rook int) (target int, next slowBoard, ok bool) {
	king := b.king(b.white)
	kingTo, rookTo := king/8*8+6, king/8*8+5
	if rook < king {
		kingTo, rookTo = king/8*8+2, king/8*8+3
	}
	ok = b.owns(b.white, rook)
	for sq := min(king, kingTo, rook, rookTo); sq <= max(king, kingTo, rook, rookTo); sq++ {
		onKingsWay := min(king, kingTo) <= sq && sq <= max(king, kingTo)
		if sq != king && sq != rook && b.cells[sq] != 0 || onKingsWay && b.attackers(sq, !b.white) != 0 {
			ok = false
		}
	}
	next = b.turnEnded(king, rook)
	next.cells[king], next.cells[rook] = 0, 0
	next.cells[kingTo], next.cells[rookTo] = b.cells[king], b.cells[rook]
	if king%8 == 4 && rook%8%7 == 0 {
		return kingTo, next, ok
	}
	return rook, next, ok
}

// mirrored swaps the colours and turns the board upside down.
func mirrored(p chess.Position) chess.Position {
	fields := strings.Fields(p.FEN())
	ranks := strings.Split(fields[0], "/")
	slices.Reverse(ranks)
	swapCase := func(r rune) rune {
		if r >= 'A' {
			return r ^ 0x20
		}
		return r
	}
	fields[0], fields[2] = strings.Map(swapCase, strings.Join(ranks, "/")), strings.Map(swapCase, fields[2])
	fields[1] = map[string]string{"w": "b", "b": "w"}[fields[1]]
	fields[3] = strings.NewReplacer("3", "6", "6", "3").Replace(fields[3])
	return fen(strings.Join(fields, " "))
}
