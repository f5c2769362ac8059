package chess

import "time"

// A Clock is the time of the side to move, from which a [Searcher] decides how
// long to think. Take off what the network or the interface will use.
type Clock struct {
	Left      time.Duration // if it is zero or less, the move comes almost at once
	Increment time.Duration // added after each move
	MovesToGo int           // until more time is added; 0 if it never is
}

// plan returns how long a move should take, and how long it may.
func (c *Clock) plan() (aim, limit time.Duration) {
	const longest = 1000 * time.Hour // keeps the sums from overflowing
	left, increment := min(max(c.Left, 0), longest), min(max(c.Increment, 0), longest)
	moves := 22
	if c.MovesToGo > 0 {
		moves = min(c.MovesToGo, moves-1) + 1
	}
	aim = left/time.Duration(moves) + increment*3/4
	limit = min(4*aim, left*3/5)
	return min(aim, limit/2), limit
}
