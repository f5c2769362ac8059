package chess

import "math"

// A Position is the whole state of the board: the pieces, the side to move,
// the castling rights, the en passant square and the two counters.
//
// It is an immutable value of 64 bytes. Copy it, share it between goroutines,
// compare it with == or key a map with it. Equality includes the counters;
// [Position.Key] leaves them out.
//
// Every Position but the zero one can be played: each side has one king, no
// pawn stands on an end rank, and the side that just moved is not in check.
// The zero Position is invalid and harmless: it has no moves and no outcome,
// and gives [ErrInvalidPosition] wherever an error can be returned.
type Position struct {
	board
	hash          uint64
	halfMoveClock int32
	moveNumber    int32
	castling      castlingRights
	enPassant     Square // A1, which is never one, stands for none
	turn          Color
}

// maxCounter is where both counters stop, so that they never wrap.
const maxCounter = math.MaxInt32

var startPosition Position

func init() {
	initAttacks()
	initCastlingRoom()
	initHashKeys()
	initCellKeys()
	startPosition = MustParseFEN("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
}

// StartPosition returns the position in which a standard game begins.
func StartPosition() Position { return startPosition }

// Turn returns the side to move.
func (p Position) Turn() Color { return p.turn }

// PieceAt returns the piece on sq, or NoPiece.
func (p Position) PieceAt(sq Square) Piece {
	if sq > H8 {
		return NoPiece
	}
	return p.pieceAt(sq)
}

// Pieces returns the squares of c's pieces of type t.
func (p Position) Pieces(c Color, t PieceType) Bitboard {
	if c > Black || t > King {
		return 0
	}
	return p.sides[c] & p.ofType(t)
}

// Occupied returns the squares of all of c's pieces.
func (p Position) Occupied(c Color) Bitboard {
	if c > Black {
		return 0
	}
	return p.sides[c]
}

// King returns the square of c's king.
func (p Position) King(c Color) Square { return p.Pieces(c, King).first() }

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.checkers() != 0 }

// Checkers returns the pieces that give check to the side to move.
func (p Position) Checkers() Bitboard { return p.checkers() }

// Attackers returns by's pieces that attack or defend sq. A pinned piece
// still attacks, and a pawn attacks only the squares diagonally ahead of it.
func (p Position) Attackers(sq Square, by Color) Bitboard {
	if sq > H8 || by > Black {
		return 0
	}
	return p.attackers(sq, by, p.occupied())
}

// Pinned returns c's pieces that each stand alone between their king and an
// enemy bishop, rook or queen, and so may move only along that line.
func (p Position) Pinned(c Color) Bitboard {
	if p.Occupied(c) == 0 {
		return 0
	}
	var s survey
	s.take(&p.board, c)
	return s.pinned
}

// CastlingRook returns the rook with which c keeps the right to castle on a
// wing. Whether castling is legal just now is another matter.
func (p Position) CastlingRook(c Color, wing Wing) (Square, bool) {
	if c > Black || wing > Queenside {
		return 0, false
	}
	if rook := p.castlingRook(c, wing); rook != 0 {
		return rook.first(), true
	}
	return 0, false
}

// EnPassant returns the square on which a pawn may capture en passant. It
// exists only while that capture is legal.
func (p Position) EnPassant() (Square, bool) { return p.enPassant, p.enPassant != 0 }

// HalfMoveClock returns the number of half-moves since the last capture or
// pawn move.
func (p Position) HalfMoveClock() int { return int(p.halfMoveClock) }

// MoveNumber returns the number of the move to be played. It starts at 1 and
// grows after each of Black's moves.
func (p Position) MoveNumber() int { return int(p.moveNumber) }

// Hash returns the position's key in Polyglot opening books, except that
// Polyglot also counts an en passant capture that is illegal. It leaves out
// the counters and is the same in every release. Two different positions can
// share a hash; use [Position.Key] where that matters.
func (p Position) Hash() uint64 { return p.hash }

// A Key identifies a position for the repetition rule. Compare keys with ==.
type Key struct {
	board     board
	castling  castlingRights
	enPassant Square
	turn      Color
}

// Key returns a value that is equal exactly when positions repeat: the same
// pieces, side to move, castling rights and en passant capture.
func (p Position) Key() Key { return p.key() }

func (p *Position) key() Key { return Key{p.board, p.castling, p.enPassant, p.turn} }

func (p *Position) isZero() bool { return p.sides[White] == 0 }

func (p *Position) checkers() Bitboard {
	return p.attackers(p.king(p.turn), p.turn.Other(), p.occupied())
}
