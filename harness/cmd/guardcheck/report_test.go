package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/guardcheck/guardcheck/reports"
)

const failingReport = "../../../reports/testdata/report.json"

func loadReport(t *testing.T, path string) *reports.Report {
	t.Helper()
	report, err := reports.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestShardsMergeToTheUnshardedRun(t *testing.T) {
	dir := t.TempDir()
	whole, merged := filepath.Join(dir, "whole"), filepath.Join(dir, "merged")
	run := []string{"run", "--rules", "gemini.price.*", "--rules", "kimi.*"}
	guardcheck(t, append(run, "--out", whole)...).want(t, 0)
	var shards []string
	for i := range 3 {
		shards = append(shards, filepath.Join(dir, fmt.Sprint(i)))
		guardcheck(t, append(run, "--shard", fmt.Sprint(i+1, "/3"), "--out", shards[i])...).want(t, 0, "this is shard")
	}
	guardcheck(t, "report", "merge", shards[2], shards[0], shards[1], "--out", merged).want(t, 0)
	if diff := cmp.Diff(loadReport(t, whole), loadReport(t, merged),
		cmpopts.IgnoreFields(reports.Report{}, "Exchanges", "Seconds", "Target.BaseURL"),
		cmpopts.IgnoreFields(reports.Case{}, "Transcripts")); diff != "" {
		t.Error(diff)
	}
	guardcheck(t, "report", "diff", whole, merged).want(t, 0, "0 cases broke, 0 fixed, 0 otherwise changed")
	guardcheck(t, "report", "merge", shards[0], shards[2]).want(t, 2, "Verdict: partial", "missing from the merge (2)")
	guardcheck(t, "report", "merge", shards[0], shards[0]).want(t, 2, "both shard 1 of 3")
}

func TestReportDiff(t *testing.T) {
	report, fixed := loadReport(t, failingReport), t.TempDir()
	report.Rules[2].Cases[1].Status, report.Rules[2].Cases[1].Findings = reports.Passed, nil
	if err := reports.WriteDir(fixed, report, reports.ExitOptions{}); err != nil {
		t.Fatal(err)
	}
	guardcheck(t, "report", "diff", failingReport, fixed).want(t, 0, "FIXED FAULT rule/claude.price.search", "FIXED claude.price.search")
	guardcheck(t, "report", "diff", fixed, failingReport).want(t, 1, "NEW FAULT rule/claude.price.search", "BROKE claude.price.search")
	guardcheck(t, "report", "diff", fixed, failingReport, "--markdown").want(t, 1, "### Broke")
	guardcheck(t, "report", "diff", fixed, writeTemp(t, "r.json", "{")).want(t, 2, "r.json:1: not valid JSON")
}

func TestBaselineFlags(t *testing.T) {
	known := filepath.Join(t.TempDir(), "known.yaml")
	guardcheck(t, "report", "merge", failingReport).want(t, 1)
	guardcheck(t, "report", "merge", failingReport, "--baseline", known).want(t, 2, "known.yaml")
	guardcheck(t, "report", "merge", failingReport, "--write-baseline", known).want(t, 0, "KNOWN 2 faults", "KNOWN 1 case")
	guardcheck(t, "report", "merge", failingReport, "--baseline", known).want(t, 0, "Verdict: failing")
	guardcheck(t, "report", "merge", failingReport, "--baseline", known, "--strict").want(t, 0)
	guardcheck(t, "report", "merge", failingReport, "--baseline", writeTemp(t, "one.yaml",
		"format: 1\nknown: [{fault: rule/claude.price.search, reason: r}, {id: common.hold, status: unverified, reason: r}]")).
		want(t, 1, "FAULT rule/advised.stream.cut")
	guardcheck(t, "run", "--rules", "claude.price.search", "--baseline", known).want(t, 1, "STALE rule/claude.price.search ")
	guardcheck(t, "run", "--write-baseline", writeTemp(t, "acme.yaml", "name: acme")).want(t, 2, "acme.yaml:1: not a baseline")
}

func TestInsideGitHubActions(t *testing.T) {
	summary := writeTemp(t, "summary.md", "earlier step\n")
	t.Setenv("GITHUB_STEP_SUMMARY", summary)
	t.Setenv("GITHUB_ACTIONS", "true")
	guardcheck(t, "report", "merge", failingReport).want(t, 1, "\n::error title=rule/claude.price.search (money)%3A")
	if text, _ := os.ReadFile(summary); !strings.HasPrefix(string(text), "earlier step\n") || !strings.Contains(string(text), "is failing") {
		t.Errorf("want the summary added to the file; got %s", text)
	}
	t.Setenv("GITHUB_ACTIONS", "")
	if out := guardcheck(t, "report", "merge", failingReport).stdout; strings.Contains(out, "::error") {
		t.Errorf("want no annotation outside GitHub Actions; got %s", out)
	}
}
