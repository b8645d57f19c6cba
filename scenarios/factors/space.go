package factors

import (
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/scenarios"
)

// Space is every valid choice of values on one route. It is safe for concurrent use.
type Space struct {
	setting Setting
	factors []Factor
	// options lists every value of every factor, the plain ones too. Sets hold their indexes.
	options []option
	// first is the index of each factor's plain option. Its values follow.
	first []int
}

// option is a factor's plain value, or one of its others.
type option struct {
	factor int
	*Value
	name string
	// brings is the option itself with all that it needs, and bars what cannot go with any of those.
	brings, bars set
}

// Choice is a set of values that are not plain, with all that they need. Every other factor is plain.
type Choice struct{ values set }

// Key is the same for equal choices.
func (c Choice) Key() string { return fmt.Sprint([]uint64(c.values)) }

// Size counts the values.
func (c Choice) Size() int { return c.values.count() }

// Holds reports whether the choice has every value of another.
func (c Choice) Holds(other Choice) bool { return c.values.holds(other.values) }

// For gives the space of a route.
func For(setting Setting) *Space { return newSpace(setting, allFactors(setting)) }

func newSpace(setting Setting, factors []Factor) *Space {
	s := &Space{setting: setting, factors: possible(setting, factors)}
	index := map[string]int{}
	for f, factor := range s.factors {
		s.first = append(s.first, len(s.options))
		s.options = append(s.options, option{factor: f})
		for v, value := range factor.Values {
			index[factor.Name+"="+value.Name] = len(s.options)
			s.options = append(s.options, option{factor: f, Value: &factor.Values[v], name: factor.Name + "=" + value.Name})
		}
	}
	clashes := make([]set, len(s.options))
	for i := range s.options {
		clashes[i], s.options[i].brings = s.newSet(), s.newSet()
		s.addWithNeeds(s.options[i].brings, i, index)
	}
	for i := range s.options {
		for j := range s.options {
			if s.excludes(i, j) {
				clashes[i].add(j)
				clashes[j].add(i)
			}
		}
	}
	for i := range s.options {
		barred := s.newSet()
		for brought := range s.options[i].brings.all {
			barred.addAll(clashes[brought])
		}
		s.options[i].bars = s.newSet()
		for j, other := range s.options {
			if other.brings.meets(barred) {
				s.options[i].bars.add(j)
			}
		}
	}
	return s
}

// possible leaves out the values that the target skips, and those that need one which the route lacks.
func possible(setting Setting, factors []Factor) []Factor {
	for changed := true; changed; {
		have := map[string]bool{}
		for _, factor := range factors {
			for _, value := range factor.Values {
				have[factor.Name+"="+value.Name] = true
			}
		}
		changed = false
		for f, factor := range factors {
			factors[f].Values = slices.DeleteFunc(slices.Clone(factor.Values), func(value Value) bool {
				skipped := value.Like != "" && setting.Skips != nil && setting.Skips(value.Like+"/"+setting.Route.String()+"/streamed")
				return skipped || slices.ContainsFunc(value.Needs, func(need string) bool { return !have[need] })
			})
			changed = changed || len(factors[f].Values) < len(factor.Values)
		}
	}
	return slices.DeleteFunc(factors, func(factor Factor) bool { return len(factor.Values) == 0 })
}

func (s *Space) addWithNeeds(to set, i int, index map[string]int) {
	if to.has(i) {
		return
	}
	if to.add(i); s.options[i].Value != nil {
		for _, need := range s.options[i].Needs {
			s.addWithNeeds(to, index[need], index)
		}
	}
}

func (s *Space) excludes(i, j int) bool {
	a, b := &s.options[i], &s.options[j]
	if a.factor == b.factor || a.Value == nil || b.Value == nil {
		return a.factor == b.factor && i != j
	}
	other, only := s.factors[b.factor].Name, s.factors[a.factor].MeetsOnly
	return slices.Contains(a.Excludes, b.name) || slices.Contains(a.Excludes, other) || only != nil && !a.brings.has(j) && !slices.Contains(only, other) && !slices.Contains(only, b.name)
}

func (s *Space) newSet() set { return make(set, (len(s.options)+63)/64) }

// choose gives the choice of some options and all that they need.
func (s *Space) choose(options ...int) Choice {
	c := Choice{s.newSet()}
	for _, i := range options {
		if s.options[i].Value != nil {
			c.values.addAll(s.options[i].brings)
		}
	}
	return c
}

// whole gives a choice's option for every factor, the plain ones too.
func (s *Space) whole(c Choice) set {
	all := slices.Clone(c.values)
	for _, plain := range s.first {
		all.add(plain)
	}
	for i := range c.values.all {
		all.remove(s.first[s.options[i].factor])
	}
	return all
}

// Plainest is the choice of no value at all.
func (s *Space) Plainest() Choice { return s.choose() }

// Refusable gives each value that may be refused, alone but for what it needs.
func (s *Space) Refusable() (choices []Choice) {
	for i, o := range s.options {
		if o.Value != nil && o.MayBeRefused && !o.bars.has(i) {
			choices = append(choices, s.choose(i))
		}
	}
	return choices
}

// Trial gives the case of a choice.
func (s *Space) Trial(rule *scenarios.Rule, c Choice) scenarios.Trial {
	draft, mayBeRefused := &Draft{Setting: s.setting}, false
	for i := range c.values.all {
		if o := s.options[i]; o.Apply != nil {
			o.Apply(draft)
		}
		mayBeRefused = mayBeRefused || s.options[i].MayBeRefused
	}
	made := draft.finish(mayBeRefused)
	made.Name = s.name(c)
	return scenarios.Trial{Rule: rule, Case: made, Route: s.setting.Route, Streamed: draft.Streamed, Position: c.Size()}
}
