package replay

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Write gives each result a line under its file's name, with its findings below, and then a tally.
func Write(w io.Writer, results []Result) error {
	out, tally := bufio.NewWriter(w), map[evidence.Status]int{}
	for _, r := range results {
		if r.Index == 0 {
			fmt.Fprintln(out, evidence.Printable(r.File))
		}
		fmt.Fprintf(out, "  #%d %-11s %s\n", r.Index, r.Status, evidence.Printable(cmp.Or(r.Reason, r.figures())))
		for line := range strings.Lines(evidence.Describe(r.Findings)) {
			fmt.Fprintln(out, "     | "+strings.TrimSuffix(line, "\n"))
		}
		tally[r.Status]++
	}
	var counts []string
	gravestFirst := []evidence.Status{evidence.Failed, evidence.Error, evidence.Unverified, evidence.Passed, evidence.NotOffered, PassedOver}
	for _, status := range gravestFirst {
		if tally[status] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", tally[status], status))
		}
	}
	if len(counts) > 0 {
		fmt.Fprintf(out, "\n%s\n", strings.Join(counts, ", "))
	}
	return out.Flush()
}

func (r Result) figures() string {
	parts := []string{r.Route + " " + string(form(r.Streamed))}
	if r.Searches != nil {
		parts = append(parts, searches(*r.Searches))
	}
	if r.Fee != nil {
		parts = append(parts, "fee "+evidence.Dollars(*r.Fee))
	}
	if r.InputTokens != nil {
		parts = append(parts, fmt.Sprintf("%d tokens in, %d out", *r.InputTokens, *r.OutputTokens))
	}
	if r.Stop != "" {
		parts = append(parts, "stop "+r.Stop)
	}
	return strings.Join(parts, ", ")
}

func searches(count int) string {
	if count == 1 {
		return "1 search"
	}
	return fmt.Sprintf("%d searches", count)
}
