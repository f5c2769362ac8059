package chess

import (
	"fmt"
	"strings"

	"github.com/chess/chess/internal/chars"
)

// A Setup is any board at all, playable or not, as in an editor or a lesson on
// one piece. Change its fields freely, draw it with a [Diagram], and call
// [Setup.Position] to play from it. The zero Setup is an empty board.
type Setup struct {
	Pieces [64]Piece // by Square
	Turn   Color

	// CastlingRooks are the rooks that may still castle. A right that the board
	// rules out is ignored, so a rook or a king can be moved without a thought.
	CastlingRooks Bitboard
	// Chess960 lets the king and those rooks castle from any file.
	Chess960 bool
	// EnPassant is the square that a pawn has just crossed. A1 stands for none.
	// It too is ignored if the board rules it out.
	EnPassant Square

	HalfMoveClock int
	MoveNumber    int // 0 counts as 1
}

// ParseSetup reads a FEN as [ParseFEN] does, but takes any board. The piece
// placement alone is enough, and means that White is to move.
func ParseSetup(fen string) (Setup, error) {
	text := fen
	if _, rest := chars.NextField(fen); chars.Trim(rest) == "" && chars.Trim(fen) != "" {
		text = strings.TrimSuffix(chars.Trim(fen), ";") + " w"
	}
	var s setup
	if problem := s.readFEN(text, unknownDialect); problem != nil {
		return Setup{}, problem.in("FEN " + chars.Quote(fen))
	}
	return s.export(), nil
}

// Setup returns the position in a form that can be changed.
func (p Position) Setup() Setup {
	s := p.setup()
	return s.export()
}

// Position returns the position, or a [*SetupError] that says why chess cannot
// be played from this board. It makes the same checks as [ParseFEN].
func (s Setup) Position() (p Position, err error) {
	packed, problem := s.pack()
	if problem == nil {
		problem = packed.validate(&p)
	}
	if problem != nil {
		return Position{}, problem.in("")
	}
	return p, nil
}

// FEN writes the board, playable or not. It leaves out what is out of range,
// and the rights that the board rules out.
func (s Setup) FEN() string {
	packed, _ := s.pack()
	return string(packed.appendFEN(nil))
}

// String returns the FEN.
func (s Setup) String() string { return s.FEN() }

// MarshalText writes the FEN.
func (s Setup) MarshalText() ([]byte, error) { return []byte(s.FEN()), nil }

// UnmarshalText reads what [ParseSetup] reads.
func (s *Setup) UnmarshalText(text []byte) error { return unmarshalText(s, text, ParseSetup) }

// A SetupCause is what is wrong with a board.
type SetupCause uint8

// The causes. Each comment says what [SetupError.Squares] holds. Those from
// SetupTooManyPawns on come only from [Position.Impossibilities].
const (
	SetupNoKing            SetupCause = iota + 1 // a side has no king: nothing
	SetupTooManyKings                            // a side has several: its kings
	SetupPawnOnEndRank                           // the pawns on rank 1 or 8
	SetupWrongSideInCheck                        // the side that has just moved is in check: its king and the checking pieces
	SetupBadCastling                             // the rights have no one meaning: the rooks
	SetupOutOfRange                              // a field holds no value of its type: any such pieces
	SetupTooManyPawns                            // a side has more than eight: its pawns
	SetupTooManyPromotions                       // a side has more extra pieces than missing pawns: the pieces of those kinds
	SetupTooManyCaptures                         // pawns stand on files that take more captures than there were: those pawns
	SetupImpossibleCheck                         // no one move gives this check: the checking pieces
)

var setupCauseNames = namesOf[SetupCause]("SetupCause", "none", "no-king", "too-many-kings", "pawn-on-end-rank",
	"wrong-side-in-check", "bad-castling", "out-of-range", "too-many-pawns", "too-many-promotions", "too-many-captures", "impossible-check")

// String returns a name such as "no-king".
func (c SetupCause) String() string { return setupCauseNames.Name(c) }

// MarshalText writes the text of String.
func (c SetupCause) MarshalText() ([]byte, error) { return setupCauseNames.Marshal(c) }

// UnmarshalText reads the text of String, in either case.
func (c *SetupCause) UnmarshalText(text []byte) error { return setupCauseNames.Unmarshal(c, text) }

// A SetupError says what is wrong with a board. It is an [ErrInvalidPosition].
// [Setup.Position] returns one, and so does [ParseFEN] for a board that cannot be played.
type SetupError struct {
	Cause       SetupCause // for code to switch on
	Squares     Bitboard   // the squares to blame, for a board to mark
	Explanation string     // such as "the pawn on a8 stands on an end rank"

	source string
}

// Error returns the explanation.
func (e *SetupError) Error() string {
	if e.source == "" {
		return fmt.Sprintf("%v: %s", ErrInvalidPosition, e.Explanation)
	}
	return fmt.Sprintf("%v in %s: %s", ErrInvalidPosition, e.source, e.Explanation)
}

// Unwrap returns [ErrInvalidPosition].
func (e *SetupError) Unwrap() error { return ErrInvalidPosition }

// A fault is what is wrong with a setup or, if it has no Cause, with its text.
type fault SetupError

func unplayable(cause SetupCause, squares Bitboard, format string, args ...any) *fault {
	return &fault{Cause: cause, Squares: squares, Explanation: fmt.Sprintf(format, args...)}
}

// in returns the error for a fault in some input.
func (f *fault) in(source string) error {
	if f.Cause == 0 {
		return fmt.Errorf("%w in %s: %s", ErrSyntax, source, f.Explanation)
	}
	f.source = source
	return (*SetupError)(f)
}

// A setup is a Setup in bitboards. Only validate makes a Position of it.
type setup struct {
	board
	pieceHash                 uint64 // the hash of the pieces alone
	castlingRooks             Bitboard
	halfMoveClock, moveNumber int32
	enPassant                 Square // A1 stands for none
	turn                      Color
}

// setup leaves out the hash.
func (p *Position) setup() setup {
	return setup{p.board, 0, p.castling.rooks(), p.halfMoveClock, p.moveNumber, p.enPassant, p.turn}
}

func (s *setup) add(piece Piece, sq Square) {
	s.put(piece.Color(), piece.Type(), sq)
	s.pieceHash ^= pieceKey(piece.Color(), piece.Type(), sq)
}

func (s *setup) export() Setup {
	exported := Setup{
		Turn: s.turn, CastlingRooks: s.castlingRooks, Chess960: !s.castlesAsStandard(s.castlingRooks),
		EnPassant: s.enPassant, HalfMoveClock: int(s.halfMoveClock), MoveNumber: int(s.moveNumber),
	}
	for sq := range s.occupied().All() {
		exported.Pieces[sq] = s.pieceAt(sq)
	}
	return exported
}

// pack returns all that is in range, even with a fault.
func (s *Setup) pack() (packed setup, problem *fault) {
	var unknown Bitboard
	for i, piece := range &s.Pieces {
		if piece > BlackKing {
			unknown |= Square(i).bit()
		} else if piece != NoPiece {
			packed.add(piece, Square(i))
		}
	}
	for rook := range (s.CastlingRooks & (packed.homeRooks(White) | packed.homeRooks(Black))).All() {
		if s.Chess960 || packed.castlesAsStandard(rook.bit()) {
			packed.castlingRooks |= rook.bit()
		}
	}
	packed.turn = min(s.Turn, Black)
	if s.EnPassant <= H8 && packed.pawnJustCrossed(s.EnPassant) {
		packed.enPassant = s.EnPassant
	}
	packed.halfMoveClock = int32(min(max(s.HalfMoveClock, 0), maxCounter))
	packed.moveNumber = int32(min(max(s.MoveNumber, 1), maxCounter))
	switch {
	case unknown != 0:
		problem = unplayable(SetupOutOfRange, unknown, "%v on %v is no piece", s.Pieces[unknown.first()], unknown.first())
	case s.Turn > Black || s.EnPassant > H8:
		problem = unplayable(SetupOutOfRange, 0, "the turn %v or the en passant square %v is out of range", s.Turn, s.EnPassant)
	case min(s.HalfMoveClock, s.MoveNumber) < 0 || max(s.HalfMoveClock, s.MoveNumber) > maxCounter:
		problem = unplayable(SetupOutOfRange, 0, "the counters %d and %d are not both from 0 to %d", s.HalfMoveClock, s.MoveNumber, maxCounter)
	}
	return packed, problem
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
		return unplayable(SetupBadCastling, p.castling.rooks(), "the castling rights name two rooks on one side of a king")
	}
	if s.enPassant != 0 && s.pawnJustCrossed(s.enPassant) {
		p.offerEnPassant(s.enPassant)
	}
	p.hash = s.pieceHash ^ p.hashOf(0)
	return nil
}

func (s *setup) checkPlayable() *fault {
	for c := White; c <= Black; c++ {
		switch kings := s.kings() & s.sides[c]; {
		case kings == 0:
			return unplayable(SetupNoKing, 0, "%v has 0 kings, not 1", c)
		case kings.several():
			return unplayable(SetupTooManyKings, kings, "%v has %d kings, not 1", c, kings.Count())
		}
	}
	if stranded := s.pawns() & endRanks; stranded != 0 {
		return unplayable(SetupPawnOnEndRank, stranded, "the pawn on %v stands on an end rank", stranded.first())
	}
	king := s.king(s.turn.Other())
	if checkers := s.attackers(king, s.turn, s.occupied()); checkers != 0 {
		return unplayable(SetupWrongSideInCheck, checkers|king.bit(), "%v is in check, but %v is to move", s.turn.Other(), s.turn)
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
func (s *setup) pawnJustCrossed(sq Square) bool {
	them := s.turn.Other()
	origin := sq.bit().shifted(pawnWayOf(s.turn).forward)
	return pawnWayOf(them).thirdRank.has(sq) && s.occupied()&(origin|sq.bit()) == 0 &&
		(s.pawns() & s.side(them)).has(enPassantVictim(sq))
}

// Impossibilities lists what shows that no game could reach the position, such
// as nine pawns or three checking pieces. It can be played all the same. An
// empty list is no proof that a game could.
func (p Position) Impossibilities() (found []SetupError) {
	for _, problem := range []*fault{p.checkMaterial(White), p.checkMaterial(Black), p.checkCheckers()} {
		if problem != nil {
			found = append(found, SetupError(*problem))
		}
	}
	return found
}

func (p *Position) checkMaterial(c Color) *fault {
	ours := p.side(c)
	pawns := ours & p.pawns()
	if pawns.Count() > 8 {
		return unplayable(SetupTooManyPawns, pawns, "%v has %d pawns", c, pawns.Count())
	}
	var promoted Bitboard
	promotions := 0
	for _, kind := range [...]struct {
		pieces  Bitboard
		atStart int
	}{{p.queens(), 1}, {p.rooks(), 2}, {p.knights(), 2}, {p.bishops() & darkSquares, 1}, {p.bishops() &^ darkSquares, 1}} {
		if extra := (ours & kind.pieces).Count() - kind.atStart; extra > 0 {
			promoted, promotions = promoted|ours&kind.pieces, promotions+extra
		}
	}
	if lost := 8 - pawns.Count(); promotions > lost {
		return unplayable(SetupTooManyPromotions, promoted, "%v's pieces take %d promotions, but only %d pawns are missing", c, promotions, lost)
	}
	if needed, taken := capturesToReach(pawns), 16-p.side(c.Other()).Count(); needed > max(taken, 0) {
		return unplayable(SetupTooManyCaptures, pawns, "%v's pawns took %d captures to reach their files, but only %d pieces are missing", c, needed, max(taken, 0))
	}
	return nil
}

// capturesToReach returns the fewest changes of file that bring at most eight
// pawns to their squares, each from a file of its own.
func capturesToReach(pawns Bitboard) int {
	const never = 100
	var fewest [9]int // for the pawns so far, if they all started on the first n files
	for file := range 8 {
		for range (pawns & fileOf(Square(file))).Count() {
			before := fewest
			fewest[0] = never
			for n := 1; n <= 8; n++ {
				fewest[n] = min(fewest[n-1], before[n-1]+abs(file-(n-1)))
			}
		}
	}
	return fewest[8]
}

// checkCheckers knows that of two checks one is uncovered, along a line that the moved piece has left.
func (p *Position) checkCheckers() *fault {
	checkers := p.checkers()
	if !checkers.several() {
		return nil
	}
	sliders := checkers &^ p.pawns() &^ p.knights()
	if checkers.Count() > 2 || sliders == 0 || line(checkers.first(), checkers.last()).has(p.king(p.turn)) {
		return unplayable(SetupImpossibleCheck, checkers, "no move gives check from %s at once", p.name(checkers))
	}
	return nil
}
