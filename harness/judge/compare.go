package judge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// comparison holds one reply against another: the provider's against the
// client's, a twin's against a case's, or a reply against its return as history.
type comparison struct {
	want, got markers.Reply
	// wantEarlier and gotEarlier are the items of the turn before, whose calls a
	// result in this one may answer.
	wantEarlier, gotEarlier []markers.Item
	// exactOpaque wants encrypted fields unchanged. On the way to the client they
	// need only be there, since a gateway may wrap them and unwrap them on return.
	exactOpaque bool
	// wantJSON is all of the wanted reply, for what is in no marker.
	wantJSON string
	// usageOptional is set where the request did not ask for usage, and sourcesAskedFor where it asked for a list of sources.
	usageOptional, sourcesAskedFor bool
	// joined is set where the wanted reply is several, of which a gateway need add up only the main counts.
	joined bool
	// where completes a message, such as "did not reach the client intact".
	where string
}

func (c comparison) sameAPIs() bool { return c.want.API == c.got.API }

func (c comparison) differ(code evidence.Code, what, diff string) findings {
	return ifDifferent(code, what+" "+c.where, diff)
}

func (c comparison) textDiffers(what string) findings {
	return c.differ(evidence.TextChanged, what, difference([]string{c.want.Text, c.want.Refusal}, []string{c.got.Text, c.got.Refusal}))
}

func (c comparison) stopDiffers(want, got string) findings {
	return c.differ(evidence.EndingChanged, "the stop reason", difference([]string{want}, []string{got}))
}

var (
	callKinds   = []markers.Kind{markers.Search, markers.Fetch, markers.PageRead}
	resultKinds = []markers.Kind{markers.SearchResult, markers.FetchResult}
	idKeys      = []string{"id", "tool_use_id", "call_id", "tool_id"}
	opaqueKeys  = []string{"encrypted_content", "encrypted_index"}
)

// sameAPI compares two replies of one API, field by field.
func (c comparison) sameAPI(aspects []scenarios.Aspect) (found findings) {
	// Calls and results together also show their order and pairing.
	calls, results := slices.Contains(aspects, scenarios.Calls), slices.Contains(aspects, scenarios.Results)
	if calls && results {
		found = c.items(evidence.SearchesChanged, "the tool calls and results", "block", slices.Concat(callKinds, resultKinds))
	}
	for _, aspect := range aspects {
		if together := calls && results && (aspect == scenarios.Calls || aspect == scenarios.Results); !together {
			found = append(found, c.aspectOfSameAPI(aspect)...)
		}
	}
	return found
}

func (c comparison) aspectOfSameAPI(aspect scenarios.Aspect) findings {
	switch aspect {
	case scenarios.Calls:
		return c.items(evidence.SearchesChanged, "the tool calls", "call", callKinds)
	case scenarios.Results:
		return c.items(evidence.SearchesChanged, "the tool results", "result", resultKinds)
	case scenarios.TheText:
		return c.textDiffers("the text")
	case scenarios.Citations:
		return c.citations()
	case scenarios.OtherBlocks:
		return c.otherBlocks()
	case scenarios.StopReason:
		if c.want.Stop != "" {
			return c.stopDiffers(c.want.Stop, c.got.Stop)
		}
	}
	return c.anyAPI(aspect)
}

// otherBlocks also sees to their places among the calls, which no other aspect does.
func (c comparison) otherBlocks() findings {
	if found := c.items(evidence.BlocksChanged, "the other blocks", "block", []markers.Kind{markers.Other}); found != nil {
		return found
	}
	isOther := func(item markers.Item) bool { return item.Kind == markers.Other }
	samePlace := func(want, got markers.Item) bool { return isOther(want) == isOther(got) }
	if len(c.want.Items) == len(c.got.Items) && !slices.EqualFunc(c.want.Items, c.got.Items, samePlace) {
		return c.differ(evidence.BlocksChanged, "the order of the blocks", difference(summaries(c.want.Items), summaries(c.got.Items)))
	}
	return c.thinking()
}

// ofSource matches the path of a field that lists sources or belongs to one, on any API.
var ofSource = regexp.MustCompile(`^\w+\[\d+\](\.content(\[|\.length|\.content|\.url|\.retrieved_at)|\.results|\.action\.sources|\[|\.length)`)

func (c comparison) items(code evidence.Code, what, noun string, kinds []markers.Kind) findings {
	want, got := c.want.Of(kinds...), c.got.Of(kinds...)
	if len(want) != len(got) {
		return c.differ(code, fmt.Sprintf("%s (%d where there were %d)", what, len(got), len(want)), difference(summaries(want), summaries(got)))
	}
	wantIDs, gotIDs := idLabels(c.wantEarlier, want), idLabels(c.gotEarlier, got)
	wanted, seen := leaves{}, leaves{}
	for i := range want {
		path := noun + "[" + strconv.Itoa(i) + "]"
		c.addRaw(path, want[i].Raw, got[i].Raw, wanted, seen)
		wanted[path+" id"], seen[path+" id"] = wantIDs[want[i].ID], gotIDs[got[i].ID]
		if c.want.Text == c.got.Text {
			wanted[path+" after bytes of text"], seen[path+" after bytes of text"] = strconv.Itoa(want[i].At), strconv.Itoa(got[i].At)
		}
	}
	besideSources := maps.Clone(wanted)
	maps.DeleteFunc(besideSources, func(path, value string) bool { return ofSource.MatchString(path) || seen[path] == value })
	sameOutcome := func(want, got markers.Item) bool { return want.Error == got.Error }
	if code == evidence.SearchesChanged && len(besideSources) == 0 && slices.EqualFunc(want, got, sameOutcome) {
		code = evidence.SourcesChanged
	}
	return c.differ(code, what, wanted.missingFrom(seen))
}

func (c comparison) citations() findings {
	want, got := c.want.Citations, c.got.Citations
	if len(want) != len(got) {
		what := fmt.Sprintf("the citations (%d where there were %d)", len(got), len(want))
		return c.differ(evidence.CitationsChanged, what, difference(cited(want), cited(got)))
	}
	wanted, seen := leaves{}, leaves{}
	for i := range want {
		path := "citation[" + strconv.Itoa(i) + "]"
		c.addRaw(path, want[i].Raw, got[i].Raw, wanted, seen)
		wanted[path+" on"], seen[path+" on"] = want[i].On, got[i].On
	}
	return c.differ(evidence.CitationsChanged, "the citations", wanted.missingFrom(seen))
}

// addRaw adds the fields of two items, unless they are the same bytes.
func (c comparison) addRaw(path, want, got string, wanted, seen leaves) {
	if want != got {
		maps.Copy(wanted, c.fields(path, want))
		maps.Copy(seen, c.fields(path, got))
	}
}

func (c comparison) fields(path, raw string) leaves {
	fields := leaves{}
	fields.add(path, gjson.Parse(raw))
	for leaf, value := range fields {
		switch key := leaf[strings.LastIndexByte(leaf, '.')+1:]; {
		case slices.Contains(idKeys, key):
			delete(fields, leaf)
		case slices.Contains(opaqueKeys, key) && !c.exactOpaque && value != `""`:
			fields[leaf] = "(present)"
		}
	}
	return fields
}

// idLabels numbers ids as they first appear, since a gateway may rename them consistently.
func idLabels(earlier, items []markers.Item) map[string]string {
	labels := map[string]string{"": "(none)"}
	for _, item := range slices.Concat(earlier, items) {
		if labels[item.ID] == "" {
			labels[item.ID] = "that of call " + strconv.Itoa(len(labels))
		}
	}
	return labels
}

func summaries(items []markers.Item) []string {
	lines := make([]string, len(items))
	for i, item := range items {
		words := []string{string(item.Kind)}
		if item.Kind == markers.Other || item.Kind == markers.Function {
			words = append(words, item.Name)
		}
		words = append(words, canonical(item.Input), item.Error)
		for _, source := range item.Sources {
			words = append(words, source.URL)
		}
		lines[i] = strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
	}
	return lines
}

func cited(citations []markers.Citation) []string {
	lines := make([]string, len(citations))
	for i, citation := range citations {
		lines[i] = fmt.Sprintf("%q cites %s", citation.On, cmp.Or(citation.URL, citation.Title))
	}
	return lines
}

// canonical spells a JSON text one way, whatever its key order, spacing and escapes.
func canonical(text string) string {
	var value any
	if json.Unmarshal([]byte(text), &value) != nil {
		return text
	}
	spelled, _ := json.Marshal(value)
	return string(spelled)
}
