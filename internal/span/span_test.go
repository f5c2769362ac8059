package span

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSkipAndItsTwinStopAtTheFirstOtherByte(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		members := make([]byte, 1+random.IntN(60))
		for i := range members {
			members[i] = byte(random.IntN(128))
		}
		text := make([]byte, random.IntN(150))
		for i := range text {
			text[i] = members[random.IntN(len(members))]
			if random.IntN(60) == 0 {
				text[i] = byte(random.IntN(256))
			}
		}
		set := NewSet(func(c byte) bool { return strings.IndexByte(string(members), c) >= 0 })
		at := random.IntN(len(text) + 1)
		want := len(text) - len(strings.TrimLeft(string(text[at:]), string(members)))
		require.Equal(t, want, set.Skip(string(text), at))
		require.Equal(t, want, set.skipGo(string(text), at))
	}
}
