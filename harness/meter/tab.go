package meter

import (
	"context"
	"net/http"

	"github.com/shopspring/decimal"
)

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
