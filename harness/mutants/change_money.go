package mutants

import (
	"strings"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard"
)

// bill is a charge in the making.
type bill struct {
	guard.Usage
	request *guard.Request
	// providerReply is the provider's reply as it came.
	providerReply string
}

// count gives the number at a path into the provider's reply, or the length of the array there.
func (b *bill) count(path string) int64 {
	json, _ := fold(b.request.UpstreamAPI, b.providerReply)
	found := gjson.Get(json, path)
	if found.IsArray() {
		return int64(len(found.Array()))
	}
	return found.Int()
}

// mentions counts how often some text stands in the provider's reply.
func (b *bill) mentions(text string) int64 { return int64(strings.Count(b.providerReply, text)) }

// first gives the first number under a key in the provider's reply.
func (b *bill) first(key string) int64 {
	_, rest, _ := strings.Cut(b.providerReply, `"`+key+`":`)
	return gjson.Parse(rest).Int()
}

type tariff struct {
	hold   func(*guard.Request) decimal.Decimal
	charge func(*guard.Request, guard.Usage) decimal.Decimal
}

func (t tariff) Hold(request *guard.Request) decimal.Decimal { return t.hold(request) }
func (t tariff) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	return t.charge(request, usage)
}

// meters changes what a reply is taken to have used.
func meters(alter func(*bill)) change {
	return func(x *exchange) {
		inner := x.config.Tariff
		x.keepsReply = true
		x.config.Tariff = tariff{inner.Hold, func(request *guard.Request, usage guard.Usage) decimal.Decimal {
			b := &bill{usage, request, x.providerReply.String()}
			alter(b)
			return inner.Charge(request, b.Usage)
		}}
	}
}

// billsSearches takes the number of searches from somewhere else.
func billsSearches(count func(*bill) int64) change {
	return meters(func(b *bill) { b.Searches = count(b) })
}

// billsEach bills a search for each thing at a path into the provider's reply.
func billsEach(path string) change {
	return billsSearches(func(b *bill) int64 { return b.count(path) })
}

func billsAtMost(n int64) change {
	return billsSearches(func(b *bill) int64 { return min(b.Searches, n) })
}
func billsAtLeast(n int64) change {
	return billsSearches(func(b *bill) int64 { return max(b.Searches, n) }).on(has(searchTool))
}

func billsWithinMaxUses() change {
	return billsSearches(func(b *bill) int64 { return min(b.Searches, b.request.MaxUses) }).on(has(searchTool + ".max_uses"))
}

func firstSearchIsFree() change {
	return billsSearches(func(b *bill) int64 { return max(b.Searches-1, 0) })
}

// charges changes the amount.
func charges(alter func(amount decimal.Decimal, usage guard.Usage) decimal.Decimal) change {
	return func(x *exchange) {
		inner := x.config.Tariff
		x.config.Tariff = tariff{inner.Hold, func(request *guard.Request, usage guard.Usage) decimal.Decimal {
			return alter(inner.Charge(request, usage), usage)
		}}
	}
}

func dollars(amount string) decimal.Decimal { return decimal.RequireFromString(amount) }

func times(price decimal.Decimal, n int64) decimal.Decimal { return price.Mul(decimal.NewFromInt(n)) }

func surcharge(extra string) change {
	return charges(func(amount decimal.Decimal, _ guard.Usage) decimal.Decimal { return amount.Add(dollars(extra)) })
}

func surchargePerSearch(extra string) change {
	return charges(func(amount decimal.Decimal, usage guard.Usage) decimal.Decimal {
		return amount.Add(times(dollars(extra), usage.Searches))
	})
}

// holds changes the amount that is reserved.
func holds(alter func(amount decimal.Decimal, request *guard.Request) decimal.Decimal) change {
	return func(x *exchange) {
		inner := x.config.Tariff
		x.config.Tariff = tariff{func(request *guard.Request) decimal.Decimal {
			return alter(inner.Hold(request), request)
		}, inner.Charge}
	}
}

// holdsSearches reserves another number of searches for a request that may search.
func holdsSearches(count func(*guard.Request) int64) change {
	tokensOnly := guard.NewTariff()
	return holds(func(_ decimal.Decimal, request *guard.Request) decimal.Decimal {
		bare := *request
		bare.Search = false
		return tokensOnly.Hold(&bare).Add(times(guard.PricesOf(request.Provider).Search, count(request)))
	}).on(has(searchTool))
}

func holdsExactly(n int64) change { return holdsSearches(func(*guard.Request) int64 { return n }) }

func holdsMaxUses() change {
	return holdsSearches(func(r *guard.Request) int64 { return r.MaxUses }).on(has(searchTool + ".max_uses"))
}

// ledger is another ledger with some of its calls replaced.
type ledger struct {
	guard.Ledger
	hold    func(*guard.Request, decimal.Decimal) (guard.Hold, error)
	settle  func(guard.Hold, guard.Charge)
	release func(guard.Hold)
}

func (l ledger) Hold(r *guard.Request, amount decimal.Decimal) (guard.Hold, error) {
	return l.hold(r, amount)
}
func (l ledger) Settle(hold guard.Hold, charge guard.Charge) { l.settle(hold, charge) }
func (l ledger) Release(hold guard.Hold)                     { l.release(hold) }

// changesLedger lets alter replace the functions of l. It can reach the unchanged ones through l.Ledger.
func changesLedger(alter func(x *exchange, l *ledger)) change {
	return func(x *exchange) {
		inner := x.config.Ledger
		changed := ledger{inner, inner.Hold, inner.Settle, inner.Release}
		alter(x, &changed)
		x.config.Ledger = changed
	}
}

// settles changes each charge as it is settled.
func settles(amount func(*exchange, guard.Hold, guard.Charge) decimal.Decimal) change {
	return changesLedger(func(x *exchange, l *ledger) {
		l.settle = func(hold guard.Hold, charge guard.Charge) {
			charge.Amount = amount(x, hold, charge)
			l.Ledger.Settle(hold, charge)
		}
	})
}

func chargesAtMostTheHold() change {
	return settles(func(_ *exchange, h guard.Hold, c guard.Charge) decimal.Decimal {
		return decimal.Min(c.Amount, h.Amount)
	})
}

func chargesTheHold() change {
	return settles(func(_ *exchange, h guard.Hold, _ guard.Charge) decimal.Decimal { return h.Amount })
}

// keepsTheRestHeld never gives back the part of a hold that the charge did not use.
func keepsTheRestHeld() change {
	return changesLedger(func(_ *exchange, l *ledger) {
		l.settle = func(hold guard.Hold, charge guard.Charge) {
			_, _ = l.Ledger.Hold(hold.Request, decimal.Max(hold.Amount.Sub(charge.Amount), decimal.Zero))
			l.Ledger.Settle(hold, charge)
		}
	})
}

// chargesFailures charges an amount where the hold should end at no charge.
func chargesFailures(amount string) change {
	return changesLedger(func(_ *exchange, l *ledger) {
		l.release = func(hold guard.Hold) { l.Ledger.Settle(hold, guard.Charge{Amount: dollars(amount)}) }
	})
}

// takesOnRefusal holds an amount for a refused request, and charges it or leaves it held.
func takesOnRefusal(amount string, charged bool) change {
	return func(x *exchange) {
		validates(func(request *guard.Request, refusals []guard.Refusal) []guard.Refusal {
			if len(refusals) > 0 {
				if hold, err := x.config.Ledger.Hold(request, dollars(amount)); err == nil && charged {
					x.config.Ledger.Settle(hold, guard.Charge{Amount: hold.Amount})
				}
			}
			return refusals
		})(x)
	}
}
