package uci

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chess/chess"
)

// A gameRecord is a game as an engine is told it. The zero value is a new game
// that has no position yet.
type gameRecord struct {
	start, current chess.Position
	moves          []chess.Move
}

const (
	// maxHistory keeps a "position" line within the buffer of engines that have
	// a fixed one. It reaches much further back than the fifty-move rule.
	maxHistory = 750
	// maxTakeback is how many plies a game may go back and still be the same game.
	maxTakeback = 2
)

// continues reports whether r is the earlier game with moves added or taken back.
func (r *gameRecord) continues(earlier *gameRecord) bool {
	if earlier.start == (chess.Position{}) {
		return true
	}
	shared := min(len(r.moves), len(earlier.moves))
	restarted := shared == 0 && len(earlier.moves) > 0
	return r.start == earlier.start && !restarted && len(earlier.moves)-shared <= maxTakeback &&
		slices.Equal(r.moves[:shared], earlier.moves[:shared])
}

// needsChess960 reports whether a castling right is not one of standard chess.
func (r *gameRecord) needsChess960() bool {
	for c := chess.White; c <= chess.Black; c++ {
		for wing, corner := range [...]chess.Square{chess.Kingside: chess.H1, chess.Queenside: chess.A1} {
			rook, ok := r.start.CastlingRook(c, chess.Wing(wing))
			if ok && (rook.File() != corner.File() || r.start.King(c).File() != chess.E1.File()) {
				return true
			}
		}
	}
	return false
}

func (r *gameRecord) positionCommand(chess960 bool) string {
	start, moves := r.start, r.moves
	for ; len(moves) > maxHistory; moves = moves[1:] {
		start = start.PlayUnchecked(moves[0])
	}
	command := "position startpos"
	if start != chess.StartPosition() {
		command = "position fen " + start.FEN()
	}
	if len(moves) > 0 {
		command += " moves " + strings.Join(formatMoves(start, moves, chess960), " ")
	}
	return command
}

const defaultMoveTime = time.Second

// forSearch checks l, and returns it with a limit that ends the search, and with
// its Moves as LegalMoves gives them. g may be nil.
func (l Limits) forSearch(p chess.Position, g *chess.Game) (Limits, error) {
	if l.Depth < 0 || l.MoveTime < 0 || l.Mate < 0 || l.Lines < 0 {
		return l, fmt.Errorf("%w: Depth, MoveTime, Mate and Lines cannot be negative", chess.ErrInvalidSetting)
	}
	var moves []chess.Move
	for _, m := range l.Moves {
		info, err := p.Describe(m)
		if err != nil {
			return l, err
		}
		if !slices.Contains(moves, info.Move) {
			moves = append(moves, info.Move)
		}
	}
	l.Moves = moves
	if l.Depth > 0 || l.Nodes > 0 || l.MoveTime > 0 || l.Mate > 0 || l.Clock != nil {
		return l, nil
	}
	if own, ok := g.Clock(p.Turn()); ok {
		l.Clock = &own
	} else {
		l.MoveTime = defaultMoveTime
	}
	if other, ok := g.Clock(p.Turn().Other()); ok {
		l.OpponentClock = &other
	}
	return l, nil
}

// longestSearch keeps sums of times from overflowing.
const longestSearch = 365 * 24 * time.Hour

// timeAllowed returns how long a search may take, if time limits it.
func (l Limits) timeAllowed() (time.Duration, bool) {
	allowed := min(cmp.Or(l.MoveTime, longestSearch), longestSearch)
	if l.Clock != nil {
		allowed = min(allowed, min(max(l.Clock.Left, 0), allowed)+min(max(l.Clock.Delay, 0), allowed))
	}
	return allowed, l.MoveTime > 0 || l.Clock != nil
}

// nodeSlack is what an engine may visit before it first looks at its limit.
const nodeSlack = 10_000

// overrunBy reports whether the engine has gone on past a limit. Not all engines
// know every kind.
func (l Limits) overrunBy(info infoLine) bool {
	mate, isMate := info.score.Mate()
	return l.Depth > 0 && info.exact && info.depth > l.Depth ||
		l.Nodes > 0 && info.nodes > nodeSlack && (info.nodes-nodeSlack)/2 > l.Nodes ||
		info.exact && isMate && mate > 0 && mate <= l.Mate
}

func (l Limits) goCommand(p chess.Position, chess960 bool) string {
	command := []byte("go")
	add := func(name string, value int64) {
		if value > 0 {
			command = fmt.Appendf(command, " %s %d", name, value)
		}
	}
	if l.Clock != nil {
		var clocks [2]*chess.Clock
		clocks[p.Turn()], clocks[p.Turn().Other()] = l.Clock, cmp.Or(l.OpponentClock, l.Clock)
		white, black := clocks[chess.White], clocks[chess.Black]
		// Engines take a time of 0 as no limit. The protocol has no delay, and an
		// increment is the nearest thing.
		add("wtime", max(white.Left.Milliseconds(), 1))
		add("btime", max(black.Left.Milliseconds(), 1))
		add("winc", white.Increment.Milliseconds()+white.Delay.Milliseconds())
		add("binc", black.Increment.Milliseconds()+black.Delay.Milliseconds())
		add("movestogo", int64(l.Clock.MovesToGo))
	}
	add("depth", int64(l.Depth))
	add("nodes", int64(min(l.Nodes, 1<<63-1)))
	add("mate", int64(l.Mate))
	if l.MoveTime > 0 {
		add("movetime", max(l.MoveTime.Milliseconds(), 1))
	}
	if len(l.Moves) > 0 { // last, since engines read it to the end of the line
		command = append(command, " searchmoves"...)
		for _, m := range l.Moves {
			command = append(command, " "+formatMove(p, m, chess960)...)
		}
	}
	return string(command)
}
