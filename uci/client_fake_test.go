package uci_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chess/chess/uci"
)

// fakeFlag makes the test binary a scripted engine. It is followed by a file to
// log commands in, and by pairs of a command and its reply.
const fakeFlag = "-fake-engine"

func init() {
	if len(os.Args) > 2 && os.Args[1] == fakeFlag {
		runFake(os.Args[2], os.Args[3:])
	}
}

const fakeIntroduction = `A banner
id name Fake 1.0
id author The chess authors
option name Hash type spin default 16 min 1 max 1024
option name MultiPV type spin default 1 min 1 max 3
option name UCI_Chess960 type check default false
option name Play Style type combo default Very Solid var Very Solid var Risky
option name Book File type string default <empty>
option name Clear Hash type button
uciok`

func runFake(logPath string, script []string) {
	replies := map[string]string{"uci": fakeIntroduction, "isready": "readyok", "go": "bestmove e2e4", "quit": "!exit"}
	for i := 0; i < len(script); i += 2 {
		replies[script[i]] = script[i+1]
	}
	log, _ := os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600) // the examples keep none
	fmt.Fprintln(log, "pid", os.Getpid())
	for commands := bufio.NewScanner(os.Stdin); commands.Scan(); {
		fmt.Fprintln(log, commands.Text())
		command, _, _ := strings.Cut(commands.Text(), " ")
		for _, line := range strings.Split(replies[command], "\n") {
			actFake(line, log)
		}
	}
	actFake("!exit", log)
}

func actFake(line string, log *os.File) {
	action, text, _ := strings.Cut(line, " ")
	switch action {
	case "":
	case "!exit":
		fmt.Fprint(os.Stderr, text)
		os.Exit(3)
	case "!hang":
		time.Sleep(time.Minute)
	case "!flood", "!flood-line", "!flood-stderr":
		out := map[bool]*os.File{false: os.Stdout, true: os.Stderr}[action == "!flood-stderr"]
		if action != "!flood-line" {
			text += "\n"
		}
		for block := strings.Repeat(text, 1000); ; {
			fmt.Fprint(out, block)
		}
	case "!child":
		child := exec.Command(os.Args[0], fakeFlag, "", "wait", "!hang")
		child.Stdin, child.Stdout, child.Stderr = strings.NewReader("wait\n"), os.Stdout, os.Stderr
		if child.Start() == nil {
			fmt.Fprintln(log, "pid", child.Process.Pid)
		}
	default:
		fmt.Println(line)
	}
}

// A fakeLog is the file in which a fake engine notes its processes and commands.
type fakeLog string

func newFakeLog(t *testing.T) fakeLog {
	if runtime.GOARCH == "wasm" {
		t.Skip("there are no processes")
	}
	return fakeLog(filepath.Join(t.TempDir(), "log"))
}

func (l fakeLog) start(ctx context.Context, script ...string) (*uci.Engine, error) {
	return uci.Start(ctx, os.Args[0], append([]string{fakeFlag, string(l)}, script...)...)
}

func startFake(t *testing.T, script ...string) (*uci.Engine, fakeLog) {
	log := newFakeLog(t)
	engine, err := log.start(context.Background(), script...)
	require.NoError(t, err)
	t.Cleanup(func() { engine.Close() })
	return engine, log
}

// lines returns those that have one of the prefixes.
func (l fakeLog) lines(t *testing.T, prefixes ...string) (found []string) {
	text, err := os.ReadFile(string(l))
	require.NoError(t, err)
	for _, line := range strings.Split(string(text), "\n") {
		for _, prefix := range prefixes {
			if strings.HasPrefix(line, prefix) {
				found = append(found, line)
			}
		}
	}
	return found
}

// requireGone can look only on Linux.
func (l fakeLog) requireGone(t *testing.T) {
	for _, line := range l.lines(t, "pid ") {
		require.Eventually(t, func() bool {
			status, err := os.ReadFile("/proc/" + strings.TrimPrefix(line, "pid ") + "/stat")
			return err != nil || strings.Contains(string(status), ") Z ")
		}, 10*time.Second, 5*time.Millisecond, line)
	}
}
