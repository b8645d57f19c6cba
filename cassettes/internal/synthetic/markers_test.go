package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// shown is what a story's markers and a reply's reading can both say.
type shown struct {
	Text                                   string
	Queries, Sources, Citations, Functions []string
	Usage                                  markers.Usage
	Searches                               int
}

// address is what can be compared of a source. Gemini gives a redirect in its place.
func address(api wire.API, url string) string {
	if api == wire.Gemini {
		return "a redirect"
	}
	return url
}

func citations(api wire.API, all []markers.Citation) (described []string) {
	for _, c := range all {
		if c.URL != "" { // a quote from a fetched page has a test of its own
			described = append(described, fmt.Sprint(c.Start, c.On, address(api, c.URL)))
		}
	}
	return described
}

func readFrom(reply markers.Reply) shown {
	got := shown{Text: reply.Text, Usage: reply.Usage, Searches: reply.Searches, Citations: citations(reply.API, reply.Citations)}
	for _, item := range reply.Of(markers.Search, markers.SearchResult) {
		for _, query := range item.Queries {
			if query != "" && !slices.Contains(got.Queries, query) {
				got.Queries = append(got.Queries, query)
			}
		}
		for _, source := range item.Sources {
			got.Sources = append(got.Sources, address(reply.API, source.URL))
		}
	}
	for _, call := range reply.Of(markers.Function) {
		got.Functions = append(got.Functions, call.Name+call.Input)
	}
	return got
}

// expected is the turn's own markers, less what the endpoint cannot show.
func expected(turn story.Turn, endpoint story.Endpoint, unit story.Unit) shown {
	own, api, dialect := turn.Markers(), endpoint.API(), endpoint.Dialect
	want := shown{Text: own.Text, Queries: own.Queries, Usage: own.Usage, Searches: turn.Billable(unit)}
	for _, f := range own.Functions {
		want.Functions = append(want.Functions, f.Name+string(f.Arguments))
	}
	if !dialect.CallsOnly && (api != wire.Chat || dialect.Sources == story.InAnnotations) {
		want.Citations = citations(api, own.Citations)
	}
	// On Chat only rows show a search, and then one, whatever became of it. Elsewhere a failed search has no sources.
	showsSources := !dialect.CallsOnly && want.Searches > 0
	if api == wire.Chat {
		want.Queries, want.Searches = nil, 0
		if showsSources = dialect.Sources == story.InRows; showsSources {
			want.Searches = min(len(own.Sources), 1)
		}
	}
	if showsSources {
		for _, source := range own.Sources {
			want.Sources = append(want.Sources, address(api, source.URL))
		}
	}
	return want
}

func TestEveryRenderingShowsItsStorysMarkersAndCount(t *testing.T) {
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	cited := map[wire.API]bool{}
	for _, p := range providers(t) {
		for name, s := range p.stories() {
			for _, endpoint := range p.Upstream.Endpoints {
				for i, turn := range s.Turns {
					api := endpoint.API()
					if !api.Describe().CallsModel || turn.Rejection != "" {
						continue
					}
					events, err := s.Render(api, endpoint.Dialect, i)
					reply, foldErr := wire.Fold(api, events)
					if err != nil || foldErr != nil {
						t.Fatal(name, err, foldErr)
					}
					want, got := expected(turn, endpoint, suite.Provider(p.Name).SearchUnit), readFrom(markers.Read(api, reply.JSON))
					if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
						t.Errorf("%s/%s, turn %d on %s (-story +read):\n%s", p.Name, name, i+1, api, diff)
					}
					cited[api] = cited[api] || len(got.Citations) > 0
				}
			}
		}
	}
	if want := map[wire.API]bool{wire.Messages: true, wire.Chat: true, wire.Responses: true, wire.Gemini: true}; !cmp.Equal(cited, want) {
		t.Errorf("citations were compared on %v", cited)
	}
}
