package chess

// This file alone knows how a game ends.

// An Outcome is a game's result and the reason for it. The zero Outcome is a
// game that goes on.
type Outcome struct {
	Result Result `json:"result"`
	Reason Reason `json:"reason"`
}

// Over reports whether the game has ended. An aborted game has, with no result.
func (o Outcome) Over() bool { return o.Result != Ongoing || o.Reason == Aborted }

// String returns text such as "1-0 (checkmate)", or "*" while the game goes on.
func (o Outcome) String() string {
	if o.Reason == NoReason {
		return o.Result.String()
	}
	return o.Result.String() + " (" + o.Reason.String() + ")"
}

// A DrawRule says what happens when the condition for a draw is met.
type DrawRule uint8

// The ways to apply a rule.
const (
	DrawAutomatic DrawRule = iota // the game ends
	DrawOnClaim                   // a player may end it: see Game.ClaimDraw
	DrawOff                       // nothing happens
)

// Rules says which draws a game has. Checkmate, stalemate and resignation
// always end it. The zero value is online play: every draw is automatic.
type Rules struct {
	// FiftyMoves is for 100 half-moves with no capture or pawn move. On claim,
	// the game still ends at 150.
	FiftyMoves DrawRule `json:"fiftyMoves"`
	// Repetition is for a position's third occurrence. On claim, the game
	// still ends at the fifth.
	Repetition DrawRule `json:"repetition"`
	// InsufficientMaterial is for boards on which nobody can ever mate: kings
	// alone, with one knight, or with bishops that are all on one colour.
	InsufficientMaterial DrawRule `json:"insufficientMaterial"`
	// KnightEachIsInsufficient counts a knight against a knight as
	// insufficient material too, though a blunder could still allow a mate.
	KnightEachIsInsufficient bool `json:"knightEachIsInsufficient"`
	// NoDrawOffers forbids draws by agreement.
	NoDrawOffers bool `json:"noDrawOffers"`
	// DeadPositions draws a game once the pawns are locked so that neither side
	// can mate, and a resignation to a side that cannot: see [Position.CanMate].
	DeadPositions bool `json:"deadPositions"`
}

// FIDERules returns the rules of tournament play, in which fifty moves and a
// third repetition have to be claimed, and a dead position is a draw.
func FIDERules() Rules {
	return Rules{FiftyMoves: DrawOnClaim, Repetition: DrawOnClaim, DeadPositions: true}
}

// NoDrawRules returns rules under which no move ends a game, except by checkmate
// or stalemate. They can replay any record.
func NoDrawRules() Rules {
	return Rules{FiftyMoves: DrawOff, Repetition: DrawOff, InsufficientMaterial: DrawOff}
}

// TableRules returns the rules of a casual table: repetition means nothing,
// there are no draw offers, and a knight each is a draw.
func TableRules() Rules {
	return Rules{Repetition: DrawOff, KnightEachIsInsufficient: true, NoDrawOffers: true}
}

// Outcome reports checkmate, stalemate, insufficient material or fifty moves,
// the first of them that holds. Repetition needs a history: see [Game].
func (p Position) Outcome() Outcome {
	if p.isZero() {
		return Outcome{}
	}
	return Rules{}.outcome(&p, 1)
}

// outcome judges a position that has occurred the given number of times.
func (r Rules) outcome(p *Position, occurrences int) Outcome {
	if !p.hasLegalMove() {
		if p.checkers() != 0 {
			return Outcome{winFor(p.turn.Other()), Checkmate}
		}
		return Outcome{Draw, Stalemate}
	}
	if reason := r.draw(DrawAutomatic, p, occurrences); reason != NoReason {
		return Outcome{Draw, reason}
	}
	return Outcome{}
}

// draw returns the first draw that holds and is automatic or, if upTo is
// DrawOnClaim, could be claimed.
func (r Rules) draw(upTo DrawRule, p *Position, occurrences int) Reason {
	switch {
	case p.onlyMinorPieces() && r.InsufficientMaterial <= upTo && r.insufficient(&p.board):
		return InsufficientMaterial
	case p.halfMoveClock >= 100 && r.FiftyMoves <= upTo:
		return FiftyMoves
	case p.halfMoveClock >= 150 && r.FiftyMoves == DrawOnClaim:
		return SeventyFiveMoves
	case occurrences >= 3 && r.Repetition <= upTo:
		return ThreefoldRepetition
	case occurrences >= 5 && r.Repetition == DrawOnClaim:
		return FivefoldRepetition
	}
	return NoReason
}

func (b *board) onlyMinorPieces() bool { return b.pawns()|b.straightSliders() == 0 }

// insufficient judges a board that has only kings and minor pieces.
func (r Rules) insufficient(b *board) bool {
	knightEach := b.bishops() == 0 && b.knights().Count() == 2 && (b.knights()&b.sides[White]).Count() == 1
	return !b.hasMatingMaterial(White) && !b.hasMatingMaterial(Black) || r.KnightEachIsInsufficient && knightEach
}

// hasMatingMaterial reports whether any series of moves with this material lets c
// mate. A minor piece needs an enemy piece to take away the king's last
// square, and one that cannot stop the check from there.
func (b *board) hasMatingMaterial(c Color) bool {
	ours, theirs := b.side(c)&^b.kings(), b.side(c.Other())&^b.kings()
	switch {
	case ours == 0:
		return false
	case ours&^b.bishops() == 0:
		bothColours := b.bishops()&darkSquares != 0 && b.bishops()&^darkSquares != 0
		return bothColours || theirs&(b.pawns()|b.knights()) != 0
	case ours&b.knights() != 0 && !ours.several():
		return theirs&^b.queens() != 0
	}
	return true
}

// lossOrDraw is the result against c, who draws if the opponent cannot mate.
func (p *Position) lossOrDraw(c Color) Result {
	if p.canMate(c.Other()) {
		return winFor(c.Other())
	}
	return Draw
}

// A Result is who won a game, if anyone has.
type Result uint8

// The results.
const (
	Ongoing   Result = iota // "*"
	WhiteWins               // "1-0"
	BlackWins               // "0-1"
	Draw                    // "1/2-1/2"
)

var resultNames = namesOf[Result]("Result", "*", "1-0", "0-1", "1/2-1/2")

func winFor(c Color) Result { return WhiteWins + Result(c) }

// Winner returns the side that won, if one did.
func (r Result) Winner() (Color, bool) {
	if r == BlackWins {
		return Black, true
	}
	return White, r == WhiteWins
}

// String returns the result as PGN writes it.
func (r Result) String() string { return resultNames.Name(r) }

// MarshalText writes the text of String.
func (r Result) MarshalText() ([]byte, error) { return resultNames.Marshal(r) }

// UnmarshalText reads the text of String.
func (r *Result) UnmarshalText(text []byte) error { return resultNames.Unmarshal(r, text) }

// A Reason is why a game ended. When several hold at once the first in this
// order counts, so checkmate outranks every draw.
type Reason uint8

// The reasons.
const (
	NoReason Reason = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	FiftyMoves
	SeventyFiveMoves
	ThreefoldRepetition
	FivefoldRepetition
	Resignation
	Agreement
	Timeout
	Recorded     // a PGN gives the result, and the board shows no cause for it
	DeadPosition // neither side can ever mate: see Rules.DeadPositions
	Forfeit      // a player left, or an arbiter ruled against them
	Aborted      // the game is over, and has no result
)

var reasonNames = namesOf[Reason]("Reason",
	"none", "checkmate", "stalemate", "insufficient-material", "fifty-moves", "seventy-five-moves",
	"threefold-repetition", "fivefold-repetition", "resignation", "agreement", "timeout", "recorded",
	"dead-position", "forfeit", "aborted",
)

// String returns a name such as "threefold-repetition".
func (r Reason) String() string { return reasonNames.Name(r) }

// MarshalText writes the text of String.
func (r Reason) MarshalText() ([]byte, error) { return reasonNames.Marshal(r) }

// UnmarshalText reads the text of String, in either case.
func (r *Reason) UnmarshalText(text []byte) error { return reasonNames.Unmarshal(r, text) }

var drawRuleNames = namesOf[DrawRule]("DrawRule", "automatic", "on-claim", "off")

// String returns "automatic", "on-claim" or "off".
func (d DrawRule) String() string { return drawRuleNames.Name(d) }

// MarshalText writes the text of String.
func (d DrawRule) MarshalText() ([]byte, error) { return drawRuleNames.Marshal(d) }

// UnmarshalText reads the text of String, in either case.
func (d *DrawRule) UnmarshalText(text []byte) error { return drawRuleNames.Unmarshal(d, text) }
