// Package gateway brings up the gateway under test, where the target says how, and knows whether it is still alive.
package gateway

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	// Moment is long enough to notice that a process has become ready, or has exited.
	Moment = 25 * time.Millisecond
	// CrashDelay is how long after a request an exit is first taken to be its doing.
	CrashDelay = time.Second

	defaultStartTimeout = time.Minute
)

// Gateway is the gateway under test: a process of ours, a handler that we serve, or one that was already running.
type Gateway struct {
	URL     string
	target  target.Target
	secrets target.Secrets
	// process is nil unless the target has start.
	process    *process
	restarts   int
	restarting time.Duration
	closers    []func()
}

// Open makes the gateway ready. Close it even after an error.
func Open(ctx context.Context, t target.Target, secrets target.Secrets, fakesURL string) (*Gateway, error) {
	g := &Gateway{URL: t.BaseURL, target: t, secrets: secrets}
	if t.Handler != nil {
		return g, g.serveHandler(fakesURL)
	}
	if t.Start == nil {
		return g, nil
	}
	for _, address := range g.addresses() {
		if statusAt(ctx, address) != 0 {
			return g, t.Place.At("start").Errorf(
				"something already answers at %s, and would be tested in the gateway's place; stop it, or remove start", secrets.Replace(address))
		}
	}
	return g, g.start(ctx)
}

func (g *Gateway) serveHandler(fakesURL string) error {
	handler, err := g.target.Handler(fakesURL)
	if err != nil {
		return fmt.Errorf("building the gateway: %w", err)
	}
	switch closer := handler.(type) {
	case interface{ Close() }:
		g.closers = append(g.closers, closer.Close)
	case io.Closer:
		g.closers = append(g.closers, func() { _ = closer.Close() })
	}
	url, stop, err := Serve(":0", handler)
	if err == nil {
		g.URL, g.closers = url, append(g.closers, stop)
	}
	return err
}

// Close stops what Open started.
func (g *Gateway) Close() {
	if g.process != nil {
		g.process.stop()
	}
	for _, stop := range slices.Backward(g.closers) {
		stop()
	}
}

// Restart puts a new process in the place of the present one, unless restarts have taken too long already.
func (g *Gateway) Restart(ctx context.Context) error {
	if limit := g.startTimeout(); g.restarting > limit {
		return &target.SetupError{
			Problem: fmt.Sprintf("the gateway keeps exiting, and starting it again has taken more than %s", limit),
			Fix:     "Mend what the failures show, or list those cases under skip in the target.",
		}
	}
	began := time.Now()
	g.process.stop()
	err := g.start(ctx)
	g.restarts, g.restarting = g.restarts+1, g.restarting+time.Since(began)
	return err
}

// Restarts counts the calls of Restart, and so tells one process from another.
func (g *Gateway) Restarts() int { return g.restarts }

// IsOurs reports whether the gateway is a process that the run started.
func (g *Gateway) IsOurs() bool { return g.process != nil }

// HasExited reports whether our process has ended.
func (g *Gateway) HasExited() bool { return g.IsOurs() && g.process.hasExited() }

// ExitsWithin waits that long for our process to end.
func (g *Gateway) ExitsWithin(ctx context.Context, wait time.Duration) bool {
	return g.IsOurs() && g.process.exitsWithin(ctx, wait)
}

// Exit is how a process ended. Output is its last lines, each after a line break.
type Exit struct {
	Time          time.Time
	State, Output string
}

// Exit describes the end of a process that has exited, without the secrets of the exchanges that it may have printed.
func (g *Gateway) Exit(exchanges ...*evidence.Transcript) Exit {
	return Exit{g.process.exitTime, g.process.command.ProcessState.String(), g.process.lastOutput(g.secrets.Around(exchanges...))}
}

func (g *Gateway) startTimeout() time.Duration {
	return cmp.Or(g.target.Start.Timeout, defaultStartTimeout)
}

func (g *Gateway) start(ctx context.Context) error {
	place := g.target.Place.At("start")
	notStarted := func(err error, output string) error {
		return &target.SetupError{
			Problem: g.secrets.Replace(err.Error()) + output,
			Fix:     "Run start.command by hand in the target file's folder, and check start.ready and start.timeout.",
		}
	}
	started, err := launch(g.target.Start, filepath.Dir(g.target.Place.File))
	if err != nil {
		return notStarted(place.At("command").Errorf("the gateway did not start: %v", err), "")
	}
	g.process = started
	for deadline := time.Now().Add(g.startTimeout()); !g.ready(ctx); {
		switch {
		case started.exitsWithin(ctx, Moment):
			return notStarted(place.Errorf("the gateway ended before it was ready (%s)", g.Exit().State), g.Exit().Output)
		case ctx.Err() != nil:
			return ctx.Err()
		case time.Now().After(deadline):
			return notStarted(place.Errorf("the gateway was not ready within %s", g.startTimeout()), started.lastOutput(g.secrets))
		}
	}
	return nil
}

// addresses gives each URL at which the gateway is expected to answer.
func (g *Gateway) addresses() []string {
	all := []string{g.target.Start.Ready, g.target.BaseURL}
	for _, offer := range g.target.Providers {
		all = append(all, offer.BaseURL)
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(address string) bool { return address == "" })
}

func (g *Gateway) ready(ctx context.Context) bool {
	return !slices.ContainsFunc(g.addresses(), func(address string) bool {
		status := statusAt(ctx, address)
		return status == 0 || address == g.target.Start.Ready && status/100 != 2
	})
}
