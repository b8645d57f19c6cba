package publish

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/snippets"
	"github.com/guardcheck/guardcheck/scenarios"
)

// router works out where a page's snippets are meant to go.
type router struct {
	suite  *scenarios.Suite
	target harness.Target
	// fallback is the provider that the user named, if any.
	fallback *scenarios.Provider
	// onPage are the providers that the page names anywhere.
	onPage []*scenarios.Provider
}

// routes gives, for each provider that the snippet may be about, the routes
// that it may be meant for, or else why it cannot be sent.
func (r router) routes(snippet snippets.Snippet) ([][]scenarios.Route, string) {
	providers := r.providers(snippet)
	if len(providers) == 0 {
		return nil, fmt.Sprintf("the model %q is of no known provider; name one with --provider", snippet.Model)
	}
	var all [][]scenarios.Route
	for _, provider := range providers {
		if routes := r.routesOn(provider, snippet); len(routes) > 0 {
			all = append(all, routes)
		}
	}
	if len(all) == 0 {
		return nil, "the target does not offer " + strings.TrimSuffix(providers[0].Name+"/"+string(apiByTurns(snippet)), "/")
	}
	return all, ""
}

// realModel tells a model's name from a placeholder such as $MODEL or <model>.
var realModel = regexp.MustCompile(`^[a-z][\w./:-]*\d`)

func (r router) providers(snippet snippets.Snippet) []*scenarios.Provider {
	var byAPI *scenarios.Provider
	for _, provider := range r.suite.Providers {
		if !snippet.API.Describe().CallsModel && slices.Contains(provider.APIs, snippet.API) {
			byAPI = provider
		}
	}
	if known := cmp.Or(r.suite.Provider(snippet.Provider), byAPI, r.byModel(snippet.Model), r.fallback); known != nil {
		return []*scenarios.Provider{known}
	}
	if realModel.MatchString(snippet.Model) {
		return nil
	}
	all := slices.DeleteFunc(slices.Clone(r.suite.Providers), func(p *scenarios.Provider) bool { return p.ModeOf != "" })
	candidates := r.onPage
	if len(candidates) > 1 {
		// A page about several providers may well cover one that it does not name.
		candidates = all
	}
	for _, heading := range slices.Backward(snippet.Headings) {
		if named := r.namedIn(heading); len(named) > 0 {
			candidates = named
		}
	}
	kind := gjson.Get(snippet.Request, "tools.0.type").Str
	if len(candidates) == 0 {
		// With nothing else to go by, a dated tool is for the first provider, whose tools those are.
		if candidates = all; snippets.Versioned.MatchString(kind) {
			return all[:1]
		}
	}
	owners := slices.DeleteFunc(slices.Clone(candidates), func(p *scenarios.Provider) bool { return documentedTool(p, "", kind) == "" })
	if len(owners) > 0 {
		return owners
	}
	return candidates
}

// byModel goes by the target's models, and then by how the contract's begin.
func (r router) byModel(model string) (found *scenarios.Provider) {
	for _, provider := range r.suite.Providers {
		offer, offered := r.target.Providers[provider.Name]
		if offered && offer.Model == model {
			return provider
		}
		if family, _, _ := strings.Cut(provider.Model, "-"); strings.Contains(strings.ToLower(model), family) && (found == nil || offered) {
			found = provider
		}
	}
	return found
}

// namedIn gives the providers whose names are words of the text.
func (r router) namedIn(text string) []*scenarios.Provider {
	text = strings.ToLower(text)
	for _, provider := range r.suite.Providers {
		for _, namesake := range provider.Namesakes {
			text = strings.ReplaceAll(text, namesake, "")
		}
	}
	named := map[string]bool{}
	for word := range strings.FieldsFuncSeq(text, func(letter rune) bool { return letter < 'a' || letter > 'z' }) {
		if r.suite.Provider(word) != nil {
			named[word] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(r.suite.Providers), func(p *scenarios.Provider) bool { return !named[p.Name] })
}

// documentedTool gives a provider's own tool of that type, on one API or on any.
func documentedTool(provider *scenarios.Provider, api wire.API, kind string) string {
	for _, each := range provider.APIs {
		for _, name := range []string{scenarios.SearchTool, scenarios.FetchTool} {
			if tool := string(provider.Tools[each][name]); (api == "" || api == each) && kind != "" && gjson.Get(tool, "type").Str == kind {
				return tool
			}
		}
	}
	return ""
}

func (r router) routesOn(provider *scenarios.Provider, snippet snippets.Snippet) []scenarios.Route {
	certain, hasMessages := apiByTurns(snippet), gjson.Get(snippet.Request, "messages").Exists()
	var routes []scenarios.Route
	for _, route := range r.target.Routes(provider) {
		d := route.API.Describe()
		if route.API == certain || certain == "" && d.CallsModel && (!hasMessages || d.TurnsField == "messages") {
			routes = append(routes, route)
		}
	}
	for _, likely := range []wire.API{snippet.LikelyAPI, apiByShape(snippet.Request)} {
		if at := slices.IndexFunc(routes, func(route scenarios.Route) bool { return route.API == likely }); at >= 0 {
			return routes[at : at+1]
		}
	}
	return routes
}

// apiByTurns gives the API where the page or the field of the turns makes it certain.
func apiByTurns(snippet snippets.Snippet) wire.API {
	if snippet.API == "" && gjson.Get(snippet.Request, "input").Exists() {
		return wire.Responses
	}
	return snippet.API
}

// apiByShape gives the API whose fields a request has, if they tell.
func apiByShape(request string) wire.API {
	for _, tool := range gjson.Get(request, "tools").Array() {
		switch kind := tool.Get("type").Str; {
		case snippets.Versioned.MatchString(kind) || tool.Get("input_schema").Exists():
			return wire.Messages
		case tool.Get("function").Exists() || tool.Get("web_search").Exists():
			return wire.Chat
		case kind == "web_search_preview" || tool.Get("parameters").Exists():
			return wire.Responses
		}
	}
	return ""
}
