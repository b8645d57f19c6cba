package judge

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// priceReadings is how many readings' tolerance a charge worked out from an
// inferred token price carries: two for the charges, and up to six for the
// price, which is scaled from a span of 20,000 tokens to as many as 60,000.
const priceReadings = 8

func whole[N int | int64](number N) decimal.Decimal { return decimal.NewFromInt(int64(number)) }

func (r *reading) money() *evidence.Money {
	if r.Money == nil {
		return &evidence.Money{}
	}
	return r.Money
}

// unread says why the meter did not give one of the amounts, or gives nil if it gave all.
func unread(r *reading, amounts ...*decimal.Decimal) findings {
	if !slices.Contains(amounts, nil) {
		return nil
	}
	if why := r.money().Missing; why != nil {
		return findings{*why}
	}
	return finding(evidence.MeterCannotSee, "the meter did not give the amounts that this check needs")
}

// checkChargeRead is for a matcher that needs the exchange's own charge.
func checkChargeRead(r *reading) findings { return unread(r, r.money().Charged) }

// near allows the meter's tolerance once for each reading that went into the amounts.
func (r *reading) near(a, b decimal.Decimal, readings int) bool {
	return a.Sub(b).Abs().LessThanOrEqual(r.money().Tolerance.Mul(whole(readings)))
}

// tooSmallToSee finds an amount within the meter's tolerance, of which a check could not fail.
func tooSmallToSee(r *reading, amount decimal.Decimal) findings {
	if !r.near(amount, decimal.Zero, 2*priceReadings) {
		return nil
	}
	return finding(evidence.MeterCannotSee, "the tokens under test cost too little to be seen through meter.tolerance")
}

// wrongCharge gives the judgement with a finding that sets its arithmetic against the charge.
func (j Judgement) wrongCharge(r *reading, code evidence.Code, why string) Judgement {
	j.Findings = mismatch(code, why, j.Arithmetic, evidence.Dollars(*r.Money.Charged))
	j.Findings[0].Dollars = r.Money.Charged.Sub(j.due).Round(12).String()
	return j
}

func perMillion(tokenPrice decimal.Decimal) string {
	return evidence.Price(tokenPrice.Shift(6).Round(6)) + "/M"
}
