// Package timing is a chess clock: time controls, and two sides' time as moves
// are made and taken back. It never reads the time of day, and leaves it to the
// caller what a fallen flag means.
package timing

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Control is a series of periods. The last one repeats. The zero Control is no clock.
type Control struct {
	periods [MaxPeriods]Period
	count   int
}

// A Period is some time for some moves.
type Period struct {
	Moves     int // 0 for the rest of the game
	Time      time.Duration
	Increment time.Duration // added after each move
	Delay     time.Duration // passes before the clock starts to run, on each move
}

// The limits of a Control.
const (
	MaxPeriods = 6
	maxMoves   = 9999
	maxPeriod  = 1000 * 24 * time.Hour
	// MaxLeft is where a clock stops gaining, far from any overflow.
	MaxLeft = 36 * maxPeriod
)

const number = `(\d+(?:\.\d+)?)`

var periodSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(?:(\d+)\s*/\s*)?` + number + `\s*(?:\+\s*` + number + `\s*)?(?:[dD]\s*` + number + `\s*)?$`)
})

// Parse reads PGN's TimeControl tag, in which "d5" may follow a period for a delay.
func Parse(text string) (c Control, err error) {
	const longest = 64 * MaxPeriods
	switch {
	case text == "-":
		return c, nil
	case len(text) > longest:
		return c, fmt.Errorf("it is longer than %d bytes", longest)
	case strings.Count(text, ":") >= MaxPeriods:
		return c, fmt.Errorf("it may have at most %d periods", MaxPeriods)
	}
	for _, part := range strings.Split(text, ":") {
		period, err := parsePeriod(part)
		if err != nil {
			return Control{}, err
		}
		if c.count > 0 && c.periods[c.count-1].Moves == 0 {
			return Control{}, errors.New("only the last period may be for the rest of the game; write five minutes as 300")
		}
		c.periods[c.count] = period
		c.count++
	}
	return c, nil
}

func parsePeriod(text string) (p Period, err error) {
	fields := periodSyntax().FindStringSubmatch(text)
	if fields == nil {
		return p, errors.New(`want seconds, as in "300", "180+2", "300d5" or "40/5400+30:1800+30"`)
	}
	if fields[1] != "" {
		p.Moves, err = strconv.Atoi(fields[1])
		if err != nil || p.Moves < 1 || p.Moves > maxMoves {
			return p, fmt.Errorf("a period takes from 1 to %d moves", maxMoves)
		}
	}
	for i, field := range []*time.Duration{&p.Time, &p.Increment, &p.Delay} {
		*field, err = ParseSeconds("0" + fields[2+i])
		if err != nil || *field > maxPeriod {
			return p, errors.New("a time may be at most 1,000 days")
		}
	}
	if p.Time+p.Increment+p.Delay == 0 {
		return p, errors.New("it gives no time")
	}
	return p, nil
}

// ParseSeconds reads a decimal number, exactly.
func ParseSeconds(text string) (time.Duration, error) { return time.ParseDuration(text + "s") }

// FormatSeconds writes what ParseSeconds reads. d is not negative.
func FormatSeconds(d time.Duration) string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%09d", d/time.Second, d%time.Second), "0"), ".")
}

// String writes what Parse reads.
func (c Control) String() string {
	if c.IsZero() {
		return "-"
	}
	var parts []string
	for _, p := range c.periods[:c.count] {
		text := FormatSeconds(p.Time)
		if p.Moves > 0 {
			text = strconv.Itoa(p.Moves) + "/" + text
		}
		if p.Increment > 0 {
			text += "+" + FormatSeconds(p.Increment)
		}
		if p.Delay > 0 {
			text += "d" + FormatSeconds(p.Delay)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ":")
}

// IsZero reports that there is no clock.
func (c *Control) IsZero() bool { return c.count == 0 }

// Start returns the time with which a side begins. With none but an increment, as in "0+2", it is that.
func (c *Control) Start() time.Duration {
	if first := c.periods[0]; first.Time == 0 && first.Delay == 0 {
		return first.Increment
	}
	return c.periods[0].Time
}

// isPerMove reports a control such as "1/86400", in which time is not saved up.
// An increment is of use only if it is.
func (c *Control) isPerMove() bool {
	return c.count == 1 && c.periods[0].Moves == 1 && c.periods[0].Increment == 0
}

// after returns the period of the move that follows so many, and how many moves
// are left in it, or 0 if it never ends.
func (c *Control) after(moves int) (period Period, movesToGo int) {
	for _, period = range c.periods[:c.count] {
		if period.Moves == 0 {
			return period, 0
		}
		if moves < period.Moves {
			return period, period.Moves - moves
		}
		moves -= period.Moves
	}
	if c.IsZero() {
		return period, 0
	}
	return period, period.Moves - moves%period.Moves
}
