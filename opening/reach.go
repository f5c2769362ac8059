package opening

import "github.com/chess/chess"

// homePawns has a bit for each of the 16 pawns that has not left its first square.
type homePawns uint16

// A reach tells when a game has left the table for good. Pawns never come home
// and captured pieces never come back, so a position can lead only to those with
// a subset of its home pawns, and at least as many captures.
//
// For each set of home pawns, it holds the lowest number of captures that is too many.
type reach [1 << 16]uint8

// add includes every position that may lead to p.
func (r *reach) add(p *chess.Position) { r.raise(homePawnsOf(p), captures(p)+1) }

// raise lifts the limit of a set of home pawns, and of all its supersets.
func (r *reach) raise(home homePawns, limit uint8) {
	if r[home] >= limit {
		return
	}
	r[home] = limit
	for gone := ^home; gone != 0; gone &= gone - 1 {
		lowest := gone & -gone
		r.raise(home|lowest, limit)
	}
}

// includes is false only if p cannot lead to a position that was added.
func (r *reach) includes(p *chess.Position) bool { return captures(p) < r[homePawnsOf(p)] }

func homePawnsOf(p *chess.Position) homePawns {
	white := uint8(p.Pieces(chess.White, chess.Pawn) >> chess.A2)
	black := uint8(p.Pieces(chess.Black, chess.Pawn) >> chess.A7)
	return homePawns(white)<<8 | homePawns(black)
}

func captures(p *chess.Position) uint8 {
	const piecesAtStart = 32
	return uint8(piecesAtStart - (p.Occupied(chess.White) | p.Occupied(chess.Black)).Count())
}
