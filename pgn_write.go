package chess

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// String returns the game in PGN's export format. Reading that and writing it
// again gives the same text. From an illegal move on, which only the caller can
// have put there, moves are written in UCI; [PGNWriter.Write] refuses them.
func (g *PGNGame) String() string {
	f := pgnFormatter{text: make([]byte, 0, 512+8*len(g.orEmpty().Moves))}
	f.game(g.orEmpty())
	return string(f.text)
}

// A PGNWriter writes games in export format, each with one call of the
// underlying writer, so there is nothing to flush.
type PGNWriter struct {
	w      io.Writer
	buffer []byte
}

// NewPGNWriter returns a writer to w.
func NewPGNWriter(w io.Writer) *PGNWriter { return &PGNWriter{w: w} }

// Write writes a game and a blank line. If a move is illegal it writes nothing.
func (w *PGNWriter) Write(g *PGNGame) error {
	if w == nil || w.w == nil {
		return fmt.Errorf("%w: the PGNWriter has nothing to write to", ErrInvalidSetting)
	}
	f := pgnFormatter{text: w.buffer[:0]}
	if f.game(g.orEmpty()); f.err != nil {
		return f.err
	}
	f.newLine()
	w.buffer = f.text
	_, err := w.w.Write(w.buffer)
	return err
}

// A pgnFormatter writes one game.
type pgnFormatter struct {
	text      []byte
	lineStart int
	gap       int  // the last space at which the line may be broken
	glued     bool // the next word needs no space before it
	err       error
}

const pgnLineWidth = 79

func (f *pgnFormatter) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *pgnFormatter) game(g *PGNGame) {
	start, result := g.start(), g.Result
	if start.isZero() {
		_, _, f.err = g.startFromTags()
	}
	if result > Draw {
		f.fail(errNoText(result.String()))
		result = Ongoing
	}
	f.tags(g, &start, result)
	f.newLine()
	f.comments(g.Comments)
	f.line(start, g.Moves, 0)
	f.word(result.String())
	f.newLine()
}

var roster = [...]PGNTag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"}}

// tags writes the seven-tag roster, then the others in their order.
func (f *pgnFormatter) tags(g *PGNGame, start *Position, result Result) {
	if tagged, _, err := g.startFromTags(); !start.isZero() && (err != nil || tagged != *start || g.Tag("FEN") != "") {
		g = &PGNGame{Tags: slices.Clone(g.Tags)}
		g.tagStart(start)
	}
	var written [len(roster)]int
	for i, tag := range roster {
		if written[i] = g.tagIndex(tag.Name); written[i] >= 0 {
			tag.Value = g.Tags[written[i]].Value
		}
		// A Result tag that we cannot read, such as a forfeit's, is all there is.
		if tag.Name == "Result" {
			if _, known := parseResult(tag.Value); known || result != Ongoing {
				tag.Value = result.String()
			}
		}
		f.text = appendTag(f.text, tag.Name, tag.Value)
	}
	for i, tag := range g.Tags {
		if slices.Contains(written[:], i) {
			continue
		}
		if sameName(tag.Name, "Event") {
			tag.Name = "Event2" // a second one would start another game
		}
		f.text = appendTag(f.text, tag.Name, tag.Value)
	}
}

// tagStart makes the tags say where the game starts, changing as little as it can.
func (g *PGNGame) tagStart(start *Position) {
	if chess960, known := g.variant(); !chess960 && !start.castlesAsStandard(start.castling.rooks()) {
		g.SetTag("Variant", "Chess960")
	} else if !known {
		g.SetTag("Variant", "Standard")
	}
	g.SetTag("SetUp", "1")
	// Other programs need all six fields, and rights that the board bears out.
	chess960, _ := g.variant()
	if tagged, _, _ := g.startFromTags(); tagged != *start || !chess960 || len(strings.Fields(g.Tag("FEN"))) != 6 {
		g.SetTag("FEN", start.FEN())
	}
}

func (f *pgnFormatter) line(start Position, moves []PGNMove, depth int) {
	if depth > maxPGNNesting {
		f.fail(fmt.Errorf("%w: variations are nested more than %d deep", ErrSyntax, maxPGNNesting))
		return
	}
	p, next, interrupted := &start, new(Position), true
	for i := range moves {
		m := &moves[i]
		// After the number, a comment cannot be taken for the previous move's.
		opensVariation := i == 0 && depth > 0
		if opensVariation {
			f.comments(m.Before)
		}
		if p.turn == White || interrupted || len(m.Before) > 0 {
			f.number(p)
		}
		if !opensVariation {
			f.comments(m.Before)
		}
		f.move(p, m.Move, next)
		interrupted = f.annotations(p, m, depth)
		p, next = next, p
	}
}

func (f *pgnFormatter) number(p *Position) {
	f.space()
	f.text = append(strconv.AppendInt(f.text, int64(p.moveNumber), 10), '.')
	if p.turn == Black {
		f.text = append(f.text, ".."...)
	}
	f.wrap()
}

func (f *pgnFormatter) move(p *Position, m Move, next *Position) {
	switch legal, ok := p.playRecorded(m, next); {
	case !ok:
		f.fail(p.refuse(m))
		f.word(m.String())
		*next = Position{}
	case legal == 0:
		f.word("--")
	default:
		f.space()
		f.text = p.appendSAN(f.text, legal, next)
		f.wrap()
	}
}

// annotations reports whether it wrote anything after which Black's move needs its number.
func (f *pgnFormatter) annotations(p *Position, m *PGNMove, depth int) (interrupted bool) {
	for _, nag := range m.NAGs {
		f.space()
		f.text = strconv.AppendInt(append(f.text, '$'), int64(nag), 10)
		f.wrap()
	}
	f.comments(m.After)
	for _, variation := range m.Variations {
		if len(variation) == 0 {
			continue
		}
		f.word("(")
		f.glued, interrupted = true, true
		f.line(*p, variation, depth+1)
		if len(f.text)-f.gap >= pgnLineWidth && len(f.text) > f.lineStart {
			f.newLine()
		}
		f.text, f.glued = append(f.text, ')'), false
		f.wrap()
	}
	return interrupted || len(m.After) > 0
}

func (f *pgnFormatter) comments(comments []string) {
	for _, comment := range comments {
		f.comment(comment)
	}
}

var commentCleaner = strings.NewReplacer("}", ")", "\r\n", "\n", "\r", "\n")

// comment never wraps its text, which would change it. PGN has no way to escape
// a closing brace, and lines that could be taken for a game are written apart.
func (f *pgnFormatter) comment(text string) {
	if strings.IndexByte(text, '}') >= 0 || strings.IndexByte(text, '\r') >= 0 {
		text = commentCleaner.Replace(text)
	}
	hasLines := strings.IndexByte(text, '\n') >= 0
	if hasLines && runsIntoGame(text, true) >= 0 {
		f.comments(strings.Split(text, "\n"))
		return
	}
	f.space()
	f.text = append(append(append(f.text, '{'), text...), '}')
	if f.wrap(); hasLines {
		f.lineStart = bytes.LastIndexByte(f.text, '\n') + 1
	}
}

func (f *pgnFormatter) word(text string) {
	f.space()
	f.text = append(f.text, text...)
	f.wrap()
}

func (f *pgnFormatter) space() {
	if !f.glued {
		f.gap, f.text = len(f.text), append(f.text, ' ')
	}
	f.glued = false
}

// wrap moves the last word to a line of its own if it does not fit.
func (f *pgnFormatter) wrap() {
	if len(f.text)-f.lineStart > pgnLineWidth && f.gap > f.lineStart {
		f.text[f.gap], f.lineStart = '\n', f.gap+1
	}
}

func (f *pgnFormatter) newLine() {
	f.text = append(f.text, '\n')
	f.lineStart, f.gap, f.glued = len(f.text), len(f.text), true
}
