package harness_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports"
)

// slowLedger posts each charge only after an account has been read some number
// of times, so that "late" depends on no clock.
type slowLedger struct {
	guard.Ledger
	// post gives what a charge turns into, by the reading after which it shows.
	post func(guard.Charge) map[int]decimal.Decimal

	mutex sync.Mutex
	reads map[string]int
	due   map[string][]lateCharge
}

type lateCharge struct {
	afterRead int
	amount    decimal.Decimal
}

func slow(post func(guard.Charge) map[int]decimal.Decimal) harness.Target {
	target := changed(func(config *guard.Config) {
		config.Ledger = &slowLedger{Ledger: guard.NewLedger(), post: post, reads: map[string]int{}, due: map[string][]lateCharge{}}
	})
	target.Meter.Settle = time.Second
	return target
}

func (l *slowLedger) Settle(hold guard.Hold, charge guard.Charge) {
	l.Release(hold)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for after, amount := range l.post(charge) {
		l.due[hold.Account] = append(l.due[hold.Account], lateCharge{l.reads[hold.Account] + after, amount})
	}
}

func (l *slowLedger) Read(id string) (guard.Account, bool) {
	account, found := l.Ledger.Read(id)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, charge := range l.due[id] {
		if l.reads[id] >= charge.afterRead {
			account.Balance = account.Balance.Sub(charge.amount)
		}
	}
	l.reads[id]++
	return account, found
}

func TestLateChargesAreWaitedFor(t *testing.T) {
	feeComesLater := slow(func(charge guard.Charge) map[int]decimal.Decimal {
		fee := decimal.New(charge.Usage.Searches, -2)
		return map[int]decimal.Decimal{0: charge.Amount.Sub(fee), 2: fee}
	})
	wantAll(t, run(t, feeComesLater, "claude.price.search"), reports.Passed, "")
}

func TestALateDuplicateIsSeen(t *testing.T) {
	twice := slow(func(charge guard.Charge) map[int]decimal.Decimal {
		return map[int]decimal.Decimal{0: charge.Amount, 1: decimal.New(charge.Usage.Searches, -2)}
	})
	wantAll(t, run(t, twice, "claude.price.search"), reports.Failed, "the fee is that of")
}

func TestALedgerThatNeverMovesIsAnErrorAndNotAZero(t *testing.T) {
	never := slow(func(guard.Charge) map[int]decimal.Decimal { return nil })
	never.Meter.Settle = 20 * time.Millisecond
	wantAll(t, run(t, never, "claude.price.fetch", "kimi.price.free"), reports.Error, "showed no charge")
}

// totalMeter reads one running total, as a meter of a user's own might.
type totalMeter struct {
	guard.Ledger
	account guard.Account
	can     meter.Abilities
	read    func(meter.Reading) (meter.Reading, error)
}

type totalTab struct {
	*totalMeter
	opening decimal.Decimal
}

func (m *totalMeter) Abilities() meter.Abilities { return m.can }

func (m *totalMeter) Open(context.Context, decimal.Decimal) (meter.Tab, error) {
	now, _ := m.Read(m.account.ID)
	return totalTab{m, now.Balance}, nil
}

func (totalTab) Key() string                 { return "" }
func (totalTab) Add(meter.Exchange)          {}
func (totalTab) Close(context.Context) error { return nil }

func (t totalTab) Read(context.Context) (meter.Reading, error) {
	now, _ := t.Ledger.Read(t.account.ID)
	return t.read(meter.Reading{Charged: t.opening.Sub(now.Balance)})
}

func withTotal(change func(*guard.Config), can meter.Abilities, read func(meter.Reading) (meter.Reading, error)) harness.Target {
	ledger := guard.NewLedger()
	total := &totalMeter{Ledger: ledger, account: ledger.Open(decimal.NewFromInt(1000)), can: can, read: read}
	target := changed(func(config *guard.Config) {
		config.Ledger = ledger
		change(config)
	})
	target.OwnMeter, target.APIKey = total, total.account.Key
	return target
}

func TestARunningTotalIsReadOneCaseAtATime(t *testing.T) {
	can, asItIs := meter.Abilities{OneAtATime: true, ProvesZero: true}, func(r meter.Reading) (meter.Reading, error) { return r, nil }
	var notice string
	runner := harness.Runner{
		Rules:  []string{"claude.price.continuation", "claude.search.fields", "kimi.price.*", "gemini.price.tokens"},
		Cases:  []string{"advised.money.failed/500/claude", "advised.money.retry/after-a-500/claude"},
		Notice: func(message string) { notice = message },
	}
	wantAll(t, runWith(t, runner, withTotal(func(*guard.Config) {}, can, asItIs)), reports.Passed, "")
	if !strings.Contains(notice, "one at a time: about ") {
		t.Errorf("the notice is %q", notice)
	}
	wantAll(t, run(t, withTotal(withSurcharge("0.01"), can, asItIs), "claude.price.search-empty"), reports.Failed, "the fee is that of")
	wantAll(t, run(t, withTotal(func(*guard.Config) {}, can, asItIs), "gemini.price.hold"), reports.Unverified, "cannot see holds")
}

func TestAChargeThatLooksWrongOnARunningTotalIsCheckedAgain(t *testing.T) {
	// The total misses every fee until the run has said that it is checking again.
	var checking atomic.Bool
	target := withTotal(func(config *guard.Config) { config.Tariff = lateFees{guard.NewTariff(), &checking} },
		meter.Abilities{OneAtATime: true, ProvesZero: true}, func(r meter.Reading) (meter.Reading, error) { return r, nil })
	wantAll(t, runWith(t, harness.Runner{Rules: []string{"claude.price.search-empty"}, Notice: func(message string) {
		checking.Store(strings.Contains(message, "Checking again"))
	}}, target), reports.Passed, "")
}

type lateFees struct {
	guard.Tariff
	caughtUp *atomic.Bool
}

func (l lateFees) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	if !l.caughtUp.Load() {
		usage.Searches = 0
	}
	return l.Tariff.Charge(request, usage)
}

func TestTokensThatToleranceWouldHideAreUnverified(t *testing.T) {
	target := harness.Reference()
	target.Providers = map[string]harness.Provider{"kimi": {Model: "kimi-k3"}}
	target.Meter.Tolerance = new(decimal.RequireFromString("0.004"))
	wantAll(t, run(t, target, "kimi.price.tokens"), reports.Unverified, "too little to be seen")
}

func TestAMeterThatCannotTellNeverPasses(t *testing.T) {
	immediate, unchanged := meter.Abilities{Immediate: true}, func(*guard.Config) {}
	reading := func(r meter.Reading, err error) func(meter.Reading) (meter.Reading, error) {
		return func(meter.Reading) (meter.Reading, error) { return r, err }
	}
	rules := []string{"claude.price.fetch", "kimi.price.free"}
	wantAll(t, run(t, withTotal(unchanged, immediate, reading(meter.Reading{Silent: true}, nil)), rules...), reports.Unverified, "not the same as a charge of zero")
	wantAll(t, run(t, withTotal(unchanged, immediate, reading(meter.Reading{}, errors.New("disk full"))), rules...), reports.Error, "disk full")
	wantAll(t, run(t, withTotal(unchanged, immediate, reading(meter.Reading{}, nil)), "kimi.price.free"), reports.Unverified, "cannot prove")
	wantAll(t, run(t, withTotal(unchanged, immediate, reading(meter.Reading{}, nil)), "claude.price.fetch-tokens"), reports.Unverified, "cost nothing on this route")

	none := withTotal(unchanged, immediate, nil)
	none.OwnMeter, none.Meter = nil, nil
	wantAll(t, run(t, none, rules...), reports.Unverified, "no meter")
	wantAll(t, run(t, none, "claude.search.max-uses"), reports.Passed, "")
}

func TestAnUpstreamAPIWithNoRecordingIsUnverified(t *testing.T) {
	target := changed(func(config *guard.Config) {
		config.Transport = roundTripperFunc(func(r *http.Request) (*http.Response, error) {
			native, _ := io.ReadAll(r.Body)
			body, _ := sjson.Set(`{"model":"gemini-4-argon","messages":[{"role":"user"}]}`, "messages.0.content", string(native))
			r.URL.Path, r.Body, r.ContentLength = "/v1beta/openai/chat/completions", io.NopCloser(strings.NewReader(body)), int64(len(body))
			return http.DefaultTransport.RoundTrip(r)
		})
	})
	wantAll(t, run(t, target, "gemini.chat", "gemini.fetch-refused"), reports.Unverified, "calls gemini on the chat API")
}

type roundTripperFunc func(*http.Request) (*http.Response, error)

func (f roundTripperFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }
