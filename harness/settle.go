package harness

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// sentinelTrials are billed requests: a plain one for each provider, and a
// search, in case the gateway charges for nothing else.
func sentinelTrials(metered []scenarios.Trial) []scenarios.Trial {
	var sentinels []scenarios.Trial
	for _, trial := range metered {
		seen := slices.ContainsFunc(sentinels, func(s scenarios.Trial) bool { return s.Provider == trial.Provider })
		if !seen && trial.API.Describe().CallsModel {
			sentinels = append(sentinels, plainTrial(trial.Route))
		}
	}
	for _, plain := range sentinels {
		if plain.Searches() && plain.Provider.SearchPrice != nil {
			return append(sentinels, searchTrial(plain.Route))
		}
	}
	return sentinels
}

// billedRoutes gives the trials from which sentinels are made. A run of Kimi's
// free endpoints alone borrows any model route that reaches the fakes.
func (b *books) billedRoutes(ctx context.Context, metered []scenarios.Trial) []scenarios.Trial {
	if len(metered) == 0 || slices.ContainsFunc(metered, func(trial scenarios.Trial) bool { return trial.API.Describe().CallsModel }) {
		return metered
	}
	target := b.session.target
	for _, route := range slices.Concat(target.Routes(metered[0].Provider), target.Routes(b.session.suite.Providers...)) {
		if !route.API.Describe().CallsModel {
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
	turns, err := b.session.play(ctx, trial, b.session.tapeKeys(trial, trial.Case.Steps()), &lent)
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

// readAll takes a reading of each tab, and gives the time of the latest change.
func (b *books) readAll(ctx context.Context, tabs []*tab) (changed time.Time) {
	inParallel(len(tabs), b.session.workers, func(i int) { tabs[i].read(ctx) })
	for _, t := range tabs {
		changed = later(changed, t.changed)
	}
	return changed
}

// startWatching takes the first readings, so that the wait for them to stay the same passes while other work is done.
func (b *books) startWatching(ctx context.Context) {
	if b != nil && !b.can.Immediate {
		b.readAll(ctx, b.unsettled)
	}
}

// settle reads every tab until all have stayed the same for the meter's watch.
// judge then judges by the readings. If it disputes any, reading goes on until
// the meter's settle has run out for those tabs, before anyone is accused.
func (b *books) settle(ctx context.Context, judge func() (disputed []*tab)) {
	tabs := b.unsettled
	b.unsettled = nil
	limit, quiet := b.config.Timing()
	if len(tabs) == 0 || b.can.Immediate {
		b.readAll(ctx, tabs)
		judge()
		return
	}
	started := time.Now()
	if !awaitCharge(ctx, limit, b.sentinels...) {
		for _, t := range tabs {
			t.unread = b.neverShowed(b.sentinels, limit)
		}
		judge()
		return
	}
	watch := max(b.config.Watch(), time.Since(started))
	for round := 0; ctx.Err() == nil && !b.session.process.hasExited(); round++ {
		readAt := time.Now()
		due := b.readAll(ctx, tabs).Add(watch)
		if !due.After(readAt) {
			if due = latestEnd(judge()).Add(limit); !due.After(readAt) {
				return
			}
		} else if round > 2 && readAt.Sub(started) > limit+watch {
			break
		}
		// Readings in between find a late charge sooner, and so start its own watch sooner.
		sleep(ctx, min(time.Until(due), max(quiet, watch/4, limit/15)))
	}
	for _, t := range tabs {
		if time.Since(t.changed) < watch && t.unread == nil {
			t.unread = meterError(fmt.Sprintf("the charge was still changing after %s; raise meter.settle", limit))
		}
	}
	judge()
}

func latestEnd(tabs []*tab) (ended time.Time) {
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

func (b *books) neverShowed(sentinels []*tab, limit time.Duration) *evidence.Finding {
	switch {
	case len(sentinels) == 0:
		return meterError("no billed request was served at the end of the run, so charges cannot be known to have settled")
	case sentinels[0].unread != nil && sentinels[0].unread.Status == evidence.Error:
		return sentinels[0].unread
	}
	return meterError(
		fmt.Sprintf("a request that must be billed showed no charge within %s; check the meter, or raise meter.settle", limit),
	)
}
