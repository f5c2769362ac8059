package chess_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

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

func ExampleBitboard_MarshalText() {
	data, _ := json.Marshal(chess.StartPosition().Targets(chess.G1))
	fmt.Println(string(data))
	// Output: "f3 h3"
}

func ExampleParseStandardFEN() {
	// Both kings have moved, and a board editor has left KQkq on.
	p, _ := chess.ParseStandardFEN("r4k1r/8/8/8/8/8/8/R4K1R w KQkq - 0 1")
	fmt.Println(p)
	// Output: r4k1r/8/8/8/8/8/8/R4K1R w - - 0 1
}

// A server keeps each game as JSON, and loads it to judge a move.
func Example_server() {
	stored, _ := json.Marshal(chess.NewGame())

	submit := func(player chess.Color, text string) error {
		var game chess.Game
		if err := json.Unmarshal(stored, &game); err != nil {
			return err
		}
		if player != game.Position().Turn() {
			return errors.New("wait for your turn")
		}
		if _, err := game.PlayText(text); err != nil {
			return err
		}
		stored, _ = json.Marshal(game)
		return nil
	}

	for i, text := range []string{"f3", "e5", "g4", "Qh4", "Kf2"} {
		if err := submit(chess.Color(i%2), text); err != nil {
			fmt.Println(err)
		}
	}
	// Output: game over: 0-1 (checkmate)
}

// A bot is a Searcher and a loop.
func Example_bot() {
	game := chess.NewGame()
	bots := [2]chess.Searcher{chess.NewSearcher(chess.Club), chess.NewSearcher(chess.Beginner)}
	bots[chess.White].Seed, bots[chess.Black].Seed = 1, 1 // the same game every time
	for !game.Outcome().Over() {
		result, _ := bots[game.Position().Turn()].SearchGame(context.Background(), game)
		_ = game.Play(result.Move)
	}
	fmt.Println(game.Outcome())
	// Output: 1-0 (checkmate)
}

// A bot with a taste of its own replaces Eval.
func Example_ownEvaluation() {
	lovesKnights := func(p chess.Position) int {
		us, them := p.Turn(), p.Turn().Other()
		return chess.Evaluate(p) + 1000*(p.Pieces(us, chess.Knight).Count()-p.Pieces(them, chess.Knight).Count())
	}
	p := chess.MustParseFEN("7k/P7/8/8/8/8/7P/K7 w - - 0 1")
	result, _ := chess.Searcher{Eval: lovesKnights}.Search(context.Background(), p)
	fmt.Println(p.SAN(result.PV[0]), result.Score > 1000)
	// Output: a8=N true
}

// A tutorial explains a refused move, and marks the piece to blame.
func Example_tutorial() {
	p := chess.MustParseFEN("4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1")
	_, err := p.ParseMove("Ne4")

	var refusal *chess.IllegalMoveError
	if errors.As(err, &refusal) {
		picture := chess.Diagram{Position: p, Marks: refusal.Squares, Title: refusal.Explanation}
		fmt.Println(picture.Title, picture.Marks.Has(chess.A5))
		_ = picture.SVG() // for the page
	}
	// Output: the knight is pinned by the bishop on a5 true
}

func ExampleGame_ClaimDraw() {
	game, _ := chess.NewGameFrom(chess.StartPosition(), chess.FIDERules())
	for _, text := range []string{"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"} {
		_, _ = game.PlayText(text)
	}
	fmt.Println(game.Outcome(), game.ClaimableDraw())
	_ = game.ClaimDraw()
	fmt.Println(game.Outcome())
	// Output:
	// * threefold-repetition
	// 1/2-1/2 (threefold-repetition)
}

func ExampleGame_OfferDraw() {
	game := chess.NewGame()
	_ = game.OfferDraw(chess.White)
	fmt.Println(game.AcceptDraw(chess.White))
	_ = game.AcceptDraw(chess.Black)
	fmt.Println(game.Outcome())
	// Output:
	// not allowed: black has not offered a draw
	// 1/2-1/2 (agreement)
}

func ExampleGame_Timeout() {
	// A lone knight can never mate a king and queen.
	game, _ := chess.NewGameFrom(chess.MustParseFEN("3qk3/8/8/8/8/8/8/4KN2 b - - 0 1"), chess.Rules{})
	_ = game.Timeout(chess.Black)
	fmt.Println(game.Outcome())
	// Output: 1/2-1/2 (timeout)
}

func ExampleSearcher_lines() {
	p := chess.MustParseFEN("k7/8/1K6/8/8/8/8/7R w - - 0 1")
	result, _ := chess.Searcher{Lines: 2}.Search(context.Background(), p)
	for _, line := range result.Lines {
		fmt.Println(line.Score, len(line.PV))
	}
	// Output:
	// #1 1
	// #2 3
}

func ExamplePGNReader() {
	file := strings.NewReader("1. e4 e5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 0-1")
	for game, err := range chess.NewPGNReader(file).All() {
		if err != nil {
			fmt.Println(err) // a bad game costs only itself
			continue
		}
		fmt.Println(game.MainLine(), game.Result)
	}
	// Output:
	// PGN game 1, line 1, column 13: illegal move Ke3: the king on e1 cannot go to e3: a king moves one square in any direction
	// [f2f3 e7e5 g2g4 d8h4] 0-1
}

func ExamplePGNGame_Walk() {
	game, _ := chess.ParsePGN("1. e4 {[%clk 0:04:58] Open.} (1. d4 {Closed.}) 1... c5 {Sharp.} *")
	for step := range game.Walk() {
		clock, _ := step.Clock()
		fmt.Println(step.Depth, step.From.SAN(step.Move), step.Comment(), clock)
	}
	// Output:
	// 0 e4 Open. 4m58s
	// 1 d4 Closed. 0s
	// 0 c5 Sharp. 0s
}

func ExampleGame_PGN() {
	game := chess.NewGame()
	_, _ = game.PlayText("e4")
	_ = game.Resign(chess.Black)

	record := game.PGN()
	record.SetTag("Event", "Club night")
	_ = chess.NewPGNWriter(os.Stdout).Write(record)
	// Output:
	// [Event "Club night"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "1-0"]
	// [Termination "normal"]
	// [Ending "resignation"]
	// [EndedBy "black"]
	//
	// 1. e4 1-0
}

func ExamplePGNGame_Game() {
	record, _ := chess.ParsePGN("1. e4 e5 1/2-1/2")
	game, _ := record.Game(chess.FIDERules())
	fmt.Println(game.Ply(), game.Outcome())
	// Output: 2 1/2-1/2 (recorded)
}

func ExampleDiagram() {
	game := chess.NewGame()
	for _, text := range []string{"e4", "f5", "Qh5"} {
		_, _ = game.PlayText(text)
	}
	fmt.Println(chess.Diagram{Position: game.Position(), LastMove: game.LastMove(), Marks: 1 << chess.G6})
	// Output:
	// 8 r  n  b  q !k! b  n  r
	// 7 p  p  p  p  p  .  p  p
	// 6 .  .  .  .  .  . (.) .
	// 5 .  .  .  .  .  p  . [Q]
	// 4 .  .  .  .  P  .  .  .
	// 3 .  .  .  .  .  .  .  .
	// 2 P  P  P  P  .  P  P  P
	// 1 R  N  B [.] K  B  N  R
	//   a  b  c  d  e  f  g  h
}

func ExampleDiagram_Unicode() {
	p := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/3R2K1 w - -")
	fmt.Println(chess.Diagram{Position: p, Bottom: chess.Black}.Unicode())
	// Output:
	// 1 ·  ♔  ·  ·  ♖  ·  ·  ·
	// 2 ·  ·  ·  ·  ·  ·  ·  ·
	// 3 ·  ·  ·  ·  ·  ·  ·  ·
	// 4 ·  ·  ·  ·  ·  ·  ·  ·
	// 5 ·  ·  ·  ·  ·  ·  ·  ·
	// 6 ·  ·  ·  ·  ·  ·  ·  ·
	// 7 ♟  ♟  ♟  ·  ·  ·  ·  ·
	// 8 ·  ♚  ·  ·  ·  ·  ·  ·
	//   h  g  f  e  d  c  b  a
}

func ExampleDiagram_SVG() {
	image := chess.Diagram{
		Position: chess.MustParseFEN("k7/8/1K6/8/8/8/8/7R w - -"),
		Arrows:   []chess.Move{chess.NewMove(chess.H1, chess.H8, chess.NoPieceType)},
		Title:    "King & rook",
	}.SVG()

	// This is what a screen reader finds.
	fmt.Println(image[strings.Index(image, "<title>"):strings.Index(image, "<path")])
	// Output:
	// <title>King &amp; rook</title><desc>white rook on h1, white king on b6, black king on a8</desc>
}

func ExamplePiece_SVG() {
	opening, _, _ := strings.Cut(chess.BlackKnight.SVG(), "<g")
	fmt.Println(opening)
	// Output:
	// <svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 100 100"><title>black knight</title>
}

func ExampleSetup() {
	setup, _ := chess.ParseSetup("8/8/8/3N4/8/8/8/4K3")
	_, err := setup.Position()
	fmt.Println(err)

	setup.Pieces[chess.H8] = chess.BlackKing
	position, _ := setup.Position()
	fmt.Println(position.Attacks(chess.D5))
	// Output:
	// invalid position: black has 0 kings, not 1
	// {c3 e3 b4 f4 b6 f6 c7 e7}
}

func ExamplePosition_Impossibilities() {
	for _, doubt := range chess.MustParseFEN("k7/8/8/8/8/P7/PPPPPPPP/K7 w").Impossibilities() {
		fmt.Println(doubt.Cause, "-", doubt.Explanation)
	}
	// Output: too-many-pawns - white has 9 pawns
}

func ExamplePosition_Pass() {
	// Black is to move. What does White threaten?
	position := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/3R2K1 b")
	passed, _ := position.Pass()
	threat, _ := chess.Searcher{}.Search(context.Background(), passed)
	fmt.Println(passed.SAN(threat.Move))
	// Output: Rd8#
}

func ExamplePosition_Exchange() {
	position := chess.MustParseFEN("k7/8/4p3/3p4/8/8/8/K2R4 w")
	capture, _ := position.ParseMove("Rxd5")
	fmt.Println(position.Exchange(capture)) // a pawn for a rook
	// Output: -400
}

func ExampleLetters() {
	position := chess.StartPosition()
	move, _ := chess.German.ParseMove(position, "Sf3")
	fmt.Println(chess.French.SAN(position, move), chess.Figurines.SAN(position, move), chess.Letters("KDTLP").SAN(position, move))
	// Output: Cf3 ♘f3 Pf3
}

func ExamplePGNMove_SetShapes() {
	game, _ := chess.ParsePGN("1. e4 {Open.} *")
	for step := range game.WalkMainLine() {
		step.NAGs = append(step.NAGs, chess.NAGGood)
		step.SetEval(30)
		step.SetShapes([]chess.Shape{{From: chess.G1, To: chess.F3, Ink: chess.BlueInk}})
		fmt.Println(step.Ply, step.NAGs[0].Symbol(), step.After)
	}
	// Output: 1 ! [Open. [%eval 0.30] [%cal Bg1f3]]
}

func ExampleNewRatedSearcher() {
	opponent := chess.NewRatedSearcher(1200)
	opponent.Seed = 1 // without this, its games vary
	position := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/3R2K1 w")
	result, _ := opponent.Search(context.Background(), position)
	fmt.Println(position.SAN(result.Move), result.Score == chess.MateIn(1))
	// Output: Rd8# true
}

func ExampleScore_WinChance() {
	fmt.Printf("%.2f %.2f\n", chess.Score(0).WinChance(), chess.Score(300).WinChance())
	// Output: 0.50 0.75
}

func ExampleParseTimeControl() {
	fmt.Println(chess.ParseTimeControl("40/5400+30 : 1800+30"))
	_, err := chess.ParseTimeControl("0")
	fmt.Println(err)
	// Output:
	// 40/5400+30:1800+30 <nil>
	// syntax error in time control "0": it gives no time
}

func ExampleGame_SetTimeControl() {
	game := chess.NewGame()
	five, _ := chess.ParseTimeControl("300")
	_ = game.SetTimeControl(five, chess.TimeControl{}) // Black has no clock
	fmt.Println(game.TimeControl(chess.White), game.TimeControl(chess.Black))
	// Output: 300 -
}

func ExampleGame_Tick() {
	game, start := chess.NewGame(), time.Date(2024, 5, 1, 12, 0, 0, 0, time.UTC)
	blitz, _ := chess.ParseTimeControl("180+2")
	_ = game.SetTimeControl(blitz, blitz)
	game.Tick(start)

	game.Tick(start.Add(10 * time.Second))
	_, _ = game.PlayText("e4")
	white, _ := game.Clock(chess.White)
	deadline, _ := game.Deadline()
	fmt.Println(white.Left, deadline.Format(time.TimeOnly))

	game.Tick(deadline)
	fmt.Println(game.Outcome())
	// Output:
	// 2m52s 12:03:10
	// 1-0 (timeout)
}

func ExampleGame_Clock() {
	game, start := chess.NewGame(), time.Now()
	control, _ := chess.ParseTimeControl("40/300d5")
	_ = game.SetTimeControl(control, control)
	game.Tick(start)
	game.Tick(start.Add(2 * time.Second))
	clock, _ := game.Clock(chess.White)
	fmt.Printf("%+v\n", clock)
	// Output: {Left:5m0s Increment:0s MovesToGo:40 Delay:3s}
}

func ExampleGame_Deadline() {
	game := chess.NewGame()
	threeDays, _ := chess.ParseTimeControl("1/259200")
	_ = game.SetTimeControl(threeDays, threeDays)
	game.Tick(time.Date(2024, 5, 1, 12, 0, 0, 0, time.UTC))
	fmt.Println(game.Deadline())
	// Output: 2024-05-04 12:00:00 +0000 UTC true
}

func ExampleGame_Abort() {
	game := chess.NewGame()
	_ = game.Abort()
	fmt.Println(game.Outcome(), game.Outcome().Over())
	// Output: * (aborted) true
}

func ExampleGame_Forfeit() {
	game := chess.NewGame()
	_ = game.Forfeit(chess.Black)
	fmt.Println(game.Outcome(), game.PGN().Tag("Termination"))
	// Output: 1-0 (forfeit) abandoned
}

func ExampleNoDrawRules() {
	record, _ := chess.ParsePGN("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 1-0")
	game, _ := record.Game(chess.NoDrawRules()) // it went on after a third repetition
	fmt.Println(game.Ply(), game.Outcome())
	// Output: 9 1-0 (recorded)
}

func ExampleGame_MarshalBinary() {
	game := chess.NewGame()
	_, _ = game.PlayText("e4")
	data, _ := game.MarshalBinary()

	var loaded chess.Game
	err := loaded.UnmarshalBinary(data)
	fmt.Println(len(data), loaded.Moves(), err)
	// Output: 11 [e2e4] <nil>
}

func ExamplePosition_MarshalBinary() {
	data, _ := chess.StartPosition().MarshalBinary()

	var loaded chess.Position
	err := loaded.UnmarshalBinary(data)
	fmt.Println(len(data), loaded == chess.StartPosition(), err)
	// Output: 29 true <nil>
}

func ExamplePGNReader_filter() {
	reader := chess.NewPGNReader(strings.NewReader(`[White "A"] 1. e4 * [White "B"] 1. d4 *`))
	reader.Filter = func(header chess.PGNHeader) bool { return header.Tag("White") == "B" }
	reader.Workers = 4
	for game, err := range reader.All() {
		fmt.Println(game.MainLine(), err)
	}
	// Output: [d2d4] <nil>
}
