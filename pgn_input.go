package chess

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unsafe"
)

// A pgnInput is a window on a stream, in which every line ends with "\n". An
// offset into it holds until the next call of forget.
//
// What is read from it must not depend on how the stream was cut into reads.
// So a token may start only before ready, where the window holds the rest of
// its line or at least maxTagLine bytes, and may look no further than that.
type pgnInput struct {
	source  io.Reader
	buffer  []byte
	text    string // a view of buffer, so whatever is kept must be copied
	at      int    // the next byte to read
	ready   int
	lineEnd int // the line goes on at least so far, which spares searching a long one again
	afterCR bool
	err     error // what the source has ended with
	starved bool  // something needed more than came before err

	kept   string // a copy of the text from keptAt on
	keptAt int

	counted      int // the offset that line and column are about, both from 0
	line, column int
}

const pgnReadSize = 64 << 10

// fill reads once more, and reports whether that was possible.
func (in *pgnInput) fill() bool {
	if in.err != nil {
		in.starved = true
		return false
	}
	old := len(in.buffer)
	if old == cap(in.buffer) {
		in.buffer = slices.Grow(in.buffer, max(old, pgnReadSize))
	}
	n := 0
	for tries := 0; n == 0 && in.err == nil; tries++ {
		if n, in.err = in.source.Read(in.buffer[old:cap(in.buffer)]); tries == 100 && n == 0 && in.err == nil {
			in.err = io.ErrNoProgress
		}
	}
	in.setBuffer(in.buffer[:old+in.unifyLineEnds(in.buffer[old:old+n])])
	if end := strings.LastIndexByte(in.text[old:], '\n'); end >= 0 {
		in.ready = old + end + 1
	}
	if in.ready = max(in.ready, len(in.text)-maxTagLine); in.ranOut() {
		in.ready = len(in.text)
	}
	return true
}

// ranOut reports the proper end of the stream. A failure that wraps io.EOF is not that.
func (in *pgnInput) ranOut() bool { return in.err == io.EOF } //nolint:errorlint // as io.Reader specifies

func (in *pgnInput) setBuffer(buffer []byte) {
	in.buffer, in.text = buffer, unsafe.String(unsafe.SliceData(buffer), len(buffer))
}

// unifyLineEnds turns CRLF and CR into LF, in place, and returns the new length.
func (in *pgnInput) unifyLineEnds(data []byte) (n int) {
	for rest := data; len(rest) > 0; {
		if in.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, in.afterCR = bytes.Cut(rest, []byte{'\r'})
		if n += copy(data[n:], line); in.afterCR {
			data[n] = '\n'
			n++
		}
	}
	return n
}

// more reports whether a token can start at in.at.
func (in *pgnInput) more() bool {
	for in.at >= in.ready {
		if !in.fill() {
			return false
		}
	}
	return true
}

// keep returns a copy of some text, which must not start before the last that
// was kept. One copy serves the tags and comments nearby, so holding on to it
// pins a few KB at most.
func (in *pgnInput) keep(start, end int) string {
	if end > in.keptAt+len(in.kept) {
		in.kept, in.keptAt = strings.Clone(in.text[start:min(max(end, start+2048), len(in.text))]), start
	}
	return in.kept[start-in.keptAt : end-in.keptAt]
}

// restOfLine returns as much of the line as a token may look at.
func (in *pgnInput) restOfLine() string {
	end := min(len(in.text), in.at+maxTagLine)
	in.lineEnd = max(in.lineEnd, in.at)
	if i := strings.IndexByte(in.text[in.lineEnd:end], '\n'); i >= 0 {
		end = in.lineEnd + i
	}
	in.lineEnd = end
	return in.text[in.at:end]
}

// find returns the offset of the next c before limit, or else where it gave up.
func (in *pgnInput) find(c byte, limit int) (offset int, found bool) {
	for offset = in.at; ; {
		end := max(offset, min(len(in.text), limit))
		if i := strings.IndexByte(in.text[offset:end], c); i >= 0 {
			return offset + i, true
		}
		if offset = end; end >= limit || !in.fill() {
			return end, false
		}
	}
}

func (in *pgnInput) atLineStart() bool {
	if in.at == 0 {
		return in.column == 0
	}
	return in.text[in.at-1] == '\n' || strings.HasSuffix(in.text[:in.at], "\ufeff")
}

// locate returns the line and column of an offset, both from 1. Offsets must
// come in rising order.
func (in *pgnInput) locate(offset int) (line, column int) {
	passed := in.text[in.counted:max(offset, in.counted)]
	in.counted += len(passed)
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		in.line, in.column, passed = in.line+strings.Count(passed, "\n"), 0, passed[last+1:]
	}
	for i := range len(passed) {
		if passed[i]&0xc0 != 0x80 { // not the tail of a character
			in.column++
		}
	}
	return in.line + 1, in.column + 1
}

// forget drops what has been read, once that is most of the buffer.
func (in *pgnInput) forget() {
	const margin = len("\ufeff") // for atLineStart
	if drop := in.at - margin; drop > cap(in.buffer)/2 {
		in.locate(drop)
		in.setBuffer(in.buffer[:copy(in.buffer, in.buffer[drop:])])
		in.at, in.ready, in.lineEnd = margin, in.ready-drop, in.lineEnd-drop
		in.counted, in.keptAt = in.counted-drop, in.keptAt-drop
	}
}
