package reports

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// TerminalOptions shape the text for a terminal.
type TerminalOptions struct {
	Color bool
	// Verbose shows every case, and the transcripts of those that did not pass.
	Verbose bool
	// Strict and Baseline are as in ExitOptions.
	Strict   bool
	Baseline *Baseline
}

// How much is shown without Verbose.
const (
	failuresPerRule = 3
	// Past this many broken rules, each shows one failure.
	manyBrokenRules = 10
	namesShown      = 6
)

// WriteTerminal writes the failures, a summary by level and the verdict.
func WriteTerminal(w io.Writer, report *Report, options TerminalOptions) error {
	t := terminal{screen{bufio.NewWriter(w), options.Color}, newOverview(report, ExitOptions{options.Strict, options.Baseline}), options}
	for _, p := range parts {
		rules := report.rulesOf(p)
		if p != certificatePart && len(rules) > 0 && (options.Verbose || len(t.issues[p]) > 0) {
			t.printf("%s\n\n", t.paint(bold, p.title()))
		}
		if options.Verbose {
			t.everyCase(rules)
		} else {
			t.listIssues(t.issues[p])
		}
	}
	t.baseline()
	t.summary()
	return t.out.Flush()
}

type terminal struct {
	screen
	*overview
	options TerminalOptions
}

func (t terminal) listIssues(issues []issue) {
	limit := failuresPerRule
	if len(filter(issues, issue.failed)) > manyBrokenRules {
		limit = 1
	}
	shown, more := abridged(issues)
	for _, found := range shown {
		if first := found[0]; found.failed() {
			t.failures(found, limit)
		} else {
			t.printf("%s %s: %s\n", t.badge(first.Status), found.extent(), brief(first.cause()))
			t.detail(labelled("rules", evidence.Printable(someOf(found.ruleIDs(), namesShown))))
			t.detail(labelled("again", t.Again(first.ID)))
		}
		t.printf("\n")
	}
	if more > 0 {
		t.printf("… and %s of errors or unverified cases; -v shows all\n\n", plural(more, "more cause"))
	}
}

// failures shows up to limit of a rule's failed cases, no two of them with the same findings.
func (t terminal) failures(failed issue, limit int) {
	left, groups := len(failed), groupBy(failed, result.findingsKey)
	for i, alike := range groups[:min(limit, len(groups))] {
		if i > 0 {
			t.printf("\n")
		}
		t.oneCase(alike[0])
		if len(alike) > 1 {
			t.detail(labelled("also", plural(len(alike)-1, "more case")+" with the same findings"))
		}
		left -= len(alike)
	}
	if left > 0 {
		t.detail(labelled("and", plural(left, "more failed case")+" in this rule; -v shows all"))
	}
}

func (t terminal) oneCase(c result) {
	t.printf("%s %s: %s\n", t.badge(c.Status), t.paint(bold, evidence.Printable(c.rule.ID)), c.heading())
	for _, line := range t.describe(c, t.options.Verbose) {
		t.detail(line)
	}
}

func (t terminal) everyCase(rules []Rule) {
	// With --case the user is looking at single cases, passing ones too.
	singledOut := len(t.Selection.Cases) > 0
	for c, rule := range casesOf(rules) {
		if c.Status.Troubled() {
			t.oneCase(result{c, rule})
		} else {
			t.printf("%s %s%s\n", t.badge(c.Status), evidence.Printable(c.ID), aside(c.Choice+c.cause()))
		}
		if t.excused(c) {
			t.detail(labelled("known", "the baseline excuses this case"))
		}
		if c.Status.Troubled() || singledOut {
			t.transcripts(c.Transcripts)
			t.printf("\n")
		}
	}
	if len(rules) > 0 && !singledOut {
		t.printf("\n")
	}
}

func (t terminal) transcripts(transcripts []Transcript) {
	for i, transcript := range transcripts {
		t.printf("\n  %s\n", t.paint(bold, exchangeTitle(transcripts, i)))
		t.message("client → gateway", requestLine(transcript.Request), transcript.Request.Body)
		for _, call := range transcript.Upstream {
			t.message("gateway → provider", requestLine(call.Request), call.Request.Body)
			t.message("provider → gateway", replyLine(call.Reply)+aside(callNote(call)), call.Reply.Body)
		}
		if len(transcript.Upstream) == 0 {
			t.message("gateway → provider", "no call", "")
		}
		t.message("gateway → client", replyLine(transcript.Reply), transcript.Reply.Body)
		for _, f := range moneyFields(transcript.Money) {
			t.message(f.Label, f.Text, "")
		}
	}
}

// verboseBodyBytes is how much of each body a terminal shows; report.json has more.
const verboseBodyBytes = 16 << 10

func (t terminal) message(direction, line, body string) {
	t.printf("  %s %s\n", t.paint(faint, fmt.Sprintf("%-19s", direction)), evidence.Printable(line))
	for text := range strings.Lines(evidence.PrintableLines(shorten(body, verboseBodyBytes))) {
		if text = strings.TrimSuffix(text, "\n"); text != "" {
			t.printf("  %s%s\n", gutter, text)
		}
	}
}

func (t terminal) baseline() {
	var known issue
	for c, rule := range casesOf(t.Rules) {
		if t.excused(c) {
			known = append(known, result{c, rule})
		}
	}
	if len(known) > 0 {
		t.printf("%s %s, excused by the baseline\n", t.paint(yellow, "KNOWN"), known.extent())
		t.wrapped("rules", evidence.Printable(strings.Join(known.ruleIDs(), ", ")))
		t.printf("\n")
	}
	for _, entry := range t.stale {
		t.printf("%s %s\n", t.paint(red, "STALE"), entry.advice())
	}
	if len(t.stale) > 0 {
		t.printf("\n")
	}
}

func (t terminal) summary() {
	width := 0
	for _, l := range t.Levels {
		width = max(width, len(countRules(l.rules).String()))
	}
	for _, l := range t.Levels {
		rules, note := countRules(l.rules), l.Note
		if l.part == advisedPart && !t.options.Strict && rules.gravest().Troubled() {
			note += "; --strict makes it count for the exit code"
		}
		if note != "" {
			note = "  " + t.paint(faint, "("+note+")")
		}
		tally := t.paint(colorOf(rules.gravest()), fmt.Sprintf("%-*s", width, rules))
		t.printf("  %s  %11s%s\n", labelled(l.Name, tally), plural(countCases(l.rules...).offered(), "case"), note)
	}
	if t.Choices != "" {
		t.wrapped("either", "where the contract allows both outcomes: "+evidence.Printable(t.Choices))
	}
	verdict := t.paint(colorOf(t.Verdict.status()).Bold(true), string(t.Verdict))
	t.printf("\nVerdict: %s (%s)\n  %s\n", verdict, evidence.Printable(t.Target.Name), evidence.Printable(t.Grounds))
	for _, f := range t.Scope {
		t.wrapped(f.Label, evidence.Printable(f.Text))
	}
	t.detail(labelled("ran", t.Effort))
}
