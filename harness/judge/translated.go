package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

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
		return c.functions()
	case scenarios.OtherBlocks:
		return c.thinking()
	case scenarios.StopReason:
		return c.ending()
	case scenarios.TheUsage:
		return c.usage()
	}
	return nil
}

// searchMarkers wants searches shown as the client's API shows them, with their
// queries. Several may be shown as one.
func (c comparison) searchMarkers() findings {
	differ := func(want, got []string) findings {
		return c.differ(evidence.SearchesChanged, "the search markers", difference(want, got))
	}
	if found := c.searchShownAsFunction(); found != nil {
		return found
	}
	searched := c.want.Searches > 0 || c.want.Confirmed() > 0
	shown := c.got.Confirmed() > 0 || c.got.API == c.want.API && c.got.Searches > 0
	if shown && !searched && len(c.want.Of(markers.Search, markers.PageRead)) == 0 {
		return differ(nil, summaries(c.got.Of(markers.Search)))
	}
	if !conventions[c.got.API].marksSearches && c.got.API != c.want.API {
		return nil
	}
	if searched && !shown {
		return differ([]string{"a finished search"}, summaries(c.got.Of(markers.Search, markers.SearchResult)))
	}
	if found := slices.Concat(c.queries(), c.pageReads()); found != nil {
		return found
	}
	return differ(nil, c.falseSearches())
}

// searchShownAsFunction looks for a call that the provider ran itself among those that the client is asked to run.
func (c comparison) searchShownAsFunction() findings {
	own, functions := c.want.Of(callKinds...), c.want.Of(markers.Function)
	for i, call := range c.got.Of(markers.Function) {
		sameName := func(item markers.Item) bool { return item.Name == call.Name }
		isOwn := slices.ContainsFunc(own, func(item markers.Item) bool { return sameName(item) || item.ID != "" && item.ID == call.ID })
		if isOwn && (i >= len(functions) || !slices.ContainsFunc(functions, sameName)) {
			return c.differ(evidence.SearchesChanged, "the search markers", "+ a call for the client to run: "+call.Name)
		}
	}
	return nil
}

// falseSearches says what the markers tell of the searches that is not so.
func (c comparison) falseSearches() (flaws []string) {
	made, shown := c.want.Of(markers.Search), c.got.Of(markers.Search)
	// Each query may be shown as a search of its own, repeated ones too.
	most := int(gjson.Get(c.wantJSON, "candidates.0.groundingMetadata.webSearchQueries.#").Int())
	if most == 0 {
		for _, call := range made {
			most += max(len(call.Queries), 1)
		}
	}
	if len(shown) > max(most, c.want.Searches) {
		flaws = append(flaws, fmt.Sprintf("%d searches, where the provider made %d", len(shown), most))
	}
	failed, unanswered := unfinishedSearches(c.want)
	shownFailed, shownUnanswered := unfinishedSearches(c.got)
	if failed > 0 && shownFailed+shownUnanswered == 0 {
		flaws = append(flaws, "no sign of the search that failed")
	}
	if failed+unanswered == 0 && shownFailed+shownUnanswered > 0 {
		flaws = append(flaws, "a search that failed or has no result")
	}
	if flaw := idFlaw(shown); flaw != "" && !conventions[c.got.API].pairsCallsByName && !c.providersOwnFlaw(flaw, made) {
		flaws = append(flaws, flaw)
	}
	return flaws
}

// unfinishedSearches counts the searches that failed, and those whose outcome the reply does not give.
func unfinishedSearches(reply markers.Reply) (failed, open int) {
	for _, item := range reply.Of(markers.Search, markers.SearchResult) {
		if item.Error == "status failed" || item.Kind == markers.SearchResult && item.Error != "" {
			failed++
		}
	}
	return failed, max(len(reply.Of(markers.Search))-reply.Confirmed()-failed, 0)
}

// succeeded reports whether a call is done: by its result where the reply has results, and else by its status.
func succeeded(reply markers.Reply, call markers.Item) bool {
	results := reply.Of(resultKinds...)
	answers := func(result markers.Item) bool { return result.ID == call.ID && result.Error == "" }
	return call.Error == "" && (len(results) == 0 || slices.ContainsFunc(results, answers))
}

// pageReads wants each fetched page shown as read, and none that was not. The pages that a search
// opens by itself may be left out, since only Responses has a marker for them.
func (c comparison) pageReads() findings {
	var shown, missing, stray []string
	for _, call := range c.got.Of(markers.Fetch, markers.PageRead) {
		url := gjson.Get(call.Input, "url").Str
		if shown = append(shown, url); !c.providerNamed(url) {
			stray = append(stray, url)
		}
	}
	for _, call := range c.want.Of(markers.Fetch) {
		if url := gjson.Get(call.Input, "url").Str; conventions[c.got.API].marksPageReads && succeeded(c.want, call) && !slices.Contains(shown, url) {
			missing = append(missing, url)
		}
	}
	return c.differ(evidence.SearchesChanged, "the page reads", difference(missing, stray))
}

func (c comparison) queries() findings {
	var shown, missing []string
	for _, call := range c.got.Of(markers.Search) {
		shown = append(shown, markers.Strings(call.Input)...)
	}
	rest, earlier := strings.Join(shown, "\n"), []string{}
	for _, call := range c.want.Of(markers.Search) {
		// A query that comes again may have been merged with its first use.
		repeated := slices.ContainsFunc(call.Queries, func(query string) bool { return slices.Contains(earlier, query) })
		earlier = append(earlier, call.Queries...)
		if len(call.Queries) == 0 || repeated || !succeeded(c.want, call) {
			continue
		}
		if named := slices.IndexFunc(call.Queries, func(query string) bool { return strings.Contains(rest, query) }); named >= 0 {
			_, after, _ := strings.Cut(rest, call.Queries[named])
			rest = call.Queries[named] + after
		} else {
			missing = append(missing, fmt.Sprintf("query %q, in its turn", call.Queries[0]))
		}
	}
	return c.differ(evidence.SearchesChanged, "the search queries", difference(missing, nil))
}

// sourceLists wants every source where the client's API lists them, always or on request. On
// the others the cited ones are wanted by citedSpans.
func (c comparison) sourceLists() findings {
	shown, known := sourcesOf(markers.Reply{Items: c.got.Items}), sourcesOf(c.want)
	var missing, stray []string
	for _, item := range c.want.Of(markers.Search, markers.SearchResult) {
		for _, source := range item.Sources {
			same := func(got markers.Source) bool {
				return sameSource(source, got) || c.sourcesAskedFor && source.URL == got.URL
			}
			if (conventions[c.got.API].listsSources || c.sameAPIs() || c.sourcesAskedFor) && source.URL != "" && !slices.ContainsFunc(shown, same) {
				missing = append(missing, source.URL+" "+strconv.Quote(source.Title))
			}
		}
	}
	for _, item := range c.got.Of(markers.Search, markers.SearchResult) {
		for _, source := range item.Sources {
			if times := timesListed(item.Sources, source.URL); times > max(timesListed(known, source.URL), 1) || !c.providerNamed(source.URL) {
				stray = append(stray, source.URL)
			}
		}
	}
	return c.differ(evidence.SourcesChanged, "the sources", strings.TrimSpace(difference(missing, nil)+"\n"+difference(nil, stray)))
}

// sourcesOf gives the sources that a reply lists or cites.
func sourcesOf(reply markers.Reply) (sources []markers.Source) {
	for _, item := range reply.Items {
		sources = append(sources, item.Sources...)
	}
	for _, citation := range reply.Citations {
		if timesListed(sources, citation.URL) == 0 {
			sources = append(sources, citation.Source)
		}
	}
	return sources
}

func timesListed(sources []markers.Source, url string) (times int) {
	for _, source := range sources {
		if source.URL == url {
			times++
		}
	}
	return times
}

// providerNamed looks through the whole reply, since providers put sources in fields of their own.
func (c comparison) providerNamed(url string) bool {
	return strings.Contains(c.wantJSON, url) || slices.Contains(markers.Strings(c.wantJSON), url)
}

func sameSource(want, got markers.Source) bool {
	return want.URL == got.URL && (want.Title == "" || want.Title == got.Title)
}

// citedSpans wants each citation on its own text, and none on text that the
// provider did not tie to that source.
func (c comparison) citedSpans() findings {
	var missing, stray []markers.Citation
	for _, want := range c.want.Citations {
		// A passage of a fetched page is cited with no URL, which the other APIs cannot do.
		if want.URL != "" && !slices.ContainsFunc(c.got.Citations, func(got markers.Citation) bool { return c.sameSpan(want, got) }) {
			missing = append(missing, want)
		}
	}
	for i, got := range c.got.Citations {
		matching := slices.DeleteFunc(slices.Clone(c.want.Citations), func(want markers.Citation) bool { return !c.sameSpan(want, got) })
		copies := slices.DeleteFunc(slices.Clone(c.got.Citations[:i+1]), func(other markers.Citation) bool { return other != got })
		// A provider that lists sources and cites none leaves their place to the gateway.
		placedFreely := (len(c.want.Citations) == 0 || got.On == "") && c.providerNamed(got.URL)
		if len(copies) > len(matching) && !placedFreely {
			stray = append(stray, got)
		}
	}
	diff := strings.TrimSpace(difference(cited(missing), nil) + "\n" + difference(nil, cited(stray)))
	return c.differ(evidence.CitationsChanged, "the citations", diff)
}

func (c comparison) sameSpan(want, got markers.Citation) bool {
	span := strings.TrimSpace(want.On)
	exact := span == "" || strings.TrimSpace(got.On) == span || strings.TrimSpace(got.OnUTF16) == span
	// Where a citation covers a whole block, it may quote the span instead. One that
	// a live stream learns of after that block has stopped can only have an empty block of its own.
	onBlock := strings.Contains(got.On, span) || got.On == ""
	quoted := conventions[c.got.API].citesWholeBlocks && onBlock && strings.TrimSpace(got.CitedText) == span
	return (want.URL == "" || sameSource(want.Source, got.Source)) && (exact || quoted)
}
