package harness

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/reports"
)

const (
	defaultStartTimeout = time.Minute
	stopGrace           = 3 * time.Second
	readyInterval       = 25 * time.Millisecond
)

// startGateway runs the target's command until the session closes.
func (s *Session) startGateway(ctx context.Context) error {
	start, place := s.target.Start, s.target.Place.At("start")
	if s.ready(ctx) {
		return place.Errorf(
			"something already answers at the gateway's address, and would be tested in its place; stop it, or remove start",
		)
	}
	var output outputTail
	notStarted := func(err error) error {
		return &SetupError{
			Problem: s.secrets.Replace(err.Error() + output.String()),
			Fix:     "Run start.command by hand in the target file's folder, and check start.ready and start.timeout.",
		}
	}
	command := exec.Command(start.Command[0], start.Command[1:]...)
	command.Dir, command.Env = filepath.Dir(s.target.Place.File), os.Environ()
	command.Stdout, command.Stderr, command.WaitDelay = &output, &output, time.Second
	for name, value := range start.Env {
		command.Env = append(command.Env, name+"="+value)
	}
	ownProcessGroup(command)
	if err := command.Start(); err != nil {
		return notStarted(place.At("command").Errorf("the gateway did not start: %v", err))
	}
	exited := make(chan struct{})
	go func() {
		_ = command.Wait()
		close(exited)
	}()
	s.closers = append(s.closers, func() {
		askToStop(command.Process)
		select {
		case <-exited:
		case <-time.After(stopGrace):
		}
		killGroup(command.Process)
		<-exited
	})
	limit := cmp.Or(start.Timeout, defaultStartTimeout)
	for deadline := time.After(limit); !s.ready(ctx); {
		select {
		case <-exited:
			return notStarted(place.Errorf("the gateway ended before it was ready (%s)", command.ProcessState))
		case <-deadline:
			return notStarted(place.Errorf("the gateway was not ready within %s", limit))
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(readyInterval):
		}
	}
	return nil
}

func (s *Session) ready(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, cmp.Or(s.target.Start.Ready, s.gatewayURL), nil)
	if err != nil {
		return false
	}
	response, err := s.client.Do(request)
	if err != nil {
		return false
	}
	_ = response.Body.Close()
	return s.target.Start.Ready == "" || response.StatusCode/100 == 2
}

// outputTail keeps the end of what a gateway prints, to show if it fails to start.
type outputTail struct {
	mutex sync.Mutex
	tail  []byte
}

func (o *outputTail) Write(data []byte) (int, error) {
	const kept = 2000
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.tail = append(o.tail, data...)
	o.tail = o.tail[max(len(o.tail)-kept, 0):]
	return len(data), nil
}

func (o *outputTail) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(string(o.tail))) {
		fmt.Fprintf(&text, "\n  | %s", reports.Printable(strings.TrimRight(line, "\r\n")))
	}
	return text.String()
}
