package chess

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
	Recorded // a PGN gives the result, and the board shows no cause for it
)

var reasonNames = namesOf[Reason]("Reason",
	"none", "checkmate", "stalemate", "insufficient-material", "fifty-moves", "seventy-five-moves",
	"threefold-repetition", "fivefold-repetition", "resignation", "agreement", "timeout", "recorded",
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
