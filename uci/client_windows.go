package uci

import (
	"errors"
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts a command in a job object, which its children inherit.
func startGroup(command *exec.Cmd) (killAll func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// If the engine cannot join the job, it can still be killed by itself.
	engine, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(command.Process.Pid))
	if err == nil {
		_ = windows.AssignProcessToJobObject(job, engine)
		_ = windows.CloseHandle(engine)
	}
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = command.Process.Kill()
	}, nil
}
