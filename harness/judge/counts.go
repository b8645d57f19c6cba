package judge

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// counted is a provider's reply whose searches are being counted. Only a stream has events.
type counted struct {
	shows  markers.Reply
	json   string
	events []wire.Event
}

// OtherCounts gives the counts of a reply's searches that the contract allows beside the provider's own.
func OtherCounts(provider *scenarios.Provider, shows markers.Reply, json string, events []wire.Event) (others []int) {
	for _, name := range provider.Recordings.OtherCounts[shows.API] {
		if count := waysToCount[name](&counted{shows, json, events}); count != shows.Searches {
			others = append(others, count)
		}
	}
	slices.Sort(others)
	return slices.Compact(others)
}

// waysToCount are the names that providers.yaml may list under other_counts.
var waysToCount = map[string]func(*counted) int{
	"confirmed-searches": func(r *counted) int { return r.shows.Confirmed() },
	// A result counts even if it is an error.
	"results": func(r *counted) int { return len(r.shows.Of(markers.SearchResult)) },
	// A page read counts as a search.
	"finished-calls":      func(r *counted) int { return len(r.finished(markers.Search, markers.PageRead)) },
	"queries-of-searches": (*counted).queriesOfSearches,
	"listed-queries":      func(r *counted) int { return len(r.listedQueries()) },
	"distinct-queries":    func(r *counted) int { return len(slices.Compact(r.listedQueries())) },
	"non-empty-queries": func(r *counted) int {
		return len(slices.DeleteFunc(r.listedQueries(), func(query string) bool { return query == "" }))
	},
	"none-if-results-came-early": (*counted).searchesUnlessEarly,
}

func (r *counted) finished(kinds ...markers.Kind) []markers.Item {
	return slices.DeleteFunc(r.shows.Of(kinds...), func(call markers.Item) bool { return call.Error != "" })
}

func (r *counted) queriesOfSearches() int {
	queries := 0
	for _, call := range r.finished(markers.Search) {
		queries += max(len(call.Queries), 1)
	}
	return queries
}

// listedQueries gives a grounded reply's queries in sorted order, the empty and the repeated ones too.
func (r *counted) listedQueries() []string {
	listed := gjson.Get(r.json, "candidates.0.groundingMetadata.webSearchQueries")
	return slices.Sorted(slices.Values(markers.Strings(listed.Raw)))
}

// searchesUnlessEarly is 0 for a stream whose search results all came before its finish reason.
func (r *counted) searchesUnlessEarly() int {
	for _, event := range slices.Backward(r.events) {
		shown := markers.ReadEvent(r.shows.API, event.Data)
		if shown.Searches > 0 {
			break
		}
		if shown.Stop != "" {
			return 0
		}
	}
	return r.shows.Searches
}
