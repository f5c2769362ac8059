package chess

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file holds the syntax of tags, and the meaning of those that have one.

// maxTagLine is the most bytes that one tag may take.
const maxTagLine = 32 << 10

func sameName(a, b string) bool {
	return len(a) == len(b) && strings.EqualFold(a, b)
}

var isTagNameByte = func() (set [256]bool) {
	for c := range set {
		set[c] = c >= 0x80 || isDigit(byte(c)) || lower(byte(c))-'a' < 26 || strings.ContainsRune("_+#=:.-/", rune(c))
	}
	return set
}()

func skipSpaces(s string, i int) int {
	for i < len(s) && (s[i] == ' ' || s[i] == '\t') {
		i++
	}
	return i
}

// scanTagName reads `[Name "`, and returns where the value starts, or 0.
func scanTagName(s string) (name string, valueAt int) {
	if s == "" || s[0] != '[' {
		return "", 0
	}
	start := skipSpaces(s, 1)
	end := start
	for end < len(s) && isTagNameByte[s[end]] {
		end++
	}
	if quote := skipSpaces(s, end); end > start && quote < len(s) && s[quote] == '"' {
		return s[start:end], quote + 1
	}
	return "", 0
}

// opensWithTag reports whether the first thing on a line is a tag.
func opensWithTag(line string) bool {
	_, valueAt := scanTagName(strings.TrimLeft(line, " \t\ufeff"))
	return valueAt > 0
}

// scanTagValue reads the rest of a tag from its line, and returns the value,
// still escaped, and how many bytes that took, or 0. Programs forget to escape,
// so only a quote before the closing bracket ends the value.
func scanTagValue(line string) (value string, length int) {
	for i, escaped := 0, false; i < len(line); i++ {
		if line[i] == '"' {
			if end := skipSpaces(line, i+1); end < len(line) && line[end] == ']' {
				value, length = line[:i], end+1
				rest := strings.TrimSpace(line[length:])
				if !escaped && (!strings.HasSuffix(rest, `"]`) || strings.IndexByte("[{;1*", rest[0]) >= 0) {
					break
				}
			}
		}
		escaped = !escaped && line[i] == '\\'
	}
	return value, length
}

var (
	tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	tagEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r\n", " ", "\r", " ", "\n", " ")
)

func appendTag(dst []byte, name, value string) []byte {
	dst = append(dst, '[')
	if name == "" {
		name = "_"
	}
	for i := range len(name) {
		if dst = append(dst, name[i]); !isTagNameByte[name[i]] {
			dst[len(dst)-1] = '_'
		}
	}
	for i := range len(value) {
		if c := value[i]; c == '\\' || c == '"' || c <= '\r' {
			value = tagEscaper.Replace(value)
			break
		}
	}
	return append(append(append(dst, ` "`...), value...), "\"]\n"...)
}

// variant says what game the Variant tag names.
func (g *PGNGame) variant() (chess960, known bool) {
	simplify := func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}
	switch strings.Map(simplify, g.Tag("Variant")) {
	case "", "standard", "chess", "standardchess", "normal", "orthodox", "classical", "fromposition":
		return false, true
	case "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "wildfr", "freestyle", "freestylechess":
		return true, true
	}
	return false, false
}

// startFromTags returns the start, or else the name of the tag at fault.
func (g *PGNGame) startFromTags() (p Position, badTag string, err error) {
	chess960, known := g.variant()
	if !known {
		return p, "Variant", fmt.Errorf("%w: the variant %s is neither standard chess nor Chess960", ErrInvalidPosition, quote(g.Tag("Variant")))
	}
	if fen := g.Tag("FEN"); fen != "" {
		dialect := unknownDialect
		if chess960 {
			dialect = chess960Dialect
		} else if g.Tag("Variant") != "" {
			dialect = standardDialect
		}
		p, err = parseFEN(fen, dialect)
		return p, "FEN", err
	}
	return startPosition, "", nil
}

// parseResult reads a result as it is written in a tag or after the moves.
func parseResult(text string) (Result, bool) {
	var room [16]byte
	plain := room[:0]
	for _, r := range text {
		if len(plain) > len("1/2-1/2") {
			return Ongoing, false
		}
		if r = plainDashes(r); r >= 0 {
			plain = utf8.AppendRune(plain, r)
		}
	}
	switch string(plain) {
	case "*":
		return Ongoing, true
	case "1-0", "1:0":
		return WhiteWins, true
	case "0-1", "0:1":
		return BlackWins, true
	case "1/2-1/2", "½-½", "1/2", "½", "½:½", "0.5-0.5":
		return Draw, true
	}
	return Ongoing, false
}

// plainDashes is for strings.Map. It also drops blanks.
func plainDashes(r rune) rune {
	switch {
	case isDash(r):
		return '-'
	case isBlank(r):
		return -1
	}
	return r
}
