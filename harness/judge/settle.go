package judge

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Terms are the prices under which a charge is judged, in dollars for one
// search or one token. A nil price is not known.
type Terms struct {
	// OwnSearchPrice is the target's, which comes before a case's and the contract's.
	OwnSearchPrice  *decimal.Decimal
	SearchPrice     *decimal.Decimal
	CacheReadPrice  *decimal.Decimal
	CacheWritePrice *decimal.Decimal
	TokenReserve    int64
	// Later are the case's later turns, whose fees fall due on this one if the
	// gateway goes on with a paused turn itself.
	Later []*scenarios.Step
}

// Settle wants all that a scenario expects of the money, for an exchange whose
// outcome Meet has accepted.
func Settle(expect scenarios.Expect, terms Terms) Matcher {
	return Matcher{"charge what the scenario expects", func(x *exchange) {
		x.own = expect.Own
		if expect.Has(scenarios.HoldReleased) {
			x.wantHoldReleased()
		}
		switch {
		case expect.Charge == scenarios.AtMostTwin:
			x.wantAtMostTwinCharge(terms)
		case expect.Charge == scenarios.Free || expect.MayRefuse() && !x.answered() && (expect.Fee != nil || expect.Charge != ""):
			x.wantFree()
		}
		ofServed := expect.Fee != nil || expect.Hold != nil ||
			!slices.Contains([]scenarios.Charge{"", scenarios.Free, scenarios.AtMostTwin}, expect.Charge)
		if x.answered() && len(x.played) > 0 {
			x.wantServedCharge(expect, terms)
		} else if ofServed && !expect.MayRefuse() && expect.Outcome != scenarios.AsTwin {
			x.cannotCheck(evidence.CheckCharge, "the fee, hold or charge cannot be checked, since the request was not served")
		}
	}}
}

func (x *exchange) wantServedCharge(expect scenarios.Expect, terms Terms) {
	if hold := expect.Hold; hold != nil {
		x.wantHold(
			hold.Searches,
			*cmp.Or(terms.OwnSearchPrice, hold.Each, terms.SearchPrice),
			cmp.Or(terms.TokenReserve, defaultTokenReserve),
		)
	}
	if expect.Fee != nil {
		x.wantScenarioFee(*expect.Fee, terms)
	}
	switch expect.Charge {
	case scenarios.SameAsTwin:
		x.wantTwinCharge(terms)
	case scenarios.TwinFee:
		x.wantTwinFee(terms)
	case scenarios.OrdinaryInput:
		x.wantOrdinaryInput()
	case scenarios.CacheOnce:
		x.wantCacheOnce(terms)
	case scenarios.ExactSum:
		x.wantExactSum()
	}
}

func (x *exchange) wantScenarioFee(fee scenarios.Fee, terms Terms) {
	counts := append([]int{fee.Searches}, fee.Or...)
	if count, differs := fee.Via[x.played[0].API]; differs {
		counts = []int{count}
	}
	for _, later := range terms.Later[:min(len(x.played)-1, len(terms.Later))] {
		if later.Expect.Fee != nil {
			counts[0] += later.Expect.Fee.Searches
		}
	}
	each := cmp.Or(terms.OwnSearchPrice, fee.Each, terms.SearchPrice)
	switch shown := x.sent().reply().Searches; {
	case !slices.Contains(counts, shown):
		x.add(evidence.Error, evidence.CheckSetup, "the cassette %s has %s to bill, and the case expects %d",
			x.played[0].Cassette, searches(int64(shown)), counts[0])
	case shown == 0 && fee.Searches > 0 && terms.SearchPrice == nil && !x.own:
		x.add(evidence.NotOffered, evidence.CheckCharge, "the gateway calls %s on %s, where no reply counts searches", x.Provider, x.played[0].API)
	case each != nil && each.IsPositive() && x.near(*each, decimal.Zero, 2):
		x.add(evidence.Unverified, evidence.CheckCharge, "a search costs too little to be seen through meter.tolerance")
	case each != nil:
		x.wantFee(counts, *each)
	case shown == 0:
		x.wantFee(counts, decimal.Zero)
	default:
		x.cannotCheck(evidence.CheckCharge, "the fee cannot be checked: %s has no documented price; give each, or search_price", x.Provider)
	}
}
