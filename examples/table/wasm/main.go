//go:build js && wasm

// Command wasm keeps a game on the device. It runs in a Web Worker, so that a
// search never holds up the board.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/chess/chess"
	"github.com/chess/chess/examples/table/view"
)

// A request has one of its fields set, except that the first may have none, or
// both Saved and Computer.
type request struct {
	Saved    *chess.Game  `json:"saved"`
	Computer *chess.Level `json:"computer"`
	Move     chess.Move   `json:"move"`
	Resign   *chess.Color `json:"resign"`
}

type reply struct {
	View  view.View   `json:"view"`
	Saved *chess.Game `json:"saved"`
	Error string      `json:"error,omitempty"`
}

type table struct {
	game     *chess.Game
	computer *chess.Level // plays Black, if there is one
}

func main() {
	t := table{game: view.NewGame()}
	js.Global().Set("handle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		t.tell(t.handle(args[0].String()))
		if t.computer != nil && t.game.Position().Turn() == chess.Black && !t.game.Outcome().Over() {
			t.tell(t.think())
		}
		return nil
	}))
	select {}
}

func (t *table) handle(text string) error {
	var r request
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return err
	}
	if r.Computer != nil {
		t.computer = r.Computer
	}
	switch {
	case r.Saved != nil:
		t.game = r.Saved
	case r.Resign != nil:
		return t.game.Resign(*r.Resign)
	case r.Move != 0:
		return t.game.Play(r.Move)
	}
	return nil
}

func (t *table) think() error {
	result, err := chess.NewSearcher(*t.computer).SearchGame(context.Background(), t.game)
	if err != nil {
		return err
	}
	return t.game.Play(result.Move)
}

func (t *table) tell(refusal error) {
	r := reply{View: view.Of(t.game), Saved: t.game}
	if refusal != nil {
		r.Error = refusal.Error()
	}
	text, err := json.Marshal(r)
	if err != nil {
		panic(err) // the page hears of it as the worker's error
	}
	js.Global().Call("postMessage", string(text))
}
