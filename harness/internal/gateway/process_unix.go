//go:build unix

package gateway

import (
	"os"
	"os/exec"
	"syscall"
)

// ownProcessGroup lets the gateway's children be stopped with it.
func ownProcessGroup(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func askToStop(process *os.Process) { _ = syscall.Kill(-process.Pid, syscall.SIGTERM) }

func killGroup(process *os.Process) { _ = syscall.Kill(-process.Pid, syscall.SIGKILL) }
