// Package meter reads what a gateway charged.
package meter

import (
	"context"
	"net/http"

	"github.com/shopspring/decimal"
)

// Meter opens tabs. Implement it to read a ledger of your own; it is called
// from many goroutines unless its abilities say OneAtATime.
type Meter interface {
	Abilities() Abilities
	// Open starts a tab. Meters without accounts ignore the balance.
	Open(ctx context.Context, balance decimal.Decimal) (Tab, error)
}

// Abilities says what a meter can show. A rule that needs more is unverified.
type Abilities struct {
	// Accounts is set where each tab has its own key and balance.
	Accounts bool
	// ProvesZero is set where a request that cost nothing reads as zero, and
	// not as silence.
	ProvesZero bool
	SeesHolds  bool
	// OneAtATime is set where charges cannot be told apart, so that only one
	// tab may be open, with no other traffic beside it.
	OneAtATime bool
	// Immediate is set where the charge comes with the reply, so that there is
	// nothing to wait for.
	Immediate bool
}

// Tab gathers the charges of one or more exchanges. It is safe for concurrent use.
type Tab interface {
	// Key is the API key to send, or "" for the target's own.
	Key() string
	// Add puts a finished exchange on the tab.
	Add(exchange Exchange)
	// Read gives what the tab shows now. It is polled until readings agree.
	Read(ctx context.Context) (Reading, error)
	// Close gives back whatever the tab took from the gateway.
	Close(ctx context.Context) error
}

// Exchange is what a meter may need to find one request's charge.
type Exchange struct {
	// Token is in the request's prompt, and in that of no other tab.
	Token string
	// ID is the top-level id of the reply that the client got, if it had one.
	ID       string
	Streamed bool
	Status   int
	Header   http.Header
	// Body is the reply as it came: JSON, or an event stream.
	Body string
}

// Reading is what a tab shows, in dollars.
type Reading struct {
	// Silent is set where the meter has nothing to say yet, or never will. It
	// does not mean zero.
	Silent  bool
	Charged decimal.Decimal
	Held    decimal.Decimal
}

// silence also goes with every error, so that a failure cannot be taken for a charge of zero.
func silence() Reading { return Reading{Silent: true} }

// sharedKey is the part of a tab that uses the target's own key, and takes nothing from the gateway.
type sharedKey struct{}

func (sharedKey) Key() string                 { return "" }
func (sharedKey) Close(context.Context) error { return nil }

// refused reports whether the gateway turned the request down, and so may have no figure for it. A request that
// got no reply at all may have been served.
func refused(exchange Exchange) bool { return exchange.Status >= http.StatusMultipleChoices }

// requestID gives the id under which the gateway files an exchange: a header's value if one is named.
func requestID(exchange Exchange, header string) string {
	if header != "" {
		return exchange.Header.Get(header)
	}
	return exchange.ID
}

// tally sets the figures that have shown against the exchanges that they are for.
type tally struct {
	served, refused int
	paid, free      int
	sum             decimal.Decimal
}

func (t *tally) expect(exchange Exchange) {
	if refused(exchange) {
		t.refused++
	} else {
		t.served++
	}
}

func (t *tally) add(amount decimal.Decimal) {
	if amount.IsZero() {
		t.free++
	} else {
		t.paid++
	}
	t.sum = t.sum.Add(amount)
}

// readingOf adds tallies up. It is silent until something has shown, and until every served exchange has.
func readingOf(tallies []tally) Reading {
	reading := silence()
	for _, t := range tallies {
		// A figure of zero may be a refusal's, and then says nothing of a served exchange.
		if t.paid+max(0, t.free-t.refused) < t.served {
			return silence()
		}
		if t.paid+t.free > 0 {
			reading = Reading{Charged: reading.Charged.Add(t.sum)}
		}
	}
	return reading
}
