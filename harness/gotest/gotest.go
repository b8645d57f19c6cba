// Package gotest runs the contract from a plain go test: one subtest for each rule.
package gotest

import (
	"testing"

	"github.com/onsi/gomega"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/rulespec"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options narrow the run, and say what fails an advised rule.
type Options struct {
	Runner harness.Runner
	// Strict also fails the subtest of an advised rule that only lacks courtesy or could not be judged, which is otherwise skipped.
	Strict bool
}

// Run tests a target against the whole contract, and gives the report.
func Run(t *testing.T, target harness.Target) *reports.Report {
	t.Helper()
	return Options{}.Run(t, target)
}

// Run tests a target, and gives the report. Only the rules whose subtests go test lets run are sent.
func (o Options) Run(t *testing.T, target harness.Target) *reports.Report {
	t.Helper()
	suite, err := rulespec.New(o.Runner, target)
	if err != nil {
		t.Fatal(err)
	}
	// go test says which subtests it has chosen only by starting them, so each waits until all have been sent.
	var chosen []*scenarios.Rule
	var finishers []func()
	for _, rule := range suite.Rules {
		started, proceed, ended := make(chan struct{}), make(chan struct{}), make(chan struct{})
		go func() {
			defer close(ended)
			t.Run(rule.ID, func(t *testing.T) {
				close(started)
				if <-proceed; err != nil {
					t.Skip("the run could not be made")
				}
				if reason := suite.SkipReason(rule, o.Strict); reason != "" {
					t.Skip(reason)
				}
				suite.Assert(gomega.NewWithT(t), rule, func(string) {})
			})
		}()
		select {
		case <-started:
			chosen, finishers = append(chosen, rule), append(finishers, func() {
				close(proceed)
				<-ended
			})
		case <-ended:
		}
	}
	report, err := suite.Send(t.Context(), chosen)
	for _, finish := range finishers {
		finish()
	}
	if err != nil {
		t.Fatal(err)
	}
	return report
}
