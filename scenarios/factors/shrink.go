package factors

import (
	"cmp"
	"slices"
)

// Shows says whether a choice's case shows a symptom, and whether it has been made at all.
type Shows func(Choice) (shows, known bool)

// Shrink takes values of a failing choice back to plain for as long as the symptom stays. Where it needs
// cases that have not been made it gives those instead, to be made side by side before it is called again.
// The choices that are known to fail and to pass say which values to suspect first.
func (s *Space) Shrink(failing Choice, shows Shows, failed, passed []Choice) (smallest Choice, needed []Choice) {
	// first gives the first of the choices that shows the symptom, unless an earlier one is still to be made.
	first := func(choices []Choice) (Choice, bool) {
		for _, c := range choices {
			if does, known := shows(c); !known {
				needed = append(needed, c)
			} else if does {
				return c, needed == nil
			}
		}
		return Choice{}, false
	}
	suspects := s.bySuspicion(failing, failed, passed)
	for _, lengths := range [][]int{{0, 1, 2, 3}, {5, 8, 13, 21, 34, 55}} {
		var prefixes []Choice
		for _, length := range lengths {
			prefixes = append(prefixes, s.choose(suspects[:min(length, len(suspects))]...))
		}
		if shorter, ok := first(prefixes); ok {
			failing = shorter
			break
		}
		if needed != nil {
			return Choice{}, needed
		}
	}
	for {
		// Each value is left out alone, and then all that could be, as many together as still fail.
		var fewer []Choice
		rest := failing
		for _, i := range slices.Backward(suspects) {
			if !failing.values.has(i) {
				continue
			}
			if does, known := shows(s.without(failing, i)); !known {
				needed = append(needed, s.without(failing, i))
			} else if does {
				rest = s.without(rest, i)
				fewer = append(fewer, rest)
			}
		}
		if needed != nil || fewer == nil {
			return failing, needed
		}
		if does, known := shows(rest); !known {
			return Choice{}, []Choice{rest}
		} else if does {
			failing = rest
			continue
		}
		slices.Reverse(fewer)
		if failing, _ = first(fewer); needed != nil {
			return Choice{}, needed
		}
	}
}

// without takes a value back to plain, and with it all that need it.
func (s *Space) without(c Choice, value int) Choice {
	kept := s.newSet()
	for i := range c.values.all {
		if !s.options[i].brings.has(value) {
			kept.add(i)
		}
	}
	return Choice{kept}
}

// bySuspicion orders a choice's values by the share of their cases that fail.
func (s *Space) bySuspicion(c Choice, failed, passed []Choice) []int {
	having := func(choices []Choice, i int) (count float64) {
		for _, other := range choices {
			if other.values.has(i) {
				count++
			}
		}
		return count
	}
	share := map[int]float64{}
	for i := range c.values.all {
		share[i] = having(failed, i) / (having(failed, i) + having(passed, i) + 1)
	}
	return slices.SortedStableFunc(c.values.all, func(a, b int) int { return cmp.Compare(share[b], share[a]) })
}
