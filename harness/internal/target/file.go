package target

import (
	"cmp"
	"errors"
	"maps"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Load reads a target file, with each ${NAME} taken from the environment.
func Load(path string, suite *scenarios.Suite) (Target, error) {
	var target Target
	root, err := yamlfile.Open(path)
	if err != nil {
		return target, err
	}
	// The accounts meter makes its own keys, so this one is not read and its variable need not be set.
	if key := yamlfile.Lookup(root.Node, "api_key"); key != nil && root.At("meter", "kind").Node.Value == string(meter.Accounts) {
		key.Value = ""
	}
	if err := cmp.Or(root.CheckFormat(format), root.Expand(os.LookupEnv)); err != nil {
		return target, err
	}
	if err := root.Decode(&target); err != nil {
		return target, err
	}
	return target, target.Validate(suite)
}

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
