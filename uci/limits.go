package uci

import (
	"time"

	"github.com/chess/chess"
)

// Limits say what a search is asked for. It ends at the first limit that it
// meets. A zero field sets no limit.
type Limits struct {
	Depth    int           // plies
	Nodes    uint64        // positions visited
	MoveTime time.Duration // for this move
	Mate     int           // stop at a mate in so many moves

	Clock         *chess.Clock // of the side to move; the engine shares out the time
	OpponentClock *chess.Clock // nil if it is not known

	Moves []chess.Move // unless it is empty, the only moves to choose among
	Lines int          // how many of the best moves to report; 0 means 1
}
