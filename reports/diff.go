package reports

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Changes is what became of the faults and the written cases between two runs.
type Changes struct {
	// NewFaults are only in the later run. Those only in the earlier one are
	// FixedFaults if the later would have shown them, and else UnseenFaults.
	NewFaults, FixedFaults, UnseenFaults []Fault
	// Broke has the cases that fail and did not, and those that passed and now cannot be told.
	Broke []Change
	// Fixed has the cases that failed or could not be told, and pass now.
	Fixed []Change
	// Other has every other change of status.
	Other []Change

	before, after *Report
}

// Change is one case whose status changed. A status is empty where that run lacked the case.
type Change struct {
	ID       string
	Old, New Status
	// Cause is the first finding of the run in which the case did not pass.
	Cause string
}

// Diff compares two reports fault by fault, and their written cases one by one.
func Diff(before, after *Report) *Changes {
	changes, old := &Changes{before: before, after: after}, map[string]*Case{}
	changes.compareFaults()
	written := func(rule Rule) bool { return rule.written() }
	for c := range casesOf(filter(before.Rules, written)) {
		old[c.ID] = c
	}
	for c := range casesOf(filter(after.Rules, written)) {
		changes.add(c.ID, cmp.Or(old[c.ID], &Case{}), c)
		delete(old, c.ID)
	}
	for c := range casesOf(before.Rules) {
		if old[c.ID] != nil {
			changes.add(c.ID, c, &Case{})
		}
	}
	return changes
}

func (c *Changes) add(id string, was, is *Case) {
	if c.after.leftOut(is) || c.before.leftOut(was) && is.Status != Failed {
		return
	}
	change := Change{id, was.Status, is.Status, cmp.Or(is.cause(), was.cause())}
	switch from, to := cmp.Or(was.Status, NotOffered), cmp.Or(is.Status, NotOffered); {
	case to == Failed && from != Failed, from == Passed && to.Troubled():
		c.Broke = append(c.Broke, change)
	case to == Passed && from.Troubled():
		c.Fixed = append(c.Fixed, change)
	case from != to:
		c.Other = append(c.Other, change)
	}
}

// changeSet is the changes of one rule from one status to another.
type changeSet []Change

func (s changeSet) rule() string { return patternOf(s[0].ID).rule() }

func (s changeSet) move() string {
	return cmp.Or(statusWords(s[0].Old), "not run") + " → " + cmp.Or(statusWords(s[0].New), "not run")
}

type changeSection struct {
	title  string
	status Status
	sets   []changeSet
}

// sections leaves out those that have no changes.
func (c *Changes) sections() []changeSection {
	key := func(change Change) Change {
		return Change{ID: patternOf(change.ID).rule(), Old: change.Old, New: change.New}
	}
	return filter([]changeSection{
		{"Broke", Failed, groupBy(changeSet(c.Broke), key)},
		{"Fixed", Passed, groupBy(changeSet(c.Fixed), key)},
		{"Changed", NotOffered, groupBy(changeSet(c.Other), key)},
	}, func(s changeSection) bool { return len(s.sets) > 0 })
}

func (c *Changes) tally() string {
	return fmt.Sprintf("%s, %s fixed; %s broke, %s fixed, %s otherwise changed",
		plural(len(c.NewFaults), "new fault"), thousands(len(c.FixedFaults)), plural(len(c.Broke), "case"), thousands(len(c.Fixed)), thousands(len(c.Other)))
}

// runs names the two runs that were compared.
func (c *Changes) runs() []field {
	side := func(r *Report) string {
		return fmt.Sprintf("%s (%s), %s", r.Verdict, r.Target.Name, plural(len(r.Faults), "fault"))
	}
	fields := []field{{"old", side(c.before)}, {"new", side(c.after)}}
	if c.before.Digest != c.after.Digest {
		fields = append(fields, field{"note", "the runs had different rules or cassettes, which may be the cause of a change"})
	}
	return fields
}

// WriteTerminal writes the faults that came and went, and then the changes by rule. Of the options it heeds Color, and
// Verbose, which names every case.
func (c *Changes) WriteTerminal(w io.Writer, options TerminalOptions) error {
	s := screen{bufio.NewWriter(w), options.Color}
	for _, section := range c.faultSections() {
		for _, f := range section.faults {
			s.printf("%s %s\n", s.paint(colorOf(section.status).Bold(true), strings.ToUpper(section.title)), s.paint(bold, f.heading()))
			for _, fact := range f.facts() {
				s.detail(labelled(fact.Label, brief(fact.Text)))
			}
			s.detail(labelled("again", c.after.Again(f.Example)))
			s.printf("\n")
		}
	}
	for _, section := range c.sections() {
		for _, set := range section.sets {
			s.printf("%s %s: %s, %s\n", s.paint(colorOf(section.status).Bold(true), strings.ToUpper(section.title)),
				s.paint(bold, evidence.Printable(set.rule())), plural(len(set), "case"), set.move())
			for i, change := range set {
				if i == casesPerRule && !options.Verbose {
					s.detail(labelled("and", plural(len(set)-i, "more case")+"; -v shows all"))
					break
				}
				s.detail(labelled("case", evidence.Printable(change.ID)+aside(shorten(change.Cause, briefLineBytes))))
			}
			if section.status == Failed {
				s.detail(labelled("again", c.after.Again(set[0].ID)))
			}
			s.printf("\n")
		}
	}
	s.printf("%s\n", s.paint(bold, c.tally()))
	for _, f := range c.runs() {
		s.detail(labelled(f.Label, evidence.Printable(f.Text)))
	}
	return s.out.Flush()
}

// WriteMarkdown writes the changes for a pull request, in at most 60 KB.
func (c *Changes) WriteMarkdown(w io.Writer) error {
	var page markdown
	status := Passed
	if len(c.NewFaults)+len(c.Broke) > 0 {
		status = Failed
	}
	page.add("## %s guardcheck: %s\n\n", statusSymbol(status), c.tally())
	page.list(c.runs()...)
	for _, section := range c.faultSections() {
		page.add("\n### %ss\n\n| Fault | Harm | When | Cases |\n|---|---|---|--:|\n", section.title)
		for _, f := range section.faults {
			page.add("| %s | %s%s | %s | %s |\n", cell(f.ID), f.Harm, prose(aside(f.cost())), cell(f.Trigger), thousands(f.Cases))
		}
	}
	for _, section := range c.sections() {
		page.add("\n### %s\n\n| Rule | Cases | Change | First finding |\n|---|--:|---|---|\n", section.title)
		for _, set := range section.sets {
			page.add("| %s | %d | %s | %s |\n", cell(set.rule()), len(set), set.move(), cell(set[0].Cause))
		}
	}
	return page.writeTo(w)
}
