package chess_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// These benchmarks compare one commit with another, and need no outside data.
// The module in bench/ compares the package with other programs.

// benchmarkGames are seeded random games of up to 80 plies. They do not come
// from a Searcher, so that a change to the search changes no benchmark's input.
var benchmarkGames = sync.OnceValue(func() (games []*chess.Game) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100 {
		g := chess.NewGame()
		for g.Ply() < 80 && !g.Outcome().Over() {
			_ = g.Play(pick(random, g.Position().LegalMoves()))
		}
		games = append(games, g)
	}
	return games
})

// A playedMove is a move of one of the benchmarkGames, and where it was played.
type playedMove struct {
	position chess.Position
	move     chess.Move
	fen, san string
}

var benchmarkMoves = sync.OnceValue(func() (played []playedMove) {
	for _, g := range benchmarkGames() {
		for ply, m := range g.Moves() {
			p, _ := g.PositionAt(ply)
			played = append(played, playedMove{p, m, p.FEN(), p.SAN(m)})
		}
	}
	return played
})

// timeEach times one call an operation, on each input in turn, so that the
// processor cannot learn the branches of a single input.
func timeEach[Input, Result any](b *testing.B, name string, inputs []Input, call func(*Input) (Result, error)) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		next := 0
		for range b.N {
			if _, err := call(&inputs[next]); err != nil {
				b.Fatal(err)
			}
			next++
			if next == len(inputs) {
				next = 0
			}
		}
	})
}

func BenchmarkPosition(b *testing.B) {
	played, room := benchmarkMoves(), make([]chess.Move, 0, 256)
	timeEach(b, "AppendLegalMoves", played, func(m *playedMove) ([]chess.Move, error) { return m.position.AppendLegalMoves(room), nil })
	timeEach(b, "LegalMoves", played, func(m *playedMove) ([]chess.Move, error) { return m.position.LegalMoves(), nil })
	timeEach(b, "Targets", played, func(m *playedMove) (chess.Bitboard, error) { return m.position.Targets(m.move.From()), nil })
	timeEach(b, "Play", played, func(m *playedMove) (chess.Position, error) { return m.position.Play(m.move) })
	timeEach(b, "PlayUnchecked", played, func(m *playedMove) (chess.Position, error) { return m.position.PlayUnchecked(m.move), nil })
	timeEach(b, "Describe", played, func(m *playedMove) (chess.MoveInfo, error) { return m.position.Describe(m.move) })
	timeEach(b, "Outcome", played, func(m *playedMove) (chess.Outcome, error) { return m.position.Outcome(), nil })
	timeEach(b, "Evaluate", played, func(m *playedMove) (int, error) { return chess.Evaluate(m.position), nil })
}

func BenchmarkNotation(b *testing.B) {
	played := benchmarkMoves()
	timeEach(b, "ParseFEN", played, func(m *playedMove) (chess.Position, error) { return chess.ParseFEN(m.fen) })
	timeEach(b, "FEN", played, func(m *playedMove) (string, error) { return m.position.FEN(), nil })
	timeEach(b, "ParseMove", played, func(m *playedMove) (chess.Move, error) { return m.position.ParseMove(m.san) })
	timeEach(b, "SAN", played, func(m *playedMove) (string, error) { return m.position.SAN(m.move), nil })
}

func BenchmarkDiagram(b *testing.B) {
	played := benchmarkMoves()
	timeEach(b, "String", played, func(m *playedMove) (string, error) { return chess.Diagram{Position: m.position}.String(), nil })
	timeEach(b, "SVG", played, func(m *playedMove) (string, error) { return chess.Diagram{Position: m.position}.SVG(), nil })
}

func BenchmarkPerft(b *testing.B) {
	for _, tt := range []struct {
		name, fen string
		depth     int
	}{{"start", startFEN, 5}, {"kiwipete", kiwipete, 4}} {
		b.Run(tt.name, func(b *testing.B) {
			p, nodes := fen(tt.fen), uint64(0)
			for range b.N {
				nodes += p.Perft(tt.depth)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
		})
	}
}

// An operation of BenchmarkGame is one whole game.
func BenchmarkGame(b *testing.B) {
	type storedGame struct {
		game   *chess.Game
		moves  []chess.Move
		saved  []byte
		packed []byte
		record *chess.PGNGame
	}
	var games []storedGame
	for _, g := range benchmarkGames() {
		saved, err := json.Marshal(g)
		require.NoError(b, err)
		packed, err := g.MarshalBinary()
		require.NoError(b, err)
		games = append(games, storedGame{g, g.Moves(), saved, packed, g.PGN()})
	}
	timeEach(b, "Play", games, func(s *storedGame) (*chess.Game, error) {
		g := chess.NewGame()
		for _, m := range s.moves {
			if err := g.Play(m); err != nil {
				return nil, err
			}
		}
		return g, nil
	})
	timeEach(b, "MarshalJSON", games, func(s *storedGame) ([]byte, error) { return json.Marshal(s.game) })
	timeEach(b, "UnmarshalJSON", games, func(s *storedGame) (*chess.Game, error) {
		g := new(chess.Game)
		return g, json.Unmarshal(s.saved, g)
	})
	timeEach(b, "MarshalBinary", games, func(s *storedGame) ([]byte, error) { return s.game.MarshalBinary() })
	timeEach(b, "UnmarshalBinary", games, func(s *storedGame) (*chess.Game, error) {
		g := new(chess.Game)
		return g, g.UnmarshalBinary(s.packed)
	})
	timeEach(b, "PGN", games, func(s *storedGame) (*chess.PGNGame, error) { return s.game.PGN(), nil })
	timeEach(b, "FromPGN", games, func(s *storedGame) (*chess.Game, error) { return s.record.Game(chess.Rules{}) })
	blitz := control(b, "180+2")
	timeEach(b, "TickAndPlay", games, func(s *storedGame) (*chess.Game, error) {
		g := chess.NewGame()
		err := g.SetTimeControl(blitz, blitz)
		for ply := 0; ply < len(s.moves) && err == nil; ply++ {
			g.Tick(noon.Add(time.Duration(ply) * time.Second))
			err = g.Play(s.moves[ply])
		}
		return g, err
	})
}

// pgnStyles are the kinds of file that people read: bare moves as in a
// tournament's bulletin, a clock on each move as on a server, and analysis.
var pgnStyles = []struct {
	name     string
	annotate func(step chess.PGNStep, ply int)
}{
	{"plain", func(chess.PGNStep, int) {}},
	{"clocks", func(step chess.PGNStep, ply int) { step.SetClock(time.Duration(300-ply) * time.Second) }},
	{"annotated", func(step chess.PGNStep, ply int) {
		if ply%3 == 0 {
			step.NAGs = []chess.NAG{2}
			step.AddComment("There was a better move here.")
			step.Variations = [][]chess.PGNMove{{{Move: step.From.LegalMoves()[0]}}}
		}
	}},
}

func benchmarkRecords(annotate func(chess.PGNStep, int)) (records []*chess.PGNGame) {
	for i, g := range benchmarkGames() {
		record, ply := g.PGN(), 0
		for _, tag := range []string{"Event", "Site", "Round", "White", "Black", "WhiteElo", "BlackElo"} {
			record.SetTag(tag, fmt.Sprint(2000+i))
		}
		for step := range record.Walk() {
			annotate(step, ply)
			ply++
		}
		records = append(records, record)
	}
	return records
}

// An operation of BenchmarkReadPGN is a file of 1,000 games.
func BenchmarkReadPGN(b *testing.B) {
	for _, style := range pgnStyles {
		var games strings.Builder
		writer := chess.NewPGNWriter(&games)
		for _, record := range benchmarkRecords(style.annotate) {
			require.NoError(b, writer.Write(record))
		}
		file := strings.Repeat(games.String(), 10)
		for _, reuse := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/ReuseGame=%v", style.name, reuse), func(b *testing.B) {
				b.ReportAllocs()
				b.SetBytes(int64(len(file)))
				for range b.N {
					reader := chess.NewPGNReader(strings.NewReader(file))
					reader.ReuseGame = reuse
					for _, err := range reader.All() {
						if err != nil {
							b.Fatal(err)
						}
					}
				}
			})
		}
	}
}

func BenchmarkParsePGN(b *testing.B) {
	for _, style := range pgnStyles {
		var texts []string
		for _, record := range benchmarkRecords(style.annotate) {
			texts = append(texts, record.String())
		}
		timeEach(b, style.name, texts, func(text *string) (*chess.PGNGame, error) { return chess.ParsePGN(*text) })
	}
}

func BenchmarkWritePGN(b *testing.B) {
	writer := chess.NewPGNWriter(io.Discard)
	for _, style := range pgnStyles {
		timeEach(b, style.name, benchmarkRecords(style.annotate), func(record **chess.PGNGame) (struct{}, error) {
			return struct{}{}, writer.Write(*record)
		})
	}
}

// An operation of BenchmarkSearch is a search of each of three positions.
func BenchmarkSearch(b *testing.B) {
	positions := []chess.Position{fen(startFEN), fen(kiwipete), fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -")}
	for _, level := range []chess.Level{chess.Beginner, chess.Casual, chess.Classic, chess.Club, chess.Sharp, chess.Master} {
		searcher := chess.NewSearcher(level)
		searcher.Seed = 1
		if level == chess.Sharp || level == chess.Master {
			searcher.Nodes = 200_000 // their own budgets take seconds
		}
		b.Run(level.String(), func(b *testing.B) {
			b.ReportAllocs()
			var nodes uint64
			for range b.N {
				for _, p := range positions {
					result, err := searcher.Search(context.Background(), p)
					if err != nil {
						b.Fatal(err)
					}
					nodes += result.Nodes
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
		})
	}
}
