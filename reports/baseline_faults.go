package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// usualDepth is the depth of a run that was given none.
const usualDepth = 2

// excusesFault reports whether an entry names the fault, or entries that name cases cover all its written ones.
func (w *weighing) excusesFault(f *fault) bool {
	named := func(k Known) bool {
		code, _, _ := strings.Cut(k.Fault, "/")
		return k.Fault == f.ID || code == string(f.Code) && w.mayBePartOfAnother(f)
	}
	uncovered := func(s symptom) bool { return !w.namesCase(s.Case, Failed) && !w.namesCase(s.Case, s.Status) }
	return slices.ContainsFunc(w.Baseline.Known, named) || !slices.ContainsFunc(f.writtenWitnesses(), uncovered)
}

// mayBePartOfAnother reports whether the run, such as a shard, lacks the cases whose fault these failures would have joined.
func (r *Report) mayBePartOfAnother(f *fault) bool {
	if strings.HasPrefix(f.ID, ruleFaultPrefix) {
		return (!r.whole() || r.Selection.Depth == 0) && !slices.ContainsFunc(f.symptoms, func(s symptom) bool { return !s.mayJoin() })
	}
	return f.ID == string(f.Code) && !slices.ContainsFunc(f.Routes, r.explored)
}

// explored reports whether the run has generated cases on a route.
func (r *Report) explored(route string) bool {
	return slices.ContainsFunc(r.rule(scenarios.GeneratedRule).Cases, func(c Case) bool { return c.judged() && c.route() == route })
}

// rule gives the rule with an id, which has no cases if it did not run.
func (r *Report) rule(id string) *Rule {
	if at := slices.IndexFunc(r.Rules, func(rule Rule) bool { return rule.ID == id }); at >= 0 {
		return &r.Rules[at]
	}
	return &Rule{}
}

// entryFor gives the entry that excuses a fault of the report, with what it takes to show the fault again.
func (r *Report) entryFor(f *fault) Known {
	entry := Known{Fault: f.ID, Reason: asReason(strings.TrimSuffix(f.Summary, ".") + " (" + f.Trigger + ")")}
	if strings.HasPrefix(f.ID, ruleFaultPrefix) {
		return entry
	}
	depth := r.Selection.Depth
	if depth != usualDepth {
		entry.Depth = &depth
	}
	// A covering set meets more values together than its depth only by chance.
	byChance := func(s symptom) bool { return len(valuesOf(s.finding.Trigger)) > depth }
	if shrunk := filter(f.symptoms, symptom.shrunk); len(shrunk) > 0 && len(filter(shrunk, byChance)) == len(shrunk) {
		entry.Seed = new(r.Selection.Seed)
	}
	return entry
}

// couldShow reports whether the run would have had an entry's fault, if the gateway still did.
func (r *Report) couldShow(entry Known) bool {
	if id, ofRule := strings.CutPrefix(entry.Fault, ruleFaultPrefix); ofRule {
		rule := r.rule(id)
		return !r.Selection.splitsRules() && statusOfCases(rule.Cases) == Passed &&
			!slices.ContainsFunc(rule.Cases, func(c Case) bool { return r.leftOut(&c) })
	}
	code, key, _ := strings.Cut(entry.Fault, "/")
	if !r.whole() || countCases(r.Rules...)[Error] > 0 || evidence.Code(code).IsAboutMoney() && r.Target.Meter == "" {
		return false
	}
	if !slices.Contains(r.Selection.Levels, advisedLevel) {
		return key == ""
	}
	depth := *cmp.Or(entry.Depth, new(usualDepth))
	if entry.Seed != nil {
		return r.Selection.Depth == depth && r.Selection.Seed == *entry.Seed
	}
	return r.Selection.Depth >= depth
}

// whole reports whether the run made every case of the levels that the target claims.
func (r *Report) whole() bool {
	return len(r.Selection.filters()) == 0 && len(r.levelsLeftOut()) == 0 && !r.Interrupted
}

// isGone reports whether an entry names a fault that the run would have shown, and did not.
func (w *weighing) isGone(entry Known) bool {
	_, shown := w.known[entry.Fault]
	return entry.Fault != "" && !shown && w.couldShow(entry)
}
