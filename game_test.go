package chess_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

const shuffle = "Nc3 Nc6 Nb1 Nb8 "

func gameAfter(t testing.TB, start string, rules chess.Rules, moves string) *chess.Game {
	t.Helper()
	g, err := chess.NewGameFrom(fen(start), rules)
	require.NoError(t, err)
	for _, text := range strings.Fields(moves) {
		require.NoError(t, errorOf(g.PlayText(text)))
	}
	return g
}

// status names a game's ending, or the draw that could be claimed, or is "".
func status(g *chess.Game) string {
	switch {
	case g.Outcome().Over():
		return g.Outcome().Reason.String()
	case g.ClaimableDraw() != chess.NoReason:
		return "claim " + g.ClaimableDraw().String()
	}
	return ""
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

func TestAGameStoresTheGeneratedFormOfCastling(t *testing.T) {
	g := gameAfter(t, kiwipete, chess.Rules{}, "")
	require.NoError(t, g.Play(uci("e1h1")))
	assert.Equal(t, []chess.Move{uci("e1g1")}, g.Moves())
}

func TestTheZeroGameIsHarmless(t *testing.T) {
	for _, g := range []*chess.Game{nil, {}} {
		for _, err := range []error{
			g.Play(uci("e2e4")), errorOf(g.PlayText("e4")), g.Undo(), g.Resign(0), g.Timeout(0), g.OfferDraw(0),
			g.AcceptDraw(0), g.DeclineDraw(0), g.ClaimDraw(), errorOf(g.Clone().MarshalJSON()),
		} {
			assert.ErrorIs(t, err, chess.ErrInvalidPosition)
		}
		assert.Empty(t, g.Moves())
		assert.Zero(t, g.Repetitions()+int(g.LastMove()))
	}
	assert.ErrorIs(t, errorOf(chess.NewGameFrom(chess.Position{}, chess.Rules{})), chess.ErrInvalidPosition)
	assert.ErrorIs(t, errorOf(chess.NewGameFrom(chess.StartPosition(), chess.Rules{Repetition: 9})), chess.ErrInvalidSetting)
	assert.ErrorIs(t, chess.NewGame().Resign(7), chess.ErrNotAllowed)
}

// A slowGame is a Game kept the obvious way: every position, counted afresh.
type slowGame struct {
	rules     chess.Rules
	positions []chess.Position
	offer     []chess.Color
	declared  string
}

func (s *slowGame) last() chess.Position { return s.positions[len(s.positions)-1] }

func (s *slowGame) repetitions() (n int) {
	for _, p := range s.positions {
		if p.Key() == s.last().Key() {
			n++
		}
	}
	return n
}

func (s *slowGame) status() string {
	clock, seen, reason := s.last().HalfMoveClock(), s.repetitions(), s.last().Outcome().Reason
	for _, ending := range []struct {
		holds bool
		name  string
	}{
		{s.declared != "", s.declared},
		{reason != chess.NoReason && reason != chess.FiftyMoves, reason.String()},
		{clock >= 100 && s.rules.FiftyMoves == chess.DrawAutomatic, "fifty-moves"},
		{clock >= 150 && s.rules.FiftyMoves == chess.DrawOnClaim, "seventy-five-moves"},
		{seen >= 3 && s.rules.Repetition == chess.DrawAutomatic, "threefold-repetition"},
		{seen >= 5 && s.rules.Repetition == chess.DrawOnClaim, "fivefold-repetition"},
		{clock >= 100 && s.rules.FiftyMoves == chess.DrawOnClaim, "claim fifty-moves"},
		{seen >= 3 && s.rules.Repetition == chess.DrawOnClaim, "claim threefold-repetition"},
	} {
		if ending.holds {
			return ending.name
		}
	}
	return ""
}

// act takes one random action on both games, and says whether it should have worked.
func (s *slowGame) act(random *rand.Rand, g *chess.Game) (allowed bool, err error) {
	claim, claimable := strings.CutPrefix(s.status(), "claim ")
	open, c := claimable || claim == "", chess.Color(random.IntN(2))
	offered := slices.Contains(s.offer, c.Other())
	end := func(when bool, reason string) bool {
		if when {
			s.declared, s.offer = reason, nil
		}
		return when
	}
	switch roll := random.IntN(1000); {
	case roll < 1:
		return end(open, "resignation"), g.Resign(c)
	case roll < 2:
		return end(open, "timeout"), g.Timeout(c)
	case roll < 12:
		return end(open && offered, "agreement"), g.AcceptDraw(c)
	case roll < 22:
		return end(claimable, claim), g.ClaimDraw()
	case roll < 50:
		if allowed = open && !s.rules.NoDrawOffers; allowed && !end(offered, "agreement") {
			s.offer = []chess.Color{c}
		}
		return allowed, g.OfferDraw(c)
	case roll < 100:
		if offered {
			s.offer = nil
		}
		return offered, g.DeclineDraw(c)
	case roll < 200:
		if allowed = s.declared == "" && len(s.positions) > 1; allowed {
			s.positions, s.offer = s.positions[:len(s.positions)-1], nil
		}
		return allowed, g.Undo()
	}
	m := pick(random, append(s.last().LegalMoves(), 0))
	if played := g.Moves(); len(played) > 1 && random.IntN(3) > 0 {
		m = chess.NewMove(played[len(played)-2].To(), played[len(played)-2].From(), chess.NoPieceType)
	}
	next, illegal := s.last().Play(m)
	if allowed = open && illegal == nil; allowed {
		s.positions = append(s.positions, next)
		if now := s.status(); slices.Contains(s.offer, next.Turn()) || now != "" && !strings.HasPrefix(now, "claim") {
			s.offer = nil
		}
	}
	return allowed, g.Play(m)
}

func TestRandomActionsAgreeWithASlowModel(t *testing.T) {
	t.Parallel()
	random, seen := rand.New(rand.NewPCG(11, 0)), map[string]bool{}
	for _, start := range spread(11, scaled(120)) {
		start = fen(strings.Join(strings.Fields(start.FEN())[:4], " ") + pick(random, []string{" 0 1", " 96 60", " 146 90"}))
		rules := chess.Rules{FiftyMoves: chess.DrawRule(random.IntN(3)), Repetition: chess.DrawRule(random.IntN(3)), NoDrawOffers: random.IntN(4) == 0}
		g, model := gameAfter(t, start.FEN(), rules, ""), slowGame{rules: rules, positions: []chess.Position{start}}
		for step := range 500 {
			wasOver := g.Outcome().Over()
			allowed, err := model.act(random, g)
			require.Equal(t, allowed, err == nil, err)
			if wasOver && err != nil {
				require.ErrorIs(t, err, chess.ErrGameOver)
			}
			if step%7 == 0 {
				data, err := json.Marshal(g.Clone())
				require.NoError(t, err)
				g = new(chess.Game)
				require.NoError(t, json.Unmarshal(data, g), "%s", data)
			}
			ply := random.IntN(len(model.positions))
			earlier, _ := g.PositionAt(ply)
			offerer, offered := g.DrawOffer()
			require.Equal(t, model.status(), status(g))
			require.True(t, g.Position() == model.last() && earlier == model.positions[ply] && g.Repetitions() == model.repetitions())
			require.True(t, offered == (model.offer != nil) && (!offered || offerer == model.offer[0]))
			seen[status(g)] = true
		}
	}
	assert.GreaterOrEqual(t, len(seen), scaled(11), "the endings reached: %v", seen)
}

func TestManyGoroutinesReadOneGameAndShareOneSearcher(t *testing.T) {
	g, s := gameAfter(t, startFEN, chess.FIDERules(), shuffle+"e4 e5"), chess.Searcher{Nodes: 3000, Margin: 20, Seed: 1}
	read := func() []any {
		data, _ := json.Marshal(g)
		result, err := s.SearchGame(context.Background(), g)
		earlier, _ := g.PositionAt(3)
		return []any{string(data), result, err, earlier, status(g), g.Moves(), g.Clone().Undo(), g.Position().LegalMoves()}
	}
	want := read()
	var readers sync.WaitGroup
	for range 16 {
		readers.Add(1)
		go func() {
			defer readers.Done()
			assert.Equal(t, want, read())
		}()
	}
	readers.Wait()
}
