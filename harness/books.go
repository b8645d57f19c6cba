package harness

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// floatDust is the default tolerance: it absorbs figures such as
// 0.0045000000000000005, and nothing that anyone could bill.
var floatDust = decimal.New(1, -9)

// books keeps a session's tabs, and knows when their charges have settled. Its
// methods do nothing on a nil books, which is a session with no meter.
type books struct {
	session *Session
	meter   meter.Meter
	can     meter.Abilities
	config  meter.Config

	mutex sync.Mutex
	tabs  []*tab
	// unsettled are the tabs whose exchanges are over and whose charges are still to be read.
	unsettled []*tab
	sentinels []*tab
	// lag is how long a sentinel's charge took to show.
	lag   time.Duration
	alone calibration
}

// tab is a meter's tab with its latest reading.
type tab struct {
	meter.Tab
	// gap is why the tab could not be opened, and unread why it has no reading.
	gap, unread *evidence.Finding
	reading     meter.Reading
	// ended is when its last exchange was over, and changed when a reading last differed from the one before.
	ended, changed time.Time
	// lent marks a tab that its owner reads, and the books do not.
	lent bool
}

func newBooks(session *Session, reader meter.Meter, config meter.Config) *books {
	return &books{session: session, meter: reader, can: reader.Abilities(), config: config}
}

func (b *books) toleranceFor(expect scenarios.Expect) decimal.Decimal {
	switch {
	case b.config.Tolerance != nil:
		return *b.config.Tolerance
	case expect.Charge == scenarios.ExactSum && b.can.Accounts:
		// A ledger's own balance is what this rule wants exact.
		return decimal.Zero
	}
	return floatDust
}

func meterError(message string) *evidence.Finding {
	return &evidence.Finding{Status: evidence.Error, Check: evidence.CheckCharge, Message: message}
}

func (b *books) open(ctx context.Context, balance decimal.Decimal) *tab {
	if b.alone.gap != nil {
		return &tab{gap: b.alone.gap}
	}
	opened, err := b.meter.Open(ctx, balance)
	if err != nil {
		return &tab{gap: meterError("the meter failed: " + err.Error())}
	}
	t := &tab{Tab: opened, unread: meterError("the charge was not read")}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.tabs = append(b.tabs, t)
	return t
}

// add puts a turn on its tab.
func (b *books) add(t *turn) {
	// A meter that is silent on free requests would wait for Kimi's search for ever.
	if t.tab == nil || t.tab.gap != nil || !t.API.Describe().CallsModel && !t.step.Expect.ReadsMoney() {
		return
	}
	exchange := meter.Exchange{Token: t.Token, Streamed: t.Streamed, Status: t.Reply.Status, Header: t.Reply.Header, Body: t.Reply.Body}
	if t.Reply.Status == http.StatusOK && (b == nil || !b.can.Accounts) {
		exchange.ID = wire.ReplyID(t.API, judge.Folded(t.Transcript).JSON)
	}
	t.tab.Add(exchange)
}

// finish marks a tab's exchanges as over.
func (b *books) finish(ctx context.Context, t *tab) {
	switch {
	case b == nil || t == nil || t.gap != nil || t.lent:
	case b.can.OneAtATime:
		b.settleAlone(ctx, t)
	default:
		b.mutex.Lock()
		defer b.mutex.Unlock()
		t.ended, b.unsettled = time.Now(), append(b.unsettled, t)
	}
}

// readHold gives nil where the hold cannot be read.
func (b *books) readHold(ctx context.Context, t *tab) *decimal.Decimal {
	if b == nil || t == nil || t.gap != nil || !b.can.SeesHolds {
		return nil
	}
	reading, err := t.Read(ctx)
	if err != nil {
		return nil
	}
	return &reading.Held
}

// read takes a new reading and reports whether it agrees with the last.
func (t *tab) read(ctx context.Context) bool {
	before, wasRead := t.reading, t.unread == nil || t.reading.Silent
	reading, err := t.Read(ctx)
	switch t.reading, t.unread = reading, nil; {
	case err != nil:
		t.reading, t.unread, t.changed = meter.Reading{}, meterError("the meter failed: "+err.Error()), time.Now()
		return false
	case reading.Silent:
		t.unread = unverified("the meter shows no charge for this request, which is not the same as a charge of zero")
	}
	agrees := wasRead && before.Silent == reading.Silent && before.Charged.Equal(reading.Charged) && before.Held.Equal(reading.Held)
	if !agrees {
		t.changed = time.Now()
	}
	return agrees
}

func (t *tab) showsCharge() bool { return t.unread == nil && !t.reading.Charged.IsZero() }

// close cleans up even after an interrupt, but does not wait long for a gateway that has hung.
func (b *books) close(tabs []*tab) {
	ctx, cancel := context.WithTimeout(context.Background(), b.session.patience())
	defer cancel()
	inParallel(len(tabs), b.session.workers, func(i int) { _ = tabs[i].Close(ctx) })
}
