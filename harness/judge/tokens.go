package judge

import (
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// priceReadings is how many readings' tolerance a charge worked out from an
// inferred token price carries: two for the charges, and up to six for the
// price, which is scaled from a span of 20,000 tokens to as many as 60,000.
const priceReadings = 8

func perMillion(tokenPrice decimal.Decimal) string {
	return "$" + price(tokenPrice.Shift(6).Round(6)) + "/M"
}

// canSee reports whether an amount stands clear of the meter's tolerance, without
// which a check of it could not fail.
func (x *exchange) canSee(amount decimal.Decimal) bool {
	if x.near(amount, decimal.Zero, 2*priceReadings) {
		x.add(evidence.Unverified, evidence.CheckCharge, "the tokens under test cost too little to be seen through meter.tolerance")
		return false
	}
	return true
}

// wantOrdinaryInput compares with the same reply on fewer input tokens, so that
// a wrong search fee is not laid at a rule about tokens.
func (x *exchange) wantOrdinaryInput() {
	money := x.money()
	if !x.have(money.Charged, money.Lighter, money.InputPrice) || !x.canSee(money.InputPrice.Mul(whole(money.ExtraTokens))) {
		return
	}
	expected := func(tokens int64) decimal.Decimal { return money.Lighter.Add(money.InputPrice.Mul(whole(tokens))) }
	tokens, toolTokens := money.ExtraTokens, x.sent().reply().Usage.ToolPrompt
	if toolTokens > 0 {
		x.Choice = "tool-prompt tokens not billed"
		if x.near(*money.Charged, expected(tokens+toolTokens), priceReadings) {
			x.Choice, tokens = "tool-prompt tokens billed", tokens+toolTokens
		}
	}
	x.Arithmetic = fmt.Sprintf("%s = the same reply on fewer tokens %s + %d input tokens × %s",
		evidence.Dollars(expected(tokens)), evidence.Dollars(*money.Lighter), tokens, perMillion(*money.InputPrice))
	if !x.near(*money.Charged, expected(tokens), priceReadings) {
		billed := money.Charged.Sub(*money.Lighter).DivRound(*money.InputPrice, 0)
		x.wrongCharge(fmt.Sprintf("%s of those input tokens were billed", billed))
	}
}

// wantExactSum works one small charge out from a larger one, which a gateway
// that rounds does not round by the same amount.
func (x *exchange) wantExactSum() {
	money := x.money()
	if !x.have(money.Charged, money.Lighter, money.InputPrice) {
		return
	}
	times := max(money.Requests, 1)
	each := money.Lighter.Add(money.InputPrice.Mul(whole(money.ExtraTokens)))
	if money.Tolerance.IsPositive() && !x.canSee(each) {
		return
	}
	x.Arithmetic = fmt.Sprintf("%s = %d × %s", evidence.Dollars(each.Mul(whole(times))), times, evidence.Dollars(each))
	if !x.near(*money.Charged, each.Mul(whole(times)), priceReadings*times) {
		x.wrongCharge("small charges do not add up")
	}
}

// wantCacheOnce needs no cache prices: a read costs something and at most an
// input token, and a write at most two, as no provider asks more.
func (x *exchange) wantCacheOnce(terms Terms) {
	money := x.money()
	if !x.have(money.Charged, money.Unwritten, money.Lighter, money.InputPrice) {
		return
	}
	usage := x.sent().reply().Usage
	// Reads are usually a tenth of the input price.
	if !x.canSee(money.InputPrice.Mul(whole(usage.CacheRead + usage.CacheWrite)).Shift(-1)) {
		return
	}
	check := func(kind string, tokens int64, cost decimal.Decimal, declared *decimal.Decimal, ceiling int) {
		most := money.InputPrice.Mul(whole(tokens * int64(ceiling)))
		expected := fmt.Sprintf("more than nothing and at most %s for %d cache %s", evidence.Dollars(most), tokens, kind)
		right := !x.near(cost, decimal.Zero, 2) && cost.IsPositive() && (cost.LessThan(most) || x.near(cost, most, priceReadings))
		if declared != nil {
			exact := declared.Mul(whole(tokens))
			expected = fmt.Sprintf("%s = %d cache %s × %s", evidence.Dollars(exact), tokens, kind, perMillion(*declared))
			right = x.near(cost, exact, 2)
		}
		if tokens > 0 && !right {
			x.mismatch(evidence.CheckCharge, "cache "+kind+" were not billed once", expected, evidence.Dollars(cost))
		}
	}
	check("reads", usage.CacheRead, money.Unwritten.Sub(*money.Lighter), terms.CacheReadPrice, 1)
	check("writes", usage.CacheWrite, money.Charged.Sub(*money.Unwritten), terms.CacheWritePrice, 2)
	// Only the cached tokens' share is compared, since the rest belongs to other rules.
	if twinCharged, known := x.twinCharge(); known && x.have(x.Twin.Money.Lighter) {
		if own, twins := money.Charged.Sub(*money.Lighter), twinCharged.Sub(*x.Twin.Money.Lighter); !x.near(own, twins, 4) {
			x.mismatch(
				evidence.CheckCharge,
				"the same cached tokens cost another amount in the twin",
				evidence.Dollars(twins),
				evidence.Dollars(own),
			)
		}
	}
}
