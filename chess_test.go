package chess_test

import (
	"context"
	"encoding"
	"encoding/json"
	"fmt"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestHashIsThePolyglotKey(t *testing.T) {
	// The test keys of Polyglot's book_format.html.
	for moves, want := range map[string]uint64{
		"":                        0x463b96181691fc9c,
		"e4":                      0x823c9b50fd114196,
		"e4 d5":                   0x0756b94461c50fb0,
		"e4 d5 e5":                0x662fafb965db29d4,
		"e4 d5 e5 f5":             0x22a48b5a8e47ff78,
		"e4 d5 e5 f5 Ke2":         0x652a607ca3f242c1,
		"e4 d5 e5 f5 Ke2 Kf7":     0x00fdd303c946bdd9,
		"a4 b5 h4 b4 c4":          0x3c8123ea7b067637,
		"a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560,
	} {
		p := after(t, chess.StartPosition(), moves)
		assert.Equal(t, want, p.Hash(), moves)
		assert.Equal(t, want, fen(p.FEN()).Hash(), moves)
	}
}

func TestKeyIsEqualExactlyWhenPositionsRepeat(t *testing.T) {
	for _, tt := range []struct {
		name, a, b string
		repeats    bool
	}{
		{"counters do not count", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 8 9", true},
		{"the turn counts", "4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 b - -", false},
		{"castling rights count", "4k3/8/8/8/8/8/8/R3K3 w Q -", "4k3/8/8/8/8/8/8/R3K3 w - -", false},
		{"which rook castles counts", "4k3/8/8/8/8/8/8/RR2K3 w A -", "4k3/8/8/8/8/8/8/RR2K3 w B -", false},
		{"a legal en passant counts", "4k3/8/8/1pP5/8/8/8/4K3 w - b6", "4k3/8/8/1pP5/8/8/8/4K3 w - -", false},
		{"an illegal en passant does not", "4k3/8/8/KpP4r/8/8/8/8 w - b6", "4k3/8/8/KpP4r/8/8/8/8 w - -", true},
	} {
		assert.Equal(t, tt.repeats, fen(tt.a).Key() == fen(tt.b).Key(), tt.name)
	}
}

func TestChess960Positions(t *testing.T) {
	for n, want := range map[int]string{
		0:   "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1",
		518: startFEN,
		959: "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAca - 0 1",
	} {
		p, err := chess.Chess960Position(n)
		require.NoError(t, err)
		assert.Equal(t, want, p.FEN())
	}
	seen := map[chess.Position]bool{}
	for n := range 960 {
		p, _ := chess.Chess960Position(n)
		seen[p] = true
		require.Equal(t, p, fen(p.FEN()[:45]+" KQkq -"), "KQkq names the rooks of a starting array")
	}
	assert.Len(t, seen, 960)
	for _, n := range []int{-1, 960} {
		_, err := chess.Chess960Position(n)
		assert.ErrorIs(t, err, chess.ErrInvalidPosition)
	}
}

func TestTheZeroPositionIsHarmless(t *testing.T) {
	var p chess.Position
	assert.Empty(t, p.LegalMoves())
	assert.Empty(t, p.FEN())
	assert.Empty(t, p.SAN(uci("a1a2")))
	assert.False(t, p.Outcome().Over())
	assert.False(t, p.InCheck())
	assert.Zero(t, p.Perft(2))
	assert.Zero(t, p.Targets(chess.A1)|p.Pinned(chess.White)|p.Checkers())
	assert.Zero(t, chess.Evaluate(p))
	for _, err := range []error{
		errorOf(p.Play(uci("a1a2"))), errorOf(p.Describe(0)), errorOf(p.MarshalText()),
		errorOf(p.ParseMove("e4")), errorOf(p.ParseMove("O-O")), errorOf(p.ParseMove("Ka1a2")),
		errorOf(chess.Searcher{}.Search(context.Background(), p)),
	} {
		assert.ErrorIs(t, err, chess.ErrInvalidPosition)
	}
}

func TestValuesOutOfRangeMeanNothing(t *testing.T) {
	p := fen(kiwipete)
	for i := range 256 {
		// Each type starts at its first value that is out of range.
		sq, c, piece := max(chess.Square(i), chess.H8+1), max(chess.Color(i), chess.Black+1), max(chess.PieceType(i), chess.King+1)
		assert.Zero(t, p.PieceAt(sq))
		assert.Zero(t, p.Targets(sq)|p.Attackers(sq, chess.White)|p.Attackers(chess.E4, c)|p.Pinned(c)|p.Occupied(c))
		assert.Zero(t, p.Pieces(c, chess.Pawn)|p.Pieces(chess.White, piece)|p.Pieces(chess.White, chess.NoPieceType))
		assert.Zero(t, chess.NewMove(sq, chess.E4, 0)|chess.NewMove(chess.E2, sq, 0)|chess.NewMove(chess.A7, chess.A8, piece))
		assert.Zero(t, chess.NewPiece(c, chess.Pawn)|chess.NewPiece(chess.White, piece))
		assert.Zero(t, max(chess.Piece(i), chess.BlackKing+1).Type())
		assert.False(t, (^chess.Bitboard(0)).Has(sq))
		assert.False(t, p.Occupied(chess.White).Has(p.King(c)))
		_, ok := p.CastlingRook(c, chess.Kingside)
		assert.False(t, ok)
		_, ok = p.CastlingRook(chess.White, chess.Wing(max(i, 2)))
		assert.False(t, ok)
	}
	assert.Zero(t, chess.NewMove(chess.A7, chess.A8, chess.King))
}

// checkText tries every value of a small type, and returns how many have a text.
func checkText[T ~uint8 | ~uint16](t *testing.T, values int) (valid int) {
	for i := range values {
		text, err := any(T(i)).(encoding.TextMarshaler).MarshalText()
		if printed := fmt.Sprint(T(i)); err != nil {
			require.Contains(t, printed, fmt.Sprint(i))
			continue
		}
		var back T
		require.NoError(t, any(&back).(encoding.TextUnmarshaler).UnmarshalText(text))
		require.True(t, back == T(i) && string(text) == fmt.Sprint(back), "%s", text)
		valid++
	}
	kept := T(1)
	assert.ErrorIs(t, any(&kept).(encoding.TextUnmarshaler).UnmarshalText([]byte("nonsense")), chess.ErrSyntax)
	assert.Equal(t, T(1), kept)
	return valid
}

func TestEveryValueMarshalsToItsTextAndBack(t *testing.T) {
	assert.Equal(t, 2, checkText[chess.Color](t, 256))
	assert.Equal(t, 2, checkText[chess.Wing](t, 256))
	assert.Equal(t, 7, checkText[chess.PieceType](t, 256))
	assert.Equal(t, 13, checkText[chess.Piece](t, 256))
	assert.Equal(t, 64, checkText[chess.Square](t, 256))
	assert.Equal(t, 4, checkText[chess.Result](t, 256))
	assert.Equal(t, 15, checkText[chess.Reason](t, 256))
	assert.Equal(t, 3, checkText[chess.DrawRule](t, 256))
	assert.Equal(t, 6, checkText[chess.Level](t, 256))
	assert.Equal(t, 17, checkText[chess.Cause](t, 256))
	assert.Equal(t, 64*64*5, checkText[chess.Move](t, 1<<16))
}

func TestValuesInJSON(t *testing.T) {
	type message struct {
		P chess.Position
		M chess.Move
		B map[chess.Square]chess.Piece
	}
	value := message{chess.StartPosition(), uci("a7a8n"), map[chess.Square]chess.Piece{chess.G8: chess.BlackKnight}}
	text := `{"P":"` + startFEN + `","M":"a7a8n","B":{"g8":"black knight"}}`
	data, err := json.Marshal(value)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(data))
	var back message
	require.NoError(t, json.Unmarshal(data, &back))
	assert.Equal(t, value, back)
}

func checkNullKeeps[T comparable](t *testing.T, value T) {
	kept := value
	require.NoError(t, json.Unmarshal([]byte("null"), &kept))
	assert.Equal(t, value, kept)
}

func TestJSONNullChangesNothing(t *testing.T) {
	checkNullKeeps(t, fen(kiwipete))
	checkNullKeeps(t, uci("e2e4"))
	checkNullKeeps(t, chess.E4)
	checkNullKeeps(t, chess.Black)
	checkNullKeeps(t, chess.Queenside)
	checkNullKeeps(t, chess.Bitboard(5))
	checkNullKeeps(t, chess.FIDERules())
	checkNullKeeps(t, chess.Outcome{Result: chess.Draw, Reason: chess.Stalemate})

	table := struct{ Game chess.Game }{*gameAfter(t, startFEN, chess.Rules{}, "e4")}
	require.NoError(t, json.Unmarshal([]byte(`{"Game": null}`), &table))
	assert.Equal(t, []chess.Move{uci("e2e4")}, table.Game.Moves())
}

func TestABitboardReadsFromNamesOrANumber(t *testing.T) {
	const corners = chess.Bitboard(1<<63 | 1)
	for text, want := range map[string]chess.Bitboard{
		`"a1 h8"`: corners, `" H8  a1 "`: corners, `9223372036854775809`: corners, `"9223372036854775809"`: corners, `""`: 0, `0`: 0,
	} {
		got := chess.Bitboard(2)
		require.NoError(t, json.Unmarshal([]byte(text), &got), text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{`"a1 h9"`, `-1`, `1.5`, `9.223372036854776e18`, `18446744073709551616`, `true`, `{}`} {
		kept := corners
		assert.ErrorIs(t, json.Unmarshal([]byte(text), &kept), chess.ErrSyntax, text)
		assert.Equal(t, corners, kept)
	}
}

func FuzzBitboardText(f *testing.F) {
	f.Add("a1 H8")
	f.Add("255")
	f.Fuzz(func(t *testing.T, text string) {
		var set, again chess.Bitboard
		if set.UnmarshalText([]byte(text)) == nil {
			data, err := json.Marshal(set)
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(data, &again))
			require.Equal(t, set, again)
		}
	})
}

func TestAPositionIsSmall(t *testing.T) {
	assert.LessOrEqual(t, int(unsafe.Sizeof(chess.Position{})), 64)
}

func TestHotCallsDoNotAllocate(t *testing.T) {
	p, m, buffer := fen(kiwipete), uci("e1g1"), make([]chess.Move, 0, 48)
	for name, call := range map[string]func(){
		"AppendLegalMoves": func() { p.AppendLegalMoves(buffer) },
		"Targets":          func() { p.Targets(chess.F3) },
		"Play":             func() { _, _ = p.Play(m) },
		"PlayUnchecked":    func() { p.PlayUnchecked(m) },
		"Describe":         func() { _, _ = p.Describe(m) },
		"Outcome":          func() { p.Outcome() },
		"Perft":            func() { p.Perft(3) },
		"ParseFEN":         func() { _, _ = chess.ParseFEN(kiwipete) },
		"untidy ParseFEN":  func() { _, _ = chess.ParseFEN("\ufeff 4k3/8/8/1pP5/8/8/8/RK6\tw  A b6\r\n") },
		"ParseMove":        func() { _, _ = p.ParseMove("Nxf7") },
		"untidy ParseMove": func() { _, _ = p.ParseMove(" 1. ♘e5×f7 !? ") },
	} {
		assert.Zero(t, testing.AllocsPerRun(10, call), name)
	}
}

func TestSmallHelpers(t *testing.T) {
	for sq := chess.A1; sq <= chess.H8; sq++ {
		got, ok := chess.NewSquare(sq.File(), sq.Rank())
		first, found := (sq.Bitboard() | chess.H8.Bitboard()).First()
		assert.True(t, ok && found && got == sq && first == sq, sq)
	}
	for _, off := range [][2]int{{-1, 0}, {0, -1}, {8, 0}, {0, 8}} {
		_, ok := chess.NewSquare(off[0], off[1])
		assert.False(t, ok)
	}
	_, ok := chess.Square(64).Bitboard().First()
	assert.False(t, ok)
	assert.Equal(t, "{a1 e1} 0x11 17", fmt.Sprintf("%v %#[1]x %[1]d", squares(chess.E1, chess.A1)))
	assert.Equal(t, "Nq", chess.WhiteKnight.Letter()+chess.NoPiece.Letter()+chess.Piece(13).Letter()+chess.BlackQueen.Letter())
	assert.EqualValues(t, uint64(0xffff00000000ffff), chess.StartPosition().AllOccupied())
}

func TestAttacksIsTheReverseOfAttackers(t *testing.T) {
	for _, p := range variedPositions(34, scaled(300)) {
		for from := range chess.Square(65) {
			var want chess.Bitboard
			for to := chess.A1; to <= chess.H8; to++ {
				if (p.Attackers(to, chess.White) | p.Attackers(to, chess.Black)).Has(from) {
					want |= to.Bitboard()
				}
			}
			require.Equal(t, want, p.Attacks(from), p)
		}
	}
}

func TestPass(t *testing.T) {
	passed, err := fen("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 7").Pass()
	require.NoError(t, err)
	assert.Equal(t, fen("4k3/8/8/8/3pP3/8/8/4K3 w - - 1 8"), passed)
	assert.ErrorIs(t, errorOf(fen("4k3/8/8/8/8/8/8/r3K3 w").Pass()), chess.ErrIllegalMove)
	assert.ErrorIs(t, errorOf(chess.Position{}.Pass()), chess.ErrInvalidPosition)
}

func TestExchange(t *testing.T) {
	for _, tt := range []struct {
		name, fen, move string
		want            int
	}{
		{"a free pawn", "k7/8/8/3p4/8/8/8/K2R4 w", "d1d5", 100},
		{"a defended pawn", "k7/8/4p3/3p4/8/8/8/K2R4 w", "d1d5", 100 - 500},
		{"a rook behind a rook", "k2r4/8/8/3p4/8/8/3R4/K2R4 w", "d2d5", 100},
		{"a piece left to be taken", "k7/8/4p3/8/8/2N5/8/K7 w", "c3d5", -320},
		{"a king cannot take a defended piece", "8/8/4k3/3p4/8/8/3R4/K2R4 w", "d2d5", 100},
		{"en passant", "k7/8/8/3pP3/8/8/8/K7 w - d6", "e5d6", 100},
		{"en passant, taken back", "k7/2p5/8/3pP3/8/8/8/K7 w - d6", "e5d6", 0},
		{"a promotion", "8/4P3/k7/8/8/8/8/K7 w", "e7e8q", 800},
		{"a promotion that is taken", "r7/4P3/k7/8/8/8/8/K7 w", "e7e8q", -100},
		{"castling onto the rook", "k7/8/8/8/8/8/8/5KR1 w G", "f1g1", 0},
		{"an illegal move", "k7/8/8/3q4/8/8/8/K1R5 w", "c1d5", 0},
	} {
		assert.Equal(t, tt.want, fen(tt.fen).Exchange(uci(tt.move)), tt.name)
	}
}
