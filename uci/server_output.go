package uci

import (
	"io"
	"strings"
	"sync"
	"unicode"
)

// A serverOutput writes whole lines for any number of goroutines.
type serverOutput struct {
	mu        sync.Mutex
	writer    io.Writer
	err       error // the first failure, after which nothing is written
	onFailure func()
}

// say writes each text as one line, whatever it holds.
func (o *serverOutput) say(lines ...string) {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(plainWords(line) + "\n")
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err != nil || len(lines) == 0 {
		return
	}
	_, o.err = io.WriteString(o.writer, text.String())
	if o.err != nil {
		o.onFailure()
	}
}

func (o *serverOutput) report(err error) {
	if err != nil {
		o.say("info string error: " + err.Error())
	}
}

// plainWords leaves one space between words, and nothing that could end a line.
func plainWords(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
