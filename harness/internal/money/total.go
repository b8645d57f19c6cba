package money

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// runningTotal is what a ledger knows of a meter that shows one sum for all requests, so that only one tab may be open.
type runningTotal struct {
	// sentinel is a request whose price is known, and lag how long its charge took to show.
	sentinel scenarios.Trial
	price    decimal.Decimal
	lag      time.Duration
	// patient is set once a charge is being checked again, with long waits.
	patient  bool
	unusable *evidence.Finding
}

// IsCalibrated reports whether Calibrate has found a sentinel.
func (l *Ledger) IsCalibrated() bool { return l.total.sentinel.Case != nil }

// Calibrate prepares a running total for that many cases on some routes. It waits out the
// charges of earlier traffic, then learns what a sentinel costs and how long it takes to show.
func (l *Ledger) Calibrate(ctx context.Context, routes []scenarios.Route, cases int, patient bool) {
	limit, _ := l.Config.Timing()
	l.total.patient = patient
	var measured []*Tab
	for _, sentinel := range slices.Backward(l.sentinelTrials(ctx, routes)) {
		drain := l.Open(ctx, UsualBalance)
		if !l.sendSentinel(ctx, sentinel, drain) {
			l.total.unusable = drain.Unusable
			continue
		}
		if measured = []*Tab{drain}; !awaitCharge(ctx, limit, drain) {
			break
		}
		// The first charge to show may be an earlier request's, so its lag says little.
		l.readUntilSteady(ctx, drain, max(l.pause(), min(time.Second, limit/4)))
		t := l.Open(ctx, UsualBalance)
		served, sent := l.sendSentinel(ctx, sentinel, t), time.Now()
		if !served || !awaitCharge(ctx, limit, t) {
			break
		}
		l.total.lag = max(l.total.lag, time.Since(sent))
		if l.readUntilSteady(ctx, t, l.pause()); t.showsCharge() {
			l.total.sentinel, l.total.price, l.total.unusable = sentinel, t.Reading.Charged, nil
			l.announce(cases)
			return
		}
	}
	l.total.unusable = cmp.Or(l.total.unusable, l.neverShowed(measured, limit))
}

// pause is the wait between two readings that must agree.
func (l *Ledger) pause() time.Duration {
	limit, quiet := l.Config.Timing()
	if l.total.patient {
		quiet = max(quiet, l.Config.Watch(), l.Config.Settle/2, min(3*l.total.lag, limit))
	}
	return max(quiet, l.total.lag, l.Config.Interval)
}

func (l *Ledger) announce(cases int) {
	// With the exchanges that it is measured against, a case comes to about two tabs.
	const tabsPerCase = 2
	if l.total.patient {
		l.Notice(fmt.Sprintf("A charge looks wrong. Checking again in case the total is only late: about %s a case.",
			(tabsPerCase * 2 * l.pause()).Round(time.Second)))
		return
	}
	estimate := time.Duration(tabsPerCase*cases) * (l.total.lag + l.pause() + 2*l.Config.Interval)
	l.Notice(fmt.Sprintf("The meter is a running total, so the %d cases that read money go one at a time: about %s.",
		cases, max(estimate.Round(time.Second), time.Second)))
}

// settleOnTotal reads a tab before the next may open. Where no charge shows, a
// sentinel follows on the same tab: when it has shown, the rest is the true charge.
func (l *Ledger) settleOnTotal(ctx context.Context, t *Tab) {
	limit, _ := l.Config.Timing()
	wait := 2 * l.total.lag
	if l.total.patient {
		wait = max(wait, l.pause())
	}
	if awaitCharge(ctx, wait, t) {
		l.readUntilSteady(ctx, t, l.pause())
		return
	}
	served, sent := l.sendSentinel(ctx, l.total.sentinel, t), time.Now()
	if !served {
		t.Unread = l.neverShowed(nil, limit)
		return
	}
	least := l.total.price.Sub(l.Tolerance(scenarios.Expect{}))
	for !awaitCharge(ctx, limit-time.Since(sent), t) || t.Reading.Charged.LessThan(least) {
		if exchange.Sleep(ctx, l.pause()); time.Since(sent) >= limit || ctx.Err() != nil {
			t.Unread = l.neverShowed([]*Tab{t}, limit)
			return
		}
	}
	l.total.lag = max(l.total.lag, time.Since(sent))
	l.readUntilSteady(ctx, t, l.pause())
	t.Reading.Charged = t.Reading.Charged.Sub(l.total.price)
}

// MovesLate watches the total while nothing is sent: for as long as a charge
// must stay the same, or for all of the meter's settle if one is disputed.
func (l *Ledger) MovesLate(ctx context.Context, disputed bool) bool {
	wait := l.Config.Watch()
	if disputed {
		wait, _ = l.Config.Timing()
	}
	t := l.Open(ctx, UsualBalance)
	return t.Unusable == nil && awaitCharge(ctx, wait, t)
}

func (l *Ledger) readUntilSteady(ctx context.Context, t *Tab, pause time.Duration) {
	limit, _ := l.Config.Timing()
	for deadline := time.Now().Add(limit); ctx.Err() == nil && time.Now().Before(deadline); {
		if exchange.Sleep(ctx, pause); t.Read(ctx) {
			return
		}
	}
	t.Unread = cmp.Or(t.Unread, meterFailed("the total was still changing after %s; it must move only with this run's requests", limit))
}
