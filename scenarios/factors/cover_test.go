package factors

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/scenarios"
)

// smallSpace has needs, exclusions and a factor that shuts others out, and is small enough to enumerate.
func smallSpace() *Space {
	values := func(names ...string) (all []Value) {
		for _, name := range names {
			all = append(all, Value{Name: name, Says: name})
		}
		return all
	}
	return newSpace(Setting{}, []Factor{
		on("tool", Value{}),
		{Name: "search", Values: []Value{{Name: "once", Needs: []string{"tool=on"}}, {Name: "often", Needs: []string{"tool=on"}}}},
		on("cites", Value{Needs: []string{"search=once"}}),
		on("forbidden", Value{Excludes: []string{"search"}}),
		on("absent", Value{Needs: []string{"fetch=on"}}),
		{Name: "ending", Values: values("limit", "filter", "pause")},
		{Name: "text", Values: values("greek", "emoji")},
		{Name: "cut", Values: values("early", "late"), MeetsOnly: []string{"tool", "search=once"}},
		on("stream", Value{}), on("cache", Value{}),
	})
}

// isValid says in other words than the space's own which choices are possible.
func isValid(names []string) bool {
	has := func(prefix string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })
	}
	besideCut := has("search=often") || has("cites") || has("forbidden") || has("ending") || has("text") || has("stream") || has("cache")
	return (!has("search") || has("tool") && !has("forbidden")) && (!has("cites") || has("search=once")) && (!has("cut") || !besideCut)
}

func (s *Space) namesOf(c Choice) (names []string) {
	for i := range c.values.all {
		names = append(names, s.options[i].name)
	}
	return names
}

func (s *Space) everyValidChoice() []Choice {
	all := []Choice{s.Plainest()}
	for i, o := range s.options {
		for _, c := range all {
			if o.Value != nil && s.whole(c).has(s.first[o.factor]) {
				more := Choice{slices.Clone(c.values)}
				more.values.add(i)
				all = append(all, more)
			}
		}
	}
	return slices.DeleteFunc(all, func(c Choice) bool { return !isValid(s.namesOf(c)) })
}

func (s *Space) combinations(choices []Choice, depth int) map[string]bool {
	found := map[string]bool{}
	for _, c := range choices {
		stemsOf(slices.Collect(s.whole(c).all), depth, nil, func(stem []int) { found[fmt.Sprint(stem)] = true })
	}
	return found
}

func TestACoveringSetHasEveryValidCombinationAndNoOther(t *testing.T) {
	s := smallSpace()
	avoided, _ := s.Parse("ending=limit+stream=on")
	for depth := 1; depth <= MaxDepth; depth++ {
		for seed := range uint64(5) {
			for _, avoid := range [][]Choice{nil, {avoided}} {
				valid := slices.DeleteFunc(s.everyValidChoice(), func(c Choice) bool { return avoid != nil && c.Holds(avoided) })
				covering := s.Cover(depth, seed, nil, avoid)
				if diff := cmp.Diff(s.combinations(valid, depth), s.combinations(covering, depth)); diff != "" || len(covering) > len(valid)/2 {
					t.Fatalf("depth %d, seed %d, %d of %d choices: %s", depth, seed, len(covering), len(valid), diff)
				}
				if again := s.Cover(depth, seed, nil, avoid); fmt.Sprint(again) != fmt.Sprint(covering) {
					t.Error("one seed gave two sets")
				}
				if more := s.Cover(depth, seed+1, covering, avoid); len(more) > 0 {
					t.Errorf("%d choices for what was covered", len(more))
				}
			}
		}
	}
}

func TestShrinkingFindsTheTrigger(t *testing.T) {
	s := smallSpace()
	for _, name := range []string{"plainest", "text=emoji", "cites=on+stream=on", "search=often+ending=pause+cache=on"} {
		trigger, err := s.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, failing := range s.everyValidChoice() {
			made := map[string]bool{failing.Key(): true}
			shows := func(c Choice) (bool, bool) { return c.Holds(trigger), made[c.Key()] }
			for rounds := 0; failing.Holds(trigger); rounds++ {
				smallest, needed := s.Shrink(failing, shows, nil, nil)
				if needed == nil && s.name(smallest) == name {
					break
				}
				if needed == nil || rounds > 6 {
					t.Fatalf("%s shrank to %s in %d rounds, and not to %s", s.name(failing), s.name(smallest), rounds, name)
				}
				for _, c := range needed {
					if made[c.Key()] = true; !isValid(s.namesOf(c)) {
						t.Fatalf("%q is not valid", s.namesOf(c))
					}
				}
			}
		}
	}
}

func TestACaseIsMadeAgainFromItsName(t *testing.T) {
	s := smallSpace()
	for _, c := range s.everyValidChoice() {
		if parsed, err := s.Parse(s.name(c)); err != nil || parsed.Key() != c.Key() {
			t.Fatalf("%s: %v", s.name(c), err)
		}
	}
	for name, said := range map[string]string{"stream=of": `did you mean "stream=on"`, "forbidden=on+cites=on": "cannot go with", "x-": "no case"} {
		s.setting.Route.Provider = &scenarios.Provider{}
		if _, err := s.Parse(name); err == nil || !strings.Contains(err.Error(), said) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
