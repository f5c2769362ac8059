package chess

import (
	"fmt"

	enums "github.com/chess/chess/internal/enum"
)

// namesOf names the values of a type that counts up from zero.
func namesOf[T ~uint8](typeName string, names ...string) enums.Names[T] {
	return enums.New[T](ErrSyntax, typeName, names...)
}

// An enum is namesOf as a literal.
type enum[T ~uint8] struct {
	typeName string
	names    []string
}

func (e enum[T]) table() enums.Names[T]             { return namesOf[T](e.typeName, e.names...) }
func (e enum[T]) valid(v T) bool                    { return e.table().Valid(v) }
func (e enum[T]) name(v T) string                   { return e.table().Name(v) }
func (e enum[T]) parse(text string) (T, error)      { return e.table().Parse(text) }
func (e enum[T]) marshal(v T) ([]byte, error)       { return e.table().Marshal(v) }
func (e enum[T]) unmarshal(v *T, text []byte) error { return e.table().Unmarshal(v, text) }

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
