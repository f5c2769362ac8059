package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/chess/chess"
)

type settings struct {
	level                              chess.Level
	hash, threads, multiPV, overheadMS int
	ponder, chess960, ownBook          bool
	book                               *chess.Book
	tableGeneration                    int // counts the requests for an empty table
}

var defaultSettings = settings{level: chess.Master, hash: 16, threads: 1, multiPV: 1, overheadMS: 10}

type option struct {
	name, declaration string
	set               func(value string) error
}

func (s *settings) options() []option {
	hash := spin("Hash", &s.hash, 1, chess.MaxTableMegabytes)
	setHash := hash.set
	hash.set = func(value string) (err error) {
		if err = setHash(value); err == nil {
			s.tableGeneration++
		}
		return err
	}
	return []option{
		{"Level", fmt.Sprintf("combo default %v var %s", s.level, strings.Join(levelNames(), " var ")),
			func(value string) error { return s.level.UnmarshalText([]byte(value)) }},
		hash,
		spin("Threads", &s.threads, 1, 256),
		spin("MultiPV", &s.multiPV, 1, 256),
		spin("Move Overhead", &s.overheadMS, 0, 10_000),
		checkBox("Ponder", &s.ponder),
		checkBox("UCI_Chess960", &s.chess960),
		checkBox("OwnBook", &s.ownBook),
		{"BookFile", "string default <empty>", s.loadBook},
	}
}

func spin(name string, field *int, least, most int) option {
	return option{name, fmt.Sprintf("spin default %d min %d max %d", *field, least, most), func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%s takes a number from %d to %d, not %.40q", name, least, most, value)
		}
		*field = n
		return nil
	}}
}

func checkBox(name string, field *bool) option {
	return option{name, fmt.Sprint("check default ", *field), func(value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%s takes true or false, not %.40q", name, value)
		}
		*field = on
		return nil
	}}
}

func (s *settings) loadBook(path string) error {
	if path == "" || path == "<empty>" {
		s.book = nil
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	book, err := chess.ReadBook(file)
	if err == nil {
		s.book = book
	}
	return err
}

func describeOptions() string {
	var lines []string
	defaults := defaultSettings
	for _, o := range defaults.options() {
		lines = append(lines, fmt.Sprintf("option name %s type %s", o.name, o.declaration))
	}
	return strings.Join(lines, "\n")
}

// A value keeps its inner spaces, since it may be a path.
var nameAndValue = regexp.MustCompile(`(?i)(?:^|\s)name\s+(.+?)(?:\s+value(?:\s+(.*?))?)?\s*$`)

func (e *engine) setOption(arguments string) error {
	parts := nameAndValue.FindStringSubmatch(arguments)
	if parts == nil {
		return errors.New(`want "setoption name NAME value VALUE"`)
	}
	name := strings.Join(strings.Fields(parts[1]), " ")
	if strings.EqualFold(name, "BookFile") {
		e.waitForJobs(1) // or each waiting job could hold a book of its own
	}
	for _, o := range e.options() {
		if strings.EqualFold(o.name, name) {
			return o.set(parts[2])
		}
	}
	return fmt.Errorf("unknown option %.40q", name)
}
