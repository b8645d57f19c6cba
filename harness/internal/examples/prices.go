package examples

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strconv"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const millionDigits = 6

var dollarAmount = regexp.MustCompile(`\$\d+(\.\d+)?`)

// ownPrice is the target's price for a search, where it overrides the contract's.
func (b builder) ownPrice(provider *scenarios.Provider) *decimal.Decimal {
	for _, offered := range b.report.Target.Providers {
		if offered.Name == provider.Name {
			return offered.SearchPrice
		}
	}
	return nil
}

// statement restates a built-in rule's amounts at the price that the gateway has.
func (b builder) statement(g group) string {
	statement, own, documented := b.of(g.rule.Statement), b.ownPrice(g.provider), g.provider.SearchPrice
	if own == nil || documented == nil || g.rule.Own {
		return statement
	}
	return dollarAmount.ReplaceAllStringFunc(statement, func(amount string) string {
		return evidence.Price(decimal.RequireFromString(amount[1:]).Div(*documented).Mul(*own))
	})
}

// addPrices notes on a page the prices that a billing rule's cases have shown.
func (b builder) addPrices(page *Page, g group) {
	if g.rule.Level != scenarios.Billing {
		return
	}
	title := b.title(g.provider.Family())
	price := Price{Provider: title}
	if len(page.Prices) > 0 {
		price = page.Prices[0]
	}
	// heldByLimit stays true while every hold is the request's max_uses.
	var held []int
	heldByLimit := true
	for _, trial := range g.cases() {
		for i, t := range b.turns(trial) {
			step := trial.Case.Steps()[i]
			if t.Money == nil || t.Reply.Status != http.StatusOK {
				continue
			}
			freeEndpoint := step.Expect.Charge == scenarios.Free && !t.API.Describe().CallsModel
			switch fee := step.Expect.Fee; {
			case fee != nil && fee.Searches > 0:
				price.Search = cmp.Or(b.ownPrice(g.provider), fee.Each, g.provider.SearchPrice)
			case freeEndpoint && !t.API.Describe().ReadsPage:
				price.Search = new(decimal.Zero)
			case freeEndpoint, fee != nil && slices.Equal(step.Tools, []string{scenarios.FetchTool}):
				price.Fetch = new(decimal.Zero)
			}
			if t.Money.InputPrice != nil {
				price.MillionInputTokens = new(perMillion(*t.Money.InputPrice))
			}
			if hold := step.Expect.Hold; hold != nil {
				held = append(held, hold.Searches)
				heldByLimit = heldByLimit && gjson.Get(t.Request.Body, "tools.0.max_uses").Int() == int64(hold.Searches)
			}
		}
	}
	if len(held) > 0 && heldByLimit {
		price.HeldSearches = "max_uses"
	} else if len(held) > 0 {
		price.HeldSearches = strconv.Itoa(held[0])
	}
	if price != (Price{Provider: title}) {
		page.Prices = []Price{price}
	}
}

// charge works out what the meter showed, or gives nil where it was not read.
func (b builder) charge(trial scenarios.Trial, step *scenarios.Step, t evidence.Transcript) *Charge {
	money := t.Money
	if money == nil || money.Charged == nil || trial.Rule.Level == scenarios.Policy {
		return nil
	}
	charge := &Charge{Total: *money.Charged}
	if !charge.Total.IsZero() {
		charge.Lines = b.chargeLines(trial, step, t)
	}
	if hold := step.Expect.Hold; hold != nil && money.Held != nil {
		each := b.searchPrice(trial.Provider, hold.Each)
		charge.Held = &ChargeLine{strconv.Itoa(hold.Searches) + " × " + evidence.Price(each), each.Mul(decimal.NewFromInt(int64(hold.Searches)))}
	}
	return charge
}

// chargeLines gives one line what the other leaves, so that they add up however the meter rounds.
func (b builder) chargeLines(trial scenarios.Trial, step *scenarios.Step, t evidence.Transcript) []ChargeLine {
	total, usage := *t.Money.Charged, markers.Read(t.API, t.Reply.Body).Usage
	if step.Expect.Charge == scenarios.OrdinaryInput && t.Money.InputPrice != nil {
		each := perMillion(*t.Money.InputPrice)
		input := each.Mul(decimal.NewFromInt(usage.Input)).Shift(-millionDigits)
		return []ChargeLine{{b.say("input-tokens", b.number(usage.Input), evidence.Price(each)), input}, {b.say("other-costs"), total.Sub(input)}}
	}
	tokens := b.say("tokens", b.number(usage.Prompt()), b.number(usage.Output))
	if fee := step.Expect.Fee; fee != nil && t.Money.Control != nil {
		if each := b.searchPrice(trial.Provider, fee.Each); each.IsPositive() {
			searches := total.Sub(*t.Money.Control).DivRound(each, 0)
			fees := searches.Mul(each)
			return []ChargeLine{{tokens, total.Sub(fees)}, {b.say("searches", searches.IntPart(), evidence.Price(each)), fees}}
		}
	}
	return []ChargeLine{{tokens, total}}
}

// searchPrice is the target's own price, or else the one that a case states, or else the contract's.
func (b builder) searchPrice(provider *scenarios.Provider, stated *decimal.Decimal) decimal.Decimal {
	return *cmp.Or(b.ownPrice(provider), stated, provider.SearchPrice, &decimal.Zero)
}

func perMillion(price decimal.Decimal) decimal.Decimal {
	return price.Shift(millionDigits).Round(millionDigits)
}
