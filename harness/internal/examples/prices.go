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
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const millionDigits = 6

var dollarAmount = regexp.MustCompile(`\$\d+(\.\d+)?`)

// dollars writes an amount in full, with at least its cents.
func dollars(amount decimal.Decimal) string {
	if amount.Equal(amount.Round(2)) {
		return "$" + amount.StringFixed(2)
	}
	return "$" + amount.String()
}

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
		return dollars(decimal.RequireFromString(amount[1:]).Div(*documented).Mul(*own))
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
			switch fee, free := step.Expect.Fee, step.Expect.Charge == scenarios.Free; {
			case fee != nil && fee.Searches > 0:
				price.Search = cmp.Or(b.ownPrice(g.provider), fee.Each, g.provider.SearchPrice)
			case free && t.API == wire.KimiSearch:
				price.Search = new(decimal.Zero)
			case free && t.API == wire.KimiFetch, fee != nil && slices.Equal(step.Tools, []string{"fetch"}):
				price.Fetch = new(decimal.Zero)
			}
			if t.Money.InputPrice != nil {
				price.MillionInputTokens = new(t.Money.InputPrice.Shift(millionDigits).Round(millionDigits))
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
	usage := markers.Read(t.API, t.Reply.Body).Usage
	// The last line takes what is left, so that the lines add up whatever the meter rounds.
	split := func(first string, amount decimal.Decimal, second string) {
		charge.Lines = []ChargeLine{{first, amount}, {second, charge.Total.Sub(amount)}}
	}
	tokens := b.say("tokens", b.number(usage.Prompt()), b.number(usage.Output))
	price := func(stated *decimal.Decimal) decimal.Decimal {
		return *cmp.Or(b.ownPrice(trial.Provider), stated, trial.Provider.SearchPrice, &decimal.Zero)
	}
	switch fee := step.Expect.Fee; {
	case charge.Total.IsZero():
	case step.Expect.Charge == scenarios.OrdinaryInput && money.InputPrice != nil:
		each := money.InputPrice.Shift(millionDigits).Round(millionDigits)
		split(b.say("input-tokens", b.number(usage.Input), dollars(each)),
			each.Mul(decimal.NewFromInt(usage.Input)).Shift(-millionDigits), b.say("other-costs"))
	case fee != nil && money.Control != nil && price(fee.Each).IsPositive():
		searches := charge.Total.Sub(*money.Control).DivRound(price(fee.Each), 0)
		split(tokens, charge.Total.Sub(searches.Mul(price(fee.Each))), b.say("searches", searches.IntPart(), dollars(price(fee.Each))))
	default:
		charge.Lines = []ChargeLine{{tokens, charge.Total}}
	}
	if hold := step.Expect.Hold; hold != nil && money.Held != nil {
		each := price(hold.Each)
		charge.Held = &ChargeLine{strconv.Itoa(hold.Searches) + " × " + dollars(each), each.Mul(decimal.NewFromInt(int64(hold.Searches)))}
	}
	return charge
}
