package chess_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestReportedMoveCases(t *testing.T) {
	forEachCase(t, "move", func(t *testing.T, c reportedCase[string]) {
		m, err := fen(c.FEN).ParseMove(c.Input)
		if c.Want == "error" {
			assert.Error(t, err)
		} else if assert.NoError(t, err) {
			assert.Equal(t, c.Want, m.String())
			assert.Equal(t, c.SAN, fen(c.FEN).SAN(m))
		}
	})
}

func TestSANSaysTheLeastThatIsClear(t *testing.T) {
	for _, tt := range []struct{ fen, move, want string }{
		{"4k3/8/8/8/8/8/8/1N2KN2 w - -", "b1d2", "Nbd2"},
		{"4k3/8/8/R7/8/8/8/R3K3 w - -", "a1a3", "R1a3"},
		{"4k3/8/8/R7/8/P7/8/R3K3 w - -", "a1a2", "Ra2"},
		{"3r2k1/5ppp/8/8/8/8/8/3R2K1 w - -", "d1d8", "Rxd8#"},
		{"3r3k/2P5/8/8/8/8/8/K7 w - -", "c7d8r", "cxd8=R+"},
		{"7k/8/8/8/8/8/8/RK6 w A -", "b1a1", "O-O-O"},
		{startFEN, "e2e5", ""},
	} {
		assert.Equal(t, tt.want, fen(tt.fen).SAN(uci(tt.move)))
	}
}

const (
	pawnOrBishop = "4k3/5p2/8/8/2n5/1P6/4B3/4K3 w - -"
	promoting    = "3r4/1PP4k/8/8/8/8/8/K7 w - -"
)

func TestParseMoveAsPeopleTypeIt(t *testing.T) {
	for _, tt := range []struct{ fen, want, spellings string }{
		{startFEN, "g1f3", "Nf3|nf3|NF3|Ngf3|N1f3|Ng1f3|Ng1-f3|g1-f3|G1F3|g1 f3|Ng1–f3|♘f3|♞\ufe0ff3| Nf3\n|Nf3!?|Nf3 +|1.Nf3|1. Nf3|12... Nf3|Nxf3|Nf3,"},
		{startFEN, "e2e4", "e4|E4|Pe4|♙e4|e2-e4|E2e4|Pe2e4|\u00a0e4\u200b"},
		{startFEN, "b2b4", "b4|B4|B2B4|b2-b4"},
		{kiwipete, "e1g1", "O-O|0-0|o-o|O-o|OO|00|0–0|O - O|O-O+|e1g1|e1h1|Ke1-g1"},
		{kiwipete, "e1c1", "O-O-O|0-0-0|ooo|0—0—0!|e1a1"},
		{kiwipete, "d5e6", "dxe6|de6|d:e6|d×e6|dXe6|d5xe6|Pxe6"},
		{kiwipete, "e2b5", "Bb5|bb5|BB5|be2b5|b-b5"},
		{"4k3/5p2/8/8/2B5/8/8/4K3 w - -", "c4f7", "Bxf7+|bxf7|bf7|BXF7"},
		{pawnOrBishop, "b3c4", "bxc4|bc4"},
		{pawnOrBishop, "e2c4", "Bxc4|♗xc4"},
		{promoting, "c7c8q", "c8=Q|c8Q|c8q|c8=q|c8(Q)|c8/Q|c8 = Q|c8♕|c7c8q|C7C8Q|c7-c8=Q+"},
		{promoting, "b7b8b", "b8b|b8=B|b7b8b"},
		{"4k3/8/8/1pP5/8/8/8/4K3 w - b6", "c5b6", "cxb6|cxb6ep|cxb6e.p.|cxb6 e.p.+|cxb6+ e.p.|cb6 (ep)|cxb6 E.P."},
	} {
		for _, text := range strings.Split(tt.spellings, "|") {
			m, err := fen(tt.fen).ParseMove(text)
			if assert.NoError(t, err, text) {
				assert.Equal(t, tt.want, m.String(), text)
			}
		}
	}
}

func TestParseMoveNeverGuesses(t *testing.T) {
	for _, tt := range []struct {
		fen, text string
		kind      error
		message   string
	}{
		{"4k3/8/8/8/8/8/8/1N2KN2 w - -", "Nd2", chess.ErrAmbiguousMove, "Nbd2 or Nfd2"},
		{pawnOrBishop, "BXC4", chess.ErrAmbiguousMove, "Bxc4 or bxc4"},
		{"4k3/8/8/8/2n5/8/4B3/4K3 w - -", "bxc4", chess.ErrIllegalMove, "no white pawn on the b-file"},
		{promoting, "c8", chess.ErrPromotionRequired, "say which"},
		{promoting, "cxd8", chess.ErrIllegalMove, "say which"},
		{promoting, "c8=K", chess.ErrIllegalMove, "can only become"},
		{startFEN, "e4=Q", chess.ErrIllegalMove, "last rank"},
		{kiwipete, "e6", chess.ErrIllegalMove, "illegal move e6"},
		{kiwipete, "Kg1", chess.ErrIllegalMove, "one square"},
		{startFEN, "Bg1f3", chess.ErrIllegalMove, "no white bishop on g1"},
		{startFEN, "Cf3", chess.ErrSyntax, "'C' is none of the pieces"},
		{kiwipete, "Dxe6", chess.ErrSyntax, "'D' is none of the pieces K, Q, R, B and N; if it is a file, write dxe6"},
		{kiwipete, " 12. GXH3+", chess.ErrSyntax, "if it is a file, write gxh3"},
		{kiwipete, "De6", chess.ErrSyntax, "if it is a file, write dxe6"},
		{startFEN, "D2d4", chess.ErrSyntax, "if it is a file, write d4"},
		{promoting, "Cxd8=N", chess.ErrSyntax, "if it is a file, write cxd8=N"},
		{startFEN, "Dxc4", chess.ErrSyntax, "'D' is none of the pieces K, Q, R, B and N; a pawn's move is written like"},
		{startFEN, "dd4", chess.ErrSyntax, "'d' is none of the pieces"},
		{startFEN, "Кf3", chess.ErrSyntax, "none of the pieces"},
		{startFEN, "", chess.ErrSyntax, "want a move"},
		{startFEN, "0000", chess.ErrSyntax, "want a move"},
		{startFEN, "e9", chess.ErrSyntax, "want a move"},
		{startFEN, "e4 e5 Nf3", chess.ErrSyntax, "want a move"},
		{startFEN, strings.Repeat("e4", 1<<20), chess.ErrSyntax, `e4e4"...`},
	} {
		m, err := fen(tt.fen).ParseMove(tt.text)
		assert.ErrorIs(t, err, tt.kind)
		assert.ErrorContains(t, err, tt.message)
		assert.Zero(t, m)
	}
}

func FuzzParseMove(f *testing.F) {
	positions := append(variedPositions(5, 500), fen(promoting), fen(kiwipete), chess.Position{})
	for i, text := range []string{"Nf3", "e2e4", "0–0", "BXC4", "c8=Q+", "1... ♘g1-f3!?", "cxb6 e.p.", "Ke1g1"} {
		f.Add(uint(len(positions)-i), text)
	}
	f.Fuzz(func(t *testing.T, index uint, text string) {
		p := positions[index%uint(len(positions))]
		m, err := p.ParseMove(text)
		if err != nil {
			require.Less(t, len(err.Error()), 1000)
			return
		}
		require.Contains(t, p.LegalMoves(), m)
		require.Equal(t, p.PlayUnchecked(m), after(t, p, p.SAN(m)))
	})
}

// The numbers up to 139 are those of the PGN standard, section 10. The higher
// ones are the common extensions of ChessBase and Scid.
func TestEveryGlyphStandsForItsPublishedNAG(t *testing.T) {
	for _, tt := range []struct {
		nag             chess.NAG
		meaning, glyphs string
	}{
		{1, "good move", "!"},
		{2, "poor move", "?"},
		{3, "very good move", "!! ‼"},
		{4, "very poor move", "?? ⁇"},
		{5, "speculative move", "!? ⁉"},
		{6, "questionable move", "?! ⁈"},
		{7, "forced move", "□"},
		{10, "drawish position", "="},
		{13, "unclear position", "∞ ~"},
		{14, "slight advantage for White", "⩲ += +/="},
		{15, "slight advantage for Black", "⩱ =+ =/+"},
		{16, "moderate advantage for White", "± +/-"},
		{17, "moderate advantage for Black", "∓ -/+"},
		{18, "decisive advantage for White", "+-"},
		{19, "decisive advantage for Black", "-+"},
		{20, "crushing advantage for White", "+--"},
		{21, "crushing advantage for Black", "--+"},
		{22, "zugzwang", "⨀"},
		{32, "lead in development", "⟳"},
		{36, "initiative", "↑"},
		{40, "attack", "→"},
		{44, "compensation", "=/∞ ~="},
		{132, "counterplay", "⇆ ⇄"},
		{138, "time pressure", "⊕"},
		{140, "with the idea", "∆ Δ"},
		{142, "better is", "⌓"},
		{145, "editorial comment", "RR"},
		{146, "novelty", "N TN"},
		{201, "diagram", "D"},
	} {
		t.Run(tt.meaning, func(t *testing.T) {
			for _, glyph := range strings.Fields(tt.glyphs) {
				record, err := chess.ParsePGN("1. e4 " + glyph + " e5 *")
				require.NoError(t, err, glyph)
				assert.Equal(t, []chess.NAG{tt.nag}, record.Moves[0].NAGs, glyph)
			}
		})
	}
}

const (
	dutch     chess.Letters = "KDTLP"
	hungarian chess.Letters = "KVBFH"
	russian   chess.Letters = "Кр Ф Л С К"
)

var languages = []chess.Letters{"", chess.German, chess.French, chess.Spanish, chess.Figurines, dutch, hungarian, russian}

func TestEveryMoveIsReadAsEachLanguageWritesIt(t *testing.T) {
	for i, p := range variedPositions(31, scaled(1600)) {
		letters := languages[i%len(languages)]
		for _, m := range p.LegalMoves() {
			got, err := letters.ParseMove(p, letters.SAN(p, m))
			require.NoError(t, err, "%v in %v", letters, p)
			require.Equal(t, m, got)
		}
	}
}

func TestMovesInOtherLanguages(t *testing.T) {
	p := fen("7k/P7/8/8/2p5/1P1P4/4Q2P/RB2K1NR w K - 0 1")
	for _, tt := range []struct {
		letters    chess.Letters
		text, want string
	}{
		{chess.German, "Sf3", "g1f3"}, {chess.German, "12. sf3!", "g1f3"}, {chess.German, "SF3", "g1f3"}, {chess.German, "♘f3", "g1f3"},
		{chess.German, "dxc4", "d3c4"}, {chess.German, "bxc4", "b3c4"}, {chess.German, "de4", "illegal"}, {chess.German, "dh5", "e2h5"},
		{chess.German, "De4", "e2e4"}, {chess.German, "D4", "d3d4"}, {chess.German, "d3d4", "d3d4"}, {chess.German, "0-0", "castling is blocked"},
		{chess.German, "a8=D+", "a7a8q"}, {chess.German, "a8S", "a7a8n"}, {chess.German, "a8(T)", "a7a8r"}, {chess.German, "a7a8q", "a7a8q"},
		{chess.German, "Nf3", "'N' is none of the pieces K, D, T, L and S"}, {chess.German, "Bc2", "'B' is none"}, {chess.German, "a8=Q", "syntax error"},
		{chess.French, "Rd1", "e1d1"}, {chess.French, "Ta2", "a1a2"}, {chess.French, "Fc2", "b1c2"}, {chess.French, "a7a8r", "a7a8r"},
		{chess.French, "a8=R", "illegal"}, {chess.French, "Kd1", "'K' is none"}, {chess.Spanish, "Ac2", "b1c2"}, {chess.Spanish, "Cf3", "g1f3"},
		{dutch, "Pf3", "g1f3"}, {hungarian, "Ba2", "a1a2"}, {hungarian, "a7a8b", "syntax error"},
		{russian, "Крd1", "e1d1"}, {russian, "Кf3", "g1f3"}, {russian, "a8Ф", "a7a8q"},
		{"KDTL", "Kd1", "want five"}, {"KDTLD", "Kd1", "the same letter"}, {"K{TLS", "Kd1", "a short word"},
	} {
		m, err := tt.letters.ParseMove(p, tt.text)
		assert.Contains(t, fmt.Sprint(m, err), tt.want, "%v %v", tt.letters, tt.text)
	}
	_, err := chess.German.ParseMove(fen("7k/8/8/8/2p5/3P4/2Q5/4K3 w - -"), "DXC4")
	assert.ErrorContains(t, err, "it could be Dxc4 or dxc4")
	assert.Equal(t, "a8=D+", chess.French.SAN(p, uci("a7a8q")))
	assert.Equal(t, "♘f3", chess.Figurines.SAN(p, uci("g1f3")))
}

func TestPGNInAnotherLanguage(t *testing.T) {
	r := chess.NewPGNReader(strings.NewReader("1. Cf3 e5 2. e4 Re7 3. Fc4! (3. De2)\n1. Cc3\n\n[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"]\n1. a8(T)+ *"))
	r.Letters = chess.French
	var got []string
	for g, err := range r.All() {
		require.NoError(t, err)
		var out strings.Builder
		w := chess.NewPGNWriter(&out)
		w.Letters = chess.German
		require.NoError(t, w.Write(g))
		got = append(got, moveText(out.String()))
	}
	assert.Equal(t, []string{"1. Sf3 e5 2. e4 Ke7 3. Lc4 $1 (3. De2) *", "1. Sc3 *", "1. a8=T+ *"}, got)
}

func FuzzLetters(f *testing.F) {
	f.Add("KDTLS", "a8=D")
	f.Add("Кр Ф Л С К", "Крd1")
	p := fen("7k/P7/8/8/2p5/1P1P4/4Q2P/RB2K1NR w K - 0 1")
	f.Fuzz(func(t *testing.T, letters, text string) {
		if m, err := chess.Letters(letters).ParseMove(p, text); err == nil {
			require.Contains(t, p.LegalMoves(), m)
			require.NotEmpty(t, chess.Letters(letters).SAN(p, m))
		}
	})
}
