package factors

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// toolFactors offer the route's own tools. The tables rewrite them, and add others.
func toolFactors(setting Setting) (factors []Factor) {
	provider := setting.Route.Provider
	for _, name := range []string{scenarios.SearchTool, scenarios.FetchTool, "function"} {
		tool := string(setting.Tools[name])
		offer := Value{Says: "the request offers the " + name + " tool", Written: true}
		offer.MayBeRefused = name == scenarios.FetchTool && len(provider.UpstreamFetch) == 0
		// A gateway that promises no search on a route may still translate one for a provider that has it.
		if tool == "" && name == scenarios.SearchTool && len(provider.UpstreamSearch[setting.Upstream.API()]) > 0 {
			tool, offer.MayBeRefused = `{"type":"web_search"}`, true
		}
		if tool != "" {
			offer.Apply = func(d *Draft) { d.Request.set("$"+name, tool) }
			factors = append(factors, on("tool."+name, offer))
		}
	}
	return factors
}

// tools puts the request's tools together, in the form of its API.
func (r request) tools(api wire.API) []string {
	tools := []string{r.parts["$search"], r.parts["$fetch"], r.parts["$function"], asTool(api, r.parts["$second"])}
	if schema := r.parts["$schema"]; schema != "" {
		tools[2] = with(tools[2], schemaPaths[api], schema)
	}
	for _, function := range r.list("$functions") {
		tools = append(tools, asTool(api, function))
	}
	tools = slices.DeleteFunc(append(tools, r.list("$tools")...), func(tool string) bool { return tool == "" || tool == absent })
	if r.parts["$reversed"] != "" {
		slices.Reverse(tools)
	}
	if len(tools) == 0 {
		return nil
	}
	return tools
}

var schemaPaths = map[wire.API]string{wire.Messages: "input_schema", wire.Chat: "function.parameters", wire.Responses: "parameters"}

// asTool writes a function, given by its name, description and parameters, as an API does.
func asTool(api wire.API, function string) string {
	if function == "" {
		return ""
	}
	switch api {
	case wire.Messages:
		return with(with(function, "parameters", absent), "input_schema", gjson.Get(function, "parameters").Raw)
	case wire.Chat:
		return with(`{"type":"function"}`, "function", function)
	}
	return with(function, "type", `"function"`)
}
