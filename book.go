package chess

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"sort"
)

// A Book is an opening book in Polyglot's format. It is only ever read, so any
// number of goroutines may share one.
type Book struct {
	pages   [][]byte // so that a large book is never copied as it grows
	entries int
}

// A BookMove is a move in a [Book]. A greater weight means a better move.
type BookMove struct {
	Move   Move
	Weight int
}

const (
	bookEntryBytes  = 16 // a hash, a move, a weight and four bytes that we ignore
	bookPageEntries = 4096
	maxBookBytes    = 512 << 20
)

// ReadBook reads a whole book, of up to 512 MB, into memory.
func ReadBook(r io.Reader) (*Book, error) {
	if r == nil {
		return nil, fmt.Errorf("%w: there is no reader for the book", ErrInvalidSetting)
	}
	const pageBytes = bookPageEntries * bookEntryBytes
	b, source := &Book{}, bufio.NewReaderSize(r, pageBytes)
	for previous := uint64(0); ; {
		// Unlike io.ReadFull, Peek tells a short last page from a source that was cut short.
		page, err := source.Peek(pageBytes)
		if err != nil && err != io.EOF {
			return nil, err
		}
		b.pages = append(b.pages, slices.Clone(page))
		n, _ := source.Discard(len(page)) // what was peeked at is always there
		if b.entries*bookEntryBytes+n > maxBookBytes {
			return nil, fmt.Errorf("%w: the book is larger than %d MB", ErrSyntax, maxBookBytes>>20)
		}
		for end := b.entries + n/bookEntryBytes; b.entries < end; b.entries++ {
			hash := b.hash(b.entries)
			if hash < previous {
				return nil, fmt.Errorf("%w: not a Polyglot book: entry %d is out of order", ErrSyntax, b.entries+1)
			}
			previous = hash
		}
		if n%bookEntryBytes != 0 {
			return nil, fmt.Errorf("%w: not a Polyglot book: it ends within an entry", ErrSyntax)
		}
		if err != nil {
			return b, nil
		}
	}
}

func (b *Book) entry(i int) []byte {
	return b.pages[i/bookPageEntries][i%bookPageEntries*bookEntryBytes:]
}
func (b *Book) hash(entry int) uint64 { return binary.BigEndian.Uint64(b.entry(entry)) }

// Moves returns the book's legal moves in a position, heaviest first. It leaves
// out those of weight 0, which mean "never play this".
func (b *Book) Moves(p Position) (moves []BookMove) {
	if b == nil {
		return nil
	}
	first := sort.Search(b.entries, func(i int) bool { return b.hash(i) >= p.hash })
	for i := first; i < b.entries && b.hash(i) == p.hash; i++ {
		fields := b.entry(i)[8:]
		// Polyglot packs a move as we do, but counts promotions from the knight.
		m, weight := Move(binary.BigEndian.Uint16(fields)&0x7fff), int(binary.BigEndian.Uint16(fields[2:]))
		if m.Promotion() != NoPieceType {
			m += 1 << promotionShift
		}
		if m = p.legalForm(m); m != 0 && weight > 0 {
			moves = append(moves, BookMove{m, weight})
		}
	}
	slices.SortStableFunc(moves, func(a, b BookMove) int { return cmp.Compare(b.Weight, a.Weight) })
	return moves
}

// bookMove returns zero if the Searcher's book has no move that it may play.
func (s *Searcher) bookMove(root *searchRoot) Move {
	moves := slices.DeleteFunc(s.Book.Moves(root.position), func(m BookMove) bool { return !root.allows(m.Move) })
	var total, draw uint64
	for _, m := range moves {
		total += uint64(m.Weight)
	}
	if s.Seed != 0 && total > 0 {
		draw = s.roll(&root.position) % total
	}
	for _, m := range moves {
		if draw < uint64(m.Weight) {
			return m.Move
		}
		draw -= uint64(m.Weight)
	}
	return 0
}
