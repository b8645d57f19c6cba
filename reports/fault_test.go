package reports

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func runOfText(text string) *Report {
	return runOf(strings.Split(strings.ReplaceAll(text, "gen/", "advised.generated/"), ",")...)
}

func idsOf(faults []Fault) string {
	var ids []string
	for _, f := range faults {
		ids = append(ids, fmt.Sprint(f.ID, " ", f.Cases))
	}
	return strings.Join(ids, ",")
}

func TestOneBugIsOneFault(t *testing.T) {
	for name, row := range map[string]struct{ cases, want string }{
		"across rules and routes": {"a failed fee-wrong,b/x/gemini failed fee-wrong", "fee-wrong 2"},
		"the worst first":         {"a failed pings-dropped text-changed fee-wrong key-leaked", "key-leaked 1,fee-wrong 1,text-changed 1,pings-dropped 1"},
		"values of one factor":    {"gen/x=1 failed fee-wrong@x=1,gen/x=2/gemini failed fee-wrong@x=2", "fee-wrong/x 2"},
		"other factors":           {"gen/x=1 failed fee-wrong@x=1,gen/y=1 failed fee-wrong@y=1", "fee-wrong/x 1,fee-wrong/y 1"},
		"one holds the other":     {"gen/x=1 failed fee-wrong@x=1,gen/x=1+y=1 failed fee-wrong@x=1+y=1", "fee-wrong/x 2"},
		"but on another route":    {"gen/x=1 failed fee-wrong@x=1,gen/x=1+y=1/gemini failed fee-wrong@x=1+y=1", "fee-wrong/x 1,fee-wrong/x+y 1"},
		"a written case joins the smallest": {
			"a failed fee-wrong,advised.universal/b:x failed fee-wrong,gen/x=1+y=1 failed fee-wrong@x=1+y=1,gen/z=1 failed fee-wrong@z=1", "fee-wrong/x+y 1,fee-wrong/z 3",
		},
		"only on its route":    {"a/x/gemini failed fee-wrong,gen/z=1 failed fee-wrong@z=1", "fee-wrong 1,fee-wrong/z 1"},
		"policy and own rules": {"policy.a/x failed not-refused,policy.a/y failed not-served,own.b failed not-refused", "rule/own.b 1,rule/policy.a 2"},
		"a policy's case that a wider fault spoils": {
			"a failed tool-dropped,policy.b failed tool-dropped,policy.c/x/gemini failed tool-dropped,own.d failed tool-dropped", "rule/own.d 1,rule/policy.c 1,tool-dropped 2",
		},
		"each missing limit":        {"a failed not-refused,policy.b failed not-refused", "not-refused 1,rule/policy.b 1"},
		"a pointer at a rule":       {"a unverified not-served,policy.b failed not-served", "rule/policy.b 1"},
		"effects":                   {"a failed not-refused refusal-executed charge-undue", "not-refused 1"},
		"a pointer":                 {"gen/x=1 failed not-served@x=1,a unverified not-served", "not-served/x 1"},
		"only a control was broken": {"a unverified not-served,b unverified not-served", "not-served 2"},
		"no codes":                  {"a/x failed,a/y failed,b failed", "rule/a 2,rule/b 1"},
	} {
		t.Run(name, func(t *testing.T) {
			report := runOfText(row.cases)
			same(t, row.want, idsOf(report.Faults))
			same(t, report, must(Merge(savedReports(t, shardsOf(report, 2)...)...)))
			for c := range casesOf(report.Rules) {
				same(t, true, len(c.Faults) > 0)
			}
		})
	}
}

func TestAFaultNamesItsTriggerCostAndExample(t *testing.T) {
	report := changed(runOfText("a failed fee-wrong,b unverified fee-wrong,gen/x=1 failed fee-wrong@form=streamed+ending=limit,"+
		"gen/form=streamed+ending=limit failed fee-wrong@form=streamed+ending=limit,gen/y=1/gemini failed fee-wrong@form=streamed+ending=filtered"),
		func(r *Report) { r.Rules[2].Cases[2].Findings[0].Dollars = "-0.0125" })
	same(t, []Fault{{
		ID: "fee-wrong/ending", Code: "fee-wrong", Harm: "money", Summary: "The fee for searches is wrong.",
		Trigger: "form is streamed; ending is filtered or ending is limit", Factors: []string{"form=streamed+ending=filtered", "form=streamed+ending=limit"},
		Routes: []string{"claude/messages", "gemini/messages"}, Rules: []string{"a", "advised.generated"}, Cases: 4,
		Example: "advised.generated/form=streamed+ending=limit/claude/messages/plain", DollarsPer1000: "-12.5",
	}}, report.Faults)
	report.Selection.LevelsGiven = true
	contains(t, terminalText(t, report, TerminalOptions{}), "loses $12.50 on 1,000", "--levels relay,advised --case")
}

func TestNoFormatIsGreenOrFloodedWhenAFaultCounts(t *testing.T) {
	lines := []string{"a passed"}
	for i := range 3000 {
		lines = append(lines, fmt.Sprintf("advised.generated/x=%d failed text-changed@x=7", i))
	}
	report := runOf(lines...)
	same(t, true, len(terminalText(t, report, TerminalOptions{Verbose: true})) < 2000)
	for _, file := range outputs[1:] {
		render := func(options ExitOptions) string {
			return written(t, func(w io.Writer) error { return file.write(w, report, options) })
		}
		green := map[string]string{"junit.xml": `name="guardcheck" tests="2" failures="0"`, "report.html": `"verdict passed"`, "summary.md": "## ✅", "badge.svg": "#1a7f37"}[file.name]
		text := render(ExitOptions{})
		contains(t, text, "conformant", "1 fault")
		same(t, false, strings.Contains(text, green) || len(text) > 50_000)
		contains(t, render(ExitOptions{Baseline: knowing("!text-changed/x")}), green, "1 fault, 1 known")
	}
}

func TestAFaultThatWasFoundByChanceIsStaleOnlyWithItsSeed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "known.yaml")
	same(t, nil, WriteBaseline(path, runOfText("gen/x=1 failed text-changed@x=1+y=1+z=1"), false))
	for seed, exit := range []int{1, 0} {
		mended := changed(runOfText("gen/x=1 passed"), func(r *Report) { r.Selection.Seed = uint64(seed) })
		same(t, exit, mended.ExitCode(ExitOptions{Baseline: must(LoadBaseline(path))}))
	}
}

func TestDiffOfFaults(t *testing.T) {
	before := runOfText("a failed,b failed text-changed,c failed cut-hidden,gen/w=1 passed")
	after := runOfText("a failed not-served,b failed text-changed,c passed,gen/x=1 failed text-changed@x=1,gen/y=1 failed key-leaked@y=1")
	changes := Diff(before, after)
	same(t, []string{"key-leaked/y 1", "cut-hidden 1", ""}, []string{idsOf(changes.NewFaults), idsOf(changes.FixedFaults), idsOf(changes.UnseenFaults)})
	same(t, 0, len(changes.Broke))
	contains(t, written(t, func(w io.Writer) error { return changes.WriteTerminal(w, TerminalOptions{}) }), "NEW FAULT key-leaked/y (secret)", "FIXED FAULT cut-hidden")
	contains(t, written(t, changes.WriteMarkdown), "## ❌", "### New faults")
	same(t, "cut-hidden 1", idsOf(Diff(before, changed(after, someRules)).UnseenFaults))
}
