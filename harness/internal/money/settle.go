package money

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// sentinelTrials are billed requests for some routes: a plain one for each provider,
// and a search, in case the gateway charges for nothing else.
func (l *Ledger) sentinelTrials(ctx context.Context, routes []scenarios.Route) (sentinels []scenarios.Trial) {
	for _, route := range l.billedRoutes(ctx, routes) {
		if !slices.ContainsFunc(sentinels, func(s scenarios.Trial) bool { return s.Provider == route.Provider }) {
			sentinels = append(sentinels, exchange.PlainTrial(route))
		}
	}
	for _, plain := range sentinels {
		if plain.Searches() && plain.Provider.SearchPrice != nil {
			return append(sentinels, exchange.SearchTrial(plain.Route))
		}
	}
	return sentinels
}

// billedRoutes gives those of the routes that call a model. A run of free
// endpoints alone borrows any other that reaches the fakes.
func (l *Ledger) billedRoutes(ctx context.Context, routes []scenarios.Route) []scenarios.Route {
	isFree := func(route scenarios.Route) bool { return !route.API.Describe().CallsModel }
	if billed := slices.DeleteFunc(slices.Clone(routes), isFree); len(billed) > 0 || len(routes) == 0 {
		return billed
	}
	offered := l.client.Target.Routes(slices.Concat([]*scenarios.Provider{routes[0].Provider}, l.client.Suite.Providers)...)
	if offered = slices.DeleteFunc(offered, isFree); len(offered) == 0 {
		return nil
	}
	if _, err := l.client.Reach(ctx, offered[0]); err != nil {
		return nil
	}
	return offered[:1]
}

// sendSentinel reports whether the request was served. The caller reads the tab.
func (l *Ledger) sendSentinel(ctx context.Context, trial scenarios.Trial, t *Tab) bool {
	turns, err := l.client.Converse(ctx, l.client.Plan(trial), t.KeptOpen())
	return err == nil && t.Unusable == nil && turns[0].Reply.Status == http.StatusOK
}

// SendSentinels marks the end of the exchanges so far on some routes. If provider
// faults have tripped a breaker and no sentinel is served, the earlier ones stand.
func (l *Ledger) SendSentinels(ctx context.Context, routes []scenarios.Route) {
	if l.Can.OneAtATime || l.Can.Immediate || ctx.Err() != nil {
		return
	}
	trials := l.sentinelTrials(ctx, routes)
	served := make([]*Tab, len(trials))
	exchange.InParallel(trials, l.client.Workers, func(n int, trial scenarios.Trial) {
		if t := l.Open(ctx, UsualBalance); l.sendSentinel(ctx, trial, t) {
			served[n] = t
		}
	})
	if served = slices.DeleteFunc(served, func(t *Tab) bool { return t == nil }); len(served) > 0 {
		l.sentinels = served
	}
}

// awaitCharge polls until one of the tabs shows a charge, for at most limit.
func awaitCharge(ctx context.Context, limit time.Duration, tabs ...*Tab) bool {
	const longestPause = 500 * time.Millisecond
	deadline := time.Now().Add(limit)
	for pause := time.Millisecond; ctx.Err() == nil && len(tabs) > 0; pause = min(2*pause, longestPause) {
		for _, t := range tabs {
			if t.Read(ctx); t.showsCharge() {
				return true
			}
		}
		if !time.Now().Before(deadline) {
			break
		}
		exchange.Sleep(ctx, min(pause, time.Until(deadline)))
	}
	return false
}

// readAll takes a reading of each tab, and gives the time of the latest change.
func (l *Ledger) readAll(ctx context.Context, tabs []*Tab) (changed time.Time) {
	exchange.InParallel(tabs, l.client.Workers, func(_ int, t *Tab) { t.Read(ctx) })
	for _, t := range tabs {
		changed = later(changed, t.changed)
	}
	return changed
}

// StartWatching takes the first readings, so that the wait for them to stay the same passes while other work is done.
func (l *Ledger) StartWatching(ctx context.Context) {
	if !l.Can.Immediate {
		l.readAll(ctx, l.unsettled)
	}
}

// ReadSoon reads the tabs once the sentinels have shown, without Settle's long watch.
func (l *Ledger) ReadSoon(ctx context.Context) {
	tabs := l.unsettled
	l.unsettled = nil
	limit, quiet := l.Config.Timing()
	if !l.Can.Immediate {
		awaitCharge(ctx, limit, l.sentinels...)
		exchange.Sleep(ctx, min(quiet, time.Second))
	}
	l.readAll(ctx, tabs)
}

// Settle reads every tab until all have stayed the same for the meter's watch.
// judge then judges by the readings. If it disputes any, reading goes on until
// the meter's settle has run out for those tabs, before anyone is accused.
func (l *Ledger) Settle(ctx context.Context, judge func() (disputed []*Tab)) {
	tabs := l.unsettled
	l.unsettled = nil
	limit, quiet := l.Config.Timing()
	if len(tabs) == 0 || l.Can.Immediate {
		l.readAll(ctx, tabs)
		judge()
		return
	}
	started := time.Now()
	if !awaitCharge(ctx, limit, l.sentinels...) {
		for _, t := range tabs {
			t.Unread = l.neverShowed(l.sentinels, limit)
		}
		judge()
		return
	}
	watch := max(l.Config.Watch(), time.Since(started))
	for round := 0; ctx.Err() == nil && !l.client.Gateway.HasExited(); round++ {
		readAt := time.Now()
		due := l.readAll(ctx, tabs).Add(watch)
		if !due.After(readAt) {
			if due = latestEnd(judge()).Add(limit); !due.After(readAt) {
				return
			}
		} else if round > 2 && readAt.Sub(started) > limit+watch {
			break
		}
		// Readings in between find a late charge sooner, and so start its own watch sooner.
		exchange.Sleep(ctx, min(time.Until(due), max(quiet, watch/4, limit/15)))
	}
	for _, t := range tabs {
		if time.Since(t.changed) < watch && t.Unread == nil {
			t.Unread = meterFailed("the charge was still changing after %s; raise meter.settle", limit)
		}
	}
	judge()
}

func latestEnd(tabs []*Tab) (ended time.Time) {
	for _, t := range tabs {
		ended = later(ended, t.ended)
	}
	return ended
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func (l *Ledger) neverShowed(sentinels []*Tab, limit time.Duration) *evidence.Finding {
	switch {
	case len(sentinels) == 0:
		return meterFailed("no billed request was served at the end of the run, so charges cannot be known to have settled")
	case sentinels[0].Unread != nil && sentinels[0].Unread.Status == evidence.Error:
		return sentinels[0].Unread
	}
	return meterFailed("a request that must be billed showed no charge within %s; check the meter, or raise meter.settle", limit)
}
