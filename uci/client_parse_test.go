package uci

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func FuzzEngineOutput(f *testing.F) {
	f.Add("info depth 2 multipv 1 score cp 5 nodes 9 pv e1h1 e8c8\ninfo multipv 2 score mate -1 upperbound pv a1a8")
	f.Add("info multipv -1 score cp 99999999999 pv 0000\ninfo multipv 9 score mate 1 pv")
	f.Add("id name A\noption name B c type combo default d var d var\noption name type\noption name E type spin min x")
	start := chess.MustParseFEN("r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1")
	f.Fuzz(func(t *testing.T, output string) {
		var e Engine
		a := newAnalysis(start, 2)
		for _, line := range strings.Split(output, "\n") {
			e.hearIntroduction(line)
			a.add(parseInfo(strings.Fields(line)))
		}
		for _, option := range e.Options() {
			value, _ := option.check(output)
			require.NotContains(t, option.Name+value, "\n")
		}
		for _, line := range a.result(0).Lines {
			p := start
			for _, m := range line.PV {
				require.Contains(t, p.LegalMoves(), m)
				p = p.PlayUnchecked(m)
			}
		}
	})
}
