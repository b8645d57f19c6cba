package mutants

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// WriteMatrix writes each rule with the mutants that aim at it, then the correct
// gateways, then whatever went wrong and the totals.
func (r *Result) WriteMatrix(w io.Writer) error {
	var rules []string
	rows := map[string][]string{}
	var faults strings.Builder
	for _, mutant := range r.Mutants {
		for _, evidence := range mutant.Evidence {
			if rows[evidence.Rule] == nil {
				rules = append(rules, evidence.Rule)
			}
			outcome := "caught"
			if evidence.Status != reports.Failed {
				outcome = "SURVIVED"
				evidence.describe(&faults, outcome, mutant.Name)
			}
			rows[evidence.Rule] = append(rows[evidence.Rule], outcome+"\t"+mutant.Name)
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, rule := range rules {
		fmt.Fprintf(table, "%s\t%s\n", rule, strings.Join(rows[rule], "\n\t"))
	}
	if len(rules) > 0 {
		fmt.Fprintln(table)
	}
	for _, gateway := range r.Tolerated {
		outcome := "passed"
		for _, evidence := range gateway.Evidence {
			outcome = "ACCUSED"
			evidence.describe(&faults, outcome, gateway.Name)
		}
		fmt.Fprintf(table, "%s\t%s\t%d of %d rules hold\n", gateway.Name, outcome, gateway.Passed, gateway.Passed+len(gateway.Failed))
	}
	if len(r.Tolerated) > 0 {
		fmt.Fprintln(table)
	}
	for _, rule := range r.Unproven {
		fmt.Fprintf(&faults, "UNPROVEN %s: no mutant fails it\n\n", rule)
	}
	fmt.Fprintf(table, "%s%d of %d mutants caught; %d of %d correct gateways passed\n", &faults,
		len(r.Mutants)-r.survivors(), len(r.Mutants), len(r.Tolerated)-r.accused(), len(r.Tolerated))
	return table.Flush()
}

func (e ruleEvidence) describe(w io.Writer, outcome, gateway string) {
	fmt.Fprintf(w, "%s %s: %s is %s\n", outcome, gateway, e.Rule, e.Status)
	if e.Case != "" {
		fmt.Fprintf(w, "  %s\n  %s\n", e.Case, evidence.Printable(e.Finding))
	}
	fmt.Fprintln(w)
}
