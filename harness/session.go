package harness

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/time/rate"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Session is a gateway that is wired to the fakes and to a meter. Run opens one
// of its own; open one yourself to make single exchanges.
type Session struct {
	runner  Runner
	target  Target
	suite   *scenarios.Suite
	levels  []scenarios.Level
	workers int
	timeout time.Duration

	fakes      *fakes.Server
	fakesURL   string
	gatewayURL string
	client     *http.Client
	limiter    *rate.Limiter
	// key is what requests carry when no tab of their own is read.
	key       string
	secrets   secrets
	exchanges atomic.Int64
	// hangs counts the latest exchanges that all ran into their deadline.
	hangs atomic.Int64
	// answeredOnce is set when any exchange has ended in time.
	answeredOnce atomic.Bool

	// working ends, with the reason as its cause, when the session must send nothing more.
	working context.Context
	stop    context.CancelCauseFunc
	// passages are the texts that the fakes can say.
	passages sync.Map

	process          *process
	crashes          crashLog
	unexplainedExits int
	// problem is what went wrong with the run as a whole, and with no one case.
	problem string

	books      *books
	tapes      sync.Map // tapeKey → func() ([]*fakes.Playable, error)
	references sync.Map // referenceKey → *reference
	reached    sync.Map // scenarios.Route → true
	closers    []func()
}

// Open starts the fakes, the gateway if the target says how, and the meter.
func (r Runner) Open(ctx context.Context, target Target) (*Session, error) {
	s, err := r.newSession(target)
	if err != nil {
		return nil, err
	}
	if err := s.start(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (r Runner) newSession(target Target) (*Session, error) {
	suite, err := r.suiteFor(target)
	if err != nil {
		return nil, err
	}
	s := &Session{
		runner: r, target: target, suite: suite, levels: r.levels(target), workers: cmp.Or(max(r.Workers, 0), DefaultWorkers),
		timeout: cmp.Or(target.Timeout, DefaultTimeout), gatewayURL: target.BaseURL, key: target.APIKey,
		fakes: fakes.New(fakes.Options{ScriptsOnly: true}), secrets: secretsOf(target),
	}
	s.working, s.stop = context.WithCancelCause(context.Background())
	if target.Rate > 0 {
		s.limiter = rate.NewLimiter(rate.Limit(target.Rate), 1)
	}
	// No proxy from the environment, and no redirects: requests go to the target alone.
	transport := &http.Transport{MaxIdleConnsPerHost: 2 * s.workers, ForceAttemptHTTP2: true, ReadBufferSize: 16 << 10}
	s.client = &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	s.closers = append(s.closers, transport.CloseIdleConnections)
	return s, nil
}

func (s *Session) start(ctx context.Context) error {
	for _, open := range []func(context.Context) error{s.openFakes, s.openGateway, s.openMeter} {
		if err := open(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Close stops all that Open started.
func (s *Session) Close() {
	for _, stop := range slices.Backward(s.closers) {
		stop()
	}
	s.closers = nil
}

// stopCause is why the session sends nothing more, or nil.
func (s *Session) stopCause() error { return context.Cause(s.working) }

func (s *Session) notice(message string) {
	if s.runner.Notice != nil {
		s.runner.Notice(message)
	}
}

// Exit says how the gateway that the session started has ended, with its last output, or gives "".
func (s *Session) Exit(ctx context.Context) string {
	if !s.process.exitsWithin(ctx, crashDelay) {
		return ""
	}
	return s.process.command.ProcessState.String() + s.process.lastOutput(s.secrets)
}

// FakesURL is where the gateway's upstreams must point.
func (s *Session) FakesURL() string { return s.fakesURL }

// FakesAddress words that for a person: where the fakes listen on every interface, no one URL is right.
func (s *Session) FakesAddress() string {
	if address, err := netip.ParseAddrPort(strings.TrimPrefix(s.fakesURL, "http://")); err == nil && address.Addr().IsUnspecified() {
		return fmt.Sprintf("port %d of this machine", address.Port())
	}
	return s.fakesURL
}

// Meter is the target's meter, or nil.
func (s *Session) Meter() meter.Meter {
	if s.books == nil {
		return nil
	}
	return s.books.meter
}

// Tolerance is how far off one reading of the meter may be, in dollars.
func (s *Session) Tolerance() decimal.Decimal {
	if s.books == nil {
		return decimal.Zero
	}
	return s.books.toleranceFor(scenarios.Expect{})
}

func (s *Session) openFakes(context.Context) (err error) {
	address := cmp.Or(s.target.Fakes.Listen, DefaultFakesAddress)
	if s.target.Fakes.Listen == "" && s.target.Handler != nil {
		address = ":0"
	}
	if s.fakesURL, err = s.serve(address, s.fakes); err != nil {
		return s.target.Place.At("fakes", "listen").Errorf(
			"the fakes cannot listen: %v. A run serves them itself; stop whatever has that port, or choose another", err)
	}
	return nil
}

func (s *Session) openGateway(ctx context.Context) error {
	if s.target.Start != nil {
		return s.startGateway(ctx)
	}
	if s.target.Handler == nil {
		return nil
	}
	handler, err := s.target.Handler(s.fakesURL)
	if err != nil {
		return fmt.Errorf("building the gateway: %w", err)
	}
	switch closer := handler.(type) {
	case interface{ Close() }:
		s.closers = append(s.closers, closer.Close)
	case io.Closer:
		s.closers = append(s.closers, func() { _ = closer.Close() })
	}
	s.gatewayURL, err = s.serve(":0", handler)
	return err
}

// sharedBalance pays for every exchange of a run whose charge is not read.
var sharedBalance = decimal.NewFromInt(1_000_000)

func (s *Session) openMeter(ctx context.Context) error {
	var config meter.Config
	if s.target.Meter != nil {
		config = relativeTo(*s.target.Meter, s.gatewayURL)
	}
	reader := s.target.OwnMeter
	if reader == nil && s.target.Meter != nil {
		built, stop, err := meter.New(ctx, config)
		if err != nil {
			return s.target.Place.At("meter").Errorf("%v", err)
		}
		reader, s.closers = built, append(s.closers, stop)
	}
	if reader == nil {
		return nil
	}
	s.books = newBooks(s, reader, config)
	s.closers = append(s.closers, func() { s.books.close(s.books.tabs) })
	return s.openSharedAccount(ctx)
}

func (s *Session) openSharedAccount(ctx context.Context) error {
	if s.books == nil || !s.books.can.Accounts {
		return nil
	}
	shared := s.books.open(ctx, sharedBalance)
	if shared.gap != nil {
		return &SetupError{
			Problem: "no account could be opened, so nothing was sent: " + s.secrets.Replace(shared.gap.Message),
			Fix:     "Start the gateway, and check meter.url (it ends before /accounts) and meter.token.",
		}
	}
	s.key = shared.Key()
	return nil
}

func (s *Session) serve(address string, handler http.Handler) (string, error) {
	listener, err := Listen(address)
	if err != nil {
		return "", err
	}
	server := NewServer(handler)
	go func() { _ = server.Serve(listener) }()
	s.closers = append(s.closers, func() { _ = server.Close() })
	return "http://" + listener.Addr().String(), nil
}

// Listen listens on a TCP address, and on loopback where it names no host.
func Listen(address string) (net.Listener, error) {
	if strings.HasPrefix(address, ":") {
		address = "127.0.0.1" + address
	}
	return net.Listen("tcp", address)
}

// NewServer gives a server that keeps quiet about clients that hang up.
func NewServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: DefaultTimeout, ErrorLog: log.New(io.Discard, "", 0)}
}
