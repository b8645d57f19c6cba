package harness

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// calibration is what a running total needs before its first tab: a request of known price.
type calibration struct {
	sentinel scenarios.Trial
	price    decimal.Decimal
	// gap is why the total cannot be used.
	gap *reports.Finding
}

// calibrate waits out the charges of earlier traffic, then learns what a
// sentinel costs and how long it takes to show.
func (b *books) calibrate(ctx context.Context, metered []scenarios.Trial) {
	if len(metered) == 0 {
		return
	}
	limit, quiet := b.config.Timing()
	sentinels := sentinelTrials(b.billedRoutes(ctx, metered))
	var measured []*tab
	for _, sentinel := range slices.Backward(sentinels) {
		if drain := b.open(ctx, caseBalance); !b.sendOn(ctx, sentinel, drain) {
			b.alone.gap = drain.gap
			continue
		} else if measured = []*tab{drain}; !awaitCharge(ctx, limit, drain) {
			break
		}
		// The first charge to show may be an earlier request's, so its lag says little.
		b.agree(ctx, measured[0], max(quiet, min(leastGrace/3, limit/4)))
		t := b.open(ctx, caseBalance)
		served, sent := b.sendOn(ctx, sentinel, t), time.Now()
		if !served || !awaitCharge(ctx, limit, t) {
			break
		}
		b.lag = time.Since(sent)
		if b.agree(ctx, t, b.gap()); t.showsCharge() {
			b.alone = calibration{sentinel: sentinel, price: t.reading.Charged}
			b.announce(len(metered))
			return
		}
	}
	if b.alone.gap == nil {
		b.alone.gap = b.neverShowed(measured, limit)
	}
}

// gap is the wait between two readings that must agree.
func (b *books) gap() time.Duration {
	_, quiet := b.config.Timing()
	return max(quiet, b.lag, b.config.Interval)
}

func (b *books) announce(trials int) {
	// With the exchanges that it is measured against, a case comes to about two tabs.
	const tabsPerTrial = 2
	if notice := b.session.runner.Notice; notice != nil {
		estimate := time.Duration(tabsPerTrial*trials) * (b.lag + b.gap() + 2*b.config.Interval)
		notice(fmt.Sprintf("The meter is a running total, so the %d cases that read money go one at a time: about %s.",
			trials, max(estimate.Round(time.Second), time.Second)))
	}
}

// settleAlone reads a tab before the next may open. Where no charge shows, a
// sentinel follows on the same tab: when it has shown, the rest is the true charge.
func (b *books) settleAlone(ctx context.Context, t *tab) {
	limit, _ := b.config.Timing()
	if awaitCharge(ctx, 2*b.lag, t) {
		b.agree(ctx, t, b.gap())
		return
	}
	if !b.sendOn(ctx, b.alone.sentinel, t) {
		t.unread = b.neverShowed(nil, limit)
		return
	}
	if !awaitCharge(ctx, limit, t) {
		t.unread = b.neverShowed([]*tab{t}, limit)
		return
	}
	b.agree(ctx, t, b.gap())
	t.reading.Charged = t.reading.Charged.Sub(b.alone.price)
}

func (b *books) agree(ctx context.Context, t *tab, gap time.Duration) {
	limit, _ := b.config.Timing()
	for deadline := time.Now().Add(limit); ctx.Err() == nil && time.Now().Before(deadline); {
		if sleep(ctx, gap); t.read(ctx) {
			return
		}
	}
	if t.unread == nil {
		t.unread = meterError(fmt.Sprintf("the total was still changing after %s; it must move only with this run's requests", limit))
	}
}
