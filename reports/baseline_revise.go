package reports

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// revised gives the nodes of what is left of the old entries, in their order, and then of the new ones.
func (f *baselineFile) revised(old []*yaml.Node, report *Report, strict bool) ([]*yaml.Node, error) {
	shapes := shapesInRule()
	if report.Selection.splitsRules() {
		shapes = []shape{oneCase} // anything wider might name a case that did not run
	}
	var known []Known
	var nodes []*yaml.Node
	add := func(entries []Known) error {
		for _, entry := range entries {
			node := &yaml.Node{}
			if err := node.Encode(entry); err != nil {
				return err
			}
			known, nodes = append(known, entry), append(nodes, node)
		}
		return nil
	}
	before := report.weigh(ExitOptions{strict, f.Baseline})
	for i, s := range f.standings(report, strict) {
		entry := f.Known[i]
		left := []Known{entry}
		if s.disproves(entry) {
			left = slices.DeleteFunc(entry.narrowed(report, shapes), func(part Known) bool {
				return slices.Contains(known, part) || slices.Contains(f.Known[i+1:], part)
			})
		}
		if len(left) == 0 || before.isGone(entry) {
			f.keepComments(entry, old[i])
			continue
		}
		// The first part takes the entry's own node, and so its comments.
		if id := yamlfile.Lookup(old[i], "id"); id != nil {
			id.Value = left[0].ID
		}
		known, nodes = append(known, left[0]), append(nodes, old[i])
		if err := add(left[1:]); err != nil {
			return nil, err
		}
	}
	kept := report.weigh(ExitOptions{strict, &Baseline{Known: known}})
	for _, found := range filter(kept.faults, kept.counts) {
		if err := add([]Known{report.entryFor(found)}); err != nil {
			return nil, err
		}
	}
	excused := report.weigh(ExitOptions{strict, &Baseline{Known: known}}).excused
	for _, rule := range report.Rules {
		if !rule.countsForExit(strict) {
			continue
		}
		if err := add(newEntries(rule.Cases, shapes, excused)); err != nil {
			return nil, err
		}
	}
	return nodes, nil
}

// disproves reports whether a case that ran shows the entry to be wrong or too wide.
// An entry none of whose cases ran may be for another target, or for scenarios that were not given.
func (s standing) disproves(entry Known) bool {
	return s.judged && (s.cases[Passed] > 0 || s.cases[Failed] > 0 && s.staleness(entry) != "")
}

// narrowed gives entries for those of k's cases that still need it, or of which the run could not tell.
func (k Known) narrowed(report *Report, shapes []shape) []Known {
	var parts []Known
	own := patternOf(k.ID)
	for _, rule := range report.Rules {
		if own.rule() != anyPart && own.rule() != rule.ID {
			continue
		}
		var wanted, barred []*Case
		for i := range rule.Cases {
			c := &rule.Cases[i]
			mayNeedIt := c.Status == k.excuses() || c.Status == Unverified || c.Status == Error
			if mayNeedIt && scenarios.Matches(c.ID, k.ID) {
				wanted = append(wanted, c)
			} else if c.Status != NotOffered {
				barred = append(barred, c)
			}
		}
		for _, found := range covers(wanted, barred, shapes) {
			parts = append(parts, Known{ID: found.pattern.String(), Status: k.Status, Reason: k.Reason})
		}
	}
	slices.SortStableFunc(parts, byID)
	return parts
}

func byID(a, b Known) int { return strings.Compare(a.ID, b.ID) }

// keepComments moves the comments of an entry that goes to the end of the file, where they are not taken for another entry's.
func (f *baselineFile) keepComments(entry Known, node *yaml.Node) {
	if comments := commentsIn(node); len(comments) > 0 {
		note := "# On " + evidence.Printable(entry.name()) + ", which was removed:\n" + strings.Join(comments, "\n")
		f.document.FootComment = strings.TrimSpace(f.document.FootComment + "\n\n" + note)
	}
}

func commentsIn(node *yaml.Node) []string {
	comments := []string{node.HeadComment, node.LineComment}
	for _, child := range node.Content {
		comments = append(comments, commentsIn(child)...)
	}
	return slices.DeleteFunc(append(comments, node.FootComment), func(comment string) bool { return comment == "" })
}

// newEntries covers the unverified cases of one rule that no entry excuses.
func newEntries(cases []Case, shapes []shape, excused func(*Case) bool) []Known {
	var wanted, barred []*Case
	for i := range cases {
		if c := &cases[i]; c.Status == Unverified && !excused(c) {
			wanted = append(wanted, c)
		} else if c.Status != Unverified && c.Status != NotOffered {
			barred = append(barred, c)
		}
	}
	var entries []Known
	for _, found := range covers(wanted, barred, shapes) {
		entries = append(entries, Known{ID: found.pattern.String(), Status: Unverified, Reason: cmp.Or(asReason(found.cases[0].cause()), string(Unverified))})
	}
	slices.SortStableFunc(entries, byID)
	return entries
}

func asReason(text string) string {
	const reasonBytes = 300
	return evidence.Printable(shorten(strings.TrimSpace(text), reasonBytes))
}
