package chess

import (
	"context"
	"sync"
	"time"

	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/vector"
)

// This file sets Master up and joins it to the root that every level shares.

const (
	masterNodes = 3_000_000              // each thread's budget when no limit is set
	largeTable  = 16 << 20 / bucketBytes // the most buckets, when no table is kept
	smallTable  = 64 << 10 / bucketBytes // where a table that grows starts
	maxThreads  = 256
)

// Inside Master a score fits in 16 bits.
const (
	masterMate     = 32000 // less the plies that the mate takes
	masterWin      = masterMate - 2*maxPly
	masterInfinity = masterMate + 1
	maxStatic      = 20000
)

// A master is one thread of the full-strength search.
type master struct {
	stack   [maxPly + 2]frame
	nothing vector.Ints
	experience
	best variations

	*budget
	table      *Table
	growsTable bool
	path       path
	eval       func(Position) int // nil for the network
	network    *nnue.Network

	rootDepth, rootMoves int // how many have been searched at that depth
}

// A frame is a node on the path being searched.
type frame struct {
	sums    [2]vector.Ints // the network's, from each side's view
	hasSums bool
	Position
	inCheck    bool
	arrivedBy  Move // zero for a pass
	reversible int  // plies since a capture, a pawn move or a pass
	static     int
	threatened Bitboard // by the side that is not to move
	// What has done well after the opponent's last move, and after our own.
	afterTheirs, afterOurs *meritTable
	// The second is for a search that leaves out the table's move.
	pickers [2]picker
}

func (s *Searcher) runMaster(root *searchRoot, budget *budget) SearchResult {
	if !s.hasLimit() {
		s.Nodes = masterNodes * s.threads()
		budget.maxNodes = s.Nodes
	}
	table := s.Table
	if table == nil || table.buckets == nil {
		table = borrowTable(s.tableBuckets(budget))
		defer spareTables.Put(table)
	}
	table.age.Add(1)

	m := table.takeMaster()
	stopHelpers := s.startHelpers(root, table, budget)
	defer stopHelpers() // also if Eval or OnDepth panics
	m.prepare(s, root, budget)
	m.growsTable = table != s.Table && s.tableGrows(budget)
	result := s.deepen(root, m, budget)
	table.putMaster(m)
	stopHelpers()
	if value := budget.helperPanic.Load(); value != nil {
		panic(*value)
	}
	result.Nodes = budget.total()
	return result
}

func (s *Searcher) threads() uint64 { return uint64(min(max(s.Threads, 1), maxThreads)) }

// tableGrows reports whether a borrowed table starts small and grows with the
// search. There is no telling how far a timed search will get on a busy
// machine, but a table cannot grow while other threads use it.
func (s *Searcher) tableGrows(b *budget) bool { return b.isTimed() && s.threads() == 1 }

// tableBuckets spares a short search the clearing of a large table.
func (s *Searcher) tableBuckets(b *budget) int {
	const bucketsPerMillisecond = 512 // about what one thread fills
	buckets := uint64(largeTable)
	if s.tableGrows(b) {
		buckets = smallTable
	} else if b.isTimed() {
		milliseconds := uint64(max(time.Until(b.deadline).Milliseconds(), 1))
		buckets = min(buckets, milliseconds*bucketsPerMillisecond*s.threads())
	}
	if s.Nodes > 0 {
		buckets = min(buckets, s.Nodes/2+64)
	}
	if s.Depth > 0 && s.Depth < 10 {
		buckets = min(buckets, 512<<s.Depth)
	}
	return int(buckets)
}

// startHelpers runs the same search on the extra threads. They help only by
// filling the table, and each has an equal share of the nodes.
func (s *Searcher) startHelpers(root *searchRoot, table *Table, main *budget) (stop func()) {
	threads := min(s.threads(), main.maxNodes)
	if threads == 1 {
		return func() {}
	}
	main.maxNodes /= threads
	helper := Searcher{Depth: s.Depth, Nodes: main.maxNodes, Eval: s.Eval}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for range threads - 1 {
		running.Add(1)
		go func() {
			defer running.Done()
			defer func() {
				if value := recover(); value != nil {
					main.helperPanic.CompareAndSwap(nil, &value)
				}
			}()
			m, budget := table.takeMaster(), newBudget(ctx, &helper)
			budget.reportTo, budget.deadline = &main.helped, main.deadline
			m.prepare(&helper, root, budget)
			helper.deepen(root, m, budget)
			budget.report()
			table.putMaster(m)
		}()
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// forget makes a thread as good as new, but keeps its memory.
func (m *master) forget() {
	replies := m.replies
	for piece := range replies {
		for _, merits := range &replies[piece] {
			if merits != nil {
				*merits = meritTable{}
			}
		}
	}
	table, lines := m.table, m.best.lines
	*m = master{}
	m.table, m.best.lines, m.replies = table, lines, replies
}

func (m *master) prepare(s *Searcher, root *searchRoot, budget *budget) {
	if m.best.lines == nil {
		m.best = newVariations(maxPly)
	}
	m.budget, m.eval, m.network, m.rootDepth, m.growsTable = budget, s.Eval, nnue.Embedded(), 0, false
	m.path.start(root)

	f := &m.stack[0]
	f.Position, f.hasSums, f.inCheck = root.position, false, root.position.checkers() != 0
	f.reversible, f.afterTheirs, f.afterOurs = int(min(f.halfMoveClock, maxCounter/2)), m.repliesTo(0, 0), m.repliesTo(0, 1)
	if f.static = 0; !m.isDrawn(0) {
		m.setStatic(0)
	}
	f.findThreats()
}

func (m *master) scoreRootMove(line *Line, depth int, floor Score) {
	if depth != m.rootDepth {
		m.rootDepth, m.rootMoves = depth, 0
	}
	if m.growsTable {
		m.table.growTo(min(m.nodes, largeTable))
	}
	m.rootMoves++
	if !m.enter(0, line.Move) {
		return
	}
	least, guess := toMaster(floor), toMaster(line.Score)
	if floor > -infinity {
		reduction := 0
		if depth >= 3 && m.rootMoves > 3 && m.stack[0].isQuiet(line.Move) && !m.stack[1].inCheck {
			reduction = reducedPlies(lateReduction(depth, m.rootMoves), m.meritOf(&m.stack[0], line.Move), depth-1)
		}
		if guess, _ = m.scout(0, depth-1, reduction, least, least, false); guess <= least {
			line.Score = floor
			return
		}
	}
	line.Score = fromMaster(m.aspire(depth, guess, least))
	line.PV = m.best.appendLine(line.PV[:0], line.Move)
}

// aspire searches the root move in a narrow window around a guess, and widens
// that until the score is inside it or no more than least.
func (m *master) aspire(depth, guess, least int) int {
	width := 20
	if depth < 4 || abs(guess) >= masterWin {
		width = 2 * masterInfinity
	}
	alpha, beta := max(guess-width, least), min(guess+width, masterInfinity)
	for less := 0; ; width += width {
		switch score := -m.search(1, depth-1-less, -beta, -alpha, false, 0); {
		case m.spent || score <= least:
			return score
		case score <= alpha:
			alpha, less = max(score-width, least), 0
		case score >= beta:
			// A move that is better than was thought needs less proof.
			beta, less = min(score+width, masterInfinity), min(less+count(score < masterWin), 2)
		default:
			return score
		}
	}
}

func toMaster(s Score) int {
	switch {
	case s < 0:
		return -toMaster(-s)
	case s.isMate():
		return int(s-mateScore) + masterMate
	}
	return int(min(s, masterWin-1))
}

func fromMaster(score int) Score {
	switch {
	case score < 0:
		return -fromMaster(-score)
	case score >= masterWin:
		return Score(score-masterMate) + mateScore
	}
	return Score(score)
}

// enter sets up the frame below a ply, if the budget allows. The move may be a pass.
func (m *master) enter(ply int, move Move) bool {
	if !m.spend() {
		return false
	}
	f, child := &m.stack[ply], &m.stack[ply+1]
	if move == 0 {
		f.pass(&child.Position)
		child.reversible, child.afterTheirs = 0, m.repliesTo(0, 0)
	} else {
		f.play(move, &child.Position)
		child.reversible, child.afterTheirs = min(f.reversible+1, int(child.halfMoveClock)), m.repliesTo(f.pieceAt(move.From()), move.To())
	}
	child.hasSums, child.arrivedBy, child.afterOurs = false, move, f.afterTheirs
	vector.Prefetch(&m.table.bucketOf(child.hash)[0])
	child.inCheck = child.checkers() != 0
	m.path.hashes[m.path.root+ply+1] = child.hash
	return true
}

// isDrawn also counts a position that merely recurs within the search: what a
// side can repeat once, it can repeat for ever.
func (m *master) isDrawn(ply int) bool {
	f, here, occurrences := &m.stack[ply], m.path.root+ply, 1
	for back := 4; back <= min(f.reversible, here); back += 2 {
		if m.path.hashes[here-back] == f.hash {
			if occurrences++; back < ply {
				return true
			}
		}
	}
	return m.path.rules.draw(DrawOnClaim, &f.Position, occurrences) != NoReason && (!f.inCheck || f.hasLegalMove())
}
