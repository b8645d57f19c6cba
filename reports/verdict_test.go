package reports

import (
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

func TestVerdictAndExitCode(t *testing.T) {
	type outcome struct {
		Verdict      Verdict
		Exit, Strict int
	}
	for _, row := range []struct {
		name, cases string
		change      func(*Report)
		want        outcome
	}{
		{"all pass", "a passed", nil, outcome{Conformant, 0, 0}},
		{"not offered", "a passed,b not-offered", nil, outcome{Conformant, 0, 0}},
		{"failed", "a passed,b failed", nil, outcome{Failing, 1, 1}},
		{"error", "a passed,b error", nil, outcome{Partial, 2, 2}},
		{"unverified", "a passed,b unverified", nil, outcome{Partial, 1, 1}},
		{"failed and error", "a error,b failed", nil, outcome{Failing, 1, 1}},
		{"error and unverified", "a error,b unverified", nil, outcome{Partial, 2, 2}},
		{"advised failed", "a passed,advised.b failed cut-hidden", nil, outcome{Conformant, 1, 1}},
		{"advised courtesy", "a passed,advised.b failed pings-dropped", nil, outcome{Conformant, 0, 1}},
		{"documented courtesy", "a failed refusal-status", nil, outcome{Failing, 1, 1}},
		{"an advised case's control is broken", "a passed,advised.b unverified not-served", nil, outcome{Conformant, 1, 1}},
		{"advised error", "a passed,advised.b error", nil, outcome{Conformant, 0, 2}},
		{"advised unverified", "a passed,advised.b unverified", nil, outcome{Conformant, 0, 1}},
		{"only advised", "advised.b passed", nil, outcome{Partial, 0, 0}},
		{"nothing offered", "a not-offered", nil, outcome{Partial, 2, 2}},
		{"own rule failed", "a passed,own.b failed", nil, outcome{Conformant, 1, 1}},
		{"own cassette", "a passed,b failed", func(r *Report) { r.Rules[1].Cases[0].OwnCassettes = []string{"x"} }, outcome{Partial, 1, 1}},
		{"some rules", "a passed", someRules, outcome{Partial, 0, 0}},
		{"some cases", "a passed", func(r *Report) { r.Selection.Cases = []string{"a/case"} }, outcome{Partial, 0, 0}},
		{"a level left out", "a passed", func(r *Report) { r.Target.Levels = []string{"relay", "billing"} }, outcome{Partial, 0, 0}},
		{"advised left out", "a passed", func(r *Report) { r.Selection.Levels = []string{"relay"} }, outcome{Conformant, 0, 0}},
		{"a shard", "a passed", asShard, outcome{Partial, 0, 0}},
		{"a failing shard", "a failed", asShard, outcome{Failing, 1, 1}},
		{"a shard missing", "a passed", func(r *Report) { r.Selection.MissingShards = []int{2} }, outcome{Partial, 2, 2}},
		{"interrupted", "a passed", interrupted, outcome{Partial, 2, 2}},
	} {
		t.Run(row.name, func(t *testing.T) {
			r := changed(runOf(strings.Split(row.cases, ",")...), row.change)
			same(t, row.want, outcome{r.Verdict, r.ExitCode(ExitOptions{}), r.ExitCode(ExitOptions{Strict: true})})
		})
	}
}

func TestRuleTakesItsGravestStatus(t *testing.T) {
	order := []Status{Failed, Error, Unverified, Passed, NotOffered}
	for i, graver := range order {
		for _, lighter := range order[i:] {
			same(t, graver, runOf("a/x "+string(graver), "a/y "+string(lighter)).Rules[0].Status)
			same(t, graver, runOf("a/x "+string(lighter), "a/y "+string(graver)).Rules[0].Status)
		}
	}
	same(t, Passed, evidence.StatusOf(nil))
	same(t, Error, evidence.StatusOf([]Finding{{Status: Unverified}, {Status: Error}, {Status: NotOffered}}))
}
