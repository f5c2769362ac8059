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
			g.Abort(), g.Forfeit(0), g.SetTimeControl(chess.TimeControl{}, chess.TimeControl{}), errorOf(g.Clone().MarshalBinary()),
		} {
			assert.ErrorIs(t, err, chess.ErrInvalidPosition)
		}
		g.Tick(noon)
		assert.Empty(t, g.Moves())
		assert.Zero(t, g.Repetitions()+int(g.LastMove()))
	}
	assert.ErrorIs(t, errorOf(chess.NewGameFrom(chess.Position{}, chess.Rules{})), chess.ErrInvalidPosition)
}

func TestAGameKeepsItsRules(t *testing.T) {
	for _, rules := range []chess.Rules{{}, chess.FIDERules(), chess.TableRules()} {
		assert.Equal(t, rules, gameAfter(t, startFEN, rules, "e4").Rules())
	}
}

func TestAnUnknownDrawRuleIsRefused(t *testing.T) {
	const unknown = chess.DrawOff + 1
	for _, rules := range []chess.Rules{{FiftyMoves: unknown}, {Repetition: unknown}, {InsufficientMaterial: unknown}} {
		assert.ErrorIs(t, errorOf(chess.NewGameFrom(chess.StartPosition(), rules)), chess.ErrInvalidSetting, "%+v", rules)
	}
}

func TestAnActionThatDoesNotApplyIsNotAllowed(t *testing.T) {
	const nobody = chess.Black + 1
	g := gameAfter(t, startFEN, chess.TableRules(), "")
	for _, tt := range []struct {
		err  error
		want string
	}{
		{g.Undo(), "no move to take back"},
		{g.ClaimDraw(), "no draw to claim"},
		{g.OfferDraw(chess.White), "no draw offers"},
		{g.AcceptDraw(chess.White), "black has not offered"},
		{g.DeclineDraw(chess.Black), "white has not offered"},
		{g.Resign(nobody), "not a player"},
		{g.Timeout(nobody), "not a player"},
		{g.Forfeit(nobody), "not a player"},
		{gameAfter(t, startFEN, chess.Rules{}, "e4").SetTimeControl(chess.TimeControl{}, chess.TimeControl{}), "before the first move"},
	} {
		assert.ErrorIs(t, tt.err, chess.ErrNotAllowed, tt.want)
		assert.ErrorContains(t, tt.err, tt.want)
	}
}

func TestPlayTextReturnsTheMoveThatItPlayed(t *testing.T) {
	m, err := chess.NewGame().PlayText("Nf3")
	require.NoError(t, err)
	assert.Equal(t, uci("g1f3"), m)
}

func TestPositionAtKnowsOnlyThePliesPlayed(t *testing.T) {
	g := gameAfter(t, startFEN, chess.Rules{}, "e4")
	for ply, want := range map[int]chess.Position{-1: {}, 0: fen(startFEN), 1: after(t, fen(startFEN), "e4"), 2: {}} {
		got, ok := g.PositionAt(ply)
		assert.Equal(t, want, got, ply)
		assert.Equal(t, want != chess.Position{}, ok, ply)
	}
}

// A slowGame is a Game kept the obvious way: every position, counted afresh.
type slowGame struct {
	rules     chess.Rules
	positions []chess.Position
	offer     []chess.Color
	declared  string
	clock     slowClock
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
	if random.IntN(8) == 0 {
		now := s.clock.someTime(random)
		g.Tick(now)
		end(s.declared == "" && s.clock.tick(now, open), "timeout")
		return true, nil
	}
	switch roll := random.IntN(1000); {
	case roll == 998:
		return end(open, "forfeit"), g.Forfeit(c)
	case roll == 999:
		return end(open, "aborted"), g.Abort()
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
			s.clock.undo()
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
		s.clock.move()
		if now := s.status(); slices.Contains(s.offer, next.Turn()) || now != "" && !strings.HasPrefix(now, "claim") {
			s.offer = nil
		}
	}
	return allowed, g.Play(m)
}

func TestRandomActionsAgreeWithASlowModel(t *testing.T) {
	t.Parallel()
	random, seen := rand.New(rand.NewPCG(11, 0)), map[string]bool{}
	for _, start := range spread(11, scaled(200)) {
		start = fen(strings.Join(strings.Fields(start.FEN())[:4], " ") + pick(random, []string{" 0 1", " 96 60", " 146 90"}))
		rules := chess.Rules{FiftyMoves: chess.DrawRule(random.IntN(3)), Repetition: chess.DrawRule(random.IntN(3)), NoDrawOffers: random.IntN(4) == 0}
		g, model := gameAfter(t, start.FEN(), rules, ""), slowGame{rules: rules, positions: []chess.Position{start}}
		if !g.Outcome().Over() {
			model.clock = newSlowClock(t, random, g)
		}
		for range 400 {
			if random.IntN(20) == 0 { // what is done to a copy leaves the game alone
				other := *g
				other.Tick(model.clock.someTime(random))
				_, _ = other.Undo(), other.Play(other.LastMove())
			}
			wasOver := g.Outcome().Over()
			allowed, err := model.act(random, g)
			require.Equal(t, allowed, err == nil, err)
			if wasOver && err != nil {
				require.ErrorIs(t, err, chess.ErrGameOver)
			}
			if random.IntN(9) == 0 {
				g = pick(random, stores).reload(t, g)
				model.clock.started = model.clock.started && !g.Outcome().Over()
			}
			model.clock.check(t, g)
			ply := random.IntN(len(model.positions))
			earlier, _ := g.PositionAt(ply)
			offerer, offered := g.DrawOffer()
			require.Equal(t, model.status(), status(g))
			require.True(t, g.Position() == model.last() && earlier == model.positions[ply] && g.Repetitions() == model.repetitions())
			require.True(t, offered == (model.offer != nil) && (!offered || offerer == model.offer[0]))
			seen[status(g)] = true
		}
		model.clock.checkPGN(t, g)
	}
	assert.GreaterOrEqual(t, len(seen), scaled(13), "the endings reached: %v", seen)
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

var endlessRules = chess.Rules{FiftyMoves: chess.DrawOff, Repetition: chess.DrawOff}

// A trackedGame holds a Game by value, beside every position that it should have.
type trackedGame struct {
	game  chess.Game
	model slowGame
}

func newTrackedGame(t *testing.T) trackedGame {
	// So few pieces that positions come back, both soon and after hundreds of moves.
	g := gameAfter(t, "k7/p7/P7/8/8/8/8/K7 w - -", endlessRules, "")
	return trackedGame{*g, slowGame{positions: []chess.Position{g.Position()}}}
}

func (g trackedGame) copied() trackedGame {
	g.model.positions = slices.Clone(g.model.positions)
	return g
}

// wander plays quiet moves and takes some back, checking each step.
func (g *trackedGame) wander(t *testing.T, random *rand.Rand, steps int) {
	for range steps {
		p := g.model.last()
		m := pick(random, p.LegalMoves())
		next := p.PlayUnchecked(m)
		switch {
		case random.IntN(4) == 0 && len(g.model.positions) > 1:
			assert.NoError(t, g.game.Undo())
			g.model.positions = g.model.positions[:len(g.model.positions)-1]
		case next.HalfMoveClock() > 0 && len(next.LegalMoves()) > 0:
			assert.NoError(t, g.game.Play(m))
			g.model.positions = append(g.model.positions, next)
		}
		if !assert.Equal(t, g.model.repetitions(), g.game.Repetitions()) {
			return
		}
	}
}

func (g *trackedGame) checkEveryPly(t *testing.T) {
	moves := g.game.Moves()
	require.Len(t, moves, len(g.model.positions)-1)
	for ply, want := range g.model.positions {
		got, _ := g.game.PositionAt(ply)
		require.Equal(t, want, got)
		if ply > 0 {
			require.Equal(t, want, g.model.positions[ply-1].PlayUnchecked(moves[ply-1]))
		}
	}
	data, err := json.Marshal(g.game)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, new(chess.Game)))
}

func TestCopiesOfAGameAreIndependent(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 0))
	games := []trackedGame{newTrackedGame(t)}
	for range 200 {
		games = append(games, games[len(games)-1-random.IntN(min(len(games), 3))].copied())
		games[len(games)-1].wander(t, random, 10)
		games[random.IntN(len(games))].wander(t, random, 10)
	}
	for i := range scaled(len(games)) {
		games[i].checkEveryPly(t)
	}
}

func TestCopiesOfAGamePlayOnDifferentGoroutines(t *testing.T) {
	for _, steps := range []int{0, 30, 1100} {
		original := newTrackedGame(t)
		original.wander(t, rand.New(rand.NewPCG(22, 0)), steps)
		games := []trackedGame{original.copied(), original.copied(), original.copied()}
		var players sync.WaitGroup
		for i := range games {
			players.Add(1)
			go func() {
				defer players.Done()
				games[i].wander(t, rand.New(rand.NewPCG(23, uint64(i))), 400)
			}()
		}
		players.Wait()
		for _, g := range append(games, original) {
			g.checkEveryPly(t)
		}
	}
}

func TestAssigningACopyBackRestoresAGame(t *testing.T) {
	g := gameAfter(t, startFEN, endlessRules, "e4 e5 "+shuffle+shuffle+shuffle+shuffle)
	saved := *g
	for g.Ply() > 0 {
		require.NoError(t, g.Undo())
	}
	require.NoError(t, g.Play(uci("d2d4")))
	*g = saved
	assert.Equal(t, uci("e2e4"), g.Moves()[0])
	assert.Equal(t, 5, g.Repetitions())
}
