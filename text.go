package chess

import enums "github.com/chess/chess/internal/enum"

// An enum is namesOf as a literal.
type enum[T ~uint8] struct {
	typeName string
	names    []string
}

func (e enum[T]) table() enums.Names[T]             { return namesOf[T](e.typeName, e.names...) }
func (e enum[T]) valid(v T) bool                    { return e.table().Valid(v) }
func (e enum[T]) name(v T) string                   { return e.table().Name(v) }
func (e enum[T]) marshal(v T) ([]byte, error)       { return e.table().Marshal(v) }
func (e enum[T]) unmarshal(v *T, text []byte) error { return e.table().Unmarshal(v, text) }
