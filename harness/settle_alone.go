package harness

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// calibration is what a running total needs before its first tab: a request of known price.
type calibration struct {
	sentinel scenarios.Trial
	price    decimal.Decimal
	// patient is set once a charge is being checked again, with long waits.
	patient bool
	// gap is why the total cannot be used.
	gap *evidence.Finding
}

// calibrate waits out the charges of earlier traffic, then learns what a
// sentinel costs and how long it takes to show.
func (b *books) calibrate(ctx context.Context, metered []scenarios.Trial) {
	if len(metered) == 0 {
		return
	}
	limit, _ := b.config.Timing()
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
		b.agree(ctx, measured[0], max(b.gap(), min(time.Second, limit/4)))
		t := b.open(ctx, caseBalance)
		served, sent := b.sendOn(ctx, sentinel, t), time.Now()
		if !served || !awaitCharge(ctx, limit, t) {
			break
		}
		b.lag = max(b.lag, time.Since(sent))
		if b.agree(ctx, t, b.gap()); t.showsCharge() {
			b.alone.sentinel, b.alone.price, b.alone.gap = sentinel, t.reading.Charged, nil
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
	limit, quiet := b.config.Timing()
	if b.alone.patient {
		quiet = max(quiet, b.config.Watch(), b.config.Settle/2, min(3*b.lag, limit))
	}
	return max(quiet, b.lag, b.config.Interval)
}

func (b *books) announce(trials int) {
	// With the exchanges that it is measured against, a case comes to about two tabs.
	const tabsPerTrial = 2
	switch notice := b.session.runner.Notice; {
	case notice == nil:
	case b.alone.patient:
		notice(fmt.Sprintf("A charge looks wrong. Checking again in case the total is only late: about %s a case.",
			(tabsPerTrial * 2 * b.gap()).Round(time.Second)))
	default:
		estimate := time.Duration(tabsPerTrial*trials) * (b.lag + b.gap() + 2*b.config.Interval)
		notice(fmt.Sprintf("The meter is a running total, so the %d cases that read money go one at a time: about %s.",
			trials, max(estimate.Round(time.Second), time.Second)))
	}
}

// settleAlone reads a tab before the next may open. Where no charge shows, a
// sentinel follows on the same tab: when it has shown, the rest is the true charge.
func (b *books) settleAlone(ctx context.Context, t *tab) {
	limit, _ := b.config.Timing()
	wait := 2 * b.lag
	if b.alone.patient {
		wait = max(wait, b.gap())
	}
	if awaitCharge(ctx, wait, t) {
		b.agree(ctx, t, b.gap())
		return
	}
	served, sent := b.sendOn(ctx, b.alone.sentinel, t), time.Now()
	if !served {
		t.unread = b.neverShowed(nil, limit)
		return
	}
	for !awaitCharge(ctx, limit-time.Since(sent), t) || t.reading.Charged.Add(b.toleranceFor(scenarios.Expect{})).LessThan(b.alone.price) {
		if sleep(ctx, b.gap()); time.Since(sent) >= limit || ctx.Err() != nil {
			t.unread = b.neverShowed([]*tab{t}, limit)
			return
		}
	}
	b.lag = max(b.lag, time.Since(sent))
	b.agree(ctx, t, b.gap())
	t.reading.Charged = t.reading.Charged.Sub(b.alone.price)
}

// confirmAlone makes again, with long waits and fresh yardsticks, the trials whose
// charge looks wrong: on a running total, one late charge spoils the next reading too.
// A total that moves after the last trial puts every reading in doubt.
func (run *schedule) confirmAlone(ctx context.Context, indexes []int) {
	// Once a few are wrong with long waits too, making the rest again would only take long.
	const enoughWrong = 3
	indexes = slices.DeleteFunc(slices.Clone(indexes), func(i int) bool { return run.awaiting[i] == nil })
	disputed := slices.DeleteFunc(slices.Clone(indexes), func(i int) bool { return run.awaiting[i].judgeMoney() == nil })
	wait, _ := run.books.config.Timing()
	if len(disputed) == 0 {
		wait = run.books.config.Watch()
	}
	late := run.books.movesWithin(ctx, wait)
	if late && len(disputed) == 0 {
		disputed = indexes
	}
	if len(disputed) == 0 {
		return
	}
	run.references.Clear()
	run.books.alone.patient = true
	run.books.calibrate(ctx, run.meteredTrials(indexes))
	wrong := 0
	for _, i := range disputed {
		first := run.awaiting[i]
		if wrong == enoughWrong || ctx.Err() != nil {
			if late {
				first.distrust("charges reach the total late, and this case was not made again with long waits; raise meter.quiet")
			}
			continue
		}
		again := run.attempt(ctx, run.trials[i], true)
		if again.judgeMoney() != nil {
			wrong++
		}
		late = late || !slices.Equal(again.result().Findings, first.result().Findings)
		run.awaiting[i] = again
	}
}

// movesWithin watches the total while nothing is sent.
func (b *books) movesWithin(ctx context.Context, wait time.Duration) bool {
	t := b.open(ctx, caseBalance)
	return t.gap == nil && awaitCharge(ctx, wait, t)
}

// distrust sets the attempt's readings aside.
func (a *attempt) distrust(why string) {
	for _, t := range a.turns {
		if t.tab != nil {
			t.tab.unread = unverified(why)
		}
	}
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
