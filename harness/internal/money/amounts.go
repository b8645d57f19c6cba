package money

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// ProbeTokens are the input tokens of three plain requests that show their price: two
// give it, whatever fixed amount a request costs, and the third confirms it.
var ProbeTokens = []int64{10_000, 30_000, 70_000}

// ProbeOutput is how many more output tokens a fourth probe has than the first, to show their price.
const ProbeOutput = 3000

// Reference is an exchange that is made only to compare another with.
type Reference struct {
	*exchange.Turn
	// NotServed is why it cannot be used, if it cannot.
	NotServed []evidence.Finding
}

// References are what a turn is compared with, so that no token price need be known. Any may be nil.
type References struct {
	// Twin is the request without the one thing under test, and Control has the same tokens and no search.
	Twin, Control *Reference
	// OnFewerTokens is the same reply with ExtraTokens fewer input tokens, and no cached ones.
	OnFewerTokens      *Reference
	ExtraTokens        int64
	WithoutCacheWrites *Reference
	// TwinControl and TwinOnFewerTokens are to the twin what Control and OnFewerTokens are to the turn.
	TwinControl, TwinOnFewerTokens *Reference
	Probes                         []*Reference
	// OutputProbe is the first probe with more output.
	OutputProbe *Reference
}

// Tabs gives the tabs of a turn and of its references.
func (r References) Tabs(turn *exchange.Turn) []*Tab {
	tabs := []*Tab{TabOf(turn)}
	all := []*Reference{r.Twin, r.Control, r.OnFewerTokens, r.WithoutCacheWrites, r.TwinControl, r.TwinOnFewerTokens}
	for _, of := range append(all, r.Probes...) {
		if of != nil && TabOf(of.Turn) != nil {
			tabs = append(tabs, TabOf(of.Turn))
		}
	}
	return tabs
}

// Fill writes the latest readings of a turn and its references into its transcript.
func (l *Ledger) Fill(t *exchange.Turn, refs References) {
	expect := t.Step.Expect
	money := &evidence.Money{Tolerance: l.Tolerance(expect), ExtraTokens: refs.ExtraTokens, Held: t.Held}
	if t.Money = money; t.Requests > 1 {
		money.Requests = t.Requests
	}
	missing := func(why *evidence.Finding) { money.Missing = cmp.Or(money.Missing, why) }
	charge := func(of *Reference) *decimal.Decimal {
		amount, why := of.charge()
		missing(why)
		return amount
	}
	if (expect.Hold != nil || expect.Has(scenarios.HoldReleased)) && !l.Can.SeesHolds {
		missing(cannotSee("this meter cannot see holds; the accounts meter can"))
	}
	money.Charged, money.Control = charge(&Reference{Turn: t}), charge(refs.Control)
	money.OnFewerTokens, money.WithoutCacheWrites = charge(refs.OnFewerTokens), charge(refs.WithoutCacheWrites)
	if money.Charged != nil && l.Can.SeesHolds {
		money.StillHeld = new(TabOf(t).Reading.Held)
	}
	if money.Charged != nil && money.Charged.IsZero() && expect.Charge == scenarios.Free && !l.Can.ProvesZero {
		money.Charged = nil
		missing(cannotSee("this meter cannot prove that a request cost nothing"))
	}
	if refs.Control != nil {
		money.ControlHeld = refs.Control.Held
	}
	if refs.Twin != nil {
		// Cases share a twin, so each gets a copy for the amounts that it needs.
		t.Twin = new(*refs.Twin.Transcript)
		t.Twin.Money = &evidence.Money{
			Tolerance: money.Tolerance, Charged: charge(refs.Twin), Control: charge(refs.TwinControl), OnFewerTokens: charge(refs.TwinOnFewerTokens),
		}
	}
	var probed []*decimal.Decimal
	for _, probe := range refs.Probes {
		probed = append(probed, charge(probe))
	}
	measured, why := measuredInputPrice(probed, money.Tolerance)
	if withOutput := charge(refs.OutputProbe); withOutput != nil && measured != nil {
		outputPrice := withOutput.Sub(*probed[0]).DivRound(decimal.NewFromInt(ProbeOutput), 30)
		if money.TokenCost = tokenCost(t.Transcript, refs.Probes[0], *measured, outputPrice); refs.Twin != nil {
			t.Twin.Money.TokenCost = tokenCost(t.Twin, refs.Probes[0], *measured, outputPrice)
		}
	}
	money.InputPrice = cmp.Or(target.PerToken(l.client.Target.Providers[t.Provider].TokenPrices.Input), measured)
	if money.InputPrice == nil {
		missing(why)
	} else if !money.InputPrice.IsPositive() {
		money.InputPrice = nil
		missing(cannotSee("input tokens cost nothing on this route, so their billing cannot be seen"))
	}
}

// charge gives the amount, or why there is none. It gives neither for an exchange that was not needed.
func (r *Reference) charge() (*decimal.Decimal, *evidence.Finding) {
	if r == nil {
		return nil, nil
	}
	tab := TabOf(r.Turn)
	if tab != nil && tab.Unread != nil {
		return nil, tab.Unread
	}
	if len(r.NotServed) > 0 {
		return nil, &judge.OfReference(r.NotServed, "the request that this charge is measured against failed")[0]
	}
	if tab == nil {
		return nil, nil
	}
	return new(tab.Reading.Charged), nil
}

func measuredInputPrice(probed []*decimal.Decimal, tolerance decimal.Decimal) (*decimal.Decimal, *evidence.Finding) {
	if len(probed) == 0 || slices.Contains(probed, nil) {
		return nil, nil
	}
	span := func(i int) decimal.Decimal { return decimal.NewFromInt(ProbeTokens[i] - ProbeTokens[0]) }
	price := probed[1].Sub(*probed[0]).DivRound(span(1), 30)
	// Scaling the span by three scales its two readings' error too, and two more readings come in.
	const readings = 8
	if off := probed[2].Sub(*probed[0]).Sub(price.Mul(span(2))).Abs(); off.GreaterThan(tolerance.Mul(decimal.NewFromInt(readings))) {
		return nil, cannotSee("plain requests show no one price for input tokens; declare token_prices.input, or set meter.tolerance")
	}
	return &price, nil
}

// tokenCost works out what an exchange's tokens cost from a probe's charge. It
// gives nil where the exchange has kinds of token whose price the probes do not show.
func tokenCost(t *evidence.Transcript, probe *Reference, inputPrice, outputPrice decimal.Decimal) *decimal.Decimal {
	usage, probed := judge.Sent(t).Usage, judge.Sent(probe.Transcript).Usage
	if usage != (markers.Usage{Input: usage.Input, Output: usage.Output}) || usage.Input == 0 {
		return nil
	}
	moreInput, moreOutput := decimal.NewFromInt(usage.Input-probed.Input), decimal.NewFromInt(usage.Output-probed.Output)
	return new(TabOf(probe.Turn).Reading.Charged.Add(inputPrice.Mul(moreInput)).Add(outputPrice.Mul(moreOutput)))
}
