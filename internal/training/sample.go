// Package training holds what the data generator hands to the trainer.
package training

import (
	"encoding/binary"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/nnue"
)

// A Sample is a position with what became of it. A file has nothing else, and
// keeps them in the order of play. The bytes are: 8 of occupied squares, 16 with
// a Piece in each half, 2 of score for the side to move, the turn, the game's
// Result, and the two kings.
type Sample [30]byte

// NewSample records a position of at most 32 pieces. The score is in the
// network's own units, not those that a Searcher reports.
func NewSample(p chess.Position, centipawns int16) (s Sample) {
	occupied := p.Occupied(chess.White) | p.Occupied(chess.Black)
	binary.LittleEndian.PutUint64(s[:], uint64(occupied))
	i := 0
	for sq := range occupied.All() {
		s[8+i/2] |= byte(p.PieceAt(sq)) << (i % 2 * 4)
		i++
	}
	s.setCentipawns(centipawns)
	s[26], s[28], s[29] = byte(p.Turn()), byte(p.King(chess.White)), byte(p.King(chess.Black))
	return s
}

// SetResult records how the game ended.
func (s *Sample) SetResult(r chess.Result) { s[27] = byte(r) }

// centipawns returns the score for the side to move.
func (s *Sample) centipawns() int16 { return int16(binary.LittleEndian.Uint16(s[24:])) }

func (s *Sample) setCentipawns(n int16) { binary.LittleEndian.PutUint16(s[24:], uint16(n)) }

func (s *Sample) occupied() chess.Bitboard { return chess.Bitboard(binary.LittleEndian.Uint64(s[:])) }
func (s *Sample) turn() chess.Color        { return chess.Color(s[26]) }
func (s *Sample) result() chess.Result     { return chess.Result(s[27]) }

// piece returns the one on the nth occupied square.
func (s *Sample) piece(n int) chess.Piece { return chess.Piece(s[8+n/2] >> (n % 2 * 4) & 15) }

// Inputs lists the network's active inputs, as the side to move sees them and
// as the other does, and returns their number.
func (s *Sample) Inputs(inputs *[2][32]uint16) (n int) {
	turn := uint8(s.turn())
	mover, other := nnue.ViewOf(turn, s[28+turn]), nnue.ViewOf(turn^1, s[28+(turn^1)])
	for sq := range s.occupied().All() {
		piece := s.piece(n)
		side, kind := uint8(piece.Color()), uint8(piece.Type())
		inputs[0][n], inputs[1][n] = mover.Input(side, kind, uint8(sq)), other.Input(side, kind, uint8(sq))
		n++
	}
	return n
}
