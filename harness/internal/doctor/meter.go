package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
)

// probe is a request that must be billed, and what the meter made of it.
type probe struct {
	route    scenarios.Route
	streamed bool
	tab      *money.Tab
	answered time.Time
	reading  meter.Reading
	lag      time.Duration
	err      error
}

func (p *probe) String() string {
	if p.streamed {
		return p.route.String() + " streamed"
	}
	return p.route.String() + " plain"
}

func (p *probe) shows() bool { return p.err == nil && !p.reading.Silent && !p.reading.Charged.IsZero() }

func (p *probe) pending() bool { return p.err == nil && !p.shows() }

func (e *examination) checkMeter(ctx context.Context, served []scenarios.Route) {
	// A provider's prices are the same on each of its APIs, so one will do.
	served = slices.DeleteFunc(served, func(route scenarios.Route) bool { return !route.API.Describe().CallsModel })
	served = slices.CompactFunc(served, func(a, b scenarios.Route) bool { return a.Provider == b.Provider })
	bills := len(e.target.Levels) == 0 || slices.Contains(e.target.Levels, scenarios.Billing)
	switch {
	case e.Ledger == nil && bills:
		e.add(Check{Problem, "meter", "there is none, so every billing rule would be unverified",
			"Add a meter to the target, or give levels without billing."})
	case e.Ledger == nil:
		e.add(Check{Status: OK, Subject: "meter", Found: "there is none, and the levels leave billing out"})
	case len(served) == 0:
		e.add(Check{Status: Note, Subject: "meter", Found: "not tried, since that needs a model's route to be in order"})
	default:
		if probes := e.bill(ctx, served); ctx.Err() == nil {
			e.reportCharges(probes)
			e.reportAbilities()
		}
	}
}

// bill sends a plain and a streamed request on each route, and waits for their charges.
func (e *examination) bill(ctx context.Context, routes []scenarios.Route) []*probe {
	var probes []*probe
	if !e.Ledger.Can.OneAtATime {
		for _, route := range routes {
			probes = append(probes, e.send(ctx, route, false), e.send(ctx, route, true))
		}
		e.await(ctx, probes...)
		return probes
	}
	// A running total is slow, so one route stands for all. The first request only
	// waits out the charges of the route checks, which would be taken for a probe's.
	_, quiet := e.Ledger.Config.Timing()
	for i, streamed := range []bool{false, false, true} {
		p := e.send(ctx, routes[0], streamed)
		if e.await(ctx, p); i > 0 || !p.shows() {
			probes = append(probes, p)
		}
		if !p.shows() || !exchange.Sleep(ctx, max(quiet, 2*p.lag)) {
			break
		}
	}
	return probes
}

var errNotServed = errors.New("a valid request was not served")

func (e *examination) send(ctx context.Context, route scenarios.Route, streamed bool) *probe {
	p := &probe{route: route, streamed: streamed, tab: e.Ledger.Open(ctx, money.UsualBalance)}
	if p.tab.Unusable != nil {
		p.err = errors.New(p.tab.Unusable.Message)
		return p
	}
	// A search costs something even where tokens are free.
	trial := exchange.PlainTrial(route)
	if route.Searches() && route.Provider.SearchPrice != nil {
		trial = exchange.SearchTrial(route)
	}
	trial.Streamed = streamed
	turns, err := e.Client.Converse(ctx, e.Client.Plan(trial), p.tab.KeptOpen())
	if p.answered, p.err = time.Now(), cmp.Or(e.Client.Stopped(), err); p.err == nil && turns[0].Reply.Status != http.StatusOK {
		p.err = fmt.Errorf("%w (status %d)", errNotServed, turns[0].Reply.Status)
	} else if p.err == nil {
		p.read(ctx)
	}
	return p
}

func (p *probe) read(ctx context.Context) {
	p.tab.Read(ctx)
	if p.reading, p.lag = p.tab.Reading, time.Since(p.answered); p.tab.Unread != nil && !p.reading.Silent {
		p.err = errors.New(p.tab.Unread.Message)
	}
}

// await reads until every charge shows or the meter's time is up.
func (e *examination) await(ctx context.Context, probes ...*probe) {
	limit, _ := e.Ledger.Config.Timing()
	for started := time.Now(); !e.Ledger.Can.Immediate && slices.ContainsFunc(probes, (*probe).pending); {
		// Pauses that grow with the wait time a charge to within a fifth, in few reads.
		waited := time.Since(started)
		if waited >= limit || !exchange.Sleep(ctx, min(max(waited/5, 10*time.Millisecond), limit-waited)) {
			break
		}
		for _, p := range probes {
			if p.pending() {
				p.read(ctx)
			}
		}
	}
}
