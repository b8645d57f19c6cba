package harness

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// yardsticks are the exchanges that a turn is measured against, so that no
// token price need be known. Cases share those that come out the same.
type yardsticks struct {
	twin, control, lighter, unwritten *turn
	// twinControl and twinLighter are to the twin what control and lighter are to the turn.
	twinControl, twinLighter *turn
	extraTokens              int64
	probes                   []*turn
	// wordyProbe is the first probe with more output.
	wordyProbe *turn
}

// tabs gives the turn's own tab and those of the exchanges that it is measured against.
func (t *turn) tabs() (tabs []*tab) {
	for _, of := range append([]*turn{t, t.twin, t.control, t.lighter, t.unwritten, t.twinControl, t.twinLighter}, t.probes...) {
		if of != nil && of.tab != nil {
			tabs = append(tabs, of.tab)
		}
	}
	return tabs
}

// Three plain requests show the input price: two give it, whatever fixed amount
// a request costs, and the third confirms it.
var probeTokens = []int64{10_000, 30_000, 70_000}

// unroundTokens is a prime, so that a gateway which rounds charges rounds a
// request with this many more tokens by another amount.
const unroundTokens = 7919

// probeOutput is how many more output tokens a fourth probe has than the first, to show their price.
const probeOutput = 3000

type referenceKey struct {
	signature        string
	metered, holding bool
}

type reference struct {
	mutex sync.Mutex
	turn  *turn
	made  time.Time
}

// reference makes an exchange once, however many cases ask for it.
func (a *attempt) reference(
	ctx context.Context,
	route scenarios.Route,
	streamed bool,
	step scenarios.Step,
	tape tapeKey,
	metered bool,
) *turn {
	step.API, step.Send = "", ""
	trial := scenarios.Trial{Case: &scenarios.Case{Step: step}, Route: route, Streamed: streamed}
	key := referenceKey{signature(trial, []tapeKey{tape}), metered, step.Expect.Hold != nil}
	stored, _ := a.references.LoadOrStore(key, &reference{})
	shared, asked := stored.(*reference), time.Now()
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	// One that timed out stands for the cases that were waiting on it, and no later ones.
	if shared.turn != nil && (!shared.turn.timedOut() || asked.Before(shared.made)) {
		a.late = a.late || shared.turn.timedOut()
		return shared.turn
	}
	turns, err := a.converse(ctx, trial, []tapeKey{tape}, metered)
	if err != nil {
		a.err = err
		return nil
	}
	made := turns[0]
	made.Role, made.notServed = evidence.Twin, judge.BeServed().Judge(made.Transcript).Findings
	if made.worthAnotherTry() {
		a.tryAgain = made
	} else {
		shared.turn, shared.made, a.late = made, time.Now(), a.late || made.timedOut()
	}
	return made
}

// measure makes the exchanges that a turn's expectations compare it with.
func (a *attempt) measure(ctx context.Context, t *turn, tape tapeKey) {
	expect, route := t.step.Expect, a.trial.RouteOf(t.step)
	metered, answered := t.tab != nil && expect.ReadsMoney(), t.Reply.Status == http.StatusOK
	var twinTape tapeKey
	if expect.ComparesWithTwin() || expect.MayRefuse() && !answered {
		step := cmp.Or(a.trial.Case.Twin, &scenarios.Step{Cassette: t.step.Cassette, Tools: t.step.Tools})
		streamed := t.Streamed != (a.trial.Case.Driver == scenarios.Parity)
		// Where charges cannot be told apart, even a twin needs a tab, to keep its charge off the next one.
		onTab := t.tab != nil && (expect.ComparesWithTwin() && expect.Charge != "" || a.books.can.OneAtATime)
		twinTape = a.tapeKeys(a.trial, []*scenarios.Step{step})[0]
		if t.twin = a.reference(ctx, route, streamed, *step, twinTape, onTab); t.twin != nil {
			t.Twin = t.twin.Transcript
		}
	}
	if !metered || !answered {
		return
	}
	restated := func(step scenarios.Step, streamed bool, change restatement) *turn {
		key := tape
		key.restatement = change
		return a.reference(ctx, route, streamed, step, key, true)
	}
	same := scenarios.Step{Tools: t.step.Tools, Changes: scenarios.Changes{Set: t.step.Set, Unset: t.step.Unset}}
	if expect.Fee != nil || expect.Hold != nil || expect.Charge == scenarios.TwinFee {
		t.control = restated(withoutTools(t.step), t.Streamed, restatement{noSearch: true, laterTurns: t.lastStep() - t.index})
	}
	switch expect.Charge {
	case scenarios.OrdinaryInput:
		// Whole thousands, which a gateway that rounds to millionths of a dollar bills exactly.
		t.extraTokens = max(judge.Sent(t.Transcript).Usage.Input/1000-1, 0) * 1000
		if t.extraTokens == 0 {
			t.extraTokens = -probeTokens[0]
		}
		t.lighter = restated(same, t.Streamed, restatement{moreInput: -t.extraTokens, ordinaryOnly: true})
	case scenarios.TwinFee:
		twinTape.noSearch = true
		t.twinControl = a.reference(ctx, route, t.Streamed, withoutTools(t.step), twinTape, true)
	case scenarios.ExactSum:
		t.extraTokens, t.lighter = -unroundTokens, restated(same, t.Streamed, restatement{moreInput: unroundTokens})
	case scenarios.CacheOnce:
		t.lighter = restated(same, t.Streamed, restatement{ordinaryOnly: true})
		if t.twin != nil {
			t.twinLighter = restated(same, t.twin.Streamed, restatement{ordinaryOnly: true})
		}
		t.unwritten = restated(same, t.Streamed, restatement{noCacheWrites: true})
	}
	needsPrice := (t.lighter != nil || expect.Hold != nil) && a.target.Providers[route.Provider.Name].TokenPrices.Input == nil
	// Where two charges disagree, the prices of tokens tell which is wrong. On a running total they would take too long to learn.
	arbitrates := (t.control != nil || t.twin != nil) && route.API.Describe().CallsModel && !a.books.can.OneAtATime
	tape = tapeKey{cassette: route.Provider.Family() + "/plain"}
	if needsPrice || arbitrates {
		for _, tokens := range probeTokens {
			t.probes = append(t.probes, restated(scenarios.Step{}, false, restatement{input: tokens}))
		}
	}
	if arbitrates {
		t.wordyProbe = restated(scenarios.Step{}, false, restatement{input: probeTokens[0], moreOutput: probeOutput})
	}
}

// withoutTools gives the plain request that stands beside a step. It has no
// tool, or a fee for merely offering one would cancel out.
func withoutTools(step *scenarios.Step) scenarios.Step {
	set := slices.DeleteFunc(slices.Clone(step.Set), func(a scenarios.Assignment) bool { return strings.HasPrefix(a.Path, "tool") })
	return scenarios.Step{Changes: scenarios.Changes{Set: set}, Expect: scenarios.Expect{Hold: step.Expect.Hold}}
}
