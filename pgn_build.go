package chess

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/pgn"
)

// A pgnBuilder is the [pgn.Handler] that checks a game's moves and makes a PGNGame.
type pgnBuilder struct {
	letters *movetext.Alphabet

	game    PGNGame
	moves   []PGNMove // a stack: each open variation lies above its parent
	line    pgnLine
	parents []pgnLine

	// What waits for the next move, or else for the end of the line.
	comments []string
	nags     []NAG

	commentRoom   pgn.Arena[string]
	nagRoom       pgn.Arena[NAG]
	moveRoom      pgn.Arena[PGNMove]
	variationRoom pgn.Arena[[]PGNMove]
}

// A pgnLine is the main line or a variation, while it is open.
type pgnLine struct {
	first     int         // its first move's index
	positions [2]Position // before and after its last move, by turns; their hashes and counters are not kept up
	latest    uint8
	branched  bool // its last move has had a variation
}

func (b *pgnBuilder) build(source *pgn.Game, tokenizer *pgn.Tokenizer, reuse bool) (*PGNGame, error) {
	b.reset(reuse)
	if err := b.addTags(source, &tokenizer.Keeper); err != nil {
		return nil, err
	}
	tokenizer.Read(source, b)
	if fault := source.Fault; fault != nil {
		return nil, newPGNError(source, fault.At, cmp.Or(fault.Err, fmt.Errorf("%w: %s", ErrSyntax, fault.Cause)))
	}
	b.placeWaitingComments()
	b.game.Comments, b.game.Result = append(b.game.Comments, b.comments...), Result(source.Result)
	b.game.Moves = slices.Clip(b.moves)
	if tokenizer.SawShortClock {
		b.game.settleClocks()
	}
	if reuse {
		return &b.game, nil
	}
	game := b.game
	game.Tags = cloneOrNil(game.Tags)
	if len(game.Moves) > mostMovesKept {
		b.moves = nil
	} else {
		game.Moves = cloneOrNil(game.Moves)
	}
	return &game, nil
}

// mostMovesKept is the longest game whose memory serves the next. A longer one is too large to copy, or to keep.
const mostMovesKept = 4096

func cloneOrNil[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return slices.Clone(items)
}

func (b *pgnBuilder) reset(reuse bool) {
	if cap(b.moves) > 2*mostMovesKept {
		*b = pgnBuilder{letters: b.letters}
	}
	b.game, b.moves = PGNGame{Tags: b.game.Tags[:0]}, b.moves[:0]
	b.line, b.parents, b.comments, b.nags = pgnLine{}, b.parents[:0], nil, nil
	b.commentRoom.Reset(reuse)
	b.nagRoom.Reset(reuse)
	b.moveRoom.Reset(reuse)
	b.variationRoom.Reset(reuse)
}

func (b *pgnBuilder) addTags(source *pgn.Game, keeper *pgn.Keeper) error {
	b.game.Tags = slices.Grow(b.game.Tags, len(source.Tags))[:len(source.Tags)]
	for i := range source.Tags {
		// The last game's tag is still there, and is often the same.
		tag, read := &b.game.Tags[i], &source.Tags[i]
		if tag.Name != read.Name {
			tag.Name = keeper.Keep(read.Name)
		}
		if tag.Value != read.Value {
			tag.Value = keeper.Keep(read.Value)
		}
	}
	start, err := b.game.startFromTags()
	if err != nil {
		blamed, _ := source.Tag("FEN")
		if b.game.variant() == pgn.OtherVariant {
			blamed, _ = source.Tag("Variant")
		}
		return newPGNError(source, blamed.At, err)
	}
	b.game.Start, b.line.positions[0] = start, start
	return nil
}

func (b *pgnBuilder) PlainMoves(moves []pgn.PlainMove) int {
	if b.letters != nil { // the patterns are the English readings
		return 0
	}
	for i := range moves {
		p := b.position()
		m := p.resolve(moves[i].Pattern)
		if m == 0 || moves[i].IsNumberedBlack() && p.turn == White {
			return i
		}
		p.playBare(m, b.addMove(m))
	}
	return len(moves)
}

func (b *pgnBuilder) Move(pattern movetext.Pattern, word string, black bool) (err error) {
	p := b.position()
	if black && p.turn == White {
		return errMisnumbered(word)
	}
	m := p.resolve(pattern)
	if m == 0 || b.letters != nil { // the pattern is the English reading
		if m, err = p.parseMoveIn(b.letters, word); err != nil {
			return err
		}
	}
	p.playBare(m, b.addMove(m))
	return nil
}

func (b *pgnBuilder) Pass(word string, black bool) error {
	p := b.position()
	if black && p.turn == White {
		return errMisnumbered(word)
	}
	if p.checkers() != 0 {
		return p.refusePass(word)
	}
	p.pass(b.addMove(0))
	return nil
}

func errMisnumbered(word string) error {
	return fmt.Errorf("%w: %s is numbered as Black's move, but it is White's turn", ErrSyntax, chars.Quote(word))
}

func (b *pgnBuilder) position() *Position { return &b.line.positions[b.line.latest&1] }

func (b *pgnBuilder) lastMove() *PGNMove {
	if len(b.moves) == b.line.first {
		return nil
	}
	return &b.moves[len(b.moves)-1]
}

// addMove returns where the position after the move belongs.
func (b *pgnBuilder) addMove(m Move) *Position {
	b.line.latest, b.line.branched = b.line.latest^1, false
	n := len(b.moves)
	if n == cap(b.moves) {
		b.moves = slices.Grow(b.moves, max(n, 32))
	}
	b.moves = b.moves[:n+1]
	// Writing a pointer is slow while the collector runs, and most are nil already.
	added := &b.moves[n]
	added.Move, added.clockStyle = m, pgn.UnknownStyle
	if added.After != nil {
		added.After = nil
	}
	if added.NAGs != nil || added.Before != nil || added.Variations != nil || b.comments != nil || b.nags != nil {
		added.NAGs, added.Before, added.Variations = b.nags, b.comments, nil
		b.comments, b.nags = nil, nil
	}
	return b.position()
}

// Comment gives a comment to the move before it, unless a move number or a
// variation has come between. Before the first move, it belongs to the game.
func (b *pgnBuilder) Comment(text string, afterNumber bool) {
	list := &b.comments
	switch last := b.lastMove(); {
	case afterNumber || b.line.branched || b.comments != nil:
	case last != nil:
		list = &last.After
	case len(b.parents) == 0:
		list = &b.game.Comments
	}
	*list = b.commentRoom.Append(*list, text)
}

func (b *pgnBuilder) NAG(code uint8) {
	nag := NAG(code)
	if last := b.lastMove(); last != nil {
		last.NAGs = b.nagRoom.Append(last.NAGs, nag)
	} else {
		b.nags = append(b.nags, nag)
	}
}

func (b *pgnBuilder) OpenVariation() {
	b.parents = append(b.parents, b.line)
	b.line.first, b.line.latest, b.line.branched = len(b.moves), b.line.latest^1, false
}

// CloseVariation keeps only the comments and NAGs of one that has no moves.
func (b *pgnBuilder) CloseVariation() {
	b.placeWaitingComments()
	variation := b.moveRoom.Cut(len(b.moves) - b.line.first)
	copy(variation, b.moves[b.line.first:])
	b.moves = b.moves[:b.line.first]
	b.line, b.parents = b.parents[len(b.parents)-1], b.parents[:len(b.parents)-1]
	last := b.lastMove()
	if len(variation) > 0 {
		last.Variations, b.line.branched = b.variationRoom.Append(last.Variations, variation), true
	}
	last.NAGs, b.nags = append(last.NAGs, b.nags...), nil
}

func (b *pgnBuilder) placeWaitingComments() {
	if last := b.lastMove(); last != nil && b.comments != nil {
		last.After, b.comments = append(last.After, b.comments...), nil
	}
}
