// Package rulespec is what the Ginkgo specs and the plain subtests share: making the
// exchanges of the chosen rules side by side, and keeping what each rule must then assert.
package rulespec

import (
	"context"
	"errors"
	"slices"

	"github.com/onsi/gomega"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/schedule"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Suite makes exchanges for rules of one target.
type Suite struct {
	Rules  []*scenarios.Rule
	Trials []scenarios.Trial

	runner     harness.Runner
	target     harness.Target
	harms      map[string]evidence.Harm
	results    map[string]reports.Rule
	assertions map[string][]schedule.Assertion
}

// New selects the rules, and sends nothing.
func New(runner harness.Runner, target harness.Target) (*Suite, error) {
	s := &Suite{runner: runner, target: target, results: map[string]reports.Rule{}, assertions: map[string][]schedule.Assertion{}}
	s.harms = map[string]evidence.Harm{}
	s.runner.Asserted = func(caseID string, transcript *reports.Transcript, matcher judge.Matcher) {
		s.assertions[caseID] = append(s.assertions[caseID], schedule.Assertion{Transcript: transcript, Matcher: matcher})
	}
	var err error
	s.Rules, s.Trials, err = runner.Select(target)
	return s, err
}

// Send makes the exchanges of some rules, side by side.
func (s *Suite) Send(ctx context.Context, rules []*scenarios.Rule) (*reports.Report, error) {
	runner := s.runner
	if len(rules) < len(s.Rules) {
		runner.Rules = nil
		for _, rule := range rules {
			runner.Rules = append(runner.Rules, rule.ID)
		}
	}
	trials := slices.DeleteFunc(slices.Clone(s.Trials), func(trial scenarios.Trial) bool { return !slices.Contains(rules, trial.Rule) })
	report, err := runner.RunTrials(ctx, s.target, rules, trials)
	if err != nil {
		return nil, err
	}
	s.keep(report)
	if report.Problem != "" {
		return nil, errors.New(report.Problem)
	}
	return report, nil
}

func (s *Suite) keep(report *reports.Report) {
	for _, result := range report.Rules {
		s.results[result.ID] = result
	}
	for _, fault := range report.Faults {
		s.harms[fault.ID] = fault.Harm
	}
}

// WasSent reports whether Send has been given the rule.
func (s *Suite) WasSent(rule *scenarios.Rule) bool { return s.results[rule.ID].ID != "" }

// SkipReason says why a test should skip a rule and not fail on it, or gives "". It follows the command's exit code.
func (s *Suite) SkipReason(rule *scenarios.Rule, strict bool) string {
	result := s.results[rule.ID]
	status, explanation := result.Result()
	if status == reports.NotOffered {
		return "not offered by the target"
	}
	if status != reports.Passed && rule.Level == scenarios.Advised && !strict && !slices.ContainsFunc(result.Cases, s.showsHarm) {
		return "only advised: " + explanation
	}
	return ""
}

// showsHarm reports whether a case shows, or points at, a fault that is more than a lack of courtesy.
func (s *Suite) showsHarm(c reports.Case) bool {
	return slices.ContainsFunc(c.Faults, func(id string) bool { return s.harms[id] != evidence.HarmCourtesy })
}

// Assert holds each transcript of a rule's cases to its matchers: status, markers, the provider's request
// and the charge. It tells step what it is about to assert.
func (s *Suite) Assert(g gomega.Gomega, rule *scenarios.Rule, step func(text string)) {
	result := s.results[rule.ID]
	for _, c := range result.Cases {
		if c.Status == reports.NotOffered {
			continue
		}
		for _, assertion := range s.assertions[c.ID] {
			step(c.ID + " must " + assertion.Matcher.String())
			g.Expect(assertion.Transcript).To(assertion.Matcher, c.ID)
		}
	}
	// A case that could not be sent has no transcript, and must not pass for that.
	g.Expect(result).To(judge.Pass())
}
