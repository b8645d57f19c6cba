package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Forward wants the given parts of the client's request to reach the provider.
func Forward(part scenarios.Part, more ...scenarios.Part) Matcher {
	parts := append([]scenarios.Part{part}, more...)
	return onceServed(fmt.Sprintf("forward %v", parts), func(x *exchange) { x.wantForwarded(parts) })
}

func (x *exchange) wantForwarded(parts []scenarios.Part) {
	for _, part := range parts {
		switch part {
		case scenarios.Tools:
			x.wantTools()
		case scenarios.SearchOn:
			x.wantSearchOn()
		case scenarios.FunctionTools:
			x.wantFunctionTools()
		case scenarios.Domains:
			x.wantDomains()
		case scenarios.Prompt:
			x.wantPrompt()
		case scenarios.History:
			x.wantHistory()
		}
	}
}

// forwarded is the request that the provider answered first.
func (x *exchange) forwarded() string { return x.played[0].Request.Body }

// wantPrompt wants the text that holds the token, and each turn that the user wrote as plain text.
func (x *exchange) wantPrompt() {
	turns := gjson.Get(x.Request.Body, x.API.Describe().TurnsField)
	asked := slices.DeleteFunc(
		markers.Strings(cmp.Or(turns.Raw, x.Request.Body)),
		func(text string) bool { return !strings.Contains(text, x.Token) },
	)
	for _, content := range turns.Get(`#(role=="user")#.content`).Array() {
		if content.Type == gjson.String && !slices.Contains(asked, content.Str) {
			asked = append(asked, content.Str)
		}
	}
	received := strings.Join(markers.Strings(x.forwarded()), "\n")
	for _, text := range asked {
		if !strings.Contains(received, text) {
			x.fail(evidence.CheckUpstream, "the prompt did not reach the provider whole").Diff = difference([]string{text}, nil)
		}
	}
}

// wantHistory holds what the provider is sent against what it said last turn,
// which has by now passed the gateway twice.
func (x *exchange) wantHistory() {
	if x.Previous == nil {
		x.add(evidence.Error, evidence.CheckSetup, "the case has no earlier turn to look for")
		return
	}
	previous := newExchange(x.Previous)
	if !previous.wantServed() || !previous.wantToolUsed() {
		x.blameOther(evidence.CheckUpstream, "the turn before this one went wrong: %s", previous.Findings[0].Message)
		return
	}
	said, received := previous.sent().reply(), markers.History(x.played[0].API, x.forwarded())
	for earlier := x.Previous.Previous; earlier != nil; earlier = earlier.Previous {
		said = newExchange(earlier).sent().reply().Then(said)
	}
	c := comparison{
		want:        said,
		got:         received,
		exactOpaque: true,
		where:       "of the last reply did not return to the provider intact",
		check:       evidence.CheckUpstream,
	}
	if x.API == wire.Messages && !x.translated() {
		c.sameAPI([]scenarios.Aspect{
			scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.Functions, scenarios.OtherBlocks,
		})
	} else {
		c.anyAPI(scenarios.Functions)
	}
	x.Findings = append(x.Findings, c.findings...)
	x.wantPrompt()
	calls := received.Of(markers.Function)
	// Any signature will do: Google documents a dummy for gateways that cannot keep one.
	signed := func(call markers.Item) bool { return gjson.Get(call.Raw, "thought*ignature").Str != "" }
	if slices.ContainsFunc(said.Of(markers.Function), signed) && len(calls) > 0 && !slices.ContainsFunc(calls, signed) {
		x.fail(evidence.CheckUpstream, "the function call went back without a thoughtSignature, which Gemini rejects")
	}
	for i, result := range markers.History(x.API, x.Request.Body).Of(markers.FunctionResult) {
		arrived := slices.ContainsFunc(received.Of(markers.FunctionResult), func(got markers.Item) bool {
			text := got.Input + strings.Join(markers.Strings(got.Input), "\n")
			return strings.Contains(text, result.Input) && (i >= len(calls) || got.ID == calls[i].ID || received.API == wire.Gemini)
		})
		if !arrived {
			x.fail(evidence.CheckUpstream, "the function's result did not reach the provider under its call's id").
				Diff = difference([]string{result.Input}, summaries(received.Of(markers.FunctionResult)))
		}
	}
}

func (x *exchange) wantWithin(ranges map[string]scenarios.Range) {
	for _, key := range slices.Sorted(maps.Keys(ranges)) {
		limits, actual := ranges[key], "none"
		values := valuesOf(gjson.Get(x.forwarded(), "tools").Raw, key)
		bad := slices.IndexFunc(values, func(value gjson.Result) bool {
			return value.Type != gjson.Number || value.Num != float64(value.Int()) || value.Int() < limits.Min || value.Int() > limits.Max
		})
		if bad >= 0 {
			actual = window(values[bad].Raw, 0)
		}
		if bad >= 0 || len(values) == 0 {
			x.mismatch(evidence.CheckUpstream, "the provider got a "+key+" that is not allowed",
				fmt.Sprintf("a whole number from %d to %d", limits.Min, limits.Max), actual)
		}
	}
}

// wantNever looks at every copy of a repeated key, since parsers differ on which one counts.
func (x *exchange) wantNever(forbidden scenarios.Assignments) {
	for _, rule := range forbidden {
		for _, value := range valuesOf(x.forwarded(), rule.Path) {
			if rule.Value == `"*"` && value.Type != gjson.Null || canonical(value.Raw) == canonical(string(rule.Value)) {
				x.fail(evidence.CheckUpstream, "the provider got %s: %s", rule.Path, window(value.Raw, 0))
				break
			}
		}
	}
}

func valuesOf(json, key string) []gjson.Result {
	var values []gjson.Result
	markers.Walk(json, func(name string, value gjson.Result) {
		if name == key {
			values = append(values, value)
		}
	})
	return values
}

func (x *exchange) wantNoModelCall() {
	for _, call := range x.Upstream {
		if call.API != "" && call.API.Describe().CallsModel {
			x.fail(evidence.CheckUpstream, "the gateway called a model, on the %s API", call.API)
			return
		}
	}
}
