package judge

import (
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// defaultTokenReserve is how many input tokens' worth a hold may exceed the stated amount by.
const defaultTokenReserve = 1000

// Hold wants the price of that many searches reserved while the provider works,
// beyond what a plain request reserves.
func Hold(searches int, each decimal.Decimal) Matcher {
	return holdWithin(searches, each, defaultTokenReserve)
}

func holdWithin(searches int, each decimal.Decimal, tokenReserve int64) Matcher {
	return newMatcher(fmt.Sprintf("hold %d × $%s", searches, each), func(r *reading) findings {
		money := r.money()
		if found := unread(r, money.Held, money.ControlHeld); found != nil {
			return found
		}
		stated, held := each.Mul(whole(searches)), money.Held.Sub(*money.ControlHeld)
		if r.near(held, stated, 2) {
			return nil
		}
		expected := fmt.Sprintf("%s = %d × $%s, beyond a plain request's %s",
			evidence.Dollars(stated), searches, each, evidence.Dollars(*money.ControlHeld))
		if held.LessThan(stated) {
			return mismatch(evidence.HoldTooSmall, "too little was held for searches", expected, evidence.Dollars(held))
		}
		if found := unread(r, money.InputPrice); found != nil {
			return found
		}
		if most := stated.Add(money.InputPrice.Mul(whole(tokenReserve))); held.LessThan(most) || r.near(held, most, 2) {
			return nil
		}
		message := fmt.Sprintf("the hold is too large by more than the price of %d input tokens", tokenReserve)
		return mismatch(evidence.HoldTooLarge, message, expected, evidence.Dollars(held))
	}).after(checkServed)
}

func releaseHold() Matcher {
	return newMatcher("release its hold", func(r *reading) findings {
		held := r.money().StillHeld
		if found := unread(r, held); found != nil || r.near(*held, decimal.Zero, 1) {
			return found
		}
		return mismatch(evidence.HoldStuck, "a hold outlived its request", evidence.Dollars(decimal.Zero), evidence.Dollars(*held))
	})
}

// NotOverdraw judges requests that were sent at once on an account too small for all of them. Apply it
// to the first, which carries the account's balance and what was held while they waited.
func NotOverdraw(requests []*evidence.Transcript) Matcher {
	return newMatcher("hold no more than the balance", func(first *reading) findings {
		// A request that the fake let go before the hold was read has made room for another.
		admitted, together := 0, 0
		for _, request := range requests {
			if found := checkServedOrRefused(read(request)); found != nil {
				return found
			}
			if len(request.Upstream) > 0 {
				admitted++
			}
			if len(request.Upstream) > 0 && request.Upstream[0].Gate == evidence.Opened {
				together++
			}
		}
		money := first.Money
		balance := evidence.Dollars(*money.Balance)
		if admitted == 0 {
			return finding(evidence.HoldTooLarge, "every request was refused, though the balance of %s covers two: %s", balance, first.statusLine())
		}
		if found := unread(first, money.Held, money.ControlHeld); found != nil {
			return found
		}
		if decimal.Max(*money.Held, money.ControlHeld.Mul(whole(together))).LessThanOrEqual(*money.Balance) {
			return nil
		}
		return mismatch(evidence.Overdrawn, "parallel requests overdrew the account", "at most the balance, "+balance+", held",
			fmt.Sprintf("%d requests of %s each were at the provider at once, with %s held",
				together, evidence.Dollars(*money.ControlHeld), evidence.Dollars(*money.Held)))
	})
}

func checkServedOrRefused(r *reading) findings {
	if len(r.Upstream) > 0 {
		return checkServed(r)
	}
	if r.Reply.Status/100 != 4 {
		return mismatch(evidence.RefusalStatus, "a request that the balance cannot cover was not refused", "a 4xx", r.statusLine())
	}
	return nil
}
