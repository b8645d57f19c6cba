package mutants

import (
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/guard"
)

// oddTariffs price tokens unlike the guard, and each charge follows the tariff. A fee for each request is among the freedoms.
func oddTariffs() []Gateway {
	const tariff = "advised.tariff"
	return []Gateway{
		correct("gives-no-cache-discount", readsAsInput()).at(guard.Claude, guard.Gemini),
		correct("has-a-minimum-charge", minimumCharge("0.05")).at(guard.Claude, guard.Gemini).keeping(tariff, "advised.money.sum"),
		correct("has-a-long-context-tier", longContextTier()).at(guard.Claude, guard.Gemini).keeping(tariff),
		correct("rounds-up-to-a-millionth", rounds(decimal.Decimal.RoundCeil, 6)).at(guard.Claude, guard.Muse).keeping(tariff),
		correct("rounds-up-to-a-cent", rounds(decimal.Decimal.RoundCeil, 2)).at(guard.Claude, guard.Gemini).keeping(tariff).hidingPrices(),
		correct("charges-a-flat-price", flatPrice("0.02")).at(guard.Claude, guard.Gemini).keeping(tariff).hidingPrices(),
	}
}

// hidingPrices marks a correct gateway whose tariff leaves some rules about prices unverified.
func (g Gateway) hidingPrices() Gateway {
	g.hidesPrices = true
	return g
}

func rounds(round func(decimal.Decimal, int32) decimal.Decimal, places int32) change {
	return charges(func(amount decimal.Decimal, _ guard.Usage) decimal.Decimal { return round(amount, places) })
}

func readsAsInput() change {
	return meters(func(b *bill) { b.Input, b.CacheRead = b.Input+b.CacheRead, 0 })
}

func minimumCharge(least string) change {
	return charges(func(amount decimal.Decimal, _ guard.Usage) decimal.Decimal {
		return decimal.Max(amount, dollars(least))
	})
}

// longContextTier doubles the prices of a prompt past 200,000 tokens, and trebles that of its output.
func longContextTier() change {
	return meters(func(b *bill) {
		if b.Input+b.CacheRead+b.CacheWrite > 200_000 {
			b.Input, b.CacheRead, b.CacheWrite, b.HourWrite = 2*b.Input, 2*b.CacheRead, 2*b.CacheWrite, 2*b.HourWrite
			b.Output *= 3
		}
	})
}

// flatPrice charges one amount for any tokens, and the searches on top.
func flatPrice(each string) change {
	return all(meters(func(b *bill) { b.Usage = guard.Usage{Searches: b.Searches} }), surcharge(each))
}
