package schedule

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// longestCrashDelay is how long before an exit a conversation may have ended, and still be tried as its cause.
const longestCrashDelay = 10 * time.Second

// crashes is what a run has learnt from the exits of a gateway that it started.
type crashes struct {
	// delay is how long after its conversation the latest killer took effect.
	delay time.Duration
	// kinds holds, for each kind of killer, the traits that all of that kind share.
	kinds []traits
	// unexplained describes an exit that no one conversation repeats.
	unexplained string
}

// window is how long after a conversation the gateway's exit is taken to be its doing.
func (c *crashes) window() time.Duration { return c.delay + gateway.CrashDelay }

// afterExit finds what killed the gateway, and gives the trials to make next on a new process.
func (r *run) afterExit(ctx context.Context, ready []*job) []*job {
	exit := r.client.Gateway.Exit()
	r.rig.Notice(fmt.Sprintf("The gateway exited (%s). Starting it again, to find the cause.%s", exit.State, exit.Output))
	r.stopAt(ctx, r.findCause(ctx, exit))
	for _, j := range jobsWhere(ready, func(j *job) bool { return !j.leftOut }) {
		spoiled := j.ended.After(exit.Time.Add(-gateway.CrashDelay)) && j.result.Status != evidence.Passed
		if spoiled || r.client.History.Fatal(j.plan) != nil {
			j.ended, j.result, j.awaiting = time.Time{}, Result{}, false
		}
	}
	// Trials like those that have killed it go last, so that the others are judged however often it dies.
	looksSafe := func(j *job) bool { return !slices.ContainsFunc(r.crashes.kinds, traitsOf(j.plan).include) }
	for _, wanted := range []func(*job) bool{
		func(j *job) bool { return j.ended.IsZero() && looksSafe(j) },
		func(j *job) bool { return j.awaiting && looksSafe(j) },
		func(j *job) bool { return j.ended.IsZero() },
	} {
		if todo := jobsWhere(ready, wanted); len(todo) > 0 {
			return todo
		}
	}
	return jobsWhere(ready, func(j *job) bool { return j.awaiting })
}

func (r *run) stopAt(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		r.client.Stop(err)
	}
}

// findCause looks for a conversation that kills the gateway, ever more patiently, and leaves a new process running.
func (r *run) findCause(ctx context.Context, exit gateway.Exit) error {
	past, likeliest := r.client.History.Take(), exit.Time.Add(-r.crashes.delay)
	slices.SortStableFunc(past, func(a, b exchange.Past) int {
		return cmp.Compare(a.Ended.Sub(likeliest).Abs(), b.Ended.Sub(likeliest).Abs())
	})
	// A gateway mostly dies as promptly as it did before, so a short wait is tried first.
	for stage, window := range []time.Duration{r.crashes.window(), r.crashes.window(), longestCrashDelay} {
		suspects := slices.DeleteFunc(slices.Clone(past), func(p exchange.Past) bool { return exit.Time.Sub(p.Ended) > window })
		wait := r.crashes.delay + r.crashes.delay/4 + 2*gateway.Moment
		for _, suspect := range suspects {
			if stage > 0 {
				wait = max(wait, exit.Time.Sub(suspect.Ended)+gateway.CrashDelay/4)
			}
		}
		found, err := r.findKiller(ctx, suspects, wait, true)
		if err != nil {
			return err
		}
		if found {
			return r.restart(ctx)
		}
	}
	isSecond := r.crashes.unexplained != ""
	r.crashes.unexplained = fmt.Sprintf(
		"the gateway exited (%s), and no one request makes it do so again; the load may be the cause%s", exit.State, exit.Output)
	if isSecond {
		return &target.SetupError{Problem: r.crashes.unexplained, Fix: "Try fewer --workers."}
	}
	return r.restart(ctx)
}

// findKiller sends the suspects one at a time until the gateway exits, and then narrows down those just sent.
// Only one that kills a new process, which has had no other request, is found guilty.
func (r *run) findKiller(ctx context.Context, suspects []exchange.Past, wait time.Duration, onNew bool) (found bool, err error) {
	tested := r.client.Gateway
	if len(suspects) == 0 {
		return false, nil
	}
	if onNew = onNew || tested.HasExited(); onNew {
		if err := r.restart(ctx); err != nil {
			return false, err
		}
	}
	var turns []*exchange.Turn
	sent := 0
	for ; sent < len(suspects) && !r.cutShort(ctx); sent++ {
		if turns, _ = r.client.Converse(ctx, suspects[sent].Plan, nil); slices.ContainsFunc(turns, (*exchange.Turn).Dropped) {
			tested.ExitsWithin(ctx, gateway.Moment)
		}
	}
	ended := time.Now()
	if len(turns) == 0 || !tested.ExitsWithin(ctx, wait) {
		return false, ctx.Err()
	}
	if sent == 1 && onNew {
		exit := tested.Exit(turns[len(turns)-1].Transcript)
		r.client.History.MarkFatal(suspects[0].Plan, turns, exit)
		r.crashes.delay = max(exit.Time.Sub(ended), 0)
		r.noteKiller(traitsOf(suspects[0].Plan))
		return true, nil
	}
	last := sent - 1
	for _, group := range [][]exchange.Past{suspects[last:sent], suspects[:last/2], suspects[last/2 : last]} {
		if found, err := r.findKiller(ctx, group, wait, false); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

func (r *run) restart(ctx context.Context) error {
	err := r.rig.Restart(ctx)
	r.client.History.Take()
	r.references.made.Clear()
	r.stalled.Store(false)
	r.failedRetries.Store(0)
	return err
}
