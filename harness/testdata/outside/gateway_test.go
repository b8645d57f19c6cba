// Package outside is what a gateway's own module looks like with guardcheck in its tests.
package outside

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/gotest"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/harness/specs"
	"github.com/guardcheck/guardcheck/scenarios"
)

// newGateway is a plain relay. It reads the request first, or the proxy may cut
// a reply that comes before the request has been sent in full.
func newGateway(fakesURL string) (http.Handler, error) {
	upstream, err := url.Parse(fakesURL)
	if err != nil {
		return nil, err
	}
	proxy := httputil.NewSingleHostReverseProxy(upstream)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		proxy.ServeHTTP(w, r)
	}), nil
}

var target = harness.Target{
	Name:      "acme",
	Levels:    []scenarios.Level{scenarios.Relay},
	Providers: map[string]harness.Provider{"claude": {Model: "claude-opus-5"}},
	Handler:   newGateway,
}

func TestRelay(t *testing.T) { gotest.Run(t, target) }

func TestSpecs(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "acme")
}

var _ = specs.Describe(target)

var _ = It("bills two searches and keeps their citations", func(ctx SpecContext) {
	session, err := harness.Runner{}.Open(ctx, billedTarget())
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(session.Close)

	transcript, err := session.Exchange(ctx, harness.Ask{
		Provider: "claude", API: wire.Messages, Streamed: true,
		Cassette: "two-searches", Tools: []string{"search"},
	})
	Expect(err).NotTo(HaveOccurred())
	Expect(transcript).To(judge.KeepIntact(scenarios.Results, scenarios.Citations))
	Expect(transcript).To(judge.ChargeFee(2, decimal.RequireFromString("0.01")))
})

// billedTarget is a gateway that bills, with a meter that reads its ledger directly.
func billedTarget() harness.Target {
	ledger, billed := guard.NewLedger(), target
	billed.OwnMeter = ledgerMeter{ledger}
	billed.Handler = func(fakesURL string) (http.Handler, error) {
		return guard.New(guard.Config{Upstream: fakesURL, Ledger: ledger})
	}
	return billed
}

type ledgerMeter struct{ ledger guard.Ledger }

func (ledgerMeter) Abilities() meter.Abilities {
	return meter.Abilities{Accounts: true, ProvesZero: true, SeesHolds: true}
}

func (m ledgerMeter) Open(_ context.Context, balance decimal.Decimal) (meter.Tab, error) {
	return ledgerTab{m.ledger, m.ledger.Open(balance)}, nil
}

type ledgerTab struct {
	ledger guard.Ledger
	opened guard.Account
}

func (t ledgerTab) Key() string               { return t.opened.Key }
func (ledgerTab) Add(meter.Exchange)          {}
func (ledgerTab) Close(context.Context) error { return nil }

func (t ledgerTab) Read(context.Context) (meter.Reading, error) {
	now, _ := t.ledger.Read(t.opened.ID)
	return meter.Reading{Charged: t.opened.Balance.Sub(now.Balance), Held: now.Held}, nil
}
