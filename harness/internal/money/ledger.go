// Package money reads what a gateway charged. It keeps a tab for each charge that is to be
// judged, and knows when the tabs have settled. The only requests that it sends are sentinels:
// billed requests whose charge, once it shows, says that the earlier ones should have too.
package money

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// floatDust is the default tolerance: it absorbs figures such as
// 0.0045000000000000005, and nothing that anyone could bill.
var floatDust = decimal.New(1, -9)

var (
	// UsualBalance is what an account for one ordinary exchange is opened with.
	UsualBalance = decimal.NewFromInt(100)
	// sharedBalance pays for every exchange of a run whose charge is not read.
	sharedBalance = decimal.NewFromInt(1_000_000)
)

// Ledger is a run's view of the gateway's charges, through a meter.
type Ledger struct {
	Meter  meter.Meter
	Can    meter.Abilities
	Config meter.Config
	// Notice is told why reading is about to take long.
	Notice func(message string)

	client *exchange.Client

	mutex sync.Mutex
	tabs  []*Tab
	// unsettled are the tabs whose exchanges are over and whose charges are still to be read.
	unsettled []*Tab
	sentinels []*Tab
	total     runningTotal
}

// NewLedger gives a ledger that must be closed.
func NewLedger(reader meter.Meter, config meter.Config, client *exchange.Client, notice func(string)) *Ledger {
	return &Ledger{Meter: reader, Can: reader.Abilities(), Notice: notice, Config: config, client: client}
}

// Begin starts on a gateway that has just started. It forgets what an earlier process
// was still to charge, and gives the client a key where the meter makes them.
func (l *Ledger) Begin(ctx context.Context) error {
	l.unsettled, l.sentinels = nil, nil
	if !l.Can.Accounts {
		return nil
	}
	shared := l.Open(ctx, sharedBalance)
	if shared.Unusable != nil {
		return &target.SetupError{
			Problem: "no account could be opened, so nothing was sent: " + l.client.Secrets.Replace(shared.Unusable.Message),
			Fix:     "Start the gateway, and check meter.url (it ends before /accounts) and meter.token.",
		}
	}
	l.client.Key = shared.Key()
	return nil
}

// Tolerance is how far off one reading may be, in dollars, for a step with these expectations.
func (l *Ledger) Tolerance(expect scenarios.Expect) decimal.Decimal {
	if l.Config.Tolerance != nil {
		return *l.Config.Tolerance
	}
	// A ledger's own balance is what the rule about sums wants exact.
	if expect.Charge == scenarios.ExactSum && l.Can.Accounts {
		return decimal.Zero
	}
	return floatDust
}

// Open starts a tab. If that fails, the tab says why.
func (l *Ledger) Open(ctx context.Context, balance decimal.Decimal) *Tab {
	t := &Tab{ledger: l, Unusable: l.total.unusable}
	if t.Unusable == nil {
		var err error
		if t.tab, err = l.Meter.Open(ctx, balance); err != nil {
			t.Unusable = meterFailed("the meter failed: %v", err)
		}
	}
	if t.Unread = cmp.Or(t.Unusable, meterFailed("the charge was not read")); t.Unusable == nil {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.tabs = append(l.tabs, t)
	}
	return t
}

// Close gives the tabs so far back to the gateway, but for the one that the client's key belongs to
// unless all is set. It works after an interrupt too, and does not wait long for a gateway that has hung.
func (l *Ledger) Close(all bool) {
	ctx, cancel := context.WithTimeout(context.Background(), l.client.Target.Patience())
	defer cancel()
	closing := slices.DeleteFunc(slices.Clone(l.tabs), func(t *Tab) bool { return !all && t.Key() == l.client.Key })
	exchange.InParallel(closing, l.client.Workers, func(_ int, t *Tab) {
		_ = t.tab.Close(ctx)
		t.closed = true
	})
	l.tabs = slices.DeleteFunc(l.tabs, func(t *Tab) bool { return t.closed })
}

func meterFailed(format string, args ...any) *evidence.Finding {
	return new(evidence.MeterFailed.Finding(format, args...))
}

func cannotSee(why string) *evidence.Finding { return new(evidence.MeterCannotSee.Finding("%s", why)) }
