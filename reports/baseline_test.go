package reports

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// knowing makes a baseline from lines such as "rule/name" and "rule unverified".
func knowing(lines string) *Baseline {
	baseline := &Baseline{Format: 1}
	for line := range strings.SplitSeq(lines, ",") {
		id, status, _ := strings.Cut(line, " ")
		baseline.Known = append(baseline.Known, Known{ID: id, Status: Status(status), Reason: "why"})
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
		{"a whole rule", "", "a/x failed,a/y failed,a/z not-offered,advised.b failed", nil, "a: it is failed"},
		{"a beginning", "", "a/x/claude failed,a/x/gemini/chat/streamed failed,a/y passed", nil, "a/x: it is failed"},
		{"one provider", "", "a/x/gemini failed,a/y/gemini/chat/streamed failed,a/x passed", nil, "a/*/gemini: it is failed"},
		{"an error is not covered", "", "a/x failed,a/y error", nil, "a/x/claude/messages/plain: it is failed"},
		{"unverified", "", "a unverified", nil, "a unverified: it is unverified"},
		{"a shard", "", "a/x failed", asShard, "a/x/claude/messages/plain: it is failed"},
		{"reasons stay", "{id: a/x, reason: mine}", "a/x failed,b failed", nil, "a/x: mine,b: it is failed"},
		{"stale entries go", "{id: a, reason: mine}", "a passed", nil, ""},
		{"rules that did not run", "{id: b, reason: mine},{id: z, reason: mine}", "a passed,b not-offered", nil, "b: mine,z: mine"},
		{"a case that was not told", "{id: a, reason: mine}", "a/x error,a/y passed", nil, "a/x/claude/messages/plain: mine"},
		{"too wide", "{id: a, reason: mine}", "a/x failed,a/y passed", nil, "a/x/claude/messages/plain: mine"},
		{"an error keeps its entry", "{id: a, reason: mine}", "a error", nil, "a: mine"},
		{"other rules", "{id: z, reason: mine}", "a passed", someRules, "z: mine"},
		{"other shards", "{id: a, reason: mine}", "a passed", asShard, "a: mine"},
		{"advised", "{id: advised.a, reason: mine}", "advised.a passed", nil, "advised.a: mine"},
		{"a shared reason", "{id: a, reason: &r mine},{id: b, reason: *r}", "a passed,b failed", nil, "b: mine"},
		{"now failing", "{id: a, status: unverified, reason: mine}", "a failed", nil, "a: it is failed"},
	} {
		t.Run(row.name, func(t *testing.T) {
			path := saved(t, "known.yaml", "format: 1\nknown: ["+row.before+"]\n")
			same(t, nil, WriteBaseline(path, changed(runOf(strings.Split(row.cases, ",")...), row.change), false))
			var got []string
			for _, entry := range must(LoadBaseline(path)).Known {
				got = append(got, strings.TrimSpace(entry.ID+" "+string(entry.Status))+": "+entry.Reason)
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
