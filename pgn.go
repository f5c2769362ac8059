package chess

import (
	"iter"
	"slices"
)

// A PGNGame is the record of a game: tags, annotated moves and a result. Its
// moves are legal, but no draw rule applies to it. The zero value is an empty
// game from the standard start.
type PGNGame struct {
	Tags     []PGNTag // in the order read
	Start    Position // if zero, what the FEN tag says, or the standard start
	Comments []string // on the whole game, before its first move
	Moves    []PGNMove
	Result   Result
}

// A PGNTag is one line of a game's header, such as White or Date.
type PGNTag struct{ Name, Value string }

// A PGNMove is a move with its annotations. A comment is all that stood between
// its braces, spaces included, with "\n" for each line end.
type PGNMove struct {
	Move       Move // the zero Move is a pass
	NAGs       []NAG
	Before     []string    // comments
	After      []string    // comments
	Variations [][]PGNMove // lines played instead of this move
}

// Tag returns the value of the first tag with a name, or "".
func (g *PGNGame) Tag(name string) string {
	if i := g.tagIndex(name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag changes the first tag with a name, or adds one at the end. Setting
// Result sets that field too. The SetUp and FEN tags are written from Start.
func (g *PGNGame) SetTag(name, value string) {
	if g != nil && sameName(name, "Result") {
		g.Result, _ = parseResult(value)
	}
	if i := g.tagIndex(name); i >= 0 {
		g.Tags[i].Value = value
	} else if g != nil {
		g.Tags = append(g.Tags, PGNTag{name, value})
	}
}

func (g *PGNGame) tagIndex(name string) int {
	return slices.IndexFunc(g.orEmpty().Tags, func(tag PGNTag) bool { return sameName(tag.Name, name) })
}

func (g *PGNGame) orEmpty() *PGNGame {
	if g == nil {
		return &PGNGame{}
	}
	return g
}

// MainLine returns the moves that were played, without the variations.
func (g *PGNGame) MainLine() []Move {
	moves := make([]Move, len(g.orEmpty().Moves))
	for i := range moves {
		moves[i] = g.Moves[i].Move
	}
	return moves
}

// Final returns the position at the end of the main line, or the zero Position
// if the caller has put an illegal move there.
func (g *PGNGame) Final() Position {
	p := g.start()
	for i := range g.orEmpty().Moves {
		p = p.afterRecorded(g.Moves[i].Move)
	}
	return p
}

// start returns the zero Position if the tags that it falls back on are bad.
func (g *PGNGame) start() Position {
	if !g.orEmpty().Start.isZero() {
		return g.Start
	}
	p, _, _ := g.startFromTags()
	return p
}

// A PGNStep is one move met on a walk through a game.
type PGNStep struct {
	*PGNMove
	From, To Position // before and after the move
	Depth    int      // 0 on the main line, 1 in its variations, and so on
}

// Walk yields every move in the order written: each move, then its variations,
// then the next. The caller may change a step's annotations on the way.
func (g *PGNGame) Walk() iter.Seq[PGNStep] {
	return func(yield func(PGNStep) bool) { walk(g.start(), g.orEmpty().Moves, 0, yield) }
}

func walk(p Position, line []PGNMove, depth int, yield func(PGNStep) bool) bool {
	for i := range line {
		next := p.afterRecorded(line[i].Move)
		if depth > maxPGNNesting || !yield(PGNStep{&line[i], p, next, depth}) {
			return false
		}
		for _, variation := range line[i].Variations {
			if !walk(p, variation, depth+1, yield) {
				return false
			}
		}
		p = next
	}
	return true
}

func (p *Position) afterRecorded(m Move) (next Position) {
	p.playRecorded(m, &next)
	return next
}

// playRecorded is play for a move that may be a pass, or illegal. It returns
// the generated form, and leaves next alone if there is none.
func (p *Position) playRecorded(m Move, next *Position) (legal Move, ok bool) {
	if m == 0 && !p.isZero() && p.checkers() == 0 {
		p.pass(next)
		return 0, true
	}
	if legal = p.legalForm(m); legal != 0 {
		p.play(legal, next)
	}
	return legal, legal != 0
}
