// Package enum gives names to the values of a type that counts up from zero,
// and reads and writes those names as text.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chess/chess/internal/chars"
)

// Names holds the name of each value of T.
type Names[T ~uint8] struct {
	errKind  error
	typeName string
	names    []string
}

// New returns the names of the values 0, 1, 2 and so on. Every error that they
// give wraps errKind.
func New[T ~uint8](errKind error, typeName string, names ...string) Names[T] {
	return Names[T]{errKind, typeName, names}
}

// All returns a copy of the names, in the order of their values.
func (n Names[T]) All() []string { return slices.Clone(n.names) }

// Valid reports whether v has a name.
func (n Names[T]) Valid(v T) bool { return int(v) < len(n.names) }

// Name returns the name of v, or text such as "Color(7)" if it has none.
func (n Names[T]) Name(v T) string {
	if !n.Valid(v) {
		return fmt.Sprintf("%s(%d)", n.typeName, uint8(v))
	}
	return n.names[v]
}

// Parse reads a name in either case, with or without spaces around it.
func (n Names[T]) Parse(text string) (T, error) {
	for v, name := range n.names {
		if strings.EqualFold(name, strings.TrimSpace(text)) {
			return T(v), nil
		}
	}
	return 0, fmt.Errorf("%w: unknown %s %s: want one of %s",
		n.errKind, n.typeName, chars.Quote(text), strings.Join(n.names, ", "))
}

// Marshal returns the name of v, or an error if it has none.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	if !n.Valid(v) {
		return nil, fmt.Errorf("%w: %s is out of range", n.errKind, n.Name(v))
	}
	return []byte(n.names[v]), nil
}

// Unmarshal sets *v to what Parse reads. After an error *v is unchanged.
func (n Names[T]) Unmarshal(v *T, text []byte) error {
	parsed, err := n.Parse(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}
