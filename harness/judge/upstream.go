package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Forward wants the given parts of the client's request to reach the provider.
func Forward(part scenarios.Part, more ...scenarios.Part) Matcher {
	return forward(append([]scenarios.Part{part}, more...)).after(checkServed)
}

var checksOfPart = map[scenarios.Part][]func(*reading) findings{
	scenarios.Tools:         {checkChoiceLeftToModel, checkTools},
	scenarios.SearchOn:      {checkChoiceLeftToModel, checkSearchOn},
	scenarios.FunctionTools: {checkFunctionTools},
	scenarios.Domains:       {checkDomains},
	scenarios.Prompt:        {checkPrompt},
	scenarios.History:       {checkHistory, checkPrompt},
}

func forward(parts []scenarios.Part) Matcher {
	return newMatcher(fmt.Sprintf("forward %v", parts), func(r *reading) (found findings) {
		for _, part := range parts {
			for _, check := range checksOfPart[part] {
				found = append(found, check(r)...)
			}
		}
		return found
	})
}

// checkPrompt wants the text that holds the token, and each turn that the user wrote as plain text.
func checkPrompt(r *reading) findings {
	turns := gjson.Get(r.Request.Body, r.API.Describe().TurnsField)
	asked := slices.DeleteFunc(
		markers.Strings(cmp.Or(turns.Raw, r.Request.Body)),
		func(text string) bool { return !strings.Contains(text, r.Token) },
	)
	for _, content := range turns.Get(`#(role=="user")#.content`).Array() {
		if content.Type == gjson.String && !slices.Contains(asked, content.Str) {
			asked = append(asked, content.Str)
		}
	}
	received := strings.Join(markers.Strings(r.forwarded()), "\n")
	missing := slices.DeleteFunc(asked, func(text string) bool { return strings.Contains(received, text) })
	return ifDifferent(evidence.PromptChanged, "the prompt did not reach the provider whole", difference(missing, nil))
}

// checkHistory holds what the provider is sent against what it said last turn,
// which has by now passed the gateway twice.
func checkHistory(r *reading) (found findings) {
	if r.Previous == nil {
		return finding(evidence.BadScenario, "the case has no earlier turn to look for")
	}
	previous := read(r.Previous)
	if found := firstFindings(previous, checkServed, checkToolUsed); found != nil {
		return OfReference(found, "the turn before this one went wrong")
	}
	said, received := previous.sent().reply(), markers.History(r.played[0].API, r.forwarded())
	for earlier := r.Previous.Previous; earlier != nil; earlier = earlier.Previous {
		said = Sent(earlier).Then(said)
	}
	c := comparison{want: said, got: received, exactOpaque: true, where: "of the last reply did not return to the provider intact"}
	aspects := []scenarios.Aspect{scenarios.Functions}
	if conventions[r.API].returnsBlocks && !r.translated() {
		aspects = append(aspects, scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.OtherBlocks)
	}
	for _, changed := range c.sameAPI(aspects) {
		found = append(found, ifDifferent(evidence.HistoryChanged, changed.Message, changed.Diff)...)
	}
	// Any signature will do: Google documents a dummy for gateways that cannot keep one.
	signed := func(call markers.Item) bool { return gjson.Get(call.Raw, "thought*ignature").Str != "" }
	calls := received.Of(markers.Function)
	if slices.ContainsFunc(said.Of(markers.Function), signed) && len(calls) > 0 && !slices.ContainsFunc(calls, signed) {
		found = append(found, evidence.HistoryChanged.Finding("the function call went back without a thoughtSignature, which the provider rejects"))
	}
	return append(found, checkFunctionResults(markers.History(r.API, r.Request.Body), received)...)
}

func checkFunctionResults(sent, received markers.Reply) (found findings) {
	calls, results := received.Of(markers.Function), received.Of(markers.FunctionResult)
	for i, result := range sent.Of(markers.FunctionResult) {
		arrived := slices.ContainsFunc(results, func(got markers.Item) bool {
			text := got.Input + strings.Join(markers.Strings(got.Input), "\n")
			paired := i >= len(calls) || got.ID == calls[i].ID || conventions[received.API].pairsCallsByName
			return paired && strings.Contains(text, result.Input)
		})
		if !arrived {
			diff := difference([]string{result.Input}, summaries(results))
			const message = "the function's result did not reach the provider under its call's id"
			found = append(found, ifDifferent(evidence.HistoryChanged, message, diff)...)
		}
	}
	return found
}

func callNoModel() Matcher {
	return newMatcher("call no model", func(r *reading) findings {
		for _, call := range r.Upstream {
			if call.API.Describe().CallsModel {
				return finding(evidence.ModelCalled, "the gateway called a model, on the %s API", call.API)
			}
		}
		return nil
	})
}
