package schedule

import (
	"context"
	"slices"
	"sync"

	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// largeBytes is the size from which replies go one at a time, to bound memory.
const largeBytes = 1 << 20

// phase is a kind of trial that is made together.
type phase int

const (
	// watchingStrays are the trials that take any call to the fakes for their own.
	watchingStrays phase = iota
	ordinary
	onTotal
	failingOnTotal
	large
	oddlyDelivered
	failing
	failingUnmetered
)

func (r *run) phaseOf(j *job) phase {
	fails, size := false, 0
	for i, step := range j.plan.Case.Steps() {
		// A cassette that does not load is the trial's own error, once it is made.
		replies, _ := r.client.Replies(j.plan.Answers[i])
		fails = fails || replies.Fails || step.Deliver.Fails() || step.FirstAttempt != nil && step.FirstAttempt.Fails()
		size += replies.SizeAs(step.Deliver)
	}
	switch readAlone := j.metered && r.rig.Ledger.Can.OneAtATime; {
	case readAlone && fails:
		return failingOnTotal
	case readAlone:
		return onTotal
	case fails && !j.metered && !r.client.Target.ParallelFaults:
		return failingUnmetered
	case fails:
		return failing
	case size >= largeBytes:
		return large
	case j.plan.Case.Deliver != (scenarios.Delivery{}):
		return oddlyDelivered
	case j.plan.Case.Expect.Has(scenarios.NoModelCall):
		return watchingStrays
	}
	return ordinary
}

// inPhases sends last what may upset a gateway, so that it costs no other trial:
// large replies, which may stall it, odd streams, and faults, which may trip its breaker.
// Sentinels are sent on the billed routes, if any.
func (r *run) inPhases(ctx context.Context, todo []*job, billed []scenarios.Route) {
	in, ledger, workers := map[phase][]*job{}, r.rig.Ledger, r.client.Workers
	for _, j := range todo {
		p := r.phaseOf(j)
		in[p] = append(in[p], j)
	}
	isMetered := func(j *job) bool { return j.metered }
	r.makeAll(ctx, in[watchingStrays], 1)
	r.makeAll(ctx, in[ordinary], workers)
	if alone := slices.Concat(in[onTotal], in[failingOnTotal]); len(alone) > 0 {
		r.makeOnTotal(ctx, alone)
	}
	if len(billed) > 0 {
		ledger.SendSentinels(ctx, billed)
	}
	if r.client.Target.ParallelFaults {
		var beside sync.WaitGroup
		beside.Go(func() { r.makeAll(ctx, in[large], 1) })
		r.makeAll(ctx, slices.Concat(in[oddlyDelivered], in[failing]), workers)
		beside.Wait()
	} else {
		r.makeAll(ctx, in[large], 1)
		r.makeAll(ctx, in[oddlyDelivered], workers)
		r.makeAll(ctx, in[failing], 1)
	}
	if len(billed) > 0 && slices.ContainsFunc(slices.Concat(in[large], in[oddlyDelivered], in[failing]), isMetered) && !r.hasStalled() {
		ledger.SendSentinels(ctx, billed)
	}
	if len(billed) > 0 && len(in[failingUnmetered]) > 0 {
		ledger.StartWatching(ctx)
	}
	r.makeAll(ctx, in[failingUnmetered], 1)
}

// makeOnTotal makes trials one at a time, and then again, with long waits and fresh references,
// those whose charge looks wrong: on a running total, one late charge spoils the next reading too.
// A total that moves after the last trial puts every reading in question.
func (r *run) makeOnTotal(ctx context.Context, jobs []*job) {
	// Once a few are wrong with long waits too, making the rest again would only take long.
	const enoughWrong = 3
	ledger := r.rig.Ledger
	ledger.Calibrate(ctx, routesOf(jobs), len(jobs), false)
	r.makeAll(ctx, jobs, 1)
	jobs = jobsWhere(jobs, func(j *job) bool { return j.awaiting })
	disputed := jobsWhere(jobs, func(j *job) bool { return j.attempt.judgeMoney() != nil })
	late := ledger.MovesLate(ctx, len(disputed) > 0)
	if late && len(disputed) == 0 {
		disputed = jobs
	}
	if len(disputed) == 0 {
		return
	}
	r.references.made.Clear()
	ledger.Calibrate(ctx, routesOf(jobs), len(jobs), true)
	for wrong := 0; len(disputed) > 0 && wrong < enoughWrong && ctx.Err() == nil; disputed = disputed[1:] {
		j, again := disputed[0], r.newAttempt(disputed[0])
		if again.make(ctx); again.judgeMoney() != nil {
			wrong++
		}
		late = late || !slices.Equal(again.result().Findings, j.attempt.result().Findings)
		j.attempt = again
	}
	for _, j := range disputed {
		for _, t := range j.attempt.turns {
			if tab := money.TabOf(t.Turn); late && tab != nil {
				tab.Unread = new(evidence.MeterCannotSee.Finding(
					"charges reach the total late, and this case was not made again with long waits; raise meter.quiet"))
			}
		}
	}
}
