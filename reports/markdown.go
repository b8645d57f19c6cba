package reports

import (
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// markdownBytes keeps a summary under GitHub's 65,536 characters for a comment.
const markdownBytes = 60_000

// WriteMarkdown writes a summary for a pull request or a CI step, of at most 60 KB.
func WriteMarkdown(w io.Writer, report *Report) error {
	var page markdown
	page.add(signature)
	page.add(fmt.Sprintf("## %s guardcheck: %s is %s\n\n%s\n\n",
		statusSymbol(report.Verdict.status()), prose(report.Target.Name), report.Verdict, prose(report.grounds())))
	for _, f := range report.scope() {
		page.add(f.markdown())
	}
	if chosen := choices(report.Rules...); chosen != "" {
		page.add("- **where either outcome is allowed:** " + prose(chosen) + "\n")
	}
	page.add("- **ran:** " + report.effort() + "\n\n| | Level | Rules | Cases |\n|---|---|---|--:|\n")
	for _, g := range report.groups() {
		rules := countRules(g.rules)
		page.add(fmt.Sprintf("| %s | %s | %s | %s |\n",
			statusSymbol(rules.gravest()), prose(g.name)+aside(g.note()), rules, thousands(countCases(g.rules...).offered())))
	}

	// Every rule is named before any room goes to details.
	found := make([]troubles, len(parts))
	for i, p := range parts {
		found[i] = troublesOf(report.rulesOf(p), noneExcused)
		page.troubles(p, found[i])
	}
	for i, p := range parts {
		for _, b := range found[i].broken {
			page.failure(report, p, b)
		}
	}
	return page.writeTo(w)
}

func (f fact) markdown() string { return fmt.Sprintf("- **%s:** %s\n", f.Label, prose(f.Text)) }

// markdown is a page that takes whole blocks until it is full.
type markdown struct {
	text strings.Builder
	full bool
}

func (m *markdown) add(block string) {
	const closingBytes = 200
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

func (m *markdown) troubles(p part, found troubles) {
	if found.empty() {
		return
	}
	m.add("\n### " + p.title() + "\n\n| | Rule | Cases | First finding |\n|---|---|--:|---|\n")
	for _, b := range found.broken {
		m.add(fmt.Sprintf("| %s failed | %s | %d of %d | %s |\n", statusSymbol(Failed), cell(b.rule.ID),
			b.cases, countCases(b.rule).offered(), cell(b.alike[0][0].cause())))
	}
	for i, d := range found.doubts {
		if i == doubtsShown {
			m.add("| | | | and " + plural(len(found.doubts)-i, "more cause") + " |\n")
			break
		}
		m.add(fmt.Sprintf("| %s %s | %s | %d | %s |\n", statusSymbol(d.status), d.status, cell(someOf(d.rules, 3)),
			len(d.cases), cell(d.cause)))
	}
}

func (m *markdown) failure(report *Report, p part, b brokenRule) {
	c := b.alike[0][0]
	text := evidence.Printable(b.rule.titles()(c)) + "\n" + strings.Join(report.account(&b.rule, c, false), "\n")
	fence := "``" + backticksFor(text)
	label := htmlText.Replace(evidence.Printable(b.rule.ID))
	if p != certificatePart {
		label += " (" + string(p) + ")"
	}
	m.add(fmt.Sprintf("\n<details><summary>%s</summary>\n\n%stext\n%s\n%s\n\n</details>\n", label, fence, text, fence))
}

var htmlText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// backticksFor gives a run of backticks longer than any in text.
func backticksFor(text string) string {
	longest, run := 0, 0
	for _, b := range []byte(text) {
		if run++; b != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", longest+1)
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
