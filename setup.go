package chess

import "fmt"

// A setup describes any board, playable or not. Only validate makes a Position of it.
type setup struct {
	board
	pieceHash                 uint64 // the hash of the pieces alone
	castlingRooks             Bitboard
	halfMoveClock, moveNumber int32
	enPassant                 Square // A1 stands for none
	turn                      Color
}

// A fault is what is wrong with a setup, or with its text.
type fault struct {
	kind  error
	cause string
}

func unplayable(format string, args ...any) *fault {
	return &fault{ErrInvalidPosition, fmt.Sprintf(format, args...)}
}

// validate writes the position to a zero p, if chess can be played from it. It
// drops a castling right or an en passant square that the board rules out.
func (s *setup) validate(p *Position) *fault {
	if problem := s.checkPlayable(); problem != nil {
		return problem
	}
	p.board, p.turn = s.board, s.turn
	p.halfMoveClock, p.moveNumber = s.halfMoveClock, max(s.moveNumber, 1)
	if s.castlingRooks != 0 {
		p.castling = rightsOn(s.castlingRooks & (s.homeRooks(White) | s.homeRooks(Black)))
	}
	// Two rooks on one wing cannot both be in a corner.
	if s.castlingRooks&^(fileA|fileH) != 0 && p.hasTwoRooksOnAWing() {
		return unplayable("the castling rights name two rooks on one side of a king")
	}
	if s.enPassant != 0 && p.pawnJustCrossed(s.enPassant) {
		p.offerEnPassant(s.enPassant)
	}
	p.hash = s.pieceHash ^ p.hashOf(0)
	return nil
}

func (s *setup) checkPlayable() *fault {
	for c := White; c <= Black; c++ {
		if kings := s.kings() & s.sides[c]; kings == 0 || kings.several() {
			return unplayable("%v has %d kings, not 1", c, kings.Count())
		}
	}
	if stranded := s.pawns() & endRanks; stranded != 0 {
		return unplayable("the pawn on %v stands on an end rank", stranded.first())
	}
	if waiting := s.turn.Other(); s.attackers(s.king(waiting), s.turn, s.occupied()) != 0 {
		return unplayable("%v is in check, but %v is to move", waiting, s.turn)
	}
	return nil
}

// homeRooks returns c's rooks that share the home rank with their king.
func (b *board) homeRooks(c Color) Bitboard {
	home := b.side(c) & homeRank(c)
	if home&b.kings() == 0 {
		return 0
	}
	return home & b.rooks()
}

func (p *Position) hasTwoRooksOnAWing() bool {
	return p.castlingRook(White, Kingside).several() || p.castlingRook(White, Queenside).several() ||
		p.castlingRook(Black, Kingside).several() || p.castlingRook(Black, Queenside).several()
}

// pawnJustCrossed reports whether the last move can have been a double step over sq.
func (p *Position) pawnJustCrossed(sq Square) bool {
	them := p.turn.Other()
	origin := sq.bit().shifted(pawnWayOf(p.turn).forward)
	return pawnWayOf(them).thirdRank.has(sq) && p.occupied()&(origin|sq.bit()) == 0 &&
		(p.pawns() & p.side(them)).has(enPassantVictim(sq))
}
