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
	CacheReadPrice  *decimal.Decimal
	CacheWritePrice *decimal.Decimal
	TokenReserve    int64
	// FreeHangUp is set where a call that the client abandons may cost nothing.
	FreeHangUp bool
	// Later are the case's later turns, whose fees fall due on this one if the
	// gateway goes on with a paused turn itself.
	Later []*scenarios.Step
}

// Settle wants all that a scenario expects of the money, for an exchange whose
// outcome Meet has accepted.
func Settle(expect scenarios.Expect, terms Terms) Matcher {
	return ofScenario(expect, Matcher{"charge what the scenario expects", func(r *reading) (j Judgement) {
		searchPrice := *cmp.Or(terms.OwnSearchPrice, r.Contract.SearchPrice, &decimal.Zero)
		if expect.Has(scenarios.HoldReleased) {
			j.apply(r, releaseHold())
		}
		refused := expect.MayRefuse() && !r.answered()
		if expect.Charge == scenarios.AtMostTwin {
			j.apply(r, besideTwin("charge at most the full price", searchPrice, terms.judgeAtMostFullCharge))
		} else if expect.Charge == scenarios.Free || refused && (expect.Fee != nil || expect.Charge != "") {
			j.apply(r, ChargeNothing())
		}
		matchers := ofServed(r, expect, terms, searchPrice)
		mayFail := slices.Contains([]scenarios.Outcome{scenarios.AnyOutcome, scenarios.ProviderError, scenarios.NotASuccess}, expect.Outcome)
		r.knownServed = len(matchers) > 0 && r.answered() && len(r.played) > 0 && (!mayFail || checkServed(r) == nil)
		if r.knownServed {
			for _, matcher := range matchers {
				j.apply(r, matcher)
			}
		} else if len(matchers) > 0 && !expect.MayRefuse() && expect.Outcome != scenarios.AsTwin {
			j.apply(r, Unable(evidence.CannotCheck, "the fee, hold or charge cannot be checked, since the request was not served"))
		}
		return j
	}})
}

// ofServed gives the matchers for the money of a request that was served.
func ofServed(r *reading, expect scenarios.Expect, terms Terms, searchPrice decimal.Decimal) (matchers []Matcher) {
	if hold := expect.Hold; hold != nil {
		each := cmp.Or(terms.OwnSearchPrice, hold.Each, &searchPrice)
		matchers = append(matchers, holdWithin(hold.Searches, *each, cmp.Or(terms.TokenReserve, defaultTokenReserve)))
	}
	if expect.Fee != nil {
		matchers = append(matchers, scenarioFee(r, expect, terms))
	}
	switch expect.Charge {
	case scenarios.SameAsTwin:
		return append(matchers, besideTwin("charge what the twin cost", searchPrice, judgeSameCharge))
	case scenarios.TwinFee:
		return append(matchers, besideTwin("charge the twin's fee", searchPrice, judgeSameFee))
	case scenarios.OrdinaryInput:
		return append(matchers, billOrdinaryInput())
	case scenarios.CacheOnce:
		return append(matchers, billCacheOnce(terms))
	case scenarios.ExactSum:
		return append(matchers, addUpExactly())
	}
	return matchers
}

// scenarioFee gives ChargeFee with the counts and the price that apply to the exchange, or says why there are none.
func scenarioFee(r *reading, expect scenarios.Expect, terms Terms) Matcher {
	fee := expect.Fee
	if len(r.played) == 0 {
		return BeServed()
	}
	counts := append([]int{fee.Searches}, fee.Or...)
	if count, differs := fee.Via[r.played[0].API]; differs {
		counts = []int{count}
	}
	for _, later := range terms.Later[:min(len(r.played)-1, len(terms.Later))] {
		if later.Expect.Fee != nil {
			counts[0] += later.Expect.Fee.Searches
		}
	}
	each := cmp.Or(terms.OwnSearchPrice, fee.Each, r.Contract.SearchPrice)
	switch shown := r.sent().reply().Searches; {
	case !slices.Contains(counts, shown):
		return Unable(evidence.BadScenario, "the cassette %s has %s to bill, and the case expects %d",
			r.played[0].Cassette, evidence.Searches(shown), counts[0])
	case shown == 0 && fee.Searches > 0 && r.Contract.SearchPrice == nil && !expect.Own:
		return Unable(evidence.NoSuchRoute, "the gateway calls %s on %s, where no reply counts searches", r.Provider, r.played[0].API)
	case each != nil && each.IsPositive() && r.near(*each, decimal.Zero, 2):
		return Unable(evidence.MeterCannotSee, "a search costs too little to be seen through meter.tolerance")
	case each == nil && shown > 0:
		return Unable(evidence.CannotCheck, "the fee cannot be checked: %s has no documented price; give each, or search_price", r.Provider)
	}
	return ChargeFee(counts[0], *cmp.Or(each, &decimal.Zero), counts[1:]...)
}
