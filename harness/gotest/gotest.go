// Package gotest runs the contract from a plain go test: one subtest for each rule.
package gotest

import (
	"testing"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Options narrow the run, and say whether advised rules can fail.
type Options struct {
	Runner harness.Runner
	// Strict fails the subtest of an advised rule, which is otherwise skipped with its findings.
	Strict bool
}

// Run tests a target against the whole contract, and gives the report.
func Run(t *testing.T, target harness.Target) *reports.Report {
	t.Helper()
	return Options{}.Run(t, target)
}

// Run tests a target, and gives the report.
func (o Options) Run(t *testing.T, target harness.Target) *reports.Report {
	t.Helper()
	report, err := o.Runner.Run(t.Context(), target)
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range report.Rules {
		t.Run(rule.ID, func(t *testing.T) {
			if reason := judge.SkipReason(rule, o.Strict); reason != "" {
				t.Skip(reason)
			}
			if rule.Status != evidence.Passed {
				t.Error(judge.Pass().FailureMessage(rule))
			}
		})
	}
	return report
}
