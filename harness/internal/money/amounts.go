package money

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/tariff"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Reference is an exchange that is made only to compare another with.
type Reference struct {
	*exchange.Turn
	// NotServed is why it cannot be used, if it cannot.
	NotServed []evidence.Finding
	// Bill is what it is to be charged for.
	Bill *tariff.Bill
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
}

// All gives the references that were made.
func (r References) All() []*Reference {
	all := []*Reference{r.Twin, r.Control, r.OnFewerTokens, r.WithoutCacheWrites, r.TwinControl, r.TwinOnFewerTokens}
	return slices.DeleteFunc(all, func(of *Reference) bool { return of == nil })
}

// Tabs gives the tabs of a turn and of its references.
func (r References) Tabs(turn *exchange.Turn) []*Tab {
	tabs := []*Tab{TabOf(turn)}
	for _, of := range r.All() {
		if tab := TabOf(of.Turn); tab != nil {
			tabs = append(tabs, tab)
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
		amount, why := of.Charge()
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
}

// Charge gives the amount, or why there is none. It gives neither for an exchange that was not needed.
func (r *Reference) Charge() (*decimal.Decimal, *evidence.Finding) {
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
