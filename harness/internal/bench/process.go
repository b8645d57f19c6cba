//go:build bench && linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// process is a program that is running with an empty environment and a scratch home.
type process struct {
	*exec.Cmd
	output  bytes.Buffer
	started time.Time
	ended   chan struct{}
}

func (b *bench) start(args []string, env ...string) (*process, error) {
	running := &process{Cmd: exec.CommandContext(b.ctx, args[0], args[1:]...), ended: make(chan struct{})}
	running.Dir, running.Stdout, running.Stderr = b.scratch, &running.output, &running.output
	running.Env = append([]string{"PATH=/usr/bin:/bin", "HOME=" + b.scratch, "TMPDIR=" + b.scratch}, env...)
	running.SysProcAttr, running.WaitDelay = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}, time.Second
	running.started = time.Now()
	if err := running.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = running.Wait() // ProcessState has the outcome
		close(running.ended)
	}()
	return running, nil
}

func (p *process) stop() {
	_ = p.Process.Kill() // it fails only if the process has ended
	<-p.ended
}

// failure stops the process, and gives the end of its output with the cause.
func (p *process) failure(cause error) error {
	const quoted = 2000
	p.stop()
	return fmt.Errorf("%w\n%s", cause, p.output.Bytes()[max(p.output.Len()-quoted, 0):])
}

// usage reads from the kernel the CPU time of all the process's threads, and its peak memory.
func (p *process) usage() (sample, error) {
	// This is the id that clock_getcpuclockid(3) gives.
	clock := int32(^p.Process.Pid<<3 | 2)
	var spent unix.Timespec
	if err := unix.ClockGettime(clock, &spent); err != nil {
		return sample{}, err
	}
	peakBytes, err := p.peakBytes()
	return sample{wall: time.Since(p.started), cpu: time.Duration(spent.Nano()), peakBytes: peakBytes}, err
}

// usageAtRest first waits for what a server does after its replies, such as logging them.
func (p *process) usageAtRest() (sample, error) {
	const interval, longest = 20 * time.Millisecond, 5 * time.Second
	latest, err := p.usage()
	for deadline := time.Now().Add(longest); err == nil && time.Now().Before(deadline); {
		time.Sleep(interval)
		earlier := latest
		if latest, err = p.usage(); latest.cpu-earlier.cpu < interval/20 {
			break
		}
	}
	return latest, err
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

func (p *process) peakBytes() (int64, error) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	found := highWaterMark.FindSubmatch(status)
	if found == nil {
		return 0, errors.New("the process has ended")
	}
	kilobytes, err := strconv.ParseInt(string(found[1]), 10, 64)
	return kilobytes << 10, err
}

// finish runs a program to its end, which must be exit code 0, and gives its output.
func (b *bench) finish(args ...string) (sample, string, error) {
	running, err := b.start(args)
	if err != nil {
		return sample{}, "", err
	}
	// The peak in a child's rusage is never below its parent's, so it is read while the child lives.
	var peakBytes int64
	for tick := time.Tick(10 * time.Millisecond); ; {
		select {
		case <-tick:
			latest, _ := running.peakBytes()
			peakBytes = max(peakBytes, latest)
		case <-running.ended:
			state := running.ProcessState
			if !state.Success() {
				return sample{}, "", running.failure(errors.New(state.String()))
			}
			return sample{time.Since(running.started), state.UserTime() + state.SystemTime(), peakBytes}, running.output.String(), nil
		}
	}
}
