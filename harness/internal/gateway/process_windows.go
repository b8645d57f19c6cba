package gateway

import (
	"os"
	"os/exec"
	"strconv"
)

func ownProcessGroup(*exec.Cmd) {}

// askToStop ends the whole tree, since Windows has no gentler signal for one.
func askToStop(process *os.Process) {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(process.Pid)).Run()
}

func killGroup(process *os.Process) { _ = process.Kill() }
