package reports

import (
	"cmp"
	"slices"
	"strings"
)

// Coverage is what a verdict is about: where a case of the certificate passed
// or failed, and what else the target or the user's scenarios name.
type Coverage struct {
	Levels []string `json:"levels"`
	// Routes are each provider/api.
	Routes    []string   `json:"routes"`
	NotTested []Untested `json:"not_tested"`
}

// Untested is things of one kind that were not tested, for one reason.
type Untested struct {
	// Kind is "levels", "routes", "holds", "search prices", "own rules",
	// "own cases", "own cassettes", or a level and "on" before the providers that it did not reach.
	Kind   string   `json:"kind"`
	Names  []string `json:"names,omitempty"`
	Reason string   `json:"reason"`
}

// LeftOutRule is one of the user's rules whose level was not run.
type LeftOutRule struct {
	ID    string `json:"id"`
	Level string `json:"level"`
}

const noCaseJudged = "no case of the certificate was judged there"

func (c *Case) judged() bool { return c.Status == Passed || c.Status == Failed }

func (c *Case) route() string { return c.Provider + "/" + string(c.API) }

// judgedNothing reports whether no case passed or failed. A shard may rightly
// have none, and leaves that to the merge.
func (r *Report) judgedNothing() bool {
	tally := countCases(r.Rules...)
	return tally[Passed]+tally[Failed] == 0 && r.Selection.Shard == nil
}

// coverage goes by the cases alone, so it is right for a merge and for an older report too.
func (r *Report) coverage() Coverage {
	routes, priced, providersAt := map[string]bool{}, map[string]bool{}, map[string][]string{}
	for _, rule := range r.rulesOf(certificatePart) {
		for i := range rule.Cases {
			if c := &rule.Cases[i]; c.judged() {
				routes[c.route()], providersAt[rule.Level] = true, appendNew(providersAt[rule.Level], c.Provider)
				// The rule that a refusal is free says nothing of a price.
				priced[c.Provider] = priced[c.Provider] || rule.Level == billingLevel && !strings.HasPrefix(rule.ID, "common.")
			}
		}
	}
	covered := Coverage{Levels: []string{}, Routes: []string{}, NotTested: []Untested{}}
	var providers []string
	for _, provider := range r.Target.Providers {
		for _, api := range provider.APIs {
			if route := provider.Name + "/" + string(api); routes[route] {
				covered.Routes, providers = append(covered.Routes, route), appendNew(providers, provider.Name)
			} else {
				covered.lacks("routes", noCaseJudged, route)
			}
		}
		if provider.SearchPrice != nil && !priced[provider.Name] {
			covered.lacks("search prices", "no fee was judged there", provider.Name)
		}
	}
	for _, level := range slices.Concat(r.Selection.Levels, r.levelsLeftOut()) {
		if len(providersAt[level]) > 0 {
			covered.Levels = append(covered.Levels, level)
		} else if level != advisedLevel {
			covered.lacks("levels", noCaseJudged, level)
		}
	}
	for _, level := range covered.Levels {
		for _, provider := range providers {
			if !slices.Contains(providersAt[level], provider) {
				covered.lacks(level+" on", noCaseJudged, provider)
			}
		}
	}
	if reason := r.whyNoHolds(); reason != "" {
		covered.lacks("holds", reason)
	}
	r.addOwnNotRun(&covered)
	return covered
}

// whyNoHolds says why no rule about holds was judged, or gives "" if one was.
func (r *Report) whyNoHolds() string {
	reason := ""
	for _, rule := range r.rulesOf(certificatePart) {
		if !strings.HasSuffix(rule.ID, ".price.hold") {
			continue
		}
		for i := range rule.Cases {
			c := &rule.Cases[i]
			if c.judged() {
				return ""
			}
			if c.Status != NotOffered || c.cause() == CauseNeedsPolicy {
				reason = cmp.Or(reason, c.cause())
			}
		}
	}
	return cmp.Or(reason, "no rule about holds ran")
}

// addOwnNotRun names what the user wrote and the run did not send.
func (r *Report) addOwnNotRun(covered *Coverage) {
	if unplayed := r.Selection.UnplayedCassettes; len(unplayed) > 0 {
		covered.lacks("own cassettes", "no rule plays a cassette of that name", unplayed...)
	}
	for _, rule := range r.Selection.LeftOut {
		covered.lacks("own rules", "the "+rule.Level+" level was not run; add it to --levels", rule.ID)
	}
	for _, rule := range r.Rules {
		named := map[[2]string]bool{}
		for i := range rule.Cases {
			if c := &rule.Cases[i]; rule.Own && c.Status == NotOffered && !named[[2]string{c.Name, c.cause()}] {
				named[[2]string{c.Name, c.cause()}] = true
				covered.lacks("own cases", c.cause(), rule.ID+"/"+c.Name)
			}
		}
	}
}

func (c *Coverage) lacks(kind, reason string, names ...string) {
	at := slices.IndexFunc(c.NotTested, func(u Untested) bool { return u.Kind == kind && u.Reason == reason })
	if at < 0 {
		at, c.NotTested = len(c.NotTested), append(c.NotTested, Untested{Kind: kind, Reason: reason})
	}
	c.NotTested[at].Names = append(c.NotTested[at].Names, names...)
}

// String reads like "routes claude/chat (no case of the certificate was judged there)".
func (u Untested) String() string {
	const mostNames = 30
	return strings.TrimSpace(u.Kind+" "+someOf(u.Names, mostNames)) + " (" + u.Reason + ")"
}

func appendNew(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}
