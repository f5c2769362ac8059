package epd

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

const fen = "4k3/8/8/8/8/8/8/4K2R w K -"

func TestReadPerftAcceptsSuitesAsTheyAreSaved(t *testing.T) {
	want := []PerftCase{{1, "a; b", chess.MustParseFEN(fen), []Count{{1, 15}, {3, 1197}}}}
	for name, text := range map[string]string{
		"plain":                      fen + ` 0 1 ;D1 15 ;D3 1197 ;id "a; b"` + "\n",
		"Windows":                    "\ufeff" + fen + `; D1 15; D3 1197; id "a; b";` + "\r\n\r\n",
		"NUL before the line end":    fen + `;D1 15;id "a; b";D3 1197` + "\x00\r\n",
		"NUL after the line end":     fen + `;D1 15;id "a; b";D3 1197` + "\n\x00",
		"old Mac":                    fen + `;D1 15;D3 1197;id "a; b"` + "\r# the end\r",
		"strict EPD":                 fen + ` D1 15; D3 1197; id "a; b"; c0 "D2 1"; bm O-O;`,
		"faults that touch no count": fen + ` D1 15; bm Qa9; hmvc x; id "a; b"; c0 "open; D3 1197`,
		"a very long line":           fen + strings.Repeat(" ", MaxLineSize) + `;D1 15;D3 1197;id "a; b"`,
		"no en passant field":        strings.TrimSuffix(fen, "-") + `D1 15;D3 1197;id "a; b"`,
		"thousands separators":       "\t" + fen + `;d1  15;d3 1,197;id "a; b" `,
	} {
		got, err := ReadPerft(strings.NewReader(text))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestReadPerftNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "no positions",
		"\n" + fen:                          "line 2: syntax error: no count",
		fen + ";D1 15;D2 6b":                `"D2 6b" is not a count`,
		fen + ";D1 15;D2":                   `"D2" is not a count`,
		fen + ";D1 15;66":                   `"66" is not a count`,
		fen + ";D3 11,97":                   "not a count",
		fen + ";D101 1":                     "at most 100",
		fen + ";D1 99999999999999999999999": "not a count",
		"8/8/8/8/8/8/8/8 w - -;D1 0":        "0 kings",
		"\x004\x00k\x00\n":                  "UTF-16",
		"#\x00\n\x004\x00k\x00":             "UTF-16",
		"\xff\xfe4\x00k\x00":                "UTF-16",
	} {
		_, err := ReadPerft(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzReadPerft(f *testing.F) {
	f.Add(fen + ` 0 1 ;D1 15 ;D2 1,066 ;id "x"` + "\r\n# c\n")
	f.Fuzz(func(t *testing.T, text string) {
		cases, _ := ReadPerft(strings.NewReader(text))
		for _, c := range cases {
			line := c.Position.FEN()
			for _, count := range c.Counts {
				line += fmt.Sprintf(";D%d %d", count.Depth, count.Nodes)
			}
			again, err := ReadPerft(strings.NewReader(line))
			require.NoError(t, err)
			require.Equal(t, []PerftCase{{1, "", c.Position, c.Counts}}, again)
		}
	})
}
