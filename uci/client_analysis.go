package uci

import (
	"cmp"
	"slices"

	"github.com/chess/chess"
)

// An analysis gathers what an engine says during one search.
type analysis struct {
	position chess.Position
	latest   []infoLine // the last exact score for each of the lines asked for
	finished []infoLine // latest, when a depth was last finished
	depth    int        // the last one named, for engines that name it on a line of its own
	nodes    uint64
}

func newAnalysis(p chess.Position, lines int) *analysis {
	return &analysis{position: p, latest: make([]infoLine, lines), finished: make([]infoLine, lines)}
}

// add reports whether info finishes a depth.
func (a *analysis) add(info infoLine) bool {
	a.nodes = max(a.nodes, info.nodes)
	if info.depth > 0 {
		a.depth = info.depth
	}
	if !info.exact || info.rank > len(a.latest) {
		return false
	}
	slot := &a.latest[info.rank-1]
	if len(info.pv) == 0 {
		info.pv = slot.pv
	}
	info.depth = a.depth
	*slot = info
	last := len(a.latest) - 1
	if info.rank-1 < last || info.depth < a.latest[0].depth || info.depth <= a.finished[last].depth {
		return false
	}
	copy(a.finished, a.latest)
	return true
}

// lines returns the best lines. In the middle of a depth one move may hold two
// ranks, and then the depth before fills the gap.
func (a *analysis) lines() []chess.Line {
	var lines []chess.Line
	for _, info := range slices.Concat(a.latest, a.finished) {
		if len(lines) == len(a.latest) {
			break
		}
		pv := legalStart(a.position, info.pv)
		if len(pv) > 0 && indexOfLine(lines, pv[0]) < 0 {
			lines = append(lines, chess.Line{Move: pv[0], Score: info.score, PV: pv})
		}
	}
	if len(lines) > 1 { // the first is the engine's choice, whatever older depths said
		slices.SortStableFunc(lines[1:], func(x, y chess.Line) int { return cmp.Compare(y.Score, x.Score) })
	}
	return lines
}

func indexOfLine(lines []chess.Line, m chess.Move) int {
	return slices.IndexFunc(lines, func(line chess.Line) bool { return line.Move == m })
}

// result describes a move or, given the zero Move, the best one so far. A move
// that the engine gave no line for has the score of the position.
func (a *analysis) result(m chess.Move) chess.SearchResult {
	lines := a.lines()
	if m == 0 && len(lines) == 0 {
		return chess.SearchResult{}
	} else if m == 0 {
		m = lines[0].Move
	}
	chosen := chess.Line{Move: m, Score: a.latest[0].score, PV: []chess.Move{m}}
	if i := indexOfLine(lines, m); i >= 0 {
		chosen = lines[i]
	} else if len(a.latest) == 1 || len(lines) == 0 {
		lines = []chess.Line{chosen}
	}
	return chess.SearchResult{
		Move: m, Score: chosen.Score, PV: slices.Clone(chosen.PV), Depth: a.latest[0].depth, Nodes: a.nodes, Lines: lines,
	}
}
