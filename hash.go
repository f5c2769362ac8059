package chess

import "github.com/chess/chess/internal/tables"

// pieceKeys holds Polyglot's keys by colour, type and square. Those of
// NoPieceType are zero, so a move need not ask whether it captures.
var pieceKeys [2][8][64]uint64

const turnKey = tables.PolyglotWhiteToMove

func initHashKeys() {
	for c := White; c <= Black; c++ {
		for t := Pawn; t <= King; t++ {
			kind := 2*int(t-Pawn) + int(c.Other())
			copy(pieceKeys[c][t][:], tables.PolyglotPieces[64*kind:])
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
		c := Color(rook >> 5)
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
