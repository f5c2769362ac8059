// Package kpk knows who wins with king and pawn against king. Squares count
// from a1, and the pawn is White's.
package kpk

import (
	"math/bits"
	"sync"

	"github.com/chess/chess/internal/tables"
)

// Wins reports whether White wins a legal position against the best defence.
// The first call works the table out.
func Wins(whiteKing, pawn, blackKing uint8, whiteToMove bool) bool {
	wins := solved()[pawn&63][whiteKing&63]
	if whiteToMove {
		return wins.whiteToMove>>blackKing&1 != 0
	}
	return wins.blackToMove>>blackKing&1 != 0
}

// A table holds, by pawn and white king, the squares on which the black king loses.
type table [64][64]struct{ whiteToMove, blackToMove uint64 }

const a2, a3, a8 = 8, 16, 56

// A pawn never goes back, so each of its squares depends only on those ahead.
var solved = sync.OnceValue(func() *table {
	t := new(table)
	for pawn := uint8(63); pawn >= a8; pawn-- {
		t.solvePromotion(pawn)
	}
	for pawn := uint8(a8 - 1); pawn >= a2; pawn-- {
		for t.findWins(pawn) {
		}
	}
	return t
})

// solvePromotion counts a queen or a rook as a win, unless it is taken or stalemates.
func (t *table) solvePromotion(sq uint8) {
	for king := range uint8(64) {
		if king != sq {
			rook, bishop := tables.RookAttacks(sq, 1<<king), tables.BishopAttacks(sq, 1<<king)
			safe := ^uint64(1 << sq)
			t[sq][king].blackToMove = lostForBlack(king, sq, rook|bishop, safe) | lostForBlack(king, sq, rook, safe)
		}
	}
}

// findWins looks one move further back, and reports whether it found any more.
func (t *table) findWins(pawn uint8) (found bool) {
	attacks := beside(1 << (pawn + 8))
	for king := range uint8(64) {
		if king == pawn {
			continue
		}
		wins := t[pawn+8][king].blackToMove
		if pawn < a3 && king != pawn+8 {
			wins |= t[pawn+16][king].blackToMove &^ (1 << (pawn + 8))
		}
		for steps := around(1 << king); steps != 0; steps &= steps - 1 {
			wins |= t[pawn][bits.TrailingZeros64(steps)].blackToMove
		}
		wins &= awayFrom(king) &^ (1<<pawn | attacks)
		entry := &t[pawn][king]
		found = found || wins != entry.whiteToMove
		entry.whiteToMove, entry.blackToMove = wins, lostForBlack(king, pawn, attacks, wins)
	}
	return found
}

// lostForBlack returns the squares where the king is mated, or can move only to one of whiteWins.
func lostForBlack(king, piece uint8, attacks, whiteWins uint64) uint64 {
	free := awayFrom(king) &^ attacks
	return awayFrom(king) &^ (1 << piece) & (around(free) | attacks) &^ around(free&^whiteWins)
}

// awayFrom returns the squares that one king leaves to the other.
func awayFrom(king uint8) uint64 { return ^(around(1<<king) | 1<<king) }

func beside(squares uint64) uint64 {
	const fileA, fileH = 0x0101010101010101, 0x8080808080808080
	return squares&^fileA>>1 | squares&^fileH<<1
}

func around(squares uint64) uint64 {
	row := squares | beside(squares)
	return beside(squares) | row<<8 | row>>8
}
