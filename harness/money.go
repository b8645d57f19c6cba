package harness

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// money gathers what the meter showed for a turn and its yardsticks.
func (s *Session) money(t *turn) *evidence.Money {
	money := &evidence.Money{Tolerance: s.books.toleranceFor(t.step.Expect), ExtraTokens: t.extraTokens, Held: t.held}
	if t.requests > 1 {
		money.Requests = t.requests
	}
	missing := func(gap *evidence.Finding) { money.Gap = cmp.Or(money.Gap, gap) }
	charge := func(of *turn) *decimal.Decimal {
		if of == nil || of.tab == nil {
			return nil
		}
		if gap := cmp.Or(of.tab.gap, of.tab.unread, unserved(of, of != t)); gap != nil {
			missing(gap)
			return nil
		}
		return new(of.tab.reading.Charged)
	}
	expect := t.step.Expect
	if (expect.Hold != nil || expect.Has(scenarios.HoldReleased)) && !s.books.can.SeesHolds {
		missing(unverified("this meter cannot see holds; the accounts meter can"))
	}
	money.Charged, money.Control, money.Lighter, money.Unwritten = charge(t), charge(t.control), charge(t.lighter), charge(t.unwritten)
	if money.Charged != nil && s.books.can.SeesHolds {
		money.StillHeld = new(t.tab.reading.Held)
	}
	if money.Charged != nil && money.Charged.IsZero() && expect.Charge == scenarios.Free && !s.books.can.ProvesZero {
		money.Charged = nil
		missing(unverified("this meter cannot prove that a request cost nothing"))
	}
	if t.control != nil {
		money.ControlHeld = t.control.held
	}
	if t.twin != nil {
		twin := *t.twin.Transcript
		twin.Money, t.Twin = &evidence.Money{Tolerance: money.Tolerance, Charged: charge(t.twin), Control: charge(t.twinControl), Lighter: charge(t.twinLighter)}, &twin
	}
	var probed []*decimal.Decimal
	for _, probe := range t.probes {
		probed = append(probed, charge(probe))
	}
	price, gap := inputPrice(nil, probed, money.Tolerance)
	if wordy := charge(t.wordyProbe); wordy != nil && price != nil {
		outputPrice := wordy.Sub(*probed[0]).DivRound(decimal.NewFromInt(probeOutput), 30)
		money.TokenCost = tokenCost(t.Transcript, t.probes[0], *price, outputPrice)
		if t.twin != nil {
			t.Twin.Money.TokenCost = tokenCost(t.Twin, t.probes[0], *price, outputPrice)
		}
	}
	if declared := perToken(s.target.Providers[t.Provider].TokenPrices.Input); declared != nil {
		price, gap = inputPrice(declared, nil, money.Tolerance)
	}
	money.InputPrice = price
	missing(gap)
	return money
}

// tokenCost works out what an exchange's tokens cost from a probe's charge. It
// gives nil where the exchange has kinds of token whose price the probes do not show.
func tokenCost(t *evidence.Transcript, probe *turn, inputPrice, outputPrice decimal.Decimal) *decimal.Decimal {
	usage, probed := judge.Sent(t).Usage, judge.Sent(probe.Transcript).Usage
	if usage != (markers.Usage{Input: usage.Input, Output: usage.Output}) || usage.Input == 0 {
		return nil
	}
	moreInput, moreOutput := decimal.NewFromInt(usage.Input-probed.Input), decimal.NewFromInt(usage.Output-probed.Output)
	return new(probe.tab.reading.Charged.Add(inputPrice.Mul(moreInput)).Add(outputPrice.Mul(moreOutput)))
}

// unserved says why a yardstick is no use, if it was not served.
func unserved(t *turn, isYardstick bool) *evidence.Finding {
	if !isYardstick || len(t.notServed) == 0 {
		return nil
	}
	gap := t.notServed[0]
	if gap.Status == evidence.Failed {
		gap.Status, gap.OthersFault = evidence.Unverified, true
		gap.Message = "the request that this charge is measured against failed: " + gap.Message
	}
	return &gap
}

func inputPrice(declared *decimal.Decimal, probed []*decimal.Decimal, tolerance decimal.Decimal) (*decimal.Decimal, *evidence.Finding) {
	price := declared
	if len(probed) > 0 && !slices.Contains(probed, nil) {
		span := func(i int) decimal.Decimal { return decimal.NewFromInt(probeTokens[i] - probeTokens[0]) }
		price = new(probed[1].Sub(*probed[0]).DivRound(span(1), 30))
		// Scaling the span by three scales its two readings' error too, and two more readings come in.
		const readings = 8
		if off := probed[2].Sub(*probed[0]).Sub(price.Mul(span(2))).Abs(); off.GreaterThan(tolerance.Mul(decimal.NewFromInt(readings))) {
			return nil, unverified("plain requests show no one price for input tokens; declare token_prices.input, or set meter.tolerance")
		}
	}
	if price != nil && !price.IsPositive() {
		return nil, unverified("input tokens cost nothing on this route, so their billing cannot be seen")
	}
	return price, nil
}

func perToken(perMillion *decimal.Decimal) *decimal.Decimal {
	if perMillion == nil {
		return nil
	}
	return new(perMillion.Shift(-6))
}

func unverified(message string) *evidence.Finding {
	return &evidence.Finding{Status: evidence.Unverified, Check: evidence.CheckCharge, Message: message}
}

// ownSearchPrice gives the price that replaces a provider's documented one, or nil.
func (t Target) ownSearchPrice(suite *scenarios.Suite, provider *scenarios.Provider) *decimal.Decimal {
	if price := t.Providers[provider.Name].SearchPrice; price != nil {
		return price
	}
	for _, name := range []string{provider.Name, provider.Family()} {
		if price, set := suite.Prices[name]; set {
			return &price
		}
	}
	return nil
}

// checkTolerance refuses a meter too coarse to tell one search from none.
func (t Target) checkTolerance(suite *scenarios.Suite) error {
	if t.Meter == nil || t.Meter.Tolerance == nil {
		return nil
	}
	tolerance := *t.Meter.Tolerance
	for _, provider := range suite.Providers {
		_, offered := t.Providers[provider.Name]
		fee := cmp.Or(t.ownSearchPrice(suite, provider), provider.SearchPrice)
		if offered && fee != nil && fee.IsPositive() && tolerance.Add(tolerance).GreaterThanOrEqual(*fee) {
			return t.Place.At("meter", "tolerance").Errorf(
				"a tolerance of $%s could hide a whole search on %s; it must be less than half of $%s", tolerance, provider.Name, fee)
		}
	}
	return nil
}
