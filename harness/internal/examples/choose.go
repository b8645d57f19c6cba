package examples

import (
	"math"
	"slices"
	"strconv"

	"github.com/guardcheck/guardcheck/scenarios"
)

// Needed gives the few trials, of those that a target offers, that pages are
// made from: the examples in both forms, and the cases behind the tables.
func Needed(offered []scenarios.Trial) []scenarios.Trial {
	var needed []scenarios.Trial
	for _, g := range groups(offered) {
		chosen, before := g.choose(), len(needed)
		hasTable := g.rule.Level == scenarios.Policy || g.rule.Level == scenarios.Billing
		cases := g.cases()
		for _, trial := range g.trials {
			sameRequest := func(other scenarios.Trial) bool { return other.Case == trial.Case && other.Route == trial.Route }
			if slices.ContainsFunc(chosen, sameRequest) || hasTable && slices.Contains(cases, trial) {
				needed = append(needed, trial)
			}
		}
		if len(needed) == before {
			// A rule with no example is still stated, so it must be seen to hold.
			needed = append(needed, g.trials[0])
		}
	}
	return needed
}

// group is a rule's trials on one provider.
type group struct {
	rule     *scenarios.Rule
	provider *scenarios.Provider
	trials   []scenarios.Trial
}

// groups takes trials that are in order of rule. Of a provider's modes it keeps the first.
func groups(trials []scenarios.Trial) []group {
	var all, ofRule []group
	for _, trial := range trials {
		if len(ofRule) > 0 && ofRule[0].rule != trial.Rule {
			all, ofRule = append(all, ofRule...), nil
		}
		g := findOrAdd(&ofRule, group{rule: trial.Rule, provider: trial.Provider},
			func(g group) bool { return g.provider.Family() == trial.Provider.Family() })
		if g.provider == trial.Provider {
			g.trials = append(g.trials, trial)
		}
	}
	return append(all, ofRule...)
}

// cases gives each case that a reader could repeat, unstreamed and on its first route.
func (g group) cases() []scenarios.Trial {
	var cases []scenarios.Trial
	for _, trial := range g.trials {
		if !trial.Streamed && repeatable(trial.Case) && (len(cases) == 0 || cases[len(cases)-1].Case != trial.Case) {
			cases = append(cases, trial)
		}
	}
	return cases
}

// repeatable is true of a case that needs nothing but well-formed requests: no
// fault at the provider, no hang-up, and no settings that change between turns.
func repeatable(c *scenarios.Case) bool {
	for i, step := range c.Steps() {
		if step.Edit != nil || step.FirstAttempt != nil || step.Deliver != (scenarios.Delivery{}) {
			return false
		}
		same := slices.Equal(step.Set, c.Set) && slices.Equal(step.Unset, c.Unset) && slices.Equal(step.Tools, c.Tools)
		if i > 0 && (!served(step) || step.Send != scenarios.SendNew && !same) {
			return false
		}
	}
	return c.Driver == ""
}

func served(step *scenarios.Step) bool {
	return step.Expect.Outcome == "" || step.Expect.Outcome == scenarios.Served
}

func mustRefuse(step *scenarios.Step) bool {
	return step.Expect.Outcome == scenarios.Refused || step.Expect.Outcome == scenarios.ClearRefusal
}

func failsInside(step *scenarios.Step) bool {
	return served(step) && step.Expect.Markers != nil && len(step.Expect.Markers.Errors) > 0
}

// choose gives an accepted case and, where the rule has one, a case that goes
// wrong. Scenarios put their plainest cases first.
func (g group) choose() []scenarios.Trial {
	cases := g.cases()
	var chosen []scenarios.Trial
	var contrast *scenarios.Trial
	for _, goesWrong := range []func(*scenarios.Step) bool{
		mustRefuse,
		failsInside,
		func(step *scenarios.Step) bool { return step.Expect.Outcome == scenarios.ProviderError },
		// A case that may be refused goes wrong too, unless it expects a fee, and so is meant to be served.
		func(step *scenarios.Step) bool { return step.Expect.MayRefuse() && step.Expect.Fee == nil },
	} {
		if at := slices.IndexFunc(cases, func(t scenarios.Trial) bool { return goesWrong(&t.Case.Step) }); at >= 0 {
			contrast = &cases[at]
			break
		}
	}
	least := math.Inf(1)
	for _, trial := range cases {
		if step := &trial.Case.Step; served(step) && !failsInside(step) && distance(trial, contrast) < least {
			chosen, least = []scenarios.Trial{trial}, distance(trial, contrast)
		}
	}
	if contrast != nil {
		chosen = append(chosen, *contrast)
	}
	return chosen
}

// distance is least for the accepted case that is just inside the limit which the other case breaks.
// Cases that set the same field to other than a number come next, and all others last.
func distance(accepted scenarios.Trial, contrast *scenarios.Trial) float64 {
	const otherValue, otherField = 1e30, 1e31
	if contrast == nil {
		return 0
	}
	for _, crossed := range slices.Backward(contrast.Case.Set) {
		for _, kept := range accepted.Case.Set {
			if kept.Path != crossed.Path {
				continue
			}
			inside, errInside := strconv.ParseFloat(string(kept.Value), 64)
			outside, errOutside := strconv.ParseFloat(string(crossed.Value), 64)
			if errInside != nil || errOutside != nil {
				return otherValue
			}
			return min(math.Abs(outside-inside), otherValue)
		}
	}
	return otherField
}
