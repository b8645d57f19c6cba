package meter

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	// idMark stands in an address for an account's or a request's id.
	idMark = "{id}"
	// callTimeout bounds one HTTP call or one run of a command.
	callTimeout = 30 * time.Second
	// maxReplyBytes leaves room for spend logs that hold prompts, and for a page of metrics.
	maxReplyBytes = 32 << 20
	idleConns     = 256
)

// endpoint calls a gateway's billing API.
type endpoint struct {
	figures
	// transport is used without a client, so that no redirect can carry the token elsewhere.
	transport *http.Transport
	// header is shared by all requests, and is not changed once made.
	header http.Header
}

func newEndpoint(config Config) *endpoint {
	header := http.Header{"User-Agent": {"guardcheck"}}
	if address, err := url.Parse(config.URL); err == nil && address.User != nil {
		password, _ := address.User.Password()
		(&http.Request{Header: header}).SetBasicAuth(address.User.Username(), password)
	}
	if config.Token != "" {
		header.Set("Authorization", "Bearer "+config.Token)
	}
	for name, value := range config.Headers {
		header.Set(name, value)
	}
	// A transport without Proxy ignores the proxy variables of the environment.
	transport := &http.Transport{MaxIdleConnsPerHost: idleConns, IdleConnTimeout: time.Minute}
	return &endpoint{newFigures(config), transport, header}
}

// call is one request to an endpoint.
type call struct {
	method string
	// address may hold idMark.
	address string
	id      string
	body    string
}

// String names the call without the parts of its address that may be secret.
func (c call) String() string {
	address, err := url.Parse(c.address)
	if err != nil {
		return c.method
	}
	return c.method + " " + address.Scheme + "://" + address.Host + address.Path
}

// failed says which call met err.
func (e *endpoint) failed(c call, err error) error {
	return fmt.Errorf("meter: %s: %w", e.secrets.Replace(c.String()), err)
}

// text gives the body of a successful reply. Any other status is a *statusError.
func (e *endpoint) text(ctx context.Context, c call) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	status, body, err := e.send(ctx, c)
	switch {
	case err != nil && ctx.Err() != nil:
		err = fmt.Errorf("no answer: %w", ctx.Err())
	case err != nil:
		err = fmt.Errorf("%s; check meter.url, and that the gateway is running", e.excerpt(err.Error()))
	case len(body) > maxReplyBytes:
		err = fmt.Errorf("the reply is over %d MB; check meter.url", maxReplyBytes>>20)
	case status/100 != 2:
		err = &statusError{status, e.excerpt(errorMessage(body))}
	default:
		return body, nil
	}
	return nil, e.failed(c, err)
}

func (e *endpoint) send(ctx context.Context, c call) (status int, body []byte, err error) {
	// This form is safe in a path and in a query alike.
	id := strings.ReplaceAll(url.QueryEscape(c.id), "+", "%20")
	address := strings.ReplaceAll(c.address, idMark, id)
	request, err := http.NewRequestWithContext(ctx, c.method, address, strings.NewReader(c.body))
	if err != nil {
		return 0, nil, errors.New("the address is not valid")
	}
	request.Header, request.Host = e.header, e.header.Get("Host")
	if c.body != "" {
		request.Header = e.header.Clone()
		request.Header.Set("Content-Type", "application/json")
		// This lets the transport send again on a connection that the gateway closed while it was idle. At worst
		// an account is made twice and one goes unused. A nil value is not sent.
		request.Header["Idempotency-Key"] = nil
	}
	response, err := e.transport.RoundTrip(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	return response.StatusCode, body, err
}

// json gives a successful reply as JSON.
func (e *endpoint) json(ctx context.Context, c call) (gjson.Result, error) {
	body, err := e.text(ctx, c)
	if err != nil {
		return gjson.Result{}, err
	}
	reply, err := e.parse(body)
	if err != nil {
		return reply, e.failed(c, fmt.Errorf("%w; check meter.url and meter.token", err))
	}
	return reply, nil
}

// parse reads a JSON reply, and refuses one that reports a failure, as one-api and its forks do with a 200.
func (f figures) parse(body []byte) (gjson.Result, error) {
	if !json.Valid(body) {
		// The text is not shown: a reply that was cut short may hold an account's key.
		return gjson.Result{}, fmt.Errorf("the reply is not JSON (%d bytes of %s)",
			len(body), http.DetectContentType(body))
	}
	reply := gjson.ParseBytes(body)
	problem := reply.Get("error")
	if problem.Str != "" || problem.Type == gjson.True || problem.IsObject() && len(problem.Map()) > 0 ||
		reply.Get("success").Type == gjson.False || reply.Get("code").Type == gjson.False {
		return reply, fmt.Errorf("the reply reports an error: %s", f.excerpt(errorMessage(body)))
	}
	return reply, nil
}

// errorMessage gives the message in an error's body, or all of the body.
func errorMessage(body []byte) string {
	return cmp.Or(wire.ErrorMessage(string(body)), string(body))
}

// statusError is a reply whose status is not a success.
type statusError struct {
	status int
	said   string
}

func (e *statusError) Error() string {
	fix := "check meter.url"
	switch {
	case e.status == http.StatusUnauthorized || e.status == http.StatusForbidden:
		fix = "check meter.token and meter.headers"
	case e.status == http.StatusTooManyRequests:
		fix = "raise the gateway's limit, or set meter.interval for a total"
	case e.status/100 == 3:
		fix = "redirects are not followed, so set meter.url to the final address"
	case e.status/100 == 5:
		fix = "see the gateway's log"
	}
	return fmt.Sprintf("status %d, %s; %s", e.status, e.said, fix)
}

// statusOf gives the HTTP status behind err, or 0.
func statusOf(err error) int {
	if refusal, ok := errors.AsType[*statusError](err); ok {
		return refusal.status
	}
	return 0
}
