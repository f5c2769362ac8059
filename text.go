package chess

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// An enum names the values of a type that counts up from zero.
type enum[T ~uint8] struct {
	typeName string
	names    []string
}

func (e enum[T]) valid(v T) bool { return int(v) < len(e.names) }

func (e enum[T]) name(v T) string {
	if !e.valid(v) {
		return fmt.Sprintf("%s(%d)", e.typeName, uint8(v))
	}
	return e.names[v]
}

func (e enum[T]) parse(text string) (T, error) {
	for v, name := range e.names {
		if strings.EqualFold(name, strings.TrimSpace(text)) {
			return T(v), nil
		}
	}
	return 0, fmt.Errorf("%w: unknown %s %s: want one of %s",
		ErrSyntax, e.typeName, quote(text), strings.Join(e.names, ", "))
}

func (e enum[T]) marshal(v T) ([]byte, error) {
	if !e.valid(v) {
		return nil, errNoText(e.name(v))
	}
	return []byte(e.names[v]), nil
}

func (e enum[T]) unmarshal(v *T, text []byte) error { return unmarshalText(v, text, e.parse) }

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

// quote prepares input for an error message.
func quote(input string) string {
	const limit = 100 // room for a whole FEN
	if len(input) > limit {
		return strconv.Quote(input[:limit]) + "..."
	}
	return strconv.Quote(input)
}

// lower returns an ASCII letter in lower case, and leaves digits as they are.
func lower(c byte) byte { return c | 0x20 }

func isDigit(c byte) bool { return c-'0' < 10 }

// isBlank reports white space, and the invisible marks that come with pasted text.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// isDash reports a hyphen, or what a word processor makes of one.
func isDash(r rune) bool { return r == '-' || r > unicode.MaxASCII && unicode.Is(unicode.Dash, r) }
