package chess

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/chess/chess/internal/timing"
	"github.com/chess/chess/internal/wire"
)

// The binary forms. Every later release must read them as they are here.
const (
	binaryFormat = 1

	positionChecksum, gameChecksum = 2, 4 // bytes

	// A square's half-byte holds its Piece, or one of these.
	castlingRookCode    = 13
	enPassantPawnCode   = 14
	blackKingToMoveCode = 15
)

// MarshalBinary writes the position in at most 32 bytes, if it is from a real
// game, and in a format that every later release will read.
func (p Position) MarshalBinary() ([]byte, error) {
	if p.isZero() {
		return nil, errZeroPosition
	}
	return wire.Seal(p.appendBinary(append(make([]byte, 0, 32), binaryFormat)), positionChecksum), nil
}

// UnmarshalBinary reads what MarshalBinary writes, and checks it all. After an error p is as it was.
func (p *Position) UnmarshalBinary(data []byte) error {
	if p == nil {
		return errZeroPosition
	}
	in, err := wire.Open(data, binaryFormat, positionChecksum)
	if err != nil {
		return fmt.Errorf("%w in saved position: %w", ErrSyntax, err)
	}
	loaded, err := readPosition(&in)
	if closeErr := in.Close(); closeErr != nil {
		return fmt.Errorf("%w in saved position: %w", ErrSyntax, closeErr)
	}
	if err == nil {
		*p = loaded
	}
	return err
}

// appendBinary writes the occupied squares, half a byte for each, and the counters.
func (p *Position) appendBinary(data []byte) []byte {
	data = binary.LittleEndian.AppendUint64(data, uint64(p.occupied()))
	lowHalf := true
	for sq := range p.occupied().All() {
		code := byte(p.pieceAt(sq))
		switch {
		case p.castling.rooks().has(sq):
			code = castlingRookCode
		case p.enPassant != 0 && sq == enPassantVictim(p.enPassant):
			code = enPassantPawnCode
		case p.turn == Black && Piece(code) == BlackKing:
			code = blackKingToMoveCode
		}
		if lowHalf {
			data = append(data, code)
		} else {
			data[len(data)-1] |= code << 4
		}
		lowHalf = !lowHalf
	}
	return binary.AppendUvarint(binary.AppendUvarint(data, uint64(p.halfMoveClock)), uint64(p.moveNumber))
}

func readPosition(in *wire.Reader) (p Position, err error) {
	var s setup
	var codes byte
	lowHalf := true
	for sq := range Bitboard(in.Uint64()).All() {
		if lowHalf {
			codes = in.Byte()
		}
		piece, half := Piece(codes%16), White // the side in whose half the square lies
		if sq >= A5 {
			half = Black
		}
		switch piece {
		case NoPiece:
			in.Refuse()
		case castlingRookCode:
			piece, s.castlingRooks = NewPiece(half, Rook), s.castlingRooks|sq.bit()
		case enPassantPawnCode:
			if s.enPassant != 0 || enPassantVictim(sq) == 0 {
				in.Refuse()
			}
			piece, s.enPassant = NewPiece(half, Pawn), enPassantVictim(sq)
		case blackKingToMoveCode:
			piece, s.turn = BlackKing, Black
		}
		s.add(piece, sq)
		codes, lowHalf = codes/16, !lowHalf
	}
	s.halfMoveClock, s.moveNumber = int32(in.Uvarint(maxCounter)), int32(in.Uvarint(maxCounter))
	if problem := s.validate(&p); problem != nil {
		return Position{}, problem.in("saved position")
	}
	if p.castling.rooks() != s.castlingRooks || p.enPassant != s.enPassant || p.moveNumber != s.moveNumber || codes != 0 {
		in.Refuse()
	}
	return p, nil
}

// A move takes one byte: which of the mover's pieces, counted from a1, and which
// of its codedTargets. One that does not fit follows spelledOut, as a Move.
const (
	targetCodes = 15
	pieceCodes  = 17
	spelledOut  = targetCodes * pieceCodes
)

// codedTargets depends on the rules of movement alone, and not on how moves are generated.
func (p *Position) codedTargets(from Square) Bitboard {
	piece, near := p.typeAt(from), reachOf(from).king
	if piece == Pawn || piece == King {
		return near | from.bit()<<2 | from.bit()>>2 | from.bit()<<16 | from.bit()>>16
	}
	return pieceAttacks(piece, from, p.occupied()) &^ p.side(p.turn)
}

func (p *Position) appendMoveCode(data []byte, m Move) []byte {
	from, to := m.From().bit(), m.To().bit()
	targets := p.codedTargets(m.From())
	piece, target := (p.side(p.turn) & (from - 1)).Count(), (targets & (to - 1)).Count()
	if m.Promotion() != NoPieceType || targets&to == 0 || piece >= pieceCodes || target >= targetCodes {
		return binary.LittleEndian.AppendUint16(append(data, spelledOut), uint16(m))
	}
	return append(data, byte(piece*targetCodes+target))
}

// readMove may return any Move, legal or not.
func (p *Position) readMove(in *wire.Reader) Move {
	code := in.Byte()
	if code == spelledOut {
		return Move(in.Byte()) | Move(in.Byte())<<8
	}
	from := p.side(p.turn).nth(code / targetCodes)
	return NewMove(from, p.codedTargets(from).nth(code%targetCodes), NoPieceType)
}

// nth returns the square with so many before it, or one off the board.
func (b Bitboard) nth(n uint8) Square {
	for range n {
		b = b.withoutFirst()
	}
	return b.first()
}

// switches lists the yes-or-no facts of a saved game, in the order of their bits.
func (r *Rules) switches(hasStart, hasClock *bool) [5]*bool {
	return [...]*bool{hasStart, hasClock, &r.KnightEachIsInsufficient, &r.NoDrawOffers, &r.DeadPositions}
}

func (m maybeColor) code() byte { return byte(slices.Index(maybeColors[:], m)) }

var maybeColors = [...]maybeColor{{}, {White, true}, {Black, true}}

// MarshalBinary writes all of the game, in a format that every later release
// will read. With no clock that takes about a byte a half-move.
func (g Game) MarshalBinary() ([]byte, error) {
	p, ok := g.PositionAt(0)
	if !ok {
		return nil, errZeroGame
	}
	clock, r := g.savedClock(), &g.rules
	hasStart, hasClock := p != startPosition, clock != nil
	var switches byte
	for i, on := range r.switches(&hasStart, &hasClock) {
		if *on {
			switches |= 1 << i
		}
	}
	data := append(make([]byte, 0, 48+5*g.Ply()/4), binaryFormat, switches,
		byte(r.FiftyMoves|r.Repetition<<2|r.InsufficientMaterial<<4),
		byte(g.outcome.Result)|g.endedBy.code()<<2|g.offer.code()<<4, byte(g.outcome.Reason))
	if hasStart {
		data = p.appendBinary(data)
	}
	data = binary.AppendUvarint(data, uint64(g.Ply()))
	for _, m := range g.Moves() {
		data = p.appendMoveCode(data, m)
		before := p
		before.playBare(m, &p)
	}
	if hasClock {
		data = clock.AppendBinary(data)
	}
	return wire.Seal(data, gameChecksum), nil
}

// UnmarshalBinary replays what MarshalBinary wrote, and checks it all. After an error g is as it was.
func (g *Game) UnmarshalBinary(data []byte) error {
	if g == nil {
		return errZeroGame
	}
	in, err := wire.Open(data, binaryFormat, gameChecksum)
	if err != nil {
		return fmt.Errorf("%w in saved game: %w", ErrSyntax, err)
	}
	loaded, err := readGame(&in)
	if err != nil {
		return fmt.Errorf("saved game: %w", err)
	}
	if err := in.Close(); err != nil {
		return fmt.Errorf("%w in saved game: %w", ErrSyntax, err)
	}
	*g = *loaded
	return nil
}

func readGame(in *wire.Reader) (g *Game, err error) {
	switches, draws, state, reason := in.Byte(), DrawRule(in.Byte()), in.Byte(), Reason(in.Byte())
	rules := Rules{FiftyMoves: draws & 3, Repetition: draws >> 2 & 3, InsufficientMaterial: draws >> 4}
	var hasStart, hasClock bool
	for _, on := range rules.switches(&hasStart, &hasClock) {
		*on, switches = switches&1 != 0, switches>>1
	}
	endedBy, offer := int(state>>2&3), int(state>>4)
	if switches != 0 || max(endedBy, offer) >= len(maybeColors) {
		in.Refuse()
		endedBy, offer = 0, 0
	}
	start := startPosition
	if hasStart {
		if start, err = readPosition(in); err != nil {
			return nil, err
		}
	}
	if g, err = newGame(start, rules); err != nil {
		return nil, err
	}
	for range in.Uvarint(uint64(in.Left())) {
		if err := g.replay(g.history.current.readMove(in)); err != nil {
			return nil, err
		}
	}
	var clock *timing.Record
	if hasClock {
		clock = timing.ReadRecord(in, g.Ply())
	}
	return g, g.restore(ending{Outcome{Result(state & 3), reason}, maybeColors[endedBy]}, maybeColors[offer], clock)
}
