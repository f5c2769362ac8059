package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/chess/chess"
)

// A question is a position as Stockfish is told of it, with our moves there.
// Stockfish plays the last move itself, which also checks how we play it.
type question struct {
	command string
	moves   []string
}

// verify compares our legal moves with Stockfish's in positions from seeded
// random games, every other one of them Chess960.
func verify(positions int) {
	random := rand.New(rand.NewPCG(1, 1))
	checked, moves := 0, 0
	for game := 0; checked < positions; game++ {
		chess960, start := game%2 == 1, chess.StartPosition()
		if chess960 {
			start = must(chess.Chess960Position(random.IntN(960)))
		}
		in, _ := stockfish()
		must(fmt.Fprintln(in, "setoption name UCI_Chess960 value", chess960))
		for _, q := range randomGame(random, start, chess960) {
			if theirs, _ := stockfishDivide(q.command, 1); !slices.Equal(q.moves, slices.Sorted(slices.Values(theirs))) {
				log.Fatalf("%s: we have %v, and Stockfish %v", q.command, q.moves, theirs)
			}
			checked, moves = checked+1, moves+len(q.moves)
		}
	}
	fmt.Printf("Stockfish agrees on all %d moves of %d positions\n", moves, checked)
}

func randomGame(random *rand.Rand, p chess.Position, chess960 bool) (questions []question) {
	for command := "fen " + p.FEN(); len(questions) < 200; {
		moves := p.LegalMoves()
		words := mapped(moves, func(m chess.Move) string {
			if info := must(p.Describe(m)); info.Castling && chess960 {
				m = chess.NewMove(m.From(), info.RookFrom, chess.NoPieceType)
			}
			return m.String()
		})
		if questions = append(questions, question{command, slices.Sorted(slices.Values(words))}); len(moves) == 0 {
			break
		}
		i := random.IntN(len(moves))
		command, p = strings.Join([]string{"fen", p.FEN(), "moves", words[i]}, " "), p.PlayUnchecked(moves[i])
	}
	return questions
}
