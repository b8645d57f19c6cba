package reports

import (
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// markdownBytes keeps a summary under GitHub's 65,536 characters for a comment.
const markdownBytes = 60_000

// WriteMarkdown writes a summary for a pull request or a CI step, of at most 60 KB.
func WriteMarkdown(w io.Writer, report *Report) error { return WriteSummary(w, report, ExitOptions{}) }

// WriteSummary is WriteMarkdown for a run with a baseline or Strict.
func WriteSummary(w io.Writer, report *Report, options ExitOptions) error {
	o := newOverview(report, options)
	var page markdown
	page.add("%s## %s guardcheck: %s is %s, with %s\n\n%s\n\n",
		signature, statusSymbol(o.Tone), prose(o.Target.Name), o.Verdict, o.FaultTally, prose(o.Grounds))
	page.list(o.Scope...)
	if o.Choices != "" {
		page.list(field{"where either outcome is allowed", o.Choices})
	}
	page.list(field{"ran", o.Effort})
	page.add("\n| | Level | Rules | Cases |\n|---|---|---|--:|\n")
	for _, l := range o.Levels {
		rules := countRules(l.rules)
		page.add("| %s | %s | %s | %s |\n",
			statusSymbol(rules.gravest()), prose(l.Name)+aside(l.Note), rules, thousands(countCases(l.rules...).offered()))
	}
	// Every fault is named before any room goes to details.
	page.faults(o)
	for _, p := range parts {
		page.issues(p, o.issues[p])
	}
	for _, entry := range o.stale {
		page.add("\n**Stale:** %s\n", prose(entry.advice()))
	}
	for _, f := range o.unknownFaults() {
		page.details(f.heading(), strings.Join(o.describeFault(f), "\n"))
	}
	return page.writeTo(w)
}

// markdown is a page that takes whole blocks until it is full.
type markdown struct {
	text strings.Builder
	full bool
}

func (m *markdown) add(format string, args ...any) {
	const closingBytes = 200
	block := fmt.Sprintf(format, args...)
	if m.full = m.full || m.text.Len()+len(block) > markdownBytes-closingBytes; !m.full {
		m.text.WriteString(block)
	}
}

func (m *markdown) writeTo(w io.Writer) error {
	if m.full {
		m.text.WriteString("\nThe rest is left out for size; `report.html` and `report.json` have it.\n")
	}
	_, err := io.WriteString(w, m.text.String())
	return err
}

func (m *markdown) list(fields ...field) {
	for _, f := range fields {
		m.add("- **%s:** %s\n", f.Label, prose(f.Text))
	}
}

func (m *markdown) faults(o *overview) {
	if len(o.faults) > 0 {
		m.add("\n### Faults\n\n| | Fault | Harm | When | Cases |\n|---|---|---|---|--:|\n")
	}
	const mostRows = 100
	for i, f := range o.faults {
		if i >= mostRows {
			m.add("| | %s | %s | | |\n", cell(f.ID), f.Harm)
			continue
		}
		status := Unverified
		if o.counts(f) {
			status = Failed
		}
		m.add("| %s | %s%s | %s%s | %s | %s |\n", statusSymbol(status), cell(f.ID), aside(o.weight(f)), f.Harm, prose(aside(f.cost())), cell(f.Trigger), thousands(f.Cases))
	}
}

func (m *markdown) issues(p part, issues []issue) {
	if len(issues) == 0 {
		return
	}
	m.add("\n### %s\n\n| | Rule | Cases | First finding |\n|---|---|--:|---|\n", p.title())
	shown, more := abridged(issues)
	for _, found := range shown {
		first, cases := found[0], thousands(len(found))
		m.add("| %s %s | %s | %s | %s |\n", statusSymbol(first.Status), first.Status, cell(someOf(found.ruleIDs(), 3)), cases, cell(first.cause()))
	}
	if more > 0 {
		m.add("| | | | and %s |\n", plural(more, "more cause"))
	}
}

func (m *markdown) details(heading, text string) {
	fence, label := "``"+backticksFor(text), html.EscapeString(heading)
	m.add("\n<details><summary>%s</summary>\n\n%stext\n%s\n%s\n\n</details>\n", label, fence, text, fence)
}

// backticksFor gives a run of backticks longer than any in text.
func backticksFor(text string) string {
	runs := strings.FieldsFunc(text, func(r rune) bool { return r != '`' })
	return slices.Max(append(runs, "")) + "`"
}

// cell puts a gateway's text in a table as code, in which GitHub makes no
// link, image or mention.
func cell(text string) string {
	if text == "" {
		return ""
	}
	const cellBytes = 160
	// Markdown parsers disagree on a pipe after a backslash, so the pipe becomes a look-alike.
	text = strings.ReplaceAll(evidence.Printable(shorten(text, cellBytes)), "|", "¦")
	ticks := backticksFor(text)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// prose escapes what Markdown or HTML would act on in running text.
func prose(text string) string {
	var out strings.Builder
	for _, r := range evidence.Printable(shorten(text, 2000)) {
		if strings.ContainsRune("\\`*_[]<>&|~#!$@", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func statusSymbol(s Status) string {
	return map[Status]string{Failed: "❌", Error: "⚠️", Unverified: "⚠️", Passed: "✅", NotOffered: "➖"}[s]
}
