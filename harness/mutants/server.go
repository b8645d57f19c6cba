package mutants

import (
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// server builds a guard for each request, so that a change can keep what it
// knows of that request in local variables. The guards share one ledger.
type server struct {
	config    guard.Config
	transport *http.Transport
	change    change
	// memory is for the changes that look at earlier requests.
	memory sync.Map
}

func newServer(config guard.Config, change change) *server {
	s := &server{config: config, transport: guard.NewTransport(), change: change}
	s.config.Validator, s.config.Tariff = guard.NewValidator(config.Policy), guard.NewTariff()
	s.config.Ledger, s.config.Transport = guard.NewLedger(), s.transport
	return s
}

func (s *server) Close() { s.transport.CloseIdleConnections() }

// exchange is one request, and how the gateway is going to treat it.
type exchange struct {
	// call is the request as the client sent it.
	call
	provider           guard.Provider
	prompted, streamed bool
	memory             *sync.Map

	config guard.Config
	// front lies between the client and the guard, and back between the guard and the provider.
	front, back []layer
	// providerReply is the provider's reply so far. It is kept only where keepsReply is set.
	providerReply strings.Builder
	keepsReply    bool
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{config: s.config, memory: &s.memory}
	if x.api = wire.APIOfPath(r.URL.Path); x.api != "" {
		x.call = readCall(r)
		model, prompted := strings.CutPrefix(gjson.Get(x.body, "model").Str, "prompted/")
		family, _, _ := strings.Cut(model, "-")
		x.provider, x.prompted, x.streamed = guard.Provider(family), prompted, x.asksForStream()
		if !callsAModel(x) {
			x.provider = guard.Kimi
		}
		s.change(x)
		r = x.request()
	}
	if len(x.back) > 0 || x.keepsReply {
		x.config.Transport = upstream{x, s.transport}
	}
	inner, err := guard.New(x.config)
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	case len(x.front) == 0:
		inner.ServeHTTP(w, r)
	default:
		through(x.front, handledBy(inner))(x.call).writeTo(w)
	}
}

// upstream sends the guard's calls through the back layers.
type upstream struct {
	*exchange
	transport http.RoundTripper
}

func (u upstream) RoundTrip(r *http.Request) (*http.Response, error) {
	outgoing := readCall(r)
	// The transport then asks for gzip itself, and layers see text.
	outgoing.header.Del("Accept-Encoding")
	answer := through(u.back, sentBy(u.transport))(outgoing)
	if u.keepsReply {
		answer.body = io.TeeReader(answer.body, &u.providerReply)
	}
	body := struct {
		io.Reader
		io.Closer
	}{answer.body, answer.closer}
	return &http.Response{StatusCode: answer.status, Header: answer.header, Body: body, ContentLength: -1}, nil
}
