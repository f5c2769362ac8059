package pgn

import (
	"bytes"
	"io"
	"strings"
)

// A window shows part of a stream, in which every line ends with "\n". Its
// text is an ordinary string: what was cut from it never changes.
//
// What is read must not depend on how the stream was cut into reads. So a thing
// may start only before ready, where the window holds the rest of its line or
// at least MaxTagSize bytes, and may look no further than that without asking.
type window struct {
	text    string
	at      int // the next byte to read
	ready   int
	start   Place // of text
	midLine bool  // text does not start a line
	lineEnd int   // the line goes on at least so far, which spares searching a long one again

	source  io.Reader
	scratch []byte
	buffer  *strings.Builder // ends with text
	afterCR bool
	err     error // what the source has ended with
	starved bool  // something needed more than came before err
}

// Reads start small, which suits a single game, and grow.
const firstRead, largestRead = 4 << 10, 64 << 10

// fill reads once more, and reports whether that was possible.
func (w *window) fill() bool {
	if w.err != nil {
		w.starved = true
		return false
	}
	old := len(w.text)
	w.append(w.read())
	if end := strings.LastIndexByte(w.text[old:], '\n'); end >= 0 {
		w.ready = old + end + 1
	}
	w.ready = max(w.ready, len(w.text)-MaxTagSize)
	if w.ranOut() {
		w.ready = len(w.text)
	}
	return true
}

func (w *window) read() []byte {
	if len(w.scratch) < largestRead {
		w.scratch = make([]byte, max(2*len(w.scratch), firstRead))
	}
	const patience = 100 // empty reads in a row
	for range patience {
		var n int
		n, w.err = w.source.Read(w.scratch)
		if n > 0 || w.err != nil {
			return w.scratch[:n]
		}
	}
	w.err = io.ErrNoProgress
	return nil
}

// append adds data to the text, with CRLF and CR turned into LF.
func (w *window) append(data []byte) {
	if w.buffer == nil || w.buffer.Cap()-w.buffer.Len() < len(data) {
		w.buffer = new(strings.Builder)
		w.buffer.Grow(2*len(w.text) + len(data))
		w.buffer.WriteString(w.text)
	}
	start := w.buffer.Len() - len(w.text)
	for len(data) > 0 {
		if w.afterCR && data[0] == '\n' {
			data = data[1:]
		}
		end := bytes.IndexByte(data, '\r') + 1
		w.afterCR = end > 0
		if w.afterCR {
			data[end-1] = '\n'
		} else {
			end = len(data)
		}
		w.buffer.Write(data[:end])
		data = data[end:]
	}
	w.text = w.buffer.String()[start:]
}

// ranOut reports the proper end of the stream. A failure that wraps io.EOF is not that.
func (w *window) ranOut() bool { return w.err == io.EOF } //nolint:errorlint // as io.Reader specifies

// reaches reports whether something can start at an offset.
func (w *window) reaches(at int) bool {
	for at >= w.ready {
		if !w.fill() {
			return false
		}
	}
	return true
}

func (w *window) more() bool { return w.at < w.ready || w.reaches(w.at) }

// restOfLine returns as much of the line as may be looked at.
func (w *window) restOfLine() string {
	end := min(len(w.text), w.at+MaxTagSize)
	w.lineEnd = min(max(w.lineEnd, w.at), end)
	if i := strings.IndexByte(w.text[w.lineEnd:end], '\n'); i >= 0 {
		end = w.lineEnd + i
	}
	w.lineEnd = end
	return w.text[w.at:end]
}

// lineAt is restOfLine for looking ahead or back.
func (w *window) lineAt(at, limit int) string {
	line, _, _ := strings.Cut(w.text[at:min(len(w.text), at+limit)], "\n")
	return line
}

// find returns the offset of the next c between from and limit, or else where it gave up.
func (w *window) find(c byte, from, limit int) (offset int, found bool) {
	for offset = from; ; {
		end := max(offset, min(len(w.text), limit))
		if i := strings.IndexByte(w.text[offset:end], c); i >= 0 {
			return offset + i, true
		}
		offset = end
		if end >= limit || !w.fill() {
			return end, false
		}
	}
}

func (w *window) atLineStart() bool {
	if w.at == 0 {
		return !w.midLine
	}
	return w.text[w.at-1] == '\n' || strings.HasSuffix(w.text[:w.at], byteOrderMark)
}

const byteOrderMark = "\ufeff"

// lineEndsBefore counts the line ends in the white space that ends at an offset.
func (w *window) lineEndsBefore(at int) (lineEnds int) {
	for i := at - 1; i >= 0 && w.text[i] <= ' '; i-- {
		if w.text[i] == '\n' {
			lineEnds++
		}
	}
	return lineEnds
}

func (w *window) afterBlankLine(at int) bool { return w.lineEndsBefore(at) > 1 }

// goBack returns to an earlier offset.
func (w *window) goBack(at int) { w.at, w.lineEnd = at, 0 }

// forget drops what has been read. Offsets then count from the next byte.
func (w *window) forget() {
	w.start, w.midLine = w.start.after(w.text[:w.at]), !w.atLineStart()
	w.text, w.at, w.ready, w.lineEnd = w.text[w.at:], 0, w.ready-w.at, w.lineEnd-w.at
}
