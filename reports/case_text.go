package reports

import (
	"fmt"
	"slices"
	"strings"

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
	if len(c.Faults) > 0 {
		lines = append(lines, labelled("fault", brief(strings.Join(c.Faults, ", "))))
	}
	return append(lines, r.waysBack(c.Case)...)
}

// waysBack gives what it takes to run a case again.
func (r *Report) waysBack(c *Case) (lines []string) {
	if len(c.OwnCassettes) > 0 {
		lines = append(lines, labelled("cassettes", "your own: "+evidence.Printable(strings.Join(c.OwnCassettes, ", "))))
	}
	return append(lines, labelled("again", r.Again(c.ID)))
}
