package meter

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/time/rate"
)

// totalMeter reads one running total for all of a key's traffic.
type totalMeter struct {
	config Config
	api    *endpoint
	pace   *rate.Limiter

	mu    sync.Mutex
	first *decimal.Decimal
	// moved is set once the total has changed. Until then it may be another key's, and proves no zero.
	moved bool
}

func (*totalMeter) Abilities() Abilities { return Abilities{ProvesZero: true, OneAtATime: true} }

func (m *totalMeter) Open(ctx context.Context, _ decimal.Decimal) (Tab, error) {
	opening, _, err := m.read(ctx)
	if err != nil {
		return nil, err
	}
	return &totalTab{meter: m, opening: opening}, nil
}

// read gives the total now, and whether it has ever been seen to move.
func (m *totalMeter) read(ctx context.Context) (total decimal.Decimal, moved bool, err error) {
	if err := m.pace.Wait(ctx); err != nil {
		return total, false, m.failed(fmt.Errorf("waiting for meter.interval: %w", err))
	}
	output, err := m.fetch(ctx)
	if err != nil {
		return total, false, err
	}
	if total, err = m.parse(output); err != nil {
		return total, false, m.failed(err)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.first == nil {
		m.first = &total
	}
	m.moved = m.moved || !total.Equal(*m.first)
	return total, m.moved, nil
}

func (m *totalMeter) get() call { return call{method: http.MethodGet, address: m.config.URL} }

func (m *totalMeter) fetch(ctx context.Context) ([]byte, error) {
	if m.config.URL != "" {
		return m.api.text(ctx, m.get())
	}
	output, err := run(ctx, m.config.Command, m.api.figures)
	if err != nil {
		return nil, m.failed(err)
	}
	return output, nil
}

// failed names a command by its program alone, since its arguments may hold a password.
func (m *totalMeter) failed(err error) error {
	if m.config.URL != "" {
		return m.api.failed(m.get(), err)
	}
	return fmt.Errorf("meter: running %s: %w", m.api.excerpt(m.config.Command[0]), err)
}

func (m *totalMeter) parse(output []byte) (decimal.Decimal, error) {
	read := m.api.charge
	if m.config.Direction == Down {
		read = m.api.balance
	}
	if m.config.Metric != "" {
		return m.sumMetric(string(output), read)
	}
	if m.config.Path == "" {
		total, err := read(string(output))
		return total, withAdvice(err, "the command must print one number, 0 if nothing is spent, or JSON for meter.path")
	}
	reply, err := m.api.parse(output)
	if err != nil {
		return decimal.Zero, withAdvice(err, "check the meter's address and credentials")
	}
	total, err := m.api.at(reply, m.config.Path, read)
	return total, withAdvice(err, "check meter.path and meter.direction")
}

func withAdvice(err error, advice string) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w; %s", err, advice)
}

// sumMetric adds up the metric's series in Prometheus's text format.
func (m *totalMeter) sumMetric(page string, read func(string) (decimal.Decimal, error)) (decimal.Decimal, error) {
	if strings.HasPrefix(page, "{") || strings.HasPrefix(page, "<") {
		return decimal.Zero, errors.New("the reply is not a page of metrics; check the meter's address and credentials")
	}
	const labels = `[ \t]*\{(?:[^"}\n]|"(?:[^"\\\n]|\\.)*")*\}[ \t]*`
	name := m.config.Metric
	series := regexp.MustCompile(`(?m)^`+name+`(?:`+labels+`|[ \t]+)(\S*)`).FindAllStringSubmatch(page, -1)
	// A sum spent has no series until it is first used, but an absent balance is not a balance of zero.
	if len(series) == 0 && m.config.Direction == Down {
		return decimal.Zero, fmt.Errorf("%s has no series; check meter.metric", name)
	}
	sum := decimal.Zero
	for _, match := range series {
		amount, err := read(match[1])
		if err != nil {
			return decimal.Zero, fmt.Errorf("%s: %w; check meter.metric", name, err)
		}
		sum = sum.Add(amount)
	}
	return sum, nil
}

type totalTab struct {
	sharedKey
	meter   *totalMeter
	opening decimal.Decimal
}

// Add has nothing to do: every charge since the opening is on the tab.
func (*totalTab) Add(Exchange) {}

func (t *totalTab) Read(ctx context.Context) (Reading, error) {
	total, moved, err := t.meter.read(ctx)
	if err != nil || !moved {
		return silence(), err
	}
	charged := total.Sub(t.opening)
	if t.meter.config.Direction == Down {
		charged = charged.Neg()
	}
	if charged.IsNegative() {
		return silence(), t.meter.failed(fmt.Errorf("the total moved the wrong way, from $%s to $%s; "+
			"check meter.direction, and that nothing resets it or tops it up", t.opening, total))
	}
	return Reading{Charged: charged}, nil
}

// run gives what a command prints. The arguments go to the program as they are, with no shell.
func run(ctx context.Context, arguments []string, f figures) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	output, stderr := &cappedBuffer{overflow: cancel}, &cappedBuffer{overflow: cancel}
	command := exec.CommandContext(ctx, arguments[0], arguments[1:]...)
	command.Stdout, command.Stderr = output, stderr
	// A child of the program may keep its output open after it has ended.
	command.WaitDelay = time.Second
	err := command.Run()
	_, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case output.full || stderr.full:
		return nil, fmt.Errorf("it printed over %d MB; check meter.command", maxReplyBytes>>20)
	case err == nil:
		return output.data, nil
	case ctx.Err() != nil:
		return nil, fmt.Errorf("it did not end in time: %w", ctx.Err())
	case ran:
		return nil, fmt.Errorf("%w, %s; check meter.command", err, f.excerpt(string(stderr.data)))
	}
	return nil, fmt.Errorf("%s; meter.command is a list of a program and its arguments, run without a shell",
		f.excerpt(err.Error()))
}

// cappedBuffer calls overflow when it is given more than maxReplyBytes.
type cappedBuffer struct {
	data     []byte
	full     bool
	overflow func()
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if b.full = b.full || len(b.data)+len(p) > maxReplyBytes; b.full {
		b.overflow()
	} else {
		b.data = append(b.data, p...)
	}
	return len(p), nil
}
