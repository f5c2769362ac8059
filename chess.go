package chess

import (
	"math"

	"github.com/chess/chess/internal/tables"
)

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

// AllOccupied returns the squares of both sides' pieces.
func (p Position) AllOccupied() Bitboard { return p.occupied() }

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

// Attacks returns the squares that the piece on from attacks or defends,
// whichever side it belongs to. It is the reverse of [Position.Attackers].
// For the squares that it may move to, see [Position.Targets].
func (p Position) Attacks(from Square) Bitboard {
	piece := p.PieceAt(from)
	if piece.Type() == Pawn {
		return reachOf(from).pawn[piece.Color()]
	}
	return pieceAttacks(piece.Type(), from, p.occupied())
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

// A board says which piece stands where. The three bits of each square's
// PieceType lie in three bitboards, so the whole board is five words, a
// square is read without a search, and the pieces of a type are one or two
// operations away.
//
//	       pawn  knight  bishop  rook  queen  king
//	ones    x              x             x
//	twos           x       x                   x
//	fours                         x      x     x
type board struct {
	ones, twos, fours Bitboard
	sides             [2]Bitboard
}

func (b *board) side(c Color) Bitboard { return b.sides[c&1] }
func (b *board) occupied() Bitboard    { return b.sides[White] | b.sides[Black] }

func (b *board) pawns() Bitboard   { return b.ones &^ (b.twos | b.fours) }
func (b *board) knights() Bitboard { return b.twos &^ (b.ones | b.fours) }
func (b *board) bishops() Bitboard { return b.ones & b.twos }
func (b *board) rooks() Bitboard   { return b.fours &^ (b.ones | b.twos) }
func (b *board) queens() Bitboard  { return b.ones & b.fours }
func (b *board) kings() Bitboard   { return b.twos & b.fours }

func (b *board) diagonalSliders() Bitboard { return b.ones & (b.twos | b.fours) }
func (b *board) straightSliders() Bitboard { return b.fours &^ b.twos }

func (b *board) king(c Color) Square { return (b.kings() & b.side(c)).first() }

// absentPlanes has, by PieceType, all squares for each plane that the type is not in.
var absentPlanes = func() (planes [8][4]Bitboard) {
	for t := range planes {
		planes[t] = [4]Bitboard{Bitboard(t&1) - 1, Bitboard(t>>1&1) - 1, Bitboard(t>>2&1) - 1}
	}
	return planes
}()

func (b *board) ofType(t PieceType) Bitboard {
	absent := &absentPlanes[t&7]
	return (b.ones ^ absent[0]) & (b.twos ^ absent[1]) & (b.fours ^ absent[2])
}

func (b *board) typeAt(sq Square) PieceType {
	bit := sq.bit()
	return PieceType((b.ones&bit | (b.twos & bit).shifted(1) | (b.fours & bit).shifted(2)).shifted(-int(sq)))
}

// colorAt returns White for an empty square.
func (b *board) colorAt(sq Square) Color { return Color(b.sides[Black] >> (sq & 63) & 1) }

func (b *board) pieceAt(sq Square) Piece { return Piece(b.typeAt(sq)) + Piece(b.colorAt(sq))*WhiteKing }

// put places a piece on an empty square.
func (b *board) put(c Color, t PieceType, sq Square) {
	sq &= 63
	b.ones |= Bitboard(t&1) << sq
	b.twos |= Bitboard(t>>1&1) << sq
	b.fours |= Bitboard(t>>2&1) << sq
	b.sides[c&1] |= 1 << sq
}

func (b *board) clear(squares Bitboard) {
	b.ones &^= squares
	b.twos &^= squares
	b.fours &^= squares
	b.sides[White] &^= squares
	b.sides[Black] &^= squares
}

// differences returns the squares on which two boards hold different things.
func (b *board) differences(other *board) Bitboard {
	return b.ones ^ other.ones | (b.twos ^ other.twos) | (b.fours ^ other.fours) | (b.sides[Black] ^ other.sides[Black])
}

// pieceKeys holds Polyglot's keys by colour, type and square. Those of
// NoPieceType are zero, so a move need not ask whether it captures.
var pieceKeys [2][8][64]uint64

const turnKey = tables.PolyglotWhiteToMove

func initHashKeys() {
	for c := White; c <= Black; c++ {
		for t := Pawn; t <= King; t++ {
			for sq := range 64 {
				pieceKeys[c][t][sq] = tables.PolyglotPiece(int(c), int(t), sq)
			}
		}
	}
}

func pieceKey(c Color, t PieceType, sq Square) uint64 { return pieceKeys[c&1][t&7][sq&63] }

func (p *Position) enPassantKey() uint64 {
	if p.enPassant == 0 {
		return 0
	}
	return tables.PolyglotEnPassant[p.enPassant&7]
}

func (p *Position) castlingKey() (key uint64) {
	for rooks := p.castling.rooks(); rooks != 0; rooks = rooks.withoutFirst() {
		rook := rooks.first()
		c := Color(rook.Rank() / 4) // the half of the board says whose it is
		key ^= tables.PolyglotCastling[(2*uint8(c)+uint8(wingOf(p.king(c), rook)))&3]
	}
	return key
}

// hashOf returns the hash that p would have with pieces on these squares alone.
func (p *Position) hashOf(squares Bitboard) uint64 {
	hash := p.castlingKey() ^ p.enPassantKey() ^ turnKey*uint64(p.turn.Other())
	for pieces := squares & p.occupied(); pieces != 0; pieces = pieces.withoutFirst() {
		sq := pieces.first()
		hash ^= pieceKey(p.colorAt(sq), p.typeAt(sq), sq)
	}
	return hash
}
