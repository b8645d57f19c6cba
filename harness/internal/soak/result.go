package soak

import (
	"fmt"
	"io"
	"math"
	"strings"
	"sync/atomic"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Result is what a soak saw. Amounts are in dollars.
type Result struct {
	Seed        uint64 `json:"seed"`
	Concurrency int    `json:"concurrency"`
	Tally
	// Seconds is the time spent on requests, without that of reconciling.
	Seconds           float64 `json:"seconds"`
	RequestsPerSecond float64 `json:"requests_per_second"`
	// Latency is that of the requests that had no fault, to their last byte.
	Latency Latency `json:"latency_ms"`
	// Interrupted marks a soak that was stopped early. What it had sent is reconciled, unless it has a Problem.
	Interrupted bool `json:"interrupted,omitempty"`
	// Problem is why the soak had to stop, such as a gateway that died.
	Problem string `json:"problem,omitempty"`
}

// ServedTooLittle reports whether more than nine requests in ten were throttled, so that the soak shows nothing.
func (r *Result) ServedTooLittle() bool { return r.Throttled*10 > r.Requests*9 }

// Tally counts requests and what went wrong with them.
type Tally struct {
	Requests int `json:"requests"`
	Faults   int `json:"faults"`
	HangUps  int `json:"hang_ups"`
	// Throttled requests got a 429 or 503 that no fake sent. They must cost nothing, and are no mismatch.
	Throttled int             `json:"throttled"`
	Accounts  int             `json:"accounts"`
	Charged   decimal.Decimal `json:"charged"`
	// Mismatches counts the accounts whose charges are wrong, and the WrongReplies.
	Mismatches   int             `json:"mismatches"`
	WrongReplies int             `json:"wrong_replies"`
	Overcharge   decimal.Decimal `json:"overcharge"`
	Undercharge  decimal.Decimal `json:"undercharge"`
	// StuckHolds counts the accounts on which something is still held, and Stuck is its sum.
	StuckHolds int             `json:"stuck_holds"`
	Stuck      decimal.Decimal `json:"stuck"`
	// Examples describe the first few things that went wrong.
	Examples []string `json:"examples,omitempty"`
}

func (t *Tally) add(more Tally) {
	const mostExamples = 10
	t.Requests, t.Faults, t.HangUps = t.Requests+more.Requests, t.Faults+more.Faults, t.HangUps+more.HangUps
	t.Throttled, t.Accounts, t.Charged = t.Throttled+more.Throttled, t.Accounts+more.Accounts, t.Charged.Add(more.Charged)
	t.Mismatches, t.WrongReplies = t.Mismatches+more.Mismatches, t.WrongReplies+more.WrongReplies
	t.Overcharge, t.Undercharge = t.Overcharge.Add(more.Overcharge), t.Undercharge.Add(more.Undercharge)
	t.StuckHolds, t.Stuck = t.StuckHolds+more.StuckHolds, t.Stuck.Add(more.Stuck)
	t.Examples = append(t.Examples, more.Examples[:min(len(more.Examples), mostExamples-len(t.Examples))]...)
}

// Clean reports whether nothing went wrong.
func (t Tally) Clean() bool { return t.Mismatches == 0 && t.StuckHolds == 0 }

// Latency is percentiles in milliseconds, to within two parts in a hundred.
type Latency struct {
	P50 float64 `json:"p50"`
	P90 float64 `json:"p90"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

// histogram has buckets that each span 2% more microseconds than the last, up
// to an hour, so that its size does not depend on the number of requests.
type histogram [1112]atomic.Int64

const bucketRatio = 1.02

func (h *histogram) add(latency time.Duration) {
	bucket := math.Ceil(math.Log(float64(max(latency.Microseconds(), 1))) / math.Log(bucketRatio))
	h[min(int(bucket), len(h)-1)].Add(1)
}

func (h *histogram) latency() Latency {
	var total int64
	for i := range h {
		total += h[i].Load()
	}
	at := func(share float64) float64 {
		var seen int64
		for i := range h {
			if seen += h[i].Load(); seen > 0 && float64(seen) >= share*float64(total) {
				return math.Round(math.Pow(bucketRatio, float64(i))) / 1000
			}
		}
		return 0
	}
	return Latency{P50: at(0.5), P90: at(0.9), P99: at(0.99), Max: at(1)}
}

// Write shows the result to a person.
func (r *Result) Write(w io.Writer) error {
	var text strings.Builder
	for _, example := range r.Examples {
		fmt.Fprintln(&text, "FAIL", evidence.Printable(example))
	}
	dollars, latency := evidence.Dollars, r.Latency
	fmt.Fprintf(&text, "Soak with seed %d at concurrency %d\n", r.Seed, r.Concurrency)
	fmt.Fprintf(&text, "  requests     %d, of which %d provider faults, %d hang-ups, %d throttled\n",
		r.Requests, r.Faults, r.HangUps, r.Throttled)
	fmt.Fprintf(&text, "  throughput   %.0f requests a second, over %.1f s\n", r.RequestsPerSecond, r.Seconds)
	fmt.Fprintf(&text, "  latency      p50 %.1f ms, p90 %.1f ms, p99 %.1f ms, max %.1f ms\n", latency.P50, latency.P90, latency.P99, latency.Max)
	fmt.Fprintf(&text, "  charged      %s on %d accounts\n", dollars(r.Charged), r.Accounts)
	fmt.Fprintf(&text, "  mismatches   %d: overcharge %s, undercharge %s, %d wrong replies\n",
		r.Mismatches, dollars(r.Overcharge), dollars(r.Undercharge), r.WrongReplies)
	fmt.Fprintf(&text, "  stuck holds  %d, of %s\n", r.StuckHolds, dollars(r.Stuck))
	if r.ServedTooLittle() {
		text.WriteString("Nearly every request was throttled, so the soak shows nothing; lift the gateway's limit, or use --rate.\n")
	}
	if r.Problem != "" {
		fmt.Fprintf(&text, "The soak had to stop, and its last accounts were not reconciled: %s\n", r.Problem)
	} else if r.Interrupted {
		text.WriteString("The soak was interrupted; these figures cover what had been sent.\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
