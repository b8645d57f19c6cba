package harness

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// schedule decides when each trial of a run is made, and gathers the results.
type schedule struct {
	*Session
	trials  []scenarios.Trial
	metered []bool
	results []reports.Case
	made    []made

	// stalled is set once the gateway no longer answers even a plain request.
	stalled atomic.Bool
	// failedRetries counts the latest trials that were throttled or lost alone too.
	failedRetries atomic.Int64

	mutex sync.Mutex
	done  int
	// awaiting are the attempts whose money is still to be judged, by trial.
	awaiting map[int]*attempt
	// examples is each rule's first passing attempt so far, whose transcripts are kept.
	examples map[*scenarios.Rule]example
	// refusals gives the trial of each token whose request was refused.
	refusals map[string]int
}

// made says when a trial got its outcome, and from which process of the gateway.
type made struct {
	ended time.Time
	life  *process
	// counted is set once the trial is part of the progress that was shown.
	counted bool
}

type example struct {
	trial   int
	attempt *attempt
}

// Run makes and judges the trials, and gives their results in the same order.
// If the session had to stop, it gives the results so far and the reason.
func (s *Session) Run(ctx context.Context, trials []scenarios.Trial) ([]reports.Case, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.working, cancel)()
	run := &schedule{
		Session: s, trials: trials, metered: make([]bool, len(trials)), results: make([]reports.Case, len(trials)),
		made: make([]made, len(trials)), awaiting: map[int]*attempt{}, examples: map[*scenarios.Rule]example{}, refusals: map[string]int{},
	}
	ready, err := run.admit(ctx)
	if err != nil {
		return nil, err
	}
	for todo := ready; len(todo) > 0 && !run.over(ctx); {
		todo = run.pass(ctx, todo, ready)
	}
	run.concludeUnfinished(ready)
	run.findLateCalls()
	for _, kept := range run.examples {
		if run.results[kept.trial].Status == evidence.Passed {
			run.results[kept.trial].Transcripts = kept.attempt.transcripts()
		}
	}
	return run.results, s.stopCause()
}

// over reports whether the run was interrupted or had to stop.
func (run *schedule) over(ctx context.Context) bool {
	return ctx.Err() != nil || run.stopCause() != nil
}

// pass makes trials until they are done or the gateway exits, and gives those that are then still to be made.
func (run *schedule) pass(ctx context.Context, todo, ready []int) []int {
	run.inPhases(ctx, todo)
	lastSent := time.Now()
	// The charges of an earlier process may have gone with it.
	var stale []int
	for _, i := range ready {
		if a := run.awaiting[i]; a != nil && a.life != run.process {
			stale = append(stale, i)
		}
	}
	var settled map[int]*attempt
	if len(stale) == 0 && !run.process.hasExited() {
		settled = run.settle(ctx)
	}
	if run.over(ctx) {
		return nil
	}
	if run.process.exitsWithin(ctx, crashDelay-time.Since(lastSent)) {
		return run.afterExit(ctx, ready)
	}
	if len(stale) > 0 {
		// A new process has no breaker that the provider faults have tripped.
		run.stopFor(ctx, run.revive(ctx))
		return slices.Sorted(maps.Keys(run.awaiting))
	}
	indexes := slices.Collect(maps.Keys(settled))
	inParallel(len(indexes), run.workers, func(n int) { run.record(indexes[n], settled[indexes[n]].result(), settled[indexes[n]]) })
	clear(run.awaiting)
	return nil
}

// afterExit takes back the results that the gateway's exit may have spoiled, and gives every trial that has none.
func (run *schedule) afterExit(ctx context.Context, ready []int) (todo []int) {
	since := run.process.exitTime.Add(-crashDelay)
	for _, i := range ready {
		if made := run.made[i]; made.ended.IsZero() || made.life == run.process && made.ended.After(since) {
			todo, run.results[i], run.made[i].ended = append(todo, i), reports.Case{}, time.Time{}
			delete(run.awaiting, i)
		}
	}
	run.stalled.Store(false)
	run.failedRetries.Store(0)
	run.stopFor(ctx, run.recoverFromExit(ctx))
	if len(todo) == 0 {
		return slices.Sorted(maps.Keys(run.awaiting))
	}
	return todo
}

func (run *schedule) stopFor(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		run.stop(err)
	}
}

// concludeUnfinished gives a result to each trial that an early end left without one. What its replies showed stands.
func (run *schedule) concludeUnfinished(ready []int) {
	interrupted := evidence.Finding{Status: evidence.Error, Check: evidence.CheckSetup, Message: reports.CauseInterrupted}
	for _, i := range ready {
		if a := run.awaiting[i]; a != nil {
			if a.charges = nil; a.result().Status == evidence.Failed {
				run.record(i, a.result(), a)
				continue
			}
		}
		if run.results[i].Status == "" {
			run.results[i] = run.caseOf(run.trials[i], interrupted)
		}
	}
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
	var routes, searching []scenarios.Route
	for i, trial := range run.trials {
		readsMoney := slices.ContainsFunc(trial.Case.Steps(), func(step *scenarios.Step) bool { return step.Expect.ReadsMoney() })
		if reason := run.notOffered(trial, run.levels); reason != "" {
			run.skip(i, evidence.NotOffered, reason)
			continue
		}
		if ctx.Err() != nil {
			run.skip(i, evidence.Error, reports.CauseInterrupted)
			continue
		}
		if skip := slices.IndexFunc(run.target.Skip, func(skip Skip) bool { return scenarios.Matches(trial.ID(), skip.ID) }); skip >= 0 {
			run.skip(i, evidence.Unverified, "the target skips this case: "+run.target.Skip[skip].Reason)
			continue
		}
		if aboutMoney(trial.Rule) && run.books == nil {
			run.skip(i, evidence.Unverified, "the target has no meter, so charges cannot be read")
			continue
		}
		incidental := readsMoney && run.books != nil && slices.Contains(run.levels, scenarios.Billing) && !run.books.can.OneAtATime
		ready, run.metered[i] = append(ready, i), aboutMoney(trial.Rule) || incidental
		for _, step := range trial.Case.Steps() {
			route := trial.RouteOf(step)
			if !slices.Contains(routes, route) {
				routes = append(routes, route)
			}
			if len(step.Tools)+len(step.Set) > 0 && !slices.Contains(searching, route) {
				searching = append(searching, route)
			}
		}
	}
	unknownShape, err := run.preflight(ctx, routes, searching)
	return slices.DeleteFunc(ready, func(i int) bool {
		for _, step := range run.trials[i].Case.Steps() {
			if reason := unknownShape[run.trials[i].RouteOf(step)]; reason != "" {
				run.skip(i, evidence.Unverified, reason)
				return true
			}
		}
		return false
	}), err
}

func (run *schedule) skip(i int, status evidence.Status, reason string) {
	run.record(i, run.caseOf(run.trials[i], evidence.Finding{Status: status, Check: evidence.CheckSetup, Message: reason}), nil)
	run.advance(i, time.Now())
}

// findLateCalls fails a refusal whose request the gateway sent to the provider
// all the same, after it had answered.
func (run *schedule) findLateCalls() {
	late := evidence.Finding{
		Status:  evidence.Failed,
		Check:   evidence.CheckUpstream,
		Message: "the provider was called after the refusal had been sent",
	}
	for _, stray := range run.fakes.Requests() {
		i, refused := run.refusals[stray.Token()]
		if refused && stray.Outcome != fakes.Rejected && !slices.Contains(run.results[i].Findings, late) {
			result := &run.results[i]
			result.Status, result.Findings = evidence.Failed, append(result.Findings, late)
		}
	}
}

func (run *schedule) finish(i int, a *attempt) {
	if len(a.turns) == 1 && a.turns[0].step.Expect.MayRefuse() && a.turns[0].Reply.Status/100 == 4 && a.tryAgain == nil {
		run.mutex.Lock()
		run.refusals[a.turns[0].Token] = i
		run.mutex.Unlock()
	}
	switch {
	case a.awaitsMoney():
		a.shedReplies()
		run.mutex.Lock()
		run.awaiting[i], run.results[i] = a, reports.Case{}
		run.mutex.Unlock()
	default:
		run.record(i, a.result(), a)
		run.mutex.Lock()
		delete(run.awaiting, i)
		run.mutex.Unlock()
	}
	run.advance(i, a.ended)
}

func (run *schedule) advance(i int, ended time.Time) {
	run.mutex.Lock()
	defer run.mutex.Unlock()
	counted := run.made[i].counted
	if run.made[i] = (made{ended, run.process, true}); counted {
		return
	}
	if run.done++; run.runner.Progress != nil {
		run.runner.Progress(run.done, len(run.trials))
	}
}

func (run *schedule) record(i int, result reports.Case, a *attempt) {
	if a != nil && (result.Status != evidence.Passed || run.runner.KeepAll) {
		result.Transcripts = a.transcripts()
	} else if a != nil {
		run.mutex.Lock()
		if kept, found := run.examples[a.trial.Rule]; !found || i <= kept.trial {
			a.shedReplies()
			run.examples[a.trial.Rule] = example{i, a}
		}
		run.mutex.Unlock()
	}
	run.results[i] = result
}

// settle judges the money of the attempts that await it, and gives them.
func (run *schedule) settle(ctx context.Context) map[int]*attempt {
	attempts := slices.Collect(maps.Values(run.awaiting))
	if len(attempts) > 0 {
		run.books.settle(ctx, func() []*tab {
			disputed := make([][]*tab, len(attempts))
			inParallel(len(attempts), run.workers, func(n int) { disputed[n] = attempts[n].judgeMoney() })
			return slices.Concat(disputed...)
		})
	}
	return run.awaiting
}
