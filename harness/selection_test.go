package harness_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

func TestWhatIsLeftOutIsNotOffered(t *testing.T) {
	target := harness.Reference()
	target.Levels = []scenarios.Level{scenarios.Relay, scenarios.Billing}
	target.Providers = map[string]harness.Provider{"gemini": {Model: "gemini-4-argon", APIs: []wire.API{wire.Chat}}}
	report := run(t, target)
	want := []string{"gemini.chat", "gemini.price.search", "gemini.price.tokens"}
	if diff := cmp.Diff(want, rulesWith(report, reports.Passed)); diff != "" || report.Verdict != reports.Conformant {
		t.Errorf("verdict %s, passed (-want +got):\n%s", report.Verdict, diff)
	}
	if left := rulesWith(report, reports.NotOffered); len(left) != len(report.Rules)-len(want) || !slices.Contains(left, "gemini.price.hold") {
		t.Errorf("not offered: %v", left)
	}
}

func TestOneModeLeavesTheModesRuleOut(t *testing.T) {
	target := harness.Reference()
	delete(target.Providers, "claude-prompted")
	if report := run(t, target, "claude.modes"); report.Rules[0].Status != reports.NotOffered || report.Verdict != reports.Partial {
		t.Errorf("got %s, %s", report.Rules[0].Status, report.Verdict)
	}
}

func TestATargetThatNamesNoLevelsClaimsTheUsualOnes(t *testing.T) {
	target := harness.Reference()
	target.Levels = nil
	if report := runWith(t, harness.Runner{Levels: []scenarios.Level{scenarios.Billing}}, target); report.Verdict != reports.Partial {
		t.Errorf("one level of three gives %s", report.Verdict)
	}
}

func TestShardsDealEveryCaseOnce(t *testing.T) {
	ids := func(shard *reports.Shard) (ids []string) {
		_, trials, err := harness.Runner{Shard: shard}.Select(harness.Reference())
		if err != nil {
			t.Fatal(err)
		}
		for _, trial := range trials {
			ids = append(ids, trial.ID())
		}
		return ids
	}
	dealt := slices.Concat(ids(&reports.Shard{Index: 1, Count: 3}), ids(&reports.Shard{Index: 2, Count: 3}), ids(&reports.Shard{Index: 3, Count: 3}))
	if diff := cmp.Diff(slices.Sorted(slices.Values(ids(nil))), slices.Sorted(slices.Values(dealt))); diff != "" {
		t.Error(diff)
	}
}

func TestABadSelectionIsRefused(t *testing.T) {
	coarse := harness.Reference()
	coarse.Meter.Tolerance = new(decimal.RequireFromString("0.00125"))
	for want, test := range map[string]struct {
		runner harness.Runner
		target harness.Target
	}{
		`did you mean "claude.price.search"?`:      {harness.Runner{Rules: []string{"kimi.*", "claude.price.serch"}}, harness.Reference()},
		"add --levels native":                      {harness.Runner{Rules: []string{"native.*"}}, harness.Reference()},
		"needs a depth of 1 or more":               {harness.Runner{Rules: []string{"advised.generated"}, Depth: new(0)}, harness.Reference()},
		"not a valid glob":                         {harness.Runner{Rules: []string{"["}}, harness.Reference()},
		`did you mean "kimi.fetch/page/kimi/kimi-`: {harness.Runner{Cases: []string{"kimi.fetch/pages/kimi/kimi-fetch/plain"}}, harness.Reference()},
		"policy and native exclude each other":     {harness.Runner{Levels: []scenarios.Level{scenarios.Policy, scenarios.Native}}, harness.Reference()},
		"could hide a whole search on muse":        {harness.Runner{}, coarse},
		"the target needs providers":               {},
	} {
		if _, err := test.runner.Run(t.Context(), test.target); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAReportKeepsFailuresAndOnePassARule(t *testing.T) {
	report := run(t, changed(withSurcharge("0.01")), "claude.price.search", "claude.search.blocks")
	for _, rule := range report.Rules {
		passesKept := 0
		for _, c := range rule.Cases {
			if c.Status == reports.Failed && len(c.Transcripts) == 0 {
				t.Errorf("%s has no transcript", c.ID)
			}
			if c.Status == reports.Passed && len(c.Transcripts) > 0 {
				passesKept++
			}
		}
		if passesKept != 1 {
			t.Errorf("%s keeps %d passing transcripts", rule.ID, passesKept)
		}
	}
}

func TestAChangeThatMissesTheRequestIsAnError(t *testing.T) {
	session, err := harness.Runner{}.Open(t.Context(), harness.Reference())
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	for want, changes := range map[string]scenarios.Changes{
		"tools.1.max_uses is past its end": {Set: scenarios.Assignments{{Path: "tools.1.max_uses", Value: "3"}}},
		"tools.2 is past its end":          {Set: scenarios.Assignments{{Path: "tools.2", Value: "{}"}}},
		"no tools.0.max_use to unset":      {Unset: []string{"tools.0.max_use"}},
	} {
		ask := harness.Ask{Provider: "claude", API: wire.Messages, Cassette: "search", Tools: []string{"search"}, Changes: changes}
		if _, err := session.Exchange(t.Context(), ask); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
