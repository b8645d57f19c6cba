package harness

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	defaultStartTimeout = time.Minute
	stopGrace           = 3 * time.Second
	readyInterval       = 25 * time.Millisecond
)

// process is one life of the gateway that a target's start command runs.
type process struct {
	command *exec.Cmd
	output  outputTail
	// exited is closed once the process has ended, at exitTime, and its output has been read.
	exited   chan struct{}
	exitTime time.Time
}

// startGateway runs the target's command until the session closes.
func (s *Session) startGateway(ctx context.Context) error {
	for _, address := range s.target.addresses() {
		if s.statusAt(ctx, address) != 0 {
			return s.target.Place.At("start").Errorf(
				"something already answers at %s, and would be tested in the gateway's place; stop it, or remove start",
				s.secrets.Replace(address))
		}
	}
	s.closers = append(s.closers, func() { s.process.stop() })
	return s.restartGateway(ctx)
}

// restartGateway stops any process that the session has, and waits until a new one is ready.
func (s *Session) restartGateway(ctx context.Context) (err error) {
	s.process.stop()
	start, place := s.target.Start, s.target.Place.At("start")
	notStarted := func(err error) error {
		return &SetupError{
			Problem: s.secrets.Replace(err.Error()) + s.process.lastOutput(s.secrets),
			Fix:     "Run start.command by hand in the target file's folder, and check start.ready and start.timeout.",
		}
	}
	if s.process, err = launch(start, filepath.Dir(s.target.Place.File)); err != nil {
		return notStarted(place.At("command").Errorf("the gateway did not start: %v", err))
	}
	limit := cmp.Or(start.Timeout, defaultStartTimeout)
	for deadline := time.After(limit); !s.ready(ctx); {
		select {
		case <-s.process.exited:
			return notStarted(place.Errorf("the gateway ended before it was ready (%s)", s.process.command.ProcessState))
		case <-deadline:
			return notStarted(place.Errorf("the gateway was not ready within %s", limit))
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(readyInterval):
		}
	}
	return nil
}

// addresses gives each URL at which the gateway is expected to answer.
func (t Target) addresses() []string {
	all := []string{t.Start.Ready, t.BaseURL}
	for _, offer := range t.Providers {
		all = append(all, offer.BaseURL)
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(address string) bool { return address == "" })
}

func (s *Session) ready(ctx context.Context) bool {
	return !slices.ContainsFunc(s.target.addresses(), func(address string) bool {
		status := s.statusAt(ctx, address)
		return status == 0 || address == s.target.Start.Ready && status/100 != 2
	})
}

// statusAt gives 0 where nothing answers.
func (s *Session) statusAt(ctx context.Context, address string) int {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return 0
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0
	}
	_ = response.Body.Close()
	return response.StatusCode
}

func launch(start *Start, dir string) (*process, error) {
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
		case <-time.After(readyInterval):
		}
		close(p.exited)
	}()
	return p, nil
}

// exitsWithin waits that long for the process to end. A nil process is a gateway that the run did not start.
func (p *process) exitsWithin(ctx context.Context, wait time.Duration) bool {
	if p == nil {
		return false
	}
	select {
	case <-p.exited:
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return p.hasExited()
}

func (p *process) hasExited() bool {
	if p == nil {
		return false
	}
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// stop ends the process and its children.
func (p *process) stop() {
	if p == nil {
		return
	}
	askToStop(p.command.Process)
	p.exitsWithin(context.Background(), stopGrace)
	killGroup(p.command.Process)
	<-p.exited
}

// lastOutput gives the end of what the process printed, as indented lines with no secret in them.
func (p *process) lastOutput(known secrets) string {
	const shownBytes = 2000
	if p == nil {
		return ""
	}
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
