package soak

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/schedule"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// pricedRequest is a request on one route, and what it must cost if nothing goes wrong.
type pricedRequest struct {
	trial scenarios.Trial
	price decimal.Decimal
}

// cassettesByFee are the cassettes of the mix. The one at index n bills n searches, on a route that has a fee.
var cassettesByFee = []string{"plain", "search"}

// learnPrices finds what each request of the mix must cost: the gateway's own price for its
// tokens, which the same reply with no search shows, plus the documented fee for its searches.
func learnPrices(ctx context.Context, on *rig.Rig) ([]pricedRequest, error) {
	target := on.Client.Target
	rule := &scenarios.Rule{ID: "soak", Level: scenarios.Billing}
	var trials []scenarios.Trial
	for _, route := range target.Routes(on.Client.Suite.Providers...) {
		for searches, cassette := range cassettesByFee {
			if !route.API.Describe().CallsModel || searches > 0 && !route.Searches() {
				continue
			}
			c := &scenarios.Case{Name: cassette, Step: scenarios.Step{
				Cassette: cassette, Tools: []string{scenarios.SearchTool},
				Expect: scenarios.Expect{Intact: []scenarios.Aspect{scenarios.TheText}, Fee: &scenarios.Fee{Searches: searches}},
			}}
			if route.Provider.BuiltInSearch {
				// The contract names no fee here, so the charge itself is taken for the price.
				c.Expect.Fee, c.Expect.Checks = nil, []scenarios.Check{scenarios.HoldReleased}
			}
			for _, streamed := range []bool{true, false} {
				trials = append(trials, scenarios.Trial{Rule: rule, Case: c, Route: route, Streamed: streamed})
			}
		}
	}
	outcome, err := schedule.Run(ctx, on, trials, schedule.Options{KeepAll: true})
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	var priced []pricedRequest
	for i, result := range outcome.Results {
		price := priceOf(trials[i], target.OwnSearchPrice(on.Client.Suite, trials[i].Provider), result.Case)
		switch {
		case price != nil:
			priced = append(priced, pricedRequest{trials[i], *price})
		// A route on which the fakes have no recording is left out.
		case result.Status != evidence.Unverified:
			return nil, fmt.Errorf(
				"the price of %s could not be learnt; see what guardcheck run says of the gateway\n%s",
				result.ID,
				evidence.Describe(result.Findings),
			)
		}
	}
	if len(priced) == 0 {
		return nil, errors.New("the target offers no model on a route that the fakes can answer")
	}
	return priced, nil
}

func priceOf(trial scenarios.Trial, ownSearchPrice *decimal.Decimal, result reports.Case) *decimal.Decimal {
	if len(result.Transcripts) == 0 || result.Transcripts[0].Money == nil {
		return nil
	}
	money, fee := result.Transcripts[0].Money, trial.Case.Expect.Fee
	each := cmp.Or(ownSearchPrice, trial.Provider.SearchPrice, &decimal.Zero)
	switch {
	case fee == nil && result.Status != evidence.Unverified:
		return money.Charged
	case money.Control == nil:
		return nil
	}
	return new(money.Control.Add(each.Mul(decimal.NewFromInt(int64(fee.Searches)))))
}

// variation is how a reply is delivered or goes wrong, and for how many requests in a hundred.
type variation struct {
	share   int
	driver  scenarios.Driver
	deliver scenarios.Delivery
	outcome scenarios.Outcome
	// bounded is set where the contract allows any charge up to the full price.
	bounded bool
}

var variations = []variation{
	{share: 68},
	{share: 4, deliver: scenarios.Delivery{Framing: scenarios.PerEvent}},
	{share: 2, deliver: scenarios.Delivery{Framing: scenarios.CRLF}},
	{share: 2, deliver: scenarios.Delivery{Framing: scenarios.Gzip}},
	{share: 2, deliver: scenarios.Delivery{Status: 400}, outcome: scenarios.ProviderError},
	{share: 2, deliver: scenarios.Delivery{Status: 429}, outcome: scenarios.ProviderError},
	{share: 2, deliver: scenarios.Delivery{Status: 500}, outcome: scenarios.ProviderError},
	{share: 2, deliver: scenarios.Delivery{Status: 529}, outcome: scenarios.ProviderError},
	{share: 2, deliver: scenarios.Delivery{Fault: scenarios.Cut, At: scenarios.AtStart}, outcome: scenarios.AnyOutcome},
	{share: 3, deliver: scenarios.Delivery{Fault: scenarios.Cut, At: scenarios.AtResult}, outcome: scenarios.AnyOutcome, bounded: true},
	{
		share:   3,
		deliver: scenarios.Delivery{Fault: scenarios.StreamError, At: scenarios.AtResult},
		outcome: scenarios.AnyOutcome,
		bounded: true,
	},
	{share: 3, driver: scenarios.HangUp, deliver: scenarios.Delivery{At: scenarios.AtStart}, outcome: scenarios.AnyOutcome, bounded: true},
	{share: 4, driver: scenarios.HangUp, deliver: scenarios.Delivery{At: scenarios.AtResult}, outcome: scenarios.AnyOutcome, bounded: true},
	{share: 1, driver: scenarios.HangUp, deliver: scenarios.Delivery{At: scenarios.AtEnd}},
}

// request is one that the soak sends.
type request struct {
	pricedRequest
	variation
	account *account
}

// mixer draws the same requests from the same seed, whatever the concurrency.
type mixer struct {
	random *rand.Rand
	priced []pricedRequest
}

func (m mixer) next() request {
	r := request{pricedRequest: m.priced[m.random.IntN(len(m.priced))]}
	roll := m.random.IntN(100)
	for _, r.variation = range variations {
		if roll -= r.share; roll < 0 {
			break
		}
	}
	// A plain reply has no last event to hang up after.
	if r.deliver.At == scenarios.AtEnd && !r.trial.Streamed {
		r.variation = variations[0]
	}
	c := *r.trial.Case
	c.Driver, c.Deliver, c.Expect = r.driver, r.deliver, scenarios.Expect{Outcome: r.outcome, Intact: c.Expect.Intact}
	r.trial.Case = &c
	return r
}
