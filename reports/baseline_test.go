package reports

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// knowing makes a baseline from lines such as "rule/name", "rule unverified" and "!fault".
func knowing(lines string) *Baseline {
	baseline := &Baseline{Format: 1}
	for line := range strings.SplitSeq(lines, ",") {
		id, status, _ := strings.Cut(line, " ")
		entry := Known{ID: id, Status: Status(status), Reason: "why"}
		if fault, found := strings.CutPrefix(id, "!"); found {
			entry.ID, entry.Fault = "", fault
		}
		baseline.Known = append(baseline.Known, entry)
	}
	return baseline
}

func TestBaselineChangesTheExitCode(t *testing.T) {
	for _, row := range []struct {
		known, cases string
		change       func(*Report)
		exit         int
		stale        string
	}{
		{"a", "a/x failed,a/y passed", nil, 0, ""},
		{"a/x/claude/messages/plain", "a/x failed", nil, 0, ""},
		{"a/x/", "a/x failed", nil, 0, ""},
		{"a/x", "a/x failed,a/xy failed", nil, 1, ""},
		{"a/*/gemini", "a/x/gemini failed,a/y/gemini failed", nil, 0, ""},
		{"a/*/gemini", "a/x/gemini failed,a/x/claude failed", nil, 1, ""},
		{"*/*/gemini", "a/x/gemini failed,b/y/gemini failed", nil, 0, ""},
		{"a unverified", "a unverified,b passed", nil, 0, ""},
		{"a unverified", "a unverified", nil, 2, ""},
		{"a unverified", "a failed", nil, 1, "is not unverified now, but fails"},
		{"a", "a unverified", nil, 1, ""},
		{"a,a unverified", "a error", nil, 2, ""},
		{"a", "a passed", nil, 1, "passes now"},
		{"a/x,a/y", "a/x passed,a/y failed", nil, 1, "passes now"},
		{"a", "a not-offered", nil, 1, "is not offered by the target"},
		{"b", "a passed", nil, 1, "names no rule or case"},
		{"b", "a passed", someRules, 0, ""},
		{"a/z", "a/x passed", someRules, 1, "names no rule or case"},
		{"a,a/z/claude/messages/plain", "a/x passed", asShard, 0, ""},
		{"a/x/claude/messages/plain", "a/x passed", asShard, 1, "passes now"},
		{"advised.a,advised.gone", "a passed,advised.a passed", nil, 0, ""},
		{"native.a", "a passed", nil, 0, ""},
		{"a", "a failed fee-wrong,advised.generated/x=1 failed fee-wrong@x=1,advised.universal/b:x failed fee-wrong", nil, 0, ""},
		{"a", "a failed fee-wrong,b failed fee-wrong", nil, 1, ""},
		{"a", "a failed fee-wrong,advised.generated/x=1 failed text-changed@x=1", nil, 1, ""},
		{"a,b", "a failed not-served,b unverified not-served", nil, 0, ""},
		{"a unverified", "a unverified not-served,b passed", nil, 0, ""},
		{"a unverified", "a unverified not-served,advised.generated/x=1 failed not-served@x=1", nil, 1, ""},
		{"!fee-wrong", "a failed fee-wrong,b unverified fee-wrong", nil, 0, ""},
		{"!fee-wrong", "a failed fee-wrong text-changed", nil, 1, ""},
		{"!fee-wrong", "a failed fee-wrong,advised.generated/x=1/gemini failed fee-wrong@x=1", nil, 1, ""},
		{"!text-changed/x", "a failed text-changed", asShard, 0, ""},
		{"!text-changed/x", "a failed text-changed,advised.generated/x=1 passed", nil, 1, "is no fault now"},
		{"!text-changed", "a passed", nil, 1, "is no fault now"},
		{"!text-changed", "a passed", asShard, 0, ""},
		{"!text-changed", "a passed,advised.b error", nil, 0, ""},
		{"!text-changed/x", "a passed", func(r *Report) { r.Selection.Depth = 0 }, 0, ""},
		{"!fee-wrong", "a passed", nil, 0, ""},
		{"!fee-wrong", "a passed", func(r *Report) { r.Target.Meter = "accounts" }, 1, "is no fault now"},
		{"!tool-dropped", "policy.a failed tool-dropped", asShard, 0, ""},
		{"!tool-dropped", "a/x/gemini failed tool-dropped,policy.a failed tool-dropped", nil, 1, ""},
		{"!not-refused", "policy.a failed not-refused", asShard, 1, ""},
		{"!rule/a", "a passed", someRules, 1, "is no fault now"},
		{"!rule/b", "a passed", someRules, 0, ""},
	} {
		t.Run(row.known+" for "+row.cases, func(t *testing.T) {
			report, baseline := changed(runOf(strings.Split(row.cases, ",")...), row.change), knowing(row.known)
			same(t, row.exit, report.ExitCode(ExitOptions{Baseline: baseline}))
			why := ""
			for _, entry := range report.weigh(ExitOptions{Baseline: baseline}).stale {
				why += entry.Why
			}
			same(t, row.stale, why)
		})
	}
	same(t, 1, runOf("advised.a passed").ExitCode(ExitOptions{Strict: true, Baseline: knowing("advised.a")}))
}

func TestBaselineAsPeopleSaveIt(t *testing.T) {
	want := &Baseline{1, []Known{
		{ID: "claude.price.search/*/claude/messages/streamed", Reason: "streams are not metered"},
		{ID: "common.hold/search/gemini", Status: Unverified, Reason: "the meter shows no holds"},
		{ID: "advised.stream.cut", Reason: "a cut stream is closed as if whole"},
	}}
	clean := textOf("testdata/baseline.yaml")
	same(t, 0, sample().ExitCode(ExitOptions{Strict: true, Baseline: want}))
	variants := asSaved(clean)
	variants["clean"] = clean
	for name, text := range variants {
		t.Run(name, func(t *testing.T) {
			path := saved(t, "known.yaml", text)
			same(t, want, must(LoadBaseline(path)))
			same(t, nil, WriteBaseline(path, sample(), true))
			same(t, clean, textOf(path))
		})
	}
	same(t, want, must(LoadBaseline(saved(t, "known.yaml", strings.Replace(clean, "format: 1", `format: "1"`, 1)))))
}

func TestBadBaselineIsNamedAndLeftAlone(t *testing.T) {
	const start = "format: 1\nknown:\n"
	for text, want := range map[string]string{
		"name: acme\n":                                ":1: not a baseline",
		"- a\n":                                       ":1: not a baseline",
		"format: 1\nname: acme\n":                     `:2: unknown key "name"`,
		"format: 2\nrules: []\n":                      `:1: this guardcheck reads format 1, not "2"`,
		start + "- id: a\n":                           `:3: "a" needs a reason`,
		start + "- reason: r\n":                       ":3: the entry needs an id",
		start + "- {id: claude.*, reason: r}":         `:3: "claude.*" is not rule/case`,
		start + "- {id: a//b, reason: r}":             `:3: "a//b" is not rule/case`,
		start + "- {id: a/b/c/d/e/f, reason: r}":      `:3: "a/b/c/d/e/f" is not rule/case`,
		start + "- {id: a, reason: r, status: error}": `:3: an entry excuses the status failed or unverified, not "error"`,
		start + "- {fault: a}":                        `:3: "a" needs a reason`,
		start + "- {fault: a, id: b, reason: r}":      ":3: an entry with a fault has no id",
		start + "- {fault: fee-*, reason: r}":         `:3: "fee-*" is not a fault's id`,
		start + "- {id: a, seed: 1, reason: r}":       ":3: only an entry with a fault has",
		start + "\t- id: a":                           ":3: not valid YAML",
	} {
		path := saved(t, "known.yaml", text)
		_, err := LoadBaseline(path)
		refused(t, err, path+want)
		refused(t, CheckBaseline(path), path+want)
		refused(t, WriteBaseline(path, sample(), true), path+want)
		same(t, text, textOf(path))
	}
}

func TestWriteBaseline(t *testing.T) {
	for _, row := range []struct {
		name, before, cases string
		change              func(*Report)
		want                string
	}{
		{"an entry a fault", "", "a/x failed fee-wrong,b failed fee-wrong,advised.c failed cut-hidden", nil, "fee-wrong: new,cut-hidden: new"},
		{"courtesy", "", "advised.c failed pings-dropped", nil, ""},
		{"a case that points at a fault", "", "a failed not-served,b unverified not-served", nil, "not-served: new"},
		{"a whole rule", "", "a/x unverified,a/y unverified,a/z not-offered,advised.b unverified", nil, "a unverified: it is unverified"},
		{"a beginning", "", "a/x/claude unverified,a/x/gemini/chat/streamed unverified,a/y passed", nil, "a/x unverified: it is unverified"},
		{"one provider", "", "a/x/gemini unverified,a/y/gemini/chat/streamed unverified,a/x passed", nil, "a/*/gemini unverified: it is unverified"},
		{"an error is not covered", "", "a/x unverified,a/y error", nil, "a/x/claude/messages/plain unverified: it is unverified"},
		{"a shard", "", "a/x unverified", asShard, "a/x/claude/messages/plain unverified: it is unverified"},
		{"reasons stay", "{id: a/x, reason: mine}", "a/x failed,b failed", nil, "a/x: mine,rule/b: new"},
		{"a fault's reason stays", "{fault: cut-hidden, reason: mine}", "a failed cut-hidden", nil, "cut-hidden: mine"},
		{"a mended fault goes", "{fault: cut-hidden, reason: mine}", "a passed", nil, ""},
		{"a fault that could not show", "{fault: cut-hidden, reason: mine}", "a passed", someRules, "cut-hidden: mine"},
		{"stale entries go", "{id: a, reason: mine}", "a passed", nil, ""},
		{"rules that did not run", "{id: b, reason: mine},{id: z, reason: mine}", "a passed,b not-offered", nil, "b: mine,z: mine"},
		{"a case that was not told", "{id: a, reason: mine}", "a/x error,a/y passed", nil, "a/x/claude/messages/plain: mine"},
		{"too wide", "{id: a, reason: mine}", "a/x failed,a/y passed", nil, "a/x/claude/messages/plain: mine"},
		{"an error keeps its entry", "{id: a, reason: mine}", "a error", nil, "a: mine"},
		{"other rules", "{id: z, reason: mine}", "a passed", someRules, "z: mine"},
		{"other shards", "{id: a, reason: mine}", "a passed", asShard, "a: mine"},
		{"advised", "{id: advised.a, reason: mine}", "advised.a passed", nil, "advised.a: mine"},
		{"a shared reason", "{id: a, reason: &r mine},{id: b, reason: *r}", "a passed,b failed", nil, "b: mine"},
		{"now failing", "{id: a, status: unverified, reason: mine}", "a failed", nil, "rule/a: new"},
	} {
		t.Run(row.name, func(t *testing.T) {
			path := saved(t, "known.yaml", "format: 1\nknown: ["+row.before+"]\n")
			same(t, nil, WriteBaseline(path, changed(runOf(strings.Split(row.cases, ",")...), row.change), false))
			var got []string
			for _, entry := range must(LoadBaseline(path)).Known {
				if strings.Contains(entry.Reason, "; in cases of ") {
					entry.Reason = "new"
				}
				got = append(got, strings.TrimSpace(entry.name()+" "+string(entry.Status))+": "+entry.Reason)
			}
			same(t, row.want, strings.Join(got, ","))
		})
	}
	path := saved(t, "known.yaml", "format: 1\n")
	refused(t, WriteBaseline(path, changed(runOf("a failed"), interrupted), false), "interrupted")
	same(t, "format: 1\n", textOf(path))
}

// Whatever the baseline held before, the new one excuses every failure and would excuse no case that passes.
func TestWrittenBaselineIsExact(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "known.yaml")
	runs := rapid.Custom(func(t *rapid.T) *Report {
		var lines []string
		for i := range 24 {
			status := rapid.SampledFrom([]Status{Failed, Failed, Passed, Unverified, NotOffered}).Draw(t, "status")
			lines = append(lines, fmt.Sprintf("a/n%d/p%d/api%d/form%d %s", i/8, i/4%2, i/2%2, i%2, status))
		}
		return runOf(lines...)
	})
	for seed := range 40 {
		report := runs.Example(seed)
		same(t, nil, WriteBaseline(path, report, false))
		baseline := must(LoadBaseline(path))
		for _, entry := range report.weigh(ExitOptions{Baseline: baseline}).stale {
			same(t, "is not offered by the target", entry.Why)
		}
		for c := range casesOf(report.Rules) {
			same(t, excusable(c.Status), report.weigh(ExitOptions{Baseline: baseline}).excused(c))
			if named := indexOf(baseline.Known).naming(c); c.Status == Passed && len(named) > 0 {
				t.Fatalf("seed %d: %s passes, and %s names it", seed, c.ID, baseline.Known[named[0]].ID)
			}
		}
	}
}
