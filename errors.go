package chess

import (
	"errors"
	"fmt"

	"github.com/chess/chess/internal/enum"
)

// The kinds of error, for [errors.Is]. The error that a call returns also
// quotes the input and names the cause.
var (
	// ErrSyntax means that text is not in the notation asked for.
	ErrSyntax = errors.New("syntax error")
	// ErrInvalidPosition means that chess cannot be played from a position.
	ErrInvalidPosition = errors.New("invalid position")
	// ErrIllegalMove means that the rules refuse a move. See [IllegalMoveError].
	ErrIllegalMove = errors.New("illegal move")
	// ErrAmbiguousMove means that text fits more than one legal move.
	ErrAmbiguousMove = errors.New("ambiguous move")
	// ErrPromotionRequired means that a move lacks only its promotion piece.
	// It is also an ErrIllegalMove.
	ErrPromotionRequired = fmt.Errorf("%w: promotion piece required", ErrIllegalMove)
	// ErrGameOver means that the game has already ended.
	ErrGameOver = errors.New("game over")
	// ErrNotAllowed means that an action does not apply to a Game as it stands,
	// such as accepting a draw that nobody has offered.
	ErrNotAllowed = errors.New("not allowed")
	// ErrInvalidSetting means that a value in a configuration makes no sense,
	// such as a negative Depth in a Searcher.
	ErrInvalidSetting = errors.New("invalid setting")
)

var errZeroPosition = fmt.Errorf("%w: the zero Position has no pieces", ErrInvalidPosition)

// namesOf names the values of a type that counts up from zero. Its errors are ErrSyntax.
func namesOf[T ~uint8](typeName string, names ...string) enum.Names[T] {
	return enum.New[T](ErrSyntax, typeName, names...)
}

func marshalText[T fmt.Stringer](v T, valid bool) ([]byte, error) {
	if !valid {
		return nil, errNoText(v.String())
	}
	return []byte(v.String()), nil
}

// unmarshalText leaves *v alone when the text is bad.
func unmarshalText[T comparable](v *T, text []byte, parse func(string) (T, error)) error {
	parsed, err := parse(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}

func errNoText(value string) error { return fmt.Errorf("%w: %s is out of range", ErrSyntax, value) }
