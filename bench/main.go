// Command bench times this library beside other software, on one thread, and
// prints the comparison as a Markdown table.
//
//	go run . [-data DIR] [-run REGEXP] [-rounds N]
//	go run . -ladder
//	go run . -memory
//	go run . -verify N
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
	"time"
)

// A side does a batch of work, and returns how many units that was.
type side func() (units int)

// A contest is one job, done by us and by a yardstick.
type contest struct {
	name, unit string
	ours       side
	yardstick  string
	theirs     side // nil if nothing else does the job
}

// sink keeps results alive, so that the compiler cannot drop the work.
var sink int

func main() {
	dir := flag.String("data", "", "a `folder` with positions.fen and pgn/*-1mb.pgn; without one, seeded self-play stands in")
	filter := flag.String("run", "", "run only the rows that match this `regexp`")
	rounds := flag.Int("rounds", 5, "how often the two sides alternate")
	profile := flag.String("cpuprofile", "", "write a profile of our side alone to this `file`; for PGN reading, use it with -read")
	levels := flag.Bool("ladder", false, "play the levels against each other instead")
	memory := flag.Bool("memory", false, "measure memory instead")
	positions := flag.Int("verify", 0, "compare the legal moves of `N` random positions with Stockfish's instead")
	pgn := flag.String("read", "", "only read the games in this `file`, as the PGN rows do")
	reuse := flag.Bool("reuse", false, "with -read, set ReuseGame")
	flag.Parse()
	log.SetFlags(0)
	if *pgn != "" {
		defer startProfile(*profile)()
		readPGN(must(os.Open(*pgn)), *reuse)
		return
	}
	if *positions > 0 {
		verify(*positions)
		return
	}
	if *levels {
		ladder()
		return
	}
	runtime.GOMAXPROCS(1)
	if *memory {
		printMemory(pgnFile{text: append(pgnText(*dir, pgnNames(*dir)[0]), "\n\n"...)})
		return
	}
	defer runtime.KeepAlive(&sink)
	wanted := must(regexp.Compile(*filter))
	scratch := must(os.MkdirTemp("", "chess-bench"))
	defer os.RemoveAll(scratch)
	contests := allContests(loadData(*dir, scratch))
	defer startProfile(*profile)()

	fmt.Println("| Work | Per | chess | Yardstick | Its time | Ratio |\n|---|---|--:|---|--:|--:|")
	for _, c := range contests {
		if *profile != "" {
			c.theirs = nil
		}
		if wanted.MatchString(c.name) {
			c.run(*rounds)
		}
	}
}

func startProfile(path string) (stop func()) {
	if path != "" {
		check(pprof.StartCPUProfile(must(os.Create(path))))
	}
	return pprof.StopCPUProfile
}

func allContests(d *data) []contest {
	return slices.Concat(perftContests(d), positionContests(d), gameContests(d), pgnContests(d), searchContests(d),
		studyContests(d), tutorialContests(d), kindContests(d), otherContests(d), commandContests(d), []contest{openingContest(d), uciClientContest()})
}

// run alternates the sides, so that both meet the same noise, and prints the medians.
func (c contest) run(rounds int) {
	var ours, theirs []float64
	c.ours() // lets a side set itself up
	for range rounds {
		ours = append(ours, c.ours.nanoseconds())
		if c.theirs != nil {
			theirs = append(theirs, c.theirs.nanoseconds())
		}
	}
	if c.theirs == nil {
		fmt.Printf("| %s | %s | %s | | | |\n", c.name, c.unit, duration(median(ours)))
		return
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %.1f |\n",
		c.name, c.unit, duration(median(ours)), c.yardstick, duration(median(theirs)), median(theirs)/median(ours))
}

// nanoseconds returns the time of one unit.
func (s side) nanoseconds() float64 {
	runtime.GC()
	start, units := time.Now(), 0
	for time.Since(start) < 200*time.Millisecond {
		units += s()
	}
	return float64(time.Since(start)) / float64(units)
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

func duration(value float64) string {
	for _, unit := range []string{"ns", "µs", "ms"} {
		if value < 999.5 {
			return fmt.Sprintf("%.3g %s", value, unit)
		}
		value /= 1000
	}
	return fmt.Sprintf("%.3g s", value)
}

// each is the side that does one unit of work for each item.
func each[T any](items []T, work func(*T)) side {
	return func() int {
		for i := range items {
			work(&items[i])
		}
		return len(items)
	}
}

// program finds a yardstick. Debian keeps games outside the usual PATH.
func program(name string) string {
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	log.Fatalf("%s is not installed; install it, or leave its rows out with -run", name)
	return ""
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
