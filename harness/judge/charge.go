package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// ChargeFee wants the charge to exceed that of the same tokens with no search by
// the price of that many searches.
func ChargeFee(searches int, each decimal.Decimal) Matcher {
	return onceServed(fmt.Sprintf("charge a fee of %d × $%s", searches, each), func(x *exchange) {
		if x.wantToolUsed() {
			x.wantFee([]int{searches}, each)
		}
	})
}

// ChargeNothing wants no charge at all, however the request ended.
func ChargeNothing() Matcher { return Matcher{"charge nothing", (*exchange).wantFree} }

func whole[N int | int64](number N) decimal.Decimal { return decimal.NewFromInt(int64(number)) }

func (x *exchange) money() *evidence.Money {
	if x.Money == nil {
		return &evidence.Money{}
	}
	return x.Money
}

// have reports whether the meter gave every amount, and otherwise says why not, once.
func (x *exchange) have(amounts ...*decimal.Decimal) bool {
	if !slices.Contains(amounts, nil) {
		return true
	}
	gap := evidence.Finding{
		Status:  evidence.Unverified,
		Check:   evidence.CheckCharge,
		Message: "the meter did not give the amounts that this check needs",
	}
	if known := x.money().Gap; known != nil {
		gap = *known
	}
	if !slices.Contains(x.Findings, gap) {
		x.Findings = append(x.Findings, gap)
	}
	return false
}

// near allows the meter's tolerance once for each reading that went into the amounts.
func (x *exchange) near(a, b decimal.Decimal, readings int) bool {
	return a.Sub(b).Abs().LessThanOrEqual(x.money().Tolerance.Mul(whole(readings)))
}

func (x *exchange) wrongCharge(why string) {
	x.mismatch(evidence.CheckCharge, why, x.Arithmetic, evidence.Dollars(*x.Money.Charged))
}

// onTariff reports whether the charge is a fee beside what plain requests show its tokens to cost.
func (x *exchange) onTariff(fee decimal.Decimal) bool {
	money := x.money()
	return money.TokenCost != nil && x.near(*money.Charged, money.TokenCost.Add(fee).Mul(whole(max(money.Requests, 1))), priceReadings)
}

// differsFromTwin reports a charge that does not fit the twin's, against the one of the two that is off the tariff.
func (x *exchange) differsFromTwin(terms Terms, why string) {
	fee := func(of *exchange) decimal.Decimal {
		return cmp.Or(terms.OwnSearchPrice, terms.SearchPrice, &decimal.Zero).Mul(whole(of.sent().reply().Searches))
	}
	twin := newExchange(x.Twin)
	if len(x.played) > 0 && x.onTariff(fee(x)) && twin.money().TokenCost != nil && !twin.onTariff(fee(twin)) {
		x.blameOther(evidence.CheckCharge, "the twin is at fault, and not this case: it was charged %s, and not %s",
			evidence.Dollars(*twin.Money.Charged), evidence.Dollars(twin.Money.TokenCost.Add(fee(twin))))
		return
	}
	x.wrongCharge(why)
}

// wantFee takes the counts that the contract allows, the reference's first.
func (x *exchange) wantFee(counts []int, each decimal.Decimal) {
	money := x.money()
	if !x.have(money.Charged, money.Control) {
		return
	}
	fee := money.Charged.Sub(*money.Control)
	matched := slices.IndexFunc(counts, func(count int) bool { return x.near(fee, each.Mul(whole(count)), 2) })
	count := counts[max(matched, 0)]
	x.Arithmetic = fmt.Sprintf("%s = tokens %s + %d × $%s",
		evidence.Dollars(money.Control.Add(each.Mul(whole(count)))), evidence.Dollars(*money.Control), count, price(each))
	switch {
	case matched >= 0 && len(counts) > 1:
		x.Choice = "billed " + searches(int64(count))
	case matched >= 0:
	case x.onTariff(each.Mul(whole(count))):
		x.blameOther(evidence.CheckCharge, "the control is at fault, and not this case: with no search, tokens that cost %s were charged %s",
			evidence.Dollars(*money.TokenCost), evidence.Dollars(*money.Control))
	case x.near(fee, decimal.Zero, 2):
		x.wrongCharge("the search fee is missing")
	case fee.IsNegative():
		x.wrongCharge("less than the same tokens cost with no search")
	case each.IsPositive() && x.near(fee, fee.DivRound(each, 0).Mul(each), 2):
		x.wrongCharge("the fee is that of " + searches(fee.DivRound(each, 0).IntPart()))
	case count > 0:
		x.wrongCharge("the fee comes to $" + price(fee.DivRound(whole(count), 9)) + " a search")
	default:
		x.wrongCharge("a fee of " + evidence.Dollars(fee) + " where none is due")
	}
}

// price writes a unit price with at least its cents.
func price(amount decimal.Decimal) string {
	if amount.Equal(amount.Round(2)) {
		return amount.StringFixed(2)
	}
	return amount.String()
}

func searches(count int64) string {
	if count == 1 {
		return "1 search"
	}
	return fmt.Sprintf("%d searches", count)
}

func (x *exchange) wantFree() {
	x.Arithmetic = evidence.Dollars(decimal.Zero)
	if charged := x.money().Charged; x.have(charged) && !x.near(*charged, decimal.Zero, 1) {
		x.wrongCharge("the request must cost nothing")
	}
}

// twinCharge gives the charge of the twin, once both it and this exchange's are known.
func (x *exchange) twinCharge() (decimal.Decimal, bool) {
	twin, served := x.wantTwinServed()
	if !served || !x.have(x.money().Charged, twin.money().Charged) {
		return decimal.Zero, false
	}
	return *twin.Money.Charged, true
}

func (x *exchange) wantTwinCharge(terms Terms) {
	each, known := x.twinCharge()
	if !known {
		return
	}
	times := max(x.Money.Requests, 1)
	expected := each.Mul(whole(times))
	x.Arithmetic = evidence.Dollars(expected) + " = what its twin cost"
	if times > 1 {
		x.Arithmetic = fmt.Sprintf("%s = %d × the twin's %s", evidence.Dollars(expected), times, evidence.Dollars(each))
	}
	if !x.near(*x.Money.Charged, expected, 2*times) {
		x.differsFromTwin(terms, "the same reply was charged another amount")
	}
}

func (x *exchange) wantTwinFee(terms Terms) {
	twinCharged, known := x.twinCharge()
	if !known || !x.have(x.Money.Control, x.Twin.Money.Control) {
		return
	}
	fee := twinCharged.Sub(*x.Twin.Money.Control)
	expected := x.Money.Control.Add(fee)
	x.Arithmetic = fmt.Sprintf(
		"%s = tokens %s + the twin's fee %s",
		evidence.Dollars(expected),
		evidence.Dollars(*x.Money.Control),
		evidence.Dollars(fee),
	)
	if !x.near(*x.Money.Charged, expected, 4) {
		x.differsFromTwin(terms, "the fee is not that of the same searches alone")
	}
}

func (x *exchange) wantAtMostTwinCharge(terms Terms) {
	full, known := x.twinCharge()
	if !known {
		return
	}
	x.Arithmetic = "at most " + evidence.Dollars(full) + ", the full price"
	switch charged := *x.Money.Charged; {
	case x.near(charged, full, 2):
		x.Choice = "billed in full"
	case charged.GreaterThan(full):
		x.differsFromTwin(terms, "more than the whole reply costs")
	case x.near(charged, decimal.Zero, 1):
		x.Choice = "billed nothing"
	case charged.IsNegative():
		x.wrongCharge("the account gained money")
	default:
		x.Choice = "billed in part"
	}
}
