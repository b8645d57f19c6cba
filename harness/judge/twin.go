package judge

import (
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

func serveTwin() Matcher { return newMatcher("serve the valid twin", checkTwinServed) }

// checkTwinServed keeps a gateway that refuses everything from earning anything.
func checkTwinServed(r *reading) findings {
	if r.Twin == nil {
		return finding(evidence.BadScenario, "the transcript has no twin to be compared with")
	}
	return OfReference(checkServed(read(r.Twin)), "the case proves nothing, since its valid twin fails")
}

func endAsTwin() Matcher {
	return newMatcher("give the status that the twin got", func(r *reading) findings {
		if r.Twin == nil || r.Twin.Reply.Status == r.Reply.Status || Throttled(r.Twin) {
			return nil
		}
		// Where the twin alone ends in a server error, it is the twin that is at fault.
		if r.answered() && r.Twin.Reply.Status/100 != 4 {
			return checkTwinServed(r)
		}
		return mismatch(evidence.OutcomeDiffers, "the same request from another client got another outcome",
			read(r.Twin).statusLine(), r.statusLine())
	}).after(checkArrived)
}

func resembleTwin() Matcher {
	return newMatcher("give the content that the twin got", checkLikeTwin).after(checkTwinServed)
}

// checkLikeTwin compares what two replies show, and not their raw fields: both are
// the gateway's, and it is free to add fields that differ with each request.
func checkLikeTwin(r *reading) findings {
	twin := read(r.Twin)
	c := comparison{want: twin.got().reply(), got: r.got().reply(), where: "of the twin and of this reply differ"}
	// A live translation cannot place late grounding as a whole reply can.
	placed := twin.Streamed == r.Streamed || !r.translated()
	found := slices.Concat(
		c.textDiffers("the text"),
		c.differ(evidence.MarkersDiffer, "the markers", difference(inventory(c.want, placed), inventory(c.got, placed))),
		c.differ(evidence.EndingChanged, "the stop reasons", difference([]string{c.want.Stop}, []string{c.got.Stop})),
		c.usage())
	if len(found) == 0 {
		return nil
	}
	if ofTwin := differencesFromSent(twin); len(ofTwin) > len(differencesFromSent(r)) {
		return OfReference(ofTwin[:1], "the twin is at fault, and not this case")
	}
	return found
}

func differencesFromSent(r *reading) findings {
	aspects := []scenarios.Aspect{
		scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.Functions, scenarios.StopReason, scenarios.TheUsage,
	}
	return compareWithSent(r, r.sent().reply(), r.got().reply(), aspects, "did not reach the client intact")
}

// inventory lists a reply's calls, results, sources and citations; if placed, in
// their order and with the text that each citation is on.
func inventory(reply markers.Reply, placed bool) []string {
	items := reply.Of(slices.Concat(callKinds, resultKinds, []markers.Kind{markers.Function})...)
	lines := summaries(items)
	for _, item := range items {
		for _, source := range item.Sources {
			lines = append(lines, fmt.Sprintf("source %q", source.Title))
		}
	}
	for _, citation := range reply.Citations {
		lines = append(lines, fmt.Sprintf("citation of %q, %s", citation.Title, citation.URL))
		if placed {
			lines = append(lines, fmt.Sprintf("quoting %q", citation.CitedText), fmt.Sprintf("on %q", citation.On))
		}
	}
	if !placed {
		slices.Sort(lines)
	}
	return lines
}

// RepeatAnswer wants a reply that came with no call to the provider, as from a cache, to show what the same request got before.
func RepeatAnswer(before *evidence.Transcript) Matcher {
	return newMatcher("repeat its earlier answer", func(r *reading) findings {
		cached := *r.Transcript
		cached.Upstream = before.Upstream
		if len(before.Upstream) == 0 || before.Reply.Body == r.Reply.Body {
			return nil
		}
		return firstFindings(read(&cached), checkServed, differencesFromSent)
	})
}
