package reports

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"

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
	doubtsShown     = 8
	namesShown      = 6
)

// WriteTerminal writes the failures, a summary by level and the verdict.
func WriteTerminal(w io.Writer, report *Report, options TerminalOptions) error {
	t := terminal{screen{bufio.NewWriter(w), options.Color}, report, options}
	excused := options.Baseline.excuser()
	for _, p := range parts {
		rules := report.rulesOf(p)
		found := troublesOf(rules, excused)
		if p != certificatePart && len(rules) > 0 && (options.Verbose || !found.empty()) {
			t.printf("%s\n\n", t.paint(bold, p.title()))
		}
		if options.Verbose {
			t.everyCase(rules, excused)
		} else {
			t.failures(found.broken)
			t.doubts(found.doubts)
		}
	}
	t.baseline(excused)
	t.summary()
	return t.out.Flush()
}

type terminal struct {
	screen
	report  *Report
	options TerminalOptions
}

func (t terminal) failures(broken []brokenRule) {
	limit := failuresPerRule
	if len(broken) > manyBrokenRules {
		limit = 1
	}
	for _, b := range broken {
		left, title := b.cases, b.rule.titles()
		for i, alike := range b.alike[:min(limit, len(b.alike))] {
			if i > 0 {
				t.printf("\n")
			}
			t.oneCase(&b.rule, alike[0], title(alike[0]))
			if len(alike) > 1 {
				t.detail(labelled("also", plural(len(alike)-1, "more case")+" with the same findings"))
			}
			left -= len(alike)
		}
		if left > 0 {
			t.detail(labelled("and", plural(left, "more failed case")+" in this rule; -v shows all"))
		}
		t.printf("\n")
	}
}

func (t terminal) oneCase(rule *Rule, c *Case, title string) {
	t.printf("%s %s: %s\n", t.badge(c.Status), t.paint(bold, evidence.Printable(rule.ID)), evidence.Printable(title))
	for _, line := range t.report.account(rule, c, t.options.Verbose) {
		t.detail(line)
	}
}

func (t terminal) doubts(doubts []doubt) {
	for i, d := range doubts {
		if i == doubtsShown {
			t.printf("… and %s of errors or unverified cases; -v shows all\n\n", plural(len(doubts)-i, "more cause"))
			return
		}
		t.printf("%s %s: %s\n", t.badge(d.status), d.extent(), evidence.Printable(shorten(d.cause, briefLineBytes)))
		t.detail(labelled("rules", evidence.Printable(someOf(d.rules, namesShown))))
		t.detail(labelled("again", t.report.Again(d.cases[0].ID)))
		t.printf("\n")
	}
}

func (t terminal) baseline(excused func(*Case) bool) {
	var known []string
	cases := 0
	for _, rule := range t.report.Rules {
		if n := len(rule.only(excused).Cases); n > 0 {
			known, cases = append(known, evidence.Printable(rule.ID)), cases+n
		}
	}
	if cases > 0 {
		t.printf("%s %s of %s, excused by the baseline\n",
			t.paint(yellow, "KNOWN"), plural(cases, "case"), plural(len(known), "rule"))
		t.wrapped("rules", strings.Join(known, ", "))
		t.printf("\n")
	}
	stale := t.options.Baseline.Stale(t.report, t.options.Strict)
	for _, entry := range stale {
		t.printf("%s %s\n", t.paint(red, "STALE"), entry.advice())
	}
	if len(stale) > 0 {
		t.printf("\n")
	}
}

func (t terminal) summary() {
	groups, width := t.report.groups(), 0
	for _, g := range groups {
		width = max(width, len(countRules(g.rules).String()))
	}
	for _, g := range groups {
		rules, note := countRules(g.rules), g.note()
		if g.part == advisedPart && !t.options.Strict && rules.gravest().Troubled() {
			note += "; --strict makes it count for the exit code"
		}
		if note != "" {
			note = "  " + t.paint(faint, "("+note+")")
		}
		tally := t.paint(colorOf(rules.gravest()), fmt.Sprintf("%-*s", width, rules))
		t.printf("  %s  %11s%s\n", labelled(g.name, tally), plural(countCases(g.rules...).offered(), "case"), note)
	}
	if chosen := choices(t.report.Rules...); chosen != "" {
		t.wrapped("either", "where the contract allows both outcomes: "+evidence.Printable(chosen))
	}
	verdict := t.paint(colorOf(t.report.Verdict.status()).Bold(true), string(t.report.Verdict))
	t.printf("\nVerdict: %s (%s)\n  %s\n", verdict, evidence.Printable(t.report.Target.Name), evidence.Printable(t.report.grounds()))
	for _, f := range t.report.scope() {
		t.wrapped(f.Label, evidence.Printable(f.Text))
	}
	t.detail(labelled("ran", t.report.effort()))
}

// screen writes lines to a terminal, in colour or plain.
type screen struct {
	out   *bufio.Writer
	color bool
}

var (
	bold   = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	red    = lipgloss.NewStyle().Foreground(lipgloss.Red)
	green  = lipgloss.NewStyle().Foreground(lipgloss.Green)
	yellow = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
)

// printf leaves a write error to Flush, which returns the first.
func (s screen) printf(format string, args ...any) {
	// CI runners obey "##[command]" anywhere in a line.
	_, _ = s.out.WriteString(strings.ReplaceAll(fmt.Sprintf(format, args...), "##[", `##\x5b`))
}

func (s screen) paint(style lipgloss.Style, text string) string {
	if !s.color {
		return text
	}
	return style.Render(text)
}

// detail writes an indented line, with the two sides of a difference in colour.
func (s screen) detail(line string) {
	switch {
	case strings.HasPrefix(line, gutter+"-"):
		line = s.paint(green, line)
	case strings.HasPrefix(line, gutter+"+"):
		line = s.paint(red, line)
	}
	s.printf("  %s\n", line)
}

// wrapped writes a labelled list, breaking lines between its items.
func (s screen) wrapped(label, list string) {
	const width = 96
	separator := ", "
	if strings.Contains(list, "), ") {
		separator = "), "
	}
	line := ""
	for item := range strings.SplitAfterSeq(list, separator) {
		if line != "" && len(line)+len(item) > width {
			s.detail(labelled(label, strings.TrimSpace(line)))
			label, line = "", ""
		}
		line += item
	}
	s.detail(labelled(label, line))
}

func (s screen) badge(status Status) string {
	return s.paint(colorOf(status).Bold(true), statusLabel(status))
}

func statusLabel(s Status) string {
	return strings.ToUpper(map[Status]string{
		Failed: "fail", Error: "error", Unverified: "unverified", Passed: "pass", NotOffered: "not offered",
	}[s])
}

func colorOf(status Status) lipgloss.Style {
	switch status {
	case Failed:
		return red
	case Passed:
		return green
	case NotOffered:
		return faint
	default:
		return yellow
	}
}

// status is the status whose colour a verdict is shown in.
func (v Verdict) status() Status {
	return map[Verdict]Status{Conformant: Passed, Partial: Unverified, Failing: Failed}[v]
}
