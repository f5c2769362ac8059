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

func enPassantKey(sq Square) uint64 { return tables.PolyglotEnPassant[sq&7] }

// castlingKey returns the part of the hash that stands for the given rights.
func (b *board) castlingKey(rights castlingRights) (key uint64) {
	for rooks := rights.rooks(); rooks != 0; rooks = rooks.withoutFirst() {
		rook := rooks.first()
		c := Color(rook >> 5)
		key ^= tables.PolyglotCastling[(2*uint8(c)+uint8(wingOf(b.king(c), rook)))&3]
	}
	return key
}

// computeHash works out from scratch what playing a move keeps up to date.
func (p *Position) computeHash() uint64 {
	hash := p.castlingKey(p.castling)
	for pieces := p.occupied(); pieces != 0; pieces = pieces.withoutFirst() {
		sq := pieces.first()
		hash ^= pieceKey(p.colorAt(sq), p.typeAt(sq), sq)
	}
	if p.enPassant != 0 {
		hash ^= enPassantKey(p.enPassant)
	}
	if p.turn == White {
		hash ^= turnKey
	}
	return hash
}
