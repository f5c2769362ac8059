// Package epd reads perft suites: on each line a FEN, then its counts by depth
// and perhaps a name, as in
//
//	4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66 ;id "short castling"
package epd

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/chess/chess"
)

// MaxSize is the largest suite that Read accepts, in bytes.
const MaxSize = 64 << 20

// A Case is one line of a suite.
type Case struct {
	Line     int
	Name     string
	Position chess.Position
	Counts   []Count
}

// A Count is the number of move sequences of one depth.
type Count struct {
	Depth int
	Nodes uint64
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
	// The FEN ends at the first semicolon, or where EPD's first operation starts.
	fenEnd    = regexp.MustCompile(`;|\s([Dd]\d+\s+\d+\s*(;|$)|id\s)`)
	operation = regexp.MustCompile(`(?:"[^"]*"|[^;])+`)
	count     = regexp.MustCompile(`^[Dd](\d+)\s+(\d+|\d{1,3}(?:,\d{3})+)$`)
	notACount = regexp.MustCompile(`^[A-Za-z][A-Za-z_]+\w*(\s|$)|^[cv]\d\s`)
)

// Read returns the cases of a suite. It skips blank lines, those that start
// with #, and operations other than counts and id.
func Read(r io.Reader) ([]Case, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the suite is larger than %d MB", MaxSize>>20)
	}
	var cases []Case
	for number, rest := 1, lineEnds.Replace(string(data)); rest != ""; number++ {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		line = strings.TrimFunc(line, isPadding)
		if line == "" || line[0] == '#' {
			continue
		}
		c, err := parseCase(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		c.Line = number
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		return nil, errors.New("the suite has no positions")
	}
	return cases, nil
}

// isPadding includes NUL, which some programs write out with each line.
func isPadding(r rune) bool { return r == 0 || unicode.IsSpace(r) }

func parseCase(line string) (c Case, err error) {
	if strings.ContainsRune(line, 0) {
		return c, errors.New("the text holds NUL bytes: if it is UTF-16, save it as UTF-8")
	}
	end := len(line)
	if at := fenEnd.FindStringIndex(line); at != nil {
		end = at[0]
	}
	if c.Position, err = chess.ParseFEN(line[:end]); err != nil {
		return c, err
	}
	for at := operation.FindStringIndex(line[end:]); at != nil; at = operation.FindStringIndex(line[end:]) {
		if err := c.addOperation(strings.TrimSpace(line[end+at[0] : end+at[1]])); err != nil {
			return c, err
		}
		end += at[1]
	}
	if len(c.Counts) == 0 {
		return c, errors.New(`no count, such as ";D1 20", follows the FEN`)
	}
	return c, nil
}

func (c *Case) addOperation(op string) error {
	if name, ok := strings.CutPrefix(op, "id "); ok {
		c.Name = strings.Trim(name, `" `)
		return nil
	}
	if op == "" || notACount.MatchString(op) {
		return nil
	}
	if match := count.FindStringSubmatch(op); match != nil {
		depth, depthErr := strconv.Atoi(match[1])
		nodes, nodesErr := strconv.ParseUint(strings.ReplaceAll(match[2], ",", ""), 10, 64)
		if depthErr == nil && nodesErr == nil && depth <= chess.MaxDepth {
			c.Counts = append(c.Counts, Count{depth, nodes})
			return nil
		}
	}
	return fmt.Errorf(`%.40q is not a count such as "D1 20", with a depth of at most %d`, op, chess.MaxDepth)
}
