package chess

import (
	"slices"

	"github.com/chess/chess/internal/vector"
)

// A moveSet holds the legal moves as sets of targets: one set for each piece,
// and one for each kind of pawn step.
type moveSet struct {
	vector.Pairs
	survey
	count int
}

// set records a piece's targets and returns their number.
func (s *moveSet) set(from Square, targets Bitboard) int {
	s.ByOrigin[from&63] = uint64(targets)
	return targets.Count()
}

func (s *moveSet) addPawns(t pawnTargets) {
	s.ByStep[0], s.ByStep[1], s.ByStep[2], s.ByStep[3] = uint64(t.single), uint64(t.double), uint64(t.diagonal), uint64(t.antidiagonal)
	s.count += t.count()
}

// appendTo lists the moves.
func (s *moveSet) appendTo(dst []Move) []Move {
	if s.count == 0 {
		return dst
	}
	s.Steps = pawnWayOf(s.turn).steps
	dst = slices.Grow(dst, s.count)
	moves := dst[len(dst) : len(dst)+s.count]
	if listed := vector.List(moves, &s.Pairs); listed < len(moves) {
		s.spellPromotions(moves, listed)
	}
	return dst[:len(dst)+s.count]
}

// spellPromotions makes four moves of each listed pawn step onto an end rank.
func (s *moveSet) spellPromotions(moves []Move, listed int) {
	spare := moves[listed:]
	for i := listed - 1; len(spare) > 0; i-- { // the pawns come last
		if endRanks.has(moves[i].To()) {
			promotions := moves[i].promotions()
			moves[i], spare = promotions[0], spare[copy(spare, promotions[1:]):]
		}
	}
}

// takeCaptures moves the captures and promotions out of the set and onto dst.
// A search often needs no other moves.
func (s *moveSet) takeCaptures(dst []Move, victims Bitboard) []Move {
	before := len(dst)
	for origins := Bitboard(s.Origins); origins != 0; origins = origins.withoutFirst() {
		from := origins.first()
		for hits := Bitboard(s.ByOrigin[from]) & victims; hits != 0; hits = hits.withoutFirst() {
			dst = append(dst, makeMove(from, hits.first(), NoPieceType))
			s.ByOrigin[from] &^= uint64(victims)
		}
	}
	if s.ByStep[0]&uint64(endRanks)|s.ByStep[2]|s.ByStep[3] != 0 {
		dst = s.takePawnSteps(dst, 0, endRanks)
		dst = s.takePawnSteps(dst, 2, allSquares)
		dst = s.takePawnSteps(dst, 3, allSquares)
	}
	s.count -= len(dst) - before
	return dst
}

func (s *moveSet) takePawnSteps(dst []Move, step int, wanted Bitboard) []Move {
	for targets := Bitboard(s.ByStep[step]) & wanted; targets != 0; targets = targets.withoutFirst() {
		to := targets.first()
		m := makeMove(to-Square(pawnWayOf(s.turn).steps[step]), to, NoPieceType)
		if endRanks.has(to) {
			promotions := m.promotions()
			dst = append(dst, promotions[:]...)
		} else {
			dst = append(dst, m)
		}
	}
	s.ByStep[step] &^= uint64(wanted)
	return dst
}

// promotions returns the four moves that a pawn's step onto an end rank stands for.
func (m Move) promotions() [4]Move {
	const unit = 1 << promotionShift
	return [4]Move{m | Move(Queen)*unit, m | Move(Rook)*unit, m | Move(Bishop)*unit, m | Move(Knight)*unit}
}
