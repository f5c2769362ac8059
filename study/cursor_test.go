package study_test

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

const castlingFEN = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"

func parse(t testing.TB, text string) *chess.PGNGame {
	g, err := chess.ParsePGN(text + " *")
	require.NoError(t, err)
	return g
}

func moveText(g *chess.PGNGame) string {
	_, moves, _ := strings.Cut(g.String(), "\n\n")
	return strings.TrimSpace(strings.TrimSuffix(strings.Join(strings.Fields(moves), " "), "*"))
}

// drive runs a script of moves and the names of methods.
func drive(t testing.TB, c *study.Cursor, script string) *study.Cursor {
	for _, word := range strings.Fields(script) {
		switch word {
		case "back":
			require.True(t, c.Back())
		case "forward":
			require.True(t, c.Forward())
		case "delete":
			require.True(t, c.Delete())
		case "promote":
			c.Promote()
		case "--":
			require.NoError(t, c.Play(0))
		default:
			m, err := c.Position().ParseMove(word)
			require.NoError(t, err)
			require.NoError(t, c.Play(m))
		}
	}
	return c
}

func TestCursorEdits(t *testing.T) {
	for _, tt := range []struct{ name, game, script, want string }{
		{"a variation hangs on the move that it replaces", "1. e4 e5", "e4 c5 Nf3", "1. e4 e5 (1... c5 2. Nf3)"},
		{"a sibling is found at any depth", "1. e4 (1. d4 (1. c4))", "c4 e5", "1. e4 (1. d4 (1. c4 e5))"},
		{"a new move comes last", "1. e4 (1. d4)", "d4 back c4", "1. e4 (1. d4) (1. c4)"},
		{"promoting keeps the others in order", "1. e4 (1. d4 (1. c4 e5)) (1. f4)", "c4 e5 promote", "1. c4 (1. e4) (1. d4) (1. f4) 1... e5"},
		{"promoting works on the nearest fork", "1. e4 (1. d4 d5 (1... f5))", "d4 f5 promote", "1. e4 (1. d4 f5 (1... d5))"},
		{"comments go with their moves", "1. e4 {a} ({b} 1. d4 $1 {c})", "d4 promote", "1. {b} d4 $1 {c} (1. e4 {a})"},
		{"the first variation replaces a deleted move", "1. e4 (1. d4 d5) (1. c4) e5", "e4 delete", "1. d4 (1. c4) 1... d5"},
		{"deleting spares siblings that hang on the move", "1. e4 (1. d4 (1. c4))", "d4 delete", "1. e4 (1. c4)"},
		{"both copies of a move are followed", "1. e4 (1. e4 c5) e5", "e4 c5 Nf3", "1. e4 (1. e4 c5 2. Nf3) 1... e5"},
		{"both copies of a move are deleted", "1. e4 (1. d4) (1. e4 c5) e5", "e4 delete", "1. d4"},
		{"a reply is deleted from both copies", "1. e4 (1. e4 c5) c5", "e4 c5 delete", "1. e4 (1. e4)"},
		{"a pass is a move", "1. e4 e5", "forward -- d4 back back -- c4", "1. e4 e5 (1... -- 2. d4 (2. c4))"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g := parse(t, tt.game)
			drive(t, study.NewCursor(g), tt.script)
			assert.Equal(t, tt.want, moveText(g))
			assert.Equal(t, tt.want, moveText(parse(t, tt.want)))
		})
	}
}

func TestEitherSpellingOfCastlingIsOneMove(t *testing.T) {
	spellings := []chess.Move{chess.NewMove(chess.E1, chess.G1, 0), chess.NewMove(chess.E1, chess.H1, 0)}
	game := func(m chess.Move) *chess.PGNGame {
		return &chess.PGNGame{Tags: []chess.PGNTag{{Name: "FEN", Value: castlingFEN}}, Moves: []chess.PGNMove{{Move: m}}}
	}
	for _, kept := range spellings {
		for _, played := range spellings {
			g := game(kept)
			require.NoError(t, study.NewCursor(g).Play(played))
			require.NoError(t, study.Merge(g, game(played)))
			assert.Equal(t, game(kept), g)
		}
	}
}

func TestARefusedCallChangesNothing(t *testing.T) {
	g := parse(t, "1. e4 f5 2. Qh5+")
	c := drive(t, study.NewCursor(g), "e4 f5 Qh5")
	assert.ErrorIs(t, c.Play(0), chess.ErrIllegalMove)
	assert.ErrorIs(t, c.Play(chess.NewMove(chess.A7, chess.A6, 0)), chess.ErrIllegalMove)
	assert.ErrorContains(t, c.Seek(parse(t, "1. e4 e5").MainLine()), "e7e5, which is move 2")
	assert.Equal(t, g.MainLine(), c.Path())
	assert.Equal(t, "1. e4 f5 2. Qh5+", moveText(g))

	g.SetTag("FEN", "nonsense")
	assert.ErrorContains(t, c.Play(0), `"nonsense"`)
}

func TestACursorWithoutAGameStartsOne(t *testing.T) {
	for _, c := range []*study.Cursor{nil, {}, study.NewCursor(nil)} {
		assert.False(t, c.Back() || c.Forward() || c.Delete())
		assert.Nil(t, c.Last())
		assert.Equal(t, chess.StartPosition(), c.Position())
		drive(t, c, "promote e4")
		if c != nil {
			assert.Equal(t, "1. e4", moveText(c.Game()))
		}
	}
}

func TestGrowingALineSparesWhatSharesItsArray(t *testing.T) {
	whole := parse(t, "1. e4 e5 2. Nf3")
	drive(t, study.NewCursor(&chess.PGNGame{Moves: whole.Moves[:1]}), "e4 c5")
	drive(t, study.NewCursor(&chess.PGNGame{Moves: whole.Moves[:0]}), "d4")
	require.NoError(t, study.Merge(&chess.PGNGame{Moves: whole.Moves[:1]}, parse(t, "1. e4 c6")))
	assert.Equal(t, "1. e4 e5 2. Nf3", moveText(whole))
}

// deepest returns a cursor in a variation that is nested as deeply as PGN allows.
func deepest(t *testing.T) *study.Cursor {
	c := study.NewCursor(nil)
	for range 1000 / 4 {
		drive(t, c, "a3 back Nf3 a6 back Nf6 a3 back Ng1 a6 back Ng8")
	}
	return c
}

func TestNestingStopsWhereTheReaderDoes(t *testing.T) {
	c := drive(t, deepest(t), "e4 back")
	g, path := c.Game(), c.Path()
	before := g.String()
	_, err := chess.ParsePGN(before)
	require.NoError(t, err)

	d4 := chess.NewMove(chess.D2, chess.D4, 0)
	assert.ErrorIs(t, c.Play(d4), chess.ErrNotAllowed)
	other := &chess.PGNGame{Comments: []string{"new"}}
	for _, m := range append(path, d4) {
		other.Moves = append(other.Moves, chess.PGNMove{Move: m, NAGs: []chess.NAG{1}})
	}
	assert.ErrorIs(t, study.Merge(g, other), chess.ErrNotAllowed)
	assert.Equal(t, before, g.String())

	tooDeep := &chess.PGNGame{Moves: []chess.PGNMove{{Move: d4, Variations: [][]chess.PGNMove{g.Moves}}}}
	assert.Error(t, chess.NewPGNWriter(io.Discard).Write(tooDeep), "the writer has the same limit")
	assert.ErrorIs(t, study.Merge(&chess.PGNGame{}, tooDeep), chess.ErrNotAllowed)
}

func TestPromotingNeverNestsPastTheLimit(t *testing.T) {
	c := deepest(t)
	require.NoError(t, c.Seek(nil))
	// This makes 1. Nf3 the main move, and its line one level less deep.
	drive(t, c, "Nf3 promote")
	path := deepest(t).Path()
	require.NoError(t, c.Seek(path))
	drive(t, c, "a3 back e4")
	before := c.Game().String()
	require.NoError(t, c.Seek(nil))
	drive(t, c, "a3 promote")
	assert.Equal(t, before, c.Game().String())
}

// A tree is the plain form of a game, against which Cursor and Merge are held.
type tree struct {
	move     chess.Move
	comment  string
	children []*tree
}

func (n *tree) child(m chess.Move) *tree {
	for _, child := range n.children {
		if child.move == m {
			return child
		}
	}
	n.children = append(n.children, &tree{move: m})
	return n.children[len(n.children)-1]
}

func (n *tree) add(line []chess.PGNMove) *tree {
	at := n
	for _, m := range line {
		child := at.child(m.Move)
		child.comment += m.Comment()
		for _, variation := range m.Variations {
			at.add(variation)
		}
		at = child
	}
	return n
}

// along returns the nodes of a path, from n on, as far as they exist.
func (n *tree) along(path []chess.Move) []*tree {
	for _, child := range n.children {
		if len(path) > 0 && child.move == path[0] {
			return append([]*tree{n}, child.along(path[1:])...)
		}
	}
	return []*tree{n}
}

func (n *tree) remove(child *tree) {
	n.children = slices.DeleteFunc(n.children, func(other *tree) bool { return other == child })
	if len(n.children) == 0 {
		n.children = nil
	}
}

func TestTwoCursorsAgreeWithAPointerTree(t *testing.T) {
	for seed := range uint64(20) {
		random, g, root := rand.New(rand.NewPCG(seed, 1)), &chess.PGNGame{}, &tree{}
		cursors, paths := [2]*study.Cursor{study.NewCursor(g), study.NewCursor(g)}, [2][]chess.Move{}
		for range 400 {
			who := random.IntN(2)
			c, nodes := cursors[who], root.along(paths[who])
			path, here := paths[who][:len(nodes)-1], nodes[len(nodes)-1]
			require.True(t, slices.Equal(path, c.Path()), "seed %d", seed)
			require.Len(t, c.Moves(), len(here.children))
			for i, m := range c.Moves() {
				require.Equal(t, here.children[i].move, m)
			}
			paths[who] = randomEdit(t, random, c, nodes, path)
		}
		require.Equal(t, root, new(tree).add(g.Moves), "seed %d", seed)
		reread, err := chess.ParsePGN(g.String())
		require.NoError(t, err)
		require.Equal(t, root, new(tree).add(reread.Moves))
	}
}

// randomEdit does one thing to both c and the tree, and returns the new path.
func randomEdit(t *testing.T, random *rand.Rand, c *study.Cursor, nodes []*tree, path []chess.Move) []chess.Move {
	last := len(path)
	switch choice, legal := random.IntN(20), c.Position().LegalMoves(); {
	case choice < 9 && len(legal) > 0:
		m := legal[random.IntN(min(3, len(legal)))]
		require.NoError(t, c.Play(m))
		child := nodes[last].child(m)
		child.comment = m.String()
		c.Last().After = []string{child.comment}
		return append(path, m)
	case choice < 16:
		require.Equal(t, last > 0, c.Back())
	case choice < 17:
		require.Equal(t, last > 0, c.Delete())
		if last > 0 {
			nodes[last-1].remove(nodes[last])
		}
	default:
		c.Promote()
		for i := last; i > 0; i-- {
			if parent := nodes[i-1]; parent.children[0] != nodes[i] {
				parent.remove(nodes[i])
				parent.children = slices.Insert(parent.children, 0, nodes[i])
				break
			}
		}
		return path
	}
	return path[:max(last-1, 0)]
}

func BenchmarkCursorPlay(b *testing.B) {
	moves := randomGames(1, 80)[0].MainLine()
	b.ReportAllocs()
	b.ResetTimer()
	for range b.N {
		c := study.NewCursor(nil)
		for _, m := range moves {
			if err := c.Play(m); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(moves)), "ns/move")
}
