package main

import (
	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

// A turn is a position with one of its moves, in each library's types. The
// peer caches moves in a position, so its side always works on a fresh copy.
type turn struct {
	position     chess.Position
	move         chess.Move
	san          string
	peerPosition peer.Position
	peerMove     peer.Move
}

func turns(positions []chess.Position) (turns []turn) {
	for i, p := range positions {
		moves := p.LegalMoves()
		if len(moves) == 0 {
			continue
		}
		m := moves[i%len(moves)]
		t := turn{position: p, move: m, san: p.SAN(m), peerPosition: peerPosition(p)}
		fresh := t.peerPosition
		t.peerMove = *must(peer.AlgebraicNotation{}.Decode(&fresh, t.san))
		turns = append(turns, t)
	}
	return turns
}

func positionContests(d *data) []contest {
	theirs, played := mapped(d.positions, peerPosition), turns(d.positions)
	texts := mapped(d.fens, func(fen string) []byte { return []byte(fen) })
	buffer := make([]chess.Move, 0, 256)
	validMoves := peerListing(d.positions)
	return []contest{
		{"AppendLegalMoves", "position",
			each(d.positions, func(p *chess.Position) { sink += len(p.AppendLegalMoves(buffer)) }),
			"corentings", validMoves},
		{"LegalMoves", "position",
			each(d.positions, func(p *chess.Position) { sink += len(p.LegalMoves()) }),
			"corentings", validMoves},
		{"Play", "move",
			each(played, func(t *turn) { sink += must(t.position.Play(t.move)).HalfMoveClock() }),
			"corentings, unchecked", each(played, func(t *turn) { sink += t.peerPosition.Update(&t.peerMove).HalfMoveClock() })},
		{"Outcome", "position",
			each(d.positions, func(p *chess.Position) { sink += int(p.Outcome().Reason) }),
			"corentings", each(theirs, func(p *peer.Position) { fresh := *p; sink += int(fresh.Status()) })},
		{"CanMate", "position",
			each(d.positions, func(p *chess.Position) {
				if p.CanMate(p.Turn().Other()) {
					sink++
				}
			}), "", nil},
		{"ParseFEN", "position",
			each(d.fens, func(fen *string) { sink += must(chess.ParseFEN(*fen)).HalfMoveClock() }),
			"corentings", each(texts, func(fen *[]byte) { var p peer.Position; check(p.UnmarshalText(*fen)) })},
		{"FEN", "position",
			each(d.positions, func(p *chess.Position) { sink += len(p.FEN()) }),
			"corentings", each(theirs, func(p *peer.Position) { sink += len(p.String()) })},
		{"ParseMove", "move",
			each(played, func(t *turn) { sink += int(must(t.position.ParseMove(t.san))) }),
			"corentings", each(played, func(t *turn) { fresh := t.peerPosition; must(peer.AlgebraicNotation{}.Decode(&fresh, t.san)) })},
		{"SAN", "move",
			each(played, func(t *turn) { sink += len(t.position.SAN(t.move)) }),
			"corentings", each(played, func(t *turn) {
				fresh := t.peerPosition
				sink += len(peer.AlgebraicNotation{}.Encode(&fresh, &t.peerMove))
			})},
	}
}
