package epd

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/chess/chess"
)

// maxPerftSize is the largest suite that ReadPerft accepts, in bytes.
const maxPerftSize = 64 << 20

// A PerftCase is one line of a perft suite.
type PerftCase struct {
	Line     int
	ID       string
	Position chess.Position
	Counts   []Count
}

// A Count is what [chess.Position.Perft] should give at one depth.
type Count struct {
	Depth int
	Nodes uint64
}

// ReadPerft reads a whole suite of up to 64 MB, with lines such as
//
//	4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66 ;id "short castling"
//
// It skips the lines that a [Reader] skips, and operations other than counts and
// id. It stops with a [*LineError] at a line with no count or a mistyped one,
// since a suite that checks less than it seems to would hide a fault.
func ReadPerft(r io.Reader) ([]PerftCase, error) {
	if r == nil {
		r = strings.NewReader("")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxPerftSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPerftSize {
		return nil, syntaxError("the suite is larger than %d MB", maxPerftSize>>20)
	}
	lines := NewReader(strings.NewReader(strings.NewReplacer(string(byteOrderMark), "", "\u00a0", " ").Replace(string(data))))
	lines.limit = maxPerftSize
	var cases []PerftCase
	for {
		text, err := lines.nextText()
		switch {
		case errors.Is(err, io.EOF) && len(cases) == 0:
			return nil, syntaxError("the suite has no positions")
		case errors.Is(err, io.EOF):
			return cases, nil
		case err != nil:
			return nil, err
		}
		c := PerftCase{Line: lines.line}
		if err := c.parse(text); err != nil {
			return nil, &LineError{c.Line, err}
		}
		cases = append(cases, c)
	}
}

func (c *PerftCase) parse(line string) error {
	position, rest, err := cutPosition(line)
	if err != nil {
		return err
	}
	c.Position = position
	for text := range operationTexts(rest) {
		code, operands := cutWord(text)
		count, isCount := parseCount(code, operands)
		switch {
		case isCount:
			c.Counts = append(c.Counts, count)
		case code == "id":
			c.ID = perftID(text, operands)
		case !isOtherCode(code):
			return syntaxError(`%.40q is not a count such as "D1 20", with a depth of at most %d`, text, chess.MaxDepth)
		}
	}
	if len(c.Counts) == 0 {
		return syntaxError(`no count, such as ";D1 20", follows the FEN`)
	}
	return nil
}

// perftID forgives stray quotes, because the name decides nothing.
func perftID(text, operands string) string {
	if op, err := parseOperation(text); err == nil {
		return strings.TrimSpace(strings.Join(op.Operands, " "))
	}
	return strings.Trim(operands, `" `)
}

// isOtherCode is false of what may be a mistyped depth: a letter alone, or with a number.
func isOtherCode(code string) bool {
	isWord := startsWithLetter(code) && !strings.ContainsFunc(code, isOutsideCode)
	return isNumberedText(code) || isWord && len(code) > 1 && !isNumber(code[1:2])
}

func isDepth(code string) bool {
	return code != "" && (code[0] == 'D' || code[0] == 'd') && isNumber(code[1:])
}

func parseCount(code, operand string) (Count, bool) {
	if !isDepth(code) || !hasThousandsInPlace(operand) {
		return Count{}, false
	}
	depth, depthErr := strconv.Atoi(code[1:])
	nodes, nodesErr := strconv.ParseUint(strings.ReplaceAll(operand, ",", ""), 10, 64)
	return Count{depth, nodes}, depthErr == nil && nodesErr == nil && depth <= chess.MaxDepth
}

// hasThousandsInPlace reports whether the commas of a number, if any, part it into groups of three.
func hasThousandsInPlace(number string) bool {
	group, rest, more := strings.Cut(number, ",")
	inPlace := !more || 1 <= len(group) && len(group) <= 3
	for more && inPlace {
		group, rest, more = strings.Cut(rest, ",")
		inPlace = len(group) == 3
	}
	return inPlace
}
