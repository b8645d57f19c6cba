package mutants

import (
	"slices"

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
}

// correctResult is how a correct gateway fared.
type correctResult struct {
	Name   string `json:"name"`
	Passed int    `json:"passed"`
	// Failed are the rules that it did not pass, for whatever reason.
	Failed []string `json:"failed"`
	// Evidence has an entry for each of those.
	Evidence []ruleEvidence `json:"evidence"`
}

// ruleEvidence is a rule's status and, unless it passed, the first case and finding behind that.
type ruleEvidence struct {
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

func (r *Result) add(suite *scenarios.Suite, gateway Gateway, rules []reports.Rule) {
	if len(gateway.aims) > 0 {
		mutant := mutantResult{Name: gateway.Name, CaughtBy: []string{}, MissedBy: []string{}}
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
	tolerated := correctResult{Name: gateway.Name, Failed: []string{}, Evidence: []ruleEvidence{}}
	for _, rule := range rules {
		// A rule need not be offered by a gateway that is confined to some providers, or that declares no price for it.
		optional := gateway.providers != nil || slices.Contains(suite.Rule(rule.ID).Needs, scenarios.NeedsPrice)
		if rule.Status == evidence.Passed {
			tolerated.Passed++
		} else if rule.Status != evidence.NotOffered || !optional {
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
