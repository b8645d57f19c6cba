package harness

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Report runs trials that the caller has picked from Select's, and reports on their rules.
func (s *Session) Report(ctx context.Context, trials []scenarios.Trial) (*reports.Report, error) {
	var rules []*scenarios.Rule
	for _, trial := range trials {
		rules = append(rules, trial.Rule)
	}
	return s.report(ctx, slices.Compact(rules), trials)
}

// report also lists the rules that have no trial, as in a shard.
func (s *Session) report(ctx context.Context, rules []*scenarios.Rule, trials []scenarios.Trial) (*reports.Report, error) {
	cases, err := s.Run(ctx, trials)
	if cases == nil && err != nil {
		return nil, err
	}
	if err != nil {
		s.problem = err.Error()
	}
	runner := s.runner
	report := &reports.Report{
		Format: reports.Format, Exchanges: int(s.exchanges.Load()), Version: Version, Digest: s.suite.Digest,
		Target: s.describeTarget(), Interrupted: ctx.Err() != nil || err != nil, Problem: s.problem,
		Selection: reports.Selection{
			Levels: levelNames(s.levels), Rules: runner.Rules, Cases: runner.Cases, Shard: runner.Shard, Scenarios: s.suite.Dir,
		},
	}
	report.Selection.LeftOut = runner.ownRulesLeftOut(s.suite, s.levels)
	report.Selection.UnplayedCassettes = s.suite.UnplayedCassettes()
	next := 0
	for _, rule := range rules {
		result := reports.Rule{ID: rule.ID, Level: string(rule.Level), Statement: rule.Statement.EN, Own: rule.Own, Cases: []reports.Case{}}
		for ; next < len(trials) && trials[next].Rule == rule; next++ {
			result.Cases = append(result.Cases, cases[next])
		}
		report.Rules = append(report.Rules, result)
	}
	report.Conclude()
	return report, err
}

func (s *Session) describeTarget() reports.Target {
	target := s.target
	described := reports.Target{
		Name: cmp.Or(target.Name, target.Place.File, "gateway"), File: target.Place.File,
		BaseURL: s.secrets.Replace(redact.URL(target.BaseURL)), Levels: levelNames(claim(Runner{}.levels(target), s.levels)),
	}
	switch {
	case target.OwnMeter != nil:
		described.Meter = "own"
	case target.Meter != nil:
		described.Meter = string(target.Meter.Kind)
	}
	for _, provider := range s.suite.Providers {
		if _, offered := target.Providers[provider.Name]; offered {
			described.Providers = append(described.Providers, s.describeProvider(provider))
		}
	}
	return described
}

func (s *Session) describeProvider(provider *scenarios.Provider) reports.Provider {
	offer := s.target.Providers[provider.Name]
	described := reports.Provider{Name: provider.Name, Model: offer.Model, SearchPrice: s.target.ownSearchPrice(s.suite, provider)}
	for _, route := range s.target.Routes(provider) {
		api := route.API
		described.APIs = append(described.APIs, api)
		for _, tool := range slices.Sorted(maps.Keys(offer.Tools[api])) {
			described.OwnTools = append(described.OwnTools, string(api)+"/"+tool)
		}
	}
	return described
}

func levelNames(levels []scenarios.Level) []string {
	names := make([]string, len(levels))
	for i, level := range levels {
		names[i] = string(level)
	}
	return names
}
