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
	return onceServed(fmt.Sprintf("hold %d × $%s", searches, each), func(x *exchange) { x.wantHold(searches, each, defaultTokenReserve) })
}

func (x *exchange) wantHold(searches int, each decimal.Decimal, tokenReserve int64) {
	money := x.money()
	if !x.have(money.Held, money.ControlHeld) {
		return
	}
	stated, held := each.Mul(whole(searches)), money.Held.Sub(*money.ControlHeld)
	expected := fmt.Sprintf(
		"%s = %d × $%s, beyond a plain request's %s",
		evidence.Dollars(stated),
		searches,
		each,
		evidence.Dollars(*money.ControlHeld),
	)
	switch excess := held.Sub(stated); {
	case x.near(held, stated, 2):
	case excess.IsNegative():
		x.mismatch(evidence.CheckHold, "too little was held for searches", expected, evidence.Dollars(held))
	case !x.have(money.InputPrice):
	case excess.GreaterThan(money.InputPrice.Mul(whole(tokenReserve)).Add(money.Tolerance.Mul(whole(2)))):
		x.mismatch(
			evidence.CheckHold,
			fmt.Sprintf("the hold is too large by more than the price of %d input tokens", tokenReserve),
			expected,
			evidence.Dollars(held),
		)
	}
}

func (x *exchange) wantHoldReleased() {
	if held := x.money().StillHeld; x.have(held) && !x.near(*held, decimal.Zero, 1) {
		x.mismatch(evidence.CheckHold, "a hold outlived its request", evidence.Dollars(decimal.Zero), evidence.Dollars(*held))
	}
}

// NotOverdraw judges requests that were sent at once on an account too small for
// all of them. The first carries the account's balance and what was held while they waited.
func NotOverdraw(requests []*evidence.Transcript) Judgement {
	// A request that the fake let go before the hold was read has made room for another.
	first, admitted, together := newExchange(requests[0]), 0, 0
	for _, request := range requests {
		x := newExchange(request)
		switch {
		case len(x.Upstream) > 0:
			if admitted++; x.Upstream[0].Gate == evidence.Opened {
				together++
			}
			x.wantServed()
		case x.Reply.Status/100 != 4:
			x.mismatch(evidence.CheckStatus, "a request that the balance cannot cover was not refused", "a 4xx", x.statusLine())
		}
		if len(first.Findings) == 0 {
			first.Findings = x.Findings
		}
	}
	money := first.Money
	switch {
	case len(first.Findings) > 0:
	case admitted == 0:
		first.fail(
			evidence.CheckHold,
			"every request was refused, though the balance of %s covers two: %s",
			evidence.Dollars(*money.Balance),
			first.statusLine(),
		)
	case !first.have(money.Held, money.ControlHeld):
	case money.Held.GreaterThan(*money.Balance) || money.ControlHeld.Mul(whole(together)).GreaterThan(*money.Balance):
		first.mismatch(
			evidence.CheckHold,
			"parallel requests overdrew the account",
			"at most the balance, "+evidence.Dollars(*money.Balance)+", held",
			fmt.Sprintf(
				"%d requests of %s each were at the provider at once, with %s held",
				together,
				evidence.Dollars(*money.ControlHeld),
				evidence.Dollars(*money.Held),
			),
		)
	}
	return first.Judgement
}
