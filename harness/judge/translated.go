package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// anyAPI compares one aspect of two replies that may be of different APIs, by
// what both can express.
func (c comparison) anyAPI(aspect scenarios.Aspect) findings {
	switch aspect {
	case scenarios.TheText:
		return c.passages()
	case scenarios.Calls:
		return c.searchMarkers()
	case scenarios.Results:
		return c.sourceLists()
	case scenarios.Citations:
		return c.citedSpans()
	case scenarios.Sources:
		return slices.Concat(c.searchMarkers(), c.sourceLists(), c.citedSpans())
	case scenarios.Functions:
		return c.differ(evidence.CallsChanged, "the calls for the client to run", difference(functionCalls(c.want), functionCalls(c.got)))
	case scenarios.StopReason:
		return c.stopReason()
	case scenarios.TheUsage:
		return c.usage()
	}
	// Thinking and unknown blocks have no form that another API must give them.
	return nil
}

// passages wants all of the answer, in order and once. A translation may put
// separators between its parts, and a list of sources after them.
func (c comparison) passages() findings {
	rest := c.got.Text
	for _, passage := range c.want.Passages {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.TrimSpace(passage)); !found {
			return c.textDiffers("the text")
		}
	}
	const distinctive = 12
	for _, passage := range c.want.Passages {
		passage = strings.TrimSpace(passage)
		if len(passage) >= distinctive && strings.Count(c.got.Text, passage) > strings.Count(c.want.Text, passage) {
			return c.textDiffers("the text, of which a part is repeated,")
		}
	}
	return nil
}

func functionCalls(reply markers.Reply) []string {
	calls := reply.Of(markers.Function)
	for i := range calls {
		calls[i].Input = cmp.Or(calls[i].Input, "{}")
	}
	lines := summaries(calls)
	for i, call := range calls {
		if call.ID == "" && !conventions[reply.API].pairsCallsByName {
			lines[i] += " (with no id)"
		}
	}
	return lines
}

const (
	turnEnded  = "the end of the turn"
	tokenLimit = "the token limit"
	// incomplete is Responses' one status for every early stop.
	incomplete = "incomplete"
)

func (c comparison) stopReason() findings {
	want, got := stopClass(c.want), cmp.Or(stopClass(c.got), c.got.Stop)
	if c.want.Stop == incomplete && got == turnEnded {
		return c.stopDiffers("an early stop", got)
	}
	if want == "" || want == tokenLimit && got == incomplete {
		return nil
	}
	return c.stopDiffers(want, got)
}

func stopClass(reply markers.Reply) string {
	const function = "a function call"
	switch reply.Stop {
	case "tool_use", "tool_calls":
		return function
	case "end_turn", "stop":
		return turnEnded
	case "completed", "STOP":
		if len(reply.Of(markers.Function)) > 0 {
			return function
		}
		return turnEnded
	case "max_tokens", "length", "MAX_TOKENS":
		return tokenLimit
	}
	return ""
}

// usage allows the tokens that only Gemini counts apart to be left out or added in.
func (c comparison) usage() findings {
	want, got := c.want.Usage, c.got.Usage
	wanted, seen := leaves{}, leaves{}
	count := func(name string, want, optional, got int64) {
		if got != want+optional {
			wanted[name], seen[name] = strconv.FormatInt(want, 10), strconv.FormatInt(got, 10)
		}
	}
	count("input tokens, cached ones included", want.Prompt(), want.ToolPrompt, got.Prompt())
	count("output tokens", want.Output, want.Thoughts, got.Output)
	if c.want.API == c.got.API {
		count("cache read tokens", want.CacheRead, 0, got.CacheRead)
		count("cache write tokens", want.CacheWrite, 0, got.CacheWrite)
		searches := c.got.Searches
		if c.want.HasCounter && !c.got.HasCounter {
			searches = 0
		}
		count("searches", int64(c.want.Searches), 0, int64(searches))
	}
	return c.differ(evidence.UsageChanged, "the usage", wanted.missingFrom(seen))
}

// searchMarkers wants searches shown as the client's API shows them, with their
// queries. Several may be shown as one.
func (c comparison) searchMarkers() findings {
	differ := func(want, got []string) findings {
		return c.differ(evidence.SearchesChanged, "the search markers", difference(want, got))
	}
	searched := c.want.Searches > 0 || c.want.Confirmed() > 0
	shown := c.got.Confirmed() > 0 || c.got.API == c.want.API && c.got.Searches > 0
	if shown && !searched && len(c.want.Of(markers.Search, markers.PageRead)) == 0 {
		return differ(nil, summaries(c.got.Of(markers.Search)))
	}
	if !searched || !conventions[c.got.API].marksSearches && c.got.API != c.want.API {
		return nil
	}
	if !shown {
		return differ([]string{"a finished search"}, summaries(c.got.Of(markers.Search, markers.SearchResult)))
	}
	return c.queries()
}

func (c comparison) queries() findings {
	var shown, missing []string
	for _, call := range c.got.Of(markers.Search) {
		shown = append(shown, markers.Strings(call.Input)...)
	}
	all := strings.Join(shown, "\n")
	for _, call := range c.want.Of(markers.Search) {
		named := slices.ContainsFunc(call.Queries, func(query string) bool { return strings.Contains(all, query) })
		if len(call.Queries) > 0 && call.Error == "" && !named {
			missing = append(missing, fmt.Sprintf("query %q", call.Queries[0]))
		}
	}
	return c.differ(evidence.SearchesChanged, "the search queries", difference(missing, nil))
}

// sourceLists wants every source where the client's API always lists them. On
// the others the cited ones are wanted by citedSpans.
func (c comparison) sourceLists() findings {
	if !conventions[c.got.API].listsSources && c.got.API != c.want.API {
		return nil
	}
	var shown []markers.Source
	for _, item := range c.got.Items {
		shown = append(shown, item.Sources...)
	}
	var missing []string
	for _, item := range c.want.Of(markers.Search, markers.SearchResult) {
		for _, source := range item.Sources {
			if source.URL != "" && !slices.ContainsFunc(shown, func(got markers.Source) bool { return sameSource(source, got) }) {
				missing = append(missing, source.URL+" "+strconv.Quote(source.Title))
			}
		}
	}
	return c.differ(evidence.SourcesChanged, "the sources", difference(missing, nil))
}

func sameSource(want, got markers.Source) bool {
	return want.URL == got.URL && (want.Title == "" || want.Title == got.Title)
}

// citedSpans wants each citation on its own text, and none on text that the
// provider did not tie to that source.
func (c comparison) citedSpans() findings {
	var missing, stray []markers.Citation
	for _, want := range c.want.Citations {
		if !slices.ContainsFunc(c.got.Citations, func(got markers.Citation) bool { return c.sameSpan(want, got) }) {
			missing = append(missing, want)
		}
	}
	for _, got := range c.got.Citations {
		// A provider that lists sources and cites none leaves their place to the gateway.
		if len(c.want.Citations) > 0 &&
			!slices.ContainsFunc(c.want.Citations, func(want markers.Citation) bool { return c.sameSpan(want, got) }) {
			stray = append(stray, got)
		}
	}
	diff := strings.TrimSpace(difference(cited(missing), nil) + "\n" + difference(nil, cited(stray)))
	return c.differ(evidence.CitationsChanged, "the citations", diff)
}

func (c comparison) sameSpan(want, got markers.Citation) bool {
	span := strings.TrimSpace(want.On)
	exact := span == "" || strings.TrimSpace(got.On) == span || strings.TrimSpace(got.OnUTF16) == span
	// Where a citation covers a whole block, it may quote the span instead.
	quoted := conventions[c.got.API].citesWholeBlocks && strings.Contains(got.On, span) && strings.TrimSpace(got.CitedText) == span
	return sameSource(want.Source, got.Source) && (exact || quoted)
}
