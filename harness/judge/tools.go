package judge

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/net/idna"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

var domainLists = []string{"allowed_domains", "blocked_domains", "search_domain_filter"}

func toolsOf(request string) []gjson.Result { return gjson.Get(request, "tools").Array() }

// toolKey tells a request's tools apart, in whatever order they come.
func toolKey(tool gjson.Result) string {
	return cmp.Or(tool.Get("name").Str, tool.Get("function.name").Str, tool.Get("type").Str)
}

// toolFields is a tool as the provider understands it: a list is a set of
// normalised domains, an empty one is none, and "custom" is the default type.
func toolFields(tool gjson.Result) leaves {
	fields, name := leaves{}, toolKey(tool)
	tool.ForEach(func(key, value gjson.Result) bool {
		switch {
		case key.Str == "type" && value.Str == "custom":
		case slices.Contains(domainLists, key.Str) && value.IsArray():
			for _, entry := range value.Array() {
				fields[name+"."+key.Str+" has "+normalDomain(entry.Str)] = "yes"
			}
		default:
			fields.add(name+"."+key.Str, value)
		}
		return true
	})
	return fields
}

func normalDomain(entry string) string {
	host, path, _ := strings.Cut(strings.TrimSpace(entry), "/")
	host, _, _ = strings.Cut(host, ":")
	host, _ = idna.ToASCII(strings.ToLower(strings.TrimSuffix(host, ".")))
	return strings.TrimSuffix(host+"/"+path, "/")
}

// wantTools allows added defaults, but not an added server tool, domain or
// location, or citations turned on, which change what the provider does.
func (x *exchange) wantTools() {
	x.wantChoiceLeftToModel()
	sent, received := gjson.Get(x.Request.Body, "tools"), gjson.Get(x.forwarded(), "tools")
	if x.translated() {
		x.cannotCheckTranslated(evidence.CheckUpstream, "forwarded: tools", "forwarded: [search, functions, domains]")
	}
	if x.translated() || sent.Raw == received.Raw {
		return
	}
	wanted, seen := leaves{}, leaves{}
	for _, tool := range sent.Array() {
		maps.Copy(wanted, toolFields(tool))
		wanted[toolKey(tool)+" given"] = "1 time"
	}
	counts := map[string]int{}
	for _, tool := range received.Array() {
		counts[toolKey(tool)]++
		seen[toolKey(tool)+" given"] = strconv.Itoa(counts[toolKey(tool)]) + " time"
		for path, value := range toolFields(tool) {
			seen[path] = value
			changesTool := strings.Contains(path, "_domains has ") || strings.Contains(path, ".user_location.") ||
				strings.HasSuffix(path, ".citations.enabled") && value == "true" || path == "web_search.type" || path == "web_fetch.type"
			if _, asked := wanted[path]; changesTool && !asked {
				wanted[path] = "(not asked for)"
			}
		}
	}
	if diff := wanted.missingFrom(seen); diff != "" {
		x.fail(evidence.CheckUpstream, "the tools did not reach the provider as they were sent").Diff = diff
	}
}

// wantChoiceLeftToModel finds a tool that the gateway forced or forbade unasked.
func (x *exchange) wantChoiceLeftToModel() {
	choice := gjson.Get(x.forwarded(), "tool_choice")
	if mode := cmp.Or(choice.Get("type").Str, choice.Str, "auto"); mode != "auto" && !gjson.Get(x.Request.Body, "tool_choice").Exists() {
		x.fail(evidence.CheckUpstream, "the provider got a tool_choice that the client did not ask for: %s", window(choice.Raw, 0))
	}
	const forced = "tools.#(web_search.require_search==~true)"
	if gjson.Get(x.forwarded(), forced).Exists() && !gjson.Get(x.Request.Body, forced).Exists() {
		x.fail(evidence.CheckUpstream, "the provider got require_search, which the client did not ask for")
	}
}

// wantKept compares as text, since Z.ai's own examples send "True" and "5".
func (x *exchange) wantKept(paths []string) {
	sent := gjson.Get(x.Request.Body, "tools.0")
	received := gjson.Get(x.forwarded(), `tools.#(type==`+sent.Get("type").Raw+`)`)
	for _, path := range paths {
		switch want, got := sent.Get(path).String(), received.Get(path).String(); {
		case !sent.Get(path).Exists():
			x.cannotCheck(evidence.CheckUpstream, "keeps cannot be checked: the request's first tool has no %s", path)
		case x.translated():
			x.cannotCheckTranslated(evidence.CheckUpstream, "keeps", "within")
		case !strings.EqualFold(want, got):
			x.mismatch(evidence.CheckUpstream, "the tool's "+path+" did not reach the provider", want, window(cmp.Or(got, "none"), 0))
		}
	}
}

// searchTypes gives the tool types that turn a provider's own search on, by API.
func searchTypes(provider string) map[wire.API][]string {
	if suite, err := scenarios.Builtin(); err == nil && suite.Provider(provider) != nil {
		return suite.Provider(provider).UpstreamSearch
	}
	return nil
}

// searchesTurnedOn is searchTools for a check that wants none, and so could not fail on a provider that has none.
func (x *exchange) searchesTurnedOn(check string, call evidence.Call) []gjson.Result {
	if len(searchTypes(x.Provider)) == 0 {
		x.cannotCheck(evidence.CheckUpstream, "%s cannot be checked: no tool is known to turn on search at %s", check, x.Provider)
	}
	return searchTools(x.Provider, call)
}

// searchTools gives the tools of a call that turn the provider's own search on.
func searchTools(provider string, call evidence.Call) []gjson.Result {
	suite, err := scenarios.Builtin()
	if err != nil || suite.Provider(provider) == nil {
		return nil
	}
	return suite.Provider(provider).ToolsFor(scenarios.SearchTool, call.API, call.Request.Body)
}

// wantToolUsed keeps a check of a search from passing on a reply that has none
// because the provider was never told to search.
func (x *exchange) wantToolUsed() bool {
	i := slices.IndexFunc(x.played, func(call evidence.Call) bool { return call.Unused != "" })
	if i < 0 {
		return true
	}
	if len(toolsOf(x.Request.Body)) == 0 {
		x.add(evidence.Error, evidence.CheckSetup, "the cassette %s has a %s, and the case's request has no tool for it; add tools: [%[2]s]",
			x.played[i].Cassette, x.played[i].Unused)
		return false
	}
	x.toolNotOn(x.played[i].Unused, x.played[i])
	return false
}

func (x *exchange) toolNotOn(tool string, call evidence.Call) {
	x.mismatch(evidence.CheckUpstream, tool+" was not turned on at the provider",
		"the provider's own "+tool+" tool on the "+string(call.API)+" API",
		"tools: "+window(cmp.Or(gjson.Get(call.Request.Body, "tools|@ugly").Raw, "none"), 0))
}

func (x *exchange) wantSearchOn() {
	x.wantChoiceLeftToModel()
	const engine = "web_search.search_engine"
	switch tools := searchTools(x.Provider, x.played[0]); {
	case len(tools) > 0 && !x.translated() && gjson.Get(x.Request.Body, "tools.0."+engine).Exists() && tools[0].Get(engine).Str == "":
		x.fail(evidence.CheckUpstream, "the tool lost its search_engine, which the provider requires")
	case len(tools) == 0:
		x.toolNotOn(scenarios.SearchTool, x.played[0])
	}
}

// wantInert lets a tool through only on the client's own API, and only where the
// client had itself written one that works there.
func (x *exchange) wantInert() {
	x.Choice = "dropped"
	asSent := searchTools(x.Provider, evidence.Call{API: x.API, Request: x.Request})
	for _, call := range x.played {
		if len(toolsOf(call.Request.Body)) > 0 {
			x.Choice = "forwarded"
		}
		for _, tool := range x.searchesTurnedOn("inert", call) {
			if call.API != x.API || len(asSent) == 0 || asSent[0].Get("type").Str != tool.Get("type").Str {
				x.fail(evidence.CheckUpstream, "the tool was made into a working search: %s", window(tool.Get("@ugly").Raw, 0))
			}
		}
	}
}

// wantRemoved allows whatever tools the gateway also sends for a request with none.
func (x *exchange) wantRemoved() {
	twin, served := x.wantTwinServed()
	if !served {
		return
	}
	x.Choice = "served without the tool"
	for _, tool := range toolsOf(x.forwarded()) {
		if !slices.ContainsFunc(
			toolsOf(twin.forwarded()),
			func(usual gjson.Result) bool { return canonical(usual.Raw) == canonical(tool.Raw) },
		) {
			x.fail(evidence.CheckUpstream, "the typed tool was accepted and sent on: %s", window(tool.Get("@ugly").Raw, 0))
		}
	}
}

// functionsOf gives each client function's description and parameters, in any API's shape.
func functionsOf(request string) leaves {
	found := leaves{}
	markers.Walk(gjson.Get(request, "tools").Raw, func(_ string, value gjson.Result) {
		for _, key := range []string{"input_schema", "parameters", "parametersJsonSchema", "parameters_json_schema"} {
			if !value.IsObject() || !value.Get(key).IsObject() {
				continue
			}
			name, schema := value.Get("name").Str, leaves{}
			schema.add(name+".parameters", value.Get(key))
			for path, leaf := range schema {
				// Gemini spells types in capitals.
				found[path] = strings.ToLower(leaf)
			}
			found.add(name+".description", value.Get("description"))
		}
	})
	return found
}

func (x *exchange) wantFunctionTools() {
	sent := functionsOf(x.Request.Body)
	if len(sent) == 0 {
		x.cannotCheck(evidence.CheckUpstream, "forwarded: functions cannot be checked: the request has no function")
	}
	if diff := sent.missingFrom(functionsOf(x.forwarded())); diff != "" {
		x.fail(evidence.CheckUpstream, "the client's functions did not reach the provider").Diff = diff
	}
}

// wantDomains looks among the provider's settings and not its prompt, where a
// list is only a wish. An allowed domain must not turn into a blocked one, or the reverse.
func (x *exchange) wantDomains() {
	blocks := func(key string) bool {
		key = strings.ToLower(key)
		return strings.Contains(key, "block") || strings.Contains(key, "exclu")
	}
	received := map[string]bool{}
	for _, setting := range []string{"tools", "search_parameters", "web_search_options"} {
		markers.Walk(gjson.Get(x.forwarded(), setting).Raw, func(key string, value gjson.Result) {
			for entry := range strings.SplitSeq(value.Str, ",") {
				received[normalDomain(entry)+strconv.FormatBool(blocks(key))] = true
			}
		})
	}
	var dropped []string
	listed := false
	markers.Walk(gjson.Get(x.Request.Body, "tools").Raw, func(key string, value gjson.Result) {
		if !slices.Contains(domainLists, key) || value.Str == "" {
			return
		}
		if listed = true; !received[normalDomain(value.Str)+strconv.FormatBool(blocks(key))] {
			dropped = append(dropped, key+": "+value.Str)
		}
	})
	if !listed {
		x.cannotCheck(evidence.CheckUpstream, "forwarded: domains cannot be checked: the request's tools list no domain")
	}
	if len(dropped) > 0 {
		x.fail(evidence.CheckUpstream, "the request was served, but its domain list never reached the provider").Diff = difference(
			dropped,
			nil,
		)
	}
}
