package chess

import (
	"encoding/binary"
	"math/bits"
)

// A lexicon remembers what the short words of a file were read as. Games use
// the same few thousand over and over, and looking one up takes none of the
// branches on its letters that a CPU cannot predict.
type lexicon [1 << lexiconBits]knownWord

const (
	lexiconBits        = 13
	gamesBeforeLexicon = 32 // fewer would not repay its 256 KB
	wordWindow         = 8  // room for a word and the blank after it
)

// A knownWord is a move or a move number.
type knownWord struct {
	spelling     uint64
	move         writtenMove
	isNumber     bool
	numbersBlack bool
}

// entry returns where the word at the start of a window belongs. One that does
// not fit has the length 0.
func (l *lexicon) entry(window []byte) (entry *knownWord, spelling uint64, length int) {
	letters := binary.LittleEndian.Uint64(window)
	blanks := bytesBelow(letters, '!')
	spelling = letters & ((blanks&-blanks)>>7 - 1)
	return &l[spelling*0x9e3779b97f4a7c15>>(64-lexiconBits)], spelling, bits.TrailingZeros64(blanks) / 8 % wordWindow
}

// learn notes the reading of the text from p.at to end, if that is a whole word.
func (p *pgnParser) learn(end int, word knownWord) {
	if p.lexicon == nil || p.at+wordWindow > len(p.buffer) {
		return
	}
	if entry, spelling, length := p.lexicon.entry(p.buffer[p.at:]); p.at+length == end {
		*entry = word
		entry.spelling = spelling
	}
}

// parseKnownWords reads on for as long as it meets only those, and comments on one line.
func (p *pgnParser) parseKnownWords() {
	at, text := p.at, p.buffer[:min(p.ready, p.limit)]
	for at+wordWindow <= len(text) {
		if text[at] == '{' {
			end := skipTo(text, at, '}')
			if end+1 >= len(text) || text[end] != '}' || separatorWidths[text[end+1]] == 0 {
				break
			}
			p.addComment(p.keep(at+1, end), p.numberAt > 0)
			at = end + 2
			continue
		}
		word, spelling, length := p.lexicon.entry(text[at : at+wordWindow])
		if word.spelling != spelling || length == 0 || text[at+length] == 0 {
			break
		}
		if word.isNumber {
			p.numberAt, p.numbersBlack = at+length, word.numbersBlack
		} else if m := p.position().resolve(word.move); m != 0 && !p.isMisnumbered() {
			p.addMove(m)
			p.numberAt = 0
		} else {
			break
		}
		at += length + 1
	}
	p.at = at
}
