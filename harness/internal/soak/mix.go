package soak

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// dish is one clean request on one route, and what it must cost.
type dish struct {
	trial scenarios.Trial
	price decimal.Decimal
}

// searchesIn is how many searches each cassette of the mix bills, on a route that has a fee.
var searchesIn = []struct {
	cassette string
	searches int
}{{"plain", 0}, {"search", 1}}

// priceMenu learns what each dish must cost: the gateway's own price for its
// tokens, which a control shows, plus the documented fee for its searches.
func priceMenu(ctx context.Context, session *harness.Session, target harness.Target) ([]dish, error) {
	suite, err := scenarios.Builtin()
	if err != nil {
		return nil, err
	}
	rule := &scenarios.Rule{ID: "soak", Level: scenarios.Billing}
	var trials []scenarios.Trial
	for _, route := range target.Routes(suite.Providers...) {
		for _, entry := range searchesIn {
			if !route.API.Streams() || entry.searches > 0 && !route.Searches() {
				continue
			}
			c := &scenarios.Case{Name: entry.cassette, Step: scenarios.Step{
				Cassette: entry.cassette, Tools: []string{scenarios.SearchTool},
				Expect: scenarios.Expect{Intact: []scenarios.Aspect{scenarios.TheText}, Fee: &scenarios.Fee{Searches: entry.searches}},
			}}
			if route.Provider.BuiltInSearch {
				// The contract names no fee here, so the charge itself is taken for the price.
				c.Expect.Fee, c.Expect.Checks = nil, []scenarios.Check{scenarios.HoldReleased}
			}
			trials = append(
				trials,
				scenarios.Trial{Rule: rule, Case: c, Route: route, Streamed: true},
				scenarios.Trial{Rule: rule, Case: c, Route: route},
			)
		}
	}
	results, err := session.Run(ctx, trials)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	var menu []dish
	for i, result := range results {
		price := priceOf(trials[i], target, result)
		switch {
		case price != nil:
			menu = append(menu, dish{trials[i], *price})
		// A route on which the fakes have no recording is left out.
		case result.Status != evidence.Unverified:
			return nil, fmt.Errorf(
				"the price of %s could not be learnt; see what guardcheck run says of the gateway\n%s",
				result.ID,
				judge.Describe(result.Findings),
			)
		}
	}
	if len(menu) == 0 {
		return nil, errors.New("the target offers no model on a route that the fakes can answer")
	}
	return menu, nil
}

func priceOf(trial scenarios.Trial, target harness.Target, result reports.Case) *decimal.Decimal {
	if len(result.Transcripts) == 0 || result.Transcripts[0].Money == nil {
		return nil
	}
	money, fee := result.Transcripts[0].Money, trial.Case.Expect.Fee
	each := cmp.Or(target.Providers[trial.Provider.Name].SearchPrice, trial.Provider.SearchPrice, &decimal.Zero)
	switch {
	case fee == nil && result.Status != evidence.Unverified:
		return money.Charged
	case money.Control == nil:
		return nil
	}
	return new(money.Control.Add(each.Mul(decimal.NewFromInt(int64(fee.Searches)))))
}

// twist is what may go wrong with a dish, and how often in a hundred.
type twist struct {
	share   int
	driver  scenarios.Driver
	deliver scenarios.Delivery
	outcome scenarios.Outcome
	// bounded is set where the contract allows any charge up to the full price.
	bounded bool
}

var twists = []twist{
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

// order is one request of the soak.
type order struct {
	dish
	twist
	account *account
}

// mixer draws the same orders from the same seed, whatever the concurrency.
type mixer struct {
	random *rand.Rand
	menu   []dish
}

func (m mixer) next() order {
	o := order{dish: m.menu[m.random.IntN(len(m.menu))]}
	roll := m.random.IntN(100)
	for _, o.twist = range twists {
		if roll -= o.share; roll < 0 {
			break
		}
	}
	// A plain reply has no last event to hang up after.
	if o.deliver.At == scenarios.AtEnd && !o.trial.Streamed {
		o.twist = twists[0]
	}
	c := *o.trial.Case
	c.Driver, c.Deliver, c.Expect = o.driver, o.deliver, scenarios.Expect{Outcome: o.outcome, Intact: c.Expect.Intact}
	o.trial.Case = &c
	return o
}
