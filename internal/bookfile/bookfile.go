// Package bookfile stores the entries of an opening book in Polyglot's format.
package bookfile

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"sort"
)

const (
	entryBytes  = 16 // a hash, a move, a weight and four bytes that we ignore
	pageEntries = 4096
	pageBytes   = pageEntries * entryBytes
)

// A File is a book in memory. The zero File is empty.
type File struct {
	pages   [][]byte // so that a large book is never copied as it grows
	entries int
}

// An Entry is a move with its weight. Squares count from a1 = 0 to h8 = 63.
type Entry struct {
	From, To  uint8
	Promotion uint8 // 0 for none, then 1 for a knight up to 4 for a queen
	Weight    int
}

// A FormatError says why the bytes are not a book that can be read.
type FormatError string

func (e FormatError) Error() string { return string(e) }

// Read reads a whole book. Its error is a FormatError, or else the reader's.
func Read(r io.Reader, maxMegabytes int) (File, error) {
	var f File
	var previous uint64
	source := bufio.NewReaderSize(r, pageBytes)
	for {
		// Unlike io.ReadFull, Peek tells a short last page from a source that was cut short.
		page, err := source.Peek(pageBytes)
		if err != nil && err != io.EOF {
			return File{}, err
		}
		f.pages = append(f.pages, slices.Clone(page))
		n, _ := source.Discard(len(page)) // what was peeked at is always there
		if f.entries*entryBytes+n > maxMegabytes<<20 {
			return File{}, FormatError(fmt.Sprintf("the book is larger than %d MB", maxMegabytes))
		}
		for end := f.entries + n/entryBytes; f.entries < end; f.entries++ {
			hash := f.hash(f.entries)
			if hash < previous {
				return File{}, FormatError(fmt.Sprintf("not a Polyglot book: entry %d is out of order", f.entries+1))
			}
			previous = hash
		}
		if n%entryBytes != 0 {
			return File{}, FormatError("not a Polyglot book: it ends within an entry")
		}
		if err != nil {
			return f, nil
		}
	}
}

func (f *File) bytes(entry int) []byte {
	return f.pages[entry/pageEntries][entry%pageEntries*entryBytes:]
}

func (f *File) hash(entry int) uint64 { return binary.BigEndian.Uint64(f.bytes(entry)) }

// Find returns the entries for a position's hash, in the order of the file.
func (f *File) Find(hash uint64) (found []Entry) {
	first := sort.Search(f.entries, func(i int) bool { return f.hash(i) >= hash })
	for i := first; i < f.entries && f.hash(i) == hash; i++ {
		move, weight := binary.BigEndian.Uint16(f.bytes(i)[8:]), binary.BigEndian.Uint16(f.bytes(i)[10:])
		found = append(found, Entry{From: uint8(move >> 6 & 63), To: uint8(move & 63), Promotion: uint8(move >> 12 & 7), Weight: int(weight)})
	}
	return found
}
