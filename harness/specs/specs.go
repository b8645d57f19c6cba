// Package specs is the contract as a Ginkgo suite: one It for each rule,
// labelled by level and provider.
package specs

import (
	"context"
	"slices"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options narrow the specs, and say whether advised rules can fail.
type Options struct {
	Runner harness.Runner
	// Strict fails a spec for an advised rule, which is otherwise skipped with its findings.
	Strict bool
}

// Describe adds the specs for a target to the suite. Use it at the top level:
//
//	var _ = specs.Describe(target)
func Describe(target harness.Target) bool { return Options{}.Describe(target) }

// Describe adds the specs for a target to the suite. All exchanges are made side
// by side before the first spec, by the runner that the command uses.
func (o Options) Describe(target harness.Target) bool {
	return ginkgo.Describe("guardcheck "+target.Name, ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
		rules, trials, err := o.Runner.Select(target)
		if err != nil {
			ginkgo.It("has a valid target and selection", func() { gomega.Expect(err).NotTo(gomega.HaveOccurred()) })
			return
		}
		labels := labelsOf(rules, trials)
		var report *reports.Report
		ginkgo.BeforeAll(func(ctx context.Context) {
			report, err = o.Runner.Run(ctx, target)
			gomega.Expect(err).NotTo(gomega.HaveOccurred())
		})
		for i, rule := range rules {
			ginkgo.It(rule.ID+": "+rule.Statement.EN, labels[rule], func() {
				if reason := judge.SkipReason(report.Rules[i], o.Strict); reason != "" {
					ginkgo.Skip(reason)
				}
				gomega.Expect(report.Rules[i]).To(judge.Pass())
			})
		}
	})
}

func labelsOf(rules []*scenarios.Rule, trials []scenarios.Trial) map[*scenarios.Rule]ginkgo.Labels {
	labels := map[*scenarios.Rule]ginkgo.Labels{}
	for _, rule := range rules {
		labels[rule] = ginkgo.Label(string(rule.Level))
	}
	for _, trial := range trials {
		if !slices.Contains(labels[trial.Rule], trial.Provider.Name) {
			labels[trial.Rule] = append(labels[trial.Rule], trial.Provider.Name)
		}
	}
	return labels
}
