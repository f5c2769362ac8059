package chess

import "strconv"

const maxFENLength = placementCells + len(" w KQkq e6 2147483647 2147483647")

// FEN returns the position in Forsyth-Edwards Notation, or "" for the zero
// Position. Castling rights are written as the rooks' files (HAha) if any of
// them is not the standard one.
func (p Position) FEN() string {
	var buffer [maxFENLength]byte
	return string(p.appendFEN(buffer[:0]))
}

// String returns the FEN.
func (p Position) String() string { return p.FEN() }

// MarshalText writes the FEN.
func (p Position) MarshalText() ([]byte, error) {
	if p.isZero() {
		return nil, errZeroPosition
	}
	return p.appendFEN(make([]byte, 0, maxFENLength)), nil
}

// MarshalJSON writes the FEN, or null for the zero Position, so that a struct
// with no position in it can be saved.
func (p Position) MarshalJSON() ([]byte, error) {
	if p.isZero() {
		return []byte("null"), nil
	}
	return append(p.appendFEN(append(make([]byte, 0, maxFENLength+2), '"')), '"'), nil
}

func (p *Position) appendFEN(dst []byte) []byte {
	if p.isZero() {
		return dst
	}
	dst = p.appendPlacement(dst)
	dst = append(dst, ' ', "wb"[p.turn&1], ' ')
	dst = append(p.appendCastling(dst, p.castling.rooks()), ' ')
	if p.enPassant != 0 {
		dst = append(dst, p.enPassant.fileLetter(), p.enPassant.rankDigit(), ' ')
	} else {
		dst = append(dst, "- "...)
	}
	dst = append(strconv.AppendInt(dst, int64(p.halfMoveClock), 10), ' ')
	return strconv.AppendInt(dst, int64(p.moveNumber), 10)
}

// appendPlacement writes each run of empty squares whether or not there is
// one, and keeps it only if there is: that is cheaper than asking.
func (b *board) appendPlacement(dst []byte) []byte {
	var text [128]byte
	var n uint
	writeGap := func(gap Square) {
		text[n&127] = '0' + byte(gap)
		n += uint(gap+7) >> 3
	}
	for start := int(A8); start >= 0; start -= 8 {
		next := Square(start)
		for pieces := b.occupied() & rankOf(next); pieces != 0; pieces = pieces.withoutFirst() {
			sq := pieces.first()
			writeGap(sq - next)
			text[n&127] = pieceLetters[b.pieceAt(sq)]
			n++
			next = sq + 1
		}
		writeGap(Square(start) + 8 - next)
		text[n&127] = '/'
		n++
	}
	return append(dst, text[:n-1]...)
}
