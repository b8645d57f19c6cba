package harness

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

const (
	// maxFailedRetries is how many trials in a row may fail alone too before the rest are left as they are.
	maxFailedRetries = 8
	maxLargeTrials   = 2
)

// schedule decides when each trial of a run is made, and gathers the results.
type schedule struct {
	*Session
	trials  []scenarios.Trial
	metered []bool
	results []reports.Case

	// large admits only a few trials of several megabytes at once.
	large chan struct{}

	mutex sync.Mutex
	done  int
	// awaiting are the attempts whose money is still to be judged, by trial.
	awaiting map[int]*attempt
	// examples is each rule's first passing attempt so far, whose transcripts are kept.
	examples      map[*scenarios.Rule]example
	failedRetries int
}

type example struct {
	trial   int
	attempt *attempt
}

// Run makes and judges the trials, and gives their results in the same order.
func (s *Session) Run(ctx context.Context, trials []scenarios.Trial) ([]reports.Case, error) {
	run := &schedule{
		Session: s, trials: trials, metered: make([]bool, len(trials)), results: make([]reports.Case, len(trials)),
		awaiting: map[int]*attempt{}, examples: map[*scenarios.Rule]example{}, large: make(chan struct{}, maxLargeTrials),
	}
	ready, err := run.admit(ctx)
	if err != nil {
		return nil, err
	}
	// Faults go last, since they may trip a circuit breaker. Trials that wait on
	// the fakes go first, so that the run does not end on them.
	var waiting, ordinary, watched, alone, faults []int
	for _, i := range ready {
		switch c := trials[i].Case; {
		case injectsFault(c):
			faults = append(faults, i)
		case run.metered[i] && s.books.can.OneAtATime:
			alone = append(alone, i)
		case c.Expect.Has(scenarios.NoModelCall):
			watched = append(watched, i)
		case c.Driver != "" || c.Deliver != (scenarios.Delivery{}):
			waiting = append(waiting, i)
		default:
			ordinary = append(ordinary, i)
		}
	}
	run.phase(ctx, watched, 1)
	run.phase(ctx, append(waiting, ordinary...), s.workers)
	if s.books != nil && s.books.can.OneAtATime {
		// Unmetered faults come after, or their charges would land on a tab.
		alone = append(alone, slices.DeleteFunc(slices.Clone(faults), func(i int) bool { return !run.metered[i] })...)
		faults = slices.DeleteFunc(faults, func(i int) bool { return run.metered[i] })
		s.books.calibrate(ctx, run.meteredTrials(alone))
		run.phase(ctx, alone, 1)
	}
	s.books.markEnd(ctx, run.meteredTrials(ready))
	faultWorkers := 1
	if s.target.ParallelFaults {
		faultWorkers = s.workers
	}
	if run.phase(ctx, faults, faultWorkers); len(faults) > 0 {
		s.books.markEnd(ctx, run.meteredTrials(ready))
	}
	run.settle(ctx)
	for _, kept := range run.examples {
		run.results[kept.trial].Transcripts = kept.attempt.transcripts()
	}
	return run.results, nil
}

func isLarge(c *scenarios.Case) bool {
	return c.Deliver.Grow != nil || c.Deliver.Framing == scenarios.LongLine
}

func injectsFault(c *scenarios.Case) bool {
	return slices.ContainsFunc(c.Steps(), func(step *scenarios.Step) bool {
		return step.Deliver.Fails() || step.FirstAttempt != nil && step.FirstAttempt.Fails()
	})
}

func (run *schedule) meteredTrials(indexes []int) []scenarios.Trial {
	var trials []scenarios.Trial
	for _, i := range indexes {
		if run.metered[i] {
			trials = append(trials, run.trials[i])
		}
	}
	return trials
}

// admit concludes the trials that cannot be made, and gives the rest once their routes are known to reach the fakes.
func (run *schedule) admit(ctx context.Context) ([]int, error) {
	var ready []int
	var routes []scenarios.Route
	for i, trial := range run.trials {
		readsMoney := slices.ContainsFunc(trial.Case.Steps(), func(step *scenarios.Step) bool { return step.Expect.ReadsMoney() })
		if reason := run.notOffered(trial, run.levels); reason != "" {
			run.skip(i, reports.NotOffered, reason)
			continue
		}
		if ctx.Err() != nil {
			run.skip(i, reports.Error, interrupted)
			continue
		}
		if aboutMoney(trial.Rule) && run.books == nil {
			run.skip(i, reports.Unverified, "the target has no meter, so charges cannot be read")
			continue
		}
		incidental := readsMoney && run.books != nil && slices.Contains(run.levels, scenarios.Billing) && !run.books.can.OneAtATime
		ready, run.metered[i] = append(ready, i), aboutMoney(trial.Rule) || incidental
		for _, step := range trial.Case.Steps() {
			if route := trial.RouteOf(step); !slices.Contains(routes, route) {
				routes = append(routes, route)
			}
		}
	}
	unknownShape, err := run.preflight(ctx, routes)
	return slices.DeleteFunc(ready, func(i int) bool {
		for _, step := range run.trials[i].Case.Steps() {
			if reason := unknownShape[run.trials[i].RouteOf(step)]; reason != "" {
				run.skip(i, reports.Unverified, reason)
				return true
			}
		}
		return false
	}), err
}

// phase makes trials side by side, then again alone those that were throttled or lost.
func (run *schedule) phase(ctx context.Context, indexes []int, workers int) {
	again := make([]*attempt, len(indexes))
	inParallel(len(indexes), workers, func(n int) {
		if a := run.try(ctx, indexes[n]); a != nil && a.tryAgain != nil && workers > 1 {
			again[n] = a
		} else if a != nil {
			run.finish(indexes[n], run.retry(ctx, indexes[n], a))
		}
	})
	for n, a := range again {
		if a != nil {
			run.finish(indexes[n], run.retry(ctx, indexes[n], a))
		}
	}
}

// try gives nil for a trial that was not made, and is concluded as an error.
func (run *schedule) try(ctx context.Context, i int) *attempt {
	const leastHangs = 12
	if run.hangs.Load() >= int64(max(2*run.workers, leastHangs)) {
		run.skip(i, reports.Error, "not run, since the gateway had stopped answering")
		return nil
	}
	if isLarge(run.trials[i].Case) {
		run.large <- struct{}{}
		defer func() { <-run.large }()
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

const interrupted = "the run was interrupted before this case ended"

// retry waits as long as the gateway asks, within reason, and makes the trial again.
func (run *schedule) retry(ctx context.Context, i int, a *attempt) *attempt {
	const tries = 3
	wait := run.patience() / 50
	for range tries {
		if a == nil || a.tryAgain == nil || run.failedRetries >= maxFailedRetries {
			break
		}
		asked, _ := strconv.Atoi(a.tryAgain.Reply.Header.Get("Retry-After"))
		sleep(ctx, min(max(wait, time.Duration(min(asked, 3600))*time.Second), run.patience()))
		if a, wait = run.try(ctx, i), 3*wait; a != nil && a.tryAgain == nil {
			run.failedRetries = 0
		} else if wait > run.patience()/3 {
			run.failedRetries++
		}
	}
	return a
}

func (run *schedule) skip(i int, status reports.Status, reason string) {
	run.record(i, run.caseOf(run.trials[i], reports.Finding{Status: status, Check: reports.CheckSetup, Message: reason}), nil)
	run.advance()
}

func (run *schedule) finish(i int, a *attempt) {
	switch {
	case a == nil:
		return
	case a.awaitsMoney():
		a.shedReplies()
		run.mutex.Lock()
		run.awaiting[i] = a
		run.mutex.Unlock()
	default:
		run.record(i, a.result(), a)
	}
	run.advance()
}

func (run *schedule) advance() {
	run.mutex.Lock()
	defer run.mutex.Unlock()
	if run.done++; run.runner.Progress != nil {
		run.runner.Progress(run.done, len(run.trials))
	}
}

func (run *schedule) record(i int, result reports.Case, a *attempt) {
	if a != nil && (result.Status != reports.Passed || run.runner.KeepAll) {
		result.Transcripts = a.transcripts()
	} else if a != nil {
		run.mutex.Lock()
		if kept, found := run.examples[a.trial.Rule]; !found || i < kept.trial {
			a.shedReplies()
			run.examples[a.trial.Rule] = example{i, a}
		}
		run.mutex.Unlock()
	}
	run.results[i] = result
}

func (run *schedule) settle(ctx context.Context) {
	indexes := slices.Sorted(maps.Keys(run.awaiting))
	if len(indexes) == 0 {
		return
	}
	run.books.settle(ctx, func() bool {
		var disputed atomic.Bool
		inParallel(len(indexes), run.workers, func(n int) {
			if run.awaiting[indexes[n]].judgeMoney() {
				disputed.Store(true)
			}
		})
		return disputed.Load()
	})
	inParallel(len(indexes), run.workers, func(n int) {
		i := indexes[n]
		result := run.awaiting[i].result()
		if ctx.Err() != nil {
			result = run.caseOf(run.trials[i], reports.Finding{Status: reports.Error, Check: reports.CheckSetup, Message: interrupted})
		}
		run.record(i, result, run.awaiting[i])
	})
}
