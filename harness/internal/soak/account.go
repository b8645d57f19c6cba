package soak

import (
	"fmt"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// account is one at the meter, with the least and the most that its requests may have cost.
type account struct {
	open func() *money.Tab
	// first is the number in the soak of its first request, and firstLabel describes that request.
	first      int
	firstLabel string

	mutex       sync.Mutex
	requests    int64
	least, most decimal.Decimal
}

func (a *account) owe(least, most decimal.Decimal) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.requests, a.least, a.most = a.requests+1, a.least.Add(least), a.most.Add(most)
}

// reconcile adds to the tally whatever the reading shows to be wrong.
func (a *account) reconcile(reading meter.Reading, tolerance decimal.Decimal, tally *Tally) {
	// A price comes from one reading of the meter, and a charge from another.
	slack := tolerance.Mul(decimal.NewFromInt(2 * a.requests))
	due := evidence.Dollars(a.most)
	if !a.least.Equal(a.most) {
		due = evidence.Dollars(a.least) + " to " + due
	}
	name := fmt.Sprintf("the account of request %d (%s)", a.first, a.firstLabel)
	if a.requests > 1 {
		name = fmt.Sprintf("an account with %d requests from number %d on", a.requests, a.first)
	}
	over, under := reading.Charged.Sub(a.most), a.least.Sub(reading.Charged)
	if over.GreaterThan(slack) || under.GreaterThan(slack) {
		tally.add(Tally{
			Mismatches: 1, Overcharge: decimal.Max(over, decimal.Zero), Undercharge: decimal.Max(under, decimal.Zero),
			Examples: []string{fmt.Sprintf("%s was charged %s, and owes %s", name, evidence.Dollars(reading.Charged), due)},
		})
	}
	if reading.Held.Abs().GreaterThan(slack) {
		tally.add(
			Tally{StuckHolds: 1, Stuck: reading.Held, Examples: []string{name + " still has " + evidence.Dollars(reading.Held) + " held"}},
		)
	}
	tally.add(Tally{Accounts: 1, Charged: reading.Charged})
}
