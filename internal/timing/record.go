package timing

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chess/chess/internal/wire"
)

// A Record is Clocks as they are saved. The pointers tell a missing field of JSON from a zero one.
type Record struct {
	White    string     `json:"white"`
	Black    string     `json:"black"`
	Left     []Seconds  `json:"left"`  // after each move
	Spent    *Seconds   `json:"spent"` // on this turn
	LastTick *time.Time `json:"lastTick,omitempty"`
}

// Seconds is a duration that JSON writes as an exact decimal number.
type Seconds time.Duration

// MarshalJSON writes the number.
func (s Seconds) MarshalJSON() ([]byte, error) { return []byte(FormatSeconds(time.Duration(s))), nil }

// UnmarshalJSON reads the number, which another program may have rewritten with an exponent.
func (s *Seconds) UnmarshalJSON(data []byte) error {
	text := string(data)
	if strings.ContainsAny(text, "eE") {
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			text = strconv.FormatFloat(number, 'f', 9, 64)
		}
	}
	d, err := ParseSeconds(text)
	if err != nil {
		return fmt.Errorf("%.40s is not a decimal number of seconds", data)
	}
	*s = Seconds(d)
	return nil
}

// Record returns nil for an untimed game.
func (c *Clocks) Record() *Record {
	if !c.IsSet() {
		return nil
	}
	spent := Seconds(c.spent)
	r := &Record{White: c.controls[0].String(), Black: c.controls[1].String(), Left: []Seconds{}, Spent: &spent}
	for _, left := range c.Readings() {
		r.Left = append(r.Left, Seconds(left))
	}
	if c.running {
		lastTick := c.lastTick.UTC()
		r.LastTick = &lastTick
	}
	return r
}

// Clocks checks the record of a game of so many moves, in which a side moved first.
func (r *Record) Clocks(first uint8, moves int) (Clocks, error) {
	var controls [2]Control
	for side, text := range [...]string{r.White, r.Black} {
		var err error
		if controls[side], err = Parse(text); err != nil {
			return Clocks{}, fmt.Errorf("time control %.40q: %w", text, err)
		}
	}
	c := New(controls, first)
	if !c.IsSet() || r.Left == nil || r.Spent == nil || len(r.Left) != moves {
		return Clocks{}, errors.New("the clock lacks a time control, the time spent, or one reading for each move")
	}
	for i, left := range r.Left {
		c.MoveWith(time.Duration(left))
		if c.latest.left != time.Duration(left) {
			return Clocks{}, fmt.Errorf("the clock's reading after half-move %d is impossible", i+1)
		}
	}
	face, _ := c.Face(c.turn)
	c.spent = time.Duration(*r.Spent)
	if c.spent < 0 || c.spent > face.Left+face.Delay {
		return Clocks{}, errors.New("the time spent on this turn is more than there was, or negative")
	}
	if r.LastTick != nil {
		c.Note(r.LastTick.UTC())
	}
	return c, nil
}

// AppendBinary writes the record. Its times are in the largest unit that keeps them exact.
func (r *Record) AppendBinary(data []byte) []byte {
	unit := Seconds(time.Second)
	for _, left := range r.Left {
		for left%unit != 0 {
			unit /= 10
		}
	}
	data = binary.AppendUvarint(wire.AppendText(wire.AppendText(data, r.White), r.Black), uint64(unit))
	for _, left := range r.Left {
		data = binary.AppendUvarint(data, uint64(left/unit))
	}
	data = binary.AppendUvarint(data, uint64(*r.Spent))
	if r.LastTick == nil {
		return append(data, 0)
	}
	data = binary.LittleEndian.AppendUint64(append(data, 1), uint64(r.LastTick.Unix()))
	return binary.AppendUvarint(data, uint64(r.LastTick.Nanosecond()))
}

// ReadRecord reads what AppendBinary writes for a game of so many moves.
func ReadRecord(in *wire.Reader, moves int) *Record {
	r := &Record{White: in.Text(), Black: in.Text(), Left: make([]Seconds, moves)}
	unit := max(in.Uvarint(uint64(time.Second)), 1)
	for i := range r.Left {
		r.Left[i] = Seconds(unit * in.Uvarint(uint64(MaxLeft)/unit))
	}
	spent := Seconds(in.Uvarint(uint64(2 * MaxLeft)))
	r.Spent = &spent
	if in.Uvarint(1) == 1 {
		lastTick := time.Unix(int64(in.Uint64()), int64(in.Uvarint(uint64(time.Second-1)))).UTC()
		r.LastTick = &lastTick
	}
	return r
}
