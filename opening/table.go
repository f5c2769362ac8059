package opening

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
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
	start  step
	// hashes has a bit for the low 16 of each hash. Most positions are not known, and it says so sooner than the map.
	hashes [1 << 16 / 64]uint64
}

func (t *table) put(hash uint64, o Opening) {
	t.byHash[hash] = o
	t.hashes[uint16(hash)/64] |= 1 << (hash % 64)
}

func (t *table) find(hash uint64) (o Opening, ok bool) {
	if t.hashes[uint16(hash)/64]>>(hash%64)&1 != 0 {
		o, ok = t.byHash[hash]
	}
	return o, ok
}

// A step is a position on one of the table's own lines. A game that follows
// those needs no move to be checked or played.
type step struct {
	moves    []chess.Move
	next     []*step // for each of moves
	latest   Opening // the last that is known on the way here
	position chess.Position
}

// after returns nil if no line goes on with m.
func (s *step) after(m chess.Move) *step {
	if i := slices.Index(s.moves, m); i >= 0 {
		return s.next[i]
	}
	return nil
}

func (s *step) extend(m chess.Move) *step {
	next := s.after(m)
	if next == nil {
		next = &step{position: s.position.PlayUnchecked(m)}
		s.moves, s.next = append(s.moves, m), append(s.next, next)
	}
	return next
}

func (t *table) nameSteps(s *step, before Opening) {
	s.latest = cmp.Or(t.byHash[s.position.Hash()], before)
	for _, next := range s.next {
		t.nameSteps(next, s.latest)
	}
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
	*step
}

func parseTable(text string) (*table, error) {
	lines := strings.Split(text, "\n")
	t := &table{byHash: make(map[uint64]Opening, len(lines))}
	t.start.position = chess.StartPosition()
	path := []node{{step: &t.start}}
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
		t.put(child.position.Hash(), child.Opening)
		t.reach.add(&child.position)
		path = append(path[:depth+1], child)
	}
	t.nameSteps(&t.start, Opening{})
	return t, nil
}

// child reads a line such as "5...a6 = B90 : Najdorf Variation".
func (n *node) child(line string) (node, error) {
	moves, label, ok := strings.Cut(line, " = ")
	if !ok {
		return node{}, errors.New(`no " = " after the moves`)
	}
	end := n.step
	for _, numbered := range strings.Fields(moves) {
		m, err := end.position.ParseMove(strings.TrimLeft(numbered, "0123456789."))
		if err != nil {
			return node{}, err
		}
		end = end.extend(m)
	}
	code, name, _ := strings.Cut(label, " ")
	return node{Opening{ECO: code, Name: fullName(n.Name, name)}, end}, nil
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
