// Package guard is the reference gateway: a model to read, and to test against.
//
// A request is parsed (request.go), validated (validator.go), priced
// (tariff.go) and held (ledger.go); then it is forwarded (upstream.go), and its
// reply is metered and settled on the way back (exchange.go, stream.go).
package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// DefaultUpstreamKey is sent to providers where Config has no key. It opens nothing.
const DefaultUpstreamKey = "sk-upstream-dummy-0f3c9a71d2b84e65"

const (
	// exchangeTimeout bounds a request from its first byte to the last of its reply.
	exchangeTimeout = 10 * time.Minute
	// minKeyBytes keeps the scrubbing of the key from mangling ordinary text.
	minKeyBytes = 8
)

// Config sets up a Guard. Only Upstream is required; each other field has a default.
type Config struct {
	// Upstream is the URL under which every provider's own paths are called.
	Upstream    string
	UpstreamKey string
	// AdminToken opens the admin API, which is shut while it is empty.
	AdminToken string
	// Policy is that of the default validator.
	Policy    Policy
	Validator Validator
	Tariff    Tariff
	Ledger    Ledger
	Transport http.RoundTripper
}

// Guard is the gateway, as an http.Handler.
type Guard struct {
	config Config
	admin  http.Handler
	// secrets are the spellings of the provider's key, which no client may see.
	secrets [][]byte
}

// New makes a Guard.
func New(config Config) (*Guard, error) {
	upstream, err := url.Parse(config.Upstream)
	if err != nil || upstream.Scheme != "http" && upstream.Scheme != "https" || upstream.Host == "" ||
		upstream.User != nil || strings.ContainsAny(config.Upstream, "?#") {
		return nil, errors.New("the upstream must be an http or https URL with no user, query or fragment")
	}
	config.Upstream = strings.TrimRight(config.Upstream, "/")
	config.UpstreamKey = cmp.Or(config.UpstreamKey, DefaultUpstreamKey)
	if len(config.UpstreamKey) < minKeyBytes || strings.ContainsFunc(config.UpstreamKey, isBlank) {
		return nil, fmt.Errorf("the upstream key must have %d or more characters, and no white space", minKeyBytes)
	}
	if policy := cmp.Or(config.Policy, Strict); policy != Strict && policy != Native {
		return nil, fmt.Errorf("the policy must be %s or %s, not %q", Strict, Native, policy)
	}
	if config.Validator == nil {
		config.Validator = NewValidator(config.Policy)
	}
	if config.Tariff == nil {
		config.Tariff = NewTariff()
	}
	if config.Ledger == nil {
		config.Ledger = NewLedger()
	}
	if config.Transport == nil {
		config.Transport = NewTransport()
	}
	return &Guard{config, adminAPI(config.Ledger, config.AdminToken), spellings(config.UpstreamKey)}, nil
}

// Close drops the idle connections to the upstream. Call it once the server has stopped.
func (g *Guard) Close() {
	(&http.Client{Transport: g.config.Transport}).CloseIdleConnections()
}

// ServeHTTP serves the model APIs under /v1 and the accounts under /admin.
func (g *Guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), exchangeTimeout)
	defer cancel()
	// A client that stops sending or reading must not keep its hold for ever. The
	// extra second is for the error event. A wrapped writer may have no deadlines.
	deadline, connection := time.Now().Add(exchangeTimeout+time.Second), http.NewResponseController(w)
	_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)

	if strings.HasPrefix(r.URL.Path, "/admin/") {
		g.admin.ServeHTTP(w, r)
		return
	}
	to := &client{w: w, api: cmp.Or(endpointAPI(r.URL.Path), wire.Messages), secrets: g.secrets}
	request, failed := g.accept(w, r)
	if failed == nil {
		failed = g.serve(ctx, request, to)
	}
	if failed != nil {
		to.fail(failed)
	}
}

// accept finds whose request this is, and reads it.
func (g *Guard) accept(w http.ResponseWriter, r *http.Request) (*Request, *failure) {
	api := endpointAPI(r.URL.Path)
	if api == "" {
		return nil, &failure{http.StatusNotFound, fmt.Sprintf("there is no endpoint at %.80q", r.URL.Path)}
	}
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return nil, &failure{http.StatusMethodNotAllowed, "this endpoint takes only POST"}
	}
	account, ok := g.config.Ledger.Find(r.Header.Get("X-Api-Key"))
	if !ok {
		account, ok = g.config.Ledger.Find(bearer(r.Header))
	}
	if !ok {
		return nil, &failure{http.StatusUnauthorized, "the API key is missing or unknown"}
	}
	body, err := readAll(r.Body, r.ContentLength, wire.MaxRequestBytes)
	if errors.Is(err, errTooLarge) {
		return nil, &failure{http.StatusRequestEntityTooLarge, "the request is " + err.Error()}
	} else if err != nil {
		return nil, badRequest("the request could not be read: %v", err)
	}
	request := &Request{
		Route: Route{API: api}, Account: account, Header: r.Header, Body: body,
		CountsTokens: r.URL.Path == countTokensPath,
	}
	return request, request.parse()
}

// serve validates, holds and forwards. A failure means that nothing was sent to the client yet.
func (g *Guard) serve(ctx context.Context, request *Request, to *client) *failure {
	if refusals := g.config.Validator.Validate(request); len(refusals) > 0 {
		return badRequest("%s", refusals[0].Message)
	}
	body, translation, err := upstreamBody(request)
	if err != nil {
		return badRequest("%v", err)
	}
	amount := g.config.Tariff.Hold(request)
	hold, err := g.config.Ledger.Hold(request, amount)
	if err != nil {
		return &failure{http.StatusPaymentRequired, fmt.Sprintf("cannot hold $%s: %v", amount, err)}
	}
	exchange := newExchange(g, request, translation, hold, to)
	defer exchange.release()
	return exchange.forward(ctx, body)
}

func bearer(header http.Header) string {
	scheme, token, _ := strings.Cut(header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

var errTooLarge = errors.New("larger than the limit")

// readAll reads a body of a stated size, which is negative where it is unknown.
func readAll(body io.Reader, size, limit int64) (string, error) {
	var text strings.Builder
	if size <= limit {
		// A stated size is only a claim until the bytes arrive.
		text.Grow(int(min(max(size, 0), 1<<20)))
		buffer := takeBuffer()
		defer giveBack(buffer)
		if _, err := io.CopyBuffer(&text, io.LimitReader(body, limit+1), buffer[:]); err != nil {
			return "", err
		}
	}
	if max(size, int64(text.Len())) > limit {
		return "", fmt.Errorf("%w of %d MB", errTooLarge, limit>>20)
	}
	return text.String(), nil
}
