package chess

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/pgn"
)

// A PGNGame is the record of a game: tags, annotated moves and a result. Its
// moves are legal, but no draw rule applies to it. The zero value is an empty
// game from the standard start.
type PGNGame struct {
	Tags     []PGNTag // in the order read
	Start    Position // if zero, what the FEN tag says, or the standard start
	Comments []string // on the whole game, before its first move
	Moves    []PGNMove
	Result   Result // if Ongoing, what the Result tag says
}

// A PGNTag is one line of a game's header, such as White or Date.
type PGNTag struct{ Name, Value string }

// A PGNMove is a move with its annotations. A comment is all that stood between
// its braces, spaces included, with "\n" for each line end.
type PGNMove struct {
	Move       Move           // the zero Move is a pass
	clockStyle pgn.ClockStyle // what its game showed [%clk 1:29] to mean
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
// Result sets that field too. Setting FEN sets Start, which is zero if the FEN
// is bad: [PGNWriter.Write] then says why.
func (g *PGNGame) SetTag(name, value string) {
	if g == nil {
		return
	}
	movesStart := pgn.SameName(name, "FEN")
	if pgn.SameName(name, "Variant") && g.Tag("FEN") != "" { // it says how to read the FEN
		tagged, _ := g.startFromTags()
		movesStart = g.Start == tagged
	}
	g.putTag(name, value)
	if movesStart {
		g.Start, _ = g.startFromTags()
	}
	if pgn.SameName(name, "Result") {
		g.Result = resultOfTag(value)
	}
}

func (g *PGNGame) putTag(name, value string) {
	if i := g.tagIndex(name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, PGNTag{name, value})
	}
}

func (g *PGNGame) tagIndex(name string) int {
	tags := g.orEmpty().Tags
	for i := range tags {
		if pgn.SameName(tags[i].Name, name) {
			return i
		}
	}
	return -1
}

func (g *PGNGame) orEmpty() *PGNGame {
	if g == nil {
		return &PGNGame{}
	}
	return g
}

func resultOfTag(value string) Result {
	result, _ := pgn.ParseResult(value)
	return Result(result)
}

func (g *PGNGame) result() Result {
	if g.Result != Ongoing {
		return g.Result
	}
	return resultOfTag(g.Tag("Result"))
}

// start returns the zero Position if the tags that it falls back on are bad.
func (g *PGNGame) start() Position {
	if !g.orEmpty().Start.isZero() {
		return g.Start
	}
	p, _ := g.startFromTags()
	return p
}

func (g *PGNGame) variant() pgn.Variant { return pgn.ParseVariant(g.Tag("Variant")) }

func (g *PGNGame) startFromTags() (Position, error) {
	dialect := unknownDialect
	switch g.variant() {
	case pgn.Standard:
		dialect = standardDialect
	case pgn.Chess960:
		dialect = chess960Dialect
	case pgn.OtherVariant:
		return Position{}, fmt.Errorf("%w: the variant %s is neither standard chess nor Chess960", ErrInvalidPosition, chars.Quote(g.Tag("Variant")))
	}
	if fen := g.Tag("FEN"); fen != "" {
		return parseFEN(fen, dialect)
	}
	return startPosition, nil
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

// A PGNStep is one move met on a walk through a game.
type PGNStep struct {
	*PGNMove
	From, To Position // before and after the move
	Depth    int      // 0 on the main line, 1 in its variations, and so on
	Ply      int      // 1 for the game's first move, and for any move played instead of it
}

// Walk yields every move in the order written: each move, then its variations,
// then the next. The caller may change a step's annotations on the way.
// Variations that it adds are not visited, nor any if it removes them all.
func (g *PGNGame) Walk() iter.Seq[PGNStep] {
	return func(yield func(PGNStep) bool) { walk(PGNStep{To: g.start()}, g.orEmpty().Moves, true, yield) }
}

// WalkMainLine is like Walk, but leaves out the variations.
func (g *PGNGame) WalkMainLine() iter.Seq[PGNStep] {
	return func(yield func(PGNStep) bool) { walk(PGNStep{To: g.start()}, g.orEmpty().Moves, false, yield) }
}

// walk goes along a line that follows a step, at that step's depth.
func walk(step PGNStep, line []PGNMove, descend bool, yield func(PGNStep) bool) bool {
	for i := range line {
		m := &line[i]
		var variations [][]PGNMove
		if descend {
			variations = slices.Clone(m.Variations)
		}
		step = PGNStep{m, step.To, step.To.afterRecorded(m.Move), step.Depth, step.Ply + 1}
		if step.Depth > pgn.MaxNesting || !yield(step) {
			return false
		}
		for _, variation := range variations {
			if len(m.Variations) > 0 && !walk(PGNStep{To: step.From, Depth: step.Depth + 1, Ply: step.Ply - 1}, variation, true, yield) {
				return false
			}
		}
	}
	return true
}

func (p *Position) afterRecorded(m Move) (next Position) {
	p.playRecorded(m, &next)
	return next
}

// playRecorded is play for a move that may be a pass, or illegal. It returns
// the move as it is generated, and leaves next alone if it is illegal.
func (p *Position) playRecorded(m Move, next *Position) (legal Move, ok bool) {
	if m == 0 && !p.isZero() && p.checkers() == 0 {
		p.pass(next)
		return 0, true
	}
	legal = p.legalForm(m)
	if legal != 0 {
		p.play(legal, next)
	}
	return legal, legal != 0
}

// The standard's Termination tag cannot tell a resignation from a mate, so a
// Game adds two of its own.
const (
	endingTag  = "Ending"  // the Reason
	endedByTag = "EndedBy" // who resigned, forfeited or ran out of time
)

// timeControlTags are for when the sides' controls differ.
var timeControlTags = [...]string{White: "WhiteTimeControl", Black: "BlackTimeControl"}

// PGN returns the game's record, with its start, its clocks, its result and how
// it ended. Add the players with [PGNGame.SetTag].
func (g *Game) PGN() *PGNGame {
	g = g.orZero()
	start, _ := g.PositionAt(0)
	record := &PGNGame{Start: start, Moves: make([]PGNMove, g.Ply()), Result: g.outcome.Result}
	for i, m := range g.Moves() {
		record.Moves[i].Move = m
	}
	record.recordClocks(g)
	switch g.outcome.Reason {
	case NoReason, Recorded:
		return record
	case Timeout:
		record.SetTag("Termination", "time forfeit")
	case Forfeit, Aborted:
		record.SetTag("Termination", "abandoned")
	default:
		record.SetTag("Termination", "normal")
	}
	record.SetTag(endingTag, g.outcome.Reason.String())
	if g.endedBy.ok {
		record.SetTag(endedByTag, g.endedBy.color.String())
	}
	return record
}

func (g *PGNGame) recordClocks(game *Game) {
	if !game.clocks.IsSet() {
		return
	}
	controls := [...]TimeControl{game.TimeControl(White), game.TimeControl(Black)}
	if controls[White] == controls[Black] {
		g.SetTag("TimeControl", controls[White].String())
	} else {
		g.SetTag(timeControlTags[White], controls[White].String())
		g.SetTag(timeControlTags[Black], controls[Black].String())
	}
	mover := g.Start.turn
	for i, left := range game.clocks.Readings() {
		if controls[mover] != (TimeControl{}) {
			g.Moves[i].SetClock(left)
		}
		mover = mover.Other()
	}
}

// timeControl is zero if the tags give none that can be read.
func (g *PGNGame) timeControl(c Color) TimeControl {
	text := cmp.Or(g.Tag(timeControlTags[c]), g.Tag("TimeControl"), "-")
	control, _ := ParseTimeControl(text)
	return control
}

// Game replays the main line under some rules, with the clocks that the
// TimeControl tag and the %clk comments give. They start with the next Tick.
//
// It never drops a move or the result: a record that has a pass, or that those
// rules would have ended sooner or otherwise, is an error. [NoDrawRules] hold
// every real game, and play that went on in a dead position is always kept. A
// result with no cause on the board has the Reason [Recorded], unless [Game.PGN]
// wrote the cause down, or the Termination tag gives one that fits the result.
func (g *PGNGame) Game(rules Rules) (*Game, error) {
	g = g.orEmpty()
	game, err := newGame(g.start(), rules)
	if err != nil {
		return nil, err
	}
	game.setTimeControl(g.timeControl(White), g.timeControl(Black))
	for i := range g.Moves {
		if err := game.replay(g.Moves[i].Move); err != nil {
			return nil, err
		}
		if !game.clocks.IsSet() {
			continue
		}
		if left, ok := g.Moves[i].Clock(); ok {
			game.clocks.MoveWith(left)
		} else {
			game.clocks.Move()
		}
	}
	switch result := g.result(); {
	case result > Draw || game.outcome.Over() && result != Ongoing && result != game.outcome.Result:
		return nil, fmt.Errorf("%w: the result is %v, but the board shows %v", ErrNotAllowed, result, game.outcome)
	case game.outcome.Over():
		return game, nil
	}
	if err := game.endAs(g.ending(game)); err != nil {
		return nil, err
	}
	if game.outcome.Reason == Timeout && game.endedBy.color == game.history.current.turn {
		game.clocks.RunOut()
	}
	return game, nil
}

// ending says how a record ended whose last position does not end it.
func (g *PGNGame) ending(game *Game) ending {
	result, last := g.result(), &game.history.current
	var tagged ending
	tagged.outcome.Result = result
	hasReason := tagged.outcome.Reason.UnmarshalText([]byte(g.Tag(endingTag))) == nil
	tagged.by.ok = tagged.by.color.UnmarshalText([]byte(g.Tag(endedByTag))) == nil
	switch {
	case !hasReason:
	case game.allows(tagged):
		return tagged
	case tagged.outcome == Outcome{Draw, Resignation} && tagged.by.ok && last.lossOrDraw(tagged.by.color) == Draw:
		// It was played under DeadPositions, and these rules keep only its result.
	case result != Ongoing && (tagged.by.ok || tagged.outcome.Reason == Agreement):
		return tagged // to be refused
	}

	winner, decided := result.Winner()
	switch termination := pgn.ParseTermination(g.Tag("Termination")); {
	case termination == pgn.TimeForfeit && decided:
		// Most servers look at the material alone.
		if flagged := (ending{Outcome{result, Timeout}, someColor(winner.Other())}); game.allows(flagged) {
			return flagged
		}
	case termination == pgn.TimeForfeit:
		for _, flagged := range [...]Color{last.turn, last.turn.Other()} {
			if last.lossOrDraw(flagged) == result {
				return ending{Outcome{result, Timeout}, someColor(flagged)}
			}
		}
	case termination != pgn.OtherTermination && decided:
		return ending{Outcome{result, Forfeit}, someColor(winner.Other())}
	case termination == pgn.Abandoned && result == Ongoing:
		return ending{outcome: Outcome{Ongoing, Aborted}}
	}
	switch {
	case result == Draw && game.ClaimableDraw() != NoReason:
		return ending{outcome: Outcome{Draw, game.ClaimableDraw()}}
	case !decided && game.rules.DeadPositions && last.isDead(true):
		return ending{outcome: Outcome{Draw, DeadPosition}}
	case result == Ongoing:
		return ending{}
	}
	return ending{outcome: Outcome{result, Recorded}}
}
