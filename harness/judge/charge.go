package judge

import (
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// ChargeFee wants the charge to exceed that of the same tokens with no search by
// the price of that many searches. Further counts are those that pass too.
func ChargeFee(searches int, each decimal.Decimal, or ...int) Matcher {
	return Matcher{fmt.Sprintf("charge a fee of %d × %s", searches, evidence.Price(each)), func(r *reading) Judgement {
		return judgeFee(r, append([]int{searches}, or...), each)
	}}.after(checkServed, checkToolUsed)
}

// ChargeNothing wants no charge at all, however the request ended.
func ChargeNothing() Matcher {
	return Matcher{"charge nothing", func(r *reading) Judgement {
		j := Judgement{Arithmetic: evidence.Dollars(decimal.Zero)}
		if r.near(*r.Money.Charged, decimal.Zero, 1) {
			return j
		}
		return j.wrongCharge(r, evidence.ChargeUndue, "the request must cost nothing")
	}}.after(checkChargeRead)
}

func judgeFee(r *reading, counts []int, each decimal.Decimal) Judgement {
	money := r.money()
	if found := unread(r, money.Charged, money.Control); found != nil {
		return Judgement{Findings: found}
	}
	fee := money.Charged.Sub(*money.Control)
	matched := slices.IndexFunc(counts, func(count int) bool { return r.near(fee, each.Mul(whole(count)), 2) })
	count := counts[max(matched, 0)]
	due := each.Mul(whole(count))
	j := Judgement{Arithmetic: fmt.Sprintf("%s = tokens %s + %d × %s",
		evidence.Dollars(money.Control.Add(due)), evidence.Dollars(*money.Control), count, evidence.Price(each))}
	if j.due = money.Control.Add(due); matched >= 0 {
		if len(counts) > 1 {
			j.Choice = "billed " + evidence.Searches(count)
		}
		return j
	}
	switch {
	case isOnTariff(r, due):
		j.Findings = finding(evidence.ReferenceFailed,
			"the control is at fault, and not this case: with no search, tokens that cost %s were charged %s",
			evidence.Dollars(*money.TokenCost), evidence.Dollars(*money.Control))
		return j
	case r.near(fee, decimal.Zero, 2):
		return j.wrongCharge(r, evidence.FeeMissing, "the search fee is missing")
	case fee.IsNegative():
		return j.wrongCharge(r, evidence.FeeWrong, "less than the same tokens cost with no search")
	case each.IsPositive() && r.near(fee, fee.DivRound(each, 0).Mul(each), 2):
		return j.wrongCharge(r, evidence.FeeWrong, "the fee is that of "+evidence.Searches(int(fee.DivRound(each, 0).IntPart())))
	case count > 0:
		return j.wrongCharge(r, evidence.FeeWrong, "the fee comes to "+evidence.Price(fee.DivRound(whole(count), 9))+" a search")
	}
	return j.wrongCharge(r, evidence.FeeWrong, "a fee of "+evidence.Dollars(fee)+" where none is due")
}

// isOnTariff reports whether the charge is a fee beside what plain requests show its tokens to cost.
func isOnTariff(r *reading, fee decimal.Decimal) bool {
	money := r.money()
	return money.TokenCost != nil && r.near(*money.Charged, money.TokenCost.Add(fee).Mul(whole(max(money.Requests, 1))), priceReadings)
}
