package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// cause is the message of the finding that gave the case its status.
func (c *Case) cause() string {
	for _, finding := range c.Findings {
		if finding.Status == c.Status {
			return finding.Message
		}
	}
	return ""
}

// findingsKey is the same for cases with the same findings.
func (c *Case) findingsKey() string { return fmt.Sprint(c.Findings) }

// title reads like "two searches, streamed".
func (c *Case) title() string {
	name := strings.ReplaceAll(c.Name, "-", " ")
	if c.Streamed {
		return name + ", streamed"
	}
	return name + ", plain"
}

// heading is the case's title, with its route where the rule spans several APIs or
// providers. Providers whose names differ only after a hyphen are modes of one.
func (r result) heading() string {
	family := func(provider string) string {
		name, _, _ := strings.Cut(provider, "-")
		return name
	}
	title := r.title()
	if slices.ContainsFunc(r.rule.Cases, func(c Case) bool { return c.API != r.API || family(c.Provider) != family(r.Provider) }) {
		title += ", " + r.route()
	}
	return evidence.Printable(title)
}

// Limits on one finding wherever it is shown in short.
const (
	briefLineBytes = 600
	briefDiffLines = 24
)

// findingLines gives a finding as text that is safe to print. Unless whole is set, long values and differences are cut.
func findingLines(f Finding, whole bool) []string {
	show := func(text string) string {
		if !whole {
			text = shorten(text, briefLineBytes)
		}
		return evidence.Printable(text)
	}
	message := show(f.Message)
	if f.Turn > 0 {
		message = fmt.Sprintf("turn %d: %s", f.Turn, message)
	}
	var lines []string
	if f.Check == evidence.CheckCharge && f.Expected != "" && f.Actual != "" {
		charged := labelled("charged", show(f.Actual))
		if message != "" {
			charged += "   (" + message + ")"
		}
		lines = []string{labelled("expected", show(f.Expected)), charged}
	} else {
		lines = []string{labelled(string(f.Check), message)}
		if f.Expected != "" {
			lines = append(lines, labelled("expected", show(f.Expected)))
		}
		if f.Actual != "" {
			lines = append(lines, labelled("got", show(f.Actual)))
		}
	}
	if f.Diff == "" {
		return lines
	}
	diff := strings.Split(strings.TrimRight(f.Diff, "\n"), "\n")
	for i, line := range diff {
		if i == briefDiffLines && !whole {
			return append(lines, gutter+"… "+plural(len(diff)-i, "more line"))
		}
		lines = append(lines, gutter+show(strings.ReplaceAll(line, "\t", "  ")))
	}
	return lines
}

// gutter starts each line of quoted text, so that none can pass for a line of
// ours or for a command to a CI runner.
const gutter = "  | "

const labelWidth = 10

func labelled(label, text string) string {
	return fmt.Sprintf("%-*s %s", labelWidth-1, evidence.Printable(label), text)
}

// describe gives the lines under a case's heading: the rule, every finding and the way to run it again.
func (r *Report) describe(c result, whole bool) []string {
	var lines []string
	if statement := oneLine(c.rule.Statement); statement != "" {
		lines = append(lines, evidence.Printable(statement))
	}
	for _, finding := range c.Findings {
		lines = append(lines, findingLines(finding, whole)...)
	}
	if len(c.OwnCassettes) > 0 {
		lines = append(lines, labelled("cassettes", "your own: "+evidence.Printable(strings.Join(c.OwnCassettes, ", "))))
	}
	return append(lines, labelled("again", r.Again(c.ID)))
}

// describeBriefly gives a case with its heading, as one text.
func (r *Report) describeBriefly(c result) string {
	return c.heading() + "\n" + strings.Join(r.describe(c, false), "\n")
}

// Result gives the rule's status, and its first cases that did not pass as the text of a test's failure.
func (r Rule) Result() (Status, string) {
	const mostShown = 5
	lines, troubled := []string{fmt.Sprintf("%s is %s: %s", r.ID, r.Status, r.Statement)}, 0
	for _, c := range r.Cases {
		if !c.Status.Troubled() {
			continue
		}
		if troubled++; troubled <= mostShown {
			lines = append(lines, "", c.ID, evidence.Describe(c.Findings))
		}
	}
	if troubled > mostShown {
		lines = append(lines, "", fmt.Sprintf("and %d more cases", troubled-mostShown))
	}
	return r.Status, strings.Join(lines, "\n")
}

// exchangeTitle names one of a case's exchanges, such as "Turn 2".
func exchangeTitle(transcripts []Transcript, at int) string {
	if transcripts[at].Role == evidence.Twin {
		return "Twin: the same request, less the thing under test"
	}
	turn, turns := 0, 0
	for i := range transcripts {
		if transcripts[i].Role != evidence.Twin {
			if turns++; i == at {
				turn = turns
			}
		}
	}
	if turns == 1 {
		return "Exchange"
	}
	return fmt.Sprintf("Turn %d", turn)
}

func requestLine(r evidence.Request) string { return r.Method + " " + r.URL }

// replyLine reads like "HTTP 200, broken: unexpected EOF".
func replyLine(r evidence.Reply) string {
	line := fmt.Sprintf("HTTP %d", r.Status)
	if r.Status == 0 {
		line = "no reply"
	}
	if r.Ending != evidence.Complete && r.Ending != "" {
		line += ", " + string(r.Ending)
	}
	if r.Problem != "" {
		line += ": " + r.Problem
	}
	if r.OmittedBytes > 0 {
		line += ", " + plural(r.OmittedBytes, "byte") + " not kept"
	}
	return line
}

// callNote says what the fake did with a call.
func callNote(c evidence.Call) string {
	note := strings.TrimSpace(string(c.Outcome) + " " + c.Cassette)
	if c.Delivery != "" {
		note += "; " + c.Delivery
	}
	if c.Gate != "" {
		note += "; gate " + string(c.Gate)
	}
	return note
}

// moneyFields lists the amounts that were read.
func moneyFields(m *evidence.Money) []field {
	if m == nil {
		return nil
	}
	var fields []field
	if m.Arithmetic != "" {
		fields = append(fields, field{"expected", m.Arithmetic})
	}
	add := func(label string, amount *decimal.Decimal, meaning string) {
		if amount != nil {
			fields = append(fields, field{label, evidence.Dollars(*amount) + meaning})
		}
	}
	add("charged", m.Charged, "")
	add("control", m.Control, " for the same tokens with no search")
	add("fewer tokens", m.OnFewerTokens, " with "+plural(int(m.ExtraTokens), "input token")+" less")
	add("input price", m.InputPrice, " a token")
	add("held", m.Held, " while the provider kept it waiting")
	add("control held", m.ControlHeld, " for a plain request")
	add("still held", m.StillHeld, " after charges had settled")
	add("balance", m.Balance, " at the start")
	if !m.Tolerance.IsZero() {
		add("tolerance", &m.Tolerance, " a reading")
	}
	if m.Missing != nil {
		fields = append(fields, field{"not read", m.Missing.Message})
	}
	return fields
}
