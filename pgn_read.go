package chess

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

// MaxPGNGameSize is the most bytes that one game in PGN may take.
const MaxPGNGameSize = 4 << 20

const maxPGNNesting = 1000 // variations within variations

// A PGNError is a fault in one game. The reader goes on with the next.
type PGNError struct {
	Game         int // counted from 1, bad games included
	Line, Column int // counted from 1
	Err          error
}

// Error returns the place and the cause.
func (e *PGNError) Error() string {
	return fmt.Sprintf("PGN game %d, line %d, column %d: %v", e.Game, e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *PGNError) Unwrap() error { return e.Err }

// A PGNReader reads games one by one, in memory that does not grow with their
// number, and checks every move. docs/pgn.md lists what it forgives.
type PGNReader struct {
	// ReuseGame lets Read return the same PGNGame each time, with its slices
	// overwritten, which is faster. Strings stay valid.
	ReuseGame bool

	parser  pgnParser
	games   int
	midGame bool // the last game was refused before its end
}

// NewPGNReader returns a reader of r, which it buffers. The text may be in
// UTF-8 or in any encoding that extends ASCII; UTF-16 needs a decoder first.
func NewPGNReader(r io.Reader) *PGNReader {
	reader := &PGNReader{}
	reader.parser.source = r
	return reader
}

// Read returns the next game, or io.EOF when there is none. After a [*PGNError]
// it goes on with the game that follows. Any other error is the source's own,
// and is final.
func (r *PGNReader) Read() (*PGNGame, error) {
	if r == nil || r.parser.source == nil {
		return nil, io.EOF
	}
	p := &r.parser
	if r.midGame {
		p.skipToTags()
	}
	p.skipBlanks()
	if r.games == 0 && p.refuseUTF16() {
		r.games++
		return nil, p.fault
	}

	if r.games == gamesBeforeLexicon {
		p.lexicon = new(lexicon)
	}
	found := p.parseGame(r.ReuseGame, r.games == 0)
	r.midGame = p.abandoned
	if !found || p.starved && !p.ranOut() && !p.marked {
		p.at = len(p.text)
		return nil, p.err
	}
	r.games++
	if p.fault != nil {
		p.fault.Game = r.games
		return nil, p.fault
	}
	if r.ReuseGame {
		return &p.game, nil
	}
	game := p.game
	if game.Tags = cloneOrNil(game.Tags); len(game.Moves) > 4096 {
		p.game.Moves = nil // too large to copy, or to keep
	} else {
		game.Moves = cloneOrNil(game.Moves)
	}
	return &game, nil
}

func cloneOrNil[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return slices.Clone(items)
}

// All yields what [PGNReader.Read] returns, until the input ends or fails.
func (r *PGNReader) All() iter.Seq2[*PGNGame, error] {
	return func(yield func(*PGNGame, error) bool) {
		for {
			game, err := r.Read()
			_, goesOn := err.(*PGNError)                                     //nolint:errorlint // a source's error is final, whatever it wraps
			if err == io.EOF || !yield(game, err) || err != nil && !goesOn { //nolint:errorlint // likewise
				return
			}
		}
	}
}

// ParsePGN reads text that holds exactly one game.
func ParsePGN(text string) (*PGNGame, error) {
	r := NewPGNReader(strings.NewReader(text))
	r.parser.buffer = make([]byte, 0, min(len(text)+1, pgnReadSize))
	r.parser.game = PGNGame{Tags: make([]PGNTag, 0, 20), Moves: make([]PGNMove, 0, min(len(text)/6, 128))}
	game, err := r.Read()
	if errors.Is(err, io.EOF) {
		return nil, &PGNError{1, 1, 1, fmt.Errorf("%w: the text holds no game", ErrSyntax)}
	}
	if err != nil {
		return nil, err
	}
	r.parser.skipBlanks()
	line, column := r.parser.locate(r.parser.at)
	if _, err := r.Read(); !errors.Is(err, io.EOF) {
		return nil, &PGNError{2, line, column, fmt.Errorf("%w: more follows the first game; use a PGNReader", ErrSyntax)}
	}
	return game, nil
}
