package chess_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestReportedFENCases(t *testing.T) {
	forEachCase(t, "fen", func(t *testing.T, c reportedCase[string]) {
		p, err := chess.ParseFEN(c.Input)
		if c.Want == "error" {
			assert.Error(t, err)
		} else if assert.NoError(t, err) {
			assert.Equal(t, c.Want, p.FEN())
		}
	})
}

func TestParseFENForgives(t *testing.T) {
	const corners, bare = "r3k2r/8/8/8/8/8/8/R3K2R ", "4k3/8/8/8/8/8/8/4K3 "
	for _, tt := range []struct{ name, input, want string }{
		{"stray white space", "\ufeff \t" + bare + " w\u00a0-  -\t3   4\r\n", bare + "w - - 3 4"},
		{"capitals and en dashes", bare + "B – — 0 1", bare + "b - - 0 1"},
		{"a missing move number", bare + "w - - 7", bare + "w - - 7 1"},
		{"nothing after the turn", corners + "b", corners + "b - - 0 1"},
		{"counters straight after the rights", corners + "w Kq 3 9", corners + "w Kq - 3 9"},
		{"a semicolon after a short form", corners + "w Kq;", corners + "w Kq - 0 1"},
		{"a semicolon between blanks", bare + "w - - 3 4 ;\r\n", bare + "w - - 3 4"},
		{"huge counters", bare + "w - - 70000 2147483647", bare + "w - - 70000 2147483647"},
		{"rights in any order", corners + "w qKkQ -", corners + "w KQkq - 0 1"},
		{"standard rooks by file", corners + "w HAha -", corners + "w KQkq - 0 1"},
		{"a file with no rook", corners + "w HCh -", corners + "w Kk - 0 1"},
		{"rights of a king that left home", "r3k2r/8/8/8/8/8/4K3/R6R w KQkq -", "r3k2r/8/8/8/8/8/4K3/R6R w kq - 0 1"},
		{"rights of a king that has castled", "r3k2r/8/8/8/8/8/8/R4RK1 b KQkq -", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 0 1"},
		{"a file letter makes K mean the outermost rook", "1k3r1r/8/8/8/8/8/8/1K3R1R w Kf -", "1k3r1r/8/8/8/8/8/8/1K3R1R w Hf - 0 1"},
		{"en passant with no pawn to take", "4k3/8/8/2P5/8/8/8/4K3 w - b6", "4k3/8/8/2P5/8/8/8/4K3 w - - 0 1"},
		{"en passant onto an occupied square", "4k3/8/1n6/1pP5/8/8/8/4K3 w - b6", "4k3/8/1n6/1pP5/8/8/8/4K3 w - - 0 1"},
		{"en passant from an occupied origin", "4k3/1n6/8/1pP5/8/8/8/4K3 w - b6", "4k3/1n6/8/1pP5/8/8/8/4K3 w - - 0 1"},
		{"an impossible triple check", "4r2k/8/8/8/1b6/5n2/8/4K3 w - - 0 1", "4r2k/8/8/8/1b6/5n2/8/4K3 w - - 0 1"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			p, err := chess.ParseFEN(tt.input)
			require.NoError(t, err)
			assert.Equal(t, tt.want, p.FEN())
		})
	}
}

func TestParseFENNamesTheFault(t *testing.T) {
	const bare = "4k3/8/8/8/8/8/8/4K3 "
	for kind, faults := range map[error]map[string]string{
		chess.ErrSyntax: {
			" ":                            "empty",
			"4k3/8/8/8/8/8/4K3 w - -":      "7 ranks",
			"4k3/8/8/8/8/8/8/4K3/8 w - -":  "9 ranks",
			"4k4/7/8/8/8/8/8/4K3 w - -":    "rank 8 of the piece placement has 9 squares",
			"4k3/8/8/8/8/8/8/4K31 w - -":   "rank 1 of the piece placement has 9 squares",
			"4k3/8/8/8/3/4/8/8/4K3 w - -":  "9 ranks",
			"4k3/8/8/3X4/8/8/8/4K3 w - -":  "rank 5 of the piece placement holds 'X'",
			"4k3/8/8/8/8/8/8/4K3w - - 0 1": "holds 'w'",
			bare:                           "side to move",
			bare + "x - -":                 `side to move is "x"`,
			bare + "w - - 0 1 ; x":         `"; x" follows the last field`,
			bare + "w Z -":                 "castling rights",
			bare + "w - e4":                "en passant square",
			bare + "w - - -1 1":            "half-move clock",
			bare + "w - - 0 2147483648":    "move number",
			bare + "w - - 0 1 e4":          `"e4" follows the last field`,
		},
		chess.ErrInvalidPosition: {
			"8/8/8/8/8/8/8/4K3 w - -":            "black has 0 kings",
			"4k3/8/8/8/8/8/8/K3K3 w - -":         "white has 2 kings",
			"P3k3/8/8/8/8/8/8/4K3 w - -":         "pawn on a8",
			"4k3/8/8/8/8/8/8/p3K3 w - -":         "pawn on a1",
			"8/8/8/8/8/8/4k3/4K3 w - -":          "black is in check, but white is to move",
			"4k3/8/8/8/8/8/8/RR2K3 w AB -":       "two rooks",
			"r4k1r/8/8/8/8/8/8/R4K1R w KQkq - 0": "in standard chess they are stale and mean -, in Chess960 they mean HAha",
		},
	} {
		for input, want := range faults {
			p, err := chess.ParseFEN(input)
			assert.ErrorIs(t, err, kind, input)
			assert.ErrorContains(t, err, want)
			assert.Zero(t, p)
		}
	}
	_, err := chess.ParseFEN(strings.Repeat("8/", 1<<20))
	assert.Less(t, len(err.Error()), 200)
}

func TestCastlingLettersMeanWhatTheGameSays(t *testing.T) {
	const ambiguous, empty = "ambiguous", "/8/8/8/8/8/8/"
	for _, tt := range []struct{ name, board, rights, unknown, standard, chess960 string }{
		{"both sides fit one start", "r4k1r" + empty + "R4K1R", "KQkq", ambiguous, "-", "HAha"},
		{"only one side has rights", "4k3" + empty + "R4K1R", "KQ", ambiguous, "-", "HA"},
		{"each side has its own wing", "r3k3" + empty + "4K1R1", "Kq", ambiguous, "q", "Ga"},
		{"the kings' files differ", "r3k2r" + empty + "R4K1R", "KQkq", "kq", "kq", "HAha"},
		{"the kingside rooks' files differ", "r3k2r" + empty + "R3K1R1", "KQkq", "Qkq", "Qkq", "GAha"},
		{"the queenside rooks' files differ", "1r2k2r" + empty + "R3K2R", "KQkq", "KQk", "KQk", "HAhb"},
		{"two rooks on a wing", "rr2k3" + empty + "2K2RR1", "KQkq", "q", "q", "Ga"},
		{"kings in a corner", "k6r" + empty + "K6R", "Kk", "-", "-", "Hh"},
		{"kings in the other corner", "r6k" + empty + "R6K", "Qq", "-", "-", "Aa"},
		{"a Chess960 starting array", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR", "KQkq", "HFhf", "-", "HFhf"},
		{"file letters", "r4k1r" + empty + "R4K1R", "HAha", "HAha", "HAha", "HAha"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			rights := func(p chess.Position, err error) string {
				if err != nil {
					assert.ErrorContains(t, err, ambiguous)
					return ambiguous
				}
				return strings.Fields(p.FEN())[2]
			}
			text := tt.board + " w " + tt.rights + " - 0 1"
			assert.Equal(t, tt.unknown, rights(chess.ParseFEN(text)))
			assert.Equal(t, tt.standard, rights(chess.ParseStandardFEN(text)))
			assert.Equal(t, tt.chess960, rights(chess.ParseChess960FEN(text)))
		})
	}
}

func TestCountersStopRatherThanWrap(t *testing.T) {
	p := after(t, fen("4k3/8/8/8/8/8/8/R3K3 b - - 2147483647 2147483647"), "Ke7 Ke2")
	assert.Equal(t, "8/4k3/8/8/8/8/4K3/R7 b - - 2147483647 2147483647", p.FEN())
}

func FuzzParseFEN(f *testing.F) {
	for _, p := range variedPositions(4, 600) {
		if p.Hash()%20 == 0 {
			f.Add(p.FEN())
		}
	}
	f.Add("4k3/8/8/1pP5/8/8/8/R3K2R w KQ b6")
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range []func(string) (chess.Position, error){chess.ParseFEN, chess.ParseStandardFEN, chess.ParseChess960FEN} {
			if p, err := parse(text); err == nil {
				slow := newSlowBoard(p)
				require.Equal(t, p, fen(p.FEN()))
				require.Len(t, p.LegalMoves(), len(slow.successors()))
			}
		}
	})
}

func TestOnlyOneRookCastlesOnEachWing(t *testing.T) {
	for _, rights := range []string{"AB", "GH", "ab", "gh"} {
		_, err := chess.ParseFEN("rr2k1rr/8/8/8/8/8/8/RR2K1RR w " + rights + " -")
		assert.ErrorContains(t, err, "two rooks", rights)
	}
}

func TestASetupHoldsAnyPosition(t *testing.T) {
	for _, p := range variedPositions(32, scaled(5000)) {
		s := p.Setup()
		back, err := s.Position()
		require.NoError(t, err)
		require.Equal(t, p, back)
		parsed, err := chess.ParseSetup(p.FEN())
		require.NoError(t, err)
		require.Equal(t, s, parsed)
		require.Equal(t, p.FEN(), s.FEN())
		var loaded chess.Setup
		data, _ := json.Marshal(s)
		require.NoError(t, json.Unmarshal(data, &loaded))
		require.Equal(t, s, loaded)
	}
}

func TestAnUnplayableSetupSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		fen     string
		cause   chess.SetupCause
		squares chess.Bitboard
	}{
		{"8/8/8/3N4/8/8/8/8 w - - 0 1", chess.SetupNoKing, 0},
		{"k6k/8/8/8/8/8/8/K7 b - - 0 1", chess.SetupTooManyKings, squares(chess.A8, chess.H8)},
		{"k6P/8/8/8/8/8/8/K6p w - - 0 1", chess.SetupPawnOnEndRank, squares(chess.H8, chess.H1)},
		{"k6R/8/8/8/8/8/8/K7 w - - 0 1", chess.SetupWrongSideInCheck, squares(chess.A8, chess.H8)},
		{"k7/8/8/8/8/8/8/1K4RR w HG - 0 1", chess.SetupBadCastling, squares(chess.G1, chess.H1)},
	} {
		s, err := chess.ParseSetup(tt.fen)
		require.NoError(t, err)
		assert.Equal(t, tt.fen, s.FEN())
		for _, err := range []error{errorOf(s.Position()), errorOf(chess.ParseFEN(tt.fen))} {
			var why *chess.SetupError
			require.ErrorAs(t, err, &why)
			assert.ErrorIs(t, err, chess.ErrInvalidPosition)
			assert.Equal(t, tt.cause, why.Cause)
			assert.Equal(t, tt.squares, why.Squares)
		}
	}
	for _, s := range []chess.Setup{{Pieces: [64]chess.Piece{3: 99}}, {Turn: 2}, {EnPassant: 64 + chess.E3}, {MoveNumber: -1}} {
		assert.ErrorIs(t, errorOf(s.Position()), chess.ErrInvalidPosition)
		assert.NoError(t, errorOf(chess.ParseSetup(s.FEN())))
		assert.NotEmpty(t, chess.Diagram{Setup: &s}.SVG())
	}
	assert.ErrorIs(t, errorOf(chess.ParseSetup("8/8")), chess.ErrSyntax)
}

func TestAMovedKingLosesItsRightsInAnEditor(t *testing.T) {
	s := fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1").Setup()
	s.Pieces[chess.E1], s.Pieces[chess.F1], s.Pieces[chess.A8] = chess.NoPiece, chess.WhiteKing, chess.NoPiece
	p, err := s.Position()
	require.NoError(t, err)
	assert.Equal(t, "4k2r/8/8/8/8/8/8/R4K1R w k - 0 1", p.FEN())
	s.Chess960, s.EnPassant = true, chess.E6
	assert.Equal(t, "4k2r/8/8/8/8/8/8/R4K1R w HAh - 0 1", s.FEN())
}

func TestWhatNoGameCouldReach(t *testing.T) {
	for text, want := range map[string]chess.SetupCause{
		"k7/8/8/8/8/P7/PPPPPPPP/K7 w":               chess.SetupTooManyPawns,
		"k7/8/8/8/8/8/PPPPPPPP/K1B1B3 w":            chess.SetupTooManyPromotions,
		"rnbqkbnr/ppppppp1/8/8/P7/P7/P7/RNBQKBNR w": chess.SetupTooManyCaptures,
		"4k3/8/3N4/1B6/8/8/8/K3R3 b":                chess.SetupImpossibleCheck,
		"4k3/3P4/3N4/8/8/8/8/K7 b":                  chess.SetupImpossibleCheck,
		"R3k2R/8/8/8/8/8/8/K7 b":                    chess.SetupImpossibleCheck,
	} {
		found := fen(text).Impossibilities()
		require.Len(t, found, 1, text)
		assert.Equal(t, want, found[0].Cause, text)
	}
	random := rand.New(rand.NewPCG(33, 0))
	for range scaled(300) {
		p, _ := chess.Chess960Position(random.IntN(960))
		for !p.Outcome().Over() {
			p = p.PlayUnchecked(pick(random, p.LegalMoves()))
			require.Empty(t, p.Impossibilities(), p)
		}
	}
}

func FuzzSetup(f *testing.F) {
	f.Add("8/8/8/3N4/8/8/8/8")
	f.Add("rk2k2r/8/8/8/4P3/8/8/RR4K1 b KQkqA e3 0 0")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := chess.ParseSetup(text)
		if err != nil {
			return
		}
		require.NotEmpty(t, chess.Diagram{Setup: &s}.String())
		require.NoError(t, errorOf(chess.ParseSetup(s.FEN())))
		if want, err := chess.ParseFEN(text); err == nil {
			got, _ := s.Position()
			require.Equal(t, want, got)
		}
	})
}
