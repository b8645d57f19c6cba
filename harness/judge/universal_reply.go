package judge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const notIntact = "did not reach the client intact"

// passReplyOn wants the reply of a served request to reach the client, as far as the client's API can express it.
func passReplyOn() Matcher {
	return newMatcher("pass the reply on", func(r *reading) findings {
		content := r.changes()
		return onePerCode(slices.Concat(content.causes(), content.explain(r, checkForm(r))))
	})
}

// onePerCode keeps the first finding of each code.
func onePerCode(found findings) (kept findings) {
	for _, f := range found {
		if !hasCode(kept, f.Code) {
			kept = append(kept, f)
		}
	}
	return kept
}

func hasCode(found findings, code evidence.Code) bool {
	return slices.ContainsFunc(found, func(f evidence.Finding) bool { return f.Code == code })
}

// changes is all that differs between the provider's reply and the client's.
type changes struct {
	found findings
	// causeOf gives, for a difference that only follows from another, the code of that other.
	causeOf map[evidence.Code]evidence.Code
}

var everyAspect = []scenarios.Aspect{
	scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.Functions, scenarios.OtherBlocks,
	scenarios.StopReason, scenarios.TheUsage,
}

func (r *reading) readChanges() changes {
	if len(r.played) == 0 || !r.API.Describe().CallsModel {
		return changes{}
	}
	found := checkUsageWasAskedFor(r)
	if r.relayedAsIs() {
		return changes{found: found}
	}
	found = slices.Concat(compareIntact(r, everyAspect), found, checkOtherFields(r))
	if len(found) == 0 {
		return changes{}
	}
	return changes{found, r.againstSent(r.sent().reply(), r.got().reply(), notIntact).traceCauses(found)}
}

func (r *reading) relayedAsIs() bool {
	return len(r.played) == 1 && !r.translated() && r.played[0].Reply.Body == r.Reply.Body
}

// traceCauses tells which differences are the effects of others, so that one bug has one code.
func (c comparison) traceCauses(found findings) map[evidence.Code]evidence.Code {
	causeOf := map[evidence.Code]evidence.Code{}
	follows := func(effect, cause evidence.Code, when bool) {
		if when && hasCode(found, cause) && causeOf[effect] == "" {
			causeOf[effect] = rootCause(causeOf, cause)
		}
	}
	wantCalls, gotCalls := len(c.want.Of(markers.Function)), len(c.got.Of(markers.Function))
	moreSearches := len(c.got.Of(callKinds...)) > len(c.want.Of(callKinds...))
	follows(evidence.SearchesChanged, evidence.CallsChanged, gotCalls < wantCalls && moreSearches)
	follows(evidence.CallsChanged, evidence.SearchesChanged, gotCalls > wantCalls)
	follows(evidence.SourcesChanged, evidence.SearchesChanged, true)
	follows(evidence.BlocksChanged, evidence.SearchesChanged, len(c.got.Of(markers.Other)) > len(c.want.Of(markers.Other)))
	follows(evidence.BlocksChanged, evidence.TextChanged, c.thinkingAndTextMixed())
	follows(evidence.CitationsChanged, evidence.SearchesChanged, true)
	follows(evidence.CitationsChanged, evidence.SourcesChanged, true)
	// Citations that are all gone, from text that is still there, are a loss of their own.
	lostText := func(citation markers.Citation) bool { return !strings.Contains(c.got.Text, citation.On) }
	follows(evidence.CitationsChanged, evidence.TextChanged, len(c.got.Citations) > 0 || slices.ContainsFunc(c.want.Citations, lostText))
	follows(evidence.EndingChanged, evidence.CallsChanged, (wantCalls == 0) != (gotCalls == 0))
	follows(evidence.EndingChanged, evidence.TextChanged, c.want.Refusal != c.got.Refusal)
	follows(evidence.UsageChanged, evidence.SearchesChanged, c.tokenDifference() == "")
	return causeOf
}

func rootCause(causeOf map[evidence.Code]evidence.Code, code evidence.Code) evidence.Code {
	if cause := causeOf[code]; cause != "" {
		return cause
	}
	return code
}

func (c comparison) thinkingAndTextMixed() bool {
	const telling = 12
	opens := func(text, in string) bool { return text != "" && strings.Contains(in, text[:min(len(text), telling)]) }
	return opens(c.want.Thinking, c.got.Text) || slices.ContainsFunc(c.want.Passages, func(text string) bool { return opens(text, c.got.Thinking) })
}

// causes gives the differences that follow from no other.
func (c changes) causes() findings {
	return slices.DeleteFunc(slices.Clone(c.found), func(f evidence.Finding) bool { return c.causeOf[f.Code] != "" })
}

// underCauses gives what a rule found in its own aspect the code of its cause, so that both join one fault.
func underCauses(r *reading, found findings) findings {
	for i, f := range found {
		found[i] = recoded(f, rootCause(r.changes().causeOf, f.Code))
	}
	return found
}

func recoded(f evidence.Finding, code evidence.Code) evidence.Finding {
	f.Code, f.Check = code, code.Finding("").Check
	return f
}

// breachesOf matches the breaches of form that a change to each kind of content brings with it.
// A block that is left out, for one, leaves a gap in the indexes.
var breachesOf = map[evidence.Code]*regexp.Regexp{
	evidence.TextChanged:      regexp.MustCompile(`text|message item|\.content |after its finish|after the final`),
	evidence.SearchesChanged:  regexp.MustCompile(`web_search|web_fetch|server_tool_use|tool call|after its finish|is next|output items`),
	evidence.SourcesChanged:   regexp.MustCompile(`web_search|web_fetch`),
	evidence.CitationsChanged: regexp.MustCompile(`citation|annotation|_location`),
	evidence.CallsChanged:     regexp.MustCompile(`tool.call|tool_use|function_call|input_json|after its finish|is next|output items`),
	evidence.BlocksChanged:    regexp.MustCompile(`thinking|reasoning|summary|signature|is next|output items`),
	evidence.EndingChanged:    regexp.MustCompile(`finish_reason|stop_reason|status`),
	evidence.UsageChanged:     regexp.MustCompile(`usage`),
}

// explain gives a breach of form the code of the change of content that it is a part of, if there is one.
func (c changes) explain(r *reading, breaches findings) findings {
	for i, breach := range breaches {
		for _, change := range c.found {
			about := breachesOf[change.Code]
			droppedBySDK := r.got().dropped != "" && strings.Contains(breach.Message, wire.Done)
			if droppedBySDK || breach.Code == evidence.GrammarBroken && about != nil && about.MatchString(breach.Message) {
				breaches[i] = recoded(breach, rootCause(c.causeOf, change.Code))
				break
			}
		}
	}
	return breaches
}
