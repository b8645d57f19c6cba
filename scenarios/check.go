package scenarios

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Bounds on the requests of one case, and on how far a recording is slowed.
const (
	maxTimes = 1000
	maxPace  = 1000
)

var (
	validName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]*$`)
	// leftoverVariable is a {name} that stands for a whole value, or in a path.
	leftoverVariable = regexp.MustCompile(`"\{\w+\}"|^[\w.]*\{\w+\}`)
)

func (s *Suite) checkPrice(provider string, price decimal.Decimal) error {
	if _, repeated := s.Prices[provider]; repeated {
		return errors.New("another file already sets this price")
	}
	if price.IsNegative() {
		return errors.New("a price cannot be negative")
	}
	if err := yamlfile.OneOf("provider", provider, s.ProviderNames()); err != nil {
		return err
	}
	return s.Provider(provider).CheckPriced()
}

// check finds what is wrong with a rule that decoding cannot.
func (s *Suite) check(rule *Rule) error {
	switch {
	case !validName.MatchString(rule.ID):
		return rule.Place.At("id").Errorf("a rule needs an id of lower-case letters, digits, dots and dashes, such as acme.double-bill")
	case s.Rule(rule.ID) != nil:
		other := s.Rule(rule.ID).Place.File
		return rule.Place.At("id").Errorf("the rule %s already exists in %s; give this one an id of its own", rule.ID, other)
	case rule.Level == "":
		return rule.Place.Errorf("the rule needs a level: one of %s", strings.Join(rule.Level.Choices(), ", "))
	case rule.Statement.EN == "":
		return rule.Place.At("statement").Errorf("the rule needs a statement, such as {en: A search costs $0.01.}")
	case len(rule.Cases) == 0:
		return rule.Place.At("cases").Errorf("the rule needs at least one case")
	}
	seen := map[string]bool{}
	for _, c := range rule.Cases {
		if err := s.checkCase(c); err != nil {
			return err
		}
		for _, route := range s.routes(rule, c) {
			id := c.Name + "/" + route.String()
			if seen[id] {
				return c.Place.At("name").Errorf("two cases named %q run on %s; put each variable in the name", c.Name, route)
			}
			seen[id] = true
			for _, step := range append(c.Steps(), c.Twin) {
				if err := s.CheckStep(Trial{Route: route}.RouteOf(step), step); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *Suite) checkCase(c *Case) error {
	pauses := c.Driver == Live || c.Driver == KeepAlive || c.Driver == HangUp
	repeats := c.Driver == Repeat || c.Driver == Overdraft
	switch {
	case !validName.MatchString(c.Name):
		return c.Place.At("name").Errorf("a case needs a name of lower-case letters, digits, dots and dashes, not %q", c.Name)
	case len(c.Routes) == 0:
		return c.Place.Errorf("the case needs routes, such as [claude] or [gemini/chat]")
	case pauses != (c.Deliver.At != "" && c.Deliver.Fault == ""):
		return c.Place.At("deliver").Errorf("the live, keepalive and hang-up drivers go with a deliver.at that has no fault")
	case repeats != (c.Times != 0) || c.Times < 0 || c.Times == 1 || c.Times > maxTimes:
		return c.Place.At("times").Errorf("the repeat and overdraft drivers go with times, from 2 to %d", maxTimes)
	case c.Driver != "" && len(c.Then) > 0:
		return c.Place.At("then").Errorf("a case with a driver has one turn")
	case c.Send != "":
		return c.Place.At("send").Errorf("only a later turn, under then, can send a reply back")
	case (c.Driver == Live || c.Driver == KeepAlive) && c.Only != Streamed:
		return c.Place.At("driver").Errorf("the live and keepalive drivers go with only: streamed")
	case c.Twin.Send != "" || c.Twin.API != c.API || yamlfile.Lookup(c.Twin.Place.Node, "expect") != nil:
		return c.Place.At("twin").Errorf("a twin has no send, api or expect: it is one request on the case's API, and must be served")
	}
	for _, step := range c.Then {
		if step.Send == "" {
			return step.Place.Errorf("a later turn needs send: one of %s", strings.Join(step.Send.Choices(), ", "))
		}
		if step.Deliver.At != "" && step.Deliver.Fault == "" {
			return step.Place.At("deliver").Errorf("in a later turn, at goes with a fault")
		}
	}
	for _, pattern := range c.Routes {
		name, api, hasAPI := strings.Cut(pattern, "/")
		var apis []wire.API
		for _, provider := range s.Providers {
			if provider.goesBy(name) {
				apis = append(apis, slices.DeleteFunc(provider.AllAPIs(), func(api wire.API) bool { return slices.Contains(apis, api) })...)
			}
		}
		if apis == nil {
			return c.Place.At("routes").Errorf("%s", yamlfile.Unknown("provider", name, append(s.ProviderNames(), builtInSearch)))
		}
		if err := yamlfile.OneOf("API", wire.API(api), apis); hasAPI && err != nil {
			return c.Place.At("routes").Errorf("%v", err)
		}
		if hasAPI && c.Only == Streamed && !wire.API(api).Describe().CallsModel {
			return c.Place.At("only").Errorf("the case would never run on %s, which has no streamed form", pattern)
		}
	}
	return nil
}

// CheckStep says what keeps a step from being sent on a route, if anything.
func (s *Suite) CheckStep(route Route, step *Step) error {
	if err := yamlfile.OneOf("API", route.API, route.Provider.AllAPIs()); err != nil {
		return step.Place.At("api").Errorf("%v", err)
	}
	if step.Cassette == "" {
		return step.Place.Errorf("the case needs a cassette")
	}
	if name := s.CassetteName(route, step); s.Cassettes[name] == nil && !s.isBuiltin(name) {
		known := slices.Concat(slices.Sorted(maps.Keys(s.Cassettes)), builtinCassettes())
		for _, full := range builtinCassettes() {
			if short, ok := strings.CutPrefix(full, route.Provider.Family()+"/"); ok {
				known = append(known, short)
			}
		}
		return step.Place.At("cassette").Errorf("%s", yamlfile.Unknown("cassette", step.Cassette, known))
	}
	for _, tool := range step.Tools {
		if shapes := route.Provider.Tools[route.API]; tool != SearchTool && shapes[tool] == "" {
			return step.Place.At("tools").Errorf("on %s: %s", route, yamlfile.Unknown("tool", tool, slices.Sorted(maps.Keys(shapes))))
		}
	}
	for key, delivery := range map[string]*Delivery{"deliver": &step.Deliver, "first_attempt": step.FirstAttempt} {
		if err := delivery.Check(); err != nil {
			return step.Place.At(key).Errorf("%v", err)
		}
	}
	for _, change := range step.Set {
		if left := strings.ReplaceAll(change.Path+string(change.Value), wire.PromptPlaceholder, ""); leftoverVariable.MatchString(left) {
			variable := strings.Trim(leftoverVariable.FindString(left), `"`)
			return step.Place.At("set", change.Path).Errorf("%s is no variable of each", variable)
		}
	}
	switch {
	case step.FirstAttempt != nil && step.FirstAttempt.At != "" && step.FirstAttempt.Fault == "":
		return step.Place.At("first_attempt").Errorf("in first_attempt, at goes with a fault")
	case step.Turn < 0:
		return step.Place.At("turn").Errorf("turns count from 1")
	case step.Edit != nil && (step.Edit.Find == "" || step.Edit.Nest < 0 || step.Edit.Nest > wire.MaxRequestBytes/2):
		return step.Place.At("edit").Errorf("an edit needs a text to find, and a nest that fits in a request")
	}
	return checkExpect(route, step)
}

// checkExpect refuses values that no exchange could fail, or none could meet.
func checkExpect(route Route, step *Step) error {
	expect, place := step.Expect, step.Place.At("expect")
	for _, never := range expect.Never {
		if strings.Contains(never.Path, ".") {
			return place.At("never", never.Path).Errorf("never takes a key, which it looks for at any depth, and not the path %s", never.Path)
		}
	}
	if expect.Fee != nil {
		for api := range expect.Fee.Via {
			if !api.Describe().CallsModel {
				return place.At("fee", "via").Errorf("via takes the APIs of a model, such as chat, and not %q", api)
			}
		}
	}
	switch {
	case slices.Contains(expect.Names, ""):
		return place.At("names").Errorf("an empty word is in every error")
	case expect.Hold != nil && (expect.Hold.Searches < 0 || expect.Hold.Each != nil && expect.Hold.Each.IsNegative()):
		return place.At("hold").Errorf("a hold cannot be negative")
	case expect.Fee != nil && (expect.Fee.Searches < 0 || expect.Fee.Each != nil && expect.Fee.Each.IsNegative()):
		return place.At("fee").Errorf("a fee cannot be negative")
	case expect.Hold != nil && expect.Hold.Each == nil && route.Provider.SearchPrice == nil:
		return place.At("hold").Errorf("%s has no documented price, so the hold needs each", route.Provider.Name)
	}
	return nil
}

// Check says what is wrong with a delivery, if anything. A nil one is right.
func (d *Delivery) Check() error {
	switch {
	case d == nil:
		return nil
	case d.Status != 0 && (d.Status < 400 || d.Status > 599):
		return errors.New("status must be an error status, from 400 to 599")
	case d.Fault != "" && d.At == "":
		return errors.New("a fault needs at: one of " + strings.Join(d.At.Choices(), ", "))
	case d.Status != 0 && d.Fault != "":
		return errors.New("status is sent in place of the reply, so a fault would have no effect")
	case d.EchoKey && d.Status == 0 && d.Fault != StreamError:
		return errors.New("echo_key needs an error to quote the key in: a status, or fault: error")
	case !(d.Pace >= 0 && d.Pace <= maxPace):
		return fmt.Errorf("pace must be from 0 to %d", maxPace)
	case d.Grow != nil && (d.Grow.Text == "" || d.Grow.Times < 1 || d.Grow.Times > wire.MaxEventBytes/len(d.Grow.Text)):
		return errors.New("grow needs a text, and times that keep it under 64 MB")
	}
	return nil
}
