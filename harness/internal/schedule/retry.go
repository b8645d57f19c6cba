package schedule

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// maxFailedRetries is how many trials in a row may be throttled or lost alone
// too, before the rest are left as they are.
const maxFailedRetries = 8

// makeAll makes trials side by side, then again alone those whose outcome may be
// the doing of the others.
func (r *run) makeAll(ctx context.Context, jobs []*job, workers int) {
	again := make([]*attempt, len(jobs))
	exchange.InParallel(jobs, workers, func(n int, j *job) {
		switch a := r.try(ctx, j); {
		case a == nil || workers == 1:
			r.finishAlone(ctx, j, a)
		case a.tryAgain != nil || a.late:
			again[n] = a
		default:
			r.finish(j, a)
		}
	})
	late := slices.DeleteFunc(slices.Clone(again), func(a *attempt) bool { return a == nil || !a.late })
	wedged := len(late) > 0 && !r.recovers(ctx, late[0].plan.Route)
	// One trial that is late alone too shows that the gateway is at fault, and not the load.
	lateAlone := false
	for n, a := range again {
		if a == nil || r.over(ctx) {
			continue
		}
		switch j := jobs[n]; {
		case a.late && wedged && len(late) > 1 && r.client.AnsweredOnce():
			a.turns, a.notMade = nil, new(evidence.GatewayUnavailable.Finding("the gateway stopped answering for good while this case and "+
				"others were in flight. Find the one that does it with --workers 1, and list it under skip in the target"))
			r.finish(j, a)
		case a.late && (lateAlone || r.hasStalled()):
			r.finish(j, a)
		case a.late:
			a = r.try(ctx, j)
			lateAlone = a != nil && a.late
			r.finishAlone(ctx, j, a)
		default:
			r.finishAlone(ctx, j, a)
		}
	}
}

// finishAlone finishes an attempt, which may be nil, while no other is under way.
func (r *run) finishAlone(ctx context.Context, j *job, a *attempt) {
	if a = r.retry(ctx, j, a); a == nil {
		return
	}
	r.finish(j, a)
	// The next trial must not take the blame for a gateway that this one stalled.
	if slices.ContainsFunc(a.turns, (*judgedTurn).TimedOut) {
		r.recovers(ctx, j.plan.Route)
	}
}

// recovers reports whether the gateway answers a plain request again within two
// deadlines. If it does not, no more trials are made.
func (r *run) recovers(ctx context.Context, route scenarios.Route) bool {
	const tries = 2
	for try := 0; try < tries && !r.stalled.Load() && r.client.AnsweredOnce(); try++ {
		if t, _ := r.client.Reach(ctx, route); t.Reply.Ending != evidence.TimedOut {
			return true
		}
	}
	r.stalled.Store(true)
	return false
}

// hasStalled reports whether the gateway has let so many deadlines pass that more trials would only take long.
func (r *run) hasStalled() bool {
	const leastTimeouts = 12
	return r.stalled.Load() || r.client.TimeoutsInARow() >= max(2*r.client.Workers, leastTimeouts)
}

// cutShort reports whether the run or the gateway's process has ended.
func (r *run) cutShort(ctx context.Context) bool { return r.over(ctx) || r.client.Gateway.HasExited() }

// try gives nil for a trial that was not made, or was cut short.
func (r *run) try(ctx context.Context, j *job) *attempt {
	if r.cutShort(ctx) {
		return nil
	}
	if r.hasStalled() {
		r.finishUnsent(j, evidence.GatewayUnavailable.Finding("not run, since the gateway had stopped answering"))
		return nil
	}
	a := r.newAttempt(j)
	if a.make(ctx); a.tryAgain != nil && a.tryAgain.Dropped() {
		r.client.Gateway.ExitsWithin(ctx, gateway.Moment)
	}
	if r.cutShort(ctx) {
		return nil
	}
	return a
}

// retry makes a throttled or lost trial again, waiting as long as the gateway asks, within reason.
func (r *run) retry(ctx context.Context, j *job, a *attempt) *attempt {
	const tries, longestAsked = 3, 3600
	if a == nil || a.tryAgain == nil || r.failedRetries.Load() >= maxFailedRetries {
		return a
	}
	patience := r.client.Target.Patience()
	for try, wait := 0, patience/50; try < tries && a != nil && a.tryAgain != nil; try, wait = try+1, 3*wait {
		if asked, _ := strconv.Atoi(a.tryAgain.Reply.Header.Get("Retry-After")); !r.cutShort(ctx) {
			exchange.Sleep(ctx, min(max(wait, time.Duration(min(asked, longestAsked))*time.Second), patience))
		}
		a = r.try(ctx, j)
	}
	if r.failedRetries.Add(1); a == nil || a.tryAgain == nil {
		r.failedRetries.Store(0)
	}
	return a
}
