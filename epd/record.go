// Package epd reads and writes Extended Position Description, the format of
// test suites. A record is one line: a position, then operations that each end
// with a semicolon.
//
//	6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; id "back rank";
//
// [Parse] reads a line, a [Reader] a file, and [ReadPerft] a suite of move counts.
package epd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chess/chess"
)

// A Record is a position and what a line says about it.
type Record struct {
	Position    chess.Position // with the counters of hmvc and fmvn
	Best, Avoid []chess.Move   // bm and am
	ID          string         // id

	// Operations holds every operation in order, those above included. Counters
	// that the FEN gave are at the end, as hmvc and fmvn.
	Operations []Operation
}

// MaxLineSize is the most bytes that [Parse] and a [Reader] accept in a line: 1 MB.
const MaxLineSize = 1 << 20

func syntaxError(format string, args ...any) error {
	return fmt.Errorf("%w: %s", chess.ErrSyntax, fmt.Sprintf(format, args...))
}

func errLongLine() error { return syntaxError("the line is longer than %d MB", MaxLineSize>>20) }

// Parse reads one record. The FEN may have counters, and the last semicolon may
// be missing. Moves are read by [chess.Position.ParseMove], may have commas
// between them, and must be legal. An error wraps one of package chess.
func Parse(line string) (Record, error) {
	if len(line) > MaxLineSize {
		return Record{}, errLongLine()
	}
	line = strings.TrimFunc(line, isPadding)
	if strings.ContainsAny(line, "\r\n") {
		return Record{}, syntaxError("the text has more than one line; use a Reader")
	}
	position, rest, err := cutPosition(line)
	if err != nil {
		return Record{}, err
	}
	r := Record{Position: position}
	seen := map[string]bool{}
	for text := range operationTexts(rest) {
		op, err := parseOperation(text)
		if err != nil {
			return Record{}, err
		}
		if err := r.add(op, seen); err != nil {
			return Record{}, fmt.Errorf("%s: %w", op.Code, err)
		}
	}
	r.Operations = r.operations()
	return r, nil
}

// add keeps an operation, and sets the field that it stands for.
func (r *Record) add(op Operation, seen map[string]bool) (err error) {
	if op.Code == "id" || op.Code == "hmvc" || op.Code == "fmvn" {
		if seen[op.Code] {
			return syntaxError("the operation is given twice")
		}
		seen[op.Code] = true
	}
	switch op.Code {
	case "bm":
		op.Operands, err = r.addMoves(&r.Best, op.Operands)
	case "am":
		op.Operands, err = r.addMoves(&r.Avoid, op.Operands)
	case "id":
		r.ID = strings.Join(op.Operands, " ")
		op.Operands = []string{r.ID}
	case "hmvc":
		err = r.setCounter(halfMoveField, 0, op.Operands)
		op.Operands = []string{strconv.Itoa(r.Position.HalfMoveClock())}
	case "fmvn":
		err = r.setCounter(moveNumberField, 1, op.Operands)
		op.Operands = []string{strconv.Itoa(r.Position.MoveNumber())}
	}
	r.Operations = append(r.Operations, op)
	return err
}

// addMoves returns the moves in SAN.
func (r *Record) addMoves(moves *[]chess.Move, operands []string) ([]string, error) {
	first := len(*moves)
	for _, word := range strings.Fields(strings.ReplaceAll(strings.Join(operands, " "), ",", " ")) {
		if mark := strings.Trim(word, "!?+#"); mark == "" || mark == "e.p." || mark == "ep" || isMoveNumber(word) {
			continue
		}
		m, err := r.Position.ParseMove(word)
		if err != nil {
			return nil, err
		}
		*moves = append(*moves, m)
	}
	return r.moveNames((*moves)[first:]), nil
}

func isMoveNumber(word string) bool {
	number := strings.TrimRight(word, ".")
	return number != word && (number == "" || isNumber(number))
}

func (r *Record) moveNames(moves []chess.Move) (names []string) {
	for _, m := range moves {
		names = append(names, cmp.Or(r.Position.SAN(m), m.String()))
	}
	return names
}

// Where the counters stand among the fields of a FEN.
const halfMoveField, moveNumberField = 4, 5

// setCounter lets an operation replace only the value that a FEN has by default.
func (r *Record) setCounter(field, byDefault int, operands []string) error {
	if len(operands) != 1 || !isNumber(operands[0]) {
		return syntaxError("%.40q is not a number from 0 up", strings.Join(operands, " "))
	}
	fields := strings.Fields(r.Position.FEN())
	inFEN := fields[field]
	fields[field] = operands[0]
	p, err := chess.ParseFEN(strings.Join(fields, " "))
	if err != nil {
		return err
	}
	if p != r.Position && inFEN != strconv.Itoa(byDefault) {
		return syntaxError("it is %.40s, but the FEN says %s", operands[0], inFEN)
	}
	r.Position = p
	return nil
}

// Operands returns those of the first operation with a code, such as "c0", and
// reports whether there is one.
func (r Record) Operands(code string) ([]string, bool) {
	for _, op := range r.Operations {
		if op.Code == code {
			return op.Operands, true
		}
	}
	return nil, false
}

// String returns the record as one line of standard EPD. For a record that
// Parse gave, it reads back the same. Best, Avoid, ID and the counters of
// Position overrule Operations. An illegal move is written in UCI.
func (r Record) String() string {
	fields := strings.Fields(r.Position.FEN())
	fields = fields[:min(len(fields), halfMoveField)]
	for _, op := range r.operations() {
		fields = append(fields, op.String())
	}
	return strings.Join(fields, " ")
}

// operations returns a copy of Operations that agrees with the other fields.
func (r *Record) operations() []Operation {
	ops := slices.Clone(r.Operations)
	for i := range ops {
		ops[i].Code = standardCode(ops[i].Code)
	}
	clock, number := r.Position.HalfMoveClock(), r.Position.MoveNumber()
	ops = withOperands(ops, "bm", r.moveNames(r.Best), len(r.Best) > 0)
	ops = withOperands(ops, "am", r.moveNames(r.Avoid), len(r.Avoid) > 0)
	ops = withOperands(ops, "id", []string{r.ID}, r.ID != "")
	ops = withOperands(ops, "hmvc", []string{strconv.Itoa(clock)}, clock > 0)
	return withOperands(ops, "fmvn", []string{strconv.Itoa(number)}, number > 1)
}

// withOperands makes the operations with a code say what is wanted, and changes as little as it can.
func withOperands(ops []Operation, code string, wanted []string, isNeeded bool) []Operation {
	hasCode := func(op Operation) bool { return op.Code == code }
	var said []string
	for _, op := range ops {
		if hasCode(op) {
			said = append(said, op.Operands...)
		}
	}
	at := slices.IndexFunc(ops, hasCode)
	switch {
	case slices.Equal(said, wanted), at < 0 && !isNeeded:
		return ops
	case at < 0:
		return append(ops, Operation{code, wanted})
	case !isNeeded:
		return slices.DeleteFunc(ops, hasCode)
	}
	return slices.Insert(slices.DeleteFunc(ops, hasCode), at, Operation{code, wanted})
}
