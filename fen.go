package chess

import (
	"fmt"
	"strconv"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/fen"
	"github.com/chess/chess/internal/movetext"
)

// ParseFEN reads a position in Forsyth-Edwards Notation. The position need not
// be reachable, only playable: see [Position]. Bad text gives [ErrSyntax] and
// an unplayable position a [*SetupError], which is an [ErrInvalidPosition].
//
// It forgives what other programs write. The fields after the side to move may
// be missing, a semicolon may follow, move number 0 is read as 1, and an en
// passant square or a castling right that the board rules out is dropped.
//
// File letters (HAha) name the castling rooks of Chess960, and so does KQkq on
// a Chess960 starting array. Any other KQkq that is stale in standard chess,
// while both sides' rights fit one Chess960 start, is ambiguous and an error.
// [ParseStandardFEN] and [ParseChess960FEN] are for when the game is known.
func ParseFEN(fen string) (Position, error) { return parseFEN(fen, unknownDialect) }

// ParseStandardFEN is like [ParseFEN], but KQkq always mean a king on the
// e-file and a rook in its corner.
func ParseStandardFEN(fen string) (Position, error) { return parseFEN(fen, standardDialect) }

// ParseChess960FEN is like [ParseFEN], but KQkq always mean the outermost rooks.
func ParseChess960FEN(fen string) (Position, error) { return parseFEN(fen, chess960Dialect) }

// MustParseFEN is like [ParseFEN] but panics on an error. It is for constants.
func MustParseFEN(fen string) Position {
	p, err := ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return p
}

// UnmarshalText reads what [ParseFEN] reads.
func (p *Position) UnmarshalText(text []byte) error { return unmarshalText(p, text, ParseFEN) }

func parseFEN(text string, dialect fenDialect) (p Position, err error) {
	var s setup
	problem := s.readFEN(text, dialect)
	if problem == nil {
		problem = s.validate(&p)
	}
	if problem != nil {
		return Position{}, problem.in("FEN " + chars.Quote(text))
	}
	return p, nil
}

func badFEN(format string, args ...any) *fault {
	return &fault{Explanation: fmt.Sprintf(format, args...)}
}

// readFEN fills a zero setup with what the text says, playable or not.
func (s *setup) readFEN(text string, dialect fenDialect) *fault {
	var r fen.Record
	if err := r.Read(text); err != nil {
		return badFEN("%v", err)
	}
	s.ones, s.twos, s.fours = Bitboard(r.Ones), Bitboard(r.Twos), Bitboard(r.Fours)
	s.sides[White], s.sides[Black] = (s.ones|s.twos|s.fours)&^Bitboard(r.Black), Bitboard(r.Black)
	s.pieceHash, s.enPassant = r.PieceHash, Square(r.EnPassant)
	s.halfMoveClock, s.moveNumber = r.HalfMoveClock, r.MoveNumber
	if r.BlackToMove {
		s.turn = Black
	}
	if r.Castling == "" {
		return nil
	}
	return s.readCastling(r.Castling, dialect)
}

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

func (s *setup) readCastling(text string, dialect fenDialect) *fault {
	var field castlingField
	for i := range len(text) {
		if !field.add(&s.board, text[i]) {
			return badFEN("the castling rights %s are not -, letters of KQkq or rooks' files", chars.Quote(text))
		}
	}

	rooks := field.standard
	switch {
	case dialect == standardDialect || field.outermost == field.standard:
	case dialect == chess960Dialect || field.hasFiles || s.isStartingArray():
		rooks = field.outermost
	case !field.lacksRook && s.fitOneChess960Start(field.outermost) && s.checkPlayable() == nil: // a worse fault is named first
		return unplayable(SetupBadCastling, field.outermost, "the castling rights %s are ambiguous: in standard chess they are stale and mean %s, "+
			"in Chess960 they mean %s; write one of those", chars.Quote(text),
			s.appendCastling(nil, field.standard), s.appendCastling(nil, field.outermost))
	}
	s.castlingRooks = rooks | field.named
	return nil
}

// add reads one letter, and reports whether it is a castling letter.
func (f *castlingField) add(b *board, letter byte) bool {
	c := Black
	if chars.IsUpper(letter) {
		c, letter = White, chars.Lower(letter)
	}
	king, rooks := b.king(c), b.homeRooks(c)

	var rook Square
	switch {
	case movetext.IsFile(letter):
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

const maxFENLength = fen.MaxPlacement + len(" w KQkq e6 2147483647 2147483647")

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
	s := p.setup()
	return s.appendFEN(dst)
}

func (s *setup) appendFEN(dst []byte) []byte {
	placement := fen.Placement{Ones: uint64(s.ones), Twos: uint64(s.twos), Fours: uint64(s.fours), Black: uint64(s.sides[Black])}
	dst = placement.Append(dst)
	dst = append(dst, ' ', "wb"[s.turn&1], ' ')
	dst = append(s.appendCastling(dst, s.castlingRooks), ' ')
	if s.enPassant != 0 {
		dst = append(dst, s.enPassant.fileLetter(), s.enPassant.rankDigit(), ' ')
	} else {
		dst = append(dst, "- "...)
	}
	dst = append(strconv.AppendInt(dst, int64(s.halfMoveClock), 10), ' ')
	return strconv.AppendInt(dst, int64(s.moveNumber), 10)
}
