package harness

import (
	"cmp"
	"maps"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

func (s *Session) report(rules []*scenarios.Rule, trials []scenarios.Trial, cases []reports.Case) *reports.Report {
	runner := s.runner
	report := &reports.Report{
		Format: reports.Format, Exchanges: int(s.exchanges.Load()), Version: Version, Digest: s.suite.Digest,
		Target: s.describeTarget(),
		Selection: reports.Selection{
			Levels: levelNames(s.levels), Rules: runner.Rules, Cases: runner.Cases, Shard: runner.Shard, Scenarios: s.suite.Dir,
		},
	}
	next := 0
	for _, rule := range rules {
		result := reports.Rule{ID: rule.ID, Level: string(rule.Level), Statement: rule.Statement.EN, Own: rule.Own, Cases: []reports.Case{}}
		for ; next < len(trials) && trials[next].Rule == rule; next++ {
			result.Cases = append(result.Cases, cases[next])
		}
		report.Rules = append(report.Rules, result)
	}
	return report
}

func (s *Session) describeTarget() reports.Target {
	target := s.target
	described := reports.Target{
		Name: cmp.Or(target.Name, target.Place.File, "gateway"), File: target.Place.File,
		BaseURL: s.secrets.Replace(redact.URL(target.BaseURL)), Levels: levelNames(claim(target.Levels, s.levels)),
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
	for _, api := range provider.AllAPIs() {
		if !s.target.Offers(scenarios.Route{Provider: provider, API: api}) {
			continue
		}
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
