package main

import (
	"context"
	"io"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/epd"
	"github.com/chess/chess/picture"
)

// tutorialContests covers the calls for editors, pictures and rated play, which no peer has.
func tutorialContests(d *data) []contest {
	played := turns(d.positions)
	setups := mapped(d.positions, chess.Position.Setup)
	alone := func(name string, work func(*turn)) contest {
		return contest{name: name, unit: "call", ours: each(played, work)}
	}
	var frames []chess.Diagram
	for step := range d.pgns[0].games[0].WalkMainLine() {
		frames = append(frames, chess.Diagram{Position: step.To, LastMove: step.Move, SquareSize: 60})
	}
	rated := func(name string, elo int) contest {
		return contest{name: name, unit: "move", ours: each(d.positions[:50], func(p *chess.Position) {
			_, _ = chess.NewRatedSearcher(elo).Search(context.Background(), *p) // the game may be over
		})}
	}
	return []contest{
		alone("Exchange", func(t *turn) { sink += t.position.Exchange(t.move) }),
		alone("PremoveTargets", func(t *turn) { sink += t.position.PremoveTargets(t.position.King(t.position.Turn().Other())).Count() }),
		alone("Impossibilities", func(t *turn) { sink += len(t.position.Impossibilities()) }),
		alone("German.SAN and ParseMove", func(t *turn) { must(chess.German.ParseMove(t.position, chess.German.SAN(t.position, t.move))) }),
		{name: "Setup.Position", unit: "call", ours: each(setups, func(s *chess.Setup) { must(s.Position()) })},
		{name: "epd.Parse", unit: "record", ours: each(d.fens, func(fen *string) { must(epd.Parse(*fen + ` id "a name";`)) })},
		{name: "picture.PNG, 480 pixels", unit: "picture", ours: each(frames[:10], func(d *chess.Diagram) { check(picture.PNG(io.Discard, *d)) })},
		{name: "picture.GIF, 480 pixels", unit: "frame", ours: func() int { check(picture.GIF(io.Discard, frames, time.Second)); return len(frames) }},
		rated("Rated 1,200", 1200), rated("Rated 2,000", 2000), rated("Rated 2,800", 2800),
	}
}
