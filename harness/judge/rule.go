package judge

import (
	"fmt"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// RuleMatcher is a Gomega matcher for a rule of a report.
type RuleMatcher struct{}

// judgedRule is what a report's rule offers, so that this package need not import the reports.
type judgedRule interface {
	Result() (status evidence.Status, explanation string)
}

// Pass wants a rule of a report to have passed.
func Pass() RuleMatcher { return RuleMatcher{} }

// Match implements Gomega's matcher.
func (RuleMatcher) Match(actual any) (bool, error) {
	rule, ok := actual.(judgedRule)
	if !ok {
		return false, fmt.Errorf("judge.Pass takes a reports.Rule, not %T", actual)
	}
	status, _ := rule.Result()
	return status == evidence.Passed, nil
}

// FailureMessage implements Gomega's matcher.
func (RuleMatcher) FailureMessage(actual any) string {
	_, explanation := actual.(judgedRule).Result()
	return explanation
}

// NegatedFailureMessage implements Gomega's matcher.
func (m RuleMatcher) NegatedFailureMessage(actual any) string {
	return "Expected the rule not to pass, but " + m.FailureMessage(actual)
}
