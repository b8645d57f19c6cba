package harness

import (
	"cmp"
	"maps"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// newReport says what was tested, and has no results yet.
func (r Runner) newReport(client *exchange.Client) *reports.Report {
	suite, levels := client.Suite, client.Target.LevelsToRun(r.Levels)
	return &reports.Report{
		Format: reports.Format, Exchanges: client.Sent(), Version: rig.Version, Digest: suite.Digest, Target: describeTarget(client, levels),
		Selection: reports.Selection{
			Levels: levelNames(levels), LevelsGiven: len(r.Levels) > 0, Rules: r.Rules, Cases: r.Cases, Shard: r.Shard,
			Depth: r.depth(), Seed: r.Seed, Scenarios: suite.Dir,
			LeftOut: r.ownRulesLeftOut(suite, levels), UnplayedCassettes: suite.UnplayedCassettes(),
		},
	}
}

func describeTarget(client *exchange.Client, levels []scenarios.Level) reports.Target {
	tested := client.Target
	described := reports.Target{
		Name: cmp.Or(tested.Name, tested.Place.File, "gateway"), File: tested.Place.File,
		BaseURL: client.Secrets.Replace(redact.URL(tested.BaseURL)), Levels: levelNames(tested.Claimed(levels...)),
	}
	if tested.OwnMeter != nil {
		described.Meter = "own"
	} else if tested.Meter != nil {
		described.Meter = string(tested.Meter.Kind)
	}
	for _, provider := range client.Suite.Providers {
		offer, offered := tested.Providers[provider.Name]
		if !offered {
			continue
		}
		entry := reports.Provider{Name: provider.Name, Model: offer.Model, SearchPrice: tested.OwnSearchPrice(client.Suite, provider)}
		for _, route := range tested.Routes(provider) {
			entry.APIs = append(entry.APIs, route.API)
			for _, tool := range slices.Sorted(maps.Keys(offer.Tools[route.API])) {
				entry.OwnTools = append(entry.OwnTools, string(route.API)+"/"+tool)
			}
		}
		described.Providers = append(described.Providers, entry)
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

// dropSpareTranscripts keeps, of the transcripts of cases that only the universal checks fail, those of the faults' examples.
func dropSpareTranscripts(report *reports.Report) {
	for _, rule := range report.Rules {
		if rule.ID != scenarios.GeneratedRule && rule.ID != scenarios.UniversalRule {
			continue
		}
		for i, c := range rule.Cases {
			if len(c.Faults) > 0 && !slices.ContainsFunc(report.Faults, func(f reports.Fault) bool { return f.Example == c.ID }) {
				rule.Cases[i].Transcripts = nil
			}
		}
	}
}
