package chess

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/chess/chess/internal/budget"
	"github.com/chess/chess/internal/movehistory"
	"github.com/chess/chess/internal/nnue"
	"github.com/chess/chess/internal/pv"
	"github.com/chess/chess/internal/repetition"
	"github.com/chess/chess/internal/transposition"
)

// This file sets Master up and joins it to the root that every level shares.

const (
	masterNodes = 3_000_000                            // each thread's budget when no limit is set
	largeTable  = 16 << 20 / transposition.BucketBytes // the most buckets, when no table is kept
	smallTable  = 64 << 10 / transposition.BucketBytes // where a table that grows starts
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
	stack       [maxPly + 2]frame
	history     movehistory.Moves
	corrections [2]movehistory.Corrections // by side to move
	pv          pv.Table[Move]

	budget     *budget.Budget
	table      *transposition.Table
	growsTable bool
	rules      Rules
	path       repetition.Path
	eval       func(Position) int // nil for the network
	network    *nnue.Network
	blind      blindSpots

	rootDepth, rootMoves int // how many have been searched at that depth
}

// A frame is a node on the path being searched.
type frame struct {
	accumulators [2]nnue.Accumulator // by side
	accumulated  bool                // whether they are up to date
	Position
	inCheck    bool
	arrivedBy  Move // zero for a null move
	reversible int  // plies since a capture, a pawn move or a null move
	static     int  // the static evaluation
	context    movehistory.Context
	picker     picker
	// singularPicker is for a search of the same node without the table's move.
	singularPicker picker
}

// runMaster is Lazy SMP: extra threads run the same search, and help only by filling the table.
func (s *Searcher) runMaster(root *searchRoot) (result SearchResult) {
	if !s.hasLimit() {
		s.Nodes = masterNodes * uint64(s.threads())
		root.budget.LimitNodes(s.Nodes)
	}
	table := s.Table
	if table == nil || table.entries.Buckets() == 0 {
		table = borrowTable(s.tableBuckets(root.budget))
		defer spareTables.Put(table)
	}
	table.entries.NewSearch()

	leader := table.takeMaster()
	helper := Searcher{Depth: s.maxDepth(), Eval: s.Eval}
	root.budget.Share(s.threads(), func() {
		leader.prepare(s.Eval, root, root.budget)
		leader.growsTable = table != s.Table && s.tableGrows(root.budget)
		result = s.deepen(root, leader, root.budget)
		table.putMaster(leader)
	}, func(share *budget.Budget) {
		m := table.takeMaster()
		m.prepare(helper.Eval, root, share)
		helper.deepen(root, m, share)
		table.putMaster(m)
	})
	return result
}

func (s *Searcher) threads() int { return min(max(s.Threads, 1), maxThreads) }

func (m *master) prepare(eval func(Position) int, root *searchRoot, b *budget.Budget) {
	m.budget, m.eval, m.network, m.rules = b, eval, nnue.Embedded(), root.rules
	m.rootDepth, m.growsTable, m.blind = 0, false, root.blind
	m.path.Start(root.earlier, root.position.hash, maxPly)

	f := &m.stack[0]
	f.Position, f.accumulated, f.inCheck = root.position, false, root.position.checkers() != 0
	f.reversible, f.static = int(min(f.halfMoveClock, maxCounter/2)), 0
	// No move led here, so the continuations are two that no real move has.
	f.context.AfterTheirs, f.context.AfterOurs = m.history.After(0, 0), m.history.After(0, 1)
	if !m.isDrawn(0) {
		m.setStatic(0)
	}
	f.findThreats()
}

// enter sets up the frame below a ply, if the budget allows. Zero is the null move.
func (m *master) enter(ply int, move Move) bool {
	if !m.budget.Spend() {
		return false
	}
	f, child := &m.stack[ply], &m.stack[ply+1]
	if move == 0 {
		f.pass(&child.Position)
		child.reversible, child.context.AfterTheirs = 0, m.history.After(0, 0)
	} else {
		f.play(move, &child.Position)
		child.reversible = min(f.reversible+1, int(child.halfMoveClock))
		child.context.AfterTheirs = m.history.After(uint8(f.pieceAt(move.From())), uint8(move.To()))
	}
	child.accumulated, child.arrivedBy, child.context.AfterOurs = false, move, f.context.AfterTheirs
	m.table.Prefetch(child.hash)
	child.inCheck = child.checkers() != 0
	return true
}

// isDrawn puts a node on the path. It also counts a position that merely recurs
// within the search: what a side can repeat once, it can repeat for ever.
func (m *master) isDrawn(ply int) bool {
	f := &m.stack[ply]
	occurrences, sinceRoot := m.path.Visit(ply, f.hash, f.reversible)
	if sinceRoot {
		return true
	}
	return m.rules.draw(DrawOnClaim, &f.Position, occurrences) != NoReason && (!f.inCheck || f.hasLegalMove())
}

// provenDepth allows for the moves that Master does not search to the full depth.
func (*master) provenDepth(depth int) int { return depth/2 - 2 }

func (m *master) scoreRootMove(line *Line, depth int, floor Score) {
	const rootReductionDepth, rootFullMoves = 3, 3 // later moves are reduced from that depth on
	if depth != m.rootDepth {
		m.rootDepth, m.rootMoves = depth, 0
	}
	if m.growsTable {
		m.table.GrowTo(int(min(m.budget.Nodes(), largeTable)))
	}
	m.rootMoves++
	if !m.enter(0, line.Move) {
		return
	}
	least, guess := toMaster(floor), toMaster(line.Score)
	if floor > -infinity {
		reduction := 0
		if depth >= rootReductionDepth && m.rootMoves > rootFullMoves && m.stack[0].isQuiet(line.Move) && !m.stack[1].inCheck {
			reduction = reducedPlies(lateMoveReduction(depth, m.rootMoves), m.historyOf(&m.stack[0], line.Move), depth-1)
		}
		guess, _ = m.scout(0, depth-1, reduction, least, least, false)
		if guess <= least {
			line.Score = floor
			return
		}
	}
	line.Score = fromMaster(m.aspirationSearch(depth, guess, least))
	line.setPV(m.pv.Line(1))
}

// aspirationSearch searches the root move in a narrow window around a guess, and
// widens that until the score is inside it or no more than least.
func (m *master) aspirationSearch(depth, guess, least int) int {
	const firstWidth, minDepth, maxReduction = 20, 4, 2
	width, reduction := firstWidth, 0
	if depth < minDepth || abs(guess) >= masterWin {
		width = 2 * masterInfinity
	}
	alpha, beta := max(guess-width, least), min(guess+width, masterInfinity)
	for ; ; width *= 2 {
		score := -m.search(1, depth-1-reduction, -beta, -alpha, false, 0)
		switch {
		case m.budget.Spent() || score <= least:
			return score
		case score <= alpha:
			alpha, reduction = max(score-width, least), 0
		case score >= beta:
			beta = min(score+width, masterInfinity)
			if score < masterWin { // a move that is better than was thought needs less proof
				reduction = min(reduction+1, maxReduction)
			}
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

// shiftMate moves a mate nearer by so many plies. The table counts a mate from
// its position, and a search from its root.
func shiftMate(score, plies int) int {
	switch {
	case score >= masterWin:
		return score + plies
	case score <= -masterWin:
		return score - plies
	}
	return score
}

// A Table is what [Master] remembers from one search to the next: positions it
// has scored and moves that did well. It makes Master stronger, and its answers
// depend on what it was asked before. Searches may share one at the same time.
type Table struct {
	entries transposition.Table

	mu   sync.Mutex
	idle []*master
}

// MaxTableMegabytes is the size of the largest [Table].
const MaxTableMegabytes = 1024 << (bits.UintSize / 64 * 4)

// NewTable returns a table of a size from 1 to [MaxTableMegabytes], to which
// any other is rounded. Each thread that uses it adds about 2 MB, and
// it keeps that for at most eight of them between searches.
func NewTable(megabytes int) *Table {
	const bucketsPerMegabyte = 1 << 20 / transposition.BucketBytes
	t := new(Table)
	t.entries.Reset(min(max(megabytes, 1), MaxTableMegabytes) * bucketsPerMegabyte)
	return t
}

// spareTables holds the tables of finished searches that were given none.
var spareTables = sync.Pool{New: func() any { return new(Table) }}

// borrowTable returns a table that no search can tell from a new one.
func borrowTable(buckets int) *Table {
	t := spareTables.Get().(*Table)
	t.entries.Reset(buckets)
	for _, m := range t.idle {
		m.history.Clear()
		clear(m.corrections[:])
	}
	return t
}

// tableGrows reports whether a borrowed table starts small and grows with the
// search. There is no telling how far a timed search will get on a busy
// machine, but a table cannot grow while other threads use it.
func (s *Searcher) tableGrows(b *budget.Budget) bool { return b.IsTimed() && s.threads() == 1 }

// tableBuckets spares a short search the clearing of a large table.
func (s *Searcher) tableBuckets(b *budget.Budget) int {
	const (
		// About what one thread fills.
		bucketsPerMillisecond, nodesPerBucket, bucketsAtDepthZero = 512, 2, 512
		fewestBuckets, shallow                                    = 64, 10
	)
	buckets := uint64(largeTable)
	if s.tableGrows(b) {
		buckets = smallTable
	} else if b.IsTimed() {
		milliseconds := uint64(max(b.TimeLeft().Milliseconds(), 1))
		buckets = min(buckets, milliseconds*bucketsPerMillisecond*uint64(s.threads()))
	}
	if s.Nodes > 0 {
		buckets = min(buckets, s.Nodes/nodesPerBucket+fewestBuckets)
	}
	if s.Depth > 0 && s.Depth < shallow {
		buckets = min(buckets, bucketsAtDepthZero<<s.Depth)
	}
	return int(buckets)
}

// Clear makes the table as good as new, as for another game.
func (t *Table) Clear() {
	if t == nil {
		return
	}
	t.entries.Clear()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.idle = nil
}

// maxIdleThreads bounds what a table keeps after many searches at once.
const maxIdleThreads = 8

func (t *Table) takeMaster() *master {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.idle) == 0 {
		return &master{table: &t.entries, pv: pv.New[Move](maxPly)}
	}
	m := t.idle[len(t.idle)-1]
	t.idle = slices.Delete(t.idle, len(t.idle)-1, len(t.idle))
	return m
}

func (t *Table) putMaster(m *master) {
	m.budget, m.eval = nil, nil
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.idle) < maxIdleThreads {
		t.idle = append(t.idle, m)
	}
}
