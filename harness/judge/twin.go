package judge

import (
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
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
	c.usageOptional = !usageDue(r.API, r.Streamed, r.Request.Body)
	// A live translation cannot place late grounding as a whole reply can.
	placed := twin.Streamed == r.Streamed || !r.translated()
	found := slices.Concat(
		c.textDiffers("the text"),
		c.inventories(placed),
		c.differ(evidence.EndingChanged, "the stop reasons", difference([]string{c.want.Stop}, []string{c.got.Stop})),
		c.usage())
	if len(found) == 0 {
		return nil
	}
	if ofTwin := twin.changes().causes(); len(ofTwin) > len(r.changes().causes()) {
		return OfReference(ofTwin[:1], "the twin is at fault, and not this case")
	}
	return underCauses(r, found)
}

// inventories gives the first of searches, sources, citations and function calls in which two replies differ;
// if placed, their order counts too, and the text that each citation is on.
func (c comparison) inventories(placed bool) findings {
	want, got := inventory(c.want, placed), inventory(c.got, placed)
	for _, code := range []evidence.Code{evidence.SearchesChanged, evidence.SourcesChanged, evidence.CitationsChanged, evidence.CallsChanged} {
		if !placed {
			slices.Sort(want[code])
			slices.Sort(got[code])
		}
		if found := c.differ(code, "the markers", difference(want[code], got[code])); found != nil {
			return found
		}
	}
	return nil
}

// inventory lists what a reply shows, under the code that a change to it has.
func inventory(reply markers.Reply, placed bool) map[evidence.Code][]string {
	lines := map[evidence.Code][]string{evidence.CallsChanged: summaries(reply.Of(markers.Function))}
	add := func(code evidence.Code, line string) { lines[code] = append(lines[code], line) }
	for _, item := range reply.Of(slices.Concat(callKinds, resultKinds)...) {
		for _, source := range item.Sources {
			add(evidence.SourcesChanged, fmt.Sprintf("source %q, %s", source.Title, source.URL))
		}
		item.Sources = nil
		add(evidence.SearchesChanged, summaries([]markers.Item{item})[0])
	}
	for _, citation := range reply.Citations {
		add(evidence.CitationsChanged, fmt.Sprintf("citation of %q, %s", citation.Title, citation.URL))
		if placed {
			add(evidence.CitationsChanged, fmt.Sprintf("quoting %q, on %q", citation.CitedText, citation.On))
		}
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
		return firstFindings(read(&cached), checkServed, func(r *reading) findings {
			// A cache may show that the answer used no tokens.
			return slices.DeleteFunc(r.changes().causes(), func(f evidence.Finding) bool { return f.Code == evidence.UsageChanged })
		})
	})
}
