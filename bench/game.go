package main

import (
	"bytes"
	"encoding/json"

	peer "github.com/corentings/chess/v2"
	"github.com/corentings/chess/v2/image"

	"github.com/chess/chess"
)

// A replay is a game's moves in each library's types.
type replay struct {
	moves     []chess.Move
	peerMoves []peer.Move
	game      *chess.Game
	peerGame  *peer.Game
	json      []byte
	binary    []byte
}

func newReplay(record *chess.PGNGame) replay {
	r := replay{game: must(chess.NewGameFrom(record.Start, chess.FIDERules())), peerGame: peer.NewGame()}
	for _, m := range record.MainLine() {
		theirs := must(peer.UCINotation{}.Decode(r.peerGame.Position(), m.String()))
		if r.game.Play(m) != nil {
			break // a record may go on after a draw
		}
		r.moves, r.peerMoves = append(r.moves, m), append(r.peerMoves, *theirs)
		check(r.peerGame.Move(theirs, nil))
	}
	r.json = must(json.Marshal(r.game))
	r.binary = must(r.game.MarshalBinary())
	return r
}

func gameContests(d *data) []contest {
	replays := mapped(d.pgns[0].games[:min(200, len(d.pgns[0].games))], newReplay)
	perMove := func(work func(*replay)) side {
		return func() (moves int) {
			for i := range replays {
				work(&replays[i])
				moves += len(replays[i].moves)
			}
			return moves
		}
	}
	return []contest{
		{"Game.Play and Outcome", "move", perMove(func(r *replay) {
			g := must(chess.NewGameFrom(chess.StartPosition(), chess.FIDERules()))
			for _, m := range r.moves {
				check(g.Play(m))
				sink += int(g.Outcome().Result)
			}
		}), "corentings", perMove(func(r *replay) {
			g := peer.NewGame()
			for _, m := range r.peerMoves {
				check(g.Move(&m, nil))
				sink += len(g.Outcome())
			}
		})},
		{"Game.Play and Undo at ply 10,000", "move", playAt(10_000), "the same at ply 10", playAt(10)},
		{"Game to JSON", "move", perMove(func(r *replay) { sink += len(must(json.Marshal(r.game))) }),
			"corentings, as PGN", perMove(func(r *replay) { sink += len(must(json.Marshal(r.peerGame))) })},
		{"Game from JSON", "move", perMove(func(r *replay) { check(json.Unmarshal(r.json, new(chess.Game))) }),
			"corentings, as PGN", peerLoading(replays)},
		{"Game to binary", "move", perMove(func(r *replay) { sink += len(must(r.game.MarshalBinary())) }),
			"the same to JSON", perMove(func(r *replay) { sink += len(must(r.game.MarshalJSON())) })},
		{"Game from binary", "move", perMove(func(r *replay) { check(new(chess.Game).UnmarshalBinary(r.binary)) }),
			"the same from JSON", perMove(func(r *replay) { check(new(chess.Game).UnmarshalJSON(r.json)) })},
		svgContest(d),
	}
}

func peerLoading(replays []replay) side {
	texts := mapped(replays, func(r replay) []byte { return must(json.Marshal(r.peerGame)) })
	return func() (moves int) {
		for i, text := range texts[:20] {
			check(json.Unmarshal(text, peer.NewGame()))
			moves += len(replays[i].moves)
		}
		return moves
	}
}

// playAt is the worst case for repetition: no capture or pawn move ever cuts
// the history short. Both lengths stand at the same distance from a stored position.
func playAt(ply int) side {
	g := must(chess.NewGameFrom(chess.StartPosition(), chess.Rules{FiftyMoves: chess.DrawOff, Repetition: chess.DrawOff}))
	for g.Ply() < ply || g.Ply()%16 != 10 {
		must(g.PlayText([]string{"Nf3", "Nf6", "Ng1", "Ng8"}[g.Ply()%4]))
	}
	moves := g.Position().LegalMoves()
	return each(moves, func(m *chess.Move) {
		check(g.Play(*m))
		check(g.Undo())
	})
}

func svgContest(d *data) contest {
	positions := d.sample(200)
	var out bytes.Buffer
	return contest{"SVG", "diagram",
		each(positions, func(p *chess.Position) { sink += len(chess.Diagram{Position: *p}.SVG()) }),
		"corentings", each(mapped(positions, peerPosition), func(p *peer.Position) {
			out.Reset()
			check(image.SVG(&out, p.Board()))
		})}
}
