// Package schedule orders a run's work. It decides when each trial is made, makes again
// those that the load or a crash may have spoiled, and has each judged.
package schedule

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options say what a run covers and keeps.
type Options struct {
	Levels []scenarios.Level
	// Depth is how many values the generated cases cover together, and Seed chooses among such sets of cases.
	Depth int
	Seed  uint64
	// KeepAll keeps every transcript, and not just those of failures and of one pass a rule.
	KeepAll bool
	// KeepAssertions keeps the matchers that each trial was held to.
	KeepAssertions bool
	// BodyLimit is the most bytes of a body that a kept transcript holds.
	BodyLimit int
	// Progress is called as trials end, one call at a time.
	Progress func(done, total int)
}

// Outcome is what a run came to.
type Outcome struct {
	// Results are in the order of the trials, with those of generated cases in the place of the trial that stood for them.
	Results []Result
	// Problem is what went wrong with the run as a whole, and with no one trial.
	Problem string
	// Tariff has the measured prices of each route.
	Tariff map[string]*evidence.Tariff
}

// job is a trial's progress through a run.
type job struct {
	plan          exchange.Plan
	metered       bool
	result, soFar Result
	// attempt is the latest, for as long as its money is unjudged, a late call may yet spoil it, or it is its rule's example.
	attempt  *attempt
	awaiting bool
	// ended is zero while the trial is still to be made.
	ended   time.Time
	counted bool
	// leftOut marks a trial that is never to be sent, such as one that the target skips or does not offer.
	leftOut bool
	// replaced marks a job that stood for a route's generated cases.
	replaced bool
	// explored marks a case that an explorer made. Few of those are shown, so their transcripts are prepared at the end.
	explored bool
	// lean marks one of a covering set, which lets go of its traffic once that has passed.
	lean bool
	// trigger is that of a generated case which was asked for by name.
	trigger evidence.Trigger
}

// latest is how the trial stands: its result, or what its replies showed while its money is unjudged.
func (j *job) latest() Result {
	if j.awaiting {
		return j.soFar
	}
	return j.result
}

type run struct {
	Options
	rig       *rig.Rig
	client    *exchange.Client
	jobs      []*job
	explorers []*explorer
	// universal is whether the written cases are held to the universal checks.
	universal  bool
	references references
	crashes    crashes

	// stalled is set once the gateway no longer answers even a plain request.
	stalled atomic.Bool
	// failedRetries counts the latest trials that were throttled or lost alone too.
	failedRetries atomic.Int64

	mutex       sync.Mutex
	done, total int
	// examples is each rule's first passing job so far, whose transcripts are kept.
	examples map[*scenarios.Rule]*job
}

// Run makes and judges the trials. If it has to stop once they have begun, it gives the outcome so far with the error.
func Run(ctx context.Context, on *rig.Rig, trials []scenarios.Trial, options Options) (*Outcome, error) {
	ctx, cancel := on.Client.UntilStopped(ctx)
	defer cancel()
	options.BodyLimit = cmp.Or(options.BodyLimit, target.KeptBodyBytes)
	r := &run{Options: options, rig: on, client: on.Client, examples: map[*scenarios.Rule]*job{}}
	r.universal = slices.Contains(r.Levels, scenarios.Advised) && r.client.Suite.Rule(scenarios.UniversalRule) != nil
	for _, trial := range trials {
		r.jobs = append(r.jobs, &job{plan: r.client.Plan(trial)})
	}
	ready, err := r.admit(ctx)
	if err != nil {
		return nil, err
	}
	r.chooseExtents(ready)
	written := r.newExplorers(ready)
	r.expect(jobsWhere(written, func(j *job) bool { return !j.counted }))
	// The documented rules go first, so that nothing which a generated case does to the gateway costs them.
	r.makeThroughCrashes(ctx, jobsWhere(written, func(j *job) bool { return r.phaseOf(j) <= ordinary }))
	r.explore(ctx)
	ready = written
	for _, e := range r.explorers {
		for _, g := range e.reported {
			ready = append(ready, g.job)
		}
	}
	for todo := r.pass(ctx, jobsWhere(ready, func(j *job) bool { return j.ended.IsZero() }), ready); len(todo) > 0 && !r.over(ctx); {
		todo = r.pass(ctx, todo, ready)
	}
	r.findTriggers(ctx)
	r.regainEvidence(ctx)
	r.findLateCalls()
	outcome := &Outcome{Problem: r.crashes.unexplained, Tariff: r.references.measured()}
	for _, j := range r.jobs {
		if j.replaced {
			outcome.Results = append(outcome.Results, r.generatedResults(ctx, j.plan.Route)...)
			continue
		}
		r.concludeEarly(ctx, j)
		if r.examples[j.plan.Rule] == j && j.result.Status == evidence.Passed {
			j.result.Transcripts = j.attempt.transcripts(r.BodyLimit)
		}
		outcome.Results = append(outcome.Results, j.result.withTrigger(j.trigger))
		if j.result.Universal != nil {
			outcome.Results = append(outcome.Results, *j.result.Universal)
		}
	}
	if err := r.client.Stopped(); err != nil {
		outcome.Problem = err.Error()
	}
	return outcome, r.client.Stopped()
}

// over reports whether the run was interrupted or had to stop.
func (r *run) over(ctx context.Context) bool { return ctx.Err() != nil || r.client.Stopped() != nil }

// pass makes trials until they are done or the gateway exits, and gives those to make next.
func (r *run) pass(ctx context.Context, todo, ready []*job) []*job {
	r.inPhases(ctx, todo, routesOf(jobsWhere(ready, func(j *job) bool { return j.metered })))
	lastSent := time.Now()
	awaiting := jobsWhere(ready, func(j *job) bool { return j.awaiting })
	// The charges of an earlier process may have gone with it.
	stale := slices.ContainsFunc(awaiting, func(j *job) bool { return j.attempt.process != r.client.Gateway.Restarts() })
	if len(awaiting) > 0 && !stale && !r.client.Gateway.HasExited() {
		r.rig.Ledger.Settle(ctx, func() []*money.Tab {
			disputed := make([][]*money.Tab, len(awaiting))
			exchange.InParallel(awaiting, r.client.Workers, func(n int, j *job) { disputed[n] = j.attempt.judgeMoney() })
			return slices.Concat(disputed...)
		})
	}
	if r.over(ctx) {
		return nil
	}
	if r.client.Gateway.ExitsWithin(ctx, r.crashes.window()-time.Since(lastSent)) {
		return r.afterExit(ctx, ready)
	}
	if stale {
		// A new process has no breaker that the provider faults have tripped.
		r.stopAt(ctx, r.restart(ctx))
		return awaiting
	}
	exchange.InParallel(awaiting, r.client.Workers, func(_ int, j *job) { r.record(j, j.attempt) })
	return jobsWhere(ready, func(j *job) bool { return j.ended.IsZero() })
}

// makeThroughCrashes makes trials whose money is judged later, starting the gateway again as often as it exits.
func (r *run) makeThroughCrashes(ctx context.Context, jobs []*job) {
	for todo := jobs; len(todo) > 0 && !r.over(ctx); {
		if r.inPhases(ctx, todo, nil); !r.client.Gateway.HasExited() {
			return
		}
		todo = jobsWhere(r.afterExit(ctx, r.madeOrAmong(jobs)), func(j *job) bool { return j.ended.IsZero() })
	}
}

// madeOrAmong adds to some jobs all that have been made, since a late exit may be the doing of any.
func (r *run) madeOrAmong(jobs []*job) []*job {
	return append(jobsWhere(r.jobs, func(j *job) bool { return !j.ended.IsZero() && !slices.Contains(jobs, j) }), jobs...)
}

// expect adds jobs to those that the progress counts.
func (r *run) expect(jobs []*job) {
	for _, j := range jobs {
		j.counted = false
	}
	r.total = max(r.total, r.done) + len(jobs)
}

func jobsWhere(jobs []*job, wanted func(*job) bool) []*job {
	return slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return !wanted(j) })
}

func (r *run) newAttempt(j *job) *attempt {
	return &attempt{rig: r.rig, references: &r.references, plan: j.plan, metered: j.metered, universal: r.universal, ended: time.Now()}
}

// leaveOut concludes a trial that is not made, even on a gateway that was started again.
func (r *run) leaveOut(j *job, why evidence.Finding) {
	j.leftOut = true
	r.finishUnsent(j, why)
}

func (r *run) finishUnsent(j *job, why evidence.Finding) {
	a := r.newAttempt(j)
	a.notMade = &why
	r.finish(j, a)
}

// finish takes an attempt as the trial's last. Its money, if any, is judged once the ledger has settled.
func (r *run) finish(j *job, a *attempt) {
	if j.ended = a.ended; a.awaitsMoney() {
		j.attempt, j.awaiting, j.result, j.soFar = a, true, Result{}, a.result()
	} else {
		r.record(j, a)
	}
	if j.attempt != nil && !r.KeepAssertions && !r.KeepAll {
		j.attempt.shortenReplies(r.BodyLimit)
		if j.lean && j.latest().Status == evidence.Passed {
			j.attempt.dropTraffic()
		}
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if j.counted {
		return
	}
	if j.counted, r.done = true, r.done+1; r.Progress != nil {
		r.Progress(r.done, max(r.total, len(r.jobs)))
	}
}

func (r *run) record(j *job, a *attempt) {
	result := a.result()
	if r.KeepAssertions {
		result.Assertions = a.assertions()
	}
	if result.Status != evidence.Passed && !j.explored || r.KeepAll {
		result.Transcripts = a.transcripts(r.BodyLimit)
	}
	if result.Universal != nil {
		result.Universal.Transcripts = a.transcripts(r.BodyLimit)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	j.result, j.attempt, j.awaiting = result, a, false
	if j.explored && result.Status == evidence.Failed {
		return
	}
	dispensable := j
	if first := r.examples[j.plan.Rule]; result.Status == evidence.Passed && !j.plan.Case.Expect.Generated && (first == nil || j.plan.Position <= first.plan.Position) {
		r.examples[j.plan.Rule], dispensable = j, first
	}
	if dispensable != nil && r.examples[j.plan.Rule] != dispensable && !dispensable.awaiting && !dispensable.attempt.wasRefused() {
		dispensable.attempt = nil
	}
}

func (a *attempt) wasRefused() bool {
	return a != nil && len(a.turns) == 1 && a.plan.Case.Expect.MayRefuse() && a.turns[0].Reply.Status/100 == 4 && a.tryAgain == nil
}

// findLateCalls judges a refusal again if the gateway sent its request to the provider all the same, after it had answered.
func (r *run) findLateCalls() {
	refusals := map[string]*job{}
	for _, j := range jobsWhere(r.jobs, func(j *job) bool { return j.attempt.wasRefused() }) {
		refusals[j.attempt.turns[0].Token] = j
	}
	for _, stray := range r.client.Fakes.Requests() {
		if j := refusals[stray.Token()]; j != nil && stray.Outcome != evidence.Rejected {
			t := j.attempt.turns[0]
			stray.Outcome = evidence.Late
			t.AddCalls([]fakes.Call{stray}, "")
			j.attempt.judgeReply(t)
			r.record(j, j.attempt)
		}
	}
}

// concludeEarly gives a result to a trial that an early end left without one. What its replies showed stands.
func (r *run) concludeEarly(ctx context.Context, j *job) {
	if j.result.Status != "" {
		return
	}
	a := r.newAttempt(j)
	if r.client.History.Fatal(j.plan) != nil {
		a.make(ctx)
	} else if j.awaiting {
		a = j.attempt
	}
	for _, t := range a.turns {
		t.charge, t.offTariff = judge.Judgement{}, judge.Judgement{}
	}
	if a.result().Status != evidence.Failed {
		a = r.newAttempt(j)
		a.notMade = new(evidence.Interrupted.Finding(reports.CauseInterrupted))
	}
	r.record(j, a)
}

// Measure makes one trial with its references, and gives its first transcript with the money in it. It judges nothing.
func Measure(ctx context.Context, on *rig.Rig, trial scenarios.Trial) (*evidence.Transcript, error) {
	ledger, routes := on.Ledger, []scenarios.Route{trial.Route}
	if ledger != nil && ledger.Can.OneAtATime && !ledger.IsCalibrated() {
		ledger.Calibrate(ctx, routes, 1, false)
	}
	a := &attempt{rig: on, references: &references{}, plan: on.Client.Plan(trial), metered: ledger != nil}
	a.make(ctx)
	if err := errors.Join(a.err, on.Client.Stopped(), ctx.Err()); err != nil {
		return nil, err
	}
	if ledger != nil {
		ledger.SendSentinels(ctx, routes)
		ledger.Settle(ctx, func() []*money.Tab { return nil })
		a.fill(a.turns[0])
	}
	return &a.transcripts(wire.MaxReplyBytes)[0], nil
}
