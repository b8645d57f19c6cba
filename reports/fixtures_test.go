package reports

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample() *Report { return changed(must(Load("testdata/report.json")), nil) }

// runOf makes a report from lines such as "rule/name/provider/api/plain failed". The codes of the findings may follow: a failure's
// own, or the cause of an unverified case. A rule's level is advised, policy, own or relay, by the start of its id.
func runOf(lines ...string) *Report {
	levels := []string{"relay", "advised"}
	report := &Report{Target: Target{Name: "acme", Levels: levels}, Selection: Selection{Levels: levels, Depth: 2}}
	at := map[string]int{}
	for _, line := range lines {
		words := strings.Fields(line)
		id, status := words[0], words[1]
		p := strings.Split(id, "/")
		p = append(p, []string{"", "case", "claude", "messages", "plain"}[len(p):]...)
		c := Case{ID: strings.Join(p, "/"), Name: p[1], Provider: p[2], API: wire.API(p[3]), Status: Status(status)}
		if c.Status != Passed {
			c.Findings = []Finding{{Status: c.Status, Check: evidence.CheckStatus, Message: "it is " + status}}
		}
		if c.Position, c.Streamed = strings.Count(c.Name, "="), p[4] == "streamed"; len(words) > 2 {
			c.Findings = findingsOf(c.Status, words[2:])
		}
		if _, known := at[p[0]]; !known {
			at[p[0]], report.Rules = len(report.Rules), append(report.Rules, Rule{})
		}
		rule := &report.Rules[at[p[0]]]
		rule.ID, rule.Level, rule.Own, rule.Cases = p[0], "relay", strings.HasPrefix(id, "own"), append(rule.Cases, c)
		if level, _, _ := strings.Cut(id, "."); level == advisedLevel || level == policyLevel {
			rule.Level = level
		}
	}
	report.Conclude()
	return report
}

// findingsOf reads codes such as "fee-missing" and, with a trigger, "fee-missing@form=streamed+ending=limit". Form is no part of a key.
func findingsOf(status Status, codes []string) (findings []Finding) {
	for _, text := range codes {
		code, values, _ := strings.Cut(text, "@")
		finding := evidence.Code(code).Finding("it is %s", status)
		if status == Unverified {
			finding = evidence.ReferenceFailed.Finding("its control failed")
			finding.Cause = evidence.Code(code)
		}
		var when, key []string
		for _, value := range valuesOf(evidence.Trigger{Values: values}) {
			when = append(when, strings.Replace(value, "=", " is ", 1))
			if factor, _, _ := strings.Cut(value, "="); factor != "form" {
				key = append(key, factor)
			}
		}
		finding.Trigger = evidence.Trigger{Values: values, When: strings.Join(when, "; "), Key: strings.Join(key, "+")}
		findings = append(findings, finding)
	}
	return findings
}

func changed(report *Report, change func(*Report)) *Report {
	if change != nil {
		change(report)
	}
	report.Conclude()
	return report
}

func asShard(r *Report)     { r.Selection.Shard = &Shard{1, 2} }
func interrupted(r *Report) { r.Interrupted = true }
func someRules(r *Report)   { r.Selection.Rules = []string{"a"} }

func written(t testing.TB, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func saved(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func savedReport(t testing.TB, report *Report) string {
	return saved(t, jsonName, written(t, func(w io.Writer) error { return writeJSON(w, report) }))
}

func textOf(path string) string { return string(must(os.ReadFile(path))) }

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, shorten(text, 4000))
		}
	}
}

func refused(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("want an error with %q", parts)
	}
	contains(t, err.Error(), parts...)
}
