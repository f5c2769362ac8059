package chess

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/pgn"
)

// String returns the game in PGN's export format. Reading that and writing it
// again gives the same text, unless [PGNWriter.Write] would refuse the game.
// From an illegal move on, moves are written in UCI. The text stops inside
// variations that are nested past the limit, or after 64 MB.
func (g *PGNGame) String() string {
	g = g.orEmpty()
	f := pgnFormatter{sizeLimit: 16 * MaxPGNGameSize}
	f.Text = make([]byte, 0, 512+8*len(g.Moves))
	f.game(g)
	return string(f.Text)
}

// A PGNWriter writes games in export format, each with one call of the
// underlying writer, so there is nothing to flush.
type PGNWriter struct {
	// Letters is the language of the moves. Few programs read any but English, which is the zero value.
	Letters Letters

	w      io.Writer
	buffer []byte
}

// NewPGNWriter returns a writer to w.
func NewPGNWriter(w io.Writer) *PGNWriter { return &PGNWriter{w: w} }

// Write writes a game and a blank line. It writes nothing of a game that a
// [PGNReader] would refuse: one with an illegal move, a bad FEN, a variant that
// is not ours, or more than the limits allow.
func (w *PGNWriter) Write(g *PGNGame) error {
	if w == nil || w.w == nil {
		return fmt.Errorf("%w: the PGNWriter has nothing to write to", ErrInvalidSetting)
	}
	letters, err := w.Letters.alphabet()
	if err != nil {
		return err
	}
	f := pgnFormatter{letters: letters, sizeLimit: MaxPGNGameSize}
	f.Text = w.buffer[:0]
	f.game(g.orEmpty())
	if cause := f.Fault(); cause != "" {
		f.fail(fmt.Errorf("%w: %s", ErrSyntax, cause))
	}
	if f.err != nil {
		return f.err
	}
	f.NewLine()
	w.buffer = f.Text
	_, err = w.w.Write(w.buffer)
	return err
}

// A pgnFormatter writes one game.
type pgnFormatter struct {
	pgn.Formatter
	letters   *movetext.Alphabet
	sizeLimit int
	err       error // the first
}

func (f *pgnFormatter) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *pgnFormatter) game(g *PGNGame) {
	start, result := g.start(), g.result()
	if result > Draw {
		f.fail(fmt.Errorf("%w: %v is out of range", ErrSyntax, result))
		result = Ongoing
	}
	f.tags(f.withStartTags(g, &start), result)
	f.NewLine()
	f.Comments(g.Comments)
	if f.line(start, g.Moves, false) {
		f.Word(result.String())
	}
	f.NewLine()
}

// withStartTags returns a game whose tags say where g starts. It changes as little as it can.
func (f *pgnFormatter) withStartTags(g *PGNGame, start *Position) *PGNGame {
	tagged, err := g.startFromTags()
	variant := g.variant()
	if start.isZero() || variant == pgn.OtherVariant {
		f.fail(err)
	}
	if start.isZero() || *start == startPosition && g.Tag("FEN") == "" {
		return g
	}
	g = &PGNGame{Tags: slices.Clone(g.Tags)}
	needs960 := !start.castlesAsStandard(start.castling.rooks())
	is960Start := start.isStartingArray() && start.board != startPosition.board && start.castling != 0
	if variant == pgn.NoVariant && (needs960 || is960Start) || variant == pgn.Standard && needs960 {
		g.putTag("Variant", "Chess960")
		tagged, _ = g.startFromTags()
	}
	g.putTag("SetUp", "1")
	// Other programs need all six fields, and rights that the board bears out.
	if tagged != *start || g.variant() != pgn.Chess960 || len(strings.Fields(g.Tag("FEN"))) != 6 {
		g.putTag("FEN", start.FEN())
	}
	return g
}

// tags writes the seven-tag roster, then the others in their order.
func (f *pgnFormatter) tags(g *PGNGame, result Result) {
	var written [len(pgn.Roster)]int
	for i, tag := range pgn.Roster {
		value := tag.Default
		written[i] = g.tagIndex(tag.Name)
		if written[i] >= 0 {
			value = g.Tags[written[i]].Value
		}
		// A Result tag that is no result, such as a forfeit's, is all that there is to say.
		if tag.Name == "Result" && result != Ongoing {
			value = result.String()
		}
		f.Tag(tag.Name, value)
	}
	for i, tag := range g.Tags {
		if slices.Contains(written[:], i) {
			continue
		}
		if pgn.SameName(tag.Name, "Event") {
			tag.Name = "Event2" // a second one would start another game
		}
		f.Tag(tag.Name, tag.Value)
	}
}

// line reports whether it came to its end.
func (f *pgnFormatter) line(start Position, moves []PGNMove, isVariation bool) bool {
	p, next, interrupted := &start, new(Position), true
	for i := range moves {
		if f.Overflows(f.sizeLimit) {
			return false
		}
		m := &moves[i]
		// After the number, a comment cannot be taken for the previous move's.
		opensVariation := i == 0 && isVariation
		if opensVariation {
			f.Comments(m.Before)
		}
		if p.turn == White || interrupted || len(m.Before) > 0 {
			f.Number(int(p.moveNumber), p.turn == Black)
		}
		if !opensVariation {
			f.Comments(m.Before)
		}
		f.move(p, m.Move, next)
		for _, nag := range m.NAGs {
			f.NAG(uint8(nag))
		}
		f.Comments(m.After)
		interrupted = len(m.After) > 0
		for _, variation := range m.Variations {
			if len(variation) == 0 {
				continue
			}
			f.Open()
			if !f.line(*p, variation, true) {
				return false
			}
			f.Close()
			interrupted = true
		}
		p, next = next, p
	}
	return true
}

func (f *pgnFormatter) move(p *Position, m Move, next *Position) {
	switch legal, ok := p.playRecorded(m, next); {
	case !ok:
		f.fail(p.refuse(m))
		f.Word(m.String())
		*next = Position{}
	case legal == 0:
		f.Word("--")
	case f.letters != nil:
		f.Word(p.san(legal, f.letters))
	default:
		f.StartWord()
		f.Text = p.appendSAN(f.Text, legal, next)
		f.EndWord()
	}
}
