package judge

import (
	"cmp"
	"fmt"
	"maps"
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
	matcher := newMatcher(fmt.Sprintf("keep %v intact", aspects), func(r *reading) findings { return checkIntact(r, aspects) })
	if (scenarios.Expect{Intact: aspects}).AboutServerTool() {
		matcher = matcher.after(checkToolUsed)
	}
	return matcher.after(checkServed)
}

// ShowMarkers wants the client's reply to show the given counts, errors and stop reason.
func ShowMarkers(want scenarios.Markers) Matcher {
	return newMatcher(fmt.Sprint("show the markers ", wantedMarkers(want)), func(r *reading) findings {
		wanted, shown := wantedMarkers(want), wantedMarkers(MarkersOf(r.got().reply()))
		for _, name := range slices.Sorted(maps.Keys(wanted)) {
			if wanted[name] != shown[name] {
				code := cmp.Or(markerCodes[name], evidence.SearchesChanged)
				return underCauses(r, ifDifferent(code, "the reply does not show the expected markers", wanted.missingFrom(shown)))
			}
		}
		return nil
	}).after(checkServed)
}

func checkIntact(r *reading, aspects []scenarios.Aspect) findings {
	if !r.API.Describe().CallsModel {
		found := checkTextInBody(r)
		if !slices.Contains(aspects, scenarios.TheText) {
			found = append(found, evidence.CannotCheck.Finding("intact: %v cannot be checked: a reply on %s has only text", aspects, r.API))
		}
		return found
	}
	survivesTranslation := func(aspect scenarios.Aspect) bool {
		return aspect != scenarios.OtherBlocks && (aspect != scenarios.Results || conventions[r.API].listsSources)
	}
	if r.translated() && !slices.ContainsFunc(aspects, survivesTranslation) {
		return cannotCheckTranslated(r, fmt.Sprint("intact: ", aspects), "intact: [sources]")
	}
	return underCauses(r, compareIntact(r, aspects))
}

func compareIntact(r *reading, aspects []scenarios.Aspect) findings {
	found := compareWithSent(r, r.sent().reply(), r.got().reply(), aspects, notIntact)
	if len(found) == 0 && r.Streamed && conventions[r.API].repeatsReply {
		return checkDeltas(r, aspects)
	}
	return found
}

func (r *reading) againstSent(want, got markers.Reply, where string) comparison {
	return comparison{
		want: want, got: got, where: where, wantJSON: r.sent().JSON, usageOptional: !usageDue(r.API, r.Streamed, r.Request.Body),
		joined:          len(r.played) > 1,
		sourcesAskedFor: gjson.Get(r.Request.Body, `include.#(=="web_search_call.action.sources")`).Exists(),
	}
}

func compareWithSent(r *reading, want, got markers.Reply, aspects []scenarios.Aspect, where string) (found findings) {
	c := r.againstSent(want, got, where)
	if !r.translated() {
		if r.Previous != nil {
			earlier := read(r.Previous)
			c.wantEarlier, c.gotEarlier = earlier.sent().reply().Of(callKinds...), earlier.got().reply().Of(callKinds...)
		}
		return c.sameAPI(aspects)
	}
	for _, aspect := range aspects {
		found = append(found, c.anyAPI(aspect)...)
	}
	// A provider that searches on an API with no marker has added one of its own, which its clients look for.
	ownMarker := !conventions[r.API].marksSearches && r.Contract != nil && len(r.Contract.UpstreamSearch[r.API]) > 0
	if ownMarker && slices.Contains(aspects, scenarios.Calls) && want.Searches > 0 && got.Searches == 0 {
		found = append(found, c.differ(evidence.SearchesChanged, "the search markers", "- the provider's own marker of a search")...)
	}
	return found
}

// checkDeltas looks at what a stream showed before its last event repeated it
// all, since a client may read either.
func checkDeltas(r *reading, aspects []scenarios.Aspect) findings {
	const where = "came in the final event, but not intact in the events before it"
	deltas := func(b *body) markers.Reply {
		folded, _ := wire.FoldDeltas(b.events)
		reply, whole := markers.Read(r.API, folded.JSON), b.reply()
		reply.Stop, reply.Usage, reply.Searches, reply.HasCounter = whole.Stop, whole.Usage, whole.Searches, whole.HasCounter
		reply.Ending, reply.Details = whole.Ending, whole.Details
		return reply
	}
	got := deltas(r.got())
	if got.Text == "" && len(got.Items) == 0 {
		return nil
	}
	if !r.translated() && r.played[0].Streamed && len(compareWithSent(r, deltas(r.sent()), got, aspects, where)) == 0 {
		return nil
	}
	return compareWithSent(r, r.sent().reply(), got, aspects, where)
}

// checkTextInBody allows any shape, since the contract gives none for a search or a fetch that calls no model.
func checkTextInBody(r *reading) findings {
	shown := r.Reply.Body
	if !wire.TooDeep(shown) {
		shown += strings.Join(markers.Strings(shown), "\n")
	}
	// A result may be shown by its full text in place of its snippet.
	fullTexts := gjson.Get(r.sent().JSON, "search_results").Array()
	var missing []string
	for i, passage := range r.sent().reply().Passages {
		if i < len(fullTexts) && fullTexts[i].Get("text").Str != "" && strings.Contains(shown, fullTexts[i].Get("text").Str) {
			continue
		}
		for line := range strings.Lines(passage) {
			if line = strings.TrimSpace(line); !strings.Contains(shown, line) {
				missing = append(missing, line)
			}
		}
	}
	return ifDifferent(evidence.TextChanged, "the provider's text did not reach the client", difference(missing, nil))
}

func wantedMarkers(want scenarios.Markers) leaves {
	wanted := leaves{}
	for name, count := range map[string]*int{
		"searches": want.Searches, "fetches": want.Fetches, "results": want.Results, "citations": want.Citations, "function calls": want.Functions,
	} {
		if count != nil {
			wanted[name] = strconv.Itoa(*count)
		}
	}
	if want.Errors != nil {
		wanted["errors"] = fmt.Sprint(want.Errors)
	}
	if want.Stop != "" {
		wanted["stop"] = want.Stop
	}
	return wanted
}

// markerCodes has the markers that are not about searches.
var markerCodes = map[string]evidence.Code{"citations": evidence.CitationsChanged, "function calls": evidence.CallsChanged, "stop": evidence.EndingChanged}

// MarkersOf gives the literals by which a scenario would describe a reply.
func MarkersOf(reply markers.Reply) scenarios.Markers {
	count := func(kinds ...markers.Kind) *int { return new(len(reply.Of(kinds...))) }
	shown := scenarios.Markers{
		Searches: count(markers.Search), Fetches: count(markers.Fetch), Results: count(resultKinds...),
		Citations: new(len(reply.Citations)), Functions: count(markers.Function), Errors: []string{}, Stop: reply.Stop,
	}
	for _, result := range reply.Of(resultKinds...) {
		if result.Error != "" {
			shown.Errors = append(shown.Errors, result.Error)
		}
	}
	return shown
}
