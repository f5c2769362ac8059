package chess

import "slices"

// A pgnBuilder puts the parts of a game together as they are read.
type pgnBuilder struct {
	game   PGNGame // its Moves are a stack: each open variation lies above its parent
	line   pgnLine
	parent []pgnLine

	// What waits for the next move, or else for the end of the line.
	comments []string
	nags     []NAG

	commentRoom   arena[string]
	nagRoom       arena[NAG]
	moveRoom      arena[PGNMove]
	variationRoom arena[[]PGNMove]
}

// An arena cuts small slices from larger ones, to spare allocations.
type arena[T any] []T

func (a *arena[T]) cut(n int) []T {
	if cap(*a)-len(*a) < n {
		*a = make([]T, 0, max(n, min(2*cap(*a), 4096), 16))
	}
	*a = (*a)[:len(*a)+n]
	return slices.Clip((*a)[len(*a)-n:])
}

// addTo is append, with a new list cut from the arena.
func (a *arena[T]) addTo(list []T, item T) []T {
	if list == nil {
		list = a.cut(1)[:0]
	}
	return append(list, item)
}

// reset keeps the memory only if the last game is done with.
func (a *arena[T]) reset(reuse bool) {
	if *a = (*a)[:0]; !reuse {
		*a = nil
	}
}

// A pgnLine is the main line or a variation, while it is open.
type pgnLine struct {
	first     int         // its first move's index
	positions [2]Position // before and after its last move, by turns; their hashes and counters are not kept up
	latest    uint8
	branched  bool // its last move has had a variation
}

func (b *pgnBuilder) reset(reuse bool) {
	b.game = PGNGame{Tags: b.game.Tags[:0], Moves: b.game.Moves[:0]}
	b.line, b.parent, b.comments, b.nags = pgnLine{}, b.parent[:0], nil, nil
	b.commentRoom.reset(reuse)
	b.nagRoom.reset(reuse)
	b.moveRoom.reset(reuse)
	b.variationRoom.reset(reuse)
}

func (b *pgnBuilder) addTag(tag PGNTag) {
	if len(b.game.Tags) == 0 {
		b.comments = nil // a note above the tags is about the file
	}
	b.game.Tags = append(b.game.Tags, tag)
}

func (b *pgnBuilder) startAt(start Position) {
	b.game.Start, b.line.positions[0] = start, start
	b.game.Comments, b.comments = b.comments, nil
}

func (b *pgnBuilder) position() *Position { return &b.line.positions[b.line.latest&1] }

func (b *pgnBuilder) lastMove() *PGNMove {
	if len(b.game.Moves) == b.line.first {
		return nil
	}
	return &b.game.Moves[len(b.game.Moves)-1]
}

// addMove takes a legal move or pass.
func (b *pgnBuilder) addMove(m Move) {
	before := b.position()
	b.line.latest, b.line.branched = b.line.latest^1, false
	if m == 0 {
		before.pass(b.position())
	} else {
		before.playBare(m, b.position())
	}
	n := len(b.game.Moves)
	if n == cap(b.game.Moves) {
		b.game.Moves = slices.Grow(b.game.Moves, max(n, 32))
	}
	b.game.Moves = b.game.Moves[:n+1]
	// Writing a pointer is slow while the collector runs, and most are nil already.
	added := &b.game.Moves[n]
	if added.Move = m; added.After != nil {
		added.After = nil
	}
	if added.NAGs != nil || added.Before != nil || added.Variations != nil || b.comments != nil || b.nags != nil {
		added.NAGs, added.Before, added.Variations = b.nags, b.comments, nil
		b.comments, b.nags = nil, nil
	}
}

// addComment gives a comment to the move before it, unless a move number or a
// variation has come between.
func (b *pgnBuilder) addComment(text string, afterNumber bool) {
	list := &b.comments
	if last := b.lastMove(); last != nil && !afterNumber && !b.line.branched && b.comments == nil {
		list = &last.After
	}
	*list = b.commentRoom.addTo(*list, text)
}

func (b *pgnBuilder) addNAG(nag NAG) {
	if last := b.lastMove(); last != nil {
		last.NAGs = b.nagRoom.addTo(last.NAGs, nag)
	} else {
		b.nags = append(b.nags, nag)
	}
}

// branch opens a variation on the last move.
func (b *pgnBuilder) branch() {
	b.parent = append(b.parent, b.line)
	b.line.first, b.line.latest, b.line.branched = len(b.game.Moves), b.line.latest^1, false
}

// rejoin closes a variation. One with no moves leaves only its comments and NAGs.
func (b *pgnBuilder) rejoin() {
	b.placeWaitingComments()
	variation := b.moveRoom.cut(len(b.game.Moves) - b.line.first)
	copy(variation, b.game.Moves[b.line.first:])
	b.game.Moves = b.game.Moves[:b.line.first]
	b.line, b.parent = b.parent[len(b.parent)-1], b.parent[:len(b.parent)-1]
	if len(variation) > 0 {
		b.lastMove().Variations, b.line.branched = b.variationRoom.addTo(b.lastMove().Variations, variation), true
	}
	b.lastMove().NAGs, b.nags = append(b.lastMove().NAGs, b.nags...), nil
}

func (b *pgnBuilder) placeWaitingComments() {
	if last := b.lastMove(); last != nil && b.comments != nil {
		last.After, b.comments = append(last.After, b.comments...), nil
	}
}

func (b *pgnBuilder) finish() {
	b.placeWaitingComments()
	b.game.Comments = append(b.game.Comments, b.comments...)
}
