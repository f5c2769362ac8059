package pgn

import (
	"bytes"
	"io"
	"strings"
	"unsafe"
)

// A window shows part of a stream, in which every line ends with "\n".
//
// What is read must not depend on how the stream was cut into reads. So a thing
// may start only before ready, where the window holds the rest of its line or
// at least MaxTagSize bytes, and may look no further than that without asking.
type window struct {
	// KeepText makes a Game's strings last for good, at some cost in speed.
	KeepText bool

	text    string
	at      int // the next byte to read
	ready   int
	start   Place // of text
	midLine bool  // text does not start a line
	lineEnd int   // the line goes on at least so far, which spares searching a long one again

	source  io.Reader
	buffer  []byte // ends with text
	isKept  bool   // the buffer holds text that must last
	afterCR bool
	err     error // what the source has ended with
	starved bool  // something needed more than came before err
}

// The buffer starts small, which suits a single game, and grows.
const firstBuffer, usualBuffer = 4 << 10, 64 << 10

// fill reads once more, and reports whether that was possible.
func (w *window) fill() bool {
	if w.err != nil {
		w.starved = true
		return false
	}
	old := len(w.text)
	w.makeRoom()
	filled := len(w.buffer)
	w.buffer = w.buffer[:filled+w.unifyLineEnds(w.read(w.buffer[filled:cap(w.buffer)]))]
	w.show(len(w.buffer) - filled + old)
	if end := strings.LastIndexByte(w.text[old:], '\n'); end >= 0 {
		w.ready = old + end + 1
	}
	w.ready = max(w.ready, len(w.text)-MaxTagSize)
	if w.ranOut() {
		w.ready = len(w.text)
	}
	return true
}

// show makes the last n bytes of the buffer the text, without a copy. A string
// must not change, and this one does not until rewind: until then bytes are
// only added after it, or it is copied to a new buffer.
func (w *window) show(n int) {
	w.text = unsafe.String(unsafe.SliceData(w.buffer[len(w.buffer)-n:]), n)
}

// rewind lets the buffer be used again, once most of it has been forgotten. It
// overwrites the strings that were cut from the text, so only forget calls
// it, between games. Fresh memory for each read would cost a sixth of the speed.
func (w *window) rewind() {
	w.isKept = w.isKept || w.KeepText
	if !w.isKept && len(w.buffer)-len(w.text) > cap(w.buffer)/2 && cap(w.buffer) >= usualBuffer {
		w.buffer = append(w.buffer[:0], w.text...)
		w.show(len(w.buffer))
	}
}

func (w *window) makeRoom() {
	if len(w.buffer) == cap(w.buffer) {
		size := max(min(2*cap(w.buffer), usualBuffer), firstBuffer, 2*len(w.text))
		w.buffer, w.isKept = append(make([]byte, 0, size), w.text...), false
	}
}

func (w *window) read(room []byte) []byte {
	const patience = 100 // empty reads in a row
	for range patience {
		var n int
		n, w.err = w.source.Read(room[:min(len(room), usualBuffer/2)])
		if n > 0 || w.err != nil {
			return room[:n]
		}
	}
	w.err = io.ErrNoProgress
	return nil
}

// unifyLineEnds turns CRLF and CR into LF, in place, and returns the new length.
func (w *window) unifyLineEnds(data []byte) (n int) {
	for rest := data; len(rest) > 0; {
		if w.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, w.afterCR = bytes.Cut(rest, []byte{'\r'})
		n += copy(data[n:], line)
		if w.afterCR {
			data[n] = '\n'
			n++
		}
	}
	return n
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

// forget drops what has been read, and ends the life of every string that was
// cut from the text. Offsets then count from the next byte.
func (w *window) forget() {
	w.start, w.midLine = w.start.after(w.text[:w.at]), !w.atLineStart()
	w.text, w.at, w.ready, w.lineEnd = w.text[w.at:], 0, w.ready-w.at, w.lineEnd-w.at
	w.rewind()
}
