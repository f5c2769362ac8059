package chess

// A fenDialect says which game the castling letters KQkq belong to. The rooks'
// files (HAha) mean the same in all of them.
type fenDialect uint8

const (
	unknownDialect fenDialect = iota // the board must tell
	standardDialect
	chess960Dialect
)

// A castlingField holds the rooks that a FEN's castling letters may mean.
type castlingField struct {
	standard  Bitboard // by KQkq, in standard chess
	outermost Bitboard // by KQkq, in Chess960
	named     Bitboard // by their files
	hasFiles  bool
	lacksRook bool // one of KQkq has no rook in either game
}

func (p *Position) readCastling(text string, dialect fenDialect) *fenFault {
	if isNone(text) {
		return nil
	}
	var field castlingField
	for i := range len(text) {
		if !field.add(&p.board, text[i]) {
			return badFEN("the castling rights %s are not -, letters of KQkq or rooks' files", quote(text))
		}
	}

	rooks := field.standard
	switch {
	case dialect == standardDialect || field.outermost == field.standard:
	case dialect == chess960Dialect || field.hasFiles || p.isStartingArray():
		rooks = field.outermost
	case !field.lacksRook && p.fitOneChess960Start(field.outermost):
		return unplayable("the castling rights %s are ambiguous: in standard chess they are stale and mean %s, "+
			"in Chess960 they mean %s; write one of those", quote(text),
			p.appendCastling(nil, field.standard), p.appendCastling(nil, field.outermost))
	}
	p.castling = rightsOn(rooks | field.named)
	if field.hasFiles && p.hasTwoRooksOnAWing() {
		return unplayable("the castling rights %s name two rooks on one side of a king", quote(text))
	}
	return nil
}

// add reads one letter, and reports whether it is a castling letter.
func (f *castlingField) add(b *board, letter byte) bool {
	c := Black
	if letter != lower(letter) {
		c, letter = White, lower(letter)
	}
	king := b.king(c)
	var rooks Bitboard
	if homeRank(c).has(king) {
		rooks = b.rooks() & b.side(c) & homeRank(c)
	}

	var rook Square
	switch {
	case isFile(letter):
		f.hasFiles = true
		f.named |= rooks & fileOf(Square(letter-'a'))
		return true
	case letter == 'k':
		rooks &= Kingside.squares(king)
		rook = rooks.last()
	case letter == 'q':
		rooks &= Queenside.squares(king)
		rook = rooks.first()
	default:
		return false
	}
	if rooks == 0 {
		f.lacksRook = true
		return true
	}
	f.outermost |= rook.bit()
	if newCastle(king, rook).isStandard() {
		f.standard |= rook.bit()
	}
	return true
}

// fitOneChess960Start reports whether the castling rooks and their kings could
// all be unmoved in one game. Both sides start on the same files, with the king
// between the rooks.
func (b *board) fitOneChess960Start(rooks Bitboard) bool {
	var kings, homes Bitboard // both on the first rank
	for rook := range rooks.All() {
		owner := White
		if rank8.has(rook) {
			owner = Black
		}
		kings |= b.king(owner).seenBy(owner).bit()
		homes |= rook.seenBy(owner).bit()
	}
	king := kings.first()
	return !kings.several() && kings&(fileA|fileH) == 0 &&
		!(homes & Kingside.squares(king)).several() && !(homes & Queenside.squares(king)).several()
}

func (p *Position) hasTwoRooksOnAWing() bool {
	return p.castlingRook(White, Kingside).several() || p.castlingRook(White, Queenside).several() ||
		p.castlingRook(Black, Kingside).several() || p.castlingRook(Black, Queenside).several()
}

// castlesAsStandard reports whether all the rooks castle as in standard chess.
func (b *board) castlesAsStandard(rooks Bitboard) bool {
	return rooks&^(fileA|fileH) == 0 &&
		(rooks&rank1 == 0 || b.king(White) == E1) && (rooks&rank8 == 0 || b.king(Black) == E8)
}

func (b *board) appendCastling(dst []byte, rooks Bitboard) []byte {
	if rooks == 0 {
		return append(dst, '-')
	}
	letters := [2]string{"ABCDEFGH", "abcdefgh"}
	if b.castlesAsStandard(rooks) {
		letters = [2]string{"Q......K", "q......k"}
	}
	for c := White; c <= Black; c++ {
		for rest := rooks & homeRank(c); rest != 0; rest &^= rest.last().bit() {
			dst = append(dst, letters[c][rest.last().File()])
		}
	}
	return dst
}
