package chess

import (
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf8"
)

// ParseFEN reads a position in Forsyth-Edwards Notation. The position need not
// be reachable, only playable: see [Position]. Bad text gives [ErrSyntax] and
// an unplayable position [ErrInvalidPosition].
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

// A fenFault is what is wrong with a FEN.
type fenFault struct {
	kind  error
	cause string
}

func badFEN(format string, args ...any) *fenFault {
	return &fenFault{ErrSyntax, fmt.Sprintf(format, args...)}
}

func unplayable(format string, args ...any) *fenFault {
	return &fenFault{ErrInvalidPosition, fmt.Sprintf(format, args...)}
}

func parseFEN(fen string, dialect fenDialect) (p Position, err error) {
	if fault := p.readFEN(fen, dialect); fault != nil {
		return Position{}, fmt.Errorf("%w in FEN %s: %s", fault.kind, quote(fen), fault.cause)
	}
	return p, nil
}

func (p *Position) readFEN(fen string, dialect fenDialect) *fenFault {
	fen = withoutSemicolon(fen)
	rest, ok := p.readPlacement(skipBlanks(fen))
	if !ok {
		placement, _ := nextField(fen)
		return placementFault(placement)
	}
	turn, rest := nextField(rest)
	castling, rest := nextOptionalField(rest)
	enPassant, rest := nextOptionalField(rest)
	if fault := p.readTurn(turn); fault != nil {
		return fault
	}
	if fault := p.readCounters(rest); fault != nil {
		return fault
	}
	if fault := p.checkPlayable(); fault != nil {
		return fault
	}
	if fault := p.readCastling(castling, dialect); fault != nil {
		return fault
	}
	fault := p.readEnPassant(enPassant)
	p.hash ^= p.hashOf(0) // readPlacement has hashed the pieces
	return fault
}

func isVisibleASCII(c byte) bool { return c-'!' <= '~'-'!' }

func skipBlanks(s string) string {
	if len(s) > 1 && s[0] == ' ' {
		s = s[1:]
	}
	if s == "" || isVisibleASCII(s[0]) {
		return s
	}
	return strings.TrimLeftFunc(s, isBlank)
}

func nextField(s string) (field, rest string) {
	s = skipBlanks(s)
	end := 0
	for end < len(s) && isVisibleASCII(s[end]) {
		end++
	}
	if end < len(s) && s[end] != ' ' {
		if end = strings.IndexFunc(s, isBlank); end < 0 {
			return s, ""
		}
	}
	return s[:end], s[end:]
}

// nextOptionalField gives a dash for a field that is left out: the text ends,
// or the counters come next.
func nextOptionalField(s string) (field, rest string) {
	field, rest = nextField(s)
	if _, isCounter := parseCounter(field); isCounter {
		return "-", s
	}
	return field, rest
}

// withoutSemicolon drops the end that a FEN keeps when it is cut from an EPD line.
func withoutSemicolon(fen string) string {
	if fen != "" && isDigit(fen[len(fen)-1]) {
		return fen
	}
	return strings.TrimRightFunc(fen, func(r rune) bool { return r == ';' || isBlank(r) })
}

// isNone reports the dash that stands for an empty field.
func isNone(field string) bool {
	if len(field) == 1 {
		return field == "-"
	}
	r, size := utf8.DecodeRuneInString(field)
	return size == len(field) && isDash(r)
}

// The placement is read without a branch on its letters, which no CPU can
// predict. Each character is dropped into a row of cells, nine to a rank, and
// the slashes are checked afterwards. A cell holds a PieceType in its low bits.
const (
	blackCell      = 1 << 3
	slashCell      = 1 << 4
	placementCells = 8*9 - 1
)

var placementChars = [256]struct{ cell, width uint8 }{
	'P': {1, 1}, 'N': {2, 1}, 'B': {3, 1}, 'R': {4, 1}, 'Q': {5, 1}, 'K': {6, 1},
	'p': {blackCell | 1, 1}, 'n': {blackCell | 2, 1}, 'b': {blackCell | 3, 1},
	'r': {blackCell | 4, 1}, 'q': {blackCell | 5, 1}, 'k': {blackCell | 6, 1},
	'1': {0, 1}, '2': {0, 2}, '3': {0, 3}, '4': {0, 4}, '5': {0, 5}, '6': {0, 6}, '7': {0, 7}, '8': {0, 8},
	'/': {slashCell, 1},
}

// cellKeys holds the hash key of each cell value at each place in the row.
var cellKeys [placementCells][32]uint64

func initCellKeys() {
	for sq := A1; sq <= H8; sq++ {
		for cell := range slashCell {
			cellKeys[9*(7-sq.Rank())+sq.File()][cell] = pieceKey(Color(cell/blackCell), PieceType(cell), sq)
		}
	}
}

func (p *Position) readPlacement(s string) (rest string, ok bool) {
	var cells [placementCells]uint8
	var filled uint
	var hash uint64
	end := 0
	for ; end < len(s) && filled < placementCells; end++ {
		char := placementChars[s[end]]
		if char.width == 0 {
			return "", false
		}
		cells[filled] = char.cell
		hash ^= cellKeys[filled][char.cell&31]
		filled += uint(char.width)
	}
	if r, _ := utf8.DecodeRuneInString(s[end:]); filled != placementCells || r != ' ' && end < len(s) && !isBlank(r) {
		return "", false
	}

	var ones, twos, fours, black Bitboard
	var inRanks uint64
	for rank := range 8 {
		row := binary.LittleEndian.Uint64(cells[9*rank:])
		inRanks |= row
		ones = ones<<8 | lowBits(row)
		twos = twos<<8 | lowBits(row>>1)
		fours = fours<<8 | lowBits(row>>2)
		black = black<<8 | lowBits(row>>3)
	}
	p.board = board{ones, twos, fours, [2]Bitboard{(ones | twos | fours) &^ black, black}}
	p.hash = hash
	afterRanks := cells[8] & cells[17] & cells[26] & cells[35] & cells[44] & cells[53] & cells[62]
	return s[end:], afterRanks == slashCell && inRanks&(slashCell*everyByte) == 0
}

// placementFault finds out, slowly, why readPlacement refused.
func placementFault(placement string) *fenFault {
	if placement == "" {
		return badFEN("the text is empty")
	}
	if ranks := strings.Count(placement, "/") + 1; ranks != 8 {
		return badFEN("the piece placement has %d ranks, not 8", ranks)
	}
	for i, rank := range strings.Split(placement, "/") {
		squares := 0
		for _, r := range rank {
			if r >= utf8.RuneSelf || placementChars[r].width == 0 {
				return badFEN("rank %d of the piece placement holds %q, which is neither a piece nor a number from 1 to 8", 8-i, r)
			}
			squares += int(placementChars[r].width)
		}
		if squares != 8 {
			return badFEN("rank %d of the piece placement has %d squares, not 8", 8-i, squares)
		}
	}
	return badFEN("the piece placement is malformed")
}

func (p *Position) readTurn(field string) *fenFault {
	if len(field) != 1 || lower(field[0]) != 'w' && lower(field[0]) != 'b' {
		return badFEN("the side to move is %s, not w or b", quote(field))
	}
	p.turn = Color(^field[0] & 1) // 'w' is odd and 'b' is even
	return nil
}

func (p *Position) readCounters(s string) *fenFault {
	clock, s := nextField(s)
	number, s := nextField(s)
	var ok bool
	if p.halfMoveClock, ok = parseCounter(clock); !ok {
		return badFEN("the half-move clock %s is not a number from 0 to %d", quote(clock), maxCounter)
	}
	if p.moveNumber, ok = parseCounter(number); !ok {
		return badFEN("the move number %s is not a number from 0 to %d", quote(number), maxCounter)
	}
	p.moveNumber = max(p.moveNumber, 1)
	if s = skipBlanks(s); s != "" {
		return badFEN("%s follows the last field", quote(s))
	}
	return nil
}

// parseCounter reads a missing counter as zero.
func parseCounter(field string) (int32, bool) {
	var n int64
	for i := range len(field) {
		if n = 10*n + int64(field[i]-'0'); !isDigit(field[i]) || n > maxCounter {
			return 0, false
		}
	}
	return int32(n), true
}

func (p *Position) checkPlayable() *fenFault {
	for c := White; c <= Black; c++ {
		if kings := p.kings() & p.sides[c]; kings == 0 || kings.several() {
			return unplayable("%v has %d kings, not 1", c, kings.Count())
		}
	}
	if stranded := p.pawns() & endRanks; stranded != 0 {
		return unplayable("the pawn on %v stands on an end rank", stranded.first())
	}
	if waiting := p.turn.Other(); p.attackers(p.king(waiting), p.turn, p.occupied()) != 0 {
		return unplayable("%v is in check, but %v is to move", waiting, p.turn)
	}
	return nil
}

func (p *Position) readEnPassant(field string) *fenFault {
	if isNone(field) {
		return nil
	}
	sq, err := ParseSquare(field)
	if err != nil || sq.Rank() != 2 && sq.Rank() != 5 {
		return badFEN("the en passant square %s is neither - nor on rank 3 or 6", quote(field))
	}
	them := p.turn.Other()
	origin := sq.bit().shifted(pawnWayOf(p.turn).forward)
	justCrossed := pawnWayOf(them).thirdRank.has(sq) && p.occupied()&(origin|sq.bit()) == 0 &&
		(p.pawns() & p.side(them)).has(enPassantVictim(sq))
	if justCrossed {
		p.offerEnPassant(sq)
	}
	return nil
}
