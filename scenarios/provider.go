package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Provider is what the contract says of one provider.
type Provider struct {
	Name string `yaml:"name"`
	// ModeOf names the provider whose rules and cassettes this one shares.
	ModeOf string `yaml:"mode_of"`
	// Namesakes are products, in lower case, that have the provider's name in theirs and work with any provider.
	Namesakes []string `yaml:"namesakes"`
	// Model is one that the reference guard routes to this provider.
	Model string `yaml:"model"`
	// APIs are offered unless a target says otherwise, and OptionalAPIs only if it lists them.
	APIs         []wire.API `yaml:"apis"`
	OptionalAPIs []wire.API `yaml:"optional_apis"`
	// SearchPrice is nil where the contract names none.
	SearchPrice *decimal.Decimal `yaml:"search_price"`
	// CountsSearches is set where replies count their searches though the contract has no price, so that a target may give one.
	CountsSearches bool `yaml:"counts_searches"`
	// BuiltInSearch is set where the provider searches with no tool in the request.
	BuiltInSearch bool       `yaml:"built_in_search"`
	Tools         ToolShapes `yaml:"tools"`
	// UpstreamSearch lists the tool types that turn search on at the provider.
	UpstreamSearch map[wire.API][]string `yaml:"upstream_search"`
	// UpstreamFetch is the same for fetch.
	UpstreamFetch map[wire.API][]string `yaml:"upstream_fetch"`
	// IgnoresMaxUses is set where the provider cannot limit its searches, and the contract lets a gateway drop the limit.
	IgnoresMaxUses bool `yaml:"ignores_max_uses"`
	// IgnoresOtherTools is set where a gateway may drop a typed tool that is not the route's own search.
	IgnoresOtherTools bool `yaml:"ignores_other_tools"`
	// Rejects names the rules of fakes/flaws that the provider has beyond those of its API.
	Rejects map[wire.API][]string `yaml:"rejects"`
	// LenientModels are the starts of the names of older models, to which Rejects does not apply.
	LenientModels []string `yaml:"lenient_models"`
	// Recordings says which recorded replies are the provider's, and how their searches are counted.
	Recordings Recordings `yaml:"recordings"`
	// SearchUnit is what the provider bills as one search.
	SearchUnit story.Unit `yaml:"search_unit"`
	// Upstream is the provider's own APIs, from which its synthetic cassettes are rendered.
	Upstream story.Provider `yaml:"upstream"`
	// Exempt has globs of the rules and cases, down to their API, that are not for this provider though their routes name it.
	Exempt []string `yaml:"exempt"`
}

// Recordings is what a replay needs to know of a provider.
type Recordings struct {
	// UsualFor lists the APIs whose replies are this provider's unless another recognises them.
	UsualFor []wire.API `yaml:"usual_for"`
	// A reply on one of APIs is recognised if it came from one of Hosts, or if its model's name holds Model.
	APIs  []wire.API `yaml:"apis"`
	Hosts []string   `yaml:"hosts"`
	Model string     `yaml:"model"`
	// BillsByCounter is set where the provider's replies count their own searches. A reply that
	// searches and has no counter is then another vendor's, and the contract does not price it.
	BillsByCounter bool `yaml:"bills_by_counter"`
	// OtherCounts name the other ways in which the contract lets a gateway count a reply's searches.
	OtherCounts map[wire.API][]string `yaml:"other_counts"`
}

// ToolShapes are tool objects by API and name.
type ToolShapes map[wire.API]map[string]yamlfile.JSON

// The names of a route's server tools.
const (
	SearchTool = "search"
	FetchTool  = "fetch"
)

// TurnsOn reports whether a request to the provider lets it use a server tool.
func (p *Provider) TurnsOn(tool string, api wire.API, request string) bool {
	forbidden := gjson.Get(request, "[tool_choice.type,tool_choice].0").Str == "none"
	return p.BuiltInSearch || !forbidden && len(p.ToolsFor(tool, api, request)) > 0
}

// ToolsFor gives the entries of a request to the provider that turn a server tool on.
func (p *Provider) ToolsFor(tool string, api wire.API, request string) []gjson.Result {
	d, types := api.Describe(), p.UpstreamSearch[api]
	if tool == FetchTool {
		types = p.UpstreamFetch[api]
	}
	return slices.DeleteFunc(gjson.Get(request, "tools").Array(), func(entry gjson.Result) bool {
		if d.ToolIsKey {
			return !slices.ContainsFunc(types, func(key string) bool { return entry.Get(key).IsObject() })
		}
		return !slices.Contains(types, entry.Get("type").Str) || d.ToolSwitch != "" && !entry.Get(d.ToolSwitch).Bool()
	})
}

// Family is the name that the provider's rules and cassettes go by.
func (p *Provider) Family() string { return cmp.Or(p.ModeOf, p.Name) }

// AllAPIs gives every API that a target may offer for the provider.
func (p *Provider) AllAPIs() []wire.API { return slices.Concat(p.APIs, p.OptionalAPIs) }

// CheckPriced says why a price for the provider's searches would have no effect, if it would have none.
func (p *Provider) CheckPriced() error {
	if p.SearchPrice == nil && !p.CountsSearches {
		return fmt.Errorf("a search price would have no effect: no reply of %s counts searches to bill; leave the price out", p.Name)
	}
	return nil
}

// Route is a provider on one of the gateway's APIs.
type Route struct {
	Provider *Provider
	API      wire.API
}

func (r Route) String() string { return r.Provider.Name + "/" + string(r.API) }

// What a case's routes may have in place of a provider's name.
const (
	everyProvider = "*"
	builtInSearch = "built-in-search"
)

// goesBy reports whether a name in a case's routes means the provider.
func (p *Provider) goesBy(name string) bool {
	return name == p.Name || name == p.Family() || name == everyProvider || name == builtInSearch && p.BuiltInSearch
}

// matches reports whether a case's "provider" or "provider/api" names the route.
// A bare provider means the APIs that call a model.
func (r Route) matches(pattern string) bool {
	name, api, _ := strings.Cut(pattern, "/")
	return r.Provider.goesBy(name) && (wire.API(api) == r.API || api == "" && r.API.Describe().CallsModel)
}

// Searches reports whether a request on the route can search.
func (r Route) Searches() bool {
	return r.Provider.BuiltInSearch || r.Provider.Tools[r.API][SearchTool] != ""
}
