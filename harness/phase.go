package harness

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const (
	// maxFailedRetries is how many trials in a row may be throttled or lost alone
	// too, before the rest are left as they are.
	maxFailedRetries = 8
	// largeBytes is the size from which replies go one at a time, to bound memory.
	largeBytes = 1 << 20
)

// inPhases sends last what may upset a gateway, so that it costs no other trial:
// large replies, which may stall it, odd streams, and faults, which may trip its breaker.
func (run *schedule) inPhases(ctx context.Context, ready []int) {
	var watched, ordinary, alone, aloneFaults, large, odd, faults []int
	for _, i := range ready {
		fails, size := run.weigh(run.trials[i])
		switch c, isAlone := run.trials[i].Case, run.metered[i] && run.books.can.OneAtATime; {
		case isAlone && fails:
			aloneFaults = append(aloneFaults, i)
		case isAlone:
			alone = append(alone, i)
		case fails:
			faults = append(faults, i)
		case size >= largeBytes:
			large = append(large, i)
		case c.Deliver != (scenarios.Delivery{}):
			odd = append(odd, i)
		case c.Expect.Has(scenarios.NoModelCall):
			watched = append(watched, i)
		default:
			ordinary = append(ordinary, i)
		}
	}
	run.phase(ctx, watched, 1)
	run.phase(ctx, ordinary, run.workers)
	if alone = append(alone, aloneFaults...); len(alone) > 0 {
		run.books.calibrate(ctx, run.meteredTrials(alone))
		run.phase(ctx, alone, 1)
		run.confirmAlone(ctx, alone)
	}
	run.books.markEnd(ctx, run.meteredTrials(ready))
	var unmetered []int
	if run.target.ParallelFaults {
		var beside sync.WaitGroup
		beside.Go(func() { run.phase(ctx, large, 1) })
		run.phase(ctx, slices.Concat(odd, faults), run.workers)
		beside.Wait()
	} else {
		unmetered = slices.DeleteFunc(slices.Clone(faults), func(i int) bool { return run.metered[i] })
		run.phase(ctx, large, 1)
		run.phase(ctx, odd, run.workers)
		run.phase(ctx, slices.DeleteFunc(slices.Clone(faults), func(i int) bool { return !run.metered[i] }), 1)
	}
	if len(run.meteredTrials(slices.Concat(large, odd, faults))) > 0 && !run.stopped() {
		run.books.markEnd(ctx, run.meteredTrials(ready))
	}
	if len(unmetered) > 0 {
		run.books.startWatching(ctx)
		run.phase(ctx, unmetered, 1)
	}
}

// weigh reports whether a failure is injected into the trial or is on its
// cassette, and how many bytes the provider will send.
func (s *Session) weigh(trial scenarios.Trial) (fails bool, size int) {
	steps := trial.Case.Steps()
	for i, key := range s.tapeKeys(trial, steps) {
		// A cassette that does not load is the trial's own error, once it is made.
		found, _ := s.answers(key)
		step := steps[i]
		fails = fails || found.fails || step.Deliver.Fails() || step.FirstAttempt != nil && step.FirstAttempt.Fails()
		size += found.sizeAs(step.Deliver)
	}
	return fails, size
}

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
	late := slices.DeleteFunc(slices.Clone(again), func(a *attempt) bool { return a == nil || !a.late })
	wedged := len(late) > 0 && !run.recovers(ctx, late[0])
	// One trial that is late alone too shows that the gateway is at fault, and not the load.
	lateAlone := false
	for n, a := range again {
		switch i := indexes[n]; {
		case a == nil || run.over(ctx):
		case a.late && wedged && len(late) > 1 && run.answeredOnce.Load():
			a.err, a.replies, a.metered = errWedged, nil, false
			run.finish(i, a)
		case a.late && (lateAlone || run.stopped()):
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

var errWedged = errors.New("the gateway stopped answering for good while this case and others were in flight. " +
	"Find the one that does it with --workers 1, and list it under skip in the target")

func (run *schedule) finishAlone(ctx context.Context, i int, a *attempt) {
	if a = run.retry(ctx, i, a); a == nil {
		return
	}
	run.finish(i, a)
	// The next trial must not take the blame for a gateway that this one stalled.
	if slices.ContainsFunc(a.turns, (*turn).timedOut) {
		run.recovers(ctx, a)
	}
}

// recovers reports whether the gateway answers a plain request again within two
// deadlines. If it does not, no more trials are made.
func (run *schedule) recovers(ctx context.Context, after *attempt) bool {
	const tries = 2
	for try := 0; try < tries && !run.stalled.Load() && run.answeredOnce.Load(); try++ {
		if t, _ := run.Reach(ctx, after.trial.Route); t.Reply.Ending != evidence.TimedOut {
			return true
		}
	}
	run.stalled.Store(true)
	return false
}

// stopped reports whether the gateway has let so many deadlines pass that more trials would only take long.
func (run *schedule) stopped() bool {
	const leastHangs = 12
	return run.stalled.Load() || run.hangs.Load() >= int64(max(2*run.workers, leastHangs))
}

// try gives nil for a trial that was not made, or was cut short by the end of the run or of the gateway's process.
func (run *schedule) try(ctx context.Context, i int) *attempt {
	if run.over(ctx) || run.process.hasExited() {
		return nil
	}
	if run.stopped() {
		run.skip(i, evidence.Error, "not run, since the gateway had stopped answering")
		return nil
	}
	a := run.attempt(ctx, run.trials[i], run.metered[i])
	if a.tryAgain != nil && a.tryAgain.dropped() {
		run.process.exitsWithin(ctx, readyInterval)
	}
	if run.over(ctx) || run.process.hasExited() {
		return nil
	}
	return a
}

// retry makes a throttled or lost trial again, waiting as long as the gateway asks, within reason.
func (run *schedule) retry(ctx context.Context, i int, a *attempt) *attempt {
	const tries, longestAsked = 3, 3600
	if a.tryAgain == nil || run.failedRetries.Load() >= maxFailedRetries {
		return a
	}
	for try, wait := 0, run.patience()/50; try < tries && a != nil && a.tryAgain != nil; try, wait = try+1, 3*wait {
		asked, _ := strconv.Atoi(a.tryAgain.Reply.Header.Get("Retry-After"))
		if run.over(ctx) || run.process.hasExited() {
			return nil
		}
		sleep(ctx, min(max(wait, time.Duration(min(asked, longestAsked))*time.Second), run.patience()))
		a = run.try(ctx, i)
	}
	if run.failedRetries.Add(1); a == nil || a.tryAgain == nil {
		run.failedRetries.Store(0)
	}
	return a
}
