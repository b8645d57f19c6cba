package harness

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// selectRules gives the rules of the levels that the globs and case ids name.
// One that names nothing is an error, or a typo would pass in CI.
func (r Runner) selectRules(suite *scenarios.Suite, levels []scenarios.Level) ([]*scenarios.Rule, error) {
	for _, glob := range r.ruleGlobs() {
		if _, err := path.Match(glob, ""); err != nil {
			return nil, fmt.Errorf("%q is not a valid glob", glob)
		}
		named := slices.DeleteFunc(slices.Clone(suite.Rules), func(rule *scenarios.Rule) bool { return !scenarios.Matches(rule.ID, glob) })
		if len(named) == 0 {
			return nil, fmt.Errorf("no rule is selected: %s", yamlfile.Unknown("rule", glob, suite.RuleIDs()))
		}
		if !slices.ContainsFunc(named, func(rule *scenarios.Rule) bool { return slices.Contains(levels, rule.Level) }) {
			return nil, fmt.Errorf(
				"no rule is selected: %s is at level %s, which is not being run; add --levels %[2]s",
				glob,
				named[0].Level,
			)
		}
	}
	rules := slices.DeleteFunc(slices.Clone(suite.Rules), func(rule *scenarios.Rule) bool {
		return !r.names(rule) || !slices.Contains(levels, rule.Level) || rule.ID == scenarios.GeneratedRule && r.depth() == 0
	})
	if len(rules) == 0 && r.depth() == 0 && slices.Contains(r.ruleGlobs(), scenarios.GeneratedRule) {
		return nil, fmt.Errorf("no rule is selected: %s needs a depth of 1 or more", scenarios.GeneratedRule)
	}
	if len(rules) == 0 {
		return nil, fmt.Errorf("no rule is selected at the levels %v", levels)
	}
	return rules, nil
}

// ruleGlobs gives the globs of rules, and the rule's part of each case id.
func (r Runner) ruleGlobs() []string {
	globs := slices.Clone(r.Rules)
	for _, id := range r.Cases {
		rule, _, _ := strings.Cut(id, "/")
		globs = append(globs, rule)
	}
	return globs
}

func (r Runner) names(rule *scenarios.Rule) bool {
	globs := r.ruleGlobs()
	return len(globs) == 0 || scenarios.Matches(rule.ID, globs...)
}

// ownRulesLeftOut gives the user's rules that only their level keeps from running.
func (r Runner) ownRulesLeftOut(suite *scenarios.Suite, levels []scenarios.Level) []reports.LeftOutRule {
	var left []reports.LeftOutRule
	for _, rule := range suite.Rules {
		if rule.Own && r.names(rule) && !slices.Contains(levels, rule.Level) {
			left = append(left, reports.LeftOutRule{ID: rule.ID, Level: string(rule.Level)})
		}
	}
	return left
}

// selectTrials gives each rule's trials, less those of other shards and of
// optional APIs that neither the target nor a user's case lists.
func (r Runner) selectTrials(suite *scenarios.Suite, target Target, rules []*scenarios.Rule) ([]scenarios.Trial, error) {
	var trials []scenarios.Trial
	var ids []string
	for _, rule := range rules {
		whole := len(r.Cases) == 0 || scenarios.Matches(rule.ID, r.Rules...)
		for _, trial := range suite.Trials(rule) {
			listed := rule.Own && slices.Contains(trial.Case.Routes, fmt.Sprint(trial.Route))
			if !target.Offers(trial.Route) && !slices.Contains(trial.Provider.APIs, trial.API) && !listed {
				continue
			}
			for _, named := range r.generatedCasesOn(trial) {
				trials, ids = append(trials, named), append(ids, strings.TrimSuffix(named.ID(), "plain")+"streamed", named.ID())
			}
			if len(r.Cases) > 0 {
				ids = append(ids, trial.ID())
			}
			if whole || scenarios.Matches(trial.ID(), r.Cases...) {
				trials = append(trials, trial)
			}
		}
	}
	for _, asked := range r.Cases {
		if !slices.ContainsFunc(ids, func(id string) bool { return scenarios.Matches(id, asked) }) {
			return nil, fmt.Errorf("no case is selected: %s", yamlfile.Unknown("case", asked, ids))
		}
	}
	if r.Shard == nil {
		return trials, nil
	}
	if r.Shard.Index < 1 || r.Shard.Index > r.Shard.Count {
		return nil, fmt.Errorf("there is no shard %d of %d; shards count from 1", r.Shard.Index, r.Shard.Count)
	}
	// Offered trials are dealt out among themselves, so that shards take about as long.
	dealt := map[bool]int{}
	return slices.DeleteFunc(trials, func(trial scenarios.Trial) bool {
		offered := target.Offers(trial.Route)
		dealt[offered]++
		return (dealt[offered]-1)%r.Shard.Count != r.Shard.Index-1
	}), nil
}

// generatedCasesOn gives a trial for each generated case that is asked for by name on the route that a trial stands for.
func (r Runner) generatedCasesOn(standIn scenarios.Trial) (trials []scenarios.Trial) {
	for _, asked := range r.Cases {
		parts := strings.Split(asked, "/")
		if standIn.Rule.ID != scenarios.GeneratedRule || len(parts) < 2 || scenarios.Matches(standIn.ID(), asked) {
			continue
		}
		named := standIn
		named.Case = &scenarios.Case{Name: parts[1], Step: standIn.Case.Step}
		// The name says whether the case is streamed.
		if scenarios.Matches(named.ID(), strings.Join(parts[:min(len(parts), 4)], "/")) {
			trials = append(trials, named)
		}
	}
	return trials
}
