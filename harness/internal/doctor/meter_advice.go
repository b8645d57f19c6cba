package doctor

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/harness/meter"
)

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
		{can.ProvesZero, "it can prove that a request cost nothing", "it cannot prove that a request cost nothing, so such cases are unverified"},
		{can.SeesHolds, "it can see holds", "it cannot see holds, so their rules are unverified; the accounts meter can"},
		{!can.OneAtATime, "it tells charges apart, so cases run side by side", "cases that read money go one at a time, and nothing else may spend meanwhile"},
	} {
		if ability.has {
			e.add(Check{Status: OK, Subject: "meter", Found: ability.yes})
		} else {
			e.add(Check{Status: Note, Subject: "meter", Found: ability.no})
		}
	}
}
