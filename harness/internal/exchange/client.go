// Package exchange makes exchanges: it sends a case's requests to the gateway, has the
// fakes answer the gateway's calls, and writes down both. It reads no money and judges no rule.
package exchange

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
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

var (
	errHungUp   = errors.New("the client hung up")
	errDeadline = errors.New("the deadline passed")
	errTooLarge = errors.New("the reply is too large")
)

// sampleBytes is how much of an endless reply is kept, to show what it was.
const sampleBytes = 4 << 10

var bodyBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// call makes one exchange with the gateway. The reply is read up to limit bytes,
// after decoding, and shown to watch as it arrives.
func (c *Client) call(ctx context.Context, request evidence.Request, limit int, watch io.Writer) evidence.Reply {
	ctx, abandon := c.UntilStopped(ctx)
	defer abandon()
	if c.limiter != nil {
		// Only the end of ctx stops the wait, and then the request fails as well.
		_ = c.limiter.Wait(ctx)
	}
	timeout := cmp.Or(c.Target.Timeout, target.DefaultTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errDeadline)
	defer cancel()
	if ctx.Err() != nil {
		return evidence.Reply{Ending: evidence.HungUp}
	}
	c.sent.Add(1)
	reply, err := c.roundTrip(ctx, request, limit, watch)
	if wrapped := new(url.Error); errors.As(err, &wrapped) {
		err = wrapped.Err
	}
	dial := new(net.OpError)
	switch cause := context.Cause(ctx); {
	case err == nil:
		reply.Ending = evidence.Complete
	case errors.Is(err, errTooLarge):
		reply.Ending, reply.Problem = evidence.TooLarge, fmt.Sprintf("it passed %d MB, far more than the provider sent", limit>>20)
	case errors.As(err, &dial) && dial.Op == "dial":
		reply.Ending, reply.Problem = evidence.Unreachable, err.Error()
	case errors.Is(cause, errDeadline):
		reply.Ending, reply.Problem = evidence.TimedOut, "the deadline of "+timeout.String()+" passed"
	case cause != nil:
		reply.Ending = evidence.HungUp
	default:
		// The innermost cause, without the port numbers that would make equal failures differ.
		reply.Ending, reply.Problem = evidence.Broken, err.Error()
		if errors.As(err, &dial) {
			reply.Problem = dial.Err.Error()
		}
	}
	if reply.Ending != evidence.TimedOut {
		c.timeoutsInARow.Store(0)
		c.answeredOnce.Store(true)
	} else {
		c.timeoutsInARow.Add(1)
	}
	return reply
}

func (c *Client) roundTrip(ctx context.Context, request evidence.Request, limit int, watch io.Writer) (evidence.Reply, error) {
	outgoing, err := http.NewRequestWithContext(ctx, request.Method, request.URL, strings.NewReader(request.Body))
	if err != nil {
		return evidence.Reply{}, err
	}
	outgoing.Header, outgoing.Host = request.Header, cmp.Or(request.Header.Get("Host"), outgoing.Host)
	response, err := c.http.Do(outgoing)
	if err != nil {
		return evidence.Reply{}, err
	}
	defer response.Body.Close()
	source := io.LimitReader(response.Body, int64(limit)+1)
	if watch != nil {
		source = io.TeeReader(source, watch)
	}
	buffer := bodyBuffers.Get().(*bytes.Buffer)
	defer func() {
		// A buffer that a large reply has grown would stay that size for every small one after.
		if buffer.Cap() <= 1<<20 {
			bodyBuffers.Put(buffer)
		}
	}()
	buffer.Reset()
	if _, err = buffer.ReadFrom(source); buffer.Len() > limit {
		err = errTooLarge
		buffer.Truncate(min(limit, sampleBytes))
	}
	return evidence.Reply{Status: response.StatusCode, Header: response.Header, Body: buffer.String()}, err
}
