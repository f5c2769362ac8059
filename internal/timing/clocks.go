package timing

import "time"

// Clocks is both sides' time. Sides are 0 and 1, and take turns. It is a value:
// a copy is independent of the original. The zero Clocks is an untimed game, in
// which no method does anything.
type Clocks struct {
	controls *[2]Control // never changed
	latest   *reading    // nil before the first move
	turn     uint8
	spent    time.Duration // on this turn, the delay included
	running  bool
	lastTick time.Time
}

// A reading is the mover's time after a move. Readings never change.
type reading struct {
	left     time.Duration
	moves    int // of both sides, this one included
	previous *reading
}

// New returns clocks that have not started, with a side to move.
func New(controls [2]Control, turn uint8) Clocks {
	if controls[0].IsZero() && controls[1].IsZero() {
		return Clocks{}
	}
	return Clocks{controls: &controls, turn: turn}
}

// IsSet reports whether either side has a clock.
func (c *Clocks) IsSet() bool { return c.controls != nil }

// Control returns a side's control.
func (c *Clocks) Control(side uint8) Control {
	if !c.IsSet() {
		return Control{}
	}
	return c.controls[side]
}

func (c *Clocks) times(side uint8) bool { return c.IsSet() && !c.controls[side].IsZero() }

// atTurnStart returns a side's time when the current turn began, and how many moves it has made.
func (c *Clocks) atTurnStart(side uint8) (left time.Duration, moves int) {
	r := c.latest
	if r != nil && side == c.turn {
		r = r.previous
	}
	if r == nil {
		return c.controls[side].Start(), 0
	}
	return r.left, (r.moves + 1) / 2
}

// A Face is what one side's clock shows.
type Face struct {
	Left, Increment time.Duration
	Delay           time.Duration // what is left of it
	MovesToGo       int
}

// Face returns a side's clock as of the last Tick, if it has one.
func (c *Clocks) Face(side uint8) (Face, bool) {
	if !c.times(side) {
		return Face{}, false
	}
	left, moves := c.atTurnStart(side)
	period, movesToGo := c.controls[side].after(moves)
	face := Face{left, period.Increment, period.Delay, movesToGo}
	if side == c.turn {
		face.Left -= max(c.spent-period.Delay, 0)
		face.Delay = max(period.Delay-c.spent, 0)
	}
	return face, true
}

// Deadline returns when the running flag falls.
func (c *Clocks) Deadline() (time.Time, bool) {
	face, ok := c.Face(c.turn)
	if !ok || !c.running {
		return time.Time{}, false
	}
	return c.lastTick.Add(face.Left + face.Delay), true
}

// Tick lets time pass for the side to move, and reports whether its flag falls.
// The first Tick only starts the clock. An earlier time than the last counts as that.
func (c *Clocks) Tick(now time.Time) (flagFell bool) {
	var passed time.Duration
	if c.running {
		passed = max(now.Sub(c.lastTick), 0)
	}
	c.Note(now)
	face, ok := c.Face(c.turn)
	if !ok {
		return false
	}
	allowed := face.Left + face.Delay
	c.spent += min(passed, allowed)
	return passed >= allowed
}

// Note is a Tick that charges nobody.
func (c *Clocks) Note(now time.Time) {
	if c.IsSet() && (!c.running || now.After(c.lastTick)) {
		c.running, c.lastTick = true, now
	}
}

// Stop forgets the time of day. The clocks keep what they show.
func (c *Clocks) Stop() { c.running, c.lastTick = false, time.Time{} }

// RunOut takes all the time of the side to move.
func (c *Clocks) RunOut() {
	face, _ := c.Face(c.turn)
	c.spent += face.Left + face.Delay
}

// Move ends a turn. Before the first Tick it costs and earns nothing, but counts towards a period.
func (c *Clocks) Move() {
	if c.IsSet() {
		c.MoveWith(c.leftAfterMove())
	}
}

func (c *Clocks) leftAfterMove() time.Duration {
	face, _ := c.Face(c.turn)
	control, left := &c.controls[c.turn], face.Left
	if c.running {
		left += face.Increment
	}
	if face.MovesToGo == 1 {
		_, moves := c.atTurnStart(c.turn)
		next, _ := control.after(moves + 1)
		left += next.Time
	}
	return left
}

// MoveWith ends a turn, after which the mover is known to have so much time.
// If there is a fixed time for each move, that is what it has.
func (c *Clocks) MoveWith(left time.Duration) {
	if !c.IsSet() {
		return
	}
	next := &reading{moves: 1, previous: c.latest}
	switch control := &c.controls[c.turn]; {
	case control.isPerMove():
		next.left = control.Start()
	case !control.IsZero():
		next.left = min(max(left, 0), MaxLeft)
	}
	if c.latest != nil {
		next.moves += c.latest.moves
	}
	c.latest, c.turn, c.spent = next, 1-c.turn, 0
}

// Undo gives both sides the time that they had when the last move's turn began.
func (c *Clocks) Undo() {
	if c.latest != nil {
		c.latest, c.turn, c.spent = c.latest.previous, 1-c.turn, 0
	}
}

// Readings returns the mover's time after each move. It is 0 for a side with no clock.
func (c *Clocks) Readings() []time.Duration {
	if c.latest == nil {
		return nil
	}
	all := make([]time.Duration, c.latest.moves)
	for r := c.latest; r != nil; r = r.previous {
		all[r.moves-1] = r.left
	}
	return all
}
