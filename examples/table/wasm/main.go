//go:build js && wasm

// Command wasm plays a game on the device. It runs in a Web Worker, so that a
// search never holds up the board, and keeps nothing between requests.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/examples/table/view"
)

// A request is a game, or none for a new one, and at most one thing to do with it.
type request struct {
	Saved  *chess.Game
	Move   chess.Move
	Resign *chess.Color
	Search *search
}

type search struct {
	Level        chess.Level
	Milliseconds int
}

type reply struct {
	View  view.View   `json:"view,omitzero"`
	Saved *chess.Game `json:"saved,omitempty"`
	Found chess.Move  `json:"found,omitempty"`
	Error string      `json:"error,omitempty"`
}

func main() {
	js.Global().Set("handle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		r, err := handle(args[0].String())
		if err != nil {
			r = reply{Error: err.Error()}
		}
		text, err := json.Marshal(r)
		if err != nil {
			panic(err) // the page hears of it as the worker's error
		}
		return string(text)
	}))
	select {}
}

func handle(text string) (reply, error) {
	var r request
	err := json.Unmarshal([]byte(text), &r)
	game := cmp.Or(r.Saved, view.NewGame())
	switch {
	case err != nil:
		return reply{}, err
	case r.Search != nil:
		result, err := r.Search.searcher().SearchGame(context.Background(), game)
		return reply{Found: result.Move}, err
	case r.Resign != nil:
		err = game.Resign(*r.Resign)
	case r.Move != 0:
		err = game.Play(r.Move)
	}
	return reply{View: view.Of(game), Saved: game}, err
}

func (s search) searcher() chess.Searcher {
	searcher := chess.NewSearcher(s.Level)
	if s.Level != chess.Classic { // which is quick, and would search deeper if it were given time
		searcher.MoveTime = time.Duration(s.Milliseconds) * time.Millisecond
	}
	return searcher
}
