package chess_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestPositionOutcome(t *testing.T) {
	const insufficient = "1/2-1/2 (insufficient-material)"
	for _, tt := range []struct{ name, fen, want string }{
		{"white mates", "3R2k1/5ppp/8/8/8/8/8/6K1 b - -", "1-0 (checkmate)"},
		{"black mates", "6k1/8/8/8/8/8/5PPP/3r2K1 w - -", "0-1 (checkmate)"},
		{"a check that a piece can block", "3R2k1/5ppp/8/2b5/8/8/8/7K b - -", "*"},
		{"a check that only en passant ends", "8/8/5ppp/5pkp/6pP/4P1P1/8/K7 b - h3", "*"},
		{"stalemate", "7k/5Q2/6K1/8/8/8/8/8 b - -", "1/2-1/2 (stalemate)"},
		{"bare kings", "4k3/8/8/8/8/8/8/4K3 w - -", insufficient},
		{"one knight", "4k3/8/8/8/8/8/8/4KN2 w - -", insufficient},
		{"one bishop", "4kb2/8/8/8/8/8/8/4K3 w - -", insufficient},
		{"bishops on one colour", "4kb2/8/8/8/8/B7/8/2B1K3 w - -", insufficient},
		{"bishops on both colours", "2b1k3/8/8/8/8/8/8/2B1K3 w - -", "*"},
		{"a knight each", "1n2k3/8/8/8/8/8/8/1N2K3 w - -", "*"},
		{"a knight against a bishop", "2b1k3/8/8/8/8/8/8/1N2K3 w - -", "*"},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w - -", "*"},
		{"one pawn", "4k3/8/8/8/8/8/P7/4K3 w - -", "*"},
		{"99 quiet half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "*"},
		{"100 quiet half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 100 80", "1/2-1/2 (fifty-moves)"},
		{"mate outranks fifty moves", "3R2k1/5ppp/8/8/8/8/8/6K1 b - - 100 80", "1-0 (checkmate)"},
		{"stalemate outranks insufficient material", "7k/5K2/6B1/8/8/8/8/8 b - -", "1/2-1/2 (stalemate)"},
		{"insufficient material outranks fifty moves", "4k3/8/8/8/8/8/8/4K3 w - - 100 80", insufficient},
	} {
		t.Run(tt.name, func(t *testing.T) { assert.Equal(t, tt.want, fen(tt.fen).Outcome().String()) })
	}
}

func TestWhatTheDrawRulesCount(t *testing.T) {
	for _, tt := range []struct {
		rule, fen, moves   string
		clock, repetitions int
	}{
		{"a capture resets the clock", "4k3/8/8/8/8/8/r7/R3K3 w - - 9 9", "Rxa2", 0, 1},
		{"a pawn's move resets the clock", "4k3/8/8/8/8/8/P7/4K3 w - - 9 9", "a3", 0, 1},
		{"Chess960 castling is no capture", "4k3/8/8/8/8/8/8/RK6 w A - 9 9", "O-O-O", 10, 1},
		{"a position repeats", "4k3/8/8/8/8/8/8/R3K3 w - -", "Ra2 Ke7 Ra1 Ke8", 4, 2},
		{"a lost castling right makes a new position", "4k3/8/8/8/8/8/8/R3K3 w Q -", "Ra2 Ke7 Ra1 Ke8", 4, 1},
		{"a lost en passant capture makes a new position", "4k3/8/8/1Pp5/8/8/8/4K3 w - c6", "Ke2 Ke7 Ke1 Ke8", 4, 1},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			g := gameAfter(t, tt.fen, chess.Rules{}, tt.moves)
			assert.Equal(t, tt.clock, g.Position().HalfMoveClock())
			assert.Equal(t, tt.repetitions, g.Repetitions())
			assert.Equal(t, tt.repetitions == 2, g.Position().Key() == fen(tt.fen).Key())
		})
	}
}

func TestReportedGameCases(t *testing.T) {
	forEachCase(t, "game", func(t *testing.T, c reportedCase[string]) {
		g := gameAfter(t, c.FEN, chess.FIDERules(), c.Moves)
		assert.Equal(t, strings.Replace(c.Want, "ongoing", "none", 1), g.Outcome().Reason.String())
		assert.Equal(t, c.Claimable, g.ClaimableDraw().String())
	})
}

func TestTheTableOfRules(t *testing.T) {
	const dead, fifty, thrice = "insufficient-material", "fifty-moves", "threefold-repetition"
	for _, tt := range []struct {
		name, fen, moves    string
		online, fide, table string // "-" if the game would have ended before
	}{
		{"checkmate", startFEN, "f3 e5 g4 Qh4", "checkmate", "checkmate", "checkmate"},
		{"stalemate", "7k/8/6K1/5Q2/8/8/8/8 w - -", "Qf7", "stalemate", "stalemate", "stalemate"},
		{"99 half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2", "", "", ""},
		{"100 half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", fifty, "claim " + fifty, fifty},
		{"149 half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 149 80", "", fifty, "claim " + fifty, fifty},
		{"150 half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 150 80", "", fifty, "seventy-five-moves", fifty},
		{"second occurrence", startFEN, shuffle, "", "", ""},
		{"third occurrence", startFEN, shuffle + shuffle, thrice, "claim " + thrice, ""},
		{"fourth occurrence", startFEN, strings.Repeat(shuffle, 3), "-", "claim " + thrice, ""},
		{"fifth occurrence", startFEN, strings.Repeat(shuffle, 4), "-", "fivefold-repetition", ""},
		{"lost castling rights make a new position", "r3k3/8/8/8/8/8/8/4K2R w Kq -", strings.Repeat("Rh2 Ra7 Rh1 Ra8 ", 2), "", "", ""},
		{"bare kings", "4k3/8/8/8/8/8/4r3/4K3 w - -", "Kxe2", dead, dead, dead},
		{"one bishop", "4k3/8/8/8/8/8/8/4KB2 w - -", "", dead, dead, dead},
		{"one knight", "4kn2/8/8/8/8/8/8/4K3 w - -", "", dead, dead, dead},
		{"a bishop each on one colour", "4kb2/8/8/8/8/8/8/2B1K3 w - -", "", dead, dead, dead},
		{"many bishops on one colour", "4kb2/8/8/8/8/B7/1B6/2B1K3 w - -", "", dead, dead, dead},
		{"a knight each", "4kn2/8/8/8/8/8/8/1N2K3 w - -", "", "", "", dead},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w - -", "", "", "", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			for rules, want := range map[chess.Rules]string{{}: tt.online, chess.FIDERules(): tt.fide, chess.TableRules(): tt.table} {
				if want != "-" {
					assert.Equal(t, want, status(gameAfter(t, tt.fen, rules, tt.moves)), "%+v", rules)
				}
			}
		})
	}
	for rules, offers := range map[chess.Rules]bool{{}: true, chess.FIDERules(): true, chess.TableRules(): false} {
		g := gameAfter(t, startFEN, rules, "")
		assert.Equal(t, offers, g.OfferDraw(chess.White) == nil)
		require.NoError(t, g.Resign(chess.Black))
		assert.Equal(t, chess.Outcome{Result: chess.WhiteWins, Reason: chess.Resignation}, g.Outcome())
	}
}

func TestATimeoutIsADrawIfTheOpponentCouldNeverMate(t *testing.T) {
	// White has the pieces on the left, and Black, with those on the right, runs out of time.
	for material, want := range map[string]chess.Result{
		"7q": chess.Draw, "P7": chess.WhiteWins, "R7": chess.WhiteWins, "NN6": chess.WhiteWins, "BN6": chess.WhiteWins,
		"N6p": chess.WhiteWins, "N6r": chess.WhiteWins, "N6b": chess.WhiteWins, "N6n": chess.WhiteWins, "N6q": chess.Draw,
		"B6p": chess.WhiteWins, "B6n": chess.WhiteWins, "B6b": chess.WhiteWins, "B6r": chess.Draw, "B6q": chess.Draw,
		"B5br": chess.Draw, "B1B4r": chess.Draw, "BB6": chess.WhiteWins,
	} {
		g := gameAfter(t, "5k2/8/8/8/"+material+"/8/8/2K5 b - -", chess.Rules{}, "")
		require.NoError(t, g.Timeout(chess.Black), material)
		assert.Equal(t, chess.Outcome{Result: want, Reason: chess.Timeout}, g.Outcome(), material)
		by, ok := g.EndedBy()
		assert.True(t, ok && by == chess.Black)
	}
}

// A Game files positions under 32 bits of their hash, and this one is long
// enough for different positions to share them.
func TestRepetitionLooksBeyondTheHash(t *testing.T) {
	t.Parallel()
	g := gameAfter(t, "rn2k1nb/8/8/8/8/8/8/BN2K1NR w - -", chess.Rules{FiftyMoves: chess.DrawOff, Repetition: chess.DrawOff}, "")
	random, seen, hashes := rand.New(rand.NewPCG(14, 0)), map[chess.Key]int{g.Position().Key(): 1}, map[uint32]bool{}
	for hashes[uint32(g.Position().Hash())] = true; len(seen) < len(hashes)+2; {
		p := g.Position()
		m := pick(random, p.LegalMoves())
		if next := p.PlayUnchecked(m); p.PieceAt(m.To()) == chess.NoPiece && !next.InCheck() {
			require.NoError(t, g.Play(m))
			seen[next.Key()]++
			hashes[uint32(next.Hash())] = true
			require.Equal(t, seen[next.Key()], g.Repetitions())
		}
	}
}

func TestOnlyAWinHasAWinner(t *testing.T) {
	for result, want := range map[chess.Result]string{
		chess.WhiteWins: "white", chess.BlackWins: "black", chess.Draw: "", chess.Ongoing: "", chess.Draw + 1: "",
	} {
		got := ""
		if winner, ok := result.Winner(); ok {
			got = winner.String()
		}
		assert.Equal(t, want, got, result)
	}
}

func TestInsufficientMaterialFollowsItsDrawRule(t *testing.T) {
	for rule, want := range map[chess.DrawRule]string{
		chess.DrawAutomatic: "insufficient-material", chess.DrawOnClaim: "claim insufficient-material", chess.DrawOff: "",
	} {
		g := gameAfter(t, "4k3/8/8/8/8/8/4r3/4K3 w - -", chess.Rules{InsufficientMaterial: rule}, "Kxe2")
		assert.Equal(t, want, status(g), rule)
	}
}
