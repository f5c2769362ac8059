package epd

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strings"
)

// A LineError is a fault in one line.
type LineError struct {
	Line int // counted from 1
	Err  error
}

// Error returns the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }

// A Reader reads records one by one, in memory that does not grow with their
// number. It skips blank lines and those that start with #. Lines may end with
// LF, CR LF or CR. The text may be in UTF-8 or any encoding that extends ASCII.
type Reader struct {
	source *bufio.Reader
	err    error // the source's, which is final
	limit  int
	buffer []byte
	line   int

	afterCR    bool
	inLongLine bool // the rest of a refused line is still to skip
}

// NewReader returns a reader of r, which it buffers.
func NewReader(r io.Reader) *Reader {
	if r == nil {
		return &Reader{}
	}
	return &Reader{source: bufio.NewReader(r), limit: MaxLineSize}
}

// Read returns the next record, or io.EOF when there is none. After a
// [*LineError] it goes on with the next line. Any other error is the source's
// own, and is final.
func (r *Reader) Read() (Record, error) {
	text, err := r.nextText()
	if err != nil {
		return Record{}, err
	}
	record, err := Parse(text)
	if err != nil {
		return Record{}, &LineError{r.line, err}
	}
	return record, nil
}

// Line returns the number of the line that was read last, counted from 1.
func (r *Reader) Line() int {
	if r == nil {
		return 0
	}
	return r.line
}

// All yields what [Reader.Read] returns, until the input ends or fails.
func (r *Reader) All() iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		for {
			record, err := r.Read()
			if err == io.EOF || !yield(record, err) || r.err != nil && r.err != io.EOF { //nolint:errorlint // an error that wraps EOF is a failure
				return
			}
		}
	}
}

// nextText returns the next line that is neither blank nor a comment, trimmed.
func (r *Reader) nextText() (string, error) {
	if r == nil || r.source == nil {
		return "", io.EOF
	}
	for {
		if err := r.readLine(); err != nil {
			return "", err
		}
		if text := strings.TrimFunc(string(r.buffer), isPadding); text != "" && text[0] != '#' {
			return text, nil
		}
	}
}

// readLine fills the buffer. It refuses a long line without waiting for its end.
func (r *Reader) readLine() error {
	r.buffer = r.buffer[:0]
	for r.err == nil {
		var c byte
		c, r.err = r.source.ReadByte()
		endsCRLF := c == '\n' && r.afterCR
		r.afterCR = c == '\r'
		switch isEnd := c == '\n' || c == '\r'; {
		case r.err != nil || endsCRLF:
		case r.inLongLine:
			r.inLongLine = !isEnd
		case isEnd:
			r.line++
			return nil
		case len(r.buffer) == r.limit:
			r.line++
			r.inLongLine = true
			return &LineError{r.line, errLongLine()}
		default:
			r.buffer = append(r.buffer, c)
		}
	}
	if r.err != io.EOF || len(r.buffer) == 0 { //nolint:errorlint // an error that wraps EOF is a failure
		return r.err
	}
	r.line++
	return nil
}
