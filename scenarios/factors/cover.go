package factors

import (
	"math/rand/v2"
	"slices"
)

// MaxDepth is the most values that Cover takes together.
const MaxDepth = 3

// covering is a covering set being built. A combination is depth options, kept as a
// stem of all but one of them and the set of last ones that are still to be covered with it.
type covering struct {
	*Space
	depth  int
	avoid  []Choice
	random *rand.Rand
	open   []set
	// gain is how many open combinations each option would complete in the choice being built.
	gain []int
}

// Cover gives choices in which every valid combination of depth values occurs, but for those that
// a done choice has. No choice holds one that is to be avoided. The seed decides which such set it is.
func (s *Space) Cover(depth int, seed uint64, done, avoid []Choice) (choices []Choice) {
	c := &covering{Space: s, depth: depth, avoid: avoid, random: rand.New(rand.NewPCG(seed, 0)), gain: make([]int, len(s.options))}
	stems := c.openAll()
	for _, choice := range done {
		c.close(choice)
	}
	c.random.Shuffle(len(stems), func(i, j int) { stems[i], stems[j] = stems[j], stems[i] })
	// The factors with the most values bound the size of the set, so their combinations go first.
	slices.SortStableFunc(stems, func(a, b []int) int { return c.width(b) - c.width(a) })
	for _, stem := range stems {
		open := c.open[c.index(stem)]
		for open.count() > 0 {
			last := slices.MaxFunc(slices.Collect(open.all), func(a, b int) int { return c.width([]int{a}) - c.width([]int{b}) })
			if choice, ok := c.build(append(slices.Clone(stem), last)); ok {
				choices = append(choices, choice)
				c.close(choice)
			}
			open.remove(last)
		}
	}
	return choices
}

func (c *covering) width(options []int) (width int) {
	for _, i := range options {
		width += len(c.factors[c.options[i].factor].Values)
	}
	return width
}

// index is the same for a stem in any order.
func (c *covering) index(stem []int) int {
	switch len(stem) {
	case 0:
		return 0
	case 1:
		return stem[0]
	}
	return max(stem[0], stem[1])*len(c.options) + min(stem[0], stem[1])
}

// stemsOf calls visit with each way to take size options out of some. The slice is reused.
func stemsOf(options []int, size int, stem []int, visit func([]int)) {
	if len(stem) == size {
		visit(stem)
		return
	}
	for n, i := range options {
		stemsOf(options[n+1:], size, append(stem, i), visit)
	}
}

// openAll opens every valid combination, and gives their stems.
func (c *covering) openAll() (stems [][]int) {
	valid := c.newSet()
	for i, o := range c.options {
		if !o.bars.has(i) && !c.isAvoided(o.brings) {
			valid.add(i)
		}
	}
	n := len(c.options)
	c.open = make([]set, []int{1, n, n * n}[c.depth-1])
	stemsOf(slices.Collect(valid.all), c.depth-1, nil, func(stem []int) {
		open := slices.Clone(valid)
		for _, i := range stem {
			open.removeAll(c.options[i].bars)
		}
		for _, i := range stem {
			if !open.has(i) {
				return
			}
			open.remove(i)
		}
		c.open[c.index(stem)], stems = open, append(stems, slices.Clone(stem))
	})
	return stems
}

func (c *covering) isAvoided(values set) bool {
	return slices.ContainsFunc(c.avoid, func(avoided Choice) bool { return values.holds(avoided.values) })
}

func (c *covering) close(choice Choice) {
	whole := c.whole(choice)
	stemsOf(slices.Collect(whole.all), c.depth-1, make([]int, 0, MaxDepth), func(stem []int) {
		if open := c.open[c.index(stem)]; open != nil {
			open.removeAll(whole)
		}
	})
}

// build starts from some options, and gives each other factor the value that completes the most open combinations.
func (c *covering) build(start []int) (Choice, bool) {
	chosen, barred, order := c.newSet(), c.newSet(), []int{}
	clear(c.gain)
	if c.depth == 1 {
		c.count(nil)
	}
	take := func(i int) {
		barred.addAll(c.options[i].bars)
		for brought := range c.options[i].brings.all {
			if !chosen.has(brought) && c.depth > 1 {
				stemsOf(order, c.depth-2, make([]int, 0, MaxDepth), func(stem []int) { c.count(append(stem, brought)) })
				order = append(order, brought)
			}
			chosen.add(brought)
		}
	}
	for _, i := range start {
		take(i)
	}
	if c.isAvoided(chosen) {
		return Choice{}, false
	}
	with := c.newSet()
	for _, f := range c.random.Perm(len(c.factors)) {
		// A factor that shuts the others out is varied only for the combinations that start with it.
		best, plain := -1, c.first[f]
		for _, v := range c.random.Perm(len(c.factors[f].Values) + 1) {
			i := plain + v
			if barred.has(i) || v > 0 && c.factors[f].MeetsOnly != nil && !chosen.has(i) || best >= 0 && !c.isBetter(i, best) {
				continue
			}
			copy(with, chosen)
			if with.addAll(c.options[i].brings); !c.options[i].bars.has(i) && !c.isAvoided(with) {
				best = i
			}
		}
		take(best)
	}
	return c.choose(slices.Collect(chosen.all)...), true
}

// isBetter prefers the plain value where neither gains anything, since a plainer case is cheaper to make and to shrink.
func (c *covering) isBetter(i, than int) bool {
	return c.gain[i] > c.gain[than] || c.gain[than] == 0 && c.options[i].Value == nil
}

func (c *covering) count(stem []int) {
	for i := range c.open[c.index(stem)].all {
		c.gain[i]++
	}
}
