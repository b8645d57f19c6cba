package schedule

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/tariff"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// unroundTokens is a prime, so that a gateway which rounds charges rounds a
// request with this many more tokens by another amount.
const unroundTokens = 7919

// moreTokens are added to a reply that has too few to take any away.
const moreTokens = 10_000

// references keeps the twins, controls and probes of a run, so that each is made once, however many cases ask for it.
type references struct {
	made sync.Map
	// extents say how much of each route's tariff the run measures.
	extents map[scenarios.Route]tariff.Extent
}

type referenceKey struct {
	signature        string
	metered, holding bool
}

type sharedReference struct {
	mutex sync.Mutex
	*money.Reference
	made time.Time
}

func (a *attempt) reference(
	ctx context.Context, route scenarios.Route, streamed bool, step scenarios.Step, answer exchange.Answer, metered bool,
) *money.Reference {
	step.API, step.Send = "", ""
	trial := scenarios.Trial{Case: &scenarios.Case{Step: step}, Route: route, Streamed: streamed}
	plan := exchange.Plan{Trial: trial, Answers: []exchange.Answer{answer}}
	stored, _ := a.references.made.LoadOrStore(referenceKey{plan.Signature(), metered, step.Expect.Hold != nil}, &sharedReference{})
	shared, asked := stored.(*sharedReference), time.Now()
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	// One that timed out stands for the cases that were waiting on it, and no later ones.
	if shared.Reference != nil && (!shared.TimedOut() || asked.Before(shared.made)) {
		a.late = a.late || shared.TimedOut()
		return shared.Reference
	}
	made := a.makeReference(ctx, plan, metered)
	if made != nil && !made.WorthAnotherTry() {
		shared.Reference, shared.made = made, time.Now()
	}
	return made
}

func (a *attempt) makeReference(ctx context.Context, plan exchange.Plan, metered bool) *money.Reference {
	turns, err := a.converse(ctx, plan, metered)
	if err != nil {
		a.err = err
		return nil
	}
	made := &money.Reference{Turn: turns[0]}
	served, bill := judge.BeServed().JudgeAndBill(made.Transcript, toldIn(plan.Answers[0]))
	made.Role, made.NotServed, made.Bill, a.late = evidence.Twin, served.Findings, bill, a.late || made.TimedOut()
	if made.WorthAnotherTry() {
		a.tryAgain = made.Turn
	}
	return made
}

// makeReferences makes the exchanges that a turn's expectations compare it with.
func (a *attempt) makeReferences(ctx context.Context, t *exchange.Turn) (refs money.References) {
	expect, route, answer := t.Step.Expect, a.plan.RouteOf(t.Step), a.plan.Answers[t.Index]
	if expect.Generated {
		return refs
	}
	answered := t.Reply.Status == http.StatusOK
	var twinAnswer exchange.Answer
	if expect.ComparesWithTwin() || expect.MayRefuse() && !answered {
		step := *cmp.Or(a.plan.Case.Twin, &scenarios.Step{Cassette: t.Step.Cassette, Tools: t.Step.Tools})
		streamed := t.Streamed != (a.plan.Case.Driver == scenarios.Parity)
		// Where charges cannot be told apart, even a twin needs a tab, to keep its charge off the next one.
		metered := t.Account != nil && (expect.ComparesWithTwin() && expect.Charge != "" || a.rig.Ledger.Can.OneAtATime)
		twinAnswer = a.rig.Client.Plan(scenarios.Trial{Case: &scenarios.Case{Step: step}, Route: a.plan.Route}).Answers[0]
		if refs.Twin = a.reference(ctx, route, streamed, step, twinAnswer, metered); refs.Twin != nil {
			t.Twin = refs.Twin.Transcript
		}
	}
	if t.Account == nil || !expect.ReadsMoney() || !answered {
		return refs
	}
	restated := func(step scenarios.Step, streamed bool, change exchange.Restatement) *money.Reference {
		answer.Restatement = change
		return a.reference(ctx, route, streamed, step, answer, true)
	}
	same := scenarios.Step{Tools: t.Step.Tools, Changes: scenarios.Changes{Set: t.Step.Set, Unset: t.Step.Unset}}
	if expect.Fee != nil || expect.Hold != nil || expect.Charge == scenarios.TwinFee {
		refs.Control = restated(withoutTools(t.Step), t.Streamed, exchange.Restatement{NoSearch: true, LaterTurns: t.LastStep() - t.Index})
	}
	switch expect.Charge {
	case scenarios.OrdinaryInput:
		// Whole thousands, which a gateway that rounds to millionths of a dollar bills exactly.
		refs.ExtraTokens = cmp.Or(max(judge.Sent(t.Transcript).Usage.Input/1000-1, 0)*1000, -moreTokens)
		refs.OnFewerTokens = restated(same, t.Streamed, exchange.Restatement{MoreInput: -refs.ExtraTokens, OrdinaryOnly: true})
	case scenarios.TwinFee:
		twinAnswer.NoSearch = true
		refs.TwinControl = a.reference(ctx, route, t.Streamed, withoutTools(t.Step), twinAnswer, true)
	case scenarios.ExactSum:
		refs.ExtraTokens, refs.OnFewerTokens = -unroundTokens, restated(same, t.Streamed, exchange.Restatement{MoreInput: unroundTokens})
	case scenarios.CacheOnce:
		refs.OnFewerTokens = restated(same, t.Streamed, exchange.Restatement{OrdinaryOnly: true})
		refs.WithoutCacheWrites = restated(same, t.Streamed, exchange.Restatement{NoCacheWrites: true})
		if refs.Twin != nil {
			refs.TwinOnFewerTokens = restated(same, refs.Twin.Streamed, exchange.Restatement{OrdinaryOnly: true})
		}
	}
	return refs
}

// withoutTools gives the plain request that stands beside a step. It has no
// tool, or a fee for merely offering one would cancel out.
func withoutTools(step *scenarios.Step) scenarios.Step {
	set := slices.DeleteFunc(slices.Clone(step.Set), func(a scenarios.Assignment) bool { return strings.HasPrefix(a.Path, "tool") })
	return scenarios.Step{Changes: scenarios.Changes{Set: set}, Expect: scenarios.Expect{Hold: step.Expect.Hold}}
}
