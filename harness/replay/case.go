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
func (r *reply) route(suite *scenarios.Suite, offered func(scenarios.Route) bool) (scenarios.Route, bool) {
	provider, apis := suite.Providers[indexOfFamily(suite.Providers, r.provider)], []wire.API{r.api}
	if r.api.Streams() {
		apis = append(apis, wire.Messages, wire.Responses, wire.Chat)
	}
	for _, api := range apis {
		route := scenarios.Route{Provider: provider, API: api}
		if offered(route) && (route.Searches() || api == r.api) {
			return route, true
		}
	}
	return scenarios.Route{Provider: provider}, false
}

// request gives a case whose request is valid on the route and could have led to the reply.
func (r *reply) request(route scenarios.Route) *scenarios.Case {
	c := &scenarios.Case{Routes: []string{route.String()}, Only: form(r.streamed)}
	if !route.API.Streams() {
		return c
	}
	if route.Provider.Tools[route.API][scenarios.SearchTool] != "" {
		c.Tools = []string{scenarios.SearchTool}
	}
	if r.provider == "claude" && route.API == wire.Messages && len(r.shows.Of(markers.Fetch, markers.FetchResult)) > 0 {
		c.Tools = append(c.Tools, "fetch")
	}
	namePath, limitPath := "tools.%d.name", "max_tokens"
	switch route.API {
	case wire.Chat:
		namePath = "tools.%d.function.name"
	case wire.Responses:
		limitPath = "max_output_tokens"
	}
	set := func(path, value string) {
		c.Set = append(c.Set, scenarios.Assignment{Path: path, Value: yamlfile.JSON(value)})
	}
	for _, name := range r.functionNames() {
		set(fmt.Sprintf(namePath, len(c.Tools)), strconv.Quote(name))
		c.Tools = append(c.Tools, "function")
	}
	if output := r.shows.Usage.Output + r.shows.Usage.Thoughts; output > usualMaxTokens {
		set(limitPath, strconv.FormatInt(min(output, largestMaxTokens), 10))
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
// arguments, which Messages cannot hold: its input is an object, not text.
func (r *reply) cutCallHasNoForm(api wire.API) bool {
	unfinished := func(call markers.Item) bool { return call.Input != "" && !json.Valid([]byte(call.Input)) }
	atLimit := r.shows.Stop == "length" || gjson.Get(r.folded.JSON, "incomplete_details.reason").Str == "max_output_tokens"
	return api == wire.Messages && atLimit && slices.ContainsFunc(r.shows.Of(markers.Function), unfinished)
}
