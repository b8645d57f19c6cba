// Package exchange makes exchanges: it sends a case's requests to the gateway, has the
// fakes answer the gateway's calls, and writes down both. It reads no money and judges no rule.
package exchange

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options are what a Client works with.
type Options struct {
	Target  target.Target
	Suite   *scenarios.Suite
	Secrets target.Secrets
	Gateway *gateway.Gateway
	// Fakes are served at FakesURL.
	Fakes    *fakes.Server
	FakesURL string
	// Workers is how many exchanges may go side by side.
	Workers   int
	UserAgent string
}

// Client plays both ends of a gateway. It is safe for concurrent use.
type Client struct {
	Options
	// Key is what requests carry that have no account of their own.
	Key string
	// History has the conversations that may have made the gateway exit.
	History History

	http    *http.Client
	limiter *rate.Limiter
	answers sync.Map // Answer → func() (Replies, error)
	// known has each passage that the fakes can say, and each usage that they can report.
	known        sync.Map
	upstreamAPIs sync.Map // scenarios.Route → wire.API
	// working ends, with the reason as its cause, when nothing more may be sent.
	working context.Context
	stop    context.CancelCauseFunc

	sent, timeoutsInARow atomic.Int64
	answeredOnce         atomic.Bool
}

// NewClient gives a client that must be closed.
func NewClient(options Options) *Client {
	c := &Client{Options: options, Key: options.Target.APIKey, http: gateway.NewClient(2 * options.Workers)}
	c.working, c.stop = context.WithCancelCause(context.Background())
	if options.Target.Rate > 0 {
		c.limiter = rate.NewLimiter(rate.Limit(options.Target.Rate), 1)
	}
	return c
}

// Close drops the client's connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// Stop abandons the exchanges in flight, and lets no more be sent.
func (c *Client) Stop(reason error) { c.stop(reason) }

// Stopped gives the reason why nothing more is sent, or nil.
func (c *Client) Stopped() error { return context.Cause(c.working) }

// UntilStopped gives a context that also ends when the client stops.
func (c *Client) UntilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	forget := context.AfterFunc(c.working, cancel)
	if c.Stopped() != nil {
		cancel()
	}
	return ctx, func() {
		forget()
		cancel()
	}
}

// Sent counts the requests so far.
func (c *Client) Sent() int { return int(c.sent.Load()) }

// TimeoutsInARow counts the latest exchanges that all ran into their deadline.
func (c *Client) TimeoutsInARow() int { return int(c.timeoutsInARow.Load()) }

// AnsweredOnce reports whether any exchange has ended in time.
func (c *Client) AnsweredOnce() bool { return c.answeredOnce.Load() }

// FakesAddress words FakesURL for a person: where the fakes listen on every interface, no one URL is right.
func (c *Client) FakesAddress() string {
	if address, err := netip.ParseAddrPort(strings.TrimPrefix(c.FakesURL, "http://")); err == nil && address.Addr().IsUnspecified() {
		return fmt.Sprintf("port %d of this machine", address.Port())
	}
	return c.FakesURL
}

// Sleep waits, and reports whether ctx outlasted the wait.
func Sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-ctx.Done():
		return false
	}
}

// InParallel calls do for each item, on at most that many goroutines.
func InParallel[T any](items []T, workers int, do func(n int, item T)) {
	var group errgroup.Group
	group.SetLimit(workers)
	for n, item := range items {
		group.Go(func() error {
			do(n, item)
			return nil
		})
	}
	_ = group.Wait()
}
