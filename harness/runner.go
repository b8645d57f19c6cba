package harness

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/schedule"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/factors"
)

// Runner says what to run and how. Its zero value runs the whole contract.
type Runner struct {
	// Suite is the embedded contract where it is nil.
	Suite *scenarios.Suite
	// Levels replace the target's for this run.
	Levels []scenarios.Level
	// Rules are globs of rule ids, and Cases are case ids or their beginnings.
	Rules []string
	Cases []string
	// Depth is how many values the generated cases cover together: 2 where it is nil, and 0 for written cases alone.
	Depth *int
	// Seed chooses another set of generated cases.
	Seed  uint64
	Shard *reports.Shard
	// Workers is how many exchanges go side by side; by default 64.
	Workers int
	// KeepAll keeps every transcript, and not just those of failures and of one pass a rule.
	KeepAll bool
	// BodyLimit is the most bytes of a body that a kept transcript holds; by default 256 KB.
	BodyLimit int
	// Progress is called as cases end, one call at a time.
	Progress func(done, total int)
	// Notice is told why a run is about to take long.
	Notice func(message string)
	// Asserted is given, once the run is over, each matcher that a case was held to and the transcript that it was applied to.
	// The transcript still has its keys, so do not write it out.
	Asserted func(caseID string, transcript *reports.Transcript, matcher judge.Matcher)
}

// Run tests a target against the whole contract. An error means that the run
// could not be made; what the gateway did wrong is in the report.
func Run(ctx context.Context, tested Target) (*reports.Report, error) {
	return Runner{}.Run(ctx, tested)
}

// Run tests a target. If ctx ends first, the report is partial and says so. A run
// that had to stop, as at an answer that no fake gave, gives its report and the error.
func (r Runner) Run(ctx context.Context, tested Target) (*reports.Report, error) {
	rules, trials, err := r.Select(tested)
	if err != nil {
		return nil, err
	}
	return r.RunTrials(ctx, tested, rules, trials)
}

// RunTrials is Run for some of the rules and trials that Select gave.
func (r Runner) RunTrials(ctx context.Context, tested Target, rules []*scenarios.Rule, trials []scenarios.Trial) (*reports.Report, error) {
	started := time.Now()
	suite, err := r.suiteFor(tested)
	if err != nil {
		return nil, err
	}
	opened, err := rig.Open(ctx, tested, rig.Options{Suite: suite, Workers: r.Workers, Notice: r.Notice})
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	defer opened.Close()
	outcome, err := schedule.Run(ctx, opened, trials, schedule.Options{
		Levels: tested.LevelsToRun(r.Levels), Depth: r.depth(), Seed: r.Seed,
		KeepAll: r.KeepAll, KeepAssertions: r.Asserted != nil, BodyLimit: r.BodyLimit, Progress: r.Progress,
	})
	if outcome == nil {
		return nil, err
	}
	report := r.newReport(opened.Client)
	report.Interrupted, report.Problem = ctx.Err() != nil || err != nil, outcome.Problem
	report.Tariff = outcome.Tariff
	byRule := map[string][]reports.Case{}
	for _, result := range outcome.Results {
		byRule[result.Rule] = append(byRule[result.Rule], result.Case)
		for _, assertion := range result.Assertions {
			r.Asserted(result.ID, assertion.Transcript, assertion.Matcher)
		}
	}
	for _, rule := range suite.Rules {
		// The universal rule is listed for what it found, even where it was not selected.
		if cases := byRule[rule.ID]; cases != nil || slices.Contains(rules, rule) {
			report.Rules = append(report.Rules, reports.Rule{
				ID: rule.ID, Level: string(rule.Level), Statement: opened.Client.Secrets.Replace(rule.Statement.EN), Own: rule.Own,
				Cases: append([]reports.Case{}, cases...),
			})
		}
	}
	if report.Conclude(); !r.KeepAll {
		dropSpareTranscripts(report)
	}
	report.Seconds = time.Since(started).Round(time.Millisecond).Seconds()
	return report, err
}

// Select gives the rules and trials that a run would report on, and sends nothing.
func (r Runner) Select(tested Target) ([]*scenarios.Rule, []scenarios.Trial, error) {
	suite, err := r.suiteFor(tested)
	if err != nil {
		return nil, nil, err
	}
	r.Cases = slices.Clone(r.Cases)
	for i, id := range r.Cases {
		r.Cases[i] = scenarios.WrittenID(id)
	}
	rules, err := r.selectRules(suite, tested.LevelsToRun(r.Levels))
	if err = cmp.Or(tested.CheckSkips(suite), err); err != nil {
		return nil, nil, err
	}
	trials, err := r.selectTrials(suite, tested, rules)
	return rules, trials, err
}

// suiteFor gives the suite to run, once the target and the levels are known to be valid for it.
func (r Runner) suiteFor(tested Target) (suite *scenarios.Suite, err error) {
	if suite = r.Suite; suite == nil {
		if suite, err = scenarios.Builtin(); err != nil {
			return nil, err
		}
	}
	if depth := r.depth(); depth < 0 || depth > factors.MaxDepth {
		return nil, fmt.Errorf("the depth must be from 0 to %d", factors.MaxDepth)
	}
	return suite, cmp.Or(target.CheckLevels(r.Levels), tested.Validate(suite))
}

func (r Runner) depth() int { return *cmp.Or(r.Depth, new(2)) }
