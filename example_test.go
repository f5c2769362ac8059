package chess_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/chess/chess"
)

func Example() {
	position := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1")
	fmt.Println(len(position.LegalMoves()), "legal moves")

	best, _ := chess.Searcher{}.Search(context.Background(), position)
	fmt.Println(position.SAN(best.Move))

	position, _ = position.Play(best.Move)
	fmt.Println(position.Outcome())
	// Output:
	// 17 legal moves
	// Rd8#
	// 1-0 (checkmate)
}

func ExampleParseFEN() {
	p, _ := chess.ParseFEN("4k2r/8/8/8/8/8/8/R3K3 w KQkq -") // stale rights, no counters
	fmt.Println(p)
	_, err := chess.ParseFEN("8/8/8/8/8/8/8/4K3 w - - 0 1")
	fmt.Println(err)
	// Output:
	// 4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1
	// invalid position in FEN "8/8/8/8/8/8/8/4K3 w - - 0 1": black has 0 kings, not 1
}

func ExampleChess960Position() {
	p, _ := chess.Chess960Position(0)
	fmt.Println(p)
	// Output: bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1
}

func ExamplePosition_LegalMoves() {
	fmt.Println(chess.MustParseFEN("7k/8/8/8/8/8/P7/K7 w - - 0 1").LegalMoves())
	// Output: [a1b1 a1b2 a2a3 a2a4]
}

func ExamplePosition_AppendLegalMoves() {
	p := chess.StartPosition()
	var replies []chess.Move // one buffer serves every call
	total := 0
	for _, m := range p.LegalMoves() {
		replies = p.PlayUnchecked(m).AppendLegalMoves(replies[:0])
		total += len(replies)
	}
	fmt.Println(total)
	// Output: 400
}

func ExamplePosition_Targets() {
	for sq := range chess.StartPosition().Targets(chess.G1).All() {
		fmt.Println(sq)
	}
	// Output:
	// f3
	// h3
}

func ExamplePosition_Pinned() {
	p := chess.MustParseFEN("4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1")
	for sq := range p.Pinned(chess.White).All() {
		fmt.Println(p.PieceAt(sq), "on", sq, p.Attackers(sq, chess.Black).Has(chess.A5))
	}
	// Output: white knight on c3 true
}

func ExamplePosition_Play() {
	p := chess.MustParseFEN("4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1")
	_, err := p.Play(chess.NewMove(chess.C3, chess.E4, chess.NoPieceType))
	fmt.Println(err)

	var refusal *chess.IllegalMoveError
	fmt.Println(errors.As(err, &refusal) && refusal.Cause == chess.CausePinned)
	// Output:
	// illegal move c3e4: the knight is pinned by the bishop on a5
	// true
}

func ExamplePosition_ParseMove() {
	p := chess.MustParseFEN("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1")
	for _, text := range []string{"nc3", "♘f1-e3!?", "b1d2", "Nd2"} {
		if m, err := p.ParseMove(text); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(m, p.SAN(m))
		}
	}
	// Output:
	// b1c3 Nc3
	// f1e3 Ne3
	// b1d2 Nbd2
	// ambiguous move "Nd2": it could be Nbd2 or Nfd2
}

func ExamplePosition_Describe() {
	p := chess.MustParseFEN("5k2/8/8/8/8/8/8/4K2R w K - 0 1")
	info, _ := p.Describe(chess.NewMove(chess.E1, chess.G1, chess.NoPieceType))
	fmt.Println(info.Castling, info.RookFrom, info.RookTo, info.Check)
	// Output: true h1 f1 true
}

func ExamplePosition_Outcome() {
	fmt.Println(chess.StartPosition().Outcome().Over())
	fmt.Println(chess.MustParseFEN("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1").Outcome())
	// Output:
	// false
	// 1/2-1/2 (stalemate)
}

func ExamplePosition_Key() {
	start := chess.StartPosition()
	later := chess.MustParseFEN("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3")
	fmt.Println(start == later, start.Key() == later.Key())
	fmt.Printf("%x\n", later.Hash())
	// Output:
	// false true
	// 463b96181691fc9c
}

func ExamplePosition_Perft() {
	fmt.Println(chess.StartPosition().Perft(4))
	// Output: 197281
}

func ExampleEvaluate() {
	// Black, to move, is a rook down.
	fmt.Println(chess.Evaluate(chess.MustParseFEN("4k3/8/8/8/8/8/8/R3K3 b - - 0 1")))
	// Output: -498
}

func ExampleSearcher_Search() {
	p := chess.MustParseFEN("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1") // Morphy's mate in two
	result, _ := chess.Searcher{}.Search(context.Background(), p)
	moves, _ := result.Score.Mate()
	fmt.Println(p.SAN(result.Move), "mates in", moves)
	// Output: Ra6 mates in 2
}
