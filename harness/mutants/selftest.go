package mutants

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const (
	// sideBySide keeps the cores busy while some gateways wait for a paused stream or a late charge.
	sideBySide = 12
	workers    = 16
	// mutantSettle may be short whatever the load: a mutant's charge is booked before its reply ends.
	mutantSettle = 20 * time.Millisecond
)

// Selftest says which gateways to try. Its zero value tries them all, and then
// also asks that every rule be failed by some mutant.
type Selftest struct {
	Gateways []Gateway
	// Seed chooses the generated cases.
	Seed uint64
	// Progress is called as gateways end, one call at a time.
	Progress func(done, total int)
}

// trial is what a gateway's runs came to.
type trial struct {
	rules []reports.Rule
	// faults are those of a whole run that make it exit 1.
	faults []reports.Fault
}

// Run tries each mutant on the rules that it aims at, and each correct gateway
// on every rule. An error means that a run could not be made.
func (s Selftest) Run(ctx context.Context) (*Result, error) {
	suite, err := scenarios.Builtin()
	if err != nil {
		return nil, err
	}
	gateways := s.Gateways
	if gateways == nil {
		gateways = slices.Concat(Broken(), Correct())
	}
	tried := make([]trial, len(gateways))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(sideBySide)
	var progress sync.Mutex
	done := 0
	for i, gateway := range gateways {
		group.Go(func() (err error) {
			if tried[i], err = gateway.try(ctx, suite, s.Seed); err != nil {
				return fmt.Errorf("%s: %w", gateway.Name, err)
			}
			progress.Lock()
			defer progress.Unlock()
			if done++; s.Progress != nil {
				s.Progress(done, len(gateways))
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	result := &Result{Mutants: []mutantResult{}, Tolerated: []correctResult{}, Unproven: []string{}}
	for i, gateway := range gateways {
		result.add(suite, gateway, tried[i])
	}
	if s.Gateways == nil {
		result.requireEach(suite.RuleIDs())
	}
	return result, nil
}

func (g Gateway) try(ctx context.Context, suite *scenarios.Suite, seed uint64) (trial, error) {
	switch {
	case g.isNarrow():
		target := g.changedPart()
		target.Meter.Settle = mutantSettle
		whole, err := run(ctx, harness.Runner{Seed: seed}, target)
		whole.rules = slices.DeleteFunc(whole.rules, func(rule reports.Rule) bool { return !slices.Contains(g.aims, rule.ID) })
		return whole, err
	case len(g.aims) > 0:
		caught, err := g.tryToCatch(ctx)
		return trial{rules: caught.rules}, err
	}
	return g.tryToAccuse(ctx, suite, seed)
}

// tryToAccuse gives the rules that a correct gateway must pass, and the faults of its runs.
func (g Gateway) tryToAccuse(ctx context.Context, suite *scenarios.Suite, seed uint64) (trial, error) {
	var usual, bothModes, native []string
	for _, rule := range suite.Rules {
		switch {
		case rule.Level == scenarios.Native:
			native = append(native, rule.ID)
		case slices.Contains(rule.Needs, scenarios.NeedsBothModes):
			bothModes = append(bothModes, rule.ID)
		case rule.Level != scenarios.Advised || g.explored() || slices.Contains(g.advised, rule.ID):
			usual = append(usual, rule.ID)
		}
	}
	// Claude's second mode and the pairs of values take most of the time, so they are left to the gateways that combine the changes.
	target, runner := g.changedPart(), harness.Runner{Rules: usual, Seed: seed}
	if !g.combines {
		delete(target.Providers, "claude-prompted")
		runner.Depth = new(1)
	}
	first, firstErr := run(ctx, runner, target)
	second, secondErr := run(ctx, harness.Runner{Rules: bothModes}, g.changedPart())
	third, thirdErr := run(ctx, harness.Runner{Rules: native}, g.changedPart(scenarios.Native))
	due := slices.DeleteFunc(slices.Concat(first.rules, second.rules, third.rules), func(rule reports.Rule) bool {
		return suite.Rule(rule.ID).Level == scenarios.Advised && !slices.Contains(g.advised, rule.ID)
	})
	return trial{due, slices.Concat(first.faults, second.faults, third.faults)}, cmp.Or(firstErr, secondErr, thirdErr)
}

// explored reports whether a correct gateway gets every advised rule. A change to all providers would
// take long, and gets them as a part of the gateways that combine the changes.
func (g Gateway) explored() bool { return g.combines || g.providers != nil }

// tryToCatch runs a fifth of the cases first, since one failure settles a rule and most faults show in several.
func (g Gateway) tryToCatch(ctx context.Context) (trial, error) {
	target := g.changedPart()
	target.Meter.Settle = mutantSettle
	first, err := run(ctx, harness.Runner{Rules: g.aims, Shard: &reports.Shard{Index: 1, Count: 5}}, target)
	missed := slices.ContainsFunc(first.rules, func(rule reports.Rule) bool { return rule.Status != evidence.Failed })
	if err != nil || !missed && len(first.rules) == len(g.aims) {
		return first, err
	}
	return run(ctx, harness.Runner{Rules: g.aims}, target)
}

// changedPart leaves out the providers on which the gateway is the guard itself.
func (g Gateway) changedPart(levels ...scenarios.Level) harness.Target {
	target := g.Target(levels...)
	maps.DeleteFunc(target.Providers, func(mode string, _ harness.Provider) bool {
		name, _, _ := strings.Cut(mode, "-")
		return g.providers != nil && !slices.Contains(g.providers, guard.Provider(name))
	})
	return target
}

// run keeps of each rule only the first case that has the rule's status, without its transcripts.
func run(ctx context.Context, runner harness.Runner, target harness.Target) (trial, error) {
	if err := ctx.Err(); err != nil {
		return trial{}, err
	}
	runner.Workers = workers
	report, err := runner.Run(ctx, target)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return trial{}, err
	}
	for i, rule := range report.Rules {
		report.Rules[i].Cases = nil
		if n := slices.IndexFunc(rule.Cases, func(c reports.Case) bool { return c.Status == rule.Status }); n >= 0 {
			report.Rules[i].Cases = []reports.Case{{ID: rule.Cases[n].ID, Findings: rule.Cases[n].Findings}}
		}
	}
	return trial{report.Rules, slices.DeleteFunc(report.Faults, func(f reports.Fault) bool { return f.Harm == evidence.HarmCourtesy })}, nil
}
