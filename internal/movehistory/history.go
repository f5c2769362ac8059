// Package movehistory holds what a search learns that is true of many positions:
// which quiet moves do well, and where the evaluation is wrong.
//
// A side is 0 or 1, a piece is below 16, and a move is origin<<6 | target.
package movehistory

// Max is the greatest score in each of the three tables that speak for a move.
const Max = 16384

type score int16

// add moves a score less the nearer it is to its limit ("history gravity").
func (s *score) add(bonus, limit int) { *s += score(bonus - int(*s)*max(bonus, -bonus)/limit) }

// A Continuation scores moves, by piece and target, as answers to one earlier move.
type Continuation [16][64]score

// Moves is the history of quiet moves. The zero value has learned nothing.
type Moves struct {
	butterfly     [2][4][64 * 64]score  // by side, whether origin and target are threatened, and move
	continuations [16][64]*Continuation // by the earlier move's piece and target
}

// A Context is what history knows of the position in which a move is played.
type Context struct {
	Side       uint8
	Threatened uint64 // the squares that the other side attacks
	// The continuations of the opponent's last move, and of our own.
	AfterTheirs, AfterOurs *Continuation
}

// After returns a move's continuation. Each is made when it is first needed: a
// short search needs few.
func (h *Moves) After(piece, target uint8) *Continuation {
	c := &h.continuations[piece&15][target&63]
	if *c == nil {
		*c = new(Continuation)
	}
	return *c
}

func (h *Moves) butterflyOf(c *Context, move uint16) *score {
	threats := c.Threatened>>(move>>6&63)&1<<1 | c.Threatened>>(move&63)&1
	return &h.butterfly[c.Side&1][threats][move&4095]
}

// Score says how well a move has lately done.
func (h *Moves) Score(c *Context, piece uint8, move uint16) int {
	return int(*h.butterflyOf(c, move)) + int(c.AfterTheirs[piece&15][move&63]) + int(c.AfterOurs[piece&15][move&63])
}

// Update gives a move a bonus, which is negative if it did badly.
func (h *Moves) Update(c *Context, piece uint8, move uint16, bonus int) {
	h.butterflyOf(c, move).add(bonus, Max)
	c.AfterTheirs[piece&15][move&63].add(bonus, Max)
	c.AfterOurs[piece&15][move&63].add(bonus, Max)
}

// Clear forgets everything, but keeps the memory.
func (h *Moves) Clear() {
	clear(h.butterfly[:])
	for piece := range h.continuations {
		for _, c := range &h.continuations[piece] {
			if c != nil {
				*c = Continuation{}
			}
		}
	}
}
