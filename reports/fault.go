package reports

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Fault is one bug of the gateway, however many cases show it.
type Fault struct {
	// ID is the code, with the factors that tell the fault from others with that code, as in
	// "charge-differs/ending". That of a rule which is a fault by itself is "rule/" and the rule's id.
	ID      string        `json:"id"`
	Code    evidence.Code `json:"code"`
	Harm    evidence.Harm `json:"harm"`
	Summary string        `json:"summary"`
	// Trigger says in plain words when it happens.
	Trigger string `json:"trigger"`
	// Factors has each set of values that shows it, written as a generated case is named.
	Factors []string `json:"factors,omitempty"`
	// Routes are each provider/api.
	Routes []string `json:"routes"`
	Rules  []string `json:"rules"`
	// Cases counts those that it fails, or where there are none, those that it keeps from being judged.
	Cases int `json:"cases"`
	// Example is the id of its smallest case.
	Example string `json:"example"`
	// DollarsPer1000 is by how much 1,000 requests like the example are overcharged. It is negative where the gateway loses.
	DollarsPer1000 json.Number `json:"dollars_per_1000,omitempty"`
}

// fault is a Fault with the findings that it was worked out from.
type fault struct {
	Fault
	// symptoms begin with the example's.
	symptoms []symptom
}

// symptom is a finding that shows a fault: a failure, or a reference that failed.
type symptom struct {
	result
	finding Finding
}

func (s symptom) failed() bool { return s.finding.Status == Failed }

func (s symptom) code() evidence.Code {
	return cmp.Or(s.finding.Cause, s.finding.Code, evidence.RuleBroken)
}

func (s symptom) shrunk() bool { return s.finding.Trigger.Values != "" }

func (s symptom) harm() evidence.Harm {
	if s.code() != evidence.RuleBroken && s.code().Harm() != "" {
		return s.code().Harm()
	}
	// A report of another version may have no code, or one that this version does not know.
	if s.finding.Check == evidence.CheckCharge || s.finding.Check == evidence.CheckHold {
		return evidence.HarmMoney
	}
	return cmp.Or(harmOfUncodedRule[s.rule.ID], evidence.HarmContent)
}

// harmOfUncodedRule has the rules of the first release whose harm is neither money nor content.
var harmOfUncodedRule = map[string]evidence.Harm{
	"advised.secrets":             evidence.HarmSecret,
	"advised.refusal.names-cause": evidence.HarmCourtesy,
	"advised.request.malformed":   evidence.HarmCourtesy,
	"advised.stream.keepalive":    evidence.HarmCourtesy,
	"advised.stream.live":         evidence.HarmCourtesy,
	"advised.upstream.status":     evidence.HarmCourtesy,
}

// written reports whether the rule lists its cases itself. The other two have thousands, which differ from run to run.
func (r *Rule) written() bool {
	return r.ID != scenarios.GeneratedRule && r.ID != scenarios.UniversalRule
}

// exampleRank is lowest for the case that shows a fault best.
func (s symptom) exampleRank() int {
	return slices.Index([]bool{
		s.shrunk() && s.Name == s.finding.Trigger.Values,
		s.failed() && s.rule.ID != scenarios.GeneratedRule,
		s.failed(),
		true,
	}, true)
}

func newFault(id string, symptoms []symptom) *fault {
	// Of cases that are equally small, a documented rule's is taken, and then that of the rule with the plainest name.
	slices.SortStableFunc(symptoms, func(a, b symptom) int {
		return cmp.Or(a.harm().Rank()-b.harm().Rank(), a.exampleRank()-b.exampleRank(), a.Position-b.Position,
			slices.Index(parts, a.rule.part())-slices.Index(parts, b.rule.part()), len(a.rule.ID)-len(b.rule.ID), strings.Compare(a.ID, b.ID))
	})
	example := symptoms[0]
	f := &fault{symptoms: symptoms, Fault: Fault{
		ID: id, Code: example.code(), Harm: example.harm(), Example: example.ID,
		Summary: cmp.Or(example.code().Summary(), evidence.RuleBroken.Summary()),
	}}
	shown := f.witnesses()
	for _, s := range shown {
		f.Routes, f.Rules = appendNew(f.Routes, s.route()), appendNew(f.Rules, s.rule.ID)
	}
	slices.Sort(f.Routes)
	slices.Sort(f.Rules)
	f.Cases = casesWith(shown)
	f.Trigger, f.Factors = triggerOf(shown)
	// A report is input too, and an exponent could make a number of any length.
	if dollars, err := decimal.NewFromString(example.finding.Dollars); err == nil && !strings.ContainsAny(example.finding.Dollars, "eE") {
		f.DollarsPer1000 = json.Number(dollars.Shift(3).Round(9).String())
	}
	return f
}

// casesWith counts the cases that the symptoms are in.
func casesWith(symptoms []symptom) int {
	return len(groupBy(symptoms, func(s symptom) *Case { return s.Case }))
}

// witnesses gives the fault's failures or, where only a reference failed, the findings that point at it.
func (f *fault) witnesses() []symptom {
	if failures := filter(f.symptoms, symptom.failed); len(failures) > 0 {
		return failures
	}
	return f.symptoms
}

// writtenWitnesses gives those of its witnesses that are the same in every run, or all where it has no such.
func (f *fault) writtenWitnesses() []symptom {
	all := f.witnesses()
	if written := filter(all, func(s symptom) bool { return s.rule.written() }); len(written) > 0 {
		return written
	}
	return all
}

// countsForExit is false only of a courtesy that no documented rule depends on.
func (f *fault) countsForExit(strict bool) bool {
	return f.Harm != evidence.HarmCourtesy || slices.ContainsFunc(f.symptoms, func(s symptom) bool { return s.rule.countsForExit(strict) })
}

// setFaults lists the faults in the report, and on each case those that it shows or points at.
func (r *Report) setFaults() {
	for c := range casesOf(r.Rules) {
		c.Faults = nil
	}
	r.Faults = []Fault{}
	for _, f := range r.findFaults() {
		r.Faults = append(r.Faults, f.Fault)
		for _, s := range f.symptoms {
			s.Faults = appendNew(s.Faults, f.ID)
		}
	}
}
