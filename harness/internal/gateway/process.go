package gateway

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

const stopGrace = 3 * time.Second

// process is one life of the gateway that a target's start command runs.
type process struct {
	command *exec.Cmd
	output  outputTail
	// exited is closed once the process has ended, at exitTime, and its output has been read.
	exited   chan struct{}
	exitTime time.Time
}

func launch(start *target.Start, dir string) (*process, error) {
	// With a pipe of our own, Wait returns when the process ends, and not when its children have too.
	output, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer input.Close()
	p := &process{command: exec.Command(start.Command[0], start.Command[1:]...), exited: make(chan struct{})}
	p.command.Dir, p.command.Env, p.command.Stdout, p.command.Stderr = dir, os.Environ(), input, input
	for name, value := range start.Env {
		p.command.Env = append(p.command.Env, name+"="+value)
	}
	ownProcessGroup(p.command)
	if err := p.command.Start(); err != nil {
		_ = output.Close()
		return nil, err
	}
	read := make(chan struct{})
	go func() {
		_, _ = io.Copy(&p.output, output)
		_ = output.Close()
		close(read)
	}()
	go func() {
		_ = p.command.Wait()
		p.exitTime = time.Now()
		select {
		case <-read:
		case <-time.After(Moment):
		}
		close(p.exited)
	}()
	return p, nil
}

func (p *process) exitsWithin(ctx context.Context, wait time.Duration) bool {
	select {
	case <-p.exited:
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return p.hasExited()
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// stop ends the process and its children.
func (p *process) stop() {
	askToStop(p.command.Process)
	p.exitsWithin(context.Background(), stopGrace)
	killGroup(p.command.Process)
	<-p.exited
}

// lastOutput gives the end of what the process printed, as indented lines with no secret in them.
func (p *process) lastOutput(known target.Secrets) string {
	const shownBytes = 2000
	output := known.Replace(p.output.String())
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(strings.ToValidUTF8(output[max(len(output)-shownBytes, 0):], ""))) {
		fmt.Fprintf(&text, "\n  | %s", evidence.Printable(strings.TrimRight(line, "\r\n")))
	}
	return text.String()
}

// outputTail keeps the end of what a gateway prints: far more than is shown, so
// that a secret which begins before the part that is shown can still be recognised.
type outputTail struct {
	mutex sync.Mutex
	tail  []byte
}

func (o *outputTail) Write(data []byte) (int, error) {
	const kept = 64 << 10
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.tail = append(o.tail, data...)
	o.tail = o.tail[max(len(o.tail)-kept, 0):]
	return len(data), nil
}

func (o *outputTail) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return string(o.tail)
}
