package chess

import (
	"slices"

	"github.com/chess/chess/internal/vector"
)

// A moveSet holds the legal moves as sets of targets: one set for each piece,
// and one for each kind of pawn step.
type moveSet struct {
	vector.Pairs
	way   *pawnWay
	count int
}

func (s *moveSet) start(turn Color, king Square, kingTargets Bitboard) {
	s.way = pawnWayOf(turn)
	s.count = s.set(king, kingTargets)
}

// set records a piece's targets and returns their number.
func (s *moveSet) set(from Square, targets Bitboard) int {
	s.ByOrigin[from&63] = uint64(targets)
	return targets.Count()
}

func (s *moveSet) addPawns(t pawnTargets) {
	s.ByStep = [4]uint64{uint64(t.single), uint64(t.double), uint64(t.diagonal), uint64(t.antidiagonal)}
	s.count += (t.single | t.double).Count() + t.diagonal.Count() + t.antidiagonal.Count()
	if t.all()&endRanks != 0 {
		s.countPromotions()
	}
}

func (s *moveSet) countPromotions() {
	for _, targets := range &s.ByStep {
		s.count += 3 * (Bitboard(targets) & endRanks).Count()
	}
}

// appendTo lists the moves.
func (s *moveSet) appendTo(dst []Move) []Move {
	if s.count == 0 {
		return dst
	}
	s.Steps = [4]int16{int16(s.way.forward), int16(2 * s.way.forward), int16(s.way.diagonal), int16(s.way.antidiagonal)}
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
		if from, to := moves[i].From(), moves[i].To(); endRanks.has(to) {
			moves[i] = makeMove(from, to, Queen)
			spare[0], spare[1], spare[2] = makeMove(from, to, Rook), makeMove(from, to, Bishop), makeMove(from, to, Knight)
			spare = spare[3:]
		}
	}
}
