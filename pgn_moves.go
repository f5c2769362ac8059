package chess

import (
	"strconv"
	"strings"
)

// This file reads moves, their numbers and symbols, and variations.

// parseNumber reads a move number, unless the digits start something else.
func (p *pgnParser) parseNumber() bool {
	text, end := p.text[:min(len(p.text), p.at+maxMoveText)], p.at+1
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	digits := text[p.at:end]
	switch {
	case end < len(text) && text[end] == '.' && digits != "0":
		for end++; end < len(text) && text[end] == '.'; {
			end++
		}
	case end < len(text) && isWordByte[text[end]] && !strings.HasPrefix(text[end:], "…") || digits[0] == '0':
		return false
	}
	if digits == "1" && p.startsAnotherGame() {
		p.ended = true
		return true
	}
	if p.numbersBlack = end-p.at-len(digits) > 1; digits != "1" {
		p.learn(end, knownWord{isNumber: true, numbersBlack: p.numbersBlack})
	}
	p.at, p.numberAt = end, end
	p.skipSeparator()
	return true
}

var isWordByte = func() (set [256]bool) {
	for c := range set {
		set[c] = c > ' ' && !strings.ContainsRune("{}()[];$*,", rune(c))
	}
	return set
}()

// parseWord reads a move, a result or a symbol.
func (p *pgnParser) parseWord() {
	start, end := p.at, p.at+1
	text := p.text[:min(len(p.text), start+maxMoveText+1)]
	for end < len(text) && isWordByte[text[end]] {
		end++
	}
	if rest := text[end:]; len(rest) > 2 && rest[0] == '(' && rest[2] == ')' && typeOfLetter[rest[1]].isPromotion() {
		end += len("(Q)")
	}
	word := text[start:end]
	if p.isMisnumbered() && !isDigit(word[0]) && word != "*" {
		p.syntaxError(start, "%s is numbered as Black's move, but it is White's turn", quote(word))
	}
	if written, ok := scanMove(word); ok && p.fault == nil && !isJudgement(word[len(word)-1]) && !isJudgement(word[len(word)-2]) {
		if m := p.position().resolve(written); m != 0 {
			p.addMove(m)
			p.learn(end, knownWord{move: written})
			p.at, p.numberAt = end, 0
			p.skipSeparator()
			return
		}
	}
	if word[0] == '*' {
		word = "*"
	} else if blank := strings.IndexFunc(word, func(r rune) bool { return isBlank(r) && r != '\ufe0e' && r != '\ufe0f' }); blank > 0 {
		word = word[:blank]
	}
	p.at += len(word)
	// A forfeit's marker, such as 0-0, is known only by the Result tag.
	if result, ok := parseResult(word); ok || len(p.game.Moves) == 0 && p.numberAt == 0 && word == p.game.Tag("Result") {
		p.parseMarker(result, start)
	} else if p.fault == nil && !strings.HasPrefix(word, "```") {
		if err := p.addAnnotatedMove(word); err != nil {
			p.failAt(start, err)
		}
	}
}

func (p *pgnParser) isMisnumbered() bool {
	return p.numbersBlack && p.numberAt > 0 && p.position().turn == White
}

func isJudgement(c byte) bool { return c == '!' || c == '?' }

// addAnnotatedMove is for a word that is more, or less, than a plain move.
func (p *pgnParser) addAnnotatedMove(word string) error {
	var room [4]NAG
	nags, move := room[:0], word
	if strings.ContainsFunc(move, func(r rune) bool { return r != '-' && isDash(r) }) {
		move = strings.Map(plainDashes, move)
	}
	if checked := strings.TrimRight(move, "+#"); checked != "" && isJudgement(checked[len(checked)-1]) {
		move = checked
	}
	// Straight after a move number, an N is a stray knight and no novelty.
	for rest, nag, ok := cutGlyph(move); ok && (p.numberAt == 0 || move[0]-'A' >= 26 || rest != ""); rest, nag, ok = cutGlyph(move) {
		move, nags = rest, append(nags, nag)
	}
	switch strings.TrimRight(move, "+#") {
	case "", "e.p.", "e.p", "ep":
	case "--", "Z0", "0000", "@@@@":
		if checkers := p.position().checkers(); checkers != 0 {
			err := because(CauseStillInCheck, checkers, "a side in check cannot pass")
			err.typed = strings.Clone(move)
			return err
		}
		p.addMove(0)
		p.numberAt = 0
	default:
		m, err := p.position().parseMove(move)
		if err != nil {
			return err
		}
		p.addMove(m)
		p.numberAt = 0
	}
	for i := range nags {
		p.addNAG(nags[len(nags)-1-i])
	}
	return nil
}

func (p *pgnParser) parseNAG() {
	start, text := p.at, p.text[:min(len(p.text), p.at+maxMoveText)]
	for p.at++; p.at < len(text) && isDigit(text[p.at]); {
		p.at++
	}
	if nag, err := strconv.ParseUint(text[start+1:p.at], 10, 8); err != nil {
		p.syntaxError(start, "%s is not a NAG from $0 to $255", quote(text[start:p.at]))
	} else if p.fault == nil {
		p.addNAG(NAG(nag))
	}
}

func (p *pgnParser) openVariation() {
	switch p.nesting++; {
	case p.nesting > maxPGNNesting:
		p.syntaxError(p.at, "variations are nested more than %d deep", maxPGNNesting)
	case p.fault == nil && p.lastMove() == nil:
		p.syntaxError(p.at, "the variation follows no move")
	case p.fault == nil:
		p.branch()
	}
	p.at, p.numberAt = p.at+1, 0
}

func (p *pgnParser) closeVariation() {
	if p.nesting == 0 {
		p.syntaxError(p.at, "the parenthesis closes no variation")
	} else if p.nesting--; p.fault == nil {
		p.rejoin()
	}
	p.at, p.numberAt = p.at+1, 0
}
