package chars

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnyBlankEndsAField(t *testing.T) {
	for text, want := range map[string][2]string{
		"a b": {"a", " b"}, "\ufeff  é\u00a0b": {"é", "\u00a0b"}, "a\tb": {"a", "\tb"}, "é": {"é", ""}, " ": {"", ""},
	} {
		field, rest := NextField(text)
		assert.Equal(t, want, [2]string{field, rest}, text)
	}
}

func TestLowerLeavesAllButCapitalsAlone(t *testing.T) {
	for c := range byte(128) {
		assert.Equal(t, strings.ToLower(string(c)), string(Lower(c)))
	}
}

func TestQuoteCutsLongInput(t *testing.T) {
	assert.Equal(t, `"`+strings.Repeat("x", 100)+`"...`, Quote(strings.Repeat("x", 101)))
}
