package mutants

import (
	"slices"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Result is what a selftest found.
type Result struct {
	Mutants   []Mutant    `json:"mutants"`
	Tolerated []Tolerated `json:"tolerated"`
	// Unproven are the rules that no mutant failed.
	Unproven []string `json:"unproven"`
}

// Mutant is how a broken gateway fared.
type Mutant struct {
	Name string `json:"name"`
	// CaughtBy are the rules that it failed, and MissedBy the others that it aims at.
	CaughtBy []string `json:"caught_by"`
	MissedBy []string `json:"missed_by"`
	// Evidence has an entry for each rule that it aims at.
	Evidence []Evidence `json:"evidence"`
}

// Tolerated is how a correct gateway fared.
type Tolerated struct {
	Name   string `json:"name"`
	Passed int    `json:"passed"`
	// Failed are the rules that it did not pass, for whatever reason.
	Failed []string `json:"failed"`
	// Evidence has an entry for each of those.
	Evidence []Evidence `json:"evidence"`
}

// Evidence is a rule's status and, unless it passed, the first case and finding behind that.
type Evidence struct {
	Rule    string          `json:"rule"`
	Status  evidence.Status `json:"status"`
	Case    string          `json:"case,omitempty"`
	Finding string          `json:"finding,omitempty"`
}

// OK reports whether every mutant was caught, every rule is proven and no correct gateway was accused.
func (r *Result) OK() bool { return r.survivors() == 0 && r.accused() == 0 && len(r.Unproven) == 0 }

func (r *Result) survivors() (n int) {
	for _, mutant := range r.Mutants {
		n += min(len(mutant.MissedBy), 1)
	}
	return n
}

func (r *Result) accused() (n int) {
	for _, gateway := range r.Tolerated {
		n += min(len(gateway.Failed), 1)
	}
	return n
}

func (r *Result) add(gateway Gateway, rules []reports.Rule) {
	if len(gateway.Aims) > 0 {
		mutant := Mutant{Name: gateway.Name, CaughtBy: []string{}, MissedBy: []string{}}
		for _, rule := range rules {
			if mutant.Evidence = append(mutant.Evidence, evidenceOf(rule)); rule.Status == reports.Failed {
				mutant.CaughtBy = append(mutant.CaughtBy, rule.ID)
			} else {
				mutant.MissedBy = append(mutant.MissedBy, rule.ID)
			}
		}
		r.Mutants = append(r.Mutants, mutant)
		return
	}
	tolerated := Tolerated{Name: gateway.Name, Failed: []string{}, Evidence: []Evidence{}}
	for _, rule := range rules {
		if rule.Status == evidence.Passed {
			tolerated.Passed++
		} else if rule.Status != evidence.NotOffered || gateway.providers == nil && !needsPrice(rule.ID) {
			tolerated.Failed, tolerated.Evidence = append(tolerated.Failed, rule.ID), append(tolerated.Evidence, evidenceOf(rule))
		}
	}
	r.Tolerated = append(r.Tolerated, tolerated)
}

// needsPrice is true of a rule that is offered only by a gateway that declares a price.
func needsPrice(id string) bool {
	suite, err := scenarios.Builtin()
	return err == nil && slices.Contains(suite.Rule(id).Needs, scenarios.NeedsPrice)
}

func evidenceOf(rule reports.Rule) Evidence {
	evidence := Evidence{Rule: rule.ID, Status: rule.Status}
	for _, c := range rule.Cases {
		if n := slices.IndexFunc(c.Findings, func(f reports.Finding) bool { return f.Status == rule.Status }); n >= 0 {
			evidence.Case, evidence.Finding = c.ID, c.Findings[n].Message
		}
	}
	return evidence
}

func (r *Result) requireEach(rules []string) {
	for _, rule := range rules {
		if !slices.ContainsFunc(r.Mutants, func(m Mutant) bool { return slices.Contains(m.CaughtBy, rule) }) {
			r.Unproven = append(r.Unproven, rule)
		}
	}
}
