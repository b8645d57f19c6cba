package guard

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/shopspring/decimal"
)

func nanodollars(n int64) decimal.Decimal { return decimal.New(n, -9) }

func TestLedgerConservesMoney(t *testing.T) {
	const opening, workers, steps = 50_000, 8, 400
	for seed := range uint64(10) {
		ledger := NewLedger().(*memoryLedger)
		account := ledger.Open(nanodollars(opening))
		var charged, refused atomic.Int64
		var group sync.WaitGroup
		for worker := range uint64(workers) {
			group.Go(func() {
				random := rand.New(rand.NewPCG(seed, worker))
				for range steps {
					amount := random.Int64N(20_000)
					hold, err := ledger.Hold(&Request{Account: account.ID}, nanodollars(amount))
					if err != nil {
						refused.Add(1)
						continue
					}
					if now, _ := ledger.Read(account.ID); now.Held.GreaterThan(now.Balance) {
						t.Errorf("seed %d: %s is held of %s", seed, now.Held, now.Balance)
					}
					if charge := min(random.Int64N(100), amount); charge%2 == 0 {
						ledger.Settle(hold, Charge{Amount: nanodollars(charge), ReplyID: "always the same"})
						charged.Add(charge)
					} else {
						ledger.Release(hold)
					}
					ledger.Settle(hold, Charge{Amount: nanodollars(1)})
				}
			})
		}
		group.Wait()
		end, _ := ledger.Read(account.ID)
		if want := nanodollars(opening - charged.Load()); !end.Balance.Equal(want) || !end.Held.IsZero() {
			t.Errorf("seed %d: balance %s with %s held; want %s with none", seed, end.Balance, end.Held, want)
		}
		if open := len(ledger.accounts[account.ID].holds); open != 0 || refused.Load() == 0 {
			t.Errorf("seed %d: %d holds are kept and %d were refused; want none and some", seed, open, refused.Load())
		}
	}
}

func TestDeletedAccountLeavesNothing(t *testing.T) {
	ledger := NewLedger().(*memoryLedger)
	account := ledger.Open(nanodollars(10))
	hold, err := ledger.Hold(&Request{Account: account.ID}, nanodollars(10))
	if err != nil || !ledger.Delete(account.ID) {
		t.Fatal("could not hold and delete:", err)
	}
	ledger.Settle(hold, Charge{Amount: nanodollars(1)})
	if kept := len(ledger.accounts) + len(ledger.idOfKey); kept != 0 {
		t.Errorf("%d entries are kept", kept)
	}
}
