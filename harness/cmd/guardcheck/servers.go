package main

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"time"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/scenarios"
)

type guardCommand struct {
	Listen      string       `default:"127.0.0.1:8080" placeholder:"ADDR" help:"Where to listen (default 127.0.0.1:8080)."`
	Upstream    string       `required:"" placeholder:"URL" help:"The address under which every provider is called."`
	UpstreamKey string       `env:"GUARDCHECK_UPSTREAM_KEY" placeholder:"KEY" help:"The key to call providers with; by default a dummy."`
	AdminToken  string       `required:"" env:"GUARDCHECK_ADMIN_TOKEN" placeholder:"T" help:"The bearer token of the accounts API under /admin."`
	Policy      guard.Policy `default:"strict" enum:"strict,native" help:"strict for the documented limits, native for the provider's own."`
}

func (guardCommand) Help() string {
	return "Example:\n\n    guardcheck guard --listen 127.0.0.1:8080 --upstream http://127.0.0.1:9100 --admin-token change-me-0123"
}

func (g *guardCommand) Run(c *console) error {
	gateway, err := guard.New(guard.Config{Upstream: g.Upstream, UpstreamKey: g.UpstreamKey, AdminToken: g.AdminToken, Policy: g.Policy})
	if err != nil {
		return err
	}
	defer gateway.Close()
	defer collectLessOften(32 << 20)()
	return c.serve("guard", g.Listen, gateway)
}

type fakesCommand struct {
	Listen string `default:"${fakes}" placeholder:"ADDR" help:"Where to listen (default ${fakes})."`
	scenarioFlags
	Pace    float64 `placeholder:"X" help:"Keep the recorded waits between chunks, times X: 1 is the recorded pace. By default a reply goes at once."`
	Deliver string  `placeholder:"YAML" help:"How to deliver replies that ask for nothing else, such as '{fault: cut, at: text}'."`
}

func (fakesCommand) Help() string {
	return `A request chooses its cassette with cassette:NAME in the prompt, or with the ` + fakes.CassetteHeader + ` header. GET /_guardcheck/requests lists the requests received.

Example:

    guardcheck fakes --listen 127.0.0.1:9100 --scenarios my-cassettes --pace 1`
}

func (f *fakesCommand) Run(c *console) (err error) {
	var options fakes.Options
	if f.Scenarios != "" {
		if options.Cassettes, err = scenarios.LoadCassettes(f.Scenarios); err != nil {
			return err
		}
	}
	if f.Deliver != "" {
		if options.Deliver, err = fakes.ParseDelivery(f.Deliver); err != nil {
			return err
		}
	}
	if f.Pace != 0 {
		options.Deliver.Pace = f.Pace
	}
	if err := options.Deliver.Check(); err != nil {
		return err
	}
	defer collectLessOften(2 << 20)()
	return c.serve("fakes", f.Listen, fakes.New(options))
}

// collectLessOften lets that many more bytes of garbage gather between collections,
// until release is called. A server keeps so little that it would otherwise collect
// all the time, and a higher GC percentage would multiply large requests too.
func collectLessOften(bytes int) (release func()) {
	untouched := make([]byte, bytes)
	return func() { runtime.KeepAlive(untouched) }
}

// serve serves until the command is interrupted, then gives requests in flight a moment to end.
func (c *console) serve(what, address string, handler http.Handler) error {
	const grace = 2 * time.Second
	listener, err := gateway.Listen(address)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "%s listening on http://%s\n", what, listener.Addr())
	server, failed := gateway.NewServer(handler), make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-c.ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close()
	}
	return nil
}
