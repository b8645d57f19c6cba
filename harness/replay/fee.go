package replay

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// uncounted is true of another vendor's Messages, whose searches show in no counter.
func (r *reply) uncounted() bool {
	counter := gjson.Get(r.folded.JSON, "usage.server_tool_use.web_search_requests")
	return r.api == wire.Messages && r.shows.Searches > 0 && !counter.Exists()
}

// priced reports whether the contract says what the reply's searches cost on its route.
func (r *reply) priced(provider *scenarios.Provider) bool {
	hasPrice := provider.SearchPrice != nil || !r.api.Streams() // Kimi's search and fetch are free
	return r.succeeds() && hasPrice && (r.provider != "claude" || !r.uncounted())
}

// fee is the reply's billable count, with the others that the contract allows on its route.
func (r *reply) fee() *scenarios.Fee {
	var others []int
	switch r.provider {
	case "gemini":
		others = r.geminiCounts()
	case "muse":
		others = r.museCounts()
	case "glm":
		others = r.glmCounts()
	}
	slices.Sort(others)
	others = slices.DeleteFunc(slices.Compact(others), func(count int) bool { return count == r.shows.Searches })
	return &scenarios.Fee{Searches: r.shows.Searches, Or: others}
}

// geminiCounts bill the empty queries, the repeated ones, or both.
func (r *reply) geminiCounts() []int {
	queries := markers.Strings(gjson.Get(r.folded.JSON, "candidates.0.groundingMetadata.webSearchQueries").Raw)
	slices.Sort(queries)
	distinct := len(slices.Compact(slices.Clone(queries)))
	return []int{len(queries), distinct, len(slices.DeleteFunc(queries, func(query string) bool { return query == "" }))}
}

// museCounts go by calls or by their queries. Meta sends no counter, so a gateway need not know OpenAI's.
func (r *reply) museCounts() []int {
	queries := 0
	for _, call := range r.shows.Of(markers.Search) {
		if call.Error == "" {
			queries += max(len(call.Queries), 1)
		}
	}
	return []int{r.shows.Confirmed(), queries}
}

// glmCounts bill a result that is an error or a completed page read, or leave out an array that came early.
func (r *reply) glmCounts() []int {
	switch r.api {
	case wire.Messages:
		return []int{r.shows.Confirmed(), len(r.shows.Of(markers.SearchResult))}
	case wire.Responses:
		calls := r.shows.Of(markers.Search, markers.PageRead)
		return []int{r.shows.Confirmed(), len(slices.DeleteFunc(calls, func(call markers.Item) bool { return call.Error != "" }))}
	}
	if !r.streamed || r.shows.Searches == 0 {
		return nil
	}
	events, _ := r.Events() // it has been folded, so it splits
	for _, event := range slices.Backward(events) {
		if gjson.Get(event.Data, "web_search.0").Exists() {
			break
		} else if gjson.Get(event.Data, "choices.0.finish_reason").Str != "" {
			return []int{0}
		}
	}
	return nil
}
