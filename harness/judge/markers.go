package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// KeepIntact wants the given aspects of the provider's reply to reach the client whole.
func KeepIntact(aspect scenarios.Aspect, more ...scenarios.Aspect) Matcher {
	aspects := append([]scenarios.Aspect{aspect}, more...)
	return onceServed(fmt.Sprintf("keep %v intact", aspects), func(x *exchange) {
		if !(scenarios.Expect{Intact: aspects}).AboutServerTool() || x.wantToolUsed() {
			x.wantIntact(aspects)
		}
	})
}

// ShowMarkers wants the client's reply to show the given counts, errors and stop reason.
func ShowMarkers(want scenarios.Markers) Matcher {
	return onceServed("show the expected markers", func(x *exchange) { x.wantMarkersShown(want) })
}

func (x *exchange) wantIntact(aspects []scenarios.Aspect) {
	switch {
	case len(aspects) == 0:
	case !x.API.Describe().CallsModel:
		if x.wantTextInBody(); !slices.Contains(aspects, scenarios.TheText) {
			x.cannotCheck(evidence.CheckMarkers, "intact: %v cannot be checked: a reply on %s has only text", aspects, x.API)
		}
	case x.translated() && !slices.ContainsFunc(aspects, x.survivesTranslation):
		x.cannotCheckTranslated(evidence.CheckMarkers, fmt.Sprint("intact: ", aspects), "intact: [sources]")
	default:
		findings := x.compareWithSent(x.sent().reply(), x.got().reply(), aspects, "did not reach the client intact")
		if len(findings) == 0 && x.API == wire.Responses && x.Streamed {
			findings = x.compareDeltas(aspects)
		}
		x.Findings = append(x.Findings, findings...)
	}
}

// survivesTranslation reports whether the client's API must show an aspect of another API's reply.
func (x *exchange) survivesTranslation(aspect scenarios.Aspect) bool {
	return aspect != scenarios.OtherBlocks && (aspect != scenarios.Results || x.API == wire.Messages)
}

func (x *exchange) cannotCheckTranslated(check evidence.Check, what, instead string) {
	x.cannotCheck(check, "%s cannot be checked where the gateway translates %s to %s; use %s", what, x.API, x.played[0].API, instead)
}

func (x *exchange) compareWithSent(want, got markers.Reply, aspects []scenarios.Aspect, where string) []evidence.Finding {
	c := comparison{want: want, got: got, where: where, check: evidence.CheckMarkers}
	if !x.translated() {
		if x.Previous != nil {
			if earlier := newExchange(x.Previous); len(earlier.played) > 0 {
				c.wantEarlier, c.gotEarlier = earlier.sent().reply().Of(callKinds...), earlier.got().reply().Of(callKinds...)
			}
		}
		c.sameAPI(aspects)
		return c.findings
	}
	for _, aspect := range aspects {
		c.anyAPI(aspect)
	}
	// Z.ai's array is the one Chat marker that a rule names, whatever it was translated from.
	if x.API == wire.Chat && x.Provider == "glm" && slices.Contains(aspects, scenarios.Calls) && want.Searches > 0 && got.Searches == 0 {
		c.differ("the search markers", "- a non-empty web_search array")
	}
	return c.findings
}

// compareDeltas looks at what a Responses stream showed before its last event
// repeated it all, since a client may read either.
func (x *exchange) compareDeltas(aspects []scenarios.Aspect) []evidence.Finding {
	const where = "came in the final event, but not intact in the events before it"
	deltas := func(b *body) markers.Reply {
		folded, _ := wire.FoldDeltas(b.events)
		reply := markers.Read(wire.Responses, folded.JSON)
		reply.Stop, reply.Usage, reply.Searches = b.reply().Stop, b.reply().Usage, b.reply().Searches
		return reply
	}
	got := deltas(x.got())
	if got.Text == "" && len(got.Items) == 0 {
		return nil
	}
	if !x.translated() && x.played[0].Streamed && len(x.compareWithSent(deltas(x.sent()), got, aspects, where)) == 0 {
		return nil
	}
	return x.compareWithSent(x.sent().reply(), got, aspects, where)
}

// wantTextInBody allows any shape, since the contract gives none for Kimi's search and fetch.
func (x *exchange) wantTextInBody() {
	shown := x.Reply.Body
	if !wire.TooDeep(shown) {
		shown += strings.Join(markers.Strings(shown), "\n")
	}
	// A result may be shown by its full text in place of its snippet.
	fullTexts := gjson.Get(x.sent().JSON, "search_results").Array()
	var missing []string
	for i, passage := range x.sent().reply().Passages {
		if i < len(fullTexts) && fullTexts[i].Get("text").Str != "" && strings.Contains(shown, fullTexts[i].Get("text").Str) {
			continue
		}
		for line := range strings.Lines(passage) {
			if line = strings.TrimSpace(line); !strings.Contains(shown, line) {
				missing = append(missing, line)
			}
		}
	}
	if len(missing) > 0 {
		x.fail(evidence.CheckMarkers, "the provider's text did not reach the client").Diff = difference(missing, nil)
	}
}

// wantMarkers checks a case's literals. They describe one untranslated reply, and
// a cassette that does not bear them out is the scenario's fault, not the gateway's.
func (x *exchange) wantMarkers(want *scenarios.Markers) {
	switch {
	case want == nil:
		return
	case x.translated():
		x.cannotCheckTranslated(evidence.CheckMarkers, "markers", "intact: [sources, functions, stop]")
		return
	case len(x.played) > 1:
		x.cannotCheck(evidence.CheckMarkers, "markers cannot be checked: the gateway joined several of the provider's replies")
		return
	}
	if diff := markerDifference(*want, x.sent().reply()); diff != "" {
		x.add(evidence.Error, evidence.CheckSetup, "the cassette %s does not show the markers that the case expects", x.played[0].Cassette).Diff = diff
	} else if !x.WentWrong() {
		x.wantMarkersShown(*want)
	}
}

func (x *exchange) wantMarkersShown(want scenarios.Markers) {
	if diff := markerDifference(want, x.got().reply()); diff != "" {
		x.fail(evidence.CheckMarkers, "the reply does not show the expected markers").Diff = diff
	}
}

func markerDifference(want scenarios.Markers, reply markers.Reply) string {
	wanted, seen := leaves{}, leaves{}
	count := func(name string, want *int, got int) {
		if want != nil {
			wanted[name], seen[name] = strconv.Itoa(*want), strconv.Itoa(got)
		}
	}
	results := reply.Of(resultKinds...)
	count("searches", want.Searches, len(reply.Of(markers.Search)))
	count("fetches", want.Fetches, len(reply.Of(markers.Fetch)))
	count("results", want.Results, len(results))
	count("citations", want.Citations, len(reply.Citations))
	count("function calls", want.Functions, len(reply.Of(markers.Function)))
	if want.Errors != nil {
		var codes []string
		for _, result := range results {
			if result.Error != "" {
				codes = append(codes, result.Error)
			}
		}
		wanted["errors"], seen["errors"] = fmt.Sprint(want.Errors), fmt.Sprint(codes)
	}
	if want.Stop != "" {
		wanted["stop"], seen["stop"] = want.Stop, reply.Stop
	}
	return wanted.missingFrom(seen)
}
