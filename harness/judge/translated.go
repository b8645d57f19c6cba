package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// anyAPI compares one aspect of two replies that may be of different APIs, by
// what both can express.
func (c *comparison) anyAPI(aspect scenarios.Aspect) {
	switch aspect {
	case scenarios.TheText:
		c.passages()
	case scenarios.Calls:
		c.searchMarkers()
	case scenarios.Results:
		c.sourceLists()
	case scenarios.Citations:
		c.citedSpans()
	case scenarios.Sources:
		c.searchMarkers()
		c.sourceLists()
		c.citedSpans()
	case scenarios.Functions:
		c.differ("the calls for the client to run", difference(c.functions(c.want), c.functions(c.got)))
	case scenarios.StopReason:
		c.stopReason()
	case scenarios.TheUsage:
		c.usage()
	case scenarios.OtherBlocks:
		// Thinking and unknown blocks have no form that another API must give them.
	}
}

// passages wants all of the answer, in order and once. A translation may put
// separators between its parts, and a list of sources after them.
func (c *comparison) passages() {
	rest := c.got.Text
	for _, passage := range c.want.Passages {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.TrimSpace(passage)); !found {
			c.differ("the text", difference([]string{c.want.Text}, []string{c.got.Text}))
			return
		}
	}
	const distinctive = 12
	for _, passage := range c.want.Passages {
		passage = strings.TrimSpace(passage)
		if len(passage) >= distinctive && strings.Count(c.got.Text, passage) > strings.Count(c.want.Text, passage) {
			c.differ("the text, of which a part is repeated,", difference([]string{c.want.Text}, []string{c.got.Text}))
			return
		}
	}
}

func (c *comparison) functions(reply markers.Reply) []string {
	calls := reply.Of(markers.Function)
	for i := range calls {
		calls[i].Input = cmp.Or(calls[i].Input, "{}")
	}
	lines := summaries(calls)
	for i, call := range calls {
		if call.ID == "" && reply.API != wire.Gemini {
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

func (c *comparison) stopReason() {
	switch want, got := stopClass(c.want), cmp.Or(stopClass(c.got), c.got.Stop); {
	case c.want.Stop == incomplete && got == turnEnded:
		c.differ("the stop reason", difference([]string{"an early stop"}, []string{got}))
	case want != "" && (want != tokenLimit || got != incomplete):
		c.differ("the stop reason", difference([]string{want}, []string{got}))
	}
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
func (c *comparison) usage() {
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
	c.differ("the usage", wanted.missingFrom(seen))
}

// searchMarkers wants searches shown as the client's API shows them, with their
// queries. Several may be shown as one. Chat has no marker but Z.ai's array.
func (c *comparison) searchMarkers() {
	searched := c.want.Searches > 0 || c.want.Confirmed() > 0
	shown := c.got.Confirmed() > 0 || c.got.API == c.want.API && c.got.Searches > 0
	switch {
	case shown && !searched && len(c.want.Of(markers.Search, markers.PageRead)) == 0:
		c.differ("the search markers", difference(nil, summaries(c.got.Of(markers.Search))))
	case !searched || c.got.API == wire.Chat && c.want.API != wire.Chat:
	case !shown:
		c.differ("the search markers", difference([]string{"a finished search"}, summaries(c.got.Of(markers.Search, markers.SearchResult))))
	default:
		c.queries()
	}
}

func (c *comparison) queries() {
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
	c.differ("the search queries", difference(missing, nil))
}

// sourceLists wants every source where the client's API always lists them. On
// the others the cited ones are wanted by citedSpans.
func (c *comparison) sourceLists() {
	if c.got.API != wire.Messages && c.got.API != c.want.API {
		return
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
	c.differ("the sources", difference(missing, nil))
}

func sameSource(want, got markers.Source) bool {
	return want.URL == got.URL && (want.Title == "" || want.Title == got.Title)
}

// citedSpans wants each citation on its own text, and none on text that the
// provider did not tie to that source.
func (c *comparison) citedSpans() {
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
	if len(missing)+len(stray) > 0 {
		c.differ("the citations", strings.TrimSpace(difference(cited(missing), nil)+"\n"+difference(nil, cited(stray))))
	}
}

func (c *comparison) sameSpan(want, got markers.Citation) bool {
	span := strings.TrimSpace(want.On)
	exact := span == "" || strings.TrimSpace(got.On) == span || strings.TrimSpace(got.OnUTF16) == span
	// A live Messages stream cannot split text that has gone out, so its citation may quote the span instead.
	quoted := c.got.API == wire.Messages && strings.Contains(got.On, span) && strings.TrimSpace(got.CitedText) == span
	return sameSource(want.Source, got.Source) && (exact || quoted)
}
