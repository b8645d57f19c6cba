// Package specs is the contract as a Ginkgo suite: one It for each rule,
// labelled by level and provider.
package specs

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/rulespec"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options narrow the specs, and say whether advised rules can fail.
type Options struct {
	Runner harness.Runner
	// Strict also fails the spec of an advised rule that only lacks courtesy or could not be judged, which is otherwise skipped.
	Strict bool
}

// Describe adds the specs for a target to the suite. Use it at the top level:
//
//	var _ = specs.Describe(target)
func Describe(target harness.Target) bool { return Options{}.Describe(target) }

// Describe adds the specs for a target to the suite. The first that runs makes the
// exchanges of all that Ginkgo's filters let run, side by side.
func (o Options) Describe(target harness.Target) bool {
	return ginkgo.Describe("guardcheck "+target.Name, ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
		suite, err := rulespec.New(o.Runner, target)
		if err != nil {
			ginkgo.It("has a valid target and selection", func() { gomega.Expect(err).NotTo(gomega.HaveOccurred()) })
			return
		}
		labels := labelsOf(suite)
		for _, rule := range suite.Rules {
			ginkgo.It(titleOf(rule), labels[rule], func(ctx context.Context) {
				if !suite.WasSent(rule) && err == nil {
					_, err = suite.Send(ctx, slices.DeleteFunc(slices.Clone(suite.Rules), func(other *scenarios.Rule) bool {
						return other != rule && (suite.WasSent(other) || !willRun(titleOf(other), labels[other]))
					}))
				}
				gomega.Expect(err).NotTo(gomega.HaveOccurred())
				if reason := suite.SkipReason(rule, o.Strict); reason != "" {
					ginkgo.Skip(reason)
				}
				suite.Assert(gomega.Default, rule, func(text string) { ginkgo.By(text) })
			})
		}
	})
}

func titleOf(rule *scenarios.Rule) string { return rule.ID + ": " + rule.Statement.EN }

func labelsOf(suite *rulespec.Suite) map[*scenarios.Rule]ginkgo.Labels {
	labels := map[*scenarios.Rule]ginkgo.Labels{}
	for _, rule := range suite.Rules {
		labels[rule] = ginkgo.Label(string(rule.Level))
	}
	for _, trial := range suite.Trials {
		if !slices.Contains(labels[trial.Rule], trial.Provider.Name) {
			labels[trial.Rule] = append(labels[trial.Rule], trial.Provider.Name)
		}
	}
	return labels
}

// willRun applies Ginkgo's filters to a sibling of the running spec, since Ginkgo does not say in advance
// which specs it has chosen. A spec that runs against this forecast makes its exchanges then.
func willRun(title string, labels ginkgo.Labels) bool {
	config, _ := ginkgo.GinkgoConfiguration()
	running := ginkgo.CurrentSpecReport()
	text := strings.Join(append(slices.Clone(running.ContainerHierarchyTexts), title), " ")
	matches := func(patterns []string) bool {
		matched, _ := regexp.MatchString(strings.Join(patterns, "|"), text)
		return matched
	}
	allLabels := ginkgo.Labels(slices.Concat(append(slices.Clone(running.ContainerHierarchyLabels), labels)...))
	skipped := len(config.SkipStrings) > 0 && matches(config.SkipStrings)
	return matches(config.FocusStrings) && !skipped && allLabels.MatchesLabelFilter(config.LabelFilter)
}
