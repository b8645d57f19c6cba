package money

import (
	"context"
	"net/http"
	"slices"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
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
