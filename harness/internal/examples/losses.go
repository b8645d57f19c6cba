package examples

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/guardcheck/guardcheck/scenarios"
)

// A run may lack rules that an earlier one published: by --rules, by a target with fewer
// providers or levels, by scenarios that were not given, or by a failure.

// ruleAnchor is how the built-in templates start a rule.
var ruleAnchor = regexp.MustCompile(`<a id="([a-z0-9._-]+)"></a>`)

// lost gives a rule that would be lost if the fresh text replaced the saved one, or "". Tables and a writer's
// own templates have no anchors. They are taken to lose a rule if the book lacks one and the fresh text is shorter.
func (b *Book) lost(saved, fresh []byte, picks func(Page, Rule) bool, globs []string) string {
	lacking := (&Book{Pages: b.lacking}).selection(picks).Rules
	present := b.selection(everyRule).Rules
	for _, anchor := range ruleAnchor.FindAllSubmatch(saved, -1) {
		id := string(anchor[1])
		hasID := func(rule Rule) bool { return rule.ID == id }
		disappears := !bytes.Contains(fresh, anchor[0]) && (len(globs) == 0 || scenarios.Matches(id, globs...))
		if disappears && (slices.ContainsFunc(lacking, hasID) || !slices.ContainsFunc(present, hasID)) {
			return id
		}
	}
	if at := slices.IndexFunc(lacking, func(rule Rule) bool { return rule.promised }); at >= 0 && countLines(fresh) < countLines(saved) {
		return lacking[at].ID
	}
	return ""
}

func countLines(text []byte) (count int) {
	for line := range bytes.Lines(text) {
		if len(bytes.TrimSpace(line)) > 0 {
			count++
		}
	}
	return count
}

// Loses gives a rule that the book lacks, and that would be lost if the saved page
// were replaced by the fresh one, or removed where that is nil. It is "" if there is none.
func (b *Book) Loses(name string, saved, fresh []byte) string {
	ofThisName := func(page Page) bool { return page.Name+".md" == name }
	if fresh == nil {
		if at := slices.IndexFunc(b.lacking, ofThisName); at >= 0 {
			return b.lacking[at].Rules[0].ID
		}
	}
	return b.lost(saved, fresh, func(page Page, _ Rule) bool { return fresh == nil || name == IndexFile || ofThisName(page) }, nil)
}
