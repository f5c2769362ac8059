package uci

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/chess/chess"
)

// An EngineOption is a setting that an [Engine] has declared.
type EngineOption struct {
	Name     string
	Type     string // "check", "spin", "combo", "button" or "string"
	Default  string
	Min, Max int64    // of a spin
	Choices  []string // of a combo
}

// noText is how the protocol writes the empty string.
const noText = "<empty>"

// Options returns the engine's options, in the order that it declared them.
func (e *Engine) Options() []EngineOption {
	options := slices.Clone(cmp.Or(e, &Engine{}).options)
	for i := range options {
		options[i].Choices = slices.Clone(options[i].Choices)
	}
	return options
}

// SetOption sets an option, and waits until the engine is ready. The name may be
// in either case. A button takes the value "". A name or a value that the engine
// has not declared gives [chess.ErrInvalidSetting], and nothing is sent.
func (e *Engine) SetOption(ctx context.Context, name, value string) error {
	if err := e.lock(ctx); err != nil {
		return err
	}
	defer e.unlock()
	option, ok := e.option(name)
	if !ok {
		return fmt.Errorf("%w: %s has no option %.60q", chess.ErrInvalidSetting, e.process.name, name)
	}
	checked, err := option.check(value)
	if err != nil {
		return err
	}
	e.chosen[option.Name] = checked
	return e.send(ctx, option, checked)
}

func (e *Engine) option(name string) (EngineOption, bool) {
	name = strings.Join(strings.Fields(name), " ")
	i := slices.IndexFunc(e.options, func(o EngineOption) bool { return strings.EqualFold(o.Name, name) })
	if i < 0 {
		return EngineOption{}, false
	}
	return e.options[i], true
}

func (e *Engine) send(ctx context.Context, option EngineOption, value string) error {
	command := "setoption name " + option.Name
	if option.Type != "button" {
		command += " value " + cmp.Or(value, noText)
	}
	e.sent[option.Name] = value
	return e.tell(ctx, command)
}

// override gives an option the value that a search needs or, if that is "", the
// caller's choice or the default. It returns the value that then holds.
func (e *Engine) override(ctx context.Context, option EngineOption, needed string) (string, error) {
	value := cmp.Or(needed, e.chosen[option.Name], option.Default)
	if value == cmp.Or(e.sent[option.Name], option.Default) {
		return value, nil
	}
	return value, e.send(ctx, option, value)
}

// check returns the value as the engine spells it.
func (o EngineOption) check(value string) (string, error) {
	refuse := func(wanted string) (string, error) {
		return "", fmt.Errorf("%w: option %s takes %s, not %.60q", chess.ErrInvalidSetting, o.Name, wanted, value)
	}
	text, choices := strings.TrimSpace(value), o.Choices
	switch o.Type {
	case "button":
		if text != "" {
			return refuse("no value")
		}
	case "spin":
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n < o.Min || n > o.Max {
			return refuse(fmt.Sprintf("a whole number from %d to %d", o.Min, o.Max))
		}
		return strconv.FormatInt(n, 10), nil
	case "check":
		choices = []string{"true", "false"}
		fallthrough
	case "combo":
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if i < 0 {
			return refuse(strings.Join(choices, " or "))
		}
		return choices[i], nil
	}
	if len(text) > maxOptionValue || strings.ContainsFunc(text, mayEndLine) {
		return refuse(fmt.Sprintf("one line of at most %d bytes", maxOptionValue))
	}
	return text, nil
}

// maxOptionValue fits the input buffer of engines that have a fixed one. They
// would read the rest of a longer line as another command.
const maxOptionValue = 4000

func mayEndLine(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
