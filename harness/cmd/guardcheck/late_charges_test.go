package main

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/guard"
)

// delayedLedger books a charge some time after its request, and perhaps more than once.
type delayedLedger struct {
	guard.Ledger
	delays func(guard.Charge) []time.Duration

	mutex  sync.Mutex
	booked map[string]decimal.Decimal
}

func (l *delayedLedger) Settle(hold guard.Hold, charge guard.Charge) {
	l.Release(hold)
	for _, delay := range l.delays(charge) {
		time.AfterFunc(delay, func() {
			l.mutex.Lock()
			defer l.mutex.Unlock()
			l.booked[hold.Account] = l.booked[hold.Account].Add(charge.Amount)
		})
	}
}

func (l *delayedLedger) Read(id string) (guard.Account, bool) {
	account, found := l.Ledger.Read(id)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	account.Balance = account.Balance.Sub(l.booked[id])
	return account, found
}

func delaying(t *testing.T, waits string, delays func(guard.Charge) []time.Duration) string {
	t.Helper()
	ledger := &delayedLedger{Ledger: guard.NewLedger(), delays: delays, booked: map[string]decimal.Decimal{}}
	return strings.Replace(frontedTarget(t, guard.Config{Ledger: ledger}, nil), ", quiet: 5ms, settle: 1s", waits, 1)
}

func TestASecondChargeAfterFiveSecondsIsSeen(t *testing.T) {
	t.Parallel()
	// With settle alone the watch is still ten seconds, and the accusation need not wait for thirty.
	target := delaying(t, ", settle: 12s", func(guard.Charge) []time.Duration { return []time.Duration{0, 5 * time.Second} })
	result, _ := runTarget(t, target, "--rules", "claude.price.search-empty")
	result.want(t, 1, "Verdict: failing")
}

func TestAChargeThatComesAfterTheWatchIsNotCalledMissing(t *testing.T) {
	t.Parallel()
	var charges atomic.Int64
	target := delaying(t, "", func(charge guard.Charge) []time.Duration {
		if charge.Usage.Searches == 2 && charges.Add(1) == 1 {
			return []time.Duration{11 * time.Second}
		}
		return []time.Duration{0}
	})
	result, _ := runTarget(t, target, "--rules", "claude.price.search-empty")
	if result.want(t, 0); charges.Load() == 0 {
		t.Error("no charge was late")
	}
}
