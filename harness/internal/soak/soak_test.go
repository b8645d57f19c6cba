package soak_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/internal/soak"
	"github.com/guardcheck/guardcheck/scenarios"
)

// flakyLedger does something else with every nth hold that ends.
type flakyLedger struct {
	guard.Ledger
	nth     int64
	ended   atomic.Int64
	instead func(guard.Ledger, guard.Hold, guard.Charge)
}

func (l *flakyLedger) Release(hold guard.Hold) { l.Settle(hold, guard.Charge{}) }

func (l *flakyLedger) Settle(hold guard.Hold, charge guard.Charge) {
	if l.ended.Add(1)%l.nth == 0 {
		l.instead(l.Ledger, hold, charge)
		return
	}
	l.Ledger.Settle(hold, charge)
}

func flaky(nth int64, instead func(guard.Ledger, guard.Hold, guard.Charge)) harness.Target {
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		config.Ledger = &flakyLedger{Ledger: guard.NewLedger(), nth: nth, instead: instead}
		return guard.New(config)
	})
	target.Meter.Settle = 300 * time.Millisecond
	return target
}

func builtin(t *testing.T) *scenarios.Suite {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func run(t *testing.T, target harness.Target, options soak.Options) *soak.Result {
	t.Helper()
	result, err := soak.Run(t.Context(), builtin(t), target, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheGuardReconciles(t *testing.T) {
	result := run(t, harness.Reference(), soak.Options{Requests: 3000, Concurrency: 64, Seed: 1})
	if !result.Clean() || result.Requests != 3000 || result.Faults == 0 || result.HangUps == 0 || !result.Charged.IsPositive() || result.Latency.P50 <= 0 {
		t.Errorf("%+v", result)
	}
}

func TestASeedGivesOneMixAtAnyConcurrency(t *testing.T) {
	mix := func(seed uint64, concurrency int) [3]int {
		result := run(t, harness.Reference(), soak.Options{Requests: 300, Concurrency: concurrency, Seed: seed})
		return [3]int{result.Faults, result.HangUps, result.Accounts}
	}
	if first, again, other := mix(7, 8), mix(7, 32), mix(8, 32); first != again || first == other {
		t.Errorf("seed 7 gave %v and %v, and seed 8 %v", first, again, other)
	}
}

func TestOneLeakedHoldInAThousandIsCaught(t *testing.T) {
	leaky := flaky(1000, func(ledger guard.Ledger, hold guard.Hold, charge guard.Charge) {
		ledger.Settle(hold, charge)
		_, _ = ledger.Hold(hold.Request, hold.Amount)
	})
	result := run(t, leaky, soak.Options{Requests: 2000, Concurrency: 32, Seed: 1})
	if result.StuckHolds != 2 || result.Mismatches != 0 || !strings.Contains(result.Examples[0], "held") {
		t.Errorf("%+v", result)
	}
}

func TestRareWrongChargesAreCaughtEachWay(t *testing.T) {
	for _, amount := range []string{"1.5", "-1.5"} {
		off := decimal.RequireFromString(amount)
		result := run(t, flaky(500, func(ledger guard.Ledger, hold guard.Hold, charge guard.Charge) {
			charge.Amount = charge.Amount.Add(off)
			ledger.Settle(hold, charge)
		}), soak.Options{Requests: 600, Concurrency: 32, Seed: 1})
		if result.Mismatches != 1 || result.Overcharge.IsPositive() != off.IsPositive() || result.Undercharge.IsPositive() == off.IsPositive() {
			t.Errorf("off by %s: %+v", off, result)
		}
	}
}

func TestAWrongFeeIsNotTakenForThePrice(t *testing.T) {
	target := harness.Reference()
	target.Meter.Settle = 300 * time.Millisecond
	target.Providers = map[string]harness.Provider{"claude": {Model: "claude-opus-5", SearchPrice: new(decimal.RequireFromString("0.02"))}}
	if result := run(t, target, soak.Options{Requests: 100, Concurrency: 8}); !result.Undercharge.IsPositive() {
		t.Errorf("%+v", result)
	}
}

func TestAnInterruptedSoakAccusesNobody(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	result, err := soak.Run(ctx, builtin(t), harness.Reference(), soak.Options{Requests: 1_000_000, Concurrency: 16, Progress: func(done, _ int) {
		if done == 100 {
			interrupt()
		}
	}})
	if err != nil || !result.Interrupted || !result.Clean() || result.Requests < 100 || !result.Charged.IsPositive() {
		t.Errorf("%+v, %v", result, err)
	}
}
