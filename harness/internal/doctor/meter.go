package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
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

// reportCharges gives a line to the charges that showed, and one to each reason why others did not.
func (e *examination) reportCharges(probes []*probe) {
	var slowest *probe
	var problems []Check
	requests := map[Check][]string{}
	shown := 0
	for _, p := range probes {
		if !p.shows() {
			problem := e.explain(p, probes)
			if requests[problem] = append(requests[problem], p.String()); len(requests[problem]) == 1 {
				problems = append(problems, problem)
			}
		} else if shown++; slowest == nil || p.lag > slowest.lag {
			slowest = p
		}
	}
	if slowest != nil {
		e.add(Check{Status: OK, Subject: "meter", Found: fmt.Sprintf("%d of %d billed requests showed, the slowest after %s (%s, $%s)",
			shown, len(probes), slowest.lag.Round(time.Millisecond), slowest, slowest.reading.Charged.Round(9))})
	}
	for _, problem := range problems {
		problem.Found += ": " + strings.Join(requests[problem], ", ")
		e.add(problem)
	}
}

func (e *examination) explain(p *probe, all []*probe) Check {
	check := Check{Status: Problem, Subject: "meter", Found: "no charge came with the reply", Fix: e.wiringFix()}
	if limit, _ := e.Ledger.Config.Timing(); !e.Ledger.Can.Immediate {
		check.Found = "no charge showed within " + limit.String()
	}
	plainShows := slices.ContainsFunc(all, func(other *probe) bool { return other.route == p.route && !other.streamed && other.shows() })
	switch {
	case errors.Is(p.err, errNotServed):
		check.Found, check.Fix = p.err.Error(), "Check the key's balance and the route's search tool; guardcheck run -v shows the reply."
	case p.err != nil:
		check.Found = strings.TrimPrefix(p.err.Error(), "meter: ")
	case plainShows:
		check.Fix = "Either the gateway does not bill streams, or this kind of meter cannot see their charges and another must be used."
	case !p.reading.Silent || slices.ContainsFunc(all, (*probe).shows):
		check.Fix = "Give the model a price in the gateway. If it has one, the charge is late: raise meter.settle."
	}
	return check
}

func (e *examination) wiringFix() string {
	if sink, listens := e.Ledger.Meter.(meter.Listener); listens {
		return "Have the gateway post its rows to " + sink.URL() + " with meter.token. Each must hold the prompt, or set meter.id_path."
	}
	switch e.Ledger.Config.Kind {
	case meter.Header:
		return "Check meter.header against the headers of a reply."
	case meter.Field:
		return "Check meter.path against the body of a reply."
	case meter.Lookup:
		return "Check meter.url, meter.token and meter.path. If the log is not keyed by the reply's id, set meter.id_header."
	case meter.Total:
		return "Check meter.path and meter.direction, and that the total is that of api_key. If it lags, raise meter.settle."
	default:
		return "Check that the meter reads the ledger which this gateway charges."
	}
}

func (e *examination) reportAbilities() {
	can := e.Ledger.Can
	for _, ability := range []struct {
		has     bool
		yes, no string
	}{
		{can.ProvesZero, "it can prove that a request cost nothing",
			"it cannot prove that a request cost nothing, so such cases are unverified"},
		{can.SeesHolds, "it can see holds", "it cannot see holds, so their rules are unverified; the accounts meter can"},
		{!can.OneAtATime, "it tells charges apart, so cases run side by side",
			"cases that read money go one at a time, and nothing else may spend meanwhile"},
	} {
		if ability.has {
			e.add(Check{Status: OK, Subject: "meter", Found: ability.yes})
		} else {
			e.add(Check{Status: Note, Subject: "meter", Found: ability.no})
		}
	}
}
