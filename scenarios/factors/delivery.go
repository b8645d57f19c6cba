package factors

import (
	"fmt"
	"strconv"

	"github.com/guardcheck/guardcheck/scenarios"
)

// shapesStream are the values that a delivery goes with. A reply that fails hides nearly everything
// else, and each such case is made alone, since it may trip a gateway's circuit breaker.
var shapesStream = []string{
	"form", "usage-not-asked", "tool.search", "tool.function", "provider.searches", "provider.calls", "provider.cites",
}

// place is a point in a reply at which something may go wrong.
type place struct {
	at    scenarios.Point
	says  string
	needs []string
}

var places = []place{
	{scenarios.AtStart, "before its first byte", nil},
	{scenarios.AtOpening, "after its first event", []string{streaming}},
	{scenarios.AtSearch, "during a search", []string{streaming, searching}},
	{scenarios.AtText, "in its text", nil},
	{scenarios.AtArguments, "inside a call's arguments", []string{streaming, calling}},
	{scenarios.AtLast, "just before its end", []string{streaming}},
}

func deliveryFactors() []Factor {
	fault := func(fault scenarios.Fault, outcome scenarios.Outcome) func(*Draft, scenarios.Point) {
		return func(d *Draft, at scenarios.Point) {
			d.Deliver, d.Outcome = scenarios.Delivery{Fault: fault, At: at}, outcome
		}
	}
	hangUp := func(d *Draft, at scenarios.Point) {
		d.Deliver, d.Driver, d.Outcome = scenarios.Delivery{At: at}, scenarios.HangUp, scenarios.AnyOutcome
	}
	return []Factor{
		framings(), statuses(),
		atEachPlace("delivery.cut", "the provider drops the connection", "advised.stream.cut/dropped-in-the-text",
			places, fault(scenarios.Cut, scenarios.NotASuccess)),
		atEachPlace("delivery.early-end", "the provider's reply stops", "advised.stream.cut/closed-in-the-text",
			places, fault(scenarios.EarlyEnd, scenarios.NotASuccess)),
		atEachPlace("delivery.error", "the provider sends an error", "advised.stream.error/in-the-text",
			places, fault(scenarios.StreamError, scenarios.ProviderError)),
		atEachPlace("delivery.garbage", "the provider's 200 turns into a web page", "advised.stream.framing/comments",
			places[:1], fault(scenarios.Garbage, scenarios.NotASuccess)),
		atEachPlace("delivery.hang-up", "the client leaves the reply", "advised.money.disconnect/after-a-result", places, hangUp),
	}
}

func atEachPlace(name, says, like string, places []place, apply func(*Draft, scenarios.Point)) Factor {
	factor := Factor{Name: name, MeetsOnly: shapesStream}
	for _, p := range places {
		factor.Values = append(factor.Values, Value{
			Name: string(p.at), Says: says + " " + p.says, Needs: p.needs, Like: like, Written: true,
			Apply: func(d *Draft) { apply(d, p.at) },
		})
	}
	return factor
}

// framings leaves the 5 MB line and the single bytes to the written cases, since they take long.
func framings() Factor {
	factor := Factor{Name: "delivery.framing", MeetsOnly: shapesStream}
	for _, framing := range []scenarios.Framing{
		scenarios.CRLF, scenarios.NoSpace, scenarios.Comments, scenarios.MultiLine, scenarios.BOM, scenarios.SplitCharacter,
		scenarios.PerEvent, scenarios.Gzip,
	} {
		factor.Values = append(factor.Values, Value{
			Name: string(framing), Says: "the provider's stream has the framing " + string(framing), Needs: []string{streaming},
			Like: "advised.stream.framing/" + string(framing), Written: true,
			Apply: func(d *Draft) { d.Deliver.Framing = framing },
		})
	}
	return factor
}

func statuses() Factor {
	factor := Factor{Name: "delivery.status", MeetsOnly: []string{"form"}}
	for _, status := range []int{400, 413, 429, 500, 503, 529} {
		factor.Values = append(factor.Values, Value{
			Name: strconv.Itoa(status), Says: fmt.Sprint("the provider answers ", status),
			Like: fmt.Sprint("advised.upstream.status/", status), Written: true,
			Apply: func(d *Draft) {
				d.Deliver, d.Outcome = scenarios.Delivery{Status: status, EchoKey: true}, scenarios.ProviderError
			},
		})
	}
	return factor
}
