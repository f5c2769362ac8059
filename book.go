package chess

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/chess/chess/internal/bookfile"
)

// A Book is an opening book in Polyglot's format. It is only ever read, so any
// number of goroutines may share one.
type Book struct{ file bookfile.File }

// A BookMove is a move in a [Book]. A greater weight means a better move.
type BookMove struct {
	Move   Move
	Weight int
}

const maxBookMegabytes = 512

// ReadBook reads a whole book, of up to 512 MB, into memory.
func ReadBook(r io.Reader) (*Book, error) {
	if r == nil {
		return nil, fmt.Errorf("%w: there is no reader for the book", ErrInvalidSetting)
	}
	file, err := bookfile.Read(r, maxBookMegabytes)
	var malformed bookfile.FormatError
	if errors.As(err, &malformed) {
		return nil, fmt.Errorf("%w: %s", ErrSyntax, string(malformed))
	}
	if err != nil {
		return nil, err
	}
	return &Book{file}, nil
}

// Moves returns the book's legal moves in a position, heaviest first. It leaves
// out those of weight 0, which mean "never play this".
func (b *Book) Moves(p Position) (moves []BookMove) {
	if b == nil {
		return nil
	}
	for _, entry := range b.file.Find(p.hash) {
		promotion := NoPieceType
		if entry.Promotion > 0 {
			promotion = Knight + PieceType(entry.Promotion-1)
		}
		m := p.legalForm(NewMove(Square(entry.From), Square(entry.To), promotion))
		if m != 0 && entry.Weight > 0 {
			moves = append(moves, BookMove{m, entry.Weight})
		}
	}
	slices.SortStableFunc(moves, func(a, b BookMove) int { return cmp.Compare(b.Weight, a.Weight) })
	return moves
}

// drawByWeight returns the move that a random number falls on. Each has a share
// as large as its weight, and 0 falls on the first.
func drawByWeight(moves []BookMove, dice uint64) Move {
	var total uint64
	for _, m := range moves {
		total += uint64(m.Weight)
	}
	dice %= total
	for dice >= uint64(moves[0].Weight) {
		dice, moves = dice-uint64(moves[0].Weight), moves[1:]
	}
	return moves[0].Move
}
