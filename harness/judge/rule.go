package judge

import (
	"fmt"
	"strings"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// RuleMatcher is a Gomega matcher for a reports.Rule.
type RuleMatcher struct{}

// Pass wants a rule of a report to have passed.
func Pass() RuleMatcher { return RuleMatcher{} }

// Match implements Gomega's matcher.
func (RuleMatcher) Match(actual any) (bool, error) {
	rule, ok := actual.(reports.Rule)
	if !ok {
		return false, fmt.Errorf("judge.Pass takes a reports.Rule, not %T", actual)
	}
	return rule.Status == evidence.Passed, nil
}

// FailureMessage implements Gomega's matcher.
func (RuleMatcher) FailureMessage(actual any) string {
	const mostShown = 5
	rule, _ := actual.(reports.Rule)
	lines, troubled := []string{fmt.Sprintf("%s is %s: %s", rule.ID, rule.Status, rule.Statement)}, 0
	for _, c := range rule.Cases {
		if c.Status == evidence.Passed || c.Status == evidence.NotOffered {
			continue
		}
		if troubled++; troubled <= mostShown {
			lines = append(lines, "", c.ID, Describe(c.Findings))
		}
	}
	if troubled > mostShown {
		lines = append(lines, "", fmt.Sprintf("and %d more cases", troubled-mostShown))
	}
	return strings.Join(lines, "\n")
}

// NegatedFailureMessage implements Gomega's matcher.
func (RuleMatcher) NegatedFailureMessage(actual any) string {
	rule, _ := actual.(reports.Rule)
	return "Expected " + rule.ID + " not to pass"
}

// SkipReason says why a test should skip a rule and not fail on it, or gives "".
// It follows the command's exit code.
func SkipReason(rule reports.Rule, strict bool) string {
	switch {
	case rule.Status == evidence.NotOffered:
		return "not offered by the target"
	case rule.Status != evidence.Passed && rule.Level == string(scenarios.Advised) && !strict:
		return "only advised: " + Pass().FailureMessage(rule)
	}
	return ""
}
