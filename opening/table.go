package opening

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/chess/chess"
)

// tree explains its own format in its first lines.
//
//go:embed openings.txt
var tree string

const indent = "  "

type table struct {
	byHash map[uint64]Opening
	reach  reach
}

var builtin struct {
	once  sync.Once
	table *table
}

func builtinTable() *table {
	builtin.once.Do(func() {
		parsed, err := parseTable(tree)
		if err != nil {
			panic("opening: " + err.Error()) // no input can cause it: the tree is embedded
		}
		builtin.table = parsed
	})
	return builtin.table
}

// A node is the end of one line of the tree.
type node struct {
	Opening
	position chess.Position
}

func parseTable(text string) (*table, error) {
	lines := strings.Split(text, "\n")
	t := &table{byHash: make(map[uint64]Opening, len(lines))}
	path := []node{{position: chess.StartPosition()}}
	for i, line := range lines {
		content := strings.TrimSpace(line)
		if content == "" || strings.HasPrefix(content, "#") {
			continue
		}
		spaces := strings.Index(line, content)
		depth := spaces / len(indent)
		if spaces%len(indent) != 0 || depth >= len(path) {
			return nil, fmt.Errorf("line %d: its indent fits no parent", i+1)
		}
		child, err := path[depth].child(content)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if other, ok := t.byHash[child.position.Hash()]; ok {
			return nil, fmt.Errorf("line %d: the position is already %s %s", i+1, other.ECO, other.Name)
		}
		t.byHash[child.position.Hash()] = child.Opening
		t.reach.add(&child.position)
		path = append(path[:depth+1], child)
	}
	return t, nil
}

// child reads a line such as "5...a6 = B90 : Najdorf Variation".
func (n *node) child(line string) (node, error) {
	moves, label, ok := strings.Cut(line, " = ")
	if !ok {
		return node{}, errors.New(`no " = " after the moves`)
	}
	p := n.position
	for _, numbered := range strings.Fields(moves) {
		m, err := p.ParseMove(strings.TrimLeft(numbered, "0123456789."))
		if err != nil {
			return node{}, err
		}
		p = p.PlayUnchecked(m)
	}
	code, name, _ := strings.Cut(label, " ")
	return node{Opening{ECO: code, Name: fullName(n.Name, name)}, p}, nil
}

func fullName(parent, short string) string {
	switch {
	case short == "" || strings.HasPrefix(short, ","):
		return parent + short
	case strings.HasPrefix(short, ":"):
		family, _, _ := strings.Cut(parent, ":")
		return family + short
	}
	return short
}
