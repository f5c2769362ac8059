//go:build unix

package uci

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own.
func startGroup(command *exec.Cmd) (killAll func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		// Either may be gone already, and the engine may have left its group.
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Process.Kill()
	}, command.Start()
}
