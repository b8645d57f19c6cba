package harness

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/guardcheck/guardcheck/reports"
)

const (
	// maxFailedRetries is how many trials in a row may be throttled or lost alone
	// too, before the rest are left as they are.
	maxFailedRetries = 8
	interrupted      = "the run was interrupted before this case ended"
)

// phase makes trials side by side, then again alone those whose outcome may be
// the doing of the others.
func (run *schedule) phase(ctx context.Context, indexes []int, workers int) {
	again := make([]*attempt, len(indexes))
	inParallel(len(indexes), workers, func(n int) {
		switch i, a := indexes[n], run.try(ctx, indexes[n]); {
		case a == nil:
		case workers == 1:
			run.finishAlone(ctx, i, a)
		case a.tryAgain != nil || a.late:
			again[n] = a
		default:
			run.finish(i, a)
		}
	})
	// One trial that is late alone too shows that the gateway is at fault, and not the load.
	lateAlone := false
	for n, a := range again {
		switch i := indexes[n]; {
		case a == nil:
		case a.late && (lateAlone || !run.recovers(ctx, a)):
			lateAlone = true
			run.finish(i, a)
		case a.late:
			if a = run.try(ctx, i); a != nil {
				lateAlone = a.late
				run.finishAlone(ctx, i, a)
			}
		default:
			run.finishAlone(ctx, i, a)
		}
	}
}

func (run *schedule) finishAlone(ctx context.Context, i int, a *attempt) {
	if a = run.retry(ctx, i, a); a == nil {
		return
	}
	run.finish(i, a)
	// The next trial must not take the blame for a gateway that this one stalled.
	if slices.ContainsFunc(a.turns, (*turn).timedOut) && !run.recovers(ctx, a) {
		run.stalled.Store(true)
	}
}

// recovers reports whether the gateway, given a few deadlines, answers a plain request again.
func (run *schedule) recovers(ctx context.Context, after *attempt) bool {
	const tries = 3
	for try := 0; try < tries && !run.stopped() && ctx.Err() == nil; try++ {
		if t, _ := run.Reach(ctx, after.trial.Route); t.Reply.Ending != reports.TimedOut {
			return true
		}
	}
	return false
}

// stopped reports whether the gateway has let so many deadlines pass that more trials would only take long.
func (run *schedule) stopped() bool {
	const leastHangs = 12
	return run.stalled.Load() || run.hangs.Load() >= int64(max(2*run.workers, leastHangs))
}

// try gives nil for a trial that was not made, and is concluded as an error.
func (run *schedule) try(ctx context.Context, i int) *attempt {
	if run.stopped() {
		run.skip(i, reports.Error, "not run, since the gateway had stopped answering")
		return nil
	}
	var a *attempt
	if ctx.Err() == nil {
		a = run.attempt(ctx, run.trials[i], run.metered[i])
	}
	if ctx.Err() != nil {
		run.skip(i, reports.Error, interrupted)
		return nil
	}
	return a
}

// retry makes a throttled or lost trial again, waiting as long as the gateway asks, within reason.
func (run *schedule) retry(ctx context.Context, i int, a *attempt) *attempt {
	const tries, longestAsked = 3, 3600
	if a.tryAgain == nil || run.failedRetries >= maxFailedRetries {
		return a
	}
	for try, wait := 0, run.patience()/50; try < tries && a != nil && a.tryAgain != nil; try, wait = try+1, 3*wait {
		asked, _ := strconv.Atoi(a.tryAgain.Reply.Header.Get("Retry-After"))
		sleep(ctx, min(max(wait, time.Duration(min(asked, longestAsked))*time.Second), run.patience()))
		a = run.try(ctx, i)
	}
	if run.failedRetries++; a == nil || a.tryAgain == nil {
		run.failedRetries = 0
	}
	return a
}
