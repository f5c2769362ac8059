package chess

import (
	"fmt"
	"strings"
)

// A Cause is why a move is illegal.
type Cause uint8

// The causes. Each comment says what [IllegalMoveError.Squares] holds.
const (
	CauseNoPiece              Cause = iota + 1 // there is no such piece to move: the empty origin
	CauseWrongTurn                             // the piece is the opponent's: the piece
	CauseUnreachable                           // the piece does not move that way: the piece
	CauseBlocked                               // the path is not clear: the pieces in the way
	CauseOwnPiece                              // a friend stands on the target: that friend
	CausePinned                                // the move uncovers the king: the pinning piece
	CauseStillInCheck                          // the move does not end a check: the checking pieces
	CauseIntoCheck                             // the king steps onto an attacked square: its attackers
	CauseCastlingRightLost                     // the king or the rook has moved or is gone: nothing
	CauseCastlingBlocked                       // pieces stand in the way of castling: those pieces
	CauseCastlingOutOfCheck                    // the king is in check: the checking pieces
	CauseCastlingThroughCheck                  // the king would cross an attacked square: its attackers
	CauseCastlingIntoCheck                     // the king would land on an attacked square: its attackers
	CauseNoEnPassant                           // the pawn alongside has not just advanced two squares: that pawn
	CausePromotionMissing                      // the move lacks only its promotion piece: the target
	CauseBadPromotion                          // the move cannot promote, or not to that piece: the target
)

var causeNames = namesOf[Cause]("Cause",
	"none", "no-piece", "wrong-turn", "unreachable", "blocked", "own-piece", "pinned", "still-in-check", "into-check",
	"castling-right-lost", "castling-blocked", "castling-out-of-check", "castling-through-check", "castling-into-check",
	"no-en-passant", "promotion-missing", "bad-promotion",
)

// String returns a name such as "still-in-check".
func (c Cause) String() string { return causeNames.Name(c) }

// MarshalText writes the text of String.
func (c Cause) MarshalText() ([]byte, error) { return causeNames.Marshal(c) }

// UnmarshalText reads the text of String, in either case.
func (c *Cause) UnmarshalText(text []byte) error { return causeNames.Unmarshal(c, text) }

// An IllegalMoveError says why a move was refused. It is an [ErrIllegalMove].
type IllegalMoveError struct {
	Move        Move     // zero if the move was text that fits no one piece
	Cause       Cause    // for code to switch on
	Squares     Bitboard // the squares to blame, for a board to mark
	Explanation string   // for a beginner: "the knight is pinned by the bishop on a5"

	typed string
}

// Error returns the move and the explanation.
func (e *IllegalMoveError) Error() string {
	move := e.typed
	if move == "" {
		move = e.Move.String()
	}
	return fmt.Sprintf("%v %s: %s", ErrIllegalMove, move, e.Explanation)
}

// Unwrap returns [ErrPromotionRequired] or [ErrIllegalMove].
func (e *IllegalMoveError) Unwrap() error {
	if e.Cause == CausePromotionMissing {
		return ErrPromotionRequired
	}
	return ErrIllegalMove
}

func because(cause Cause, squares Bitboard, format string, args ...any) *IllegalMoveError {
	return &IllegalMoveError{Cause: cause, Squares: squares, Explanation: fmt.Sprintf(format, args...)}
}

// refuse returns the error for a move that the generator has refused. Nothing
// in this file decides what is legal.
func (p *Position) refuse(m Move) error {
	if p.isZero() {
		return errZeroPosition
	}
	return p.explain(m)
}

func (p *Position) refusePass(typed string) error {
	err := because(CauseStillInCheck, p.checkers(), "a side in check cannot pass")
	err.typed = strings.Clone(typed)
	return err
}

func (p *Position) explain(m Move) *IllegalMoveError {
	err := p.findCause(m)
	err.Move = m
	return err
}

func (p *Position) findCause(m Move) *IllegalMoveError {
	from, to, piece := m.From(), m.To(), p.typeAt(m.From())
	switch {
	case m == 0:
		return because(CauseNoPiece, 0, "no move was given")
	case piece == NoPieceType:
		return because(CauseNoPiece, from.bit(), "there is no piece on %v", from)
	case p.colorAt(from) != p.turn:
		return because(CauseWrongTurn, from.bit(), "%s is %v, and it is %v's turn", p.name(from.bit()), p.turn.Other(), p.turn)
	case from == to:
		return because(CauseUnreachable, from.bit(), "the %v must move to another square", piece)
	case p.legalForm(makeMove(from, to, NoPieceType)) != 0:
		return because(CauseBadPromotion, to.bit(), "only a pawn that reaches the last rank is promoted")
	case p.legalForm(makeMove(from, to, Queen)) != 0 && m.Promotion() == NoPieceType:
		return because(CausePromotionMissing, to.bit(), "the pawn must become a queen, rook, bishop or knight: say which")
	case p.legalForm(makeMove(from, to, Queen)) != 0:
		return because(CauseBadPromotion, to.bit(), "a pawn can only become a queen, rook, bishop or knight")
	case piece == King && p.looksLikeCastling(from, to):
		return p.explainCastling(wingOf(from, to))
	}
	if err := p.explainPath(piece, from, to); err != nil {
		return err
	}
	return p.explainCheck(piece, from, to)
}

func (p *Position) looksLikeCastling(king, to Square) bool {
	if king != E1.seenBy(p.turn) || !homeRank(p.turn).has(to) {
		return p.castlingRooks().has(to)
	}
	ownCornerRook := p.rooks() & p.side(p.turn) & (fileA | fileH)
	return to == king+2 || to == king-2 || (ownCornerRook | p.castlingRooks()).has(to)
}

func (p *Position) explainCastling(wing Wing) *IllegalMoveError {
	rook := p.castlingRook(p.turn, wing)
	if rook == 0 {
		return because(CauseCastlingRightLost, 0,
			"%v may no longer castle %v, because the king or that rook has moved or the rook is gone", p.turn, wing)
	}
	castle := newCastle(p.king(p.turn), rook.first())
	if blockers := mustBeEmpty(castle.king, castle.rook) & p.occupied(); blockers != 0 {
		return because(CauseCastlingBlocked, blockers, "castling is blocked by %s", p.name(blockers))
	}
	if checkers := p.checkers(); checkers != 0 {
		return because(CauseCastlingOutOfCheck, checkers, "the king may not castle while in check from %s", p.name(checkers))
	}
	dangers := p.castleDangers(castle)
	if dangers == 0 {
		return because(CauseUnreachable, castle.king.bit(), "in this Chess960 position the king castles by moving onto his rook on %v", castle.rook)
	}
	cause, verb, sq := CauseCastlingIntoCheck, "land on", castle.kingTo
	if crossed := dangers &^ castle.kingTo.bit(); crossed != 0 {
		cause, verb, sq = CauseCastlingThroughCheck, "cross", crossed.first()
	}
	attackers := p.attackers(sq, p.turn.Other(), p.occupied()&^castle.pieces())
	return because(cause, attackers, "the king would %s %v, which is attacked by %s", verb, sq, p.name(attackers))
}

var howPiecesMove = [...]string{
	Pawn:   "a pawn moves one square forward, or two from its starting square, and captures one square diagonally forward",
	Knight: "a knight moves two squares in one direction and one to the side",
	Bishop: "a bishop moves along diagonals",
	Rook:   "a rook moves along ranks and files",
	Queen:  "a queen moves along ranks, files and diagonals",
	King:   "a king moves one square in any direction",
}

// explainPath returns nil if the piece could make the move but for its king.
func (p *Position) explainPath(piece PieceType, from, to Square) *IllegalMoveError {
	if !p.reaching(piece, to).has(from) {
		return because(CauseUnreachable, from.bit(), "%s cannot go to %v: %s", p.name(from.bit()), to, howPiecesMove[piece])
	}
	path, pawnAdvances := between(from, to), piece == Pawn && from.File() == to.File()
	if pawnAdvances {
		path |= to.bit() & p.side(p.turn.Other())
	}
	if blockers := path & p.occupied(); blockers != 0 {
		return because(CauseBlocked, blockers, "the %v is blocked by %s", piece, p.name(blockers))
	}
	if p.side(p.turn).has(to) {
		return because(CauseOwnPiece, to.bit(), "%v's own %v stands on %v", p.turn, p.typeAt(to), to)
	}
	if piece != Pawn || pawnAdvances || p.occupied().has(to) {
		return nil
	}
	alongside := squareAt(to.File(), from.Rank())
	if from.seenBy(p.turn).Rank() != 4 || p.pieceAt(alongside) != NewPiece(p.turn.Other(), Pawn) {
		return because(CauseUnreachable, from.bit(), "a pawn moves diagonally only to capture, and there is nothing on %v", to)
	}
	// A Position keeps no trace of an en passant capture that would expose the king.
	if !p.enPassantCapturers(to).has(from) {
		return nil
	}
	return because(CauseNoEnPassant, alongside.bit(),
		"%s can be taken en passant only straight after it has advanced two squares", p.name(alongside.bit()))
}

// explainCheck names the pieces that would attack the king after the move.
func (p *Position) explainCheck(piece PieceType, from, to Square) *IllegalMoveError {
	captured := to.bit()
	if piece == Pawn && from.File() != to.File() && !p.occupied().has(to) {
		captured = enPassantVictim(to).bit()
	}
	attackers := p.checkersAfter(from, to, captured)
	if piece == King {
		return because(CauseIntoCheck, attackers, "the king would be in check from %s", p.name(attackers))
	}
	if pinners := attackers &^ p.checkers(); pinners != 0 {
		return because(CausePinned, pinners, "the %v is pinned by %s", piece, p.name(pinners))
	}
	return because(CauseStillInCheck, attackers, "the king would still be in check from %s", p.name(attackers))
}

// name lists pieces in words: "the rook on e8 and the knight on f3".
func (b *board) name(pieces Bitboard) string {
	var names []string
	for sq := range pieces.All() {
		names = append(names, fmt.Sprintf("the %v on %v", b.typeAt(sq), sq))
	}
	return strings.Join(names, " and ")
}
