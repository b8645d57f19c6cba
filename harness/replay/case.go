package replay

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Bounds on a request's output limit. The upper one keeps its hold within a case's balance.
const (
	usualMaxTokens   = 4096
	largestMaxTokens = 1 << 20
)

var everyAspect = []scenarios.Aspect{
	scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.Functions,
	scenarios.OtherBlocks, scenarios.StopReason, scenarios.TheUsage,
}

// route gives the reply's own API where that is offered, and else the offered one that shows the most.
func (r *reply) route(offered func(scenarios.Route) bool) (scenarios.Route, bool) {
	if own := (scenarios.Route{Provider: r.provider, API: r.api}); offered(own) {
		return own, true
	}
	for _, showsSearches := range []bool{true, false} {
		for _, api := range wire.APIs() {
			route, d := scenarios.Route{Provider: r.provider, API: api}, api.Describe()
			if r.callsModel() && d.CallsModel && d.ShowsSearches == showsSearches && offered(route) && route.Searches() {
				return route, true
			}
		}
	}
	return scenarios.Route{Provider: r.provider}, false
}

// request gives a case whose request is valid on the route and could have led to the reply.
func (r *reply) request(route scenarios.Route) *scenarios.Case {
	c := &scenarios.Case{Routes: []string{route.String()}, Only: form(r.streamed)}
	api := route.API.Describe()
	if !api.CallsModel {
		return c
	}
	if route.Provider.Tools[route.API][scenarios.SearchTool] != "" {
		c.Tools = []string{scenarios.SearchTool}
	}
	if len(route.Provider.UpstreamFetch[route.API]) > 0 && len(r.shows.Of(markers.Fetch, markers.FetchResult)) > 0 {
		c.Tools = append(c.Tools, scenarios.FetchTool)
	}
	set := func(path, value string) {
		c.Set = append(c.Set, scenarios.Assignment{Path: path, Value: yamlfile.JSON(value)})
	}
	for _, name := range r.functionNames() {
		set(fmt.Sprintf("tools.%d.%s", len(c.Tools), api.FunctionName), strconv.Quote(name))
		c.Tools = append(c.Tools, "function")
	}
	if output := r.shows.Usage.Output + r.shows.Usage.Thoughts; output > usualMaxTokens {
		set(api.OutputLimitField, strconv.FormatInt(min(output, largestMaxTokens), 10))
	}
	return c
}

func form(streamed bool) scenarios.Form {
	if streamed {
		return scenarios.Streamed
	}
	return scenarios.Plain
}

var validFunctionName = regexp.MustCompile(`^[\w-]{1,64}$`)

// functionNames gives the called functions that a request may declare beside the server tools.
func (r *reply) functionNames() []string {
	const most = 128
	var names []string
	for _, call := range r.shows.Of(markers.Function) {
		if validFunctionName.MatchString(call.Name) && call.Name != "web_search" && call.Name != "web_fetch" {
			names = append(names, call.Name)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	return names[:min(len(names), most)]
}

// relayed is what the client must get.
func (r *reply) relayed(api wire.API) scenarios.Expect {
	if !r.succeeds() {
		return scenarios.Expect{Outcome: r.outcome}
	}
	aspects := slices.Clone(everyAspect)
	if r.cutCallHasNoForm(api) {
		aspects = slices.DeleteFunc(aspects, func(aspect scenarios.Aspect) bool { return aspect == scenarios.Functions })
	}
	return scenarios.Expect{Intact: aspects}
}

// cutCallHasNoForm reports whether the reply met the token limit inside a call's
// arguments, which the client's API cannot show if it has them as an object.
func (r *reply) cutCallHasNoForm(api wire.API) bool {
	unfinished := func(call markers.Item) bool { return call.Input != "" && !json.Valid([]byte(call.Input)) }
	atLimit := r.shows.Stop == "length" || gjson.Get(r.folded.JSON, "incomplete_details.reason").Str == "max_output_tokens"
	return api.Describe().CutCallStop != "" && atLimit && slices.ContainsFunc(r.shows.Of(markers.Function), unfinished)
}

// uncounted is true of a reply that searches and has no counter of its own for that.
func (r *reply) uncounted() bool { return r.shows.Searches > 0 && !r.shows.HasCounter }

// priced reports whether the contract says what the reply's searches cost on its route.
func (r *reply) priced() bool {
	hasPrice := r.provider.SearchPrice != nil || !r.callsModel() // a tool endpoint is free
	// A gateway may estimate tokens that were not reported, and then no control shows what they cost.
	hasUsage := r.shows.Usage != (markers.Usage{}) || !r.callsModel()
	return r.succeeds() && hasPrice && hasUsage && (!r.provider.Recordings.BillsByCounter || !r.uncounted())
}

// fee is the reply's billable count, with the others that the contract allows on its route.
func (r *reply) fee() *scenarios.Fee {
	events, _ := r.Events() // it has been folded, so it splits
	if !r.streamed {
		events = nil
	}
	return &scenarios.Fee{Searches: r.shows.Searches, Or: judge.OtherCounts(r.provider, r.shows, r.folded.JSON, events)}
}
