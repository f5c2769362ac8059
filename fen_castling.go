package chess

// The castling field of a FEN has two dialects: KQkq, and the rooks' files.

func (p *Position) readCastling(field string, chess960 bool) *fenFault {
	if isNone(field) {
		return nil
	}
	// What the letters KQkq mean in each game, and which rooks the files name.
	var standard, outermost, named Bitboard
	allFitChess960 := true
	for i := range len(field) {
		letter, c := lower(field[i]), Color(field[i]>>5&1)
		king := p.king(c)
		var rooks Bitboard
		if homeRank(c).has(king) {
			rooks = p.rooks() & p.side(c) & homeRank(c)
		}
		switch {
		case isFile(letter):
			chess960 = true
			named |= rooks & fileOf(Square(letter-'a'))
		case letter == 'k' || letter == 'q':
			rook, ok := outermostRook(king, rooks, Wing(letter>>4&1))
			if !ok {
				allFitChess960 = false
				continue
			}
			outermost |= rook.bit()
			if newCastle(king, rook).isStandard() {
				standard |= rook.bit()
			}
		default:
			return badFEN("the castling rights %s are not -, letters of KQkq or rooks' files", quote(field))
		}
	}

	rooks := standard
	switch {
	case chess960 || outermost == standard || p.isStartingArray():
		rooks = outermost | named
	case allFitChess960:
		return unplayable("the castling rights %s are ambiguous: in standard chess they are stale and mean %s, "+
			"in Chess960 they mean %s; write one of those", quote(field),
			p.appendCastling(nil, standard), p.appendCastling(nil, outermost))
	}
	p.castling = rightsOn(rooks)
	if named != 0 && p.hasTwoRooksOnAWing() {
		return unplayable("the castling rights %s name two rooks on one side of a king", quote(field))
	}
	return nil
}

// outermostRook returns the rook that K or Q means in Chess960, where no king
// starts in a corner.
func outermostRook(king Square, rooks Bitboard, wing Wing) (Square, bool) {
	rooks &= wing.squares(king)
	if rooks == 0 || (fileA | fileH).has(king) {
		return 0, false
	}
	if wing == Queenside {
		return rooks.first(), true
	}
	return rooks.last(), true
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
