package rulespec

import (
	"testing"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

func TestAnAdvisedRuleIsSkippedOnlyWhereTheCommandWouldExitZero(t *testing.T) {
	rule := &scenarios.Rule{ID: "advised.a", Level: scenarios.Advised}
	for code, wantSkip := range map[evidence.Code]bool{
		evidence.KeyLeaked: false, evidence.FeeWrong: false, evidence.CutHidden: false,
		evidence.PingsDropped: true, evidence.MeterCannotSee: true, evidence.MeterFailed: true,
	} {
		cases := []reports.Case{{ID: "advised.a/x", Findings: []reports.Finding{code.Finding("seen")}}}
		report := &reports.Report{Rules: []reports.Rule{{ID: rule.ID, Level: string(rule.Level), Cases: cases}}}
		report.Conclude()
		suite := &Suite{results: map[string]reports.Rule{}, harms: map[string]evidence.Harm{}}
		suite.keep(report)
		if skipped := suite.SkipReason(rule, false) != ""; skipped != wantSkip {
			t.Errorf("%s: skipped is %v", code, skipped)
		}
		if reason := suite.SkipReason(rule, true); reason != "" {
			t.Errorf("%s is skipped with Strict: %s", code, reason)
		}
	}
}
