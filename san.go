package chess

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
)

// SAN returns m in Standard Algebraic Notation, such as "Nbd2", "exd8=Q+" or
// "O-O", or "" if m is not legal.
func (p Position) SAN(m Move) string { return p.san(m, nil) }

func (p *Position) san(m Move, letters *movetext.Alphabet) string {
	m = p.legalForm(m)
	if m == 0 {
		return ""
	}
	var next Position
	p.play(m, &next)
	var buffer [len("Qa1xd4+")]byte
	english := p.appendSAN(buffer[:0], m, &next)
	if letters == nil {
		return string(english)
	}
	return string(letters.Translate(nil, english))
}

// Letters are a language's letters for the king, queen, rook, bishop and knight,
// in that order. Write your own as five characters, such as Letters("KDTLP") for
// Dutch, or as five words, such as Letters("Кр Ф Л С К"). The zero value is English.
type Letters string

// Some languages' letters.
const (
	English   Letters = "KQRBN"
	German    Letters = "KDTLS"
	French    Letters = "RDTFC"
	Spanish   Letters = "RDTAC"
	Figurines Letters = "♔♕♖♗♘"
)

// alphabet returns nil for English.
func (l Letters) alphabet() (*movetext.Alphabet, error) {
	if l == "" || l == English {
		return nil, nil
	}
	alphabet := new(movetext.Alphabet)
	if err := alphabet.Parse(string(l)); err != nil {
		return nil, fmt.Errorf("%w: Letters %s: %w", ErrInvalidSetting, chars.Quote(string(l)), err)
	}
	return alphabet, nil
}

// SAN is [Position.SAN] in these letters. It is "" if the letters are bad.
func (l Letters) SAN(p Position, m Move) string {
	alphabet, err := l.alphabet()
	if err != nil {
		return ""
	}
	return p.san(m, alphabet)
}

// ParseMove is [Position.ParseMove] in these letters. It also reads UCI and
// figurines, but no other language. Bad letters give [ErrInvalidSetting].
func (l Letters) ParseMove(p Position, text string) (Move, error) {
	alphabet, err := l.alphabet()
	if err != nil {
		return 0, err
	}
	return p.parseMoveIn(alphabet, text)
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
		dst = appendOrigin(dst, from, p.legalOrigins(others, to))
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

// ParseMove returns the legal move that text names. It reads SAN, UCI and long
// algebraic notation as people type them: "Nf3", "nf3", "g1f3", "Ng1-f3", "♘f3",
// "0-0", "ed5", "a8Q", "exd6 e.p.", "12. Qh5!?". Marks for capture and check
// may be missing or wrong.
//
// It never guesses. Text that fits two moves gives [ErrAmbiguousMove] and lists
// them, a promotion needs its piece, and an unknown letter is an [ErrSyntax].
// A lower-case b is the b-pawn ("bc4" is bxc4), unless no pawn ever moves so
// ("bb5", "bxf7"): then it is the bishop. Any other refusal is an
// [*IllegalMoveError].
func (p Position) ParseMove(text string) (Move, error) { return p.parseMove(text) }

func (p *Position) parseMove(text string) (Move, error) {
	if written, ok := movetext.Scan(text); ok {
		if m := p.resolve(written); m != 0 {
			return m, nil
		}
	}
	return p.parseMoveIn(nil, text)
}

func (p *Position) parseMoveIn(letters *movetext.Alphabet, text string) (Move, error) {
	if p.isZero() {
		return 0, errZeroPosition
	}
	written, other, ok := letters.ScanUntidy(text)
	if !ok {
		return 0, fmt.Errorf("%w in move %s: %s", ErrSyntax, chars.Quote(text), p.whyUnreadable(letters, text))
	}
	var room [16]Move
	switch moves := p.appendFitting(p.appendFitting(room[:0], written), other); len(moves) {
	case 0:
		err := p.explainWritten(written)
		err.typed = strings.Clone(chars.Trim(text))
		return 0, err
	case 1:
		return moves[0], nil
	default:
		return 0, p.ambiguous(letters, text, moves)
	}
}

// whyUnreadable looks for a first letter that is at fault. It does not read
// Dxc4 as the pawn's move, because D is the queen in German and French.
func (p *Position) whyUnreadable(letters *movetext.Alphabet, text string) string {
	text = strings.TrimLeftFunc(movetext.WithoutNumber(chars.Trim(text)), chars.IsBlank)
	first, size := utf8.DecodeRuneInString(text)
	rest := text[size:min(len(text), movetext.MaxLength)]
	_, _, fitsAPiece := movetext.ScanUntidy("N" + rest)
	if !fitsAPiece || !unicode.IsLetter(first) || letters.IsMove(string(unicode.ToUpper(first))+"h4") {
		return fmt.Sprintf("want a move such as %s, e2e4 or O-O", letters.Translate(nil, []byte("Nf3")))
	}
	cause := fmt.Sprintf("%q is none of the pieces %v", first, letters)
	if written, _, ok := letters.ScanUntidy(string(unicode.ToLower(first)) + rest); ok {
		if m := p.resolve(written); m != 0 {
			return fmt.Sprintf("%s; if it is a file, write %s", cause, p.san(m, letters))
		}
	}
	return cause + "; a pawn's move is written like e4 or exd5, in lower case"
}

func unpack(w movetext.Pattern) (piece PieceType, origins Bitboard, to Square, promotion PieceType) {
	return PieceType(w.Piece), Bitboard(w.Origins), Square(w.To), PieceType(w.Promotion)
}

func wingOfPattern(castling movetext.Pattern) Wing {
	if castling.To == movetext.LongCastling {
		return Queenside
	}
	return Kingside
}

// promotesOn spares a branch on the type of piece, which no CPU can predict.
var promotesOn = [8]Bitboard{Pawn: endRanks}

// resolve returns the one legal move that fits, or zero.
func (p *Position) resolve(w movetext.Pattern) Move {
	piece, origins, to, promotion := unpack(w)
	switch {
	case w.IsCastling():
		if rook := p.castlingRook(p.turn, wingOfPattern(w)); rook != 0 {
			return p.legalForm(makeMove(p.king(p.turn), rook.first(), NoPieceType))
		}
		return 0
	case origins.several(): // as in nearly all SAN
	case origins == 0:
		return 0
	case piece == NoPieceType, origins == p.kings()&p.side(p.turn) && piece == King:
		// With its origin spelled out, a king's move may be castling.
		return p.legalForm(makeMove(origins.first(), to, promotion))
	}
	origins = p.legalOrigins(origins&p.reaching(piece, to), to)
	isPlain := promotion == NoPieceType && !promotesOn[piece&7].has(to)
	if origins == 0 || origins.several() || !isPlain && !promotionFits(piece, to, promotion) {
		return 0
	}
	return makeMove(origins.first(), to, promotion)
}

// fits returns the pieces of the written type that may legally make the move.
func (p *Position) fits(w movetext.Pattern) Bitboard {
	piece, origins, to, _ := unpack(w)
	if piece == NoPieceType || w.IsCastling() {
		return 0
	}
	return p.legalOrigins(origins&p.reaching(piece, to), to)
}

// appendFitting adds the legal moves that fit and are not in dst already.
func (p *Position) appendFitting(dst []Move, w movetext.Pattern) []Move {
	add := func(m Move) {
		if m != 0 && !slices.Contains(dst, m) {
			dst = append(dst, m)
		}
	}
	add(p.resolve(w))
	for from := range p.fits(w).All() {
		add(p.legalForm(makeMove(from, Square(w.To), PieceType(w.Promotion))))
	}
	return dst
}

func (p *Position) ambiguous(letters *movetext.Alphabet, text string, moves []Move) error {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = p.san(m, letters)
	}
	return fmt.Errorf("%w %s: it could be %s", ErrAmbiguousMove, chars.Quote(text), strings.Join(names, " or "))
}

// explainWritten explains the move of the piece that the writer most likely meant.
func (p *Position) explainWritten(w movetext.Pattern) *IllegalMoveError {
	if w.IsCastling() {
		return p.explainCastling(wingOfPattern(w))
	}
	piece, origins, to, promotion := unpack(w)
	named := origins & p.side(p.turn) & p.ofType(piece)
	if piece == NoPieceType {
		named = origins
	}
	aligned := named & p.reaching(piece, to)
	if piece == King && named != 0 && aligned == 0 && origins.several() {
		return p.explainPath(King, p.king(p.turn), to) // castling is written O-O
	}
	for _, likely := range []Bitboard{p.fits(w), aligned & p.Attackers(to, p.turn), aligned} {
		if likely != 0 {
			return p.explain(makeMove(likely.first(), to, promotion))
		}
	}
	switch {
	case named.several():
		return because(CauseUnreachable, named, "no %v can go to %v: %s", NewPiece(p.turn, piece), to, howPiecesMove[piece])
	case named != 0:
		return p.explain(makeMove(named.first(), to, promotion))
	}
	return because(CauseNoPiece, 0, "there is no %v%s", NewPiece(p.turn, piece), describeOrigins(origins))
}

func describeOrigins(origins Bitboard) string {
	switch sq := origins.first(); origins {
	case sq.bit():
		return " on " + sq.String()
	case fileOf(sq):
		return fmt.Sprintf(" on the %c-file", sq.fileLetter())
	case rankOf(sq):
		return fmt.Sprintf(" on rank %c", sq.rankDigit())
	case allSquares:
		return ""
	}
	return " in reach"
}
