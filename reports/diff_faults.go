package reports

import (
	"slices"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// faultsOnlyIn gives the faults of one report that another lacks. A fault's id can depend on whether
// cases were generated and findings had codes, so one whose written cases all failed in the same way is no new one.
func faultsOnlyIn(report, other *Report) []*fault {
	type failure struct {
		id   string
		code evidence.Code
	}
	ids, failures := map[string]bool{}, map[failure]bool{}
	for _, f := range other.findFaults() {
		ids[f.ID] = true
		for _, s := range f.symptoms {
			failures[failure{s.ID, s.code()}], failures[failure{id: s.ID}] = true, true
		}
	}
	isNew := func(s symptom) bool {
		return !failures[failure{s.ID, s.finding.Code}] && !failures[failure{s.ID, s.code()}] && !failures[failure{s.ID, evidence.RuleBroken}]
	}
	return filter(report.findFaults(), func(f *fault) bool { return !ids[f.ID] && slices.ContainsFunc(f.writtenWitnesses(), isNew) })
}

func (c *Changes) compareFaults() {
	for _, f := range faultsOnlyIn(c.after, c.before) {
		c.NewFaults = append(c.NewFaults, f.Fault)
	}
	for _, f := range faultsOnlyIn(c.before, c.after) {
		if c.after.couldShow(c.before.entryFor(f)) {
			c.FixedFaults = append(c.FixedFaults, f.Fault)
		} else {
			c.UnseenFaults = append(c.UnseenFaults, f.Fault)
		}
	}
}

type faultSection struct {
	title  string
	status Status
	faults []Fault
}

// faultSections leaves out those that have no faults.
func (c *Changes) faultSections() []faultSection {
	return filter([]faultSection{
		{"New fault", Failed, c.NewFaults},
		{"Fixed fault", Passed, c.FixedFaults},
		{"Unseen fault", NotOffered, c.UnseenFaults},
	}, func(s faultSection) bool { return len(s.faults) > 0 })
}
