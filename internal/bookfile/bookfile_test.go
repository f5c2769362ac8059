package bookfile

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEntryIsUnpacked(t *testing.T) {
	f, err := Read(bytes.NewReader([]byte{0, 0, 0, 0, 0, 0, 0, 9, 0x4c, 0x39, 1, 2, 0, 0, 0, 0}), 1)
	require.NoError(t, err)
	assert.Equal(t, []Entry{{From: 48, To: 57, Promotion: 4, Weight: 258}}, f.Find(9))
	assert.Empty(t, f.Find(8))
}

func TestABookMayReachItsLimitButNotPassIt(t *testing.T) {
	_, err := Read(bytes.NewReader(make([]byte, 1<<20)), 1)
	require.NoError(t, err)
	_, err = Read(bytes.NewReader(make([]byte, 1<<20+16)), 1)
	assert.Equal(t, FormatError("the book is larger than 1 MB"), err)
}
