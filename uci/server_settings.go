package uci

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chess/chess"
)

// A Setting is an option that a [Server] declares. Its function, which may be nil,
// is given each good value that the GUI sets, but not the default.
type Setting struct {
	name, declaration string
	number            int // the value of a spin, or 1 for a check that is on
	// read checks a value at once, and returns the call that tells the engine.
	read func(text string) (number int, tell func() error, err error)
}

// SpinSetting returns an option that is a whole number in a range.
func SpinSetting(name string, initial, least, most int, set func(int)) Setting {
	declaration := fmt.Sprintf("spin default %d min %d max %d", initial, least, most)
	return Setting{name, declaration, initial, func(text string) (int, func() error, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, nil, fmt.Errorf("%s takes a number from %d to %d, not %.40q", name, least, most, text)
		}
		return n, telling(set, n), nil
	}}
}

// CheckSetting returns an option that is true or false.
func CheckSetting(name string, initial bool, set func(bool)) Setting {
	numbers := map[bool]int{false: 0, true: 1}
	return Setting{name, fmt.Sprint("check default ", initial), numbers[initial], func(text string) (int, func() error, error) {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return 0, nil, fmt.Errorf("%s takes true or false, not %.40q", name, text)
		}
		return numbers[on], telling(set, on), nil
	}}
}

// ComboSetting returns an option that is one of some choices. The GUI may write
// a choice in any case, and set is given it as it is listed.
func ComboSetting(name, initial string, choices []string, set func(string)) Setting {
	declaration := "combo default " + strings.Join(append([]string{initial}, choices...), " var ")
	return Setting{name, declaration, 0, func(text string) (int, func() error, error) {
		i := slices.IndexFunc(choices, func(choice string) bool { return sameWords(choice, text) })
		if i < 0 {
			return 0, nil, fmt.Errorf("%s takes one of %s, not %.40q", name, strings.Join(choices, ", "), text)
		}
		return 0, telling(set, choices[i]), nil
	}}
}

// StringSetting returns an option that is any text, such as a path. An error from
// set is reported to the GUI.
func StringSetting(name, initial string, set func(string) error) Setting {
	return Setting{name, "string default " + cmp.Or(initial, noText), 0, func(text string) (int, func() error, error) {
		if text == noText {
			text = ""
		}
		return 0, func() error {
			if set == nil {
				return nil
			}
			return set(text)
		}, nil
	}}
}

func telling[Value int | bool | string](set func(Value), value Value) func() error {
	return func() error {
		if set != nil {
			set(value)
		}
		return nil
	}
}

func sameWords(a, b string) bool { return strings.EqualFold(plainWords(a), plainWords(b)) }

// The options that the Server itself reads.
const (
	linesSetting    = "MultiPV"
	overheadSetting = "Move Overhead"
	ponderSetting   = "Ponder"
	chess960Setting = "UCI_Chess960"
	wdlSetting      = "UCI_ShowWDL"
)

type settingList []Setting

// A GUI takes these words for the end of an option's name.
var endsAName = lazyPattern(`(?i)(^| )(type|value)( |$)`)

func (s Server) allSettings() (list settingList, err error) {
	for _, setting := range s.Settings {
		if name := plainWords(setting.name); name == "" || endsAName().MatchString(name) || list.find(name) != nil {
			return nil, fmt.Errorf(`%w: the option name %q is empty, is used twice, or holds "type" or "value"`, chess.ErrInvalidSetting, name)
		}
		list = append(list, setting)
	}
	own := []Setting{
		SpinSetting(overheadSetting, 10, 0, 10_000, nil),
		CheckSetting(ponderSetting, false, nil),
		CheckSetting(chess960Setting, false, nil),
	}
	if s.WDL != nil {
		own = append(own, CheckSetting(wdlSetting, false, nil))
	}
	for _, setting := range own {
		if list.find(setting.name) == nil {
			list = append(list, setting)
		}
	}
	return list, nil
}

func (l settingList) find(name string) *Setting {
	for i := range l {
		if sameWords(l[i].name, name) {
			return &l[i]
		}
	}
	return nil
}

// number is 0 for an option that is not declared.
func (l settingList) number(name string) int {
	if setting := l.find(name); setting != nil {
		return setting.number
	}
	return 0
}

func (l settingList) isOn(name string) bool { return l.number(name) != 0 }

// A value keeps its inner spaces, since it may be a path.
var nameAndValue = lazyPattern(`(?i)(?:^|\s)name\s+(.+?)(?:\s+value(?:\s+(.*?))?)?\s*$`)

func (c *conversation) setOption(arguments string) error {
	parts := nameAndValue().FindStringSubmatch(arguments)
	if parts == nil {
		return errors.New(`want "setoption name NAME value VALUE"`)
	}
	setting := c.settings.find(parts[1])
	if setting == nil {
		return fmt.Errorf("unknown option %.40q", plainWords(parts[1]))
	}
	number, tell, err := setting.read(parts[2])
	if err != nil {
		return err
	}
	setting.number = number
	c.change(tell)
	return nil
}
