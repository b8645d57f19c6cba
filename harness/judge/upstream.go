package judge

import (
	"fmt"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Forward wants the given parts of the client's request to reach the provider.
func Forward(part scenarios.Part, more ...scenarios.Part) Matcher {
	return forward(append([]scenarios.Part{part}, more...)).after(checkServed)
}

var checksOfPart = map[scenarios.Part][]func(*reading) findings{
	scenarios.Tools:         {checkTools},
	scenarios.SearchOn:      {checkChoiceLeftToModel, checkSearchOn},
	scenarios.FunctionTools: {checkFunctionTools},
	scenarios.Domains:       {checkDomains},
	scenarios.Prompt:        {checkPrompt},
	scenarios.History:       {checkHistory},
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

func checkPrompt(r *reading) findings { return passageOf(r, r.played[0]).checkTurns() }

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
	if found != nil {
		return found
	}
	return checkPrompt(r)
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
