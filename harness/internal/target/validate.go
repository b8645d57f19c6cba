package target

import (
	"cmp"
	"errors"
	"maps"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
	"golang.org/x/net/http/httpguts"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Validate refuses a target that could not be run as it is written, and names the line.
func (t Target) Validate(suite *scenarios.Suite) error {
	at := t.Place.At
	_, port, listenErr := net.SplitHostPort(t.Fakes.Listen)
	if listenErr == nil {
		_, listenErr = strconv.ParseUint(port, 10, 16)
	}
	switch {
	case t.Handler != nil && (t.BaseURL != "" || t.Start != nil):
		return errors.New("a target with a Handler has no BaseURL and no Start")
	case len(t.Providers) == 0:
		return at("providers").Errorf("the target needs providers, such as {claude: {model: claude-opus-5}}")
	case t.Fakes.Listen != "" && listenErr != nil:
		return at("fakes", "listen").Errorf("listen must be a host and a port, such as %s", DefaultFakesAddress)
	case t.Levels != nil && len(t.Levels) == 0:
		return at("levels").Errorf("levels is empty; name at least one, or leave it out")
	case t.Timeout < 0:
		return at("timeout").Errorf("timeout cannot be negative")
	case !(t.Rate >= 0):
		return at("rate").Errorf("rate cannot be negative")
	case !httpguts.ValidHeaderFieldValue(t.APIKey):
		return at("api_key").Errorf("api_key holds a line break or another character that no header can")
	case t.Start != nil && len(t.Start.Command) == 0:
		return at("start").Errorf("start needs a command, as a list of a program and its arguments")
	}
	if err := CheckLevels(t.Levels); err != nil {
		return at("levels").Errorf("%v", err)
	}
	faults := []error{checkURL(at("base_url"), t.BaseURL), checkHeaders(at("headers"), t.Headers), t.checkMeter(), t.checkTolerance(suite)}
	if t.Start != nil {
		faults = append(faults, checkURL(at("start", "ready"), t.Start.Ready))
	}
	for _, name := range slices.Sorted(maps.Keys(t.Providers)) {
		faults = append(faults, t.checkProvider(suite, name))
	}
	for _, skip := range t.Skip {
		if skip.ID == "" || skip.Reason == "" {
			faults = append(faults, skip.Place.Errorf("a skip needs an id and a reason"))
		}
	}
	return cmp.Or(faults...)
}

func (t Target) checkMeter() error {
	if t.Meter == nil || t.OwnMeter != nil {
		return nil
	}
	err := t.MeterAt("http://127.0.0.1").Validate()
	if fault := new(meter.FieldError); errors.As(err, &fault) {
		return t.Place.At("meter", fault.Field).Errorf("%v", err)
	}
	return err
}

// MeterAt gives the meter's settings, for a gateway that a Handler serves at gatewayURL.
func (t Target) MeterAt(gatewayURL string) meter.Config {
	config := *cmp.Or(t.Meter, &meter.Config{})
	if t.Handler != nil && strings.HasPrefix(config.URL, "/") {
		config.URL = gatewayURL + config.URL
	}
	return config
}

// checkURL does not quote the address, which may hold a password.
func checkURL(place yamlfile.Place, address string) error {
	parsed, err := url.Parse(address)
	if address != "" && (err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "") {
		return place.Errorf("the address must be an http:// or https:// URL, such as http://127.0.0.1:8080")
	}
	return nil
}

func checkHeaders(place yamlfile.Place, headers map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(headers[name]) {
			return place.At(name).Errorf("the header %q has a character that HTTP does not allow", name)
		}
	}
	return nil
}

// checkTolerance refuses a meter too coarse to tell one search from none.
func (t Target) checkTolerance(suite *scenarios.Suite) error {
	if t.Meter == nil || t.Meter.Tolerance == nil {
		return nil
	}
	tolerance := *t.Meter.Tolerance
	for _, provider := range suite.Providers {
		_, offered := t.Providers[provider.Name]
		fee := cmp.Or(t.OwnSearchPrice(suite, provider), provider.SearchPrice)
		if offered && fee != nil && fee.IsPositive() && tolerance.Add(tolerance).GreaterThanOrEqual(*fee) {
			return t.Place.At("meter", "tolerance").Errorf(
				"a tolerance of $%s could hide a whole search on %s; it must be less than half of $%s", tolerance, provider.Name, fee)
		}
	}
	return nil
}

// CheckSkips refuses one that names no case, since the case that was meant would be sent.
func (t Target) CheckSkips(suite *scenarios.Suite) error {
	for _, skip := range t.Skip {
		glob, _, _ := strings.Cut(skip.ID, "/")
		var ids []string
		for _, rule := range suite.Rules {
			if scenarios.Matches(rule.ID, glob) {
				for _, trial := range suite.Trials(rule) {
					ids = append(ids, trial.ID())
				}
			}
		}
		if ids == nil {
			return skip.Place.Errorf("%s", yamlfile.Unknown("rule", glob, suite.RuleIDs()))
		}
		// Which generated cases there are is known only in a run.
		if glob != scenarios.GeneratedRule && !slices.ContainsFunc(ids, func(id string) bool { return scenarios.Matches(id, skip.ID) }) {
			return skip.Place.Errorf("%s", yamlfile.Unknown("case", skip.ID, ids))
		}
	}
	return nil
}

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
	for _, price := range []*decimal.Decimal{offer.SearchPrice, prices.Input, prices.Output, prices.CacheRead, prices.CacheWrite, prices.LongCacheWrite} {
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
