package money

import (
	"context"
	"net/http"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Tab gathers the charges of some exchanges, and holds its latest reading. It is an exchange.Account.
type Tab struct {
	Reading meter.Reading
	// Unusable is why the tab could not be opened, and Unread why it has no reading.
	Unusable, Unread *evidence.Finding

	ledger *Ledger
	tab    meter.Tab
	// ended is when its last exchange was over, and changed when a reading last differed from the one before.
	ended, changed time.Time
	closed         bool
}

// Key implements exchange.Account.
func (t *Tab) Key() string {
	if t.Unusable != nil {
		return ""
	}
	return t.tab.Key()
}

// Add implements exchange.Account.
func (t *Tab) Add(turn *exchange.Turn) {
	// A meter that is silent on free requests would wait for ever for one that calls no model.
	if t.Unusable != nil || !turn.API.Describe().CallsModel && !turn.Step.Expect.ReadsMoney() {
		return
	}
	reply := turn.Reply
	made := meter.Exchange{Token: turn.Token, Streamed: turn.Streamed, Status: reply.Status, Header: reply.Header, Body: reply.Body}
	if reply.Status == http.StatusOK && !t.ledger.Can.Accounts {
		made.ID = wire.ReplyID(turn.API, judge.Folded(turn.Transcript).JSON)
	}
	t.tab.Add(made)
}

// Held implements exchange.Account.
func (t *Tab) Held(ctx context.Context) *decimal.Decimal {
	if t.Unusable != nil || !t.ledger.Can.SeesHolds {
		return nil
	}
	reading, err := t.tab.Read(ctx)
	if err != nil {
		return nil
	}
	return &reading.Held
}

// Finish implements exchange.Account. A running total is read at once, and any other tab when the ledger settles.
func (t *Tab) Finish(ctx context.Context) {
	if t.ended = time.Now(); t.Unusable != nil {
		return
	}
	if t.ledger.Can.OneAtATime {
		t.ledger.settleOnTotal(ctx, t)
		return
	}
	t.ledger.mutex.Lock()
	defer t.ledger.mutex.Unlock()
	t.ledger.unsettled = append(t.ledger.unsettled, t)
}

// KeptOpen gives the tab as an account that a conversation's end does not finish.
func (t *Tab) KeptOpen() func() exchange.Account {
	return func() exchange.Account { return keptOpen{t} }
}

type keptOpen struct{ *Tab }

func (keptOpen) Finish(context.Context) {}

// TabOf gives the tab that a turn was made on, or nil.
func TabOf(turn *exchange.Turn) *Tab {
	if turn == nil {
		return nil
	}
	tab, _ := turn.Account.(*Tab)
	return tab
}

// Read takes a new reading and reports whether it agrees with the last.
func (t *Tab) Read(ctx context.Context) bool {
	before, wasRead := t.Reading, t.Unread == nil || t.Reading.Silent
	reading, err := t.tab.Read(ctx)
	if t.Reading, t.Unread = reading, nil; err != nil {
		t.Reading, t.Unread = meter.Reading{}, meterFailed("the meter failed: %v", err)
	} else if reading.Silent {
		t.Unread = cannotSee("the meter shows no charge for this request, which is not the same as a charge of zero")
	}
	agrees := err == nil && wasRead && before.Silent == reading.Silent && before.Charged.Equal(reading.Charged) && before.Held.Equal(reading.Held)
	if !agrees {
		t.changed = time.Now()
	}
	return agrees
}

func (t *Tab) showsCharge() bool { return t.Unread == nil && !t.Reading.Charged.IsZero() }
