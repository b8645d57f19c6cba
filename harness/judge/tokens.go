package judge

import (
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

func checkTokenAmountsRead(r *reading) findings {
	money := r.money()
	return unread(r, money.Charged, money.OnFewerTokens, money.InputPrice)
}

// billOrdinaryInput compares with the same reply on fewer input tokens, so that
// a wrong search fee is not laid at a rule about tokens.
func billOrdinaryInput() Matcher {
	return Matcher{"bill what was retrieved as ordinary input tokens", func(r *reading) (j Judgement) {
		money := r.Money
		if j.Findings = tooSmallToSee(r, money.InputPrice.Mul(whole(money.ExtraTokens))); j.Findings != nil {
			return j
		}
		expected := func(tokens int64) decimal.Decimal {
			return money.OnFewerTokens.Add(money.InputPrice.Mul(whole(tokens)))
		}
		tokens := money.ExtraTokens
		if toolTokens := r.sent().reply().Usage.ToolPrompt; toolTokens > 0 {
			j.Choice = "tool-prompt tokens not billed"
			if r.near(*money.Charged, expected(tokens+toolTokens), priceReadings) {
				j.Choice, tokens = "tool-prompt tokens billed", tokens+toolTokens
			}
		}
		j.Arithmetic = fmt.Sprintf("%s = the same reply on fewer tokens %s + %d input tokens × %s",
			evidence.Dollars(expected(tokens)), evidence.Dollars(*money.OnFewerTokens), tokens, perMillion(*money.InputPrice))
		if j.due = expected(tokens); r.near(*money.Charged, j.due, priceReadings) {
			return j
		}
		billed := money.Charged.Sub(*money.OnFewerTokens).DivRound(*money.InputPrice, 0)
		return j.wrongCharge(r, evidence.TokensMisbilled, fmt.Sprintf("%s of those input tokens were billed", billed))
	}}.after(checkTokenAmountsRead)
}

// addUpExactly works one small charge out from a larger one, which a gateway
// that rounds does not round by the same amount.
func addUpExactly() Matcher {
	return Matcher{"add small charges up exactly", func(r *reading) Judgement {
		money, times := r.Money, max(r.Money.Requests, 1)
		each := money.OnFewerTokens.Add(money.InputPrice.Mul(whole(money.ExtraTokens)))
		if found := tooSmallToSee(r, each); found != nil && money.Tolerance.IsPositive() {
			return Judgement{Findings: found}
		}
		sum := each.Mul(whole(times))
		j := Judgement{Arithmetic: fmt.Sprintf("%s = %d × %s", evidence.Dollars(sum), times, evidence.Dollars(each))}
		if j.due = sum; r.near(*money.Charged, sum, priceReadings*times) {
			return j
		}
		return j.wrongCharge(r, evidence.SumInexact, "small charges do not add up")
	}}.after(checkTokenAmountsRead)
}

// billCacheOnce needs no cache prices: a read costs something and at most an
// input token, and a write at most two, as no provider asks more.
func billCacheOnce(terms Terms) Matcher {
	return newMatcher("bill cached tokens once", func(r *reading) findings {
		money, usage := r.Money, r.sent().reply().Usage
		if found := unread(r, money.WithoutCacheWrites); found != nil {
			return found
		}
		// Reads are usually a tenth of the input price.
		if found := tooSmallToSee(r, money.InputPrice.Mul(whole(usage.CacheRead+usage.CacheWrite)).Shift(-1)); found != nil {
			return found
		}
		return slices.Concat(
			checkCacheCost(r, "reads", usage.CacheRead, money.WithoutCacheWrites.Sub(*money.OnFewerTokens), terms.CacheReadPrice, 1),
			checkCacheCost(r, "writes", usage.CacheWrite, money.Charged.Sub(*money.WithoutCacheWrites), terms.CacheWritePrice, 2),
			firstFindings(r, checkTwinServed, checkBothChargesRead, checkSameCacheCost))
	}).after(checkTokenAmountsRead)
}

func checkCacheCost(r *reading, kind string, tokens int64, cost decimal.Decimal, declared *decimal.Decimal, mostInputs int64) findings {
	most := r.Money.InputPrice.Mul(whole(tokens * mostInputs))
	expected := fmt.Sprintf("more than nothing and at most %s for %d cache %s", evidence.Dollars(most), tokens, kind)
	right := !r.near(cost, decimal.Zero, 2) && cost.IsPositive() && (cost.LessThan(most) || r.near(cost, most, priceReadings))
	exact := most
	if declared != nil {
		exact = declared.Mul(whole(tokens))
		expected = fmt.Sprintf("%s = %d cache %s × %s", evidence.Dollars(exact), tokens, kind, perMillion(*declared))
		right = r.near(cost, exact, 2)
	}
	if tokens == 0 || right {
		return nil
	}
	found := mismatch(evidence.CacheMisbilled, "cache "+kind+" were not billed once", expected, evidence.Dollars(cost))
	found[0].Dollars = cost.Sub(exact).Round(12).String()
	return found
}

// checkSameCacheCost compares only the cached tokens' share, since the rest belongs to other rules.
func checkSameCacheCost(r *reading) findings {
	if found := unread(r, r.Twin.Money.OnFewerTokens); found != nil {
		return found
	}
	own, twins := r.Money.Charged.Sub(*r.Money.OnFewerTokens), r.Twin.Money.Charged.Sub(*r.Twin.Money.OnFewerTokens)
	if r.near(own, twins, 4) {
		return nil
	}
	found := mismatch(evidence.CacheMisbilled, "the same cached tokens cost another amount in the twin", evidence.Dollars(twins), evidence.Dollars(own))
	found[0].Dollars = own.Sub(twins).Round(12).String()
	return found
}
