package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
)

// probe is a request that must be billed, and what the meter made of it.
type probe struct {
	route    scenarios.Route
	streamed bool
	tab      meter.Tab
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
	case e.Meter() == nil && bills:
		e.add(Check{Problem, "meter", "there is none, so every billing rule would be unverified",
			"Add a meter to the target, or give levels without billing."})
	case e.Meter() == nil:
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

func (e *examination) meterConfig() meter.Config {
	if e.target.Meter == nil {
		return meter.Config{}
	}
	return *e.target.Meter
}

// bill sends a plain and a streamed request on each route, and waits for their charges.
func (e *examination) bill(ctx context.Context, routes []scenarios.Route) []*probe {
	var probes []*probe
	if !e.Meter().Abilities().OneAtATime {
		for _, route := range routes {
			probes = append(probes, e.send(ctx, route, false), e.send(ctx, route, true))
		}
		e.await(ctx, probes...)
		return probes
	}
	// A running total is slow, so one route stands for all. The first request only
	// waits out the charges of the route checks, which would be taken for a probe's.
	_, quiet := e.meterConfig().Timing()
	for i, streamed := range []bool{false, false, true} {
		p := e.send(ctx, routes[0], streamed)
		if e.await(ctx, p); i > 0 || !p.shows() {
			probes = append(probes, p)
		}
		if !p.shows() || !sleep(ctx, max(quiet, 2*p.lag)) {
			break
		}
	}
	return probes
}

var errNotServed = errors.New("a valid request was not served")

func (e *examination) send(ctx context.Context, route scenarios.Route, streamed bool) *probe {
	p := &probe{route: route, streamed: streamed}
	if p.tab, p.err = e.Meter().Open(ctx, decimal.NewFromInt(100)); p.err != nil {
		p.tab = nil
		return p
	}
	// A search costs something even where tokens are free.
	step := scenarios.Step{Cassette: "plain"}
	if route.Searches() && route.Provider.SearchPrice != nil {
		step = scenarios.Step{Cassette: "search", Tools: []string{scenarios.SearchTool}}
	}
	transcripts, err := e.Play(ctx, scenarios.Trial{Case: &scenarios.Case{Step: step}, Route: route, Streamed: streamed}, p.tab)
	if p.answered, p.err = time.Now(), err; err == nil && transcripts[0].Reply.Status != http.StatusOK {
		p.err = fmt.Errorf("%w (status %d)", errNotServed, transcripts[0].Reply.Status)
	} else if err == nil {
		p.read(ctx)
	}
	return p
}

func (p *probe) read(ctx context.Context) {
	p.reading, p.err = p.tab.Read(ctx)
	p.lag = time.Since(p.answered)
}

// await reads until every charge shows or the meter's time is up, and closes the tabs.
func (e *examination) await(ctx context.Context, probes ...*probe) {
	limit, _ := e.meterConfig().Timing()
	for started := time.Now(); !e.Meter().Abilities().Immediate && slices.ContainsFunc(probes, (*probe).pending); {
		// Pauses that grow with the wait time a charge to within a fifth, in few reads.
		waited := time.Since(started)
		if waited >= limit || !sleep(ctx, min(max(waited/5, 10*time.Millisecond), limit-waited)) {
			break
		}
		for _, p := range probes {
			if p.pending() {
				p.read(ctx)
			}
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	for _, p := range probes {
		if p.tab != nil {
			_ = p.tab.Close(ctx)
		}
	}
}

func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pause):
		return true
	}
}
