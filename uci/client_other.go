//go:build !unix && !windows

package uci

import "os/exec"

// startGroup starts a command on a system that has no process groups.
func startGroup(command *exec.Cmd) (killAll func(), err error) {
	return func() { _ = command.Process.Kill() }, command.Start()
}
