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

func (r *Report) judgedAny() bool {
	tally := countCases(r.Rules...)
	return tally[Passed]+tally[Failed] > 0
}

// judgedNothing is false of a shard, which may rightly have no case and leaves this to the merge.
func (r *Report) judgedNothing() bool { return !r.judgedAny() && r.Selection.Shard == nil }

// coverage goes by the cases alone, so it is right for a merge and for an older report too.
func (r *Report) coverage() Coverage {
	routes, priced, providersAt := map[string]bool{}, map[string]bool{}, map[string][]string{}
	for c, rule := range casesOf(r.Rules) {
		if c.judged() && rule.partOf(c) == certificatePart {
			routes[c.route()], providersAt[rule.Level] = true, appendNew(providersAt[rule.Level], c.Provider)
			// The rule that a refusal is free says nothing of a price.
			priced[c.Provider] = priced[c.Provider] || rule.Level == billingLevel && !strings.HasPrefix(rule.ID, "common.")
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
	for c, rule := range casesOf(r.Rules) {
		if !strings.HasSuffix(rule.ID, ".price.hold") || rule.partOf(c) != certificatePart {
			continue
		}
		if c.judged() {
			return ""
		}
		if c.Status != NotOffered || c.cause() == CauseNeedsPolicy {
			reason = cmp.Or(reason, c.cause())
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
	for c, rule := range casesOf(r.Rules) {
		if rule.Own && c.Status == NotOffered {
			covered.lacks("own cases", c.cause(), rule.ID+"/"+c.Name)
		}
	}
}

func (c *Coverage) lacks(kind, reason string, names ...string) {
	at := slices.IndexFunc(c.NotTested, func(u Untested) bool { return u.Kind == kind && u.Reason == reason })
	if at < 0 {
		at, c.NotTested = len(c.NotTested), append(c.NotTested, Untested{Kind: kind, Reason: reason})
	}
	for _, name := range names {
		c.NotTested[at].Names = appendNew(c.NotTested[at].Names, name)
	}
}

// String reads like "routes acme/chat (no case of the certificate was judged there)".
func (u Untested) String() string {
	const mostNames = 30
	return strings.TrimSpace(u.Kind+" "+someOf(u.Names, mostNames)) + " (" + u.Reason + ")"
}
