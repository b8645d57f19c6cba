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
