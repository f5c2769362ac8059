package chess

// SAN returns m in Standard Algebraic Notation, such as "Nbd2", "exd8=Q+" or
// "O-O", or "" if m is not legal.
func (p Position) SAN(m Move) string {
	if m = p.legalForm(m); m == 0 {
		return ""
	}
	var next Position
	p.play(m, &next)
	var buffer [len("Qa1xd4+")]byte
	return string(p.appendSAN(buffer[:0], m, &next))
}

var castlingSAN = [...]string{Kingside: "O-O", Queenside: "O-O-O"}

// appendSAN writes the legal move m, which leads to next.
func (p *Position) appendSAN(dst []byte, m Move, next *Position) []byte {
	dst = p.appendBareSAN(dst, m)
	switch {
	case next.checkers() == 0:
		return dst
	case next.hasLegalMove():
		return append(dst, '+')
	default:
		return append(dst, '#')
	}
}

func (p *Position) appendBareSAN(dst []byte, m Move) []byte {
	from, to, piece := m.From(), m.To(), p.typeAt(m.From())
	if piece == Pawn {
		if from.File() != to.File() {
			dst = append(dst, from.fileLetter(), 'x')
		}
		dst = append(dst, to.fileLetter(), to.rankDigit())
		if m.Promotion() != NoPieceType {
			dst = append(dst, '=', pieceLetters[m.Promotion()])
		}
		return dst
	}
	if piece == King {
		if _, ok := p.castleOf(from, to); ok {
			return append(dst, castlingSAN[wingOf(from, to)]...)
		}
	}
	dst = append(dst, pieceLetters[piece])
	if others := p.reaching(piece, to) &^ from.bit(); others != 0 {
		dst = appendOrigin(dst, from, p.legalOrigins(others, piece, to))
	}
	if p.occupied().has(to) {
		dst = append(dst, 'x')
	}
	return append(dst, to.fileLetter(), to.rankDigit())
}

// appendOrigin writes the least that tells from apart from its rivals.
func appendOrigin(dst []byte, from Square, rivals Bitboard) []byte {
	switch {
	case rivals == 0:
		return dst
	case rivals&fileOf(from) == 0:
		return append(dst, from.fileLetter())
	case rivals&rankOf(from) == 0:
		return append(dst, from.rankDigit())
	default:
		return append(dst, from.fileLetter(), from.rankDigit())
	}
}

// reaching looks back from a square for the pieces of one type that could move
// there on an empty board, so that notation need not generate every move.
func (p *Position) reaching(piece PieceType, to Square) Bitboard {
	return p.side(p.turn) & p.ofType(piece) & emptyBoardOrigins[to&63][p.turn&1][piece&7]
}
