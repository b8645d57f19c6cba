package judge

import (
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// wantLikeTwin compares what two replies show, and not their raw fields: both are
// the gateway's, and it is free to add fields that differ with each request.
func (x *exchange) wantLikeTwin() {
	twin, served := x.wantTwinServed()
	if !served {
		return
	}
	c := comparison{
		want:  twin.got().reply(),
		got:   x.got().reply(),
		where: "of the twin and of this reply differ",
		check: evidence.CheckMarkers,
	}
	// A live translation cannot place late grounding as a whole reply can.
	placed := twin.Streamed == x.Streamed || !x.translated()
	c.differ("the text", difference([]string{c.want.Text}, []string{c.got.Text}))
	c.differ("the markers", difference(inventory(c.want, placed), inventory(c.got, placed)))
	c.differ("the stop reasons", difference([]string{c.want.Stop}, []string{c.got.Stop}))
	c.anyAPI(scenarios.TheUsage)
	if len(c.findings) > 0 && len(x.offStory()) < len(twin.offStory()) {
		x.blameOther(evidence.CheckMarkers, "the twin is at fault, and not this case: %s", twin.offStory()[0].Message)
		return
	}
	x.Findings = append(x.Findings, c.findings...)
}

// offStory gives the ways in which a served reply differs from what the provider sent.
func (x *exchange) offStory() []evidence.Finding {
	aspects := []scenarios.Aspect{
		scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.Functions, scenarios.StopReason, scenarios.TheUsage,
	}
	return x.compareWithSent(x.sent().reply(), x.got().reply(), aspects, "did not reach the client intact")
}

// blameOther leaves a case unverified for what its twin or its control did.
func (x *exchange) blameOther(check evidence.Check, format string, args ...any) {
	x.add(evidence.Unverified, check, format, args...).OthersFault = true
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
