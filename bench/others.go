package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

// otherContests covers the calls that do more than read a field, and that no
// other contest has.
func otherContests(d *data) []contest {
	return slices.Concat(queryContests(d), recordContests(d), bookContests(d))
}

func queryContests(d *data) []contest {
	played := turns(d.positions)
	alone := func(name string, work func(*turn)) contest {
		return contest{name: name, unit: "call", ours: each(played, work)}
	}
	return []contest{
		alone("Targets", func(t *turn) { sink += t.position.Targets(t.move.From()).Count() }),
		alone("Attackers", func(t *turn) { sink += t.position.Attackers(t.move.To(), chess.White).Count() }),
		alone("Pinned", func(t *turn) { sink += t.position.Pinned(chess.White).Count() }),
		alone("Describe", func(t *turn) { sink += int(must(t.position.Describe(t.move)).Piece) }),
		alone("Evaluate", func(t *turn) { sink += chess.Evaluate(t.position) }),
		alone("Play, refused with its reason", func(t *turn) {
			if _, err := t.position.Play(chess.NewMove(t.move.From(), t.position.King(chess.White), chess.NoPieceType)); err != nil {
				sink += len(err.Error())
			}
		}),
		{"Diagram.String", "diagram", each(played, func(t *turn) { sink += len(chess.Diagram{Position: t.position}.String()) }),
			"corentings", each(played, func(t *turn) { sink += len(t.peerPosition.Board().Draw()) })},
	}
}

func recordContests(d *data) []contest {
	records := d.pgns[0].games[:50]
	replays, texts := mapped(records, newReplay), mapped(records, (*chess.PGNGame).String)
	return []contest{
		{"ParsePGN", "game", each(texts, func(text *string) { must(chess.ParsePGN(*text)) }),
			"corentings", each(texts, func(text *string) { must(peer.PGN(strings.NewReader(*text))) })},
		{"Game.Clone", "game", each(replays, func(r *replay) { sink += r.game.Clone().Ply() }),
			"corentings", each(replays, func(r *replay) { sink += len(r.peerGame.Clone().Outcome()) })},
		{"Game.PositionAt", "call", each(replays, func(r *replay) { p, _ := r.game.PositionAt(r.game.Ply() / 2); sink += p.MoveNumber() }),
			"corentings", each(replays, func(r *replay) { sink += r.peerGame.Positions()[r.game.Ply()/2].HalfMoveClock() })},
		{name: "Game.PGN", unit: "game", ours: each(replays, func(r *replay) { sink += len(r.game.PGN().Moves) })},
		{name: "PGNGame.Game", unit: "game", ours: each(records, func(g **chess.PGNGame) { _, _ = (*g).Game(chess.FIDERules()) })},
		{name: "PGNGame.Final", unit: "game", ours: each(records, func(g **chess.PGNGame) { sink += (*g).Final().MoveNumber() })},
	}
}

// bookContests uses a book with a move for each position.
func bookContests(d *data) []contest {
	played := turns(d.positions)
	slices.SortFunc(played, func(a, b turn) int { return cmp.Compare(a.position.Hash(), b.position.Hash()) })
	var file []byte
	for _, t := range played {
		file = binary.BigEndian.AppendUint64(file, t.position.Hash())
		file = binary.BigEndian.AppendUint64(file, uint64(t.move)&0xfff<<48|1<<32) // with a weight of 1
	}
	ours, theirs := must(chess.ReadBook(bytes.NewReader(file))), must(peer.LoadFromBytes(file))
	hasher := peer.NewZobristHasher()
	return []contest{
		{"ReadBook", "entry", func() int { must(chess.ReadBook(bytes.NewReader(file))); return len(played) },
			"corentings", func() int { must(peer.LoadFromReader(bytes.NewReader(file))); return len(played) }},
		{"Book.Moves", "position", each(d.positions, func(p *chess.Position) { sink += len(ours.Moves(*p)) }),
			"corentings", each(d.fens, func(fen *string) {
				sink += len(theirs.FindMoves(peer.ZobristHashToUint64(must(hasher.HashPosition(*fen)))))
			})},
	}
}
