// Package soak holds a gateway under a seeded mix of requests, provider faults
// and hang-ups, and reconciles every account with what the fakes served.
package soak

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const (
	// roundSize is how many requests are reconciled, and then forgotten, at a time.
	roundSize = 10_000
	// sharing is how many requests of known price share one account. More would
	// let an overcharge and an undercharge cancel more often.
	sharing = 32
)

// Options say how long and how hard to soak.
type Options struct {
	Requests    int
	Concurrency int
	Seed        uint64
	// Progress is called as requests end, one call at a time.
	Progress func(done, total int)
}

type soak struct {
	Options
	rig       *rig.Rig
	mixer     mixer
	latencies histogram

	mutex sync.Mutex
	done  int
	// dropped are the round's replies that broke off, which count only if the gateway is still alive at its end.
	dropped Tally
}

// Run soaks a target, whose meter must have accounts. An error means that the
// soak could not begin; what the gateway did wrong, and why it had to stop, is in the result.
func Run(ctx context.Context, suite *scenarios.Suite, target harness.Target, options Options) (*Result, error) {
	if options.Requests < 1 || options.Concurrency < 1 {
		return nil, errors.New("a soak needs at least one request, and a concurrency of at least one")
	}
	opened, err := rig.Open(ctx, target, rig.Options{Suite: suite, Workers: options.Concurrency})
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	if opened.Ledger == nil || !opened.Ledger.Can.Accounts || !opened.Ledger.Can.SeesHolds {
		return nil, errors.New("a soak reconciles accounts and their holds, so the target needs a meter of the kind accounts")
	}
	priced, err := learnPrices(ctx, opened)
	if err != nil {
		return nil, err
	}
	s := &soak{Options: options, rig: opened, mixer: mixer{rand.New(rand.NewPCG(options.Seed, 0)), priced}}
	result := &Result{Seed: options.Seed, Concurrency: options.Concurrency}
	for result.Requests < options.Requests && !result.Interrupted {
		tally, spent, err := s.round(ctx, result.Requests, min(roundSize, options.Requests-result.Requests))
		if err != nil {
			result.Problem = err.Error()
		}
		result.Interrupted = ctx.Err() != nil || err != nil
		result.add(tally)
		result.Seconds += spent.Seconds()
	}
	result.RequestsPerSecond = float64(result.Requests) / max(result.Seconds, 1e-9)
	result.Latency = s.latencies.latency()
	return result, nil
}

// plan draws a round's requests. One whose charge is only bounded gets an account
// of its own, so that its leeway can hide no other request's fault.
func (s *soak) plan(ctx context.Context, first, count int) (requests []request, accounts []*account) {
	balance := decimal.NewFromInt(1000)
	var shared *account
	sharers := 0
	for number := first + 1; number <= first+count; number++ {
		r := s.mixer.next()
		if r.account = shared; r.bounded || sharers%sharing == 0 {
			r.account = &account{
				first: number, firstLabel: fmt.Sprintf("%s, %s", r.trial.Route, cmp.Or(r.deliver.String(), "no fault")),
				open: sync.OnceValue(func() *money.Tab { return s.rig.Ledger.Open(ctx, balance) }),
			}
			accounts = append(accounts, r.account)
		}
		if !r.bounded {
			shared, sharers = r.account, sharers+1
		}
		requests = append(requests, r)
	}
	return requests, accounts
}

// round sends some requests and reconciles their accounts. Once stop is cancelled it sends
// no more, but still waits for those in flight and reconciles them.
func (s *soak) round(stop context.Context, first, count int) (tally Tally, spent time.Duration, err error) {
	ctx := context.WithoutCancel(stop)
	requests, accounts := s.plan(ctx, first, count)
	started := time.Now()
	group, sending := errgroup.WithContext(ctx)
	group.SetLimit(s.Concurrency)
	for i := 0; i < count && sending.Err() == nil && stop.Err() == nil; i++ {
		group.Go(func() error { return s.send(sending, first+i+1, requests[i], &tally) })
	}
	err = group.Wait()
	if spent = time.Since(started); err != nil {
		if tested := s.rig.Client.Gateway; tested.ExitsWithin(ctx, gateway.CrashDelay) {
			err = errors.New("the gateway exited: " + tested.Exit().State + tested.Exit().Output)
		}
		return tally, spent, err
	}
	tally.add(s.dropped)
	s.dropped = Tally{}
	charges, err := s.reconcile(ctx, slices.DeleteFunc(accounts, func(a *account) bool { return a.requests == 0 }))
	tally.add(charges)
	return tally, spent, err
}

// reconcile waits until the accounts' charges have settled, as a run does, and closes them.
func (s *soak) reconcile(ctx context.Context, accounts []*account) (charges Tally, err error) {
	ledger := s.rig.Ledger
	defer ledger.Close(false)
	var tabs []*money.Tab
	for _, a := range accounts {
		a.open().Finish(ctx)
		tabs = append(tabs, a.open())
	}
	var routes []scenarios.Route
	for _, p := range s.mixer.priced {
		routes = append(routes, p.trial.Route)
	}
	ledger.SendSentinels(ctx, routes)
	var unread *evidence.Finding
	ledger.Settle(ctx, func() []*money.Tab {
		charges, unread = Tally{}, nil
		for i, a := range accounts {
			a.reconcile(tabs[i].Reading, ledger.Tolerance(scenarios.Expect{}), &charges)
			unread = cmp.Or(unread, tabs[i].Unread)
		}
		if unread == nil && charges.Clean() {
			return nil
		}
		return tabs
	})
	if unread != nil {
		return Tally{}, cmp.Or(s.rig.Client.Stopped(), errors.New(s.rig.Client.Secrets.Replace(unread.Message)))
	}
	return charges, nil
}

func (s *soak) send(ctx context.Context, number int, r request, tally *Tally) error {
	client, tab := s.rig.Client, r.account.open()
	if tab.Unusable != nil {
		return errors.New(client.Secrets.Replace(tab.Unusable.Message))
	}
	started := time.Now()
	turns, err := client.Converse(ctx, client.Plan(r.trial), tab.KeptOpen())
	if err = cmp.Or(client.Stopped(), err, ctx.Err()); err != nil {
		return err
	}
	latency, t, seen := time.Since(started), turns[0].Transcript, Tally{Requests: 1}
	if t.Reply.Ending == evidence.Unreachable {
		return fmt.Errorf("the gateway stopped answering at request %d: %s", number, t.Reply.Problem)
	}
	findings := judge.Meet(r.trial.Case.Expect, r.driver).Judge(t).Findings
	switch {
	case judge.Throttled(t):
		seen.Throttled = 1
	case len(findings) > 0:
		seen.Mismatches, seen.WrongReplies = 1, 1
		seen.Examples = []string{fmt.Sprintf("request %d (%s): %s", number, r.trial.Route, client.Secrets.Around(t).HideIn(findings)[0].Message)}
	case r.driver == scenarios.HangUp:
		seen.HangUps = 1
	case r.deliver.Fails():
		seen.Faults = 1
	default:
		s.latencies.add(latency)
	}
	r.account.owe(r.due(t, len(findings) == 0))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(findings) > 0 && t.Reply.Ending == evidence.Broken {
		tally = &s.dropped
	}
	tally.add(seen)
	if s.done++; s.Progress != nil {
		s.Progress(s.done, s.Requests)
	}
	return nil
}

// due gives the least and the most that a request may cost, by what the fake served.
func (r request) due(t *evidence.Transcript, asExpected bool) (least, most decimal.Decimal) {
	gaveOutput := slices.ContainsFunc(
		t.Upstream,
		func(call evidence.Call) bool { return call.Reply.Status == http.StatusOK && call.Reply.Body != "" },
	)
	switch {
	case !gaveOutput:
		return decimal.Zero, decimal.Zero
	case r.bounded || !asExpected:
		return decimal.Zero, r.price
	}
	return r.price, r.price
}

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
