package chess

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// MarshalText writes the squares' names from A1 to H8, as in "e4 d5". JSON gets
// this text too, because JavaScript rounds a number of 64 bits.
func (b Bitboard) MarshalText() ([]byte, error) {
	names := make([]string, 0, b.Count())
	for sq := range b.All() {
		names = append(names, sq.String())
	}
	return []byte(strings.Join(names, " ")), nil
}

// UnmarshalText reads squares' names in any order, or the set as a decimal number.
func (b *Bitboard) UnmarshalText(text []byte) error { return unmarshalText(b, text, parseBitboard) }

// UnmarshalJSON reads a string as UnmarshalText does, and also a bare number.
func (b *Bitboard) UnmarshalJSON(data []byte) error {
	if isJSONNull(data) {
		return nil
	}
	var text string
	if json.Unmarshal(data, &text) != nil {
		return b.UnmarshalText(data)
	}
	return b.UnmarshalText([]byte(text))
}

func parseBitboard(text string) (Bitboard, error) {
	if number, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64); err == nil {
		return Bitboard(number), nil
	}
	var set Bitboard
	for _, name := range strings.Fields(text) {
		sq, err := ParseSquare(name)
		if err != nil {
			return 0, fmt.Errorf("%w, in Bitboard %s", err, quote(text))
		}
		set |= sq.bit()
	}
	return set, nil
}
