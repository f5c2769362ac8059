package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBestScoresASuite(t *testing.T) {
	const mateInOne = "6k1/5ppp/8/8/8/8/8/3R2K1 w - - "
	for _, tt := range []struct {
		name        string
		operations  []string
		status      int
		out, errOut string
	}{
		{"any best move solves", []string{"bm Kf1, Rd8", "am Kf1"}, 0, "solved 2 of 2 (100.0%)\n", ""},
		{"misses are listed in order", []string{`bm Kf1 Kh1; id "a"`, "bm Rd8", "am Rd8"}, 0,
			":1: \"a\": played Rd8#, not Kf1 or Kh1\n:3: played Rd8#, which is to be avoided\nsolved 1 of 3 (33.3%)\n", ""},
		{"a bad line fails, and the rest is scored", []string{"bm Qd8", "bm Rd8"}, 1, "solved 1 of 1 (100.0%)\n", "line 1: bm:"},
		{"a line with no answer is not solved", []string{"id x"}, 1, "", "line 1: no bm or am"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			path := tempFile(t, mateInOne+strings.Join(tt.operations, "\n"+mateInOne))
			status, out, errOut := command("", "best", "-suite", path)
			assert.Equal(t, tt.status, status)
			assert.Equal(t, tt.out, strings.ReplaceAll(out, path, ""))
			assert.Contains(t, errOut, tt.errOut)
		})
	}
	status, _, _ := command("", "best", "-suite", "x", "-fen", mateInOne)
	assert.Equal(t, 2, status)
}
