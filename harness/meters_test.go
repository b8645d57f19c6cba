package harness_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports"
)

// telling is a gateway that tells of its charges in every way that a meter reads.
type telling struct {
	guard.Ledger
	inner   http.Handler
	webhook string

	// mutex is held for a whole request, so that last is that request's charge.
	mutex sync.Mutex
	last  decimal.Decimal
	total decimal.Decimal
	rows  map[string][]string
	count int
}

func (g *telling) Settle(hold guard.Hold, charge guard.Charge) {
	g.Ledger.Settle(hold, charge)
	g.last, g.total, g.count = charge.Amount, g.total.Add(charge.Amount), g.count+1
	row := fmt.Sprintf(`{"id":%d,"cost":%s,"request":%s}`, g.count, charge.Amount, hold.Request.Body)
	g.rows[charge.ReplyID] = append(g.rows[charge.ReplyID], row)
	if g.webhook == "" {
		return
	}
	if response, err := http.Post("http://"+g.webhook, "application/json", strings.NewReader(row)); err == nil {
		response.Body.Close()
	}
}

func (g *telling) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	switch r.URL.Path {
	case "/total":
		fmt.Fprintf(w, `{"cents":%s}`, g.total.Shift(2))
	case "/rows":
		fmt.Fprintf(w, "[%s]", strings.Join(g.rows[r.URL.Query().Get("id")], ","))
	default:
		g.last = decimal.Zero
		reply := httptest.NewRecorder()
		g.inner.ServeHTTP(reply, r)
		w.Header().Set("Content-Type", reply.Header().Get("Content-Type"))
		w.Header().Set("X-Cost", g.last.String())
		w.WriteHeader(reply.Code)
		_, _ = io.WriteString(w, strings.ReplaceAll(reply.Body.String(), `"usage":{`, `"usage":{"cost":`+g.last.String()+","))
	}
}

func metered(config meter.Config, surcharge string) harness.Target {
	gateway := &telling{Ledger: guard.NewLedger(), webhook: config.Listen, rows: map[string][]string{}}
	target := harness.ReferenceWith(func(guarded guard.Config) (_ http.Handler, err error) {
		withSurcharge(surcharge)(&guarded)
		guarded.Ledger = gateway
		gateway.inner, err = guard.New(guarded)
		return gateway, err
	})
	if config.Kind != meter.Header && config.Kind != meter.Field {
		config.Quiet, config.Settle = time.Millisecond, 200*time.Millisecond
	}
	target.Meter, target.APIKey = &config, gateway.Open(decimal.NewFromInt(1000)).Key
	target.Providers = map[string]harness.Provider{"claude": {Model: "claude-opus-5"}}
	return target
}

func TestEachKindOfMeterTellsARightFeeFromAWrongOne(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	listener.Close()
	for _, config := range []meter.Config{
		{Kind: meter.Header, Header: "X-Cost"},
		{Kind: meter.Field, Path: "usage.cost"},
		{Kind: meter.Lookup, URL: "/rows?id={id}", Path: "cost"},
		{Kind: meter.Total, URL: "/total", Path: "cents", Scale: new(decimal.NewFromInt(100))},
		{Kind: meter.Webhook, Listen: listener.Addr().String(), Path: "cost"},
	} {
		t.Run(string(config.Kind), func(t *testing.T) {
			right := run(t, metered(config, "0"), "claude.price.continuation", "claude.price.search-tokens", "advised.money.retry")
			wantAll(t, right, reports.Passed, "")
			if shared := run(t, metered(config, "0"), "advised.money.repeated-id"); shared.Rules[0].Status == reports.Failed {
				t.Errorf("a correct gateway is accused:\n%s", terminal(shared))
			}
			wantAll(t, run(t, metered(config, "0.001"), "claude.price.search-empty"), reports.Failed, "$0.011 a search")
		})
	}
}
