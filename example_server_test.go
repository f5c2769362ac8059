package chess_test

import (
	"fmt"
	"time"

	"github.com/chess/chess"
)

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
