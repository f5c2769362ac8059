package wire

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheChecksumIsThePublishedCRC32(t *testing.T) {
	assert.Equal(t, "123456789\x26\x39\xf4\xcb", string(Seal([]byte("123456789"), 4)))
	assert.Equal(t, "123456789\x26\x39", string(Seal([]byte("123456789"), 2)))
}

func TestCloseReportsAFieldThatDoesNotFit(t *testing.T) {
	number, text := func(r *Reader) { r.Uvarint(200) }, func(r *Reader) { r.Text() }
	for name, tt := range map[string]struct {
		data  string
		read  func(*Reader)
		sound bool
	}{
		"the largest number":   {"\xc8\x01", number, true},
		"a number too large":   {"\xc9\x01", number, false},
		"a padded number":      {"\x81\x00", number, false},
		"half a number":        {"\x81", number, false},
		"a byte left over":     {"\x01\x01", number, false},
		"a whole text":         {"\x02ab", text, true},
		"a text cut short":     {"\x03ab", text, false},
		"seven bytes of eight": {"1234567", func(r *Reader) { r.Uint64() }, false},
	} {
		r := Reader{data: []byte(tt.data)}
		tt.read(&r)
		assert.Equal(t, tt.sound, r.Close() == nil, name)
	}
}
