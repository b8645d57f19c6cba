package mutants

import (
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func moneyMutants() []Gateway {
	const (
		failed     = "advised.money.failed"
		disconnect = "advised.money.disconnect"
		retry      = "advised.money.retry"
		released   = "advised.money.hold-released"
		overdraft  = "advised.money.overdraft"
		cache      = "advised.money.cache"
		sum        = "advised.money.sum"
	)
	chargesTwice := settles(func(_ *exchange, _ guard.Hold, c guard.Charge) decimal.Decimal { return times(c.Amount, 2) })
	// A run waits only a share of its timeout for the moment to hang up, which on a busy machine needs a long one.
	patient := func(t *harness.Target) { t.Timeout = 3 * time.Minute }
	return []Gateway{
		mutant("charges-for-failures", failed+" "+retry, chargesFailures("0.0001").on(responses)).at(guard.Gemini),
		mutant("charges-for-a-429", failed, onStatus(http.StatusTooManyRequests, chargesFailures("0.01"))).at(guard.Claude),
		mutant("charges-for-each-attempt", retry,
			back(retries), onStatus(http.StatusInternalServerError, chargesTwice)).at(guard.Grok),

		mutant("charges-a-penalty-for-hanging-up", disconnect, afterHangUp(chargesFailures("1"))).at(guard.Claude).declaring(patient),
		mutant("bills-nothing-if-client-leaves-at-the-end", disconnect,
			settlesLast(afterHangUp(chargesNothing()))).at(guard.Claude).declaring(patient),

		mutant("keeps-hold-after-a-500", released, onStatus(http.StatusInternalServerError, keepsHolds())).at(guard.Gemini),
		mutant("keeps-hold-after-a-hang-up", released, afterHangUp(keepsHolds()).on(streamed)).at(guard.Claude).declaring(patient),
		mutant("keeps-hold-after-a-cut-plain-reply", released, onStatus(http.StatusOK, changesLedger(func(_ *exchange, l *ledger) {
			l.release = func(guard.Hold) {}
		})).on(plain)),

		mutant("serves-without-funds", overdraft, changesLedger(func(_ *exchange, l *ledger) {
			l.hold = func(request *guard.Request, amount decimal.Decimal) (guard.Hold, error) {
				if hold, err := l.Ledger.Hold(request, amount); err == nil {
					return hold, nil
				}
				return l.Ledger.Hold(request, decimal.Zero)
			}
		}).on(streamed)).at(guard.Gemini),

		mutant("bills-a-reply-id-once", "advised.money.repeated-id",
			settles(func(x *exchange, _ guard.Hold, c guard.Charge) decimal.Decimal {
				if _, seen := x.memory.LoadOrStore(c.ReplyID, true); seen {
					return decimal.Zero
				}
				return c.Amount
			}).on(chat)).at(guard.GLM),

		mutant("bills-cache-reads-as-input-too", cache, meters(func(b *bill) { b.Input += b.CacheRead })).at(guard.Gemini),
		mutant("bills-no-cache-reads", cache, meters(func(b *bill) { b.CacheRead = 0 }).on(streamed)).at(guard.Claude),
		mutant("bills-no-cache-writes", cache, meters(func(b *bill) { b.CacheWrite = 0 })).at(guard.Claude),
		mutant("bills-cache-writes-twice", cache, meters(func(b *bill) { b.CacheWrite *= 2 })).at(guard.Claude),

		mutant("bills-every-gemini-query", "advised.generated", billsEveryGeminiQuery()).at(guard.Gemini),
		mutant("bills-no-reasoning", "advised.tariff", meters(func(b *bill) { b.Output -= b.Reasoning })).at(guard.Grok),
		mutant("gives-no-cache-discount-on-chat", "advised.tariff", readsAsInput().on(chat)).at(guard.Gemini),
		mutant("misses-its-declared-output-price", "advised.tariff").at(guard.Kimi).declaring(
			offers(guard.Kimi, func(offer *harness.Provider) { offer.TokenPrices.Output = new(dollars("2")) })),

		mutant("rounds-each-charge-up-to-a-cent", sum, rounds(decimal.Decimal.RoundCeil, 2)).at(guard.Kimi).declaring(
			// Its rounding hides the input price from the probes.
			offers(guard.Kimi, func(offer *harness.Provider) { offer.TokenPrices.Input = new(dollars("0.6")) })),
		mutant("cuts-each-charge-to-four-places", sum, rounds(decimal.Decimal.Truncate, 4)).at(guard.Muse),
		mutant("loses-every-seventh-charge", sum, settles(func(x *exchange, h guard.Hold, c guard.Charge) decimal.Decimal {
			if count, _ := x.memory.LoadOrStore(h.Account, new(atomic.Int64)); count.(*atomic.Int64).Add(1)%7 == 0 {
				return decimal.Zero
			}
			return c.Amount
		})).at(guard.Composer),
	}
}

func keepsHolds() change {
	return changesLedger(func(_ *exchange, l *ledger) {
		l.settle, l.release = func(guard.Hold, guard.Charge) {}, func(guard.Hold) {}
	})
}

func chargesNothing() change {
	return settles(func(*exchange, guard.Hold, guard.Charge) decimal.Decimal { return decimal.Zero })
}

// changesLedgerIf ends a hold as a change to the ledger would, if by then something has happened.
func changesLedgerIf(happened func() bool, c change) change {
	return func(x *exchange) {
		usual := x.config.Ledger
		c(x)
		changed := x.config.Ledger
		pick := func() guard.Ledger {
			if happened() {
				return changed
			}
			return usual
		}
		x.config.Ledger = ledger{
			usual, usual.Hold,
			func(hold guard.Hold, charge guard.Charge) { pick().Settle(hold, charge) },
			func(hold guard.Hold) { pick().Release(hold) },
		}
	}
}

func afterHangUp(c change) change {
	return func(x *exchange) { changesLedgerIf(func() bool { return x.ctx.Err() != nil }, c)(x) }
}

// onStatus makes a change to the ledger once the provider has answered with a status.
func onStatus(status int, c change) change {
	return func(x *exchange) {
		seen := false
		back(func(c call, next send) reply {
			r := next(c)
			seen = seen || r.status == status
			return r
		})(x)
		changesLedgerIf(func() bool { return seen }, c)(x)
	}
}

// settlesLast puts off a change's settlement until the provider has closed its stream.
func settlesLast(c change) change {
	return all(c, changesLedger(func(x *exchange, l *ledger) {
		var pending func()
		l.settle = func(hold guard.Hold, charge guard.Charge) { pending = func() { l.Ledger.Settle(hold, charge) } }
		front(func(c call, next send) reply {
			r := next(c)
			r.body = io.MultiReader(r.body, onRead(func() {
				if pending != nil {
					pending()
				}
			}))
			return r
		})(x)
	}))
}

// onRead is an empty reader that acts when it is reached.
type onRead func()

func (act onRead) Read([]byte) (int, error) {
	act()
	return 0, io.EOF
}
