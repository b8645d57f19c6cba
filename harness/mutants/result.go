package mutants

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Result is what a selftest found.
type Result struct {
	Mutants   []mutantResult  `json:"mutants"`
	Tolerated []correctResult `json:"tolerated"`
	// Unproven are the rules that no mutant failed.
	Unproven []string `json:"unproven"`
}

// mutantResult is how a broken gateway fared.
type mutantResult struct {
	Name string `json:"name"`
	// CaughtBy are the rules that it failed, and MissedBy the others that it aims at.
	CaughtBy []string `json:"caught_by"`
	MissedBy []string `json:"missed_by"`
	// Evidence has an entry for each rule that it aims at.
	Evidence []ruleEvidence `json:"evidence"`
	// Faults are those of a whole run, which only a narrow mutant gets. There must be one.
	Faults []reports.Fault `json:"faults,omitzero"`
}

// correctResult is how a correct gateway fared.
type correctResult struct {
	Name   string `json:"name"`
	Passed int    `json:"passed"`
	// Failed are the rules that it did not pass, for whatever reason.
	Failed []string `json:"failed"`
	// Evidence has an entry for each of those.
	Evidence []ruleEvidence `json:"evidence"`
	// Faults are those that would make a run exit 1.
	Faults []reports.Fault `json:"faults,omitempty"`
}

// ruleEvidence is a rule's status and, unless it passed, the first case and finding behind that.
type ruleEvidence struct {
	Rule    string          `json:"rule"`
	Status  evidence.Status `json:"status"`
	Case    string          `json:"case,omitempty"`
	Finding string          `json:"finding,omitempty"`
}

// OK reports whether every mutant was caught, a narrow one as one fault, every rule is proven and no correct gateway was accused.
func (r *Result) OK() bool {
	return r.survivors() == 0 && r.accused() == 0 && len(r.Unproven) == 0 && !slices.ContainsFunc(r.Mutants, mutantResult.miscounted)
}

func (m mutantResult) miscounted() bool { return m.Faults != nil && len(m.Faults) != 1 }

func (r *Result) survivors() (n int) {
	for _, mutant := range r.Mutants {
		n += min(len(mutant.MissedBy), 1)
	}
	return n
}

func (r *Result) accused() (n int) {
	for _, gateway := range r.Tolerated {
		n += min(len(gateway.Failed)+len(gateway.Faults), 1)
	}
	return n
}

func (r *Result) add(suite *scenarios.Suite, gateway Gateway, tried trial) {
	if len(gateway.aims) > 0 {
		mutant := mutantResult{Name: gateway.Name, CaughtBy: []string{}, MissedBy: []string{}}
		if gateway.isNarrow() {
			mutant.Faults = append([]reports.Fault{}, tried.faults...)
		}
		for _, rule := range tried.rules {
			if mutant.Evidence = append(mutant.Evidence, evidenceOf(rule)); rule.Status == reports.Failed {
				mutant.CaughtBy = append(mutant.CaughtBy, rule.ID)
			} else {
				mutant.MissedBy = append(mutant.MissedBy, rule.ID)
			}
		}
		r.Mutants = append(r.Mutants, mutant)
		return
	}
	tolerated := correctResult{Name: gateway.Name, Failed: []string{}, Evidence: []ruleEvidence{}, Faults: tried.faults}
	for _, rule := range tried.rules {
		// A rule need not be offered by a gateway that is confined to some providers, or that declares no price for it.
		optional := gateway.providers != nil || slices.Contains(suite.Rule(rule.ID).Needs, scenarios.NeedsPrice)
		if rule.Status == evidence.Passed {
			tolerated.Passed++
		} else if (rule.Status != evidence.NotOffered || !optional) && (rule.Status != evidence.Unverified || !gateway.hidesPrices) {
			tolerated.Failed, tolerated.Evidence = append(tolerated.Failed, rule.ID), append(tolerated.Evidence, evidenceOf(rule))
		}
	}
	r.Tolerated = append(r.Tolerated, tolerated)
}

func evidenceOf(rule reports.Rule) ruleEvidence {
	found := ruleEvidence{Rule: rule.ID, Status: rule.Status}
	for _, c := range rule.Cases {
		if n := slices.IndexFunc(c.Findings, func(f reports.Finding) bool { return f.Status == rule.Status }); n >= 0 {
			found.Case, found.Finding = c.ID, c.Findings[n].Message
		}
	}
	return found
}

func (r *Result) requireEach(rules []string) {
	for _, rule := range rules {
		if !slices.ContainsFunc(r.Mutants, func(m mutantResult) bool { return slices.Contains(m.CaughtBy, rule) }) {
			r.Unproven = append(r.Unproven, rule)
		}
	}
}

// WriteMatrix writes each rule with the mutants that aim at it, then the correct
// gateways, then whatever went wrong and the totals.
func (r *Result) WriteMatrix(w io.Writer) error {
	var rules []string
	rows := map[string][]string{}
	var faults strings.Builder
	for _, mutant := range r.Mutants {
		for _, shown := range mutant.Evidence {
			if rows[shown.Rule] == nil {
				rules = append(rules, shown.Rule)
			}
			outcome := "caught"
			if shown.Status != reports.Failed {
				outcome = "SURVIVED"
				shown.describe(&faults, outcome, mutant.Name)
			}
			rows[shown.Rule] = append(rows[shown.Rule], outcome+"\t"+mutant.Name)
		}
		if mutant.miscounted() {
			describeFaults(&faults, "MISCOUNTED", mutant.Name, mutant.Faults)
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
		for _, shown := range gateway.Evidence {
			outcome = "ACCUSED"
			shown.describe(&faults, outcome, gateway.Name)
		}
		if len(gateway.Faults) > 0 {
			outcome = "ACCUSED"
			describeFaults(&faults, outcome, gateway.Name, gateway.Faults)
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

func describeFaults(w io.Writer, outcome, gateway string, faults []reports.Fault) {
	fmt.Fprintf(w, "%s %s: faults: %d\n", outcome, gateway, len(faults))
	for _, fault := range faults {
		fmt.Fprintf(w, "  %s, in %s\n", fault.ID, fault.Example)
	}
	fmt.Fprintln(w)
}
