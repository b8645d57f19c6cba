package replay

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/scenarios"
)

// uncounted is true of a reply that searches and has no counter of its own for that.
func (r *reply) uncounted() bool { return r.shows.Searches > 0 && !r.shows.HasCounter }

// priced reports whether the contract says what the reply's searches cost on its route.
func (r *reply) priced() bool {
	hasPrice := r.provider.SearchPrice != nil || !r.callsModel() // a tool endpoint is free
	return r.succeeds() && hasPrice && (!r.provider.Recordings.BillsByCounter || !r.uncounted())
}

// fee is the reply's billable count, with the others that the contract allows on its route.
func (r *reply) fee() *scenarios.Fee {
	var others []int
	for _, name := range r.provider.Recordings.OtherCounts[r.api] {
		if count := waysToCount[name](r); count != r.shows.Searches {
			others = append(others, count)
		}
	}
	slices.Sort(others)
	return &scenarios.Fee{Searches: r.shows.Searches, Or: slices.Compact(others)}
}

// waysToCount are the names that providers.yaml may list under other_counts.
var waysToCount = map[string]func(*reply) int{
	"confirmed-searches": func(r *reply) int { return r.shows.Confirmed() },
	// A result counts even if it is an error.
	"results": func(r *reply) int { return len(r.shows.Of(markers.SearchResult)) },
	// A page read counts as a search.
	"finished-calls":      func(r *reply) int { return len(r.finished(markers.Search, markers.PageRead)) },
	"queries-of-searches": (*reply).queriesOfSearches,
	"listed-queries":      func(r *reply) int { return len(r.listedQueries()) },
	"distinct-queries":    func(r *reply) int { return len(slices.Compact(r.listedQueries())) },
	"non-empty-queries": func(r *reply) int {
		return len(slices.DeleteFunc(r.listedQueries(), func(query string) bool { return query == "" }))
	},
	"none-if-results-came-early": (*reply).searchesUnlessEarly,
}

func (r *reply) finished(kinds ...markers.Kind) []markers.Item {
	return slices.DeleteFunc(r.shows.Of(kinds...), func(call markers.Item) bool { return call.Error != "" })
}

func (r *reply) queriesOfSearches() int {
	queries := 0
	for _, call := range r.finished(markers.Search) {
		queries += max(len(call.Queries), 1)
	}
	return queries
}

// listedQueries gives a grounded reply's queries in sorted order, the empty and the repeated ones too.
func (r *reply) listedQueries() []string {
	listed := gjson.Get(r.folded.JSON, "candidates.0.groundingMetadata.webSearchQueries")
	return slices.Sorted(slices.Values(markers.Strings(listed.Raw)))
}

// searchesUnlessEarly is 0 for a stream whose search results all came before its finish reason.
func (r *reply) searchesUnlessEarly() int {
	if !r.streamed {
		return r.shows.Searches
	}
	events, _ := r.Events() // it has been folded, so it splits
	for _, event := range slices.Backward(events) {
		shown := markers.ReadEvent(r.api, event.Data)
		if shown.Searches > 0 {
			break
		}
		if shown.Stop != "" {
			return 0
		}
	}
	return r.shows.Searches
}
