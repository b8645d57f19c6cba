package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// ruleFaultPrefix starts the id of a fault that is one rule's failures.
const ruleFaultPrefix = "rule/"

// effects gives, for a code, the later findings of a written case that follow from it. The universal checks give causes alone.
var effects = map[evidence.Code][]evidence.Code{
	evidence.NotRefused: {evidence.RefusalExecuted, evidence.ForbiddenSent, evidence.ModelCalled, evidence.ChargeUndue},
	// A reply that has lost something has other blocks too, and the next turn sends it back as it is.
	evidence.SearchesChanged:  {evidence.BlocksChanged, evidence.HistoryChanged},
	evidence.SourcesChanged:   {evidence.BlocksChanged, evidence.HistoryChanged},
	evidence.CitationsChanged: {evidence.BlocksChanged, evidence.HistoryChanged},
	evidence.CallsChanged:     {evidence.BlocksChanged, evidence.HistoryChanged},
	evidence.TextChanged:      {evidence.BlocksChanged, evidence.HistoryChanged},
	evidence.BlocksChanged:    {evidence.HistoryChanged},
}

func symptomsOf(c result) (symptoms []symptom) {
	for _, finding := range c.Findings {
		points := c.Status == Unverified && finding.Code == evidence.ReferenceFailed && finding.Cause != ""
		s := symptom{c, finding}
		explained := c.rule.written() && slices.ContainsFunc(symptoms, func(earlier symptom) bool { return slices.Contains(effects[earlier.code()], s.code()) })
		if (points || c.Status == Failed && s.failed()) && !explained {
			symptoms = append(symptoms, s)
		}
	}
	if c.Status == Failed && len(symptoms) == 0 {
		return []symptom{{c, Finding{Status: Failed}}}
	}
	return symptoms
}

// ofItsRule reports whether a failure is filed under its rule, where it joins no other fault.
// Each limit of a policy is a decision of its own, though the failures of all have one code.
func (s symptom) ofItsRule() bool {
	return s.failed() && (s.rule.Own || s.rule.Level == policyLevel || s.rule.Level == nativeLevel || s.finding.Code == "")
}

// mayJoin reports whether a failure that is of its rule may be the effect of a wider fault, as a
// limit's allowed value is lost with the tool that carries it. Whether to refuse is each rule's own matter.
func (s symptom) mayJoin() bool {
	ownMatters := []evidence.Code{"", evidence.NotRefused, evidence.RefusalStatus, evidence.RefusalUnclear}
	return !s.rule.Own && !slices.Contains(ownMatters, s.finding.Code)
}

// site is a code on a route.
type site struct {
	code  evidence.Code
	route string
}

func (s symptom) site() site { return site{s.code(), s.route()} }

// triggers has the distinct triggers of each site, the one with the fewest values first.
type triggers map[site][]evidence.Trigger

func triggersOf(symptoms []symptom) triggers {
	found := triggers{}
	for _, s := range filter(symptoms, symptom.shrunk) {
		if !slices.Contains(found[s.site()], s.finding.Trigger) {
			found[s.site()] = append(found[s.site()], s.finding.Trigger)
		}
	}
	for _, list := range found {
		slices.SortFunc(list, bySize)
	}
	return found
}

func faultID(code evidence.Code, key string) string {
	return strings.TrimSuffix(string(code)+"/"+key, "/")
}

// absorbed gives, for a fault whose values hold all of another's on some route, that other fault.
func (t triggers) absorbed() map[string]string {
	into := map[string]string{}
	for at, list := range t {
		for i, wider := range list {
			for _, narrower := range list[:i] {
				from, to := faultID(at.code, wider.Key), faultID(at.code, narrower.Key)
				// The shortest id wins, so that neither the order of the routes matters nor a circle can form.
				if best := cmp.Or(into[from], from); holds(wider, narrower) && cmp.Or(len(to)-len(best), strings.Compare(to, best)) < 0 {
					into[from] = to
				}
			}
		}
	}
	return into
}

// findFaults goes by the cases' findings alone, so it is right for a merge and for an older report too. The worst come first.
func (r *Report) findFaults() []*fault {
	var symptoms []symptom
	for c, rule := range casesOf(r.Rules) {
		symptoms = append(symptoms, symptomsOf(result{c, rule})...)
	}
	known := triggersOf(symptoms)
	absorbed := known.absorbed()
	byCode := func(s symptom) string {
		trigger := s.finding.Trigger
		if onRoute := known[s.site()]; !s.shrunk() && len(onRoute) > 0 {
			trigger = onRoute[0]
		}
		id := faultID(s.code(), trigger.Key)
		for absorbed[id] != "" {
			id = absorbed[id]
		}
		return id
	}
	wide, firstRule := map[site]bool{}, map[site]string{}
	for _, s := range filter(symptoms, symptom.failed) {
		wide[s.site()], firstRule[s.site()] = wide[s.site()] || !s.ofItsRule(), cmp.Or(firstRule[s.site()], s.rule.ID)
	}
	faultOf := func(s symptom) string {
		switch {
		case s.ofItsRule() && (!wide[s.site()] || !s.mayJoin()):
			return ruleFaultPrefix + s.rule.ID
		case !wide[s.site()] && firstRule[s.site()] != "":
			// The case points at a failure that only such a rule has.
			return ruleFaultPrefix + firstRule[s.site()]
		default:
			return byCode(s)
		}
	}
	var faults []*fault
	for _, same := range groupBy(symptoms, faultOf) {
		faults = append(faults, newFault(faultOf(same[0]), same))
	}
	slices.SortFunc(faults, func(a, b *fault) int {
		return cmp.Or(a.Harm.Rank()-b.Harm.Rank(), len(b.Routes)-len(a.Routes), strings.Compare(a.ID, b.ID))
	})
	return faults
}
