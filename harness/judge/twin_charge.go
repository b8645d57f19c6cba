package judge

import (
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

func checkBothChargesRead(r *reading) findings {
	return unread(r, r.money().Charged, read(r.Twin).money().Charged)
}

// besideTwin makes a matcher that compares the charge with the twin's. Where they
// do not fit, it blames the one of the two that is off the tariff.
func besideTwin(wants string, searchPrice decimal.Decimal, compare func(*reading) Judgement) Matcher {
	fee := func(r *reading) decimal.Decimal { return searchPrice.Mul(whole(r.sent().reply().Searches)) }
	return Matcher{wants, func(r *reading) Judgement {
		j, twin := compare(r), read(r.Twin)
		if evidence.StatusOf(j.Findings) == evidence.Failed && twin.Money.TokenCost != nil && isOnTariff(r, fee(r)) && !isOnTariff(twin, fee(twin)) {
			j.Findings = finding(evidence.ReferenceFailed, "the twin is at fault, and not this case: it was charged %s, and not %s",
				evidence.Dollars(*twin.Money.Charged), evidence.Dollars(twin.Money.TokenCost.Add(fee(twin))))
		}
		return j
	}}.after(checkTwinServed, checkBothChargesRead)
}

func judgeSameCharge(r *reading) Judgement {
	each, times := *r.Twin.Money.Charged, max(r.Money.Requests, 1)
	expected := each.Mul(whole(times))
	j := Judgement{Arithmetic: evidence.Dollars(expected) + " = what its twin cost"}
	if times > 1 {
		j.Arithmetic = fmt.Sprintf("%s = %d × the twin's %s", evidence.Dollars(expected), times, evidence.Dollars(each))
	}
	if j.due = expected; r.near(*r.Money.Charged, expected, 2*times) {
		return j
	}
	return j.wrongCharge(r, evidence.ChargeDiffers, "the same reply was charged another amount")
}

func judgeSameFee(r *reading) Judgement {
	if found := unread(r, r.Money.Control, r.Twin.Money.Control); found != nil {
		return Judgement{Findings: found}
	}
	fee := r.Twin.Money.Charged.Sub(*r.Twin.Money.Control)
	expected := r.Money.Control.Add(fee)
	j := Judgement{Arithmetic: fmt.Sprintf("%s = tokens %s + the twin's fee %s",
		evidence.Dollars(expected), evidence.Dollars(*r.Money.Control), evidence.Dollars(fee))}
	if j.due = expected; r.near(*r.Money.Charged, expected, 4) {
		return j
	}
	return j.wrongCharge(r, evidence.FeeWrong, "the fee is not that of the same searches alone")
}

func (terms Terms) judgeAtMostFullCharge(r *reading) Judgement {
	full := *r.Twin.Money.Charged
	j := Judgement{Arithmetic: "at most " + evidence.Dollars(full) + ", the full price", due: full}
	switch charged := *r.Money.Charged; {
	case r.near(charged, full, 2):
		j.Choice = "billed in full"
	case charged.GreaterThan(full):
		return j.wrongCharge(r, evidence.ChargeTooHigh, "more than the whole reply costs")
	case charged.IsZero() && !terms.FreeHangUp && r.abandoned():
		j.Arithmetic = "more than nothing, and " + j.Arithmetic
		return j.wrongCharge(r, evidence.CallFree, evidence.HangUpFreeMessage)
	case r.near(charged, decimal.Zero, 1):
		j.Choice = "billed nothing"
	case charged.IsNegative():
		return j.wrongCharge(r, evidence.ChargeDiffers, "the account gained money")
	default:
		j.Choice = "billed in part"
	}
	return j
}
