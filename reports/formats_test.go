package reports

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

func terminalText(t *testing.T, report *Report, options TerminalOptions) string {
	return written(t, func(w io.Writer) error { return WriteTerminal(w, report, options) })
}

func TestFailureInTheTerminal(t *testing.T) {
	const want = `FAULT fee-missing (money): Searches are not charged for.
  when      the reply is streamed; in cases of claude.price.search (two searches)
  cost      the gateway loses $20.00 on 1,000 such requests
  routes    claude/messages
  seen in   1 case of claude.price.search
  rule      Each search that the provider reports costs $0.01.
  example   two searches, streamed
  expected  $0.024500 = tokens $0.004500 + 2 × $0.01
  charged   $0.004500   (the search fee is missing)
  again     guardcheck run --target acme.yaml --case claude.price.search/two-searches/claude/messages/streamed -v`
	report := changed(sample(), func(r *Report) {
		for c := range casesOf(r.Rules) {
			if c.cause() == "the search fee is missing" {
				c.Findings[0].Code, c.Findings[0].Dollars = evidence.FeeMissing, "-0.02"
			}
		}
	})
	first, rest, _ := strings.Cut(terminalText(t, report, TerminalOptions{}), "\n\n")
	same(t, want, first)
	contains(t, rest, "UNVERIFIED 1 case of 1 rule: the meter cannot see holds", "FAULT rule/advised.stream.cut (content)",
		"turn 1: the cut is hidden", "| - error", "Verdict: failing (acme-gateway 2.3), 2 faults", "overridden: gemini $0.035000 a search")
	contains(t, terminalText(t, sample(), TerminalOptions{Color: true}), "\x1b[")
	contains(t, terminalText(t, sample(), TerminalOptions{Verbose: true}),
		"gateway → provider  POST /v1/messages", "| event: message_stop", "HTTP 200, broken: unexpected EOF", "Twin:")
}

func TestTerminalWithABaseline(t *testing.T) {
	text := terminalText(t, runOf("a failed", "b passed"), TerminalOptions{Baseline: knowing("a,b")})
	contains(t, text, "KNOWN 1 fault", "STALE b passes now: remove it", "Verdict: failing (acme), 1 fault, 1 known")
	same(t, false, strings.Contains(text, "FAULT"))
}

func TestJUnitAgreesWithTheExitCode(t *testing.T) {
	for name, row := range map[string]struct {
		options ExitOptions
		want    junitTally
	}{
		"default":  {ExitOptions{}, junitTally{Tests: 10, Failures: 4, Errors: 1, Skipped: 1}},
		"strict":   {ExitOptions{Strict: true}, junitTally{Tests: 10, Failures: 4, Errors: 1, Skipped: 1}},
		"baseline": {ExitOptions{true, must(LoadBaseline("testdata/baseline.yaml"))}, junitTally{Tests: 10, Skipped: 6}},
	} {
		t.Run(name, func(t *testing.T) {
			text := written(t, func(w io.Writer) error { return writeJUnit(w, sample(), row.options) })
			var run junitRun
			same(t, nil, xml.Unmarshal([]byte(text), &run))
			same(t, row.want, run.junitTally)
			elements := func(name string) int { return strings.Count(text, "<"+name+" ") }
			same(t, row.want, junitTally{elements("testcase"), elements("failure"), elements("error"), elements("skipped")})
			contains(t, text, `<testsuite name="billing" tests="4"`, "the search fee is missing")
		})
	}
}

func annotationsOf(t *testing.T, report *Report, options ExitOptions) []string {
	text := written(t, func(w io.Writer) error { return WriteAnnotations(w, report, options) })
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

func manyFailures(rules int) *Report {
	var lines []string
	for i := range rules {
		lines = append(lines, fmt.Sprintf("rule%d failed", i))
	}
	return runOf(lines...)
}

func TestAnnotations(t *testing.T) {
	report := runOf("a,b failed", "known failed", "fixed passed", "advised.c failed pings-dropped")
	report.Rules[0].Cases[0].Findings[0].Message = "100%0A"
	same(t, []string{
		"::error title=rule/a%2Cb (content)%3A A rule is broken.::when      the reply is not streamed; in cases of a,b (case)%0Aroutes    claude/messages%0A" +
			"seen in   1 case of a,b%0Aexample   case, plain%0Astatus    100%250A%0Aagain     guardcheck run --case a,b/case/claude/messages/plain -v",
		"::error title=Stale baseline entry::fixed passes now: remove it from the baseline",
		"::warning title=pings-dropped (courtesy)%3A The provider's keep-alives do not reach the client.::" +
			"when      the reply is not streamed; in cases of advised.c (case)%0Aroutes    claude/messages%0Aseen in   1 case of advised.c%0A" +
			"example   case, plain%0Astream    it is failed%0Aagain     guardcheck run --case advised.c/case/claude/messages/plain -v",
	}, annotationsOf(t, report, ExitOptions{Baseline: knowing("known,fixed")}))

	many := annotationsOf(t, manyFailures(30), ExitOptions{})
	same(t, 10, len(many))
	contains(t, many[9], "title=And 21 more::", "rule/rule29")
}

func TestMarkdownFitsAComment(t *testing.T) {
	text := written(t, func(w io.Writer) error { return WriteMarkdown(w, manyFailures(600)) })
	contains(t, text, "acme is failing", "`rule/rule599`", "`rule/rule99`", "The rest is left out")
	same(t, true, len(text) <= 60_000)
	same(t, strings.Count(text, "<details>"), strings.Count(text, "</details>"))
}

func TestDollars(t *testing.T) {
	for amount, want := range map[string]string{
		"0": "$0.000000", "-0.01": "-$0.010000", "0.0000005": "$0.0000005", "0.0100000000001": "$0.0100000000001",
		"0.058945000000000004": "$0.058945", "0.029999999999999999": "$0.030000", "1e-18": "$0.000000000000000001",
	} {
		same(t, want, evidence.Dollars(decimal.RequireFromString(amount)))
	}
}

func TestDiff(t *testing.T) {
	before := runOf("a passed", "b passed", "c unverified", "d failed", "e error", "f failed", "g failed", "h passed", "i failed")
	after := runOf("a failed", "b error", "c failed", "d passed", "e passed", "f failed", "g error", "h not-offered", "j failed", "k passed")
	after.Digest = "other"
	changes := Diff(before, after)
	rules := func(changes []Change) (names string) {
		for _, change := range changes {
			names += change.ID[:1]
		}
		return names
	}
	same(t, []string{"abcj", "de", "ghki"}, []string{rules(changes.Broke), rules(changes.Fixed), rules(changes.Other)})
	contains(t, written(t, func(w io.Writer) error { return changes.WriteTerminal(w, TerminalOptions{}) }),
		"BROKE a: 1 case, passed → failed\n  case      a/case/claude/messages/plain (it is failed)\n  again     guardcheck run --case a/",
		"FIXED d: 1 case, failed → passed", "CHANGED i: 1 case, failed → not run", "4 cases broke, 2 fixed", "different rules or cassettes")
	contains(t, written(t, changes.WriteMarkdown), "### Broke", "| `j` | 1 | not run → failed | `it is failed` |", "### Fixed")
	same(t, "", rules(Diff(after, after).Broke))
}
