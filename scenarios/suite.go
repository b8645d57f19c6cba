package scenarios

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/story"
)

// Suite is the rules that can be run and what they need. Runs only read it, so
// one suite serves many at once.
type Suite struct {
	Providers []*Provider
	Rules     []*Rule
	// Dir is the folder of the user's own scenarios, if any.
	Dir string
	// Prices are the user's own, in dollars a search by provider.
	Prices map[string]decimal.Decimal
	// Cassettes are the user's own, by name. They come before the embedded ones.
	Cassettes map[string]*cassettes.Cassette
	// Digest identifies the rules and cassettes.
	Digest string
}

// Provider gives the provider of that name, or nil.
func (s *Suite) Provider(name string) *Provider {
	if i := slices.IndexFunc(s.Providers, func(p *Provider) bool { return p.Name == name }); i >= 0 {
		return s.Providers[i]
	}
	return nil
}

// ProviderNames gives the name of every provider.
func (s *Suite) ProviderNames() []string {
	names := make([]string, len(s.Providers))
	for i, provider := range s.Providers {
		names[i] = provider.Name
	}
	return names
}

// Rule gives the rule with that id, or nil.
func (s *Suite) Rule(id string) *Rule {
	if i := slices.IndexFunc(s.Rules, func(r *Rule) bool { return r.ID == id }); i >= 0 {
		return s.Rules[i]
	}
	return nil
}

// RuleIDs gives the id of every rule.
func (s *Suite) RuleIDs() []string {
	ids := make([]string, len(s.Rules))
	for i, rule := range s.Rules {
		ids[i] = rule.ID
	}
	return ids
}

// CassetteName gives the full name of the cassette that a step plays on a route.
// A route that cannot search plays "plain" for "search", so that one case about
// streams or errors serves every route.
func (s *Suite) CassetteName(route Route, step *Step) string {
	name := step.Cassette
	switch {
	case strings.Contains(name, "/") || s.Cassettes[name] != nil && !step.builtin:
		return name
	case name == "search" && !route.Searches():
		name = "plain"
	}
	return route.Provider.Family() + "/" + name
}

// Cassette gives the cassette with a full name, and whether it stands in for one of ours.
func (s *Suite) Cassette(name string) (cassette *cassettes.Cassette, replaced bool, err error) {
	if own := s.Cassettes[name]; own != nil {
		return own, s.isBuiltin(name), nil
	}
	if provider, usual, ok := s.usualStory(name); ok {
		cassette, err = provider.Upstream.Cassette(name, usual)
		return cassette, false, err
	}
	cassette, err = cassettes.Builtin(name)
	return cassette, false, err
}

// UnplayedCassettes names the user's cassettes that no rule plays, as when one that was to replace ours is misspelt.
func (s *Suite) UnplayedCassettes() []string {
	if len(s.Cassettes) == 0 {
		return nil
	}
	unplayed := maps.Clone(s.Cassettes)
	for _, rule := range s.Rules {
		for _, trial := range s.Trials(rule) {
			for _, step := range append(trial.Case.Steps(), cmp.Or(trial.Case.Twin, &trial.Case.Step)) {
				delete(unplayed, s.CassetteName(trial.RouteOf(step), step))
			}
		}
	}
	return slices.Sorted(maps.Keys(unplayed))
}

func (s *Suite) isBuiltin(name string) bool {
	_, _, rendered := s.usualStory(name)
	return rendered || slices.Contains(builtinCassettes(), name)
}

// usualStory gives the story that a cassette is rendered from, if it is a usual one and is not embedded.
func (s *Suite) usualStory(cassette string) (provider *Provider, usual story.Story, ok bool) {
	family, name, _ := strings.Cut(cassette, "/")
	if provider = s.Provider(family); provider != nil && provider.ModeOf == "" && !slices.Contains(builtinCassettes(), cassette) {
		usual, ok = provider.Upstream.Usual(family)[name]
	}
	return provider, usual, ok
}

// Trial is a case on one route, in one form.
type Trial struct {
	Rule *Rule
	Case *Case
	Route
	Streamed bool
	// Position is the trial's place among those of its rule.
	Position int
}

// ID is rule/case-name/provider/api/streamed|plain.
func (t Trial) ID() string {
	form := Plain
	if t.Streamed {
		form = Streamed
	}
	return t.Rule.ID + "/" + t.Case.Name + "/" + t.Provider.Name + "/" + string(t.API) + "/" + string(form)
}

// RouteOf gives the route on which one of the trial's steps is sent.
func (t Trial) RouteOf(step *Step) Route {
	if step.API != "" {
		return Route{t.Provider, step.API}
	}
	return t.Route
}

// Trials multiplies a rule's cases by their routes and forms, optional APIs included.
func (s *Suite) Trials(rule *Rule) []Trial {
	var trials []Trial
	for _, c := range rule.Cases {
		for _, route := range s.routes(rule, c) {
			if c.Only != Plain && route.API.Describe().CallsModel {
				trials = append(trials, Trial{rule, c, route, true, len(trials)})
			}
			if c.Only != Streamed {
				trials = append(trials, Trial{rule, c, route, false, len(trials)})
			}
		}
	}
	return trials
}

func (s *Suite) routes(rule *Rule, c *Case) []Route {
	var routes []Route
	for _, provider := range s.Providers {
		for _, api := range provider.AllAPIs() {
			route := Route{provider, api}
			if slices.ContainsFunc(c.Routes, route.matches) && !Matches(rule.ID+"/"+c.Name+"/"+route.String(), provider.Exempt...) {
				routes = append(routes, route)
			}
		}
	}
	return routes
}

// Matches reports whether any of the globs names the id of a rule or a case. A glob is an id or
// its first parts, each of which may have the wildcards of path.Match. A malformed one names nothing.
func Matches(id string, globs ...string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		rest := id
		for pattern := range strings.SplitSeq(strings.TrimSuffix(glob, "/"), "/") {
			var part string
			part, rest, _ = strings.Cut(rest, "/")
			if matched, _ := path.Match(pattern, part); part == "" || !matched {
				return false
			}
		}
		return true
	})
}
