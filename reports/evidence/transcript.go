// Package evidence is what a run saw and what was made of it: transcripts and
// findings. It knows no format, so that the judge imports no renderer.
package evidence

import (
	"net/http"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Transcript is one exchange: the client's request, each upstream call, the
// client's reply, the hold and the charge.
type Transcript struct {
	Role     Role     `json:"role"`
	Provider string   `json:"provider"`
	API      wire.API `json:"api"`
	Streamed bool     `json:"streamed"`
	// Token is the text in the prompt by which the fakes knew the request.
	Token    string  `json:"token,omitempty"`
	Request  Request `json:"request"`
	Upstream []Call  `json:"upstream"`
	Reply    Reply   `json:"reply"`
	Money    *Money  `json:"money,omitempty"`

	// Twin and Previous lead the matchers to the exchange that this one is
	// compared with, and to the turn before it. A report lists each on its own.
	Twin     *Transcript `json:"-"`
	Previous *Transcript `json:"-"`
	// Contract is the provider's entry in the run's suite.
	Contract *scenarios.Provider `json:"-"`
	// SearchTool is the JSON of the route's search tool, where the target writes it in a way of its own.
	SearchTool string `json:"-"`
}

// Role says why an exchange was made.
type Role string

// The roles of an exchange.
const (
	// Turn is one of the case's own requests.
	Turn Role = "turn"
	// Twin is the request that a case is compared with: the same, less the one
	// thing under test.
	Twin Role = "twin"
)

// Request is an HTTP request.
type Request struct {
	Method string      `json:"method"`
	URL    string      `json:"url"`
	Header http.Header `json:"headers,omitempty"`
	Body   string      `json:"body"`
}

// Reply is an HTTP reply, with no content encoding left on its body.
type Reply struct {
	// Status is 0 where no reply came.
	Status int         `json:"status"`
	Header http.Header `json:"headers,omitempty"`
	Body   string      `json:"body"`
	// OmittedBytes is how much of a large body was left out of the report.
	OmittedBytes int    `json:"omitted_bytes,omitempty"`
	Ending       Ending `json:"ending"`
	// Problem is the transport's own words for an ending that is not complete.
	Problem string `json:"problem,omitempty"`
}

// Ending says how a reply ended.
type Ending string

// The endings of a reply.
const (
	Complete Ending = "complete"
	// Broken is a connection that the sender dropped, or a body that cannot be decoded.
	Broken Ending = "broken"
	// HungUp is a reply that the receiver left on purpose.
	HungUp   Ending = "hung-up"
	TimedOut Ending = "timed-out"
	TooLarge Ending = "too-large"
	// Exited is an exchange after which the gateway's process ended.
	Exited Ending = "exited"
	// Unreachable is a request that could not be sent at all.
	Unreachable Ending = "unreachable"
)

// Call is a request that reached a fake provider, and the fake's answer.
type Call struct {
	// API is empty for a path that no provider has.
	API     wire.API `json:"api"`
	Request Request  `json:"request"`
	Reply   Reply    `json:"reply"`
	Outcome Outcome  `json:"outcome"`
	// Step is the turn of the case, from 0, that the fake took the call for.
	Step     int  `json:"step,omitempty"`
	Streamed bool `json:"streamed,omitempty"`
	// Cassette names what was played.
	Cassette string `json:"cassette,omitempty"`
	// Delivery describes the faults that were injected, if any. Reply holds the
	// events that were sent, as they were before any re-framing.
	Delivery string `json:"delivery,omitempty"`
	// Succeeded is set where the fake sent a whole reply with no error in it.
	Succeeded bool `json:"-"`
	// Unused names the tool, search or fetch, that the cassette would have used
	// had the request turned it on. The reply was played without it.
	Unused string `json:"unused,omitempty"`
	// Gate is how a wait that the fake made in mid-stream ended, if it made one.
	Gate Gate `json:"gate,omitempty"`
}

// Outcome is what a fake did with a call.
type Outcome string

// The outcomes of a call.
const (
	// Played is a cassette's reply, which may itself be an error.
	Played Outcome = "played"
	// Injected is an error status that the scenario asked for.
	Injected Outcome = "injected"
	// Rejected is a request that the real provider is documented to reject.
	Rejected Outcome = "rejected"
	// Unrecorded is a call on an API for which the case has no recording.
	Unrecorded Outcome = "unspoken"
	// Late is a call that came after the gateway had answered the client.
	Late Outcome = "late"
)

// Gate is how a fake's wait in mid-stream ended.
type Gate string

// The ends of a wait.
const (
	// Opened means that the client got what it was waiting for.
	Opened Gate = "opened"
	// Expired means that the fake gave up waiting for the client to get it.
	Expired Gate = "expired"
)

// Money is what the meter showed for an exchange and for the references that
// it is measured against, in dollars. A nil amount was not read.
type Money struct {
	Charged *decimal.Decimal `json:"charged,omitempty"`
	// Control is the charge for the same token usage with no search.
	Control *decimal.Decimal `json:"control,omitempty"`
	// WithoutCacheWrites is the charge for the same reply with no cache writes.
	WithoutCacheWrites *decimal.Decimal `json:"unwritten,omitempty"`
	// OnFewerTokens is the charge for the same reply with ExtraTokens fewer input
	// tokens, and with no cached or tool-prompt ones.
	OnFewerTokens *decimal.Decimal `json:"lighter,omitempty"`
	ExtraTokens   int64            `json:"extra_tokens,omitempty"`
	// InputPrice is the price of one ordinary input token.
	InputPrice *decimal.Decimal `json:"input_price,omitempty"`
	// TokenCost is what the exchange's tokens cost at the prices that plain requests show.
	TokenCost *decimal.Decimal `json:"token_cost,omitempty"`
	// Held is what was reserved while the fake kept the request waiting, and
	// ControlHeld the same for a plain request.
	Held        *decimal.Decimal `json:"held,omitempty"`
	ControlHeld *decimal.Decimal `json:"control_held,omitempty"`
	// StillHeld is what was reserved after charges had settled.
	StillHeld *decimal.Decimal `json:"still_held,omitempty"`
	// Balance is what the account was opened with, where a case limits it.
	Balance *decimal.Decimal `json:"balance,omitempty"`
	// Requests is how many requests share the account, where there are several.
	Requests int `json:"requests,omitempty"`
	// Tolerance is how far off one reading of the meter may be.
	Tolerance decimal.Decimal `json:"tolerance"`
	// Missing says why an amount could not be read.
	Missing *Finding `json:"gap,omitempty"`
	// Arithmetic is the expected charge worked out, such as
	// "$0.024500 = tokens $0.004500 + 2 × $0.01".
	Arithmetic string `json:"arithmetic,omitempty"`
}
