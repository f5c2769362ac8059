package enum_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/internal/enum"
)

type shade uint8

var (
	errText = errors.New("bad text")
	shades  = enum.New[shade](errText, "Shade", "light", "dark")
)

func TestANameIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]shade{"light": 0, "dark": 1, "DARK": 1, "\tDark\n": 1} {
		got := shade(9)
		require.NoError(t, shades.Unmarshal(&got, []byte(text)))
		assert.Equal(t, want, got, text)
	}
}

func TestAnUnknownNameListsTheKnownOnesAndChangesNothing(t *testing.T) {
	got := shade(1)
	err := shades.Unmarshal(&got, []byte("grey"))
	require.ErrorIs(t, err, errText)
	require.EqualError(t, err, `bad text: unknown Shade "grey": want one of light, dark`)
	assert.Equal(t, shade(1), got)
}

func TestOnlyAValueWithANameIsWritten(t *testing.T) {
	text, err := shades.Marshal(1)
	require.NoError(t, err)
	assert.Equal(t, "dark", string(text))

	_, err = shades.Marshal(2)
	require.ErrorIs(t, err, errText)
	assert.Equal(t, "Shade(2)", shades.Name(2))
}

func TestAllReturnsACopy(t *testing.T) {
	shades.All()[0] = "changed"
	assert.Equal(t, []string{"light", "dark"}, shades.All())
}
