package judge

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes/flaws"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// passage is a request as the client sent it, and as the provider got it.
type passage struct {
	want, got      *markers.Request
	sent, received evidence.Request
	translated     bool
	provider       *scenarios.Provider
	expect         scenarios.Expect
}

func passageOf(r *reading, call evidence.Call) *passage {
	p := &passage{
		want: markers.ReadRequest(r.API, r.Request.Body), got: markers.ReadRequest(call.API, call.Request.Body),
		sent: r.Request, received: call.Request, translated: call.API != r.API, provider: r.Contract,
	}
	if r.SearchTool != "" {
		p.want.TakeAsSearch(r.SearchTool)
	}
	if p.provider == nil {
		p.provider = &scenarios.Provider{}
	}
	return p
}

// requestConventions say what a request on each API can express, and so what a translation to it must keep.
var requestConventions = map[wire.API]struct{ locatesSearch, limitsSearches, limitsParallelCalls, hasStrictFunctions bool }{
	wire.Messages:  {locatesSearch: true, limitsSearches: true, limitsParallelCalls: true, hasStrictFunctions: true},
	wire.Responses: {locatesSearch: true, limitsSearches: true, limitsParallelCalls: true, hasStrictFunctions: true},
	wire.Chat:      {limitsParallelCalls: true, hasStrictFunctions: true},
}

// checksOfTopic are independent of each other, so that two bugs in one request give two findings.
var checksOfTopic = map[flaws.Topic]func(*passage) findings{
	flaws.Turns: func(p *passage) findings { return slices.Concat(p.checkSystem(), p.checkTurns()) },
	flaws.Tools: (*passage).checkToolUse,
	flaws.Limit: (*passage).checkOutputLimit,
	flaws.Settings: func(p *passage) findings {
		return slices.Concat(p.checkStops(), p.checkFormat(), p.checkSettings(), p.checkBetas())
	},
}

// passRequestOn wants the request to reach the provider, as far as the provider's API can express it.
func passRequestOn(expect scenarios.Expect) Matcher {
	return Matcher{"pass the request on", func(r *reading) (j Judgement) {
		if len(r.played) == 0 {
			if j.Findings = checkNotRejected(r); j.Findings == nil && expect.Generated && r.called(evidence.Rejected) {
				j.Choice, j.Findings = "refused", firstFindings(r, checkArrived, func(r *reading) findings { return checkRefusal(r, 0) })
			}
			return j
		}
		if !expect.Generated && hasNoOneMeaning(r) {
			return j
		}
		p := passageOf(r, r.played[0])
		p.expect = expect
		for _, topic := range []flaws.Topic{flaws.Turns, flaws.Tools, flaws.Limit, flaws.Settings} {
			j.Findings = append(j.Findings, checksOfTopic[topic](p)...)
		}
		return j
	}}
}

// hasNoOneMeaning reports whether the client's request is one that a gateway may read in its own way:
// it is malformed, or it repeats a key, of which parsers take either the first or the last.
func hasNoOneMeaning(r *reading) bool {
	if len(flaws.Of(flawsView(r.API, r.Request), nil)) > 0 {
		return true
	}
	repeats := false
	markers.Walk(r.Request.Body, func(_ string, value gjson.Result) {
		repeats = repeats || value.IsObject() && len(value.Map()) != len(value.Get("@keys").Array())
	})
	return repeats
}
