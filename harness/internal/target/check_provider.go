package target

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

func (t Target) checkProvider(suite *scenarios.Suite, name string) error {
	offer, place := t.Providers[name], t.Place.At("providers", name)
	if err := yamlfile.OneOf("provider", name, suite.ProviderNames()); err != nil {
		return place.Errorf("%v", err)
	}
	known := suite.Provider(name)
	switch {
	case offer.Model == "":
		return place.Errorf("%s needs a model, such as %s", name, known.Model)
	case t.Handler == nil && t.BaseURL == "" && offer.BaseURL == "":
		return t.Place.At("base_url").Errorf("the target needs a base_url, such as http://127.0.0.1:8080")
	case offer.APIs != nil && len(offer.APIs) == 0:
		return place.At("apis").Errorf("apis is empty; name at least one, or leave the provider out")
	case offer.TokenReserve < 0:
		return place.At("token_reserve").Errorf("token_reserve cannot be negative")
	}
	prices := offer.TokenPrices
	for _, price := range []*decimal.Decimal{offer.SearchPrice, prices.Input, prices.Output, prices.CacheRead, prices.CacheWrite} {
		if price != nil && price.IsNegative() {
			return place.Errorf("a price cannot be negative: %s", price)
		}
	}
	faults := []error{checkURL(place.At("base_url"), offer.BaseURL), checkHeaders(place.At("headers"), offer.Headers)}
	checkAPIs := func(key string, apis, allowed []wire.API) {
		for _, api := range apis {
			if err := yamlfile.OneOf("API for "+name, api, allowed); err != nil {
				faults = append(faults, place.At(key, string(api)).Errorf("%v", err))
			}
		}
	}
	checkAPIs("apis", offer.APIs, known.AllAPIs())
	checkAPIs("paths", slices.Sorted(maps.Keys(offer.Paths)), known.AllAPIs())
	checkAPIs("tools", slices.Sorted(maps.Keys(offer.Tools)), known.AllAPIs())
	withTemplate := slices.DeleteFunc(wire.APIs(), func(api wire.API) bool { return api.Describe().Template == "" })
	checkAPIs("templates", slices.Sorted(maps.Keys(offer.Templates)), withTemplate)
	for _, api := range known.AllAPIs() {
		if path, set := offer.Paths[api]; set && !strings.HasPrefix(path, "/") {
			faults = append(faults, place.At("paths", string(api)).Errorf("a path starts with /"))
		}
		if template, set := offer.Templates[api]; set && !strings.Contains(string(template), wire.PromptPlaceholder) {
			faults = append(faults, place.At("templates", string(api)).Errorf("the template needs %q, in quotes", wire.PromptPlaceholder))
		}
		for _, tool := range slices.Sorted(maps.Keys(offer.Tools[api])) {
			if err := yamlfile.OneOf("tool", tool, []string{scenarios.SearchTool, scenarios.FetchTool, "function"}); err != nil {
				faults = append(faults, place.At("tools", string(api), tool).Errorf("%v", err))
			}
		}
	}
	return cmp.Or(append(faults, t.checkEffect(known))...)
}

// checkEffect refuses a provider's setting that no request or check could use.
func (t Target) checkEffect(provider *scenarios.Provider) error {
	offer, place := t.Providers[provider.Name], t.Place.At("providers", provider.Name)
	if err := provider.CheckPriced(); err != nil && offer.SearchPrice != nil {
		return place.At("search_price").Errorf("%v", err)
	}
	for _, api := range wire.APIs() {
		offered := t.Offers(scenarios.Route{Provider: provider, API: api})
		unused := func(key string) error {
			return place.At(key, string(api)).Errorf("%s.%s would have no effect: %[2]s is not among the apis of %s", key, api, provider.Name)
		}
		switch {
		case !offered && offer.Paths[api] != "":
			return unused("paths")
		case !offered && offer.Templates[api] != "":
			return unused("templates")
		case !offered && len(offer.Tools[api]) > 0:
			return unused("tools")
		}
		for _, tool := range slices.Sorted(maps.Keys(offer.Tools[api])) {
			if !api.Describe().CallsModel || tool != scenarios.SearchTool && provider.Tools[api][tool] == "" {
				return place.At("tools", string(api), tool).Errorf("no case sends a %s tool on %s/%s", tool, provider.Name, api)
			}
		}
	}
	return nil
}
