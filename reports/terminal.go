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
	// Verbose shows every written case, and the transcripts of those that did not pass.
	Verbose bool
	// Strict and Baseline are as in ExitOptions.
	Strict   bool
	Baseline *Baseline
}

// How much is shown without Verbose.
const (
	faultsDescribed = 12
	faultsNamed     = 60
	casesPerRule    = 3
	namesShown      = 6
)

// WriteTerminal writes the faults, the cases that could not be judged, a summary by level and the verdict.
func WriteTerminal(w io.Writer, report *Report, options TerminalOptions) error {
	t := terminal{screen{bufio.NewWriter(w), options.Color}, newOverview(report, ExitOptions{options.Strict, options.Baseline}), options}
	t.listFaults()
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

func (t terminal) listFaults() {
	faults := t.unknownFaults()
	for i, f := range faults {
		if i == faultsNamed && !t.options.Verbose {
			break
		}
		tone := yellow
		if t.counts(f) {
			tone = red
		}
		t.printf("%s %s%s\n", t.paint(tone.Bold(true), "FAULT"), t.paint(bold, f.heading()), aside(t.weight(f)))
		if i < faultsDescribed || t.options.Verbose {
			for _, line := range t.describeFault(f) {
				t.detail(line)
			}
			t.printf("\n")
		}
	}
	if len(faults) > faultsDescribed && !t.options.Verbose {
		t.printf("… -v and report.html describe all %s\n\n", plural(len(faults), "fault"))
	}
}

func (t terminal) listIssues(issues []issue) {
	shown, more := abridged(issues)
	for _, found := range shown {
		first := found[0]
		t.printf("%s %s: %s\n", t.badge(first.Status), found.extent(), brief(first.cause()))
		t.detail(labelled("rules", evidence.Printable(someOf(found.ruleIDs(), namesShown))))
		t.detail(labelled("again", t.Again(first.ID)))
		t.printf("\n")
	}
	if more > 0 {
		t.printf("… and %s of errors or unverified cases; -v shows all\n\n", plural(more, "more cause"))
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
	for i := range rules {
		rules[i].Cases = t.samples(rules[i])
	}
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
	var faults []string
	for _, f := range t.faults {
		if t.known[f.ID] {
			faults = append(faults, f.ID)
		}
	}
	if len(faults) > 0 {
		t.printf("%s %s, excused by the baseline\n", t.paint(yellow, "KNOWN"), plural(len(faults), "fault"))
		t.wrapped("faults", evidence.Printable(strings.Join(faults, ", ")))
		t.printf("\n")
	}
	var known issue
	for c, rule := range casesOf(t.Rules) {
		if t.excused(c) && len(t.faultsOf[c.ID]) == 0 {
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
		if note != "" {
			note = "  " + t.paint(faint, "("+note+")")
		}
		tally := t.paint(colorOf(rules.gravest()), fmt.Sprintf("%-*s", width, rules))
		t.printf("  %s  %11s%s\n", labelled(l.Name, tally), plural(countCases(l.rules...).offered(), "case"), note)
	}
	if t.Choices != "" {
		t.wrapped("either", "where the contract allows both outcomes: "+evidence.Printable(t.Choices))
	}
	verdict := t.paint(colorOf(t.Tone).Bold(true), string(t.Verdict))
	t.printf("\nVerdict: %s (%s), %s\n  %s\n", verdict, evidence.Printable(t.Target.Name), t.FaultTally, evidence.Printable(t.Grounds))
	for _, f := range t.Scope {
		t.wrapped(f.Label, evidence.Printable(f.Text))
	}
	t.detail(labelled("ran", t.Effort))
}
