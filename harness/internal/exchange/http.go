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
	"net/url"
	"strings"
	"sync"

	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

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
