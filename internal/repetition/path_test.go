package repetition

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVisit(t *testing.T) {
	for name, tt := range map[string]struct {
		earlier, line           []uint64
		reversible, occurrences int
		sinceRoot               bool
	}{
		"twice in the game":    {[]uint64{1, 2, 3, 4, 1, 2, 3}, []uint64{4, 1}, 8, 3, false},
		"not beyond a capture": {[]uint64{1, 2, 3, 4, 1, 2, 3}, []uint64{4, 1}, 7, 2, false},
		"the root itself":      {nil, []uint64{1, 2, 3, 4, 1}, 99, 2, false},
		"after the root":       {nil, []uint64{1, 2, 3, 4, 5, 2}, 99, 2, true},
	} {
		var p Path
		p.Start(tt.earlier, tt.line[0], len(tt.line)-1)
		var occurrences int
		var sinceRoot bool
		for ply, hash := range tt.line {
			occurrences, sinceRoot = p.Visit(ply, hash, tt.reversible)
		}
		assert.Equal(t, tt.occurrences, occurrences, name)
		assert.Equal(t, tt.sinceRoot, sinceRoot, name)
	}
}
