package schedule

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// traits are the words of a conversation's route, tools and settings. They only decide the order of trials.
type traits []string

func traitsOf(plan exchange.Plan) traits {
	text := fmt.Sprint(plan.Route)
	for _, step := range plan.Case.Steps() {
		text += fmt.Sprintf(" %v %s", step.Tools, step.Set)
	}
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func (t traits) include(others traits) bool {
	return !slices.ContainsFunc(others, func(word string) bool { return !slices.Contains(t, word) })
}

// noteKiller counts a killer among a known kind, unless a trial with all that they share has passed.
func (r *run) noteKiller(killer traits) {
	for n, kind := range r.crashes.kinds {
		shared := slices.DeleteFunc(slices.Clone(kind), func(word string) bool { return !slices.Contains(killer, word) })
		survived := func(j *job) bool {
			return j.result.Status == evidence.Passed && r.client.History.Fatal(j.plan) == nil && traitsOf(j.plan).include(shared)
		}
		if !slices.ContainsFunc(r.jobs, survived) {
			r.crashes.kinds[n] = shared
			return
		}
	}
	r.crashes.kinds = append(r.crashes.kinds, killer)
}
