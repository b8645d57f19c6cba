// Package publish is the doc writers' side of the harness: it makes the
// exchanges that examples come from, keeps published pages in step with them,
// and tries the requests that pages show against a gateway.
package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/examples"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

//go:generate go run ../../cmd/guardcheck examples --rules * --refresh ../../../docs/rules.md

// Gather runs the cases that pages need, and gives the report for examples.Build. The runner must have a Suite.
// The runner's Rules choose among the levels that the target claims and advised.
// With no Rules, advised is left out, since it is no promise to a gateway's users.
//
// A later target runs only the levels that those before it lack, which lets the
// built-in guard show both of its policies.
func Gather(ctx context.Context, runner harness.Runner, targets ...harness.Target) (*reports.Report, error) {
	globs := runner.Rules
	runner.Rules, runner.KeepAll, runner.BodyLimit = nil, true, wire.MaxReplyBytes
	plans := make([][]scenarios.Trial, len(targets))
	runners := make([]harness.Runner, len(targets))
	// planned has, for each rule, the number from 1 of the target that runs it.
	planned := map[*scenarios.Rule]int{}
	for i, target := range targets {
		if runners[i] = runner; len(target.Levels) > 0 && !slices.Contains(target.Levels, scenarios.Advised) {
			runners[i].Levels = append(slices.Clone(target.Levels), scenarios.Advised)
		}
		_, trials, err := runners[i].Select(target)
		if err != nil {
			return nil, err
		}
		plans[i] = examples.Needed(slices.DeleteFunc(trials, func(trial scenarios.Trial) bool {
			if planned[trial.Rule] == 0 && target.Offers(trial.Route) && wanted(trial.Rule, globs) {
				planned[trial.Rule] = i + 1
			}
			return planned[trial.Rule] != i+1 || !target.Offers(trial.Route)
		}))
	}
	if err := checkSelection(runner.Suite, globs, planned); err != nil {
		return nil, err
	}
	var whole *reports.Report
	for i, trials := range plans {
		if len(trials) == 0 {
			continue
		}
		var rules []*scenarios.Rule
		for _, trial := range trials {
			rules = append(rules, trial.Rule)
		}
		report, err := runners[i].RunTrials(ctx, targets[i], slices.Compact(rules), trials)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		// What the universal checks found in an example's exchange is no part of its page.
		report.Rules = slices.DeleteFunc(report.Rules, func(rule reports.Rule) bool { return rule.ID == scenarios.UniversalRule })
		if whole == nil {
			whole = report
		} else {
			whole.Rules = append(whole.Rules, report.Rules...)
		}
	}
	return whole, nil
}

// madeByRuns are the rules whose cases a run makes up. They have no request that a reader could repeat.
var madeByRuns = []string{scenarios.UniversalRule, scenarios.GeneratedRule, scenarios.TariffRule}

func wanted(rule *scenarios.Rule, globs []string) bool {
	if slices.Contains(madeByRuns, rule.ID) {
		return false
	}
	if len(globs) == 0 {
		return rule.Level != scenarios.Advised
	}
	return scenarios.Matches(rule.ID, globs...)
}

// checkSelection refuses a glob that gives no page, or a typo would pass in CI.
func checkSelection(suite *scenarios.Suite, globs []string, planned map[*scenarios.Rule]int) error {
	for _, glob := range globs {
		if slices.Contains(madeByRuns, glob) {
			return fmt.Errorf("no rule is selected: %s has no written cases to show", glob)
		}
		named := slices.DeleteFunc(slices.Clone(suite.Rules), func(rule *scenarios.Rule) bool { return !wanted(rule, []string{glob}) })
		if len(named) == 0 {
			return fmt.Errorf("no rule is selected: %s", yamlfile.Unknown("rule", glob, suite.RuleIDs()))
		}
		if !slices.ContainsFunc(named, func(rule *scenarios.Rule) bool { return planned[rule] > 0 }) {
			return fmt.Errorf("no rule is selected: the target lacks the level or the provider of %s", glob)
		}
	}
	if len(planned) == 0 {
		return errors.New("no rule is selected: the target claims only advised rules; name them with --rules")
	}
	return nil
}
