package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// troubles is what did not pass in a set of rules, folded so that nothing is said twice.
type troubles struct {
	broken []brokenRule
	doubts []doubt
}

// brokenRule is a rule with its failed cases, in sets that have the same findings.
type brokenRule struct {
	rule  Rule
	alike [][]*Case
	cases int
}

// doubt is one cause of error or unverified cases, in any number of rules.
type doubt struct {
	status Status
	cause  string
	rules  []string
	cases  []*Case
}

// troublesOf folds the cases that did not pass and are not excused.
func troublesOf(rules []Rule, excused func(*Case) bool) troubles {
	var found troubles
	doubtAt := map[string]int{}
	for _, rule := range rules {
		broken, alikeAt := brokenRule{rule: rule}, map[string]int{}
		for i := range rule.Cases {
			switch c := &rule.Cases[i]; {
			case !c.Status.Troubled() || excused(c):
			case c.Status == Failed:
				at := place(alikeAt, c.findingsKey(), &broken.alike)
				broken.alike[at] = append(broken.alike[at], c)
				broken.cases++
			default:
				at := place(doubtAt, string(c.Status)+c.cause(), &found.doubts)
				found.doubts[at].add(rule.ID, c)
			}
		}
		if broken.cases > 0 {
			found.broken = append(found.broken, broken)
		}
	}
	slices.SortStableFunc(found.doubts, func(a, b doubt) int {
		if a.status != b.status {
			return a.status.Rank() - b.status.Rank()
		}
		return len(b.cases) - len(a.cases)
	})
	return found
}

func noneExcused(*Case) bool { return false }

// place gives the index in list of the item with a key, adding one if it is new.
func place[K comparable, T any](indexes map[K]int, key K, list *[]T) int {
	at, known := indexes[key]
	if !known {
		at = len(*list)
		indexes[key] = at
		*list = append(*list, *new(T))
	}
	return at
}

func (t troubles) empty() bool { return len(t.broken)+len(t.doubts) == 0 }

func (d *doubt) add(ruleID string, c *Case) {
	d.status, d.cause = c.Status, c.cause()
	d.cases = append(d.cases, c)
	if len(d.rules) == 0 || d.rules[len(d.rules)-1] != ruleID {
		d.rules = append(d.rules, ruleID)
	}
}

// extent reads like "40 cases of 3 rules".
func (d *doubt) extent() string {
	return plural(len(d.cases), "case") + " of " + plural(len(d.rules), "rule")
}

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
func (c *Case) findingsKey() string {
	if len(c.Findings) == 0 {
		return ""
	}
	return fmt.Sprint(c.Findings)
}

// title reads like "two searches, streamed".
func (c *Case) title() string {
	name := strings.ReplaceAll(c.Name, "-", " ")
	if c.Streamed {
		return name + ", streamed"
	}
	return name + ", plain"
}

// titles gives the title of any of a rule's cases, with the route where the
// rule spans several APIs or providers. A provider's modes count as one.
func (r *Rule) titles() func(*Case) string {
	family := func(c *Case) string {
		name, _, _ := strings.Cut(c.Provider, "-")
		return name
	}
	for i := range r.Cases {
		if first, c := &r.Cases[0], &r.Cases[i]; c.API != first.API || family(c) != family(first) {
			return func(c *Case) string { return fmt.Sprintf("%s, %s/%s", c.title(), c.Provider, c.API) }
		}
	}
	return (*Case).title
}

// Limits on one finding wherever it is shown in short.
const (
	briefLineBytes = 600
	briefDiffLines = 24
)

// lines gives a case's findings as the terminal shows them, safe to print.
// Unless whole is set, long values and differences are cut.
func (c *Case) lines(whole bool) []string {
	var lines []string
	for _, finding := range c.Findings {
		lines = append(lines, findingLines(finding, whole)...)
	}
	return lines
}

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

// account gives a case as the lines under its heading: the rule, every finding
// and the way to run it again.
func (r *Report) account(rule *Rule, c *Case, whole bool) []string {
	var lines []string
	if statement := strings.Join(strings.Fields(rule.Statement), " "); statement != "" {
		lines = append(lines, evidence.Printable(statement))
	}
	lines = append(lines, c.lines(whole)...)
	if len(c.OwnCassettes) > 0 {
		lines = append(lines, labelled("cassettes", "your own: "+evidence.Printable(strings.Join(c.OwnCassettes, ", "))))
	}
	return append(lines, labelled("again", r.Again(c.ID)))
}
