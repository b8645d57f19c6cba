package reports

import (
	"fmt"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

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
