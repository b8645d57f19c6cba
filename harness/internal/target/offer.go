package target

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Offers reports whether the target offers a route.
func (t Target) Offers(route scenarios.Route) bool {
	offer, listed := t.Providers[route.Provider.Name]
	if offer.APIs == nil {
		return listed && slices.Contains(route.Provider.APIs, route.API)
	}
	return slices.Contains(offer.APIs, route.API)
}

// Routes gives the routes that the target offers for the providers, in their order.
func (t Target) Routes(providers ...*scenarios.Provider) []scenarios.Route {
	var routes []scenarios.Route
	for _, provider := range providers {
		for _, api := range provider.AllAPIs() {
			if route := (scenarios.Route{Provider: provider, API: api}); t.Offers(route) {
				routes = append(routes, route)
			}
		}
	}
	return routes
}

// OwnSearchPrice gives the price that replaces a provider's documented one, or nil.
func (t Target) OwnSearchPrice(suite *scenarios.Suite, provider *scenarios.Provider) *decimal.Decimal {
	if price := t.Providers[provider.Name].SearchPrice; price != nil {
		return price
	}
	for _, name := range []string{provider.Name, provider.Family()} {
		if price, set := suite.Prices[name]; set {
			return &price
		}
	}
	return nil
}

// PerToken turns a price for a million tokens, which may be nil, into that of one.
func PerToken(perMillion *decimal.Decimal) *decimal.Decimal {
	if perMillion == nil {
		return nil
	}
	return new(perMillion.Shift(-6))
}

// Patience is how long to wait for what a correct gateway does at once. Only a gateway that fails a case waits it out.
func (t Target) Patience() time.Duration { return cmp.Or(t.Timeout, DefaultTimeout) / 6 }

// SkipOf gives the skip that names a case, or nil.
func (t Target) SkipOf(caseID string) *Skip {
	if i := slices.IndexFunc(t.Skip, func(skip Skip) bool { return scenarios.Matches(caseID, skip.ID) }); i >= 0 {
		return &t.Skip[i]
	}
	return nil
}

// Claimed gives the levels that the gateway is taken to have, in their usual order: those that it
// declares and those asked for, where asking for policy or native sets the other aside.
func (t Target) Claimed(asked ...scenarios.Level) []scenarios.Level {
	declared := t.Levels
	if len(declared) == 0 {
		declared = []scenarios.Level{scenarios.Relay, scenarios.Policy, scenarios.Billing, scenarios.Advised}
	}
	excludes := map[scenarios.Level]scenarios.Level{scenarios.Policy: scenarios.Native, scenarios.Native: scenarios.Policy}
	var levels []scenarios.Level
	for _, name := range scenarios.Relay.Choices() {
		level := scenarios.Level(name)
		if slices.Contains(asked, level) || slices.Contains(declared, level) && !slices.Contains(asked, excludes[level]) {
			levels = append(levels, level)
		}
	}
	return levels
}

// LevelsToRun gives the levels asked for, or else those claimed.
func (t Target) LevelsToRun(asked []scenarios.Level) []scenarios.Level {
	return slices.DeleteFunc(t.Claimed(asked...), func(level scenarios.Level) bool {
		return len(asked) > 0 && !slices.Contains(asked, level)
	})
}

// CheckLevels refuses a level that is unknown, and two that exclude each other.
func CheckLevels(levels []scenarios.Level) error {
	for _, level := range levels {
		if err := yamlfile.OneOf("level", string(level), level.Choices()); err != nil {
			return err
		}
	}
	if slices.Contains(levels, scenarios.Policy) && slices.Contains(levels, scenarios.Native) {
		return errors.New("the levels policy and native exclude each other: one refuses what the other must serve")
	}
	return nil
}
