package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// valuesOf gives each factor=value of a trigger. The plainest case has none.
func valuesOf(t evidence.Trigger) []string {
	return filter(strings.Split(t.Values, "+"), func(value string) bool { return strings.Contains(value, "=") })
}

func bySize(a, b evidence.Trigger) int {
	return cmp.Or(len(valuesOf(a))-len(valuesOf(b)), strings.Compare(a.Values, b.Values), strings.Compare(a.When, b.When))
}

func holds(wider, narrower evidence.Trigger) bool {
	values := valuesOf(wider)
	return !slices.ContainsFunc(valuesOf(narrower), func(value string) bool { return !slices.Contains(values, value) })
}

// triggerOf says when a fault happens, and gives the values of its generated cases as they are written.
func triggerOf(symptoms []symptom) (words string, factors []string) {
	var distinct []evidence.Trigger
	for _, same := range groupBy(filter(symptoms, symptom.shrunk), func(s symptom) evidence.Trigger { return s.finding.Trigger }) {
		distinct = append(distinct, same[0].finding.Trigger)
	}
	if len(distinct) == 0 {
		return sharedBy(symptoms), nil
	}
	slices.SortFunc(distinct, bySize)
	var families []family
	for i, t := range distinct {
		factors = appendNew(factors, t.Values)
		if slices.ContainsFunc(distinct[:i], func(smaller evidence.Trigger) bool { return holds(t, smaller) }) {
			continue
		}
		if at := slices.IndexFunc(families, func(f family) bool { return len(append(slices.Clone(f), t).varying()) == 1 }); at >= 0 {
			families[at] = append(families[at], t)
		} else {
			families = append(families, family{t})
		}
	}
	const mostSaid = 3
	var sentences []string
	for _, f := range families[:min(len(families), mostSaid)] {
		sentences = appendNew(sentences, f.String())
	}
	if len(families) > mostSaid {
		sentences = append(sentences, "in "+plural(len(families)-mostSaid, "more way"))
	}
	return strings.Join(sentences, " — or "), factors
}

// family is triggers that differ in the value of one factor.
type family []evidence.Trigger

func clausesOf(t evidence.Trigger) []string { return strings.Split(t.When, "; ") }

// varying gives the places of the clauses that differ, or none where the triggers have not equally many.
func (f family) varying() (places []int) {
	first := clausesOf(f[0])
	if slices.ContainsFunc(f, func(t evidence.Trigger) bool { return len(clausesOf(t)) != len(first) }) {
		return nil
	}
	for i, clause := range first {
		if slices.ContainsFunc(f, func(t evidence.Trigger) bool { return clausesOf(t)[i] != clause }) {
			places = append(places, i)
		}
	}
	return places
}

// String reads like "the reply is streamed; it ends at the limit or it is filtered".
func (f family) String() string {
	clauses := clausesOf(f[0])
	for _, at := range f.varying() {
		var choices []string
		for _, t := range f {
			choices = appendNew(choices, clausesOf(t)[at])
		}
		clauses[at] = strings.Join(choices, " or ")
	}
	return cmp.Or(strings.Join(clauses, "; "), "any request, even the plainest")
}

// sharedBy says what written cases have in common.
func sharedBy(symptoms []symptom) string {
	var clauses, rules, names []string
	for _, s := range symptoms {
		rule, name := s.rule.ID, s.Name
		// What the universal checks find in a written case is named rule:case.
		if writtenRule, writtenName, found := strings.Cut(name, ":"); found && !s.rule.written() {
			rule, name = writtenRule, writtenName
		}
		rules, names = appendNew(rules, rule), appendNew(names, name)
	}
	slices.Sort(rules)
	slices.Sort(names)
	if forms := groupBy(symptoms, func(s symptom) bool { return s.Streamed }); len(forms) == 1 {
		clauses = append(clauses, map[bool]string{true: "the reply is streamed", false: "the reply is not streamed"}[symptoms[0].Streamed])
	}
	const mostNamed = 3
	where := "in cases of " + someOf(rules, mostNamed)
	if len(names) <= mostNamed {
		where += " (" + strings.ReplaceAll(strings.Join(names, ", "), "-", " ") + ")"
	}
	if !symptoms[0].failed() {
		where = "in the twin, control or earlier turn that is sent " + where
	}
	return strings.Join(append(clauses, where), "; ")
}
