package harness

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// schedule decides when each trial of a run is made, and gathers the results.
type schedule struct {
	*Session
	trials  []scenarios.Trial
	metered []bool
	results []reports.Case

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

type example struct {
	trial   int
	attempt *attempt
}

// Run makes and judges the trials, and gives their results in the same order.
func (s *Session) Run(ctx context.Context, trials []scenarios.Trial) ([]reports.Case, error) {
	run := &schedule{
		Session: s, trials: trials, metered: make([]bool, len(trials)), results: make([]reports.Case, len(trials)),
		awaiting: map[int]*attempt{}, examples: map[*scenarios.Rule]example{}, refusals: map[string]int{},
	}
	ready, err := run.admit(ctx)
	if err != nil {
		return nil, err
	}
	run.inPhases(ctx, ready)
	run.settle(ctx)
	run.findLateCalls()
	for _, kept := range run.examples {
		run.results[kept.trial].Transcripts = kept.attempt.transcripts()
	}
	return run.results, nil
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
			run.skip(i, reports.Error, reports.CauseInterrupted)
			continue
		}
		if skip := slices.IndexFunc(run.target.Skip, func(skip Skip) bool { return namesCase(skip.ID, trial.ID()) }); skip >= 0 {
			run.skip(i, reports.Unverified, "the target skips this case: "+run.target.Skip[skip].Reason)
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

func (run *schedule) skip(i int, status reports.Status, reason string) {
	run.record(i, run.caseOf(run.trials[i], reports.Finding{Status: status, Check: reports.CheckSetup, Message: reason}), nil)
	run.advance()
}

// findLateCalls fails a refusal whose request the gateway sent to the provider
// all the same, after it had answered.
func (run *schedule) findLateCalls() {
	late := reports.Finding{
		Status:  reports.Failed,
		Check:   reports.CheckUpstream,
		Message: "the provider was called after the refusal had been sent",
	}
	for _, stray := range run.fakes.Requests() {
		i, refused := run.refusals[stray.Token()]
		if refused && stray.Outcome != fakes.Rejected && !slices.Contains(run.results[i].Findings, late) {
			result := &run.results[i]
			result.Status, result.Findings = reports.Failed, append(result.Findings, late)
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
	run.books.settle(ctx, func() doubt {
		doubts := make([]doubt, len(indexes))
		inParallel(len(indexes), run.workers, func(n int) { doubts[n] = run.awaiting[indexes[n]].judgeMoney() })
		return slices.Max(doubts)
	})
	inParallel(len(indexes), run.workers, func(n int) {
		i := indexes[n]
		result := run.awaiting[i].result()
		if ctx.Err() != nil {
			result = run.caseOf(
				run.trials[i],
				reports.Finding{Status: reports.Error, Check: reports.CheckSetup, Message: reports.CauseInterrupted},
			)
		}
		run.record(i, result, run.awaiting[i])
	})
}
