package budget

import "time"

// A Clock is the time of the side to move.
type Clock struct {
	Left      time.Duration
	Increment time.Duration
	MovesToGo int           // until more time is added; 0 if it never is
	Delay     time.Duration // passes before Left starts to run
}

// plan returns how long a move should take, and how long it may.
func (c *Clock) plan() (aim, limit time.Duration) {
	const (
		longest       = 1000 * time.Hour // keeps the sums from overflowing
		expectedMoves = 22
	)
	left, increment := min(max(c.Left, 0), longest), min(max(c.Increment, 0), longest)
	moves := expectedMoves
	if c.MovesToGo > 0 {
		moves = min(c.MovesToGo, expectedMoves-1) + 1
	}
	aim = left/time.Duration(moves) + increment*3/4
	limit = min(4*aim, left*3/5)
	free := min(max(c.Delay, 0), longest) * 3 / 4 // a delay cannot be saved up
	return min(aim, limit/2) + free, limit + free
}

// ShouldMove reports whether another depth would be a waste of the Clock. The
// more depths the best move has been steady for, the sooner that is.
func (b *Budget) ShouldMove(steady, choices int) bool {
	percentOfAim := [...]time.Duration{130, 100, 80, 70, 62, 56, 50}
	enough := b.aim / 100 * percentOfAim[min(steady, len(percentOfAim)-1)]
	return !b.began.IsZero() && (choices == 1 || time.Since(b.began) >= enough)
}
