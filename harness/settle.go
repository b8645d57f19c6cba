package harness

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// leastGrace is how long a charge that looks wrong is given to come right, where
// the target does not say how long settling may take.
const leastGrace = 3 * time.Second

// sentinelTrials are billed requests: a plain one for each provider, and a
// search, in case the gateway charges for nothing else.
func sentinelTrials(metered []scenarios.Trial) []scenarios.Trial {
	var sentinels []scenarios.Trial
	for _, trial := range metered {
		seen := slices.ContainsFunc(sentinels, func(s scenarios.Trial) bool { return s.Provider == trial.Provider })
		if !seen && trial.API.Streams() {
			sentinels = append(sentinels, plainTrial(trial.Route))
		}
	}
	for _, plain := range sentinels {
		if plain.Searches() && plain.Provider.SearchPrice != nil {
			search := &scenarios.Case{
				Step: scenarios.Step{Cassette: plain.Provider.Family() + "/search", Tools: []string{scenarios.SearchTool}},
			}
			return append(sentinels, scenarios.Trial{Route: plain.Route, Case: search})
		}
	}
	return sentinels
}

// billedRoutes gives the trials from which sentinels are made. A run of Kimi's
// free endpoints alone borrows any model route that reaches the fakes.
func (b *books) billedRoutes(ctx context.Context, metered []scenarios.Trial) []scenarios.Trial {
	if len(metered) == 0 || slices.ContainsFunc(metered, func(trial scenarios.Trial) bool { return trial.API.Streams() }) {
		return metered
	}
	target := b.session.target
	for _, route := range slices.Concat(target.Routes(metered[0].Provider), target.Routes(b.session.suite.Providers...)) {
		if !route.API.Streams() {
			continue
		}
		if _, err := b.session.Reach(ctx, route); err != nil {
			return nil
		}
		return []scenarios.Trial{{Route: route}}
	}
	return nil
}

// sendOn makes a trial's exchange on a tab that the caller reads, and reports whether it was served.
func (b *books) sendOn(ctx context.Context, trial scenarios.Trial, t *tab) bool {
	lent := *t
	lent.lent = true
	turns, err := b.session.play(ctx, trial, &lent)
	return err == nil && t.gap == nil && turns[0].Reply.Status == http.StatusOK
}

// markEnd sends the sentinels. Once one of them shows, so should all that came
// before. If faults have tripped a breaker and none is served, the earlier ones stand.
func (b *books) markEnd(ctx context.Context, metered []scenarios.Trial) {
	if b == nil || b.can.OneAtATime || b.can.Immediate || ctx.Err() != nil {
		return
	}
	trials := sentinelTrials(b.billedRoutes(ctx, metered))
	served := make([]*tab, len(trials))
	inParallel(len(trials), b.session.workers, func(i int) {
		if t := b.open(ctx, caseBalance); b.sendOn(ctx, trials[i], t) {
			served[i] = t
		}
	})
	if served = slices.DeleteFunc(served, func(t *tab) bool { return t == nil }); len(served) > 0 {
		b.sentinels = served
	}
}

// awaitCharge polls until one of the tabs shows a charge, for at most limit.
func awaitCharge(ctx context.Context, limit time.Duration, tabs ...*tab) bool {
	const longestPause = 500 * time.Millisecond
	deadline := time.Now().Add(limit)
	for pause := time.Millisecond; ctx.Err() == nil && len(tabs) > 0; pause = min(2*pause, longestPause) {
		for _, t := range tabs {
			if t.read(ctx); t.showsCharge() {
				return true
			}
		}
		if !time.Now().Before(deadline) {
			break
		}
		sleep(ctx, min(pause, time.Until(deadline)))
	}
	return false
}

// doubt is how far a judgement of the readings may yet change.
type doubt int

const (
	noDoubt doubt = iota
	// disputed is a charge or a hold that looks wrong.
	disputed
	// underWay is a wrong charge on an account that still holds money for it.
	underWay
)

// settle reads every tab until two readings agree. judge then judges by them; if
// it disputes a charge, reading goes on for a while before anyone is accused.
func (b *books) settle(ctx context.Context, judge func() doubt) {
	tabs := b.unsettled
	b.unsettled = nil
	limit, quiet := b.config.Timing()
	if len(tabs) == 0 || b.can.Immediate {
		inParallel(len(tabs), b.session.workers, func(i int) { tabs[i].read(ctx) })
		judge()
		return
	}
	since := time.Now()
	if !awaitCharge(ctx, limit, b.sentinels...) {
		for _, t := range tabs {
			t.unread = b.neverShowed(b.sentinels, limit)
		}
		judge()
		return
	}
	b.lag = time.Since(since)
	agreed := make([]bool, len(tabs))
	var started time.Time
	for pause, round := max(quiet, b.lag), 0; ; round++ {
		var moving atomic.Bool
		inParallel(len(tabs), b.session.workers, func(i int) {
			if agreed[i] = tabs[i].read(ctx); !agreed[i] {
				moving.Store(true)
			}
		})
		if round == 0 {
			started = time.Now()
		}
		waited := time.Since(started)
		if ctx.Err() != nil || round > 1 && waited >= limit {
			break
		}
		if !moving.Load() {
			grace := b.grace(ctx, judge())
			if waited >= grace {
				return
			}
			pause = max(pause, min(grace, leastGrace)/4)
		}
		sleep(ctx, pause)
	}
	for i, t := range tabs {
		if !agreed[i] && t.unread == nil {
			t.unread = meterError(fmt.Sprintf("the charge was still changing after %s; raise meter.settle", limit))
		}
	}
	judge()
}

// grace is how long readings go on before a doubt becomes an accusation: all of
// the time allowed, where there is a sign that the ledger is still at work.
func (b *books) grace(ctx context.Context, level doubt) time.Duration {
	limit, _ := b.config.Timing()
	behind := func(sentinel *tab) bool { return !awaitCharge(ctx, 0, sentinel) }
	switch {
	case level == noDoubt:
		return 0
	case b.config.Settle != 0 || level == underWay || slices.ContainsFunc(b.sentinels, behind):
		return limit
	}
	return min(max(leastGrace, 3*b.lag), limit)
}

func (b *books) neverShowed(sentinels []*tab, limit time.Duration) *reports.Finding {
	switch {
	case len(sentinels) == 0:
		return meterError("no billed request was served at the end of the run, so charges cannot be known to have settled")
	case sentinels[0].unread != nil && sentinels[0].unread.Status == reports.Error:
		return sentinels[0].unread
	}
	return meterError(
		fmt.Sprintf("a request that must be billed showed no charge within %s; check the meter, or raise meter.settle", limit),
	)
}
